#include "core/stage/mover.h"

#include "core/stage/prefetch.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cantrip::stage {
namespace {

/// `x = 0.1` arrives as a move by 0.1 - x, which was rounded. Gives the shortest decimal that this move may stand for.
float sumAsMeant(float from, float by) {
    const float sum = vm::finite(from + by);
    if (by == 0 || std::abs(sum) >= 2 * std::abs(by)) {
        return sum;
    }
    double power = 1;
    for (int decimals = 0; decimals <= 6; ++decimals, power *= 10) {
        if (const auto meant = static_cast<float>(std::round(sum * power) / power); meant - from == by) {
            return meant;
        }
    }
    return sum;
}

Vector sumAsMeant(Vector from, Vector by) {
    return {sumAsMeant(from.x, by.x), sumAsMeant(from.y, by.y), sumAsMeant(from.z, by.z)};
}

float progressOf(const Change& change, double elapsed) {
    const double part = elapsed / change.seconds;
    return static_cast<float>(change.how == Motion::Easing ? part * part * (3 - (2 * part)) : part);
}

} // namespace

void Mover::stir(Thing& thing) {
    if (!thing.isCamera()) {
        space_.stir(thing);
        physics_.disturb();
    }
}

void Mover::change(const Change& change, const Completion<>& done) {
    const Vector target = sumAsMeant(change.thing->of(change.aspect).now, change.by);
    if (change.how == Motion::Instant || change.seconds <= 0) {
        place(*change.thing, change.aspect, target);
        done();
    } else {
        tweens_.push_back({change, done});
        tweens_.back().change.by = bounded(change.by);
    }
}

void Mover::place(Thing& thing, Aspect aspect, Vector value) {
    thing.of(aspect).moveTo(value);
    if (aspect == Aspect::Rotation) {
        // Or one that a script keeps upright would gather spin, and topple once the script lets go.
        thing.spin = {};
    }
    stir(thing);
}

void Mover::setVelocity(Thing& thing, Vector velocity) {
    thing.velocity = velocity;
    if (thing.mass > 0) {
        physics_.disturb();
    } else if (velocity != Vector{} && !std::exchange(thing.drifting, true)) {
        drifters_.push_back({&thing});
    }
}

bool Mover::advance(Tween& tween, double seconds) {
    const Change& change = tween.change;
    const bool cancelled = tween.done.isCancelled();
    const float progressBefore = progressOf(change, tween.elapsed);
    if (!cancelled && (change.caller == nullptr || change.caller->enabled)) {
        tween.elapsed += seconds;
    }
    const bool arrived = tween.elapsed > 0 && vm::Clock::hasCome(change.seconds, tween.elapsed);
    const Vector offset = arrived ? change.by : change.by * progressOf(change, tween.elapsed);
    Quantity& quantity = change.thing->of(change.aspect);
    if (arrived || cancelled) {
        const bool alone = quantity.now == quantity.settled;
        quantity.settled = sumAsMeant(bounded(quantity.settled), offset);
        quantity.now = alone ? quantity.settled : bounded(quantity.now + offset);
        ended_.push_back(std::move(tween.done));
    } else {
        quantity.now = bounded(quantity.now + offset);
    }
    if (change.aspect == Aspect::Position && physics_.bodyCount() > 0 && change.thing->mass > 0) {
        change.thing->carried = change.thing->carried || dot(change.by, physics_.gravity()) != 0;
        change.thing->glide = bounded(change.thing->glide + (offset - (change.by * progressBefore)));
    }
    stir(*change.thing);
    return arrived || cancelled;
}

void Mover::advanceChanges(double seconds) {
    const auto tweenAt = [&](std::size_t index) -> Tween& {
        prefetch(tweens_[std::min(index + (2 * lookAhead), tweens_.size() - 1)].change.thing, 2);
        return tweens_[index];
    };
    for (std::size_t index = 0; index < tweens_.size(); ++index) {
        const Change& change = tweenAt(index).change;
        Quantity& quantity = change.thing->of(change.aspect);
        quantity.now = quantity.settled;
    }
    std::size_t kept = 0;
    for (std::size_t index = 0; index < tweens_.size(); ++index) {
        if (!advance(tweenAt(index), seconds) && kept++ != index) {
            tweens_[kept - 1] = std::move(tweens_[index]);
        }
    }
    tweens_.resize(kept);
}

void Mover::advanceDrifters(double seconds) {
    std::erase_if(drifters_, [](const Drifter& each) {
        each.thing->drifting = each.thing->velocity != Vector{};
        return !each.thing->drifting;
    });
    for (auto& [thing, owed] : drifters_) {
        if (!thing->enabled) {
            continue;
        }
        Vector position = thing->position();
        for (std::size_t axis = 0; axis < vectorParts.size(); ++axis) {
            const auto part = vectorParts[axis];
            if (thing->velocity.*part != 0) {
                const double exact =
                    std::clamp(position.*part + owed[axis] + (thing->velocity.*part * seconds), -1e30, 1e30);
                position.*part = static_cast<float>(exact);
                owed[axis] = exact - position.*part;
            }
        }
        place(*thing, Aspect::Position, position);
    }
}

void Mover::deliver() {
    for (const Completion<>& done : std::exchange(ended_, {})) {
        done();
    }
}

void Mover::forgetDeleted() {
    std::erase_if(drifters_, [](const Drifter& each) { return each.thing->deleted; });
    for (Tween& tween : tweens_) {
        if (tween.change.caller != nullptr && tween.change.caller->deleted) {
            tween.change.caller = nullptr;
        }
        if (tween.change.thing->deleted) {
            ended_.push_back(tween.done);
        }
    }
    std::erase_if(tweens_, [](const Tween& each) { return each.change.thing->deleted; });
}

bool Mover::anyDrifts() const {
    return std::ranges::any_of(
        drifters_, [](const Drifter& each) { return each.thing->enabled && each.thing->velocity != Vector{}; });
}

} // namespace cantrip::stage
