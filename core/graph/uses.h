// The uses of a machine's states, events and variables, in its structure and in its scripts.
#pragma once

#include "core/graph/edits.h"
#include "core/graph/mentions.h"

#include <set>

namespace cantrip {

class FileEdit;

/// All the names of that kind that its scripts mention; for events, also those that its transitions take.
std::set<std::string> namesUsed(const MachineModel& model, Mention::Kind kind, const Library* library = nullptr);

/// From old names to new ones, all at once, so that two may swap. Declarations stay as they are.
using Renames = std::map<std::pair<Mention::Kind, std::string>, std::string>;
void renameUses(FileEdit& edit, const Renames& renames, const Library* library);

} // namespace cantrip
