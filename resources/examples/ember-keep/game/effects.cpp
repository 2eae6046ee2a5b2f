#include "effects.h"

#include <algorithm>
#include <array>

namespace ember {
namespace {

const char* nameOf(EffectKind kind) {
    constexpr std::array names{"burning", "poisoned", "regenerating"};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace

void Effects::apply(const Effect& effect, Unit& source, Unit& unit) {
    if (!unit.isAlive()) {
        return;
    }
    for (Active& active : active_) {
        if (active.unit == &unit && active.effect.kind == effect.kind) {
            active.effect.seconds = 0;
        }
    }
    journal_.write(unit.name, " is ", nameOf(effect.kind), " for ", effect.seconds, " s");
    active_.push_back({effect, &source, &unit});
}

bool Effects::has(const Unit& unit, EffectKind kind) const {
    return std::ranges::any_of(active_, [&](const Active& active) {
        return active.unit == &unit && active.effect.kind == kind && active.lasts();
    });
}

int Effects::cleanse(const Unit& unit) {
    int ended = 0;
    for (Active& active : active_) {
        if (active.unit == &unit && active.effect.kind != EffectKind::Regenerating && active.lasts()) {
            journal_.write(unit.name, " is no longer ", nameOf(active.effect.kind));
            active.effect.seconds = 0;
            ++ended;
        }
    }
    return ended;
}

void Effects::tick(double dt) {
    for (Active& active : active_) {
        active.sincePulse += dt;
    }
    for (Active& active : active_) {
        while (active.sincePulse >= 1 && active.lasts()) {
            active.sincePulse -= 1;
            --active.effect.seconds;
            pulse(active);
        }
    }
    active_.remove_if([](const Active& active) { return !active.lasts(); });
}

void Effects::pulse(const Active& active) {
    const Effect& effect = active.effect;
    if (effect.kind == EffectKind::Regenerating) {
        combat_.heal(*active.unit, effect.perSecond);
    } else {
        const Element element = effect.kind == EffectKind::Burning ? Element::Fire : Element::Poison;
        combat_.damage(*active.source, *active.unit, effect.perSecond, element);
    }
}

} // namespace ember
