// An object in Bullet's terms. Only solid.cpp and physics.cpp include this.
#pragma once

#include "core/stage/thing.h"

#include <btBulletDynamicsCommon.h>

namespace cantrip::stage {

inline btVector3 toBullet(Vector vector) {
    return {vector.x, vector.y, vector.z};
}
inline Vector fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

btQuaternion orientationOf(Vector degrees);
Vector degreesOf(const btQuaternion& orientation);
/// Within what Bullet can work with.
btVector3 halfSizeOf(const Thing& thing);
std::unique_ptr<btConvexShape> shapeOf(const Thing& thing);

} // namespace cantrip::stage
