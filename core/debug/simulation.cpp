#include "core/debug/simulation.h"

#include "core/debug/messages.h"
#include "core/debug/performance.h"
#include "core/fsm/run_messages.h"
#include "core/fsm/saved_game.h"

#include <algorithm>

namespace cantrip {

class Simulation::State {
public:
    explicit State(Rehearsal given)
        : rehearsal(std::move(given)), performance(rehearsal), type(performance.runtime, rehearsal.machine) {}

    vm::Vm& vm() const { return performance.runtime.machine(); }

    /// Says false if it has errors, or has been made already.
    bool create() {
        if (!type || machine) {
            return false;
        }
        performance.beginRecording();
        machine = type.createFromValues(performance.understudy.commonParameters(type.domain()));
        if (machine && performance.machineTracer()) {
            machine.instance()->observe(performance.machineTracer());
        }
        return static_cast<bool>(machine);
    }

    fsm::Instance* atLevel(std::size_t level) const { return machine ? machine.instance()->atLevel(level) : nullptr; }
    /// Unset if there is none.
    vm::Slot common(std::string_view name) const {
        const std::span<const Parameter> all = vm().catalogue().commonParameters(type.domain());
        const auto index = static_cast<std::size_t>(std::ranges::find(all, name, &Parameter::name) - all.begin());
        return machine && index < all.size() ? machine.instance()->board->contents()[index] : vm::Slot::unset();
    }
    Value valueOf(const vm::Slot& slot) const {
        return vm::isNull(slot) ? Value() : vm::toRecordedValue(vm(), slot, {.withFields = true});
    }

