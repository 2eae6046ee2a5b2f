#include "core/bundle/hot_reload.h"

#include "core/bundle/messages.h"
#include "core/bundle/reload_plan.h"
#include "core/bundle/row_json.h"
#include "core/vm/compile/compiler.h"

#include <algorithm>

namespace cantrip {
namespace {

bool isSameSource(const SourcePtr& one, const SourcePtr& other) {
    return one->id() == other->id() && one->text() == other->text();
}

std::vector<SourcePtr> modulesOf(const Runtime& runtime) {
    std::vector<SourcePtr> modules;
    std::ranges::transform(runtime.library().modules(), std::back_inserter(modules), &CheckedSource::source);
    return modules;
}

/// Those of the set, after any that are the game's own.
std::vector<SourcePtr> modulesWanted(const Runtime& runtime, const ReloadSet& set) {
    std::set<SourceId> ofProject(std::from_range, set.removed);
    const auto add = [&](const SourcePtr& module) { ofProject.insert(module->id()); };
    std::ranges::for_each(set.changed.modules, add);
    for (const std::shared_ptr<BundleContents>& bundle : BundleContents::allOf(runtime)) {
        std::ranges::for_each(bundle->bundle().modules, add);
    }
    std::vector<SourcePtr> modules = modulesOf(runtime);
    std::erase_if(modules, [&](const SourcePtr& each) { return ofProject.contains(each->id()); });
    modules.append_range(set.changed.modules);
    return modules;
}

/// Those that are edited, new or gone, or else all, for only their order has changed.
std::set<SourceId> differences(const std::vector<SourcePtr>& before, const std::vector<SourcePtr>& after) {
    std::set<SourceId> different;
    std::set<SourceId> all;
    for (const auto& [these, those] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const SourcePtr& module : *these) {
            all.insert(module->id());
            if (std::ranges::none_of(*those, [&](const SourcePtr& each) { return isSameSource(each, module); })) {
                different.insert(module->id());
            }
        }
    }
    return different.empty() ? all : different;
}

} // namespace

bool isSameScript(const BundledScript& one, const BundledScript& other) {
    const auto rowOf = [](const ScriptOptions& options) { return options.row.table ? rowToJson(options.row) : ""; };
    return one.source->text() == other.source->text() && one.options.domain == other.options.domain &&
           one.options.returns == other.options.returns && rowOf(one.options) == rowOf(other.options);
}

Result<ReloadReport> hotReload(Runtime& runtime, const ReloadSet& set) {
    vm::Vm& machine = runtime.machine();
    if (!machine.isIdle()) {
        return Refusal{&bundle_messages::reloadFromInside};
    }
    const vm::Vm::Visit visit(machine);
    // Each reload leaves its old code behind.
    machine.collectIfDue();
    const std::vector<SourcePtr> before = modulesOf(runtime);
    const std::vector<SourcePtr> after = set.hasModules ? modulesWanted(runtime, set) : before;
    if (std::ranges::equal(before, after, isSameSource)) {
        return ReloadPlan(runtime, set, runtime.moduleCode()).carryOut();
    }

    const auto library =
        std::make_shared<const Library>(runtime.library().sharedCatalogue(), after, runtime.library().options());
    Diagnostics errors = library->errors();
    if (errors.empty()) {
        ReloadPlan plan(runtime, set, vm::compileModules(machine, library));
        if (errors = plan.breakage(); errors.empty()) {
            ReloadReport report = plan.carryOut();
            report.reloaded.append_range(differences(before, after));
            std::ranges::sort(report.reloaded);
            return report;
        }
    }
    ReloadReport report = ReloadPlan(runtime, set, runtime.moduleCode()).carryOut();
    report.refused.append_range(differences(before, after));
    report.errors.insert_range(report.errors.begin(), errors);
    return report;
}

} // namespace cantrip
