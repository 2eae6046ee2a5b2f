#include "core/graph/scene_geometry.h"

#include <gmock/gmock.h>

#include <limits>
#include <numbers>

namespace cantrip {
namespace {

using enum Viewpoint;

double areaOf(const std::vector<geo::Point>& corners) {
    double twice = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const geo::Point next = corners[(index + 1) % corners.size()];
        twice += (corners[index].x * next.y) - (next.x * corners[index].y);
    }
    return std::abs(twice) / 2;
}

ThingId idAt(const std::vector<ThingView>& things, Viewpoint viewpoint, geo::Point point, double slack = 0.01) {
    const ThingView* found = thingAt(things, viewpoint, point, slack);
    return found != nullptr ? found->id : noThing;
}

TEST(SceneGeometry, NorthOrUpIsTheTopOfThePicture) {
    EXPECT_EQ(flattened({1, 2, 3}, Top), (geo::Point{1, -3}));
    EXPECT_EQ(flattened({1, 2, 3}, Side), (geo::Point{1, -2}));
    EXPECT_EQ(unflattened({1, -3}, Top, {9, 9, 9}), (Vector{1, 9, 3}));
    EXPECT_EQ(unflattened({1, -2}, Side, {9, 9, 9}), (Vector{1, 2, 9}));
}

TEST(SceneGeometry, SilhouettesHaveTheirShapesArea) {
    const SceneObject box{.rotation = {0, 30, 0}, .scale = {2, 5, 3}};
    EXPECT_EQ(silhouetteOf(box, Top).size(), 4);
    EXPECT_NEAR(areaOf(silhouetteOf(box, Top)), 6, 1e-6);
    const SceneObject cylinder{.shape = Shape::Cylinder, .scale = {2, 5, 2}};
    EXPECT_NEAR(areaOf(silhouetteOf(cylinder, Top)), std::numbers::pi, 0.02);
    EXPECT_NEAR(areaOf(silhouetteOf(cylinder, Side)), 10, 1e-6);
    const SceneObject ball{.shape = Shape::Sphere, .rotation = {10, 20, 30}, .scale = {2, 2, 2}};
    EXPECT_NEAR(areaOf(silhouetteOf(ball, Side)), std::numbers::pi, 0.02);
    EXPECT_NEAR(boundsOf(ball, Top).width(), 2, 1e-6);
}

TEST(SceneGeometry, TurnsAboutZThenXThenY) {
    const geo::Point front = frontOf({.rotation = {0, 90, 0}}, Top);
    EXPECT_NEAR(front.x, 0.5, 1e-6);
    EXPECT_NEAR(front.y, 0, 1e-6);
    // Its length goes from east to up, from up to north, and from north to east.
    EXPECT_NEAR(boundsOf({.rotation = {90, 90, 90}, .scale = {8, 1, 1}}, Top).width(), 8, 1e-6);
    EXPECT_NEAR(boundsOf({.rotation = {90, 0, 90}, .scale = {8, 1, 1}}, Top).height(), 8, 1e-6);
}

TEST(SceneGeometry, PicksByShapeAndPrefersTheSmaller) {
    const std::vector<ThingView> things{{1, {.shape = Shape::Sphere, .scale = {2, 2, 2}}},
                                        {2, {.position = {0, 9, 0}, .scale = {10, 1, 10}}},
                                        {3, {.position = {20, 0, 0}, .rotation = {0, 45, 0}, .scale = {4, 1, 0}}}};
    EXPECT_EQ(idAt(things, Top, {0.9, 0}), 1);
    EXPECT_EQ(idAt(things, Top, {0.9, 0.9}), 2);
    EXPECT_EQ(idAt(things, Side, {0.9, 0.9}), noThing);
    EXPECT_EQ(idAt(things, Top, {21, 1.05}, 0.1), 3);
    EXPECT_EQ(idAt(things, Top, {21, -1}, 0.1), noThing);
    EXPECT_THAT(thingsWithin(things, Top, {-3, -3, 30, 3}), testing::ElementsAre(1, 3));
}

TEST(SceneGeometry, OfTwoAlikeTheNearerIsPicked) {
    const std::vector<ThingView> things{{1, {.position = {0, 0.2F, 0.2F}}}, {2, {}}};
    EXPECT_EQ(idAt(things, Top, {}), 1);
    EXPECT_EQ(idAt(things, Side, {}), 2);
}

TEST(SceneGeometry, WhatHasFlownOffIsLeftOut) {
    const std::vector<ThingView> things{{1, {.position = {std::numeric_limits<float>::quiet_NaN(), 0, 0}}}, {2, {}}};
    EXPECT_EQ(boundsOf(things, Top), geo::Box::around({}, {1, 1}));
    EXPECT_EQ(thingsSeenIn(things, Top, {-9, -9, 9, 9}).size(), 1);
}

} // namespace
} // namespace cantrip
