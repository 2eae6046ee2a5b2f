// The bounds that keep a scene's scripts from hanging the stage. docs/stage.md states each.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cantrip::stage_limits {

inline constexpr std::size_t things = 20'000;
/// `Generate` makes no more objects with a mass once there are this many.
inline constexpr std::size_t bodies = 1000;
/// Of objects that are near enough to collide.
inline constexpr int pairs = 20'000;
/// A body that is further from the origin along any axis has left the world, and stands still.
inline constexpr float reach = 10'000;
/// Of a body, in units a second.
inline constexpr float speed = 1000;

/// Scripts that `Generate`, `Write` and renaming start from inside each other.
inline constexpr int nesting = 64;
inline constexpr int writesInStep = 1000;
/// What `Write` may add to one object's script for good.
inline constexpr std::size_t writtenBytes = std::size_t{64} << 10U;
inline constexpr std::size_t writtenSections = 200;

inline constexpr float timeSpeed = 100;
/// In one frame.
inline constexpr std::uint64_t stepsAhead = 500'000;
/// Of one failure at one place, in one step.
inline constexpr int reports = 10;
inline constexpr std::size_t marks = 2000;

} // namespace cantrip::stage_limits
