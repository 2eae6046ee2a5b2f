#include "core/project/project_checker.h"

#include <algorithm>
#include <ranges>

namespace cantrip {
namespace {

bool checksAlike(const ProjectScript& one, const ProjectScript& other) {
    return one.source == other.source && one.role == other.role && one.options.domain == other.options.domain &&
           one.options.returns == other.options.returns && !one.unreadable && !other.unreadable;
}

} // namespace

std::optional<Diagnostics> ProjectChecker::check(const Project& project, const CheckWatcher& watcher) {
    if (library_ != project.library() || libraryWasComplete_ != project.libraryIsComplete()) {
        remembered_.clear();
        machines_.clear();
        library_ = project.library();
        libraryWasComplete_ = project.libraryIsComplete();
    }
    std::erase_if(remembered_, [&](const auto& entry) {
        const ProjectScript* now = project.find(entry.first);
        return now == nullptr || !checksAlike(*now, entry.second.script);
    });
    forgetSharingScripts(project);
    forgetChangedMachines(project);

    const std::size_t total =
        project.scripts().size() - remembered_.size() + project.machines().size() - machines_.size();
    std::size_t done = 0;
    Diagnostics all = project.problems();
    for (const ProjectScript& script : project.scripts()) {
        if (watcher.stop != nullptr && *watcher.stop) {
            return std::nullopt;
        }
        auto known = remembered_.find(script.id());
        if (known == remembered_.end()) {
            known = remembered_.emplace(script.id(), Remembered{script, project.check(script).diagnostics}).first;
            if (watcher.progress) {
                watcher.progress(++done, total);
            }
        }
        all.insert(all.end(), known->second.diagnostics.begin(), known->second.diagnostics.end());
    }
    for (const ProjectMachine& machine : project.machines()) {
        if (watcher.stop != nullptr && *watcher.stop) {
            return std::nullopt;
        }
        const std::size_t before = machines_.size();
        project.check(machine, machines_);
        done += machines_.size() - before;
        if (watcher.progress && machines_.size() > before) {
            watcher.progress(done, total);
        }
    }
    std::ranges::move(project.problemsOf(machines_), std::back_inserter(all));
    return all;
}

/// Whether a script's variable is unused depends on whether another script asks for it.
void ProjectChecker::forgetSharingScripts(const Project& project) {
    std::set<std::string> asked = variablesAskedFor(project.scripts());
    std::vector<std::string> changed;
    std::ranges::set_symmetric_difference(asked, variablesAskedFor_, std::back_inserter(changed));
    variablesAskedFor_ = std::move(asked);
    std::erase_if(remembered_, [&](const auto& entry) {
        const std::string_view text = entry.second.script.source->text();
        return std::ranges::any_of(changed, [&](const std::string& name) { return text.find(name) != text.npos; });
    });
}

void ProjectChecker::forgetChangedMachines(const Project& project) {
    std::map<std::string, SourcePtr> sources;
    std::map<std::string, std::vector<std::string>> parents;
    for (const ProjectMachine& machine : project.machines()) {
        sources.emplace(machine.document(), machine.source);
        for (const std::string& subMachine : machine.subMachines) {
            parents[subMachine].push_back(machine.document());
        }
    }
    std::vector<std::pair<std::string, SourcePtr>> differences;
    std::ranges::set_symmetric_difference(sources, machineSources_, std::back_inserter(differences));
    machineSources_ = std::move(sources);
    if (differences.empty()) {
        return;
    }
    std::vector<std::string> changed;
    std::ranges::copy(std::views::keys(differences), std::back_inserter(changed));
    for (const auto& [document, machine] : machines_) {
        // Whether a machine is nested too deep depends on those above it as well.
        if (std::ranges::count(machine->diagnostics, "limit", &Diagnostic::code) > 0) {
            changed.push_back(document);
        }
    }
    for (std::size_t next = 0; next < changed.size(); ++next) {
        machines_.erase(changed[next]);
        if (auto above = parents.extract(changed[next])) {
            std::ranges::move(above.mapped(), std::back_inserter(changed));
        }
    }
}

} // namespace cantrip
