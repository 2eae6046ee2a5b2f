// A machine at one moment, as its canvas and the Simulation panel show it: the same for a live run and a recorded one.
#pragma once

#include "core/debug/machine_history.h"
#include "core/debug/step_view.h"
#include "editor/debugger/finished_run.h"

namespace cantrip {

struct BlackboardLine {
    std::string name;
    std::string text;
    /// The outermost of the moment's levels that has it.
    std::size_t level = 0;
    /// Only in a live run, where it can be changed.
    std::optional<LiveVariable> live;
    /// For a field, whose name is like "self.hp": the variable or common parameter that holds the object.
    std::string owner;
};

struct MachineSight {
    MachineMoment moment;
    /// By document.
    std::map<std::string, std::vector<Verdict>> verdicts;
    std::vector<BlackboardLine> blackboard;

    /// Null unless that machine is running.
    const MachineLevel* levelOf(std::string_view document) const;
    std::span<const Verdict> verdictsIn(const std::string& document) const;
};

MachineSight sightOf(const Simulation& simulation, const std::string& document, const Catalogue& catalogue);
/// `view` is that of the step, which is at the moment.
MachineSight sightOf(const FinishedRun& run, MachineMoment moment, StepId step, const StepView& view);

MachinePart partOf(TransitionId transition);
/// The state or transition of a trace's site. Nothing for an event, or a change that no transition made.
std::optional<MachinePart> partOf(const TraceSite& site, const MachineModel& machine);

} // namespace cantrip
