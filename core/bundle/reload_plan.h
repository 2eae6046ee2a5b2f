// All the checking and compiling of a hot reload against one set of modules. It changes nothing until it is carried
// out.
#pragma once

#include "core/bundle/bundle_contents.h"
#include "core/bundle/hot_reload.h"
#include "core/fsm/instance.h"
#include "core/vm/reloading.h"

#include <set>

namespace cantrip {

class ReloadPlan {
public:
    /// With the runtime's own modules, or with new ones.
    ReloadPlan(Runtime& runtime, const ReloadSet& set, vm::Program& modules);

    /// The errors that new modules would cause in what works now. It must not be carried out if there are any.
    const Diagnostics& breakage() const { return breakage_; }
    /// It may run machines' scripts, and so the game's code.
    ReloadReport carryOut();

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
    void planHeldScript(vm::HeldScript held);
    void planBundledScripts(BundleContents& bundle);
    bool isRemovedFrom(const BundleContents& bundle, const ScriptKey& key) const;
    bool isGone(const ScriptKey& key) const;
    void refuse(const SourceId& id, const Diagnostics& diagnostics);
    static void addErrors(Diagnostics& errors, const Diagnostics& diagnostics);

    // reload_machines.cpp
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

    std::vector<NewScript> scripts_;
    std::vector<std::pair<BundleContents*, const BundledScript*>> bundled_;
    std::vector<NewMachine> machines_;
    std::set<SourceId> reloaded_;
    std::set<SourceId> refused_;
    ReloadReport report_;
    Diagnostics breakage_;
};

} // namespace cantrip
