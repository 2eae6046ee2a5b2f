// Makes, renames and deletes a project's files, and keeps cantrip.json, machines, scenes and open documents in step.
// Nothing is ever overwritten, and what is deleted goes to the trash.
#pragma once

#include "editor/document/workspace.h"

#include <QCoreApplication>

namespace cantrip {

class FileRenaming;

/// Paths are relative to the project. Each operation gives the reason that it failed, or an empty string.
class ProjectFiles {
    Q_DECLARE_TR_FUNCTIONS(ProjectFiles)

public:
    ProjectFiles(Workspace& workspace, Language language) : workspace_(workspace), language_(language) {}

    QString createScript(const std::string& path);
    QString createModule(const std::string& path);
    QString createMachine(const std::string& path);
    QString createScene(const std::string& path) { return createSceneFor(path, {}); }
    /// With an object that carries that script.
    QString createSceneFor(const std::string& path, const std::string& script);
    QString switchModule(const std::string& path, bool on);
    QString createFolder(const std::string& path);
    /// `before` is the text that `after` was made from. With no project file yet, it makes one.
    QString replaceProjectFile(std::string_view before, const std::string& after);
    /// `from` is a file anywhere.
    QString copyIn(const Path& from, const std::string& path);
    QString rename(const std::string& from, const std::string& to);
    /// For each machine or scene whose paths a renaming could not update, its name and the reason.
    QStringList takeMachinesLeftBehind() { return std::exchange(leftBehind_, {}); }
    /// Closes the documents at or below the path, edits and all.
    QString moveToTrash(const std::string& path);

    /// Why a file or folder cannot have this name on every platform that a team may use; empty if it can.
    static QString objectionTo(const QString& name);

private:
    using Rewrite = std::function<std::optional<std::string>(std::string_view)>;

    QString objectionToNew(const std::string& path, const std::string& except = {}) const;
    /// First waits for any save that is under way.
    QString objectionToMoving(const std::string& path) const;
    QString create(const std::string& path, const QString& text);
    QString follow(FileRenaming& renaming, const std::string& name, const Rewrite& rewrite) const;
    QString rewriteProjectFile(const Rewrite& rewrite);
    QString rewriteDocument(const std::string& name, const Rewrite& rewrite);
    void followRenameInMachines(FileRenaming& renaming, const Project& before, const std::string& from,
                                const std::string& to);
    void followRenameInScenes(FileRenaming& renaming, const Project& before, const std::string& from,
                              const std::string& to);

    Workspace& workspace_;
    Language language_;
    QStringList leftBehind_;
};

} // namespace cantrip
