#pragma once

#include "game.h"

namespace ember {

/// Plays a practice yard in real time, linked to the studio that has the project open, until the process is ended.
/// Aria casts skills at a dummy, and two sentries deal with the goblins that turn up.
[[noreturn]] void practise(Game& game, const std::filesystem::path& project);

} // namespace ember
