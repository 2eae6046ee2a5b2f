// The words of a recording's lines. Each list is in the order of its enum; stored files depend on the spelling.
#pragma once

#include <array>
#include <string_view>

namespace cantrip::line_words {

inline constexpr std::string_view fileMark = "cantrip-recording";
inline constexpr std::string_view standIn = "stand-in";

inline constexpr auto events =
    std::to_array<std::string_view>({"call", "answer", "wake", "tick", "resume", "block", "cancel", "end", "failure",
                                     "destroyed", "variable", "print", "gap", "turn", "command"});
inline constexpr auto crossings = std::to_array<std::string_view>({"method", "get", "set", "built-in", "machine"});
inline constexpr auto states = std::to_array<std::string_view>({"waiting", "finished", "failed", "cancelled"});
inline constexpr auto sources =
    std::to_array<std::string_view>({"script", "game", "recorded", "stale", standIn, "example", "asked", "skipped"});
/// Those of `fsm::Command`, and last a global that a run with no game began with.
inline constexpr auto commands =
    std::to_array<std::string_view>({"start", "restore", "stop", "pause", "resume", "request", "change", "add", "bind",
                                     "unbind", "remove", "set", "cancel", "destroy", "field", "global"});
/// The names of the calls in which a state machine tells the game of a `MachineEvent`.
inline constexpr auto tellings = std::to_array<std::string_view>({"enter", "update", "exit", "dropped"});
inline constexpr auto awaited =
    std::to_array<std::string_view>({"timer", "condition", "loop", "branches", "game", "call"});
inline constexpr auto roles = std::to_array<std::string_view>({"machine", "state", "transition", "anyState"});

} // namespace cantrip::line_words
