#include "core/debug/saved_scripts.h"

#include "core/project/export.h"

#include <algorithm>

namespace cantrip {
namespace {

bool isSameSource(const SourcePtr& one, const SourcePtr& other) {
    return one && other && one->id() == other->id() && one->text() == other->text();
}

/// A mistake in one of a machine's scripts is its file's.
std::set<SourceId> withErrors(const Project& project, const Diagnostics& problems) {
    std::set<SourceId> broken;
    for (const Diagnostic& problem : problems) {
        if (problem.severity != Severity::Warning && problem.source) {
            const SourceId& id = problem.source->id();
            broken.insert(project.findMachine(id.document) != nullptr ? SourceId{id.document} : id);
        }
    }
    return broken;
}

/// A snapshot keeps the very sources, tables and library that have not changed.
bool holdTheSame(const Project& one, const Project& other) {
    return one.library() == other.library() && one.tables() == other.tables() &&
           (one.projectFile() == other.projectFile() || isSameSource(one.projectFile(), other.projectFile())) &&
           std::ranges::equal(one.scripts(), other.scripts(), {}, &ProjectScript::source, &ProjectScript::source) &&
           std::ranges::equal(one.machines(), other.machines(), {}, &ProjectMachine::source, &ProjectMachine::source);
}

SavedScriptsPtr scriptsOf(const Project& saved, const Diagnostics& problems) {
    const std::set<SourceId> broken = withErrors(saved, problems);
    Diagnostics stale;
    SavedScripts result{{bundleOf(saved, stale)}};
    result.readsStaleFormulas = !stale.empty();
    ReloadSet& whole = result.whole;

    std::set<std::string_view> brokenDefaults;
    for (const ProjectScript& script : saved.scripts()) {
        if (script.role == ProjectScript::Role::DisabledModule) {
            whole.removed.push_back(script.id());
        } else if (script.role == ProjectScript::Role::Module && broken.contains(script.id())) {
            whole.hasModules = false;
            result.withheld.push_back(script.id());
        } else if (script.role == ProjectScript::Role::Default && broken.contains(script.id())) {
            brokenDefaults.insert(script.source->text());
        }
    }
    // Without its project file, catalogue or modules, nothing about a script can be trusted.
    const bool isTrusted = saved.libraryIsComplete();
    const auto withholds = [&](const SourcePtr& source) {
        const bool isBroken = !isTrusted || broken.contains(source->id()) || brokenDefaults.contains(source->text());
        if (isBroken) {
            result.withheld.push_back(source->id());
        }
        return isBroken;
    };
    std::erase_if(whole.changed.scripts, [&](const BundledScript& each) { return withholds(each.source); });
    std::erase_if(whole.changed.machines, withholds);
    if (whole.hasModules = whole.hasModules && isTrusted; !whole.hasModules) {
        whole.changed.modules.clear();
    }
    std::ranges::sort(result.withheld);
    // What is missing from a table that cannot be read, or whose keys clash, has not been deleted.
    if (isTrusted && !hasErrors(saved.problems())) {
        whole.allOthers = result.withheld;
    }
    return std::make_shared<const SavedScripts>(std::move(result));
}

} // namespace

SavedScriptsPtr SavedProject::look(const CheckWatcher& watcher) {
    const ProjectPtr before = std::exchange(project_, project_->withUnsaved({}, {})->reloaded());
    if (!scripts_ || !holdTheSame(*before, *project_)) {
        const std::optional<Diagnostics> problems = checker_.check(*project_, watcher);
        scripts_ = problems ? scriptsOf(*project_, *problems) : nullptr;
    }
    return scripts_;
}

void SentScripts::noteRefused(std::span<const SourceId> refused) {
    for (const SourceId& id : refused) {
        refused_[ScriptKey::of(id)] = true;
    }
}

std::optional<ReloadSet> SentScripts::catchUp(const SavedScriptsPtr& saved) {
    if (!saved || saved == last_) {
        return std::nullopt;
    }
    const bool isFirst = std::exchange(last_, saved) == nullptr;
    const ReloadSet& whole = saved->whole;
    // The modules go every time, since they may have been refused for a script that is now mended.
    ReloadSet set{{whole.changed.name, whole.changed.modules}, whole.hasModules, whole.removed};
    bool hasNews = whole.hasModules && !std::ranges::equal(modules_, whole.changed.modules, isSameSource);
    if (whole.hasModules) {
        for (const SourcePtr& old : std::exchange(modules_, whole.changed.modules)) {
            if (!std::ranges::contains(modules_, old->id(), &Source::id)) {
                set.removed.push_back(old->id());
            }
        }
    }

    ByScriptKey<bool> present;
    for (const SourceId& id : saved->withheld) {
        present[ScriptKey::of(id)] = true;
    }
    for (const BundledScript& script : whole.changed.scripts) {
        const ScriptKey key = ScriptKey::of(script.source->id());
        present[key] = true;
        BundledScript& sent = scripts_[key];
        const bool isNew = !sent.source || !isSameScript(sent, script);
        if (isNew || refused_.contains(key)) {
            set.changed.scripts.push_back(sent = script);
        }
        hasNews = hasNews || isNew;
    }
    for (const SourcePtr& file : whole.changed.machines) {
        const ScriptKey key = ScriptKey::of(file->id());
        present[key] = true;
        const bool isNew = !isSameSource(std::exchange(machines_[key.name], file), file);
        // All of them, for one may have come to use another that the game never loaded.
        if ((isNew || refused_.contains(key)) && set.changed.machines.empty()) {
            set.changed.machines = whole.changed.machines;
        }
        hasNews = hasNews || isNew;
    }
    const auto isDeleted = [&](const SourcePtr& source) {
        const bool deleted = whole.allOthers && !present.contains(ScriptKey::of(source->id()));
        if (deleted) {
            set.removed.push_back(source->id());
            hasNews = true;
        }
        return deleted;
    };
    std::erase_if(scripts_, [&](const auto& each) { return isDeleted(each.second.source); });
    std::erase_if(machines_, [&](const auto& each) { return isDeleted(each.second); });
    if (!hasNews && !isFirst) {
        return std::nullopt;
    }
    refused_.clear();
    return isFirst ? whole : set;
}

} // namespace cantrip
