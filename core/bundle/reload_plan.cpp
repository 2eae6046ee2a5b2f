#include "core/bundle/reload_plan.h"

#include "core/vm/compile/compiler.h"

#include <algorithm>

namespace cantrip {
namespace {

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
    for (const BundledScript& script : set.changed.scripts) {
        changed_[ScriptKey::of(script.source->id())] = &script;
    }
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
    for (vm::HeldScript& held : vm::heldScripts(runtime.machine())) {
        planHeldScript(std::move(held));
    }
    for (const std::shared_ptr<BundleContents>& bundle : bundles_) {
        planBundledScripts(*bundle);
    }
    if (hasNewModules_ || !changedMachines_.empty()) {
        planMachines();
    }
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

void ReloadPlan::planHeldScript(vm::HeldScript held) {
    const vm::Program& program = *held.current.get();
    const BundledScript old{program.details->source, program.details->options};
    const ScriptKey key = ScriptKey::of(old.source->id());
    const auto compile = [&](const BundledScript& script) {
        return Script(vm::compileScript(runtime_.machine(), *modules_.get(), script.source, script.options));
    };
    if (const auto found = changed_.find(key); found != changed_.end()) {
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
                scripts_.push_back({std::move(held), std::move(next)});
                return;
            }
            refuse(wanted.source->id(), next.diagnostics());
        }
    }
    // One that the game loaded with other modules than its present ones stays with those.
    if (hasNewModules_ && haveSameSources(*program.details->modules, *oldModules_.get())) {
        if (Script next = compile(old); next) {
            scripts_.push_back({std::move(held), std::move(next)});
        } else if (program.entry != nullptr && !isGone(key)) {
            addErrors(breakage_, next.diagnostics());
        }
    }
}

void ReloadPlan::planBundledScripts(BundleContents& bundle) {
    const auto check = [](const BundledScript& script, const vm::Pin<vm::Program>& modules) {
        return checkScript(script.source, *modules.get()->details->library, script.options).diagnostics;
    };
    ByScriptKey<bool> replaced;
    for (const auto& [key, wanted] : changed_) {
        const BundledScript* old = bundle.find(key);
        if ((old != nullptr && isSameScript(*old, *wanted)) || refused_.contains(wanted->source->id())) {
            continue;
        }
        if (const Diagnostics found = bundle.isCompiled(key) ? Diagnostics() : check(*wanted, modules_);
            hasErrors(found)) {
            refuse(wanted->source->id(), found);
        } else {
            reloaded_.insert(wanted->source->id());
            bundled_.emplace_back(&bundle, wanted);
            replaced[key] = true;
        }
    }
    if (!hasNewModules_) {
        return;
    }
    for (const BundledScript& script : bundle.bundle().scripts) {
        const ScriptKey key = ScriptKey::of(script.source->id());
        if (bundle.isCompiled(key) || replaced.contains(key) || isRemovedFrom(bundle, key)) {
            continue;
        }
        if (const Diagnostics found = check(script, modules_);
            hasErrors(found) && !hasErrors(check(script, oldModules_))) {
            addErrors(breakage_, found);
        }
    }
}

ReloadReport ReloadPlan::carryOut() {
    runtime_.setModuleCode(*modules_.get());
    for (const NewScript& each : scripts_) {
        vm::replaceScript(each.held, *each.next.program());
    }
    for (const auto& [bundle, script] : bundled_) {
        bundle->put(*script);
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
        if (set_.allOthers || !removed_.empty()) {
            report_.removed.append_range(
                bundle->removeIf([&](const SourceId& id) { return isRemovedFrom(*bundle, ScriptKey::of(id)); }));
        }
    }
    reloadMachines();
    report_.reloaded.assign_range(reloaded_);
    report_.refused.assign_range(refused_);
    return std::move(report_);
}

} // namespace cantrip
