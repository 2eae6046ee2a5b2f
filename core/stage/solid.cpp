#include "core/stage/solid.h"

#include "core/stage/bullet.h"

#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace cantrip::stage {
namespace {

/// A sphere or a cylinder whose width and depth differ, which Bullet's own cannot be.
class StretchedShape final : public btConvexInternalShape {
public:
    StretchedShape(Shape shape, const btVector3& halfSize) : isSphere_(shape == Shape::Sphere) {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        m_collisionMargin = std::min(0.04F, halfSize[halfSize.minAxis()] / 10);
        m_implicitShapeDimensions = halfSize - btVector3(m_collisionMargin, m_collisionMargin, m_collisionMargin);
    }

    btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        btVector3 unit = direction * m_implicitShapeDimensions * btVector3(1, isSphere_ ? 1 : 0, 1);
        unit = unit.length2() > 1e-30F ? unit.normalized() : btVector3(1, 0, 0);
        if (!isSphere_) {
            unit.setY(direction.y() < 0 ? -1 : 1);
        }
        return unit * m_implicitShapeDimensions;
    }
    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* vertices,
                                                           int count) const override {
        for (int index = 0; index < count; ++index) {
            vertices[index] = localGetSupportingVertexWithoutMargin(directions[index]);
        }
    }
    void calculateLocalInertia(btScalar mass, btVector3& inertia) const override {
        btBoxShape(m_implicitShapeDimensions).calculateLocalInertia(mass * (isSphere_ ? 0.6F : 0.8F), inertia);
    }
    const char* getName() const override { return "Stretched"; }

private:
    bool isSphere_;
};

/// About the object's own centre, where floats are most exact.
btTransform turnOf(const Thing& thing) {
    return btTransform(orientationOf(thing.rotation()));
}

} // namespace

btQuaternion orientationOf(Vector degrees) {
    const auto about = [](const btVector3& axis, float angle) {
        return btQuaternion(axis, btRadians(std::fmod(angle, 360.0F)));
    };
    return about({0, 1, 0}, degrees.y) * about({1, 0, 0}, degrees.x) * about({0, 0, 1}, degrees.z);
}

Vector degreesOf(const btQuaternion& orientation) {
    const btMatrix3x3 turn(orientation);
    const float level = std::hypot(turn[1][0], turn[1][1]);
    const float x = btDegrees(std::atan2(-turn[1][2], level));
    if (level < 1e-3F) {
        return {x, btDegrees(std::atan2(-turn[2][0], turn[0][0])), 0};
    }
    return {x, btDegrees(std::atan2(turn[0][2], turn[2][2])), btDegrees(std::atan2(turn[1][0], turn[1][1]))};
}

btVector3 halfSizeOf(const Thing& thing) {
    btVector3 size = toBullet(thing.scale()).absolute();
    size.setMax({1e-3F, 1e-3F, 1e-3F});
    size.setMin({1e5F, 1e5F, 1e5F});
    return size / 2;
}

std::unique_ptr<btConvexShape> shapeOf(const Thing& thing) {
    const btVector3 half = halfSizeOf(thing);
    if (thing.shape == Shape::Box) {
        return std::make_unique<btBoxShape>(half);
    }
    if (thing.shape == Shape::Cylinder && half.x() == half.z()) {
        return std::make_unique<btCylinderShape>(half);
    }
    if (half.x() == half.z() && half.x() == half.y()) {
        return std::make_unique<btSphereShape>(half.x());
    }
    return std::make_unique<StretchedShape>(thing.shape, half);
}

Box boundsOf(const Thing& thing) {
    btVector3 half = halfSizeOf(thing);
    if (thing.rotation() != Vector{}) {
        half = turnOf(thing).getBasis().absolute() * half;
    }
    const Vector centre = bounded(thing.position());
    return {centre - fromBullet(half), centre + fromBullet(half)};
}

std::optional<float> distanceAlong(const Ray& ray, const Thing& thing) {
    // Bullet gets only the piece that passes the object, and a little more so that a ray may end on its very face.
    constexpr float slack = 1e-3F;
    const auto span = ray.spanIn(thing.bounds.grownBy(slack));
    if (!span) {
        return std::nullopt;
    }
    const float begins = std::max(span->first - 0.1F, 0.0F);
    const float length = span->second + slack - begins;
    const btVector3 from = toBullet(ray.at(begins) - thing.position());
    const btVector3 to = from + (toBullet(ray.direction) * length);
    const std::unique_ptr<btConvexShape> shape = shapeOf(thing);
    btCollisionObject object;
    btCollisionWorld::ClosestRayResultCallback hit(from, to);
    const btQuaternion straight = btQuaternion::getIdentity();
    btCollisionWorld::rayTestSingle(btTransform(straight, from), btTransform(straight, to), &object, shape.get(),
                                    turnOf(thing), hit);
    if (!hit.hasHit()) {
        return std::nullopt;
    }
    return std::min(begins + (hit.m_closestHitFraction * length), ray.length);
}

Vector pointNearest(const Thing& thing, Vector point) {
    const std::unique_ptr<btConvexShape> shape = shapeOf(thing);
    shape->setMargin(0);
    const btSphereShape dot(0);
    btVoronoiSimplexSolver simplex;
    btGjkPairDetector detector(&dot, shape.get(), &simplex, nullptr);
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = btTransform(btQuaternion::getIdentity(), toBullet(bounded(point - thing.position())));
    input.m_transformB = turnOf(thing);
    btPointCollector nearest;
    detector.getClosestPoints(input, nearest, nullptr);
    const bool outside = nearest.m_hasResult && nearest.m_distance > 0;
    return outside ? thing.position() + fromBullet(nearest.m_pointInWorld) : thing.position();
}

Vector spinFrom(const Thing& thing, Vector impulse, Vector point) {
    btVector3 inertia;
    shapeOf(thing)->calculateLocalInertia(thing.mass, inertia);
    const btMatrix3x3 turn = turnOf(thing).getBasis();
    const btVector3 torque = toBullet(point - thing.position()).cross(toBullet(impulse));
    return fromBullet(turn * ((turn.transpose() * torque) / inertia));
}

} // namespace cantrip::stage
