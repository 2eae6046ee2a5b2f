// How a linked game's catalogue becomes the project's.
#pragma once

#include "core/project/project.h"

namespace cantrip {

/// Writes a game's catalogue over the project's: its only one, or else `catalogue.json`. Says whether that changed the
/// file. Refuses what is not a catalogue, and never replaces a file of a newer format.
Result<bool> refreshCatalogue(const Project& project, const std::string& text);

} // namespace cantrip
