#include "editor/shell/preferences.h"

#include "core/project/system_language.h"

#include <QStandardPaths>

namespace cantrip {
namespace {

constexpr qsizetype mostRecentProjects = 8;

} // namespace

void Preferences::setLanguageChoice(const QString& choice) {
    const Language before = language();
    settings_.setValue("language", choice);
    if (language() != before) {
        emit languageChanged();
    }
}

Language Preferences::language() const {
    if (languageChoice().isEmpty()) {
        return systemLanguage();
    }
    return languageChoice() == "zh" ? Language::Chinese : Language::English;
}

QList<Preferences::RecentProject> Preferences::recentProjects() const {
    QList<RecentProject> projects;
    const int count = settings_.beginReadArray("recent");
    for (int index = 0; index < count && index < mostRecentProjects; ++index) {
        settings_.setArrayIndex(index);
        projects.append({settings_.value("name").toString(), settings_.value("folder").toString()});
    }
    settings_.endArray();
    return projects;
}

void Preferences::addRecentProject(const RecentProject& project) {
    storeRecent(project.folder, &project);
}

void Preferences::removeRecentProject(const QString& folder) {
    storeRecent(folder, nullptr);
}

void Preferences::storeRecent(const QString& without, const RecentProject* first) {
    QList<RecentProject> projects = recentProjects();
    projects.removeIf([&](const RecentProject& each) { return each.folder == without; });
    if (first != nullptr) {
        projects.prepend(*first);
    }
    settings_.remove("recent");
    settings_.beginWriteArray("recent");
    for (int index = 0; index < std::min(projects.size(), mostRecentProjects); ++index) {
        settings_.setArrayIndex(index);
        settings_.setValue("name", projects[index].name);
        settings_.setValue("folder", projects[index].folder);
    }
    settings_.endArray();
    emit recentProjectsChanged();
}

QString Preferences::projectsFolder() const {
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Cantrip";
    return settings_.value("projectsFolder", usual).toString();
}

} // namespace cantrip
