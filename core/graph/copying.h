// Cut, copy and paste. What is copied is itself a machine's file: the original, with everything else taken out.
#pragma once

#include "core/graph/edits.h"

namespace cantrip {

/// The cards, groups and notes among the parts, with the transitions that leave them and the variables that they use,
/// as a text for the clipboard. Empty if there are none.
std::string copyParts(const MachineModel& model, std::span<const MachinePart> parts);
/// The same, for parts that are about to be removed. It also holds what they take along: the transitions into them,
/// and being the start. Pasting gives these back to the machine that lost them.
std::string copyPartsForCut(const MachineModel& model, std::span<const MachinePart> parts);
/// Adds independent copies, with the top left corner of them all at a spot, or else a little off the originals. A
/// transition to a state that was not copied keeps its target's name, even if this machine has no such state.
MachineParts pasteParts(MachineDraft& draft, std::string_view copied, std::optional<Spot> corner);

} // namespace cantrip
