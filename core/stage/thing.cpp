#include "core/stage/thing.h"

#include <algorithm>
#include <ranges>

namespace cantrip::stage {
namespace {

/// In its own script, or else in the nearest that it has taken.
template <class Look>
auto findInParts(const Thing& thing, const Look& look) {
    auto found = look(thing.own);
    for (const Part& part : std::views::reverse(thing.taken)) {
        found = found ? found : look(part);
    }
    return found;
}

HandlerPtr handlerAmong(const std::vector<HandlerPtr>& handlers, PointerEvent event) {
    const auto found = std::ranges::find(handlers, event, &Handler::event);
    return found != handlers.end() ? *found : nullptr;
}

} // namespace

std::string ThingScript::name() const {
    return std::string(scriptNameOf(owner->scriptDocument));
}

std::string ThingScript::text() const {
    return owner->own.script ? std::string(owner->own.script->kept->text()) : std::string();
}

std::vector<Part*> Thing::parts() {
    std::vector<Part*> all;
    all.reserve(taken.size() + 1);
    for (Part& part : taken) {
        all.push_back(&part);
    }
    all.push_back(&own);
    return all;
}

const Override* Thing::findOverride(std::string_view operation) const {
    return findInParts(*this, [&](const Part& part) {
        const auto found = std::ranges::find(part.overrides, operation, &Override::operation);
        return found != part.overrides.end() ? &*found : nullptr;
    });
}

HandlerPtr Thing::handlerOf(PointerEvent event) const {
    if (HandlerPtr set = handlerAmong(handlers, event)) {
        return set;
    }
    return findInParts(*this, [&](const Part& part) { return handlerAmong(part.handlers, event); });
}

SceneObject Thing::described() const {
    return {name, shape, position(), rotation(), scale(), velocity, mass, color, scriptDocument, machineDocument};
}

} // namespace cantrip::stage
