// Rays and forces, and the marks that they leave.
#include "core/check/stage_names.h"
#include "core/stage/messages.h"
#include "core/stage/solid.h"
#include "core/stage/stage_limits.h"
#include "core/stage/state.h"

#include <algorithm>

namespace cantrip {
namespace {

using namespace stage;

/// Null for a point. Fails the running script for anything else.
const Thing* thingIn(Runtime& runtime, const Value& place) {
    if (place.kind() == Value::Kind::Vector) {
        return nullptr;
    }
    if (place.isNull()) {
        vm::fail(stage_messages::nullPlace);
    }
    vm::Vm& machine = runtime.machine();
    const vm::Slot slot = vm::toSlot(machine, place);
    if (!slot.is(vm::Tag::Object) || slot.as<vm::Object>()->type != vm::typeIdOf<Thing>(machine)) {
        vm::fail(stage_messages::notAPlace);
    }
    return vm::objectOf<Thing>(slot);
}

} // namespace

Vector Stage::State::pointOf(const Value& place) {
    const Thing* const thing = thingIn(runtime, place);
    return thing != nullptr ? thing->position() : place.asVector();
}

Thing* Stage::State::meet(const Thing* caller, Vector direction, float distance, const Value& origin) {
    // The default is not [NULL], which is what an origin that has been deleted comes as.
    const bool isOwn = origin.asString() == stage_names::object;
    if (isOwn && caller == nullptr) {
        vm::fail(stage_messages::nullPlace);
    }
    const Thing* const source = isOwn ? caller : thingIn(runtime, origin);
    if (direction == Vector{} || distance <= 0) {
        return nullptr;
    }
    const Ray ray{bounded(source != nullptr ? source->position() : origin.asVector()), directionOf(direction),
                  std::min(distance, 1e30F)};
    const Space::Meeting first = space.firstOn(ray, source);
    mark(first.thing != nullptr ? StageMark::Kind::RayMet : StageMark::Kind::RayMissed, ray.from,
         ray.at(first.distance), caller);
    return first.thing;
}

void Stage::State::push(const Thing* caller, Thing& thing, Vector force, PushPoint at) {
    const bool offCentre = at == PushPoint::Close && caller != nullptr && caller != &thing;
    const Vector point = offCentre ? pointNearest(thing, caller->position()) : thing.position();
    mark(StageMark::Kind::Force, point, bounded(point) + bounded(force), caller);
    if (thing.mass == 0 || !thing.enabled || force == Vector{}) {
        return;
    }
    // More would only be cut off at the limit on speed.
    const float most = 2 * stage_limits::speed * thing.mass;
    const Vector impulse = lengthOf(force) > most ? directionOf(force) * most : force;
    mover.setVelocity(thing, bounded(thing.velocity) +
                                 Vector{impulse.x / thing.mass, impulse.y / thing.mass, impulse.z / thing.mass});
    if (offCentre) {
        thing.spin = bounded(thing.spin + spinFrom(thing, impulse, point));
    }
}

void Stage::State::mark(StageMark::Kind kind, Vector from, Vector to, const Thing* by) {
    if (marks.size() == stage_limits::marks) {
        marks.pop_front();
    }
    marks.push_back({kind, from, to, by != nullptr ? by->id : noThing, runtime.time()});
}

} // namespace cantrip
