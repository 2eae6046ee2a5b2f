// Checks whole projects. It remembers what it found, so that from one snapshot to the next it checks only the scripts
// whose text, options or library changed, and the machines whose text, sub-machines or library did. One thread at a
// time may use it.
#pragma once

#include "core/project/shared_variables.h"

#include <atomic>
#include <functional>

namespace cantrip {

struct CheckWatcher {
    /// Called on the caller's thread as scripts and machines are checked. `total` counts only those that need it.
    std::function<void(std::size_t done, std::size_t total)> progress;
    /// Another thread may set it. What was checked until then is remembered.
    const std::atomic<bool>* stop = nullptr;
};

class ProjectChecker {
public:
    /// The project's own problems, then each script's in the order of `scripts()`, then the machines'. Nothing if it
    /// was stopped.
    std::optional<Diagnostics> check(const Project& project, const CheckWatcher& watcher = {});

private:
    struct Remembered {
        ProjectScript script;
        Diagnostics diagnostics;
        bool usesIds = false;
    };

    void forgetSharingScripts(const Project& project);
    void forgetScriptsWithIds(const Project& project);
    void forgetChangedMachines(const Project& project);

    LibraryPtr library_;
    bool libraryWasComplete_ = true;
    /// Sorted by id, as a project's scripts are.
    std::vector<Remembered> remembered_;
    std::set<std::string> variablesAskedFor_;
    std::vector<ProjectTablePtr> tables_;
    /// Every machine of the last snapshot, checked or not.
    std::map<std::string, SourcePtr> machineSources_;
    CheckedMachines machines_;
};

} // namespace cantrip
