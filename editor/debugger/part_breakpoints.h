// Keeps breakpoints on their states and transitions while machines are edited, reloaded and renamed. One whose part is
// deleted goes with it, and comes back when the machine's text does, as by Undo.
#pragma once

#include "core/debug/breakpoint.h"
#include "core/graph/model.h"

namespace cantrip {

/// The part must be a state or a transition of the machine.
Breakpoint breakpointOn(const MachineModel& machine, MachinePart part);
/// Nothing if it is on no part of that machine.
std::optional<MachinePart> partOf(const Breakpoint& breakpoint, const MachineModel& machine);

class PartBreakpoints {
public:
    /// By document: the last readable version of each machine that has had such a breakpoint.
    const std::map<std::string, MachineModelPtr>& machines() const { return machines_; }

    /// For breakpoints that were stored: finds their parts, and switches off those that have none.
    void adopt(Breakpoints& breakpoints, const MachineModelPtr& machine);
    /// `document` is the name that the machine had.
    void follow(Breakpoints& breakpoints, const std::string& document, const MachineModelPtr& after);

private:
    std::map<std::string, MachineModelPtr> machines_;
    /// By the document, and the hash of the last text that had their parts.
    std::multimap<std::pair<std::string, std::size_t>, Breakpoint> deleted_;
};

} // namespace cantrip
