// A scene as a flat picture, seen from the top or the side. The picture's unit is the scene's, and its y points down.
#pragma once

#include "core/graph/geometry/shapes.h"
#include "core/stage/stage.h"

#include <span>

namespace cantrip {

/// East is to the right in both. From the top north is up; from the side one looks north.
enum class Viewpoint : std::uint8_t { Top, Side };

geo::Point flattened(Vector point, Viewpoint viewpoint);
/// The point that shows there, and is as deep in the picture as `level` is.
Vector unflattened(geo::Point point, Viewpoint viewpoint, Vector level = {});

geo::Box boundsOf(const SceneObject& object, Viewpoint viewpoint);
/// Nothing if there is none with a finite place and size.
std::optional<geo::Box> boundsOf(std::span<const ThingView> things, Viewpoint viewpoint);
/// A convex polygon.
std::vector<geo::Point> silhouetteOf(const SceneObject& object, Viewpoint viewpoint);
/// The middle of its own north face, which shows how it is turned.
geo::Point frontOf(const SceneObject& object, Viewpoint viewpoint);

struct SeenThing {
    const ThingView* thing = nullptr;
    geo::Box bounds;
};

/// Those that reach into the box, in the order of painting: the larger first, so that no floor or wall hides anything,
/// and of two alike the farther.
std::vector<SeenThing> thingsSeenIn(std::span<const ThingView> things, Viewpoint viewpoint, const geo::Box& box);
/// The last painted of those within `slack` of the point. Null if there is none.
const ThingView* thingAt(std::span<const ThingView> things, Viewpoint viewpoint, geo::Point point, double slack);
/// Those that lie wholly in the box.
std::vector<ThingId> thingsWithin(std::span<const ThingView> things, Viewpoint viewpoint, const geo::Box& box);

/// A scene before it plays, as the stage would show it.
std::vector<ThingView> thingsOf(const Scene& scene);

} // namespace cantrip
