// What a linked game should be running: the project as it is saved, less whatever has errors.
#pragma once

#include "core/bundle/bundle_contents.h"
#include "core/bundle/hot_reload.h"
#include "core/project/project_checker.h"

namespace cantrip {

/// It never changes, so threads may share it.
struct SavedScripts {
    /// All of it, as for a game that has just attached.
    ReloadSet whole;
    /// Those that have errors, sorted. A game keeps the code that it has for them.
    std::vector<SourceId> withheld;
    /// Scripts take values from formulas that Excel has yet to calculate.
    bool readsStaleFormulas = false;
};

using SavedScriptsPtr = std::shared_ptr<const SavedScripts>;

/// Follows a project's files. It reads and checks, so it is for one worker thread at a time.
class SavedProject {
public:
    /// Its unsaved edits count for nothing.
    explicit SavedProject(ProjectPtr project) : project_(std::move(project)) {}

    /// Reads the files again. Gives the very same scripts if none has changed, and null if it was stopped.
    SavedScriptsPtr look(const CheckWatcher& watcher = {});

private:
    ProjectPtr project_;
    ProjectChecker checker_;
    /// Of `project_`, once it has been checked.
    SavedScriptsPtr scripts_;
};

/// What one game has been sent, so that a save sends only what it changed.
class SentScripts {
public:
    /// Nothing if the game is up to date. The first time, it is everything.
    std::optional<ReloadSet> catchUp(const SavedScriptsPtr& saved);
    /// These go again with the next change, which may be what they lacked.
    void noteRefused(std::span<const SourceId> refused);

private:
    SavedScriptsPtr last_;
    ByScriptKey<BundledScript> scripts_;
    std::map<std::string, SourcePtr> machines_;
    std::vector<SourcePtr> modules_;
    ByScriptKey<bool> refused_;
};

} // namespace cantrip
