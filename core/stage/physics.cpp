#include "core/stage/physics.h"

#include "core/stage/bullet.h"
#include "core/stage/solid.h"
#include "core/stage/stage_limits.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cantrip::stage {
namespace {

constexpr float friction = 0.7F;
constexpr float spinDamping = 0.5F;
/// How near two objects must be to become a pair.
constexpr float nearness = 0.1F;
/// In units or radians a second. An object that a script moves faster has jumped, and flings nothing along.
constexpr float fastestSweep = 20;
/// A fast body near others takes up to this many smaller steps, so that it does not pass through them.
constexpr int mostSlices = 16;

/// Whether physics moves it.
bool isFree(const Thing& thing) {
    const auto isInReach = [&](auto part) { return std::abs(thing.position().*part) <= stage_limits::reach; };
    return thing.mass > 0 && thing.enabled && std::ranges::all_of(vectorParts, isInReach);
}

btTransform poseOf(const Thing& thing) {
    return btTransform(orientationOf(thing.rotation()), toBullet(thing.position()));
}

btVector3 withinSpeedLimit(Vector velocity) {
    return toBullet(lengthOf(velocity) > stage_limits::speed ? directionOf(velocity) * stage_limits::speed : velocity);
}

} // namespace

struct Body {
    explicit Body(Thing& of)
        : thing(of), free(isFree(of)), shape(shapeOf(of)), rigid(0, nullptr, shape.get()), seen(look()) {
        if (free) {
            btVector3 inertia;
            shape->calculateLocalInertia(thing.mass, inertia);
            rigid.setMassProps(thing.mass, inertia);
            rigid.setDamping(0, spinDamping);
            rigid.setSleepingThresholds(0.01F, 0.02F);
        } else {
            rigid.setCollisionFlags(btCollisionObject::CF_STATIC_OBJECT | btCollisionObject::CF_KINEMATIC_OBJECT);
        }
        rigid.setCenterOfMassTransform(poseOf(thing));
        rigid.setFriction(friction);
    }

    struct Look {
        Vector position;
        Vector rotation;
        Vector scale;
        Vector velocity;
        Vector spin;

        bool operator==(const Look&) const = default;
    };
    Look look() const { return {thing.position(), thing.rotation(), thing.scale(), thing.velocity, thing.spin}; }
    bool isOutdated() const { return free != isFree(thing) || seen.scale != thing.scale(); }

    /// Takes what scripts have done since the last step.
    void readFree(const btVector3& gravity) {
        if (look() != seen || thing.carried) {
            rigid.activate(true);
        }
        btTransform pose = seen.rotation != thing.rotation() ? poseOf(thing) : rigid.getWorldTransform();
        pose.setOrigin(toBullet(thing.position()));
        rigid.setCenterOfMassTransform(pose);
        btVector3 velocity = withinSpeedLimit(thing.velocity);
        if (thing.carried) {
            const btVector3 down = toBullet(directionOf(fromBullet(gravity)));
            velocity -= down * down.dot(velocity);
        }
        rigid.setGravity(thing.carried ? btVector3(0, 0, 0) : gravity);
        rigid.setLinearVelocity(velocity);
        rigid.setAngularVelocity(withinSpeedLimit(thing.spin));
    }

    /// It stays where it was, with the velocity that takes it to where it is: so it carries and pushes bodies.
    void readScripted(float seconds) {
        btVector3 velocity(0, 0, 0);
        btVector3 spin(0, 0, 0);
        moved = moved || seen.position != thing.position() || seen.rotation != thing.rotation();
        if (moved) {
            btTransformUtil::calculateVelocity(rigid.getWorldTransform(), poseOf(thing), seconds, velocity, spin);
        }
        if (velocity.length() > fastestSweep || spin.length() > fastestSweep) {
            rigid.setWorldTransform(poseOf(thing));
            velocity = spin = {0, 0, 0};
        }
        rigid.setLinearVelocity(velocity);
        rigid.setAngularVelocity(spin);
    }

