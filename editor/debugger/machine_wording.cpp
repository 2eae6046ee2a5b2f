#include "editor/debugger/machine_wording.h"

#include "core/graph/machine_paths.h"
#include "editor/common/strings.h"
#include "editor/debugger/debugger.h"
#include "editor/debugger/virtual_time.h"

namespace cantrip {

QString MachineWording::nameOf(std::string_view document) {
    return fileNameOf(document).remove(toQt(machineSuffix));
}

QString MachineWording::nameOf(const MachineModel& machine, MachinePart part) {
    if (part.kind != MachinePart::Kind::Transition) {
        return part.kind == MachinePart::Kind::AnyState ? tr("Any State") : toQt(machine.nameOf(part));
    }
    const Transition& transition = machine.transition(part);
    const QString owner = nameOf(machine, part.owner());
    return transition.to.empty() ? tr("%1 on %2").arg(owner, toQt(transition.on.text))
                                 : owner + " → " + toQt(transition.to.text);
}

QString MachineWording::statesOf(const MachineMoment& moment) {
    QStringList states;
    for (const MachineLevel& level : moment.levels) {
        if (!level.state.empty()) {
            states << toQt(level.state);
        }
    }
    if (states.isEmpty()) {
        return moment.levels.empty() ? tr("not running") : tr("between states");
    }
    return states.join(" › ");
}

QString MachineWording::sentenceOf(const ConditionPart& part) {
    const QString written = toQt(part.written);
    if (!part.value) {
        return tr("%1 was not tested").arg(written);
    }
    const QString verdict = (*part.value ? tr("%1 is true") : tr("%1 is false")).arg(written);
    return part.workedOut.empty() || part.workedOut == part.written ? verdict
                                                                    : tr("%1: %2").arg(verdict, toQt(part.workedOut));
}

QString MachineWording::detailOf(const Verdict& verdict, Language language) {
    QStringList lines{toQt(verdict.explanation.in(language))};
    for (const ConditionPart& part : verdict.parts) {
        if (!lines.front().contains(toQt(part.written))) {
            lines << sentenceOf(part);
        }
    }
    return lines.join('\n');
}

std::pair<QString, Tone> MachineWording::position(const Debugger& debugger, const std::string& document,
                                                  bool isTextThatRan) {
    const Simulator& simulator = debugger.simulator;
    const DebugSession& session = debugger.session;
    if (simulator.isActive() && (simulator.isEdited() || !isTextThatRan) && (debugger.isLive() || !isTextThatRan)) {
        return {tr("Edited. Play carries on from here with your change."), Tone::Warning};
    }
    if (!isTextThatRan) {
        return {tr("The machine has changed since this run. Step to see it as it ran."), Tone::Dim};
    }
    const MachineSight* sight = debugger.sight();
    if (sight == nullptr) {
        return {tr("The run ends at %1. Step back to look into it.").arg(timeText(session.run()->endTime())),
                Tone::Dim};
    }
    QStringList parts{statesOf(sight->moment)};
    const bool atBreakpoint =
        session.step() && !session.isAfterTick() && session.hits() && session.hits()->at(*session.step()) != nullptr;
    if (atBreakpoint) {
        parts << tr("Breakpoint");
    } else if (!debugger.isLive()) {
        parts << (simulator.isActive() ? tr("Looking back") : tr("Recorded"));
    } else if (!simulator.isPlaying()) {
        parts << tr("Paused");
    }
    parts << timeText(sight->moment.time);
    if (!sight->moment.levels.empty() && sight->levelOf(document) == nullptr) {
        parts << tr("%1 is not running").arg(nameOf(document));
    }
    if (!simulator.isPlaying()) {
        parts << tr("tick %L1").arg(sight->moment.tick);
    }
    return {parts.join(" · "), atBreakpoint ? Tone::Warning : Tone::Text};
}

} // namespace cantrip
