#include "core/debug/machine_rehearsal.h"

#include "core/debug/understudy.h"
#include "core/fsm/machine.h"
#include "core/fsm/run_messages.h"
#include "core/record/replayer.h"

namespace cantrip {

RehearsalResult rehearseMachine(const Rehearsal& rehearsal, const CheckedMachinePtr& checked,
                                const std::vector<MachineInput>& inputs) {
    RehearsalResult result;
    Understudy understudy(rehearsal);
    RuntimeOptions options = understudy.runtimeOptions(result);
    const Runtime* clock = nullptr;
    options.print = [&](std::string_view line) {
        if (rehearsal.print) {
            rehearsal.print(line, clock->time());
        }
    };
    Runtime runtime(rehearsal.library, understudy, std::move(options));
    clock = &runtime;
    const MachineType type(runtime, checked);
    result.diagnostics = type.diagnostics();
    if (!type) {
        return result;
    }
    const auto fail = [&](const Message& message, std::vector<std::string> arguments) {
        result.failures.push_back({{&message, checked->definition.file, {}, std::move(arguments), Severity::Failure}});
    };

    std::multimap<std::uint64_t, const MachineInput*> byTick;
    for (const MachineInput& input : inputs) {
        byTick.emplace(input.tick, &input);
    }
    Machine machine = type.createFromValues(understudy.commonParameters(checked->domain));
    static_cast<void>(machine.start());
    for (std::uint64_t ticks = 0; machine.isRunning() && !understudy.isStopped() && ticks != rehearsal.ticks; ++ticks) {
        if (!rehearsal.ticks && runtime.machine().clock.isDue(longestVirtualWait)) {
            fail(fsm_run_messages::neverStops, {});
            break;
        }
        for (auto [next, end] = byTick.equal_range(ticks + 1); next != end; ++next) {
            const MachineInput& input = *next->second;
            if (input.value) {
                machine.blackboard().set(input.name, *input.value);
            } else if (const Result<> sent = machine.send(input.name); !sent) {
                fail(*sent.refusal().message, sent.refusal().arguments);
            }
        }
        runtime.tick(rehearsal.dt);
    }
    using enum RehearsalResult::Outcome;
    const bool finished = !machine.isRunning();
    machine.stop();
    runtime.cancelAll();
    result.outcome = finished ? Finished : Cancelled;
    result.outcome = result.failures.empty() ? result.outcome : Failed;
    result.duration = runtime.time();
    return result;
}

} // namespace cantrip
