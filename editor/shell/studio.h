// The whole studio: preferences, theme, translations, the workspace and its window. A change of language makes a new
// window on the same workspace, so no edit is lost to it.
#pragma once

#include "editor/common/theme.h"
#include "editor/document/workspace.h"
#include "editor/shell/preferences.h"

#include <QTranslator>

class QMainWindow;

namespace cantrip {

class MainWindow;

class Studio : public QObject {
public:
    /// Shows the window, at the welcome page.
    explicit Studio(QSettings& settings);
    ~Studio() override;

    /// A project's folder, or any file in one.
    void open(const QString& path);

    QMainWindow& window() const;
    Workspace& workspace() { return workspace_; }
    Theme& theme() { return theme_; }

private:
    void makeWindow();

    Preferences preferences_;
    Theme theme_;
    QTranslator ownWords_;
    QTranslator qtWords_;
    Workspace workspace_;
    std::unique_ptr<MainWindow> window_;
};

} // namespace cantrip
