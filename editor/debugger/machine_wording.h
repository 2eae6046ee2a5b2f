// How a machine's moments, parts and verdicts are put into words, the same on the canvas and in the panels.
#pragma once

#include "editor/common/theme.h"
#include "editor/debugger/machine_sight.h"

#include <QCoreApplication>

namespace cantrip {

class Debugger;

class MachineWording {
    Q_DECLARE_TR_FUNCTIONS(MachineWording)

public:
    /// "guard" for "ai/guard.fsm.json".
    static QString nameOf(std::string_view document);
    /// "Patrol → Fight", or a state's name.
    static QString nameOf(const MachineModel& machine, MachinePart part);
    /// "Fight › Swing", or that it is stopped.
    static QString statesOf(const MachineMoment& moment);
    /// "hp < 30 is false: 80 < 30".
    static QString sentenceOf(const ConditionPart& part);
    /// Its explanation, then each part of its condition.
    static QString detailOf(const Verdict& verdict, Language language);
    /// Where the simulation or the session is, for the bar over that machine's graph.
    static std::pair<QString, Tone> position(const Debugger& debugger, const std::string& document, bool isTextThatRan);
};

} // namespace cantrip
