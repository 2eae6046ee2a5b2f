// The part of a reload's plan that is about state machines. A machine is reloaded with all its sub-machines, or not at
// all.
#include "core/bundle/reload_plan.h"
#include "core/fsm/run_messages.h"

#include <algorithm>

namespace cantrip {
namespace {

SourcePtr fileInFamily(const CheckedMachine& machine, const std::string& document) {
    for (const CheckedMachine* member : machine.family()) {
        if (member->definition.file->id().document == document) {
            return member->definition.file;
        }
    }
    return nullptr;
}

} // namespace

SourcePtr ReloadPlan::newestFile(const std::string& document) const {
    const auto found = changedMachines_.find(document);
    SourcePtr file = found != changedMachines_.end() ? found->second : nullptr;
    for (const std::shared_ptr<BundleContents>& bundle : bundles_) {
        file = file ? file : bundle->machineFile(document);
    }
    return file;
}

fsm::LoadedType ReloadPlan::load(const CheckedMachine& old, bool withChanges, const NewMachine& users) {
    const MachineLoader loader = [&](const std::string& document) {
        const SourcePtr own = fileInFamily(old, document);
        return own && !(withChanges && changedMachines_.contains(document)) ? own : newestFile(document);
    };
    const SourcePtr file = loader(old.definition.file->id().document);
    fsm::LoadedType next = fsm::loadType(runtime_, checkMachine(file, runtime_.library(), loader));
    const DomainId domain = next.checked->domain;
    const auto fits = [&](std::uint64_t serial) {
        return fsm::fitCommons(runtime_.machine(), domain, system_->find(serial)->givenCommons()).has_value();
    };
    if (next.compiled && !std::ranges::all_of(users.instances, fits)) {
        next.diagnostics = {{&fsm_run_messages::wrongCommons, file, {}, {runtime_.catalogue().domain(domain).name}}};
        next.compiled = nullptr;
    }
    return next;
}

fsm::LoadedType ReloadPlan::planMachine(const CheckedMachine& old, bool worked, const NewMachine& users) {
    std::vector<SourceId> edited;
    for (const CheckedMachine* member : old.family()) {
        const SourcePtr& file = member->definition.file;
        const auto found = changedMachines_.find(file->id().document);
        if (found != changedMachines_.end() && found->second->text() != file->text()) {
            edited.push_back(found->second->id());
        }
    }
    // One with errors may only have lacked a sub-machine.
    if (!edited.empty() || !worked) {
        fsm::LoadedType next = load(old, true, users);
        if (next.compiled) {
            reloaded_.insert_range(edited);
            return next;
        }
        for (const SourceId& id : edited) {
            refuse(id, id == edited.front() ? next.diagnostics : Diagnostics());
        }
    }
    // One that the game builds in code has no file, and no scripts.
    if (!hasNewModules_ || !worked || !old.definition.readable) {
        return {};
    }
    fsm::LoadedType next = load(old, false, users);
    if (!next.compiled && !isGone(ScriptKey::of(old.definition.file->id()))) {
        addErrors(breakage_, next.diagnostics);
    }
    return next.compiled ? next : fsm::LoadedType();
}

/// So that there is only one kind to deal with.
Steps ReloadPlan::compileBundledMachines() {
    for (const std::shared_ptr<BundleContents>& bundle : bundles_) {
        for (const SourcePtr& file : bundle->bundle().machines) {
            bundle->machine(file->id().document);
            co_yield {};
        }
    }
}

void ReloadPlan::planMachines() {
    system_ = std::static_pointer_cast<fsm::System>(runtime_.machine().tickListener);
    std::map<CheckedMachinePtr, NewMachine> inUse;
    if (system_) {
        for (const std::shared_ptr<fsm::LoadedType>& type : system_->types()) {
            inUse[type->checked].types.push_back(type);
        }
        for (const std::unique_ptr<fsm::Instance>& instance : system_->instances()) {
            if (!instance->abandoned) {
                inUse[instance->type->checked].instances.push_back(instance->serial);
            }
        }
    }
    runtime_.setModuleCode(*modules_.get());
    for (auto& [checked, users] : inUse) {
        users.next = planMachine(*checked, !users.instances.empty() || users.types.front()->compiled, users);
        if (users.next.checked) {
            machines_.push_back(std::move(users));
        }
    }
    for (const auto& [document, file] : changedMachines_) {
        if (std::ranges::any_of(bundles_, [&](const auto& bundle) { return !bundle->machineFile(document); })) {
            const MachineLoader loader = [this](const std::string& wanted) { return newestFile(wanted); };
            const Diagnostics found = checkMachine(file, runtime_.library(), loader)->allDiagnostics();
            hasErrors(found) ? refuse(file->id(), found) : void(reloaded_.insert(file->id()));
        }
    }
    runtime_.setModuleCode(*oldModules_.get());
}

void ReloadPlan::reloadMachines() {
    std::vector<std::pair<std::uint64_t, const NewMachine*>> instances;
    for (const NewMachine& machine : machines_) {
        for (const std::shared_ptr<fsm::LoadedType>& type : machine.types) {
            *type = machine.next;
        }
        for (const std::uint64_t serial : machine.instances) {
            instances.emplace_back(serial, &machine);
        }
    }
    // In the order that they were made, as in a tick. The scripts of one may lead the game to destroy another.
    std::ranges::sort(instances);
    for (const auto& [serial, machine] : instances) {
        if (fsm::Instance* instance = system_->machine() != nullptr ? system_->find(serial) : nullptr) {
            report_.restarted += instance->reload(machine->next.compiled) ? 1 : 0;
        }
    }
}

} // namespace cantrip
