#include "core/fsm/compiled_machine.h"

#include "core/vm/compile/compiler.h"
#include "core/vm/execute/operations.h"

#include <algorithm>

namespace cantrip::fsm {
namespace {

using vm::Role;

class MachineCompiler {
public:
    explicit MachineCompiler(Runtime& runtime) : runtime_(runtime) {}

    std::shared_ptr<const CompiledMachine> compile(const CheckedMachinePtr& checked) {
        if (const auto found = compiled_.find(checked.get()); found != compiled_.end()) {
            return found->second;
        }
        const auto machine = std::make_shared<CompiledMachine>();
        const MachineDefinition& written = checked->definition;
        machine->checked = checked;
        machine->library = runtime_.sharedLibrary();
        machine->variables = {checked->context, &checked->context->variables};
        machine->noName = hold({});
        machine->document = hold(written.file->id().document);
        for (const State& state : written.states) {
            machine->stateIds.emplace(state.name.text, static_cast<StateId>(machine->stateIds.size()));
        }
        machine->start = target(*machine, written.start);
        machine->onStart = link(*machine, written.onStart, Role::Machine);
        machine->onStop = link(*machine, written.onStop, Role::Machine);
        machine->anyState = transitions(*machine, written.anyState, noState);
        for (const ConcurrentScript& each : written.concurrent) {
            machine->concurrent.push_back(
                {link(*machine, each.when, Role::Machine), link(*machine, each.run, Role::Machine), &each});
        }
        machine->states.resize(written.states.size());
        for (std::size_t index = 0; index < written.states.size(); ++index) {
            compileState(*machine, index);
        }
        chain(*machine, machine->addedState);
        return compiled_[checked.get()] = machine;
    }

private:
    Held hold(std::string_view text) { return Held(vm::makeString(runtime_.machine().heap, text, true)); }

    static StateId target(const CompiledMachine& machine, const MachineText& name) {
        return name.empty() ? noState : machine.stateIds.at(name.text);
    }

    vm::Link link(CompiledMachine& machine, const MachineScript& script, Role role) {
        if (!script) {
            return {};
        }
        const ScriptOptions& options = machine.checked->parts.at(script->id().part).options;
        return {machine.scripts.emplace_back(runtime_.load(script, options)).program(), role};
    }

    std::vector<CompiledTransition> transitions(CompiledMachine& machine, const std::vector<Transition>& written,
                                                StateId from) {
        const Role role = from == noState ? Role::AnyTransition : Role::OwnTransition;
        std::vector<CompiledTransition> compiled;
        compiled.reserve(written.size());
        for (const Transition& each : written) {
            compiled.push_back({target(machine, each.to), from, static_cast<std::uint32_t>(compiled.size()),
                                link(machine, each.when, role), link(machine, each.action, role), &each});
        }
        return compiled;
    }

    void compileState(CompiledMachine& machine, std::size_t index) {
        const State& written = machine.checked->definition.states[index];
        CompiledState& state = machine.states[index];
        state.name = hold(written.name.text);
        state.check = written.check;
        state.isFinal = written.isFinal;
        state.transitions = transitions(machine, written.transitions, static_cast<StateId>(index));
        state.leadsOn =
            std::ranges::any_of(state.transitions, [](const CompiledTransition& each) { return each.to != noState; });
        state.update = link(machine, written.update, Role::State);
        state.enter = link(machine, written.enter, Role::State);
        state.exit = link(machine, written.exit, Role::State);
        state.resume = link(machine, written.resume, Role::State);
        if (const CheckedMachinePtr& subMachine = machine.checked->subMachines[index]) {
            state.subMachine = compile(subMachine);
        }
        chain(machine, state);
    }

    void chain(CompiledMachine& machine, CompiledState& state) {
        // Each state has its own copy of `anyState`'s conditions, which must not multiply without bound.
        constexpr std::size_t longestChain = 16;
        const auto poll = [&](const std::vector<CompiledTransition>& all) {
            for (const CompiledTransition& each : all) {
                if (each.written->on.empty() && !state.isFinal) {
                    state.polled.push_back(&each);
                }
            }
        };
        poll(machine.anyState);
        state.firstOwn = static_cast<std::uint32_t>(state.polled.size());
        poll(state.transitions);

        const auto fits = [&](const vm::Link& each) {
            return each.program != nullptr && chains_.canChain(*each.program);
        };
        const bool isOpen = state.check == State::Check::Continuously;
        std::vector<vm::Link> links;
        while (links.size() < std::min<std::size_t>(isOpen ? state.polled.size() : state.firstOwn, longestChain) &&
               fits(state.polled[links.size()]->when)) {
            links.push_back(state.polled[links.size()]->when);
        }
        const auto compileLinks = [&] {
            return vm::Link{machine.scripts.emplace_back(chains_.compile(links, false)).program()};
        };
        state.chained = static_cast<std::uint32_t>(links.size());
        state.conditions = links.empty() ? vm::Link() : compileLinks();
        if (links.size() < state.polled.size() || !isOpen || state.subMachine) {
            return;
        }
        if (fits(state.update)) {
            links.push_back(state.update);
            state.wholeTick = compileLinks();
        } else if (state.update.program == nullptr && state.leadsOn) {
            state.wholeTick = state.conditions;
        }
    }

    vm::ChainCompiler chains_;
    Runtime& runtime_;
    std::unordered_map<const CheckedMachine*, std::shared_ptr<const CompiledMachine>> compiled_;
};

} // namespace

LoadedType loadType(Runtime& runtime, const CheckedMachinePtr& checked) {
    LoadedType loaded{checked, checked->allDiagnostics()};
    loaded.diagnostics.append_range(runtime.library().errors());
    if (!hasErrors(loaded.diagnostics)) {
        loaded.compiled = compileMachine(runtime, checked);
    }
    return loaded;
}

std::optional<std::vector<vm::Slot>> fitCommons(vm::Vm& machine, DomainId domain, std::span<const vm::Slot> given) {
    const std::span<const Type> types = machine.commonTypes(domain);
    std::vector<vm::Slot> fitted;
    for (std::size_t index = 0; index < std::min(types.size(), given.size()); ++index) {
        const vm::Slot converted = vm::convertOutsideRun(machine, given[index], types[index]);
        if (!converted.is(vm::Tag::Unset) || given[index].is(vm::Tag::Unset)) {
            fitted.push_back(converted);
        }
    }
    return fitted.size() == types.size() ? std::optional(std::move(fitted)) : std::nullopt;
}

std::shared_ptr<const CompiledMachine> compileMachine(Runtime& runtime, const CheckedMachinePtr& checked) {
    return MachineCompiler(runtime).compile(checked);
}

} // namespace cantrip::fsm
