// Keeps the paths by which machines name their sub-machines right. Documents are relative to the project.
#pragma once

#include "core/graph/edits.h"

namespace cantrip {

inline constexpr std::string_view machineSuffix = ".fsm.json";

/// How the machine in one document names another.
std::string pathBetween(std::string_view from, std::string_view to);

/// After a file or folder was renamed, which may have moved this machine, its sub-machines or both. The draft is of the
/// machine under its old name.
void followRenamedPath(MachineDraft& draft, std::string_view from, std::string_view to);

} // namespace cantrip
