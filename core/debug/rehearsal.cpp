#include "core/debug/rehearsal.h"

#include "core/debug/machine_rehearsal.h"
#include "core/debug/performance.h"
#include "core/fsm/script_effects.h"

#include <algorithm>

namespace cantrip {
namespace {

using Outcome = RehearsalResult::Outcome;

/// A script that states no domain is replayed in the one that it was recorded in, if that will do.
ScriptOptions scriptOptions(const Rehearsal& rehearsal) {
    ScriptOptions options = rehearsal.options;
    if (rehearsal.replay && options.domain.empty()) {
        options.domain = rehearsal.replay->script->options.domain;
        if (hasErrors(checkScript(rehearsal.script, *rehearsal.library, options).diagnostics)) {
            options.domain.clear();
        }
    }
    return options;
}

Run runAfresh(const Rehearsal& rehearsal, Performance& performance, const Script& script) {
    vm::Vm& machine = performance.runtime.machine();
    // So that a recording knows the tick's length even if the script never waits.
    machine.clock.advanceTo(0, rehearsal.dt);
    Run run = script.runValues(performance.understudy.commonParameters(script.domain()));
    for (std::uint64_t ticks = 0; run.isWaiting() && !performance.understudy.isStopped() && ticks != rehearsal.ticks;
         ++ticks) {
        if (!rehearsal.ticks && machine.clock.isDue(longestVirtualWait)) {
            const vm::Vm::Visit visit(machine);
            machine.giveUp(*machine.firstRun());
            break;
        }
        performance.runtime.tick(rehearsal.dt);
    }
    return run;
}

Outcome outcomeOf(const Run& run, const vm::Vm& machine) {
    if (run.isWaiting() || (machine.isHalted() && run.state() != RunState::Finished)) {
        return Outcome::Unfinished;
    }
    return run.state() == RunState::Finished ? Outcome::Finished : Outcome::Cancelled;
}

CheckedMachinePtr machineOf(const RecordedScript& script, const Library& library) {
    if (script.source->text().empty()) {
        return emptyMachine();
    }
    return checkMachine(script.source, library, [&](const std::string& document) {
        const auto found =
            std::ranges::find(script.subMachines, document, [](const SourcePtr& each) { return each->id().document; });
        return found != script.subMachines.end() ? *found : nullptr;
    });
}

} // namespace

Rehearsal asRecorded(const RecordedRunPtr& run) {
    const RecordedScript& script = *run->script;
    const bool usedStandIns = !script.withGame || std::ranges::any_of(run->calls, [](const RecordedCall& call) {
        return call.answeredBy == AnswerSource::StandIn;
    });
    const auto library =
        std::make_shared<const Library>(script.catalogue, script.modules, LibraryOptions{script.limits, usedStandIns});
    return {.library = library,
            .script = script.source,
            .options = script.options,
            .machine = script.isMachine ? machineOf(script, *library) : nullptr,
            .replay = run};
}

RehearsalResult rehearse(const Rehearsal& rehearsal) {
    if (rehearsal.machine) {
        return rehearseMachine(rehearsal);
    }
    Performance performance(rehearsal);
    Runtime& runtime = performance.runtime;
    const ScriptOptions options = scriptOptions(rehearsal);
    const Script script = runtime.load(rehearsal.script, options);
    performance.result.diagnostics = script.diagnostics();
    if (!script) {
        return std::move(performance.result);
    }
    performance.beginRecording();
    if (performance.replayer && effectsOf(checkScript(rehearsal.script, *rehearsal.library, options)).neverEnds) {
        performance.replayer->expectNoEnd();
    }
    const Run run = performance.replayer
                        ? performance.replayer->play(runtime, script, rehearsal.commonParameters, rehearsal.dt)
                        : runAfresh(rehearsal, performance, script);
    if (!performance.replayer || performance.understudy.isStopped()) {
        runtime.cancelAll();
    }
    if (run.state() == RunState::Finished && run.hasResult()) {
        performance.result.result = run.text();
    }
    return performance.finish(outcomeOf(run, runtime.machine()));
}

} // namespace cantrip
