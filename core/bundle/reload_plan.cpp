#include "core/bundle/reload_plan.h"

#include "core/bundle/held_scripts.h"
#include "core/vm/compile/compiler.h"

#include <algorithm>

namespace cantrip {
namespace {

using std::ranges::elements_of;

bool haveSameSources(const vm::Program& modules, const vm::Program& others) {
    return std::ranges::equal(modules.details->library->modules(), others.details->library->modules(),
                              [](const CheckedSource& one, const CheckedSource& other) {
                                  return one.source == other.source || one.source->text() == other.source->text();
                              });
}

} // namespace

ReloadPlan::ReloadPlan(Runtime& runtime, const ReloadSet& set, vm::Program& modules)
    : runtime_(runtime), set_(set), oldModules_(&runtime.moduleCode()), modules_(&modules),
      hasNewModules_(&modules != oldModules_.get()), bundles_(BundleContents::allOf(runtime)) {
    for (const SourcePtr& file : set.changed.machines) {
        changedMachines_[file->id().document] = file;
    }
    for (const SourceId& id : set.removed) {
        removed_[ScriptKey::of(id)] = true;
    }
    if (set.allOthers) {
        for (const SourceId& id : *set.allOthers) {
            others_[ScriptKey::of(id)] = true;
        }
    }
}

Steps ReloadPlan::prepare() {
    changed_.reserve(set_.changed.scripts.size());
    for (const BundledScript& script : set_.changed.scripts) {
        changed_[ScriptKey::of(script.source->id())] = &script;
        co_yield {};
    }
    for (const std::shared_ptr<BundleContents>& bundle : bundles_) {
        co_yield elements_of(planBundledScripts(bundle.get()));
        co_yield elements_of(planRemovals(bundle.get()));
    }
    const bool reachesMachines = hasNewModules_ || !changedMachines_.empty();
    if (reachesMachines) {
        co_yield elements_of(compileBundledMachines());
    }
    if (changesOnlyAFewBundledCells()) {
        planCompiledCells();
    } else {
        co_yield elements_of(visitHeldScripts(&runtime_.machine(),
                                              [this](vm::HeldScript held) { return planHeldScript(std::move(held)); }));
    }
    if (reachesMachines) {
        planMachines();
    }
}

/// The usual save. Bundles know such a cell's code, which spares it a look at everything that the game holds, unless
/// the game may have kept scripts of a bundle that is gone.
bool ReloadPlan::changesOnlyAFewBundledCells() const {
    constexpr std::size_t few = 100;
    const auto isBundledCell = [this](const auto& each) {
        return each.first.isCell &&
               std::ranges::any_of(bundles_, [&](const auto& bundle) { return bundle->find(each.first) != nullptr; });
    };
    return !hasNewModules_ && changed_.size() <= few && std::ranges::all_of(changed_, isBundledCell) &&
           (changed_.empty() || bundles_.size() == BundleContents::loadsInto(runtime_));
}

void ReloadPlan::planCompiledCells() {
    for (const auto& [key, wanted] : changed_) {
        for (const std::shared_ptr<BundleContents>& bundle : bundles_) {
            if (const Script* cell = bundle->isCompiled(key) ? bundle->script(key) : nullptr) {
                planHeldScript({vm::Pin(cell->program())});
            }
        }
    }
}

Steps ReloadPlan::dismantle() {
    co_yield elements_of(emptyOut(&scripts_));
    co_yield elements_of(emptyOut(&changed_));
}

void ReloadPlan::addErrors(Diagnostics& errors, const Diagnostics& diagnostics) {
    for (const Diagnostic& each : diagnostics) {
        if (each.severity != Severity::Warning && errors.size() < maxDiagnosticsPerSource) {
            errors.push_back(each);
        }
    }
}

void ReloadPlan::refuse(const SourceId& id, const Diagnostics& diagnostics) {
    if (refused_.insert(id).second) {
        addErrors(report_.errors, diagnostics);
    }
}

bool ReloadPlan::isRemovedFrom(const BundleContents& bundle, const ScriptKey& key) const {
    const bool isWhole = set_.allOthers && bundle.bundle().name == set_.changed.name;
    return !changed_.contains(key) && !changedMachines_.contains(key.name) &&
           (removed_.contains(key) || (isWhole && !others_.contains(key)));
}

/// What the project no longer has cannot hold its modules back.
bool ReloadPlan::isGone(const ScriptKey& key) const {
    return removed_.contains(key) || std::ranges::any_of(bundles_, [&](const auto& bundle) {
               const bool hasIt = bundle->find(key) != nullptr || bundle->machineFile(key.name);
               return hasIt ? isRemovedFrom(*bundle, key) : bundle->hasRemoved(key);
           });
}

const vm::Program* ReloadPlan::planHeldScript(vm::HeldScript held) {
    const vm::Program& program = *held.current.get();
    const ScriptKey key = ScriptKey::of(program.details->source->id());
    const auto found = changed_.find(key);
    if (found == changed_.end() && !hasNewModules_) {
        return nullptr;
    }
    const BundledScript old{program.details->source, program.details->options};
    const auto compile = [&](const BundledScript& script) {
        return Script(vm::compileScript(runtime_.machine(), *modules_.get(), script.source, script.options));
    };
    if (found != changed_.end()) {
        BundledScript wanted = *found->second;
        if (std::ranges::none_of(bundles_, [&](const auto& bundle) { return bundle->isCompiled(key); })) {
            // The game said itself how it calls this script.
            const TableRow row = wanted.options.row;
            wanted.options = old.options;
            wanted.options.row = row;
        }
        if (!isSameScript(old, wanted)) {
            Script next = compile(wanted);
            if (next) {
                reloaded_.insert(wanted.source->id());
                return scripts_.emplace_back(std::move(held), std::move(next)).next.program();
            }
            refuse(wanted.source->id(), next.diagnostics());
        }
    }
    // One that the game loaded with other modules than its present ones stays with those.
    if (hasNewModules_ && haveSameSources(*program.details->modules, *oldModules_.get())) {
        Script next = compile(old);
        if (next) {
            return scripts_.emplace_back(std::move(held), std::move(next)).next.program();
        }
        if (program.entry != nullptr && !isGone(key)) {
            addErrors(breakage_, next.diagnostics());
        }
    }
    return nullptr;
}

/// Those that are compiled are left to `planHeldScript`, which may yet refuse them.
Steps ReloadPlan::planBundledScripts(BundleContents* bundle) {
    const auto check = [](const BundledScript& script, const vm::Pin<vm::Program>& modules) {
        return checkScript(script.source, *modules.get()->details->library, script.options).diagnostics;
    };
    ByScriptKey<bool> replaced;
    for (const auto& [key, wanted] : changed_) {
        co_yield {};
        const BundledScript* old = bundle->find(key);
        if (old != nullptr && isSameScript(*old, *wanted)) {
            continue;
        }
        if (const Diagnostics found = bundle->isCompiled(key) ? Diagnostics() : check(*wanted, modules_);
            hasErrors(found)) {
            refuse(wanted->source->id(), found);
        } else {
            bundled_.emplace_back(bundle, wanted);
            replaced[key] = true;
        }
    }
    if (!hasNewModules_) {
        co_return;
    }
    for (const BundledScript& script : bundle->bundle().scripts) {
        co_yield {};
        const ScriptKey key = ScriptKey::of(script.source->id());
        if (bundle->isCompiled(key) || replaced.contains(key) || isRemovedFrom(*bundle, key)) {
            continue;
        }
        if (const Diagnostics found = check(script, modules_);
            hasErrors(found) && !hasErrors(check(script, oldModules_))) {
            addErrors(breakage_, found);
        }
    }
}

Steps ReloadPlan::planRemovals(BundleContents* bundle) {
    const auto consider = [&](const SourceId& id) {
        if (ScriptKey key = ScriptKey::of(id); isRemovedFrom(*bundle, key)) {
            removals_.emplace_back(bundle, std::move(key));
        }
    };
    if (!set_.allOthers) {
        std::ranges::for_each(set_.removed, consider);
        co_return;
    }
    for (const BundledScript& script : bundle->bundle().scripts) {
        consider(script.source->id());
        co_yield {};
    }
    std::ranges::for_each(bundle->bundle().machines, consider, &Source::id);
}

ReloadReport ReloadPlan::carryOut() {
    ++BundleContents::reloadsOf(runtime_);
    runtime_.setModuleCode(*modules_.get());
    for (const NewScript& each : scripts_) {
        vm::replaceScript(each.held, *each.next.program());
    }
    for (const auto& [bundle, script] : bundled_) {
        if (!refused_.contains(script->source->id())) {
            reloaded_.insert(script->source->id());
            bundle->put(*script);
        }
    }
    for (const std::shared_ptr<BundleContents>& bundle : bundles_) {
        if (hasNewModules_) {
            bundle->putModules(set_.changed.modules);
        }
        for (const auto& [document, file] : changedMachines_) {
            if (reloaded_.contains(file->id())) {
                bundle->putMachine(file);
            }
        }
    }
    for (const auto& [bundle, key] : removals_) {
        if (std::optional<SourceId> id = bundle->remove(key)) {
            report_.removed.push_back(std::move(*id));
        }
    }
    reloadMachines();
    machines_.clear();
    system_.reset();
    bundles_.clear();
    report_.reloaded.assign_range(reloaded_);
    report_.refused.assign_range(refused_);
    return std::move(report_);
}

} // namespace cantrip
