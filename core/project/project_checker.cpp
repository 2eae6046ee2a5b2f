#include "core/project/project_checker.h"

#include "core/project/project_table.h"

#include <algorithm>
#include <future>
#include <ranges>
#include <thread>

namespace cantrip {
namespace {

constexpr std::size_t scriptsWorthAThread = 1000;

/// What is wrong with a script depends on the columns of its row, but never on their values.
bool haveSameColumns(const TableRow& one, const TableRow& other) {
    return one.table == other.table || (one.table && other.table && one.table->columns() == other.table->columns());
}

bool checksAlike(const ProjectScript& one, const ProjectScript& other) {
    return one.source == other.source && one.role == other.role && one.options.domain == other.options.domain &&
           one.options.returns == other.options.returns && !one.unreadable && !other.unreadable &&
           (!one.source->text().contains(rowName) || haveSameColumns(one.options.row, other.options.row));
}

bool haveSameIds(const ProjectTablePtr& one, const ProjectTablePtr& other) {
    return one->name() == other->name() &&
           (one->rows == other->rows || (one->rows && other->rows && one->rows->hasSameIds(*other->rows)));
}

} // namespace

std::optional<Diagnostics> ProjectChecker::check(const Project& project, const CheckWatcher& watcher) {
    if (library_ != project.library() || libraryWasComplete_ != project.libraryIsComplete()) {
        remembered_.clear();
        machines_.clear();
        library_ = project.library();
        libraryWasComplete_ = project.libraryIsComplete();
    }
    forgetSharingScripts(project);
    forgetScriptsWithIds(project);
    forgetChangedMachines(project);

    // Both lists are sorted, so one walk pairs them.
    const std::vector<ProjectScript>& scripts = project.scripts();
    std::vector<Remembered> now(scripts.size());
    std::size_t total = scripts.size() + project.machines().size() - machines_.size();
    auto known = remembered_.begin();
    for (std::size_t index = 0; index < scripts.size(); ++index) {
        const ProjectScript& script = scripts[index];
        while (known != remembered_.end() && known->script.source != script.source &&
               known->script.id() < script.id()) {
            ++known;
        }
        if (known != remembered_.end() && checksAlike(script, known->script)) {
            now[index] = {script, std::move(known->diagnostics), known->usesIds};
            ++known;
            --total;
        }
    }
    remembered_ = std::move(now);

    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> done = 0;
    const auto isStopped = [&] { return watcher.stop != nullptr && *watcher.stop; };
    const auto work = [&](bool tells) {
        for (std::size_t index = 0; !isStopped() && (index = next++) < scripts.size();) {
            if (!remembered_[index].script.source) {
                CheckedSource checked = project.check(scripts[index]);
                remembered_[index] = {scripts[index], std::move(checked.diagnostics), !checked.ids.empty()};
                if (const std::size_t count = ++done; tells && watcher.progress) {
                    watcher.progress(count, total);
                }
            }
        }
    };
    const std::size_t threads = std::min<std::size_t>(total / scriptsWorthAThread, std::thread::hardware_concurrency());
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < threads) {
        helpers.push_back(std::async(std::launch::async, work, false));
    }
    work(true);
    std::ranges::for_each(helpers, &std::future<void>::get);
    if (isStopped()) {
        std::erase_if(remembered_, [](const Remembered& each) { return !each.script.source; });
        return std::nullopt;
    }
    if (!helpers.empty() && watcher.progress) {
        watcher.progress(done, total);
    }

    Diagnostics all = project.problems();
    for (const Remembered& each : remembered_) {
        all.append_range(each.diagnostics);
    }
    for (const ProjectMachine& machine : project.machines()) {
        if (isStopped()) {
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
    std::erase_if(remembered_, [&](const Remembered& each) {
        const std::string_view text = each.script.source->text();
        return std::ranges::any_of(changed, [&](const std::string& name) { return text.contains(name); });
    });
}

void ProjectChecker::forgetScriptsWithIds(const Project& project) {
    if (!std::ranges::equal(tables_, project.tables(), haveSameIds)) {
        std::erase_if(remembered_, [](const Remembered& each) { return each.usesIds; });
    }
    tables_ = project.tables();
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
