#include "core/graph/scene_geometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <optional>
#include <ranges>
#include <tuple>
#include <utility>

namespace cantrip {
namespace {

using geo::Point;

constexpr int cornersOfCircle = 48;

/// From an object's centre to the middle of its own east, top and north faces, in the picture.
using Axes = std::array<Point, 3>;

void turn(double& from, double& towards, float degrees) {
    if (degrees != 0) {
        const double angle = static_cast<double>(degrees) * std::numbers::pi / 180;
        std::tie(from, towards) = std::pair((from * std::cos(angle)) - (towards * std::sin(angle)),
                                            (from * std::sin(angle)) + (towards * std::cos(angle)));
    }
}

Axes axesOf(const SceneObject& object, Viewpoint viewpoint) {
    const auto shown = [&](double x, double y, double z) {
        turn(x, y, object.rotation.z);
        turn(y, z, object.rotation.x);
        turn(z, x, object.rotation.y);
        return Point{x, viewpoint == Viewpoint::Top ? -z : -y} * 0.5;
    };
    return {shown(object.scale.x, 0, 0), shown(0, object.scale.y, 0), shown(0, 0, object.scale.z)};
}

/// From the centre to the point of the shape that reaches farthest in a direction.
Point farthest(Shape shape, const Axes& axes, Point direction) {
    Point flat;
    Point round;
    double roundness = 0;
    for (std::size_t index = 0; index < axes.size(); ++index) {
        const double reach = dot(axes[index], direction);
        if (shape == Shape::Box || (shape == Shape::Cylinder && index == 1)) {
            flat = flat + axes[index] * (reach < 0 ? -1 : 1);
        } else {
            round = round + axes[index] * reach;
            roundness += reach * reach;
        }
    }
    return roundness > 0 ? flat + round * (1 / std::sqrt(roundness)) : flat;
}

/// Directions in which to look for the silhouette's corners, in order round it. A straight edge runs along an axis, so
/// its two ends lie just either side of that axis's normal.
std::vector<Point> directionsFor(Shape shape, const Axes& axes) {
    constexpr double nudge = 1e-7;
    std::vector<double> angles;
    for (const Point& axis : axes) {
        const double normal = std::atan2(axis.x, -axis.y);
        for (const double angle : {normal, normal + std::numbers::pi}) {
            angles.push_back(std::remainder(angle - nudge, 2 * std::numbers::pi));
            angles.push_back(std::remainder(angle + nudge, 2 * std::numbers::pi));
        }
    }
    for (int corner = 0; shape != Shape::Box && corner < cornersOfCircle; ++corner) {
        angles.push_back(std::numbers::pi * (((2 * corner + 1.0) / cornersOfCircle) - 1));
    }
    std::ranges::sort(angles);
    return {std::from_range,
            angles | std::views::transform([](double angle) { return Point{std::cos(angle), std::sin(angle)}; })};
}

bool isFinite(const geo::Box& box) {
    return std::isfinite(box.width() + box.height());
}

bool touches(const SceneObject& object, Viewpoint viewpoint, Point point, double slack) {
    const Axes axes = axesOf(object, viewpoint);
    const Point offset = point - flattened(object.position, viewpoint);
    return std::ranges::all_of(directionsFor(object.shape, axes), [&](Point direction) {
        return dot(offset - farthest(object.shape, axes, direction), direction) <= slack;
    });
}

} // namespace

Point flattened(Vector point, Viewpoint viewpoint) {
    return {point.x, viewpoint == Viewpoint::Top ? -point.z : -point.y};
}

Vector unflattened(Point point, Viewpoint viewpoint, Vector level) {
    level.x = static_cast<float>(point.x);
    (viewpoint == Viewpoint::Top ? level.z : level.y) = static_cast<float>(0 - point.y);
    return level;
}

geo::Box boundsOf(const SceneObject& object, Viewpoint viewpoint) {
    const Axes axes = axesOf(object, viewpoint);
    return geo::Box::around(flattened(object.position, viewpoint),
                            {2 * farthest(object.shape, axes, {1, 0}).x, 2 * farthest(object.shape, axes, {0, 1}).y});
}

std::optional<geo::Box> boundsOf(std::span<const ThingView> things, Viewpoint viewpoint) {
    std::optional<geo::Box> all;
    for (const ThingView& thing : things) {
        if (const geo::Box own = boundsOf(thing.object, viewpoint); isFinite(own)) {
            all = own.joined(all.value_or(own));
        }
    }
    return all;
}

std::vector<Point> silhouetteOf(const SceneObject& object, Viewpoint viewpoint) {
    const Axes axes = axesOf(object, viewpoint);
    std::vector<Point> corners;
    for (const Point direction : directionsFor(object.shape, axes)) {
        corners.push_back(flattened(object.position, viewpoint) + farthest(object.shape, axes, direction));
    }
    const auto isSame = [](Point a, Point b) { return length(a - b) < 1e-5; };
    corners.erase(std::ranges::unique(corners, isSame).begin(), corners.end());
    if (corners.size() > 1 && isSame(corners.front(), corners.back())) {
        corners.pop_back();
    }
    return corners;
}

Point frontOf(const SceneObject& object, Viewpoint viewpoint) {
    return flattened(object.position, viewpoint) + axesOf(object, viewpoint)[2];
}

std::vector<SeenThing> thingsSeenIn(std::span<const ThingView> things, Viewpoint viewpoint, const geo::Box& box) {
    std::vector<SeenThing> seen;
    for (const ThingView& thing : things) {
        const geo::Box bounds = boundsOf(thing.object, viewpoint);
        const Vector& at = thing.object.position;
        if (isFinite(bounds) && std::isfinite(at.y + at.z) && bounds.overlaps(box)) {
            seen.push_back({&thing, bounds});
        }
    }
    std::ranges::stable_sort(seen, {}, [viewpoint](const SeenThing& each) {
        const Vector& at = each.thing->object.position;
        // As a float, so that rounding does not tell two of one size apart.
        return std::pair(static_cast<float>(-each.bounds.width() * each.bounds.height()),
                         viewpoint == Viewpoint::Top ? at.y : -at.z);
    });
    return seen;
}

const ThingView* thingAt(std::span<const ThingView> things, Viewpoint viewpoint, Point point, double slack) {
    const std::vector<SeenThing> near = thingsSeenIn(things, viewpoint, geo::Box::between(point, point).grown(slack));
    const auto hit = std::ranges::find_last_if(
        near, [&](const SeenThing& each) { return touches(each.thing->object, viewpoint, point, slack); });
    return hit.empty() ? nullptr : hit.front().thing;
}

std::vector<ThingId> thingsWithin(std::span<const ThingView> things, Viewpoint viewpoint, const geo::Box& box) {
    std::vector<ThingId> ids;
    for (const ThingView& thing : things) {
        if (box.contains(boundsOf(thing.object, viewpoint))) {
            ids.push_back(thing.id);
        }
    }
    return ids;
}

std::vector<ThingView> thingsOf(const Scene& scene) {
    std::vector<ThingView> things;
    things.reserve(scene.objects.size());
    for (const SceneObject& object : scene.objects) {
        ThingView& thing = things.emplace_back(static_cast<ThingId>(things.size() + 1), object);
        for (std::string* path : {&thing.object.script, &thing.object.machine}) {
            if (!path->empty()) {
                *path = documentNamed(*scene.file, *path);
            }
        }
    }
    return things;
}

} // namespace cantrip
