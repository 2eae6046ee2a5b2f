#include "core/debug/machine_rehearsal.h"

#include "core/debug/performance.h"
#include "core/debug/simulation.h"
#include "core/fsm/run_messages.h"

namespace cantrip {
namespace {

RehearsalResult replay(const Rehearsal& rehearsal) {
    using enum RehearsalResult::Outcome;
    Performance performance(rehearsal);
    const MachineType type(performance.runtime, rehearsal.machine);
    performance.result.diagnostics = type.diagnostics();
    if (!type) {
        return std::move(performance.result);
    }
    performance.beginRecording();
    const Machine& machine = performance.replayer->play(performance.runtime, type, rehearsal.commonParameters,
                                                        rehearsal.dt, performance.machineTracer());
    const bool isGone = rehearsal.replay->outcome() == RunState::Cancelled || performance.understudy.isStopped();
    if (isGone || !machine) {
        return performance.finish(isGone ? Cancelled : Unfinished);
    }
    return performance.finish(machine.isRunning() ? Unfinished : Finished);
}

RehearsalResult simulate(const Rehearsal& rehearsal) {
    std::multimap<std::uint64_t, const MachineInput*> byTick;
    for (const MachineInput& input : rehearsal.inputs) {
        byTick.emplace(input.tick, &input);
    }
    std::vector<Refusal> refusals;
    Simulation simulation(rehearsal);
    simulation.start();
    const auto isStopped = [&] { return rehearsal.stop != nullptr && rehearsal.stop->load(); };
    for (std::uint64_t ticks = 0; simulation.isRunning() && !isStopped() && ticks != rehearsal.ticks; ++ticks) {
        if (!rehearsal.ticks && vm::Clock::hasCome(longestVirtualWait, simulation.time())) {
            refusals.push_back({&fsm_run_messages::neverStops});
            break;
        }
        for (auto [next, end] = byTick.equal_range(ticks + 1); next != end; ++next) {
            const MachineInput& input = *next->second;
            if (const Result<> done = input.value ? simulation.set(0, input.name, *input.value)
                                                  : simulation.send(input.name, input.arguments);
                !done) {
                refusals.push_back(done.refusal());
            }
        }
        simulation.tick();
    }
    RehearsalResult result = simulation.finish();
    for (const Refusal& refusal : refusals) {
        result.failures.push_back(
            {{refusal.message, rehearsal.machine->definition.file, {}, refusal.arguments, Severity::Failure}});
        result.outcome = RehearsalResult::Outcome::Failed;
    }
    return result;
}

} // namespace

RehearsalResult rehearseMachine(const Rehearsal& rehearsal) {
    return rehearsal.replay ? replay(rehearsal) : simulate(rehearsal);
}

} // namespace cantrip
