// The words of a recording's lines. Each list is in the order of its enum; stored files depend on the spelling.
#pragma once

#include <array>
#include <string_view>

namespace cantrip::line_words {

inline constexpr std::string_view fileMark = "cantrip-recording";
inline constexpr std::string_view standIn = "stand-in";

inline constexpr auto events =
    std::to_array<std::string_view>({"call", "answer", "wake", "tick", "resume", "block", "cancel", "end", "failure",
                                     "destroyed", "variable", "print", "gap"});
inline constexpr auto crossings = std::to_array<std::string_view>({"method", "get", "set", "built-in"});
inline constexpr auto states = std::to_array<std::string_view>({"waiting", "finished", "failed", "cancelled"});
inline constexpr auto sources =
    std::to_array<std::string_view>({"script", "game", "recorded", "stale", standIn, "example", "asked", "skipped"});

} // namespace cantrip::line_words
