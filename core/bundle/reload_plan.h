// All the checking and compiling of a hot reload against one set of modules. It changes nothing until it is carried
// out, so the game may play on between its steps.
#pragma once

#include "core/bundle/bundle_contents.h"
#include "core/bundle/hot_reload.h"
#include "core/bundle/steps.h"
#include "core/fsm/instance.h"
#include "core/vm/reloading.h"

#include <deque>
#include <set>

namespace cantrip {

class ReloadPlan {
public:
    /// With the runtime's own modules, or with new ones.
    ReloadPlan(Runtime& runtime, const ReloadSet& set, vm::Program& modules);

    /// Nothing may happen between its last step and `carryOut`.
    Steps prepare();
    /// The errors that new modules would cause in what works now. It must not be carried out if there are any.
    const Diagnostics& breakage() const { return breakage_; }
    /// It may run machines' scripts, and so the game's code.
    ReloadReport carryOut();
    /// What is left to destroy afterwards is small.
    Steps dismantle();

private:
    struct NewScript {
        vm::HeldScript held;
        Script next;
    };
    struct NewMachine {
        std::vector<std::shared_ptr<fsm::LoadedType>> types;
        /// By serial.
        std::vector<std::uint64_t> instances;
        /// With no `checked` if it stays as it is.
        fsm::LoadedType next;
    };

    // reload_plan.cpp
    const vm::Program* planHeldScript(vm::HeldScript held);
    bool changesOnlyAFewBundledCells() const;
    void planCompiledCells();
    Steps planBundledScripts(BundleContents* bundle);
    Steps planRemovals(BundleContents* bundle);
    bool isRemovedFrom(const BundleContents& bundle, const ScriptKey& key) const;
    bool isGone(const ScriptKey& key) const;
    void refuse(const SourceId& id, const Diagnostics& diagnostics);
    static void addErrors(Diagnostics& errors, const Diagnostics& diagnostics);

    // reload_machines.cpp
    Steps compileBundledMachines();
    void planMachines();
    fsm::LoadedType planMachine(const CheckedMachine& old, bool worked, const NewMachine& users);
    fsm::LoadedType load(const CheckedMachine& old, bool withChanges, const NewMachine& users);
    SourcePtr newestFile(const std::string& document) const;
    void reloadMachines();

    Runtime& runtime_;
    const ReloadSet& set_;
    vm::Pin<vm::Program> oldModules_;
    vm::Pin<vm::Program> modules_;
    bool hasNewModules_;
    std::vector<std::shared_ptr<BundleContents>> bundles_;
    std::shared_ptr<fsm::System> system_;
    ByScriptKey<const BundledScript*> changed_;
    std::map<std::string, SourcePtr> changedMachines_;
    ByScriptKey<bool> removed_;
    ByScriptKey<bool> others_;

    std::deque<NewScript> scripts_;
    std::vector<std::pair<BundleContents*, ScriptKey>> removals_;
    std::vector<std::pair<BundleContents*, const BundledScript*>> bundled_;
    std::vector<NewMachine> machines_;
    std::set<SourceId> reloaded_;
    std::set<SourceId> refused_;
    ReloadReport report_;
    Diagnostics breakage_;
};

/// A whole hot reload, which sets `report` when it has been carried out. Each step must be taken in a `Visit`.
Steps reloadInSteps(Runtime* runtime, const ReloadSet* set, std::optional<ReloadReport>* report);

} // namespace cantrip
