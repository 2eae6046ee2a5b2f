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

Steps reloadInSteps(Runtime* runtime, const ReloadSet* set, std::optional<ReloadReport>* report) {
    using std::ranges::elements_of;
    // Each reload leaves its old code behind.
    runtime->machine().collectIfDue();
    const std::vector<SourcePtr> before = modulesOf(*runtime);
    const std::vector<SourcePtr> after = set->hasModules ? modulesWanted(*runtime, *set) : before;
    const bool hasNewModules = !std::ranges::equal(before, after, isSameSource);
    Diagnostics errors;
    if (hasNewModules) {
        const Library& old = runtime->library();
        const auto library = std::make_shared<const Library>(old.sharedCatalogue(), after, old.options());
        if (errors = library->errors(); errors.empty()) {
            ReloadPlan plan(*runtime, *set, vm::compileModules(runtime->machine(), library));
            co_yield elements_of(plan.prepare());
            if (errors = plan.breakage(); errors.empty()) {
                ReloadReport& done = report->emplace(plan.carryOut());
                done.reloaded.append_range(differences(before, after));
                std::ranges::sort(done.reloaded);
            }
            co_yield elements_of(plan.dismantle());
            if (errors.empty()) {
                co_return;
            }
        }
    }
    ReloadPlan plan(*runtime, *set, runtime->moduleCode());
    co_yield elements_of(plan.prepare());
    ReloadReport& done = report->emplace(plan.carryOut());
    if (hasNewModules) {
        done.refused.append_range(differences(before, after));
        done.errors.insert_range(done.errors.begin(), errors);
    }
    co_yield elements_of(plan.dismantle());
}

Result<ReloadReport> hotReload(Runtime& runtime, const ReloadSet& set) {
    if (!runtime.machine().isIdle()) {
        return Refusal{&bundle_messages::reloadFromInside};
    }
    const vm::Vm::Visit visit(runtime.machine());
    std::optional<ReloadReport> report;
    takeAll(reloadInSteps(&runtime, &set, &report));
    return std::move(report).value_or(ReloadReport());
}

} // namespace cantrip