    void writeFree() {
        thing.of(Aspect::Position).moveTo(fromBullet(rigid.getCenterOfMassPosition()));
        thing.velocity = fromBullet(rigid.getLinearVelocity());
        thing.spin = fromBullet(rigid.getAngularVelocity());
        // The trembling of a body at rest must not rewrite the angles that a script gave it.
        const btQuaternion turned = rigid.getOrientation() * orientationOf(thing.rotation()).inverse();
        if (btVector3(turned.x(), turned.y(), turned.z()).length() > 5e-4F) {
            thing.of(Aspect::Rotation).moveTo(degreesOf(rigid.getOrientation()));
        }
        if (!isFree(thing)) {
            thing.velocity = thing.spin = {};
        }
    }

    Thing& thing;
    const bool free;
    const std::unique_ptr<btConvexShape> shape;
    btRigidBody rigid;
    Look seen;
    /// By a script, in this step.
    bool moved = true;
    bool paired = false;
};

class Physics::World {
public:
    World(Space& space, Vector gravity) : space_(space), gravity_(toBullet(bounded(gravity))) {
        world_.setForceUpdateAllAabbs(false);
    }
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World() {
        // Or each body would search them all.
        dropPairs([](const btBroadphasePair& /*pair*/) { return true; });
        while (!bodies_.empty()) {
            world_.removeRigidBody(&bodies_.back()->rigid);
            bodies_.pop_back();
        }
    }

    void evict(Thing& thing) {
        const Body* const body = std::exchange(thing.body, nullptr);
        const btBroadphaseProxy* const proxy = body->rigid.getBroadphaseHandle();
        dropPairs([&](const btBroadphasePair& pair) { return pair.m_pProxy0 == proxy || pair.m_pProxy1 == proxy; });
        const auto found = std::ranges::find(bodies_, body, &std::unique_ptr<Body>::get);
        world_.removeRigidBody(&(*found)->rigid);
        bodies_.erase(found);
    }

    /// Says false if there were too many pairs.
    bool prepare(const std::vector<Thing*>& massive, float seconds) {
        evictAll([](const Body& body) { return body.isOutdated(); });
        for (Thing* thing : massive) {
            if (isFree(*thing)) {
                stopAtWalls(*thing);
                bodyOf(*thing).readFree(gravity_);
            }
            thing->carried = false;
            thing->glide = {};
        }
        for (const auto& body : bodies_) {
            body->paired = false;
            if (!body->free) {
                body->readScripted(seconds);
            }
        }
        const bool fits = findPairs(massive, seconds);
        evictAll([](const Body& body) { return !body.free && !body.paired; });
        return fits;
    }

    /// Says whether anything is still awake.
    bool simulate(float seconds) {
        const int slices = slicesFor(seconds);
        const float slice = seconds / static_cast<float>(slices);
        for (int count = 0; count < slices; ++count) {
            world_.stepSimulation(slice, 0);
            for (const auto& body : bodies_) {
                if (!body->free && body->moved) {
                    btTransform pose;
                    body->rigid.predictIntegratedTransform(slice, pose);
                    body->rigid.setWorldTransform(count + 1 < slices ? pose : poseOf(body->thing));
                }
            }
        }
        bool awake = false;
        for (const auto& body : bodies_) {
            if (body->free) {
                body->writeFree();
                space_.stir(body->thing);
                awake = awake || body->rigid.isActive();
            }
            body->seen = body->look();
            body->moved = false;
        }
        return awake;
    }

private:
    /// `Space` finds the pairs.
    struct GivenPairs final : btSimpleBroadphase {
        GivenPairs() : btSimpleBroadphase(stage_limits::things + 1) {}
        void calculateOverlappingPairs(btDispatcher* /*dispatcher*/) override {}
    };
    /// `Body::readScripted` sets the velocities of what scripts move.
    struct GivenVelocities final : btDiscreteDynamicsWorld {
        using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;
        void saveKinematicState(btScalar /*seconds*/) override {}
    };

    /// A smooth move has no velocity for Bullet to stop, and a fast one would outrun the pushing apart of overlaps.
    void stopAtWalls(Thing& thing) {
        if (thing.glide == Vector{}) {
            return;
        }
        const btVector3 half = halfSizeOf(thing);
        const float clearance = half[half.minAxis()];
        const Ray ray{thing.position() - thing.glide, directionOf(thing.glide),
                      static_cast<float>(lengthOf(thing.glide)) + clearance};
        if (const Space::Meeting first = space_.firstOn(ray, &thing); first.thing != nullptr && !isFree(*first.thing)) {
            thing.of(Aspect::Position).moveTo(ray.at(std::max(first.distance - clearance, 0.0F)));
            space_.stir(thing);
        }
    }

