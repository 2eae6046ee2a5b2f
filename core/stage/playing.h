// Plays a scene from start to finish with nobody watching.
#pragma once

#include "core/stage/stage.h"

namespace cantrip {

/// A scene of one object, which has the script's name and carries it.
Scene sceneAround(const SourcePtr& objectScript);

/// For that many frames of `dt` seconds, or else until the stage is at rest. Gives the failure [budget] if that has not
/// come after 10 minutes of virtual time.
std::optional<Failure> playThrough(Stage& stage, const Scene& scene, double dt, std::optional<std::uint64_t> ticks);

} // namespace cantrip
