// The names that object shorthand is lowered to. Whoever provides the stage registers them, as docs/objects.md lists.
#pragma once

#include <string_view>

namespace cantrip::stage_names {

inline constexpr std::string_view domain = "Stage";
/// The domain's first common parameter: the script's own object.
inline constexpr std::string_view object = "Object";
inline constexpr std::string_view thingType = "Thing";

inline constexpr std::string_view addSection = "AddSection";
inline constexpr std::string_view addOverride = "AddOverride";
inline constexpr std::string_view hasOverride = "HasOverride";
inline constexpr std::string_view runOverride = "RunOverride";

inline constexpr std::string_view move = "Move";
inline constexpr std::string_view rotate = "Rotate";
inline constexpr std::string_view scale = "Scale";
inline constexpr std::string_view generate = "Generate";
inline constexpr std::string_view remove = "Delete";
inline constexpr std::string_view enable = "Enable";
inline constexpr std::string_view disable = "Disable";
inline constexpr std::string_view write = "Write";

inline constexpr std::string_view between = "Between";
inline constexpr std::string_view things = "Things";
inline constexpr std::string_view findNamed = "FindNamed";
inline constexpr std::string_view findAllNamed = "FindAllNamed";
inline constexpr std::string_view timeSpeed = "TimeSpeed";
inline constexpr std::string_view setTimeSpeed = "SetTimeSpeed";
inline constexpr std::string_view runAhead = "RunAhead";

} // namespace cantrip::stage_names