    Body& bodyOf(Thing& thing) {
        if (thing.body == nullptr) {
            thing.body = bodies_.emplace_back(std::make_unique<Body>(thing)).get();
            world_.addRigidBody(&thing.body->rigid);
        }
        return *thing.body;
    }

    template <class Unwanted>
    void evictAll(const Unwanted& unwanted) {
        for (std::size_t index = bodies_.size(); index-- > 0;) {
            if (unwanted(*bodies_[index])) {
                evict(bodies_[index]->thing);
            }
        }
    }

    /// Wakes the bodies of each, which may have rested on the other.
    template <class Unwanted>
    void dropPairs(const Unwanted& unwanted) {
        btOverlappingPairCache& pairs = *broadphase_.getOverlappingPairCache();
        for (int index = pairs.getNumOverlappingPairs(); index-- > 0;) {
            if (const btBroadphasePair pair = pairs.getOverlappingPairArray()[index]; unwanted(pair)) {
                static_cast<btCollisionObject*>(pair.m_pProxy0->m_clientObject)->activate();
                static_cast<btCollisionObject*>(pair.m_pProxy1->m_clientObject)->activate();
                pairs.removeOverlappingPair(pair.m_pProxy0, pair.m_pProxy1, &dispatcher_);
            }
        }
    }

    bool findPairs(const std::vector<Thing*>& massive, float seconds) {
        btOverlappingPairCache& pairs = *broadphase_.getOverlappingPairCache();
        stamp_ = (stamp_ % 2) + 1;
        int count = 0;
        for (Thing* thing : massive) {
            if (!isFree(*thing) || count > stage_limits::pairs) {
                continue;
            }
            Body& body = *thing->body;
            space_.findNear(boundsOf(*thing).grownBy(nearness + (body.rigid.getLinearVelocity().length() * seconds)),
                            near_);
            for (Thing* neighbour : near_) {
                if (neighbour == thing || count > stage_limits::pairs) {
                    continue;
                }
                Body& other = bodyOf(*neighbour);
                btBroadphasePair* const pair =
                    pairs.addOverlappingPair(body.rigid.getBroadphaseHandle(), other.rigid.getBroadphaseHandle());
                count += std::exchange(pair->m_internalTmpValue, stamp_) != stamp_ ? 1 : 0;
                body.paired = other.paired = true;
                if (other.moved) {
                    body.rigid.activate();
                }
            }
        }
        dropPairs([&](const btBroadphasePair& pair) { return pair.m_internalTmpValue != stamp_; });
        return count <= stage_limits::pairs;
    }

    int slicesFor(float seconds) const {
        float slices = 1;
        for (const auto& body : bodies_) {
            if (body->free && body->paired) {
                const btVector3 half = halfSizeOf(body->thing);
                slices =
                    std::max(slices, 2 * body->rigid.getLinearVelocity().length() * seconds / half[half.minAxis()]);
            }
        }
        return static_cast<int>(std::ceil(std::min<float>(slices, mostSlices)));
    }

    Space& space_;
    btVector3 gravity_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    GivenPairs broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    GivenVelocities world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
    std::vector<std::unique_ptr<Body>> bodies_;
    std::vector<Thing*> near_;
    int stamp_ = 0;
};

Physics::Physics(Space& space, Vector gravity) : space_(space), gravity_(fromBullet(withinSpeedLimit(gravity))) {}

Physics::~Physics() = default;

void Physics::add(Thing& thing) {
    if (thing.mass > 0) {
        massive_.push_back(&thing);
    }
    disturb();
}

void Physics::remove(Thing& thing) {
    if (thing.mass > 0) {
        std::erase(massive_, &thing);
    }
    if (thing.body != nullptr) {
        world_->evict(thing);
    }
    disturb();
}

void Physics::step(float seconds) {
    if (isAtRest()) {
        return;
    }
    if (!world_) {
        world_ = std::make_unique<World>(space_, gravity_);
    }
    crowded_ = !world_->prepare(massive_, seconds) || crowded_;
    active_ = world_->simulate(seconds);
}

} // namespace cantrip::stage
