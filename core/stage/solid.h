// Questions about the space that one object fills.
#pragma once

#include "core/stage/thing.h"

namespace cantrip::stage {

Box boundsOf(const Thing& thing);
/// How far along the ray it is met. Nothing if it is missed, or the ray starts inside it.
std::optional<float> distanceAlong(const Ray& ray, const Thing& thing);
/// Its centre, for a point that is inside it.
Vector pointNearest(const Thing& thing, Vector point);
/// What a push at that point adds to its spin. It must have a mass.
Vector spinFrom(const Thing& thing, Vector impulse, Vector point);

} // namespace cantrip::stage
