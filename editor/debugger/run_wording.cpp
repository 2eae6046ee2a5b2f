#include "editor/debugger/run_wording.h"

#include "editor/common/strings.h"
#include "editor/debugger/machine_wording.h"
#include "editor/debugger/virtual_time.h"

namespace cantrip {

RunWording::Answerer RunWording::answerer(AnswerSource source) {
    switch (source) {
    case AnswerSource::Game: return {tr("Game"), tr("The game answered."), Tone::Success};
    case AnswerSource::Recorded: return {tr("Recorded"), tr("This answer comes from the recording."), Tone::Success};
    case AnswerSource::Stale:
        return {tr("May be stale"),
                tr("This answer comes from the recording, but the two runs had already parted, so the game might now "
                   "answer otherwise."),
                Tone::Warning};
    case AnswerSource::StandIn:
        return {tr("Stand-in"), tr("A stand-in from the project played the game's part."), Tone::Success};
    case AnswerSource::Example: return {tr("Example"), tr("This is the catalogue's example result."), Tone::Accent};
    case AnswerSource::Asked: return {tr("You"), tr("You gave this result when asked."), Tone::Warning};
    case AnswerSource::Skipped:
        return {tr("Skipped"), tr("Only the game can do this, and the script needed no result."), Tone::Dim};
    case AnswerSource::Script: break;
    }
    return {tr("Script"), tr("A built-in or a function worked it out."), Tone::Dim};
}

std::pair<QString, Tone> RunWording::position(const DebugSession& session, Language language) {
    const FinishedRunPtr& run = session.run();
    if (!run || run->index->stops().empty()) {
        return {{}, Tone::Dim};
    }
    const std::optional<StepId> step = session.step();
    if (!step && !run->machines.empty()) {
        return {tr("Drag on the timeline, or press Shift+F4 to go back a tick."), Tone::Dim};
    }
    if (!step || session.view().stack.empty()) {
        return {tr("Click a call to go to it, or press F11 to step through the run."), Tone::Dim};
    }
    const QString time = timeText(session.view().time) + "  ·  ";
    if (const MachineSight* sight = session.sight(); sight != nullptr && session.isAfterTick()) {
        return {time + tr("After tick %L1: %2").arg(sight->moment.tick).arg(MachineWording::statesOf(sight->moment)),
                Tone::Text};
    }
    const QString label = toQt(session.view().stack.front().label);
    if (step == run->trace().failureStep() && !run->result.failures.empty()) {
        return {time + toQt(run->result.failures.front().diagnostic.text(language)), Tone::Error};
    }
    if (const BreakpointHit* hit = session.hits() ? session.hits()->at(*step) : nullptr) {
        const std::optional<Diagnostic>& problem = session.hits()->statuses[hit->breakpoint].problem;
        if (hit->count == 0 && problem) {
            return {time + tr("The breakpoint’s condition cannot be worked out. %1").arg(toQt(problem->text(language))),
                    Tone::Warning};
        }
        return {time + tr("Breakpoint, hit %1: before %2").arg(hit->count).arg(label), Tone::Text};
    }
    if (!session.canGo(Direction::Forwards)) {
        return {time + tr("The end. Shift+F11 steps backwards."), Tone::Text};
    }
    return {time + (session.view().leaving ? tr("After %1") : tr("Before %1")).arg(label), Tone::Text};
}

QStringList RunWording::cautions(const FinishedRun& run, Language language) {
    QStringList sentences;
    if (run.gap) {
        sentences << tr("The recording has a gap at %1, and replays up to there. %2")
                         .arg(timeText(run.gap->from), toQt(run.gap->reason->format(language)));
    } else if (run.result.outcome == RehearsalResult::Outcome::Unfinished && !run.isContinued && run.machines.empty()) {
        sentences << tr("The recording ends while this run is under way: the game is still running, or it stopped. "
                        "Everything up to there is shown.");
    }
    if (!run.catalogueChanges.empty()) {
        sentences << toQt(run.catalogueChanges.front().text(language));
    }
    if (run.catalogueChanges.size() > 1) {
        sentences << tr("Output lists every change.");
    }
    if (run.trace().omitted() > 0) {
        sentences << tr("The run is too long to show whole. Calls and statements left out at its end: %L1")
                         .arg(run.trace().omitted());
    }
    return sentences;
}

QString RunWording::iconOf(const Breakpoint& breakpoint) {
    if (!breakpoint.enabled) {
        return "breakpoint-off";
    }
    if (!breakpoint.condition.empty() || breakpoint.hitRule != Breakpoint::HitRule::Always) {
        return "breakpoint-if";
    }
    return breakpoint.kind == Breakpoint::Kind::Line || breakpoint.isOnPart() ? "breakpoint" : "breakpoint-call";
}

} // namespace cantrip