    Rehearsal rehearsal;
    Performance performance;
    MachineType type;
    Machine machine;
    std::size_t failuresTaken = 0;
};

Simulation::Simulation(Rehearsal rehearsal) : state_(std::make_unique<State>(std::move(rehearsal))) {}

Simulation::~Simulation() = default;

const Diagnostics& Simulation::diagnostics() const {
    return state_->type.diagnostics();
}

void Simulation::start(const std::map<std::string, Value>& firstValues) {
    if (!state_->machine) {
        // So that a recording knows the tick's length.
        state_->vm().clock.advanceTo(0, state_->rehearsal.dt);
    }
    if (state_->create()) {
        for (const auto& [name, value] : firstValues) {
            state_->machine.blackboard().set(name, value);
        }
        static_cast<void>(state_->machine.start());
    }
}

void Simulation::tick() {
    state_->performance.runtime.tick(state_->rehearsal.dt);
}

bool Simulation::isRunning() const {
    return state_->machine.isRunning();
}

bool Simulation::isFull() const {
    const auto isNear = [](std::size_t used, std::size_t most) { return most > 0 && used > most - (most / 16); };
    const vm::Log* const log = state_->machine ? state_->machine.instance()->board->log : nullptr;
    return isNear(state_->performance.tracer.nextRow(), state_->rehearsal.traceCapacity) ||
           (log != nullptr && (log->hasGap || isNear(log->written().size(), state_->vm().logKeeper->mostMachineSlots)));
}

double Simulation::time() const {
    return state_->performance.runtime.time();
}

Result<> Simulation::send(std::string_view event, const std::vector<Value>& arguments) {
    return state_->machine.sendWithValues(event, arguments);
}

Result<> Simulation::set(std::size_t level, std::string_view variable, const Value& value) {
    const fsm::Instance* const instance = state_->atLevel(level);
    if (instance == nullptr || instance->board->table->declaration(variable) == nullptr) {
        return Refusal{&debug_messages::unknownMachineVariable, {std::string(variable)}};
    }
    const Variables blackboard(state_->vm(), vm::Slot::pointer(vm::Tag::Table, instance->board->table));
    return blackboard.set(variable, value) ? Result<>() : Refusal{&fsm_run_messages::badValue};
}

std::vector<LiveVariable> Simulation::variables(std::size_t level) const {
    std::vector<LiveVariable> variables;
    if (const fsm::Instance* const instance = state_->atLevel(level)) {
        for (const Parameter& each : *instance->type->variables) {
            variables.push_back({each.name, each.type, state_->valueOf(instance->board->table->get(each.name))});
        }
    }
    return variables;
}

std::vector<LiveVariable> Simulation::commonParameters() const {
    std::vector<LiveVariable> given;
    for (const Parameter& each : state_->vm().catalogue().commonParameters(state_->type.domain())) {
        if (const vm::Slot common = state_->common(each.name); !common.is(vm::Tag::Unset)) {
            given.push_back({each.name, each.type, state_->valueOf(common)});
        }
    }
    return given;
}

Result<> Simulation::setField(std::size_t level, std::string_view owner, std::string_view field, const Value& value) {
    vm::Vm& machine = state_->vm();
    fsm::Instance* const instance = state_->atLevel(level);
    const vm::Slot common = state_->common(owner);
    const vm::Slot object =
        instance != nullptr && common.is(vm::Tag::Unset) ? instance->board->table->get(owner) : common;
    if (instance == nullptr || !vm::isLiveObject(object)) {
        return Refusal{&debug_messages::unknownMachineVariable, {std::string(owner)}};
    }
    try {
        const std::array values{object, vm::toSlot(machine, value)};
        machine.renewBudget();
        vm::writeNamedField(machine, object, field, values[1], true);
        instance->notify({fsm::Notice::Kind::Command, static_cast<std::size_t>(fsm::Command::Field), field, values});
    } catch (const vm::Fault&) {
        return Refusal{&fsm_run_messages::badValue};
    }
    return {};
}

Result<SavedSimulation> Simulation::save() {
    const Result<std::string> machine = saveMachine(state_->machine);
    const Result<std::string> runtime = machine ? saveRuntime(state_->performance.runtime) : machine.refusal();
    if (!runtime) {
        return runtime.refusal();
    }
    SavedSimulation saved{*machine, *runtime, {}, time()};
    for (const LiveVariable& each : commonParameters()) {
        saved.commonParameters[each.name] = each.value;
    }
    return saved;
}

Result<LoadReport> Simulation::load(const SavedSimulation& saved) {
    if (state_->machine) {
        return Refusal{&fsm_run_messages::alreadyRunning};
    }
    const Result<Restored> runtime = restoreRuntime(state_->performance.runtime, saved.runtime);
    if (!runtime) {
        return runtime.refusal();
    }
    state_->vm().clock.advanceTo(time(), state_->rehearsal.dt);
    for (const auto& [name, value] : saved.commonParameters) {
        state_->rehearsal.commonParameters[name] = value;
    }
    state_->create();
    Result<Restored> machine = restoreMachine(state_->machine, saved.machine);
    if (!machine) {
        return machine.refusal();
    }
    std::ranges::copy(runtime->mismatches, std::back_inserter(machine->mismatches));
    return LoadReport{std::move(machine->startedOver), std::move(machine->mismatches)};
}

MachineHistory Simulation::history() const {
    const std::shared_ptr<MachineTracer> tracer = state_->performance.machineTracer();
    return tracer ? tracer->history(trace()) : MachineHistory();
}

Trace Simulation::trace() const {
    return state_->performance.tracer.soFar();
}

std::vector<Failure> Simulation::takeFailures() {
    const std::vector<Failure>& all = state_->performance.result.failures;
    return {all.begin() + static_cast<std::ptrdiff_t>(std::exchange(state_->failuresTaken, all.size())), all.end()};
}

RecordedRunPtr Simulation::recording() const {
    return state_->performance.recording();
}

RehearsalResult Simulation::finish() {
    using enum RehearsalResult::Outcome;
    state_->performance.result.diagnostics = diagnostics();
    state_->failuresTaken = 0;
    if (!state_->type) {
        return std::move(state_->performance.result);
    }
    const bool hadStopped = !isRunning();
    state_->machine.stop();
    state_->performance.runtime.cancelAll();
    return state_->performance.finish(hadStopped ? Finished : Cancelled);
}

} // namespace cantrip
