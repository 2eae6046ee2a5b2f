#include "core/stage/cast.h"

#include <algorithm>

namespace cantrip::stage {

Cast::Cast() {
    camera_.name = "Camera";
    camera_.of(Aspect::Scale) = Vector{1, 1, 1};
    camera_.script.owner = &camera_;
    camera_.started = true;
}

Thing& Cast::add(const SceneObject& object) {
    Thing& thing = *things_.emplace_back(std::make_unique<Thing>());
    thing.id = ++lastId_;
    thing.name = object.name;
    thing.shape = object.shape;
    thing.aspects = {object.position, object.rotation, object.scale};
    thing.velocity = object.velocity;
    thing.mass = object.mass;
    thing.color = object.color;
    thing.scriptDocument = object.script;
    thing.machineDocument = object.machine;
    thing.script.owner = &thing;
    byName_[thing.name].emplace(thing.id, &thing);
    return thing;
}

void Cast::forgetName(const Thing& thing) {
    const auto named = byName_.find(thing.name);
    named->second.erase(thing.id);
    if (named->second.empty()) {
        byName_.erase(named);
    }
}

void Cast::remove(Thing& thing) {
    forgetName(thing);
    thing.deleted = true;
    thing.retire();
    thing.script.retire();
    ++removed_;
}

void Cast::rename(Thing& thing, const std::string& name) {
    forgetName(thing);
    thing.name = name;
    byName_[name].emplace(thing.id, &thing);
}

void Cast::sweep() {
    std::erase_if(things_, [](const auto& thing) { return thing->deleted; });
    removed_ = 0;
}

Thing* Cast::find(ThingId id) const {
    const auto found = std::ranges::lower_bound(things_, id, {}, &Thing::id);
    return found != things_.end() && (*found)->id == id && !(*found)->deleted ? found->get() : nullptr;
}

std::vector<Thing*> Cast::all() const {
    std::vector<Thing*> present;
    present.reserve(things_.size());
    for (const auto& thing : things_) {
        if (!thing->deleted) {
            present.push_back(thing.get());
        }
    }
    return present;
}

Thing* Cast::firstNamed(std::string_view name) const {
    const auto named = byName_.find(name);
    return named != byName_.end() ? named->second.begin()->second : nullptr;
}

std::vector<Thing*> Cast::allNamed(std::string_view name) const {
    const auto named = byName_.find(name);
    if (named == byName_.end()) {
        return {};
    }
    return std::views::values(named->second) | std::ranges::to<std::vector>();
}

} // namespace cantrip::stage
