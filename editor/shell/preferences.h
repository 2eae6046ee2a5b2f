// One person's settings, which hold across projects.
#pragma once

#include "core/base/text.h"

#include <QObject>
#include <QSettings>

namespace cantrip {

class Preferences : public QObject {
    Q_OBJECT

public:
    struct RecentProject {
        QString name;
        QString folder;
    };

    explicit Preferences(QSettings& settings) : settings_(settings) {}

    QString theme() const { return settings_.value("theme").toString(); }
    void setTheme(const QString& name) { settings_.setValue("theme", name); }
    int zoom() const { return settings_.value("zoom").toInt(); }
    void setZoom(int points) { settings_.setValue("zoom", points); }
    bool showsStructure() const { return settings_.value("structure").toBool(); }
    void setShowsStructure(bool on) { settings_.setValue("structure", on); }
    bool showsParameterNames() const { return settings_.value("parameterNames").toBool(); }
    void setShowsParameterNames(bool on) { settings_.setValue("parameterNames", on); }
    bool replaysEdits() const { return settings_.value("replayEdits").toBool(); }
    void setReplaysEdits(bool on) { settings_.setValue("replayEdits", on); }

    /// "en", "zh", or empty to follow the system.
    QString languageChoice() const { return settings_.value("language").toString(); }
    void setLanguageChoice(const QString& choice);
    Language language() const;

    QByteArray windowGeometry() const { return settings_.value("window/geometry").toByteArray(); }
    void setWindowGeometry(const QByteArray& geometry) { settings_.setValue("window/geometry", geometry); }
    QByteArray dockLayout() const { return settings_.value("window/docks").toByteArray(); }
    void setDockLayout(const QByteArray& layout) { settings_.setValue("window/docks", layout); }

    /// The latest first.
    QList<RecentProject> recentProjects() const;
    void addRecentProject(const RecentProject& project);
    void removeRecentProject(const QString& folder);

    /// Where new projects and the copy of the example go.
    QString projectsFolder() const;
    void setProjectsFolder(const QString& folder) { settings_.setValue("projectsFolder", folder); }

signals:
    void languageChanged();
    void recentProjectsChanged();

private:
    void storeRecent(const QString& without, const RecentProject* first);

    QSettings& settings_;
};

} // namespace cantrip
