// What a machine loses along with states that are cut: the transitions into them, and its start.
#pragma once

#include "core/graph/file_edit.h"

namespace cantrip {

JsonDraft tiesOf(const MachineModel& model, const std::set<MachinePart>& cut);
/// For the edit that pastes the states back. It skips those that the machine has again, whose copies get other names.
/// `ties` comes from the clipboard, so it may be anything.
void restoreTies(FileEdit& edit, const Json& ties);

} // namespace cantrip
