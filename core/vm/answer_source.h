// Where a call's result came from. Nothing is made up silently, so a trace shows this for every call.
#pragma once

#include <cstdint>

namespace cantrip {

enum class AnswerSource : std::uint8_t {
    /// A built-in or a function worked it out, or with no game nothing has answered.
    Script,
    Game,
    /// The recording that is being replayed.
    Recorded,
    /// The same, but the replay had already parted from the recording, so the game might now answer otherwise.
    Stale,
    StandIn,
    /// The catalogue's example.
    Example,
    /// The designer.
    Asked,
    /// There is no game and no stand-in, and nothing needed a result.
    Skipped,
};

} // namespace cantrip
