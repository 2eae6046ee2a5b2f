#include "core/bindings/c/objects.h"

#include "core/bindings/c/messages.h"

#include <set>

namespace cantrip::c {

vm::Object& Objects::meet(vm::Vm& machine, std::uint64_t id, TypeId type) {
    const Catalogue& catalogue = machine.catalogue();
    if (vm::Object* known = find(id)) {
        if (catalogue.extends(type, known->type)) {
            known->type = type;
        } else if (!catalogue.extends(known->type, type)) {
            vm::fail(c_messages::idIsTaken, {catalogue.type(type).name, catalogue.type(known->type).name});
        }
        return *known;
    }
    makeRoom();
    vm::Object& object = machine.makeObject(type, sizeof(Identity));
    object.target = static_cast<GameObject*>(new (vm::trailing<Identity>(&object)) Identity(id, *this));
    object.heap = &machine.heap;
    object.destroyValue = [](void* target) {
        const auto& identity = static_cast<Identity&>(*static_cast<GameObject*>(target));
        identity.objects.forget(identity.id);
        identity.objects.mention(identity.id);
    };
    if (!releases_) {
        object.hold();
    }
    places_[placeOf(id)] = {id, &object};
    ++count_;
    return object;
}

void Objects::destroy(std::uint64_t id) {
    if (loose_.erase(id) != 0 && holds_.contains(id) && holds_[id] == 0) {
        holds_.erase(id);
    }
    if (vm::Object* object = find(id)) {
        object->target = nullptr;
        object->destroyValue = nullptr;
        ++object->heap->retirements;
        forget(id);
    }
}

void Objects::makeRoom() {
    if (count_ < places_.size() / 4) {
        return;
    }
    const std::vector<Place> old = std::exchange(places_, std::vector<Place>(places_.size() * 2));
    --shift_;
    for (const Place& each : old) {
        places_[placeOf(each.id)] = each;
    }
}

void Objects::forget(std::uint64_t id) {
    std::size_t gap = placeOf(id);
    if (!releases_) {
        places_[gap].object->release();
    }
    // Those that were pushed past the gap move back, so that no search stops short of them.
    const auto distance = [&](std::size_t from, std::size_t to) { return (to - from) & (places_.size() - 1); };
    for (std::size_t place = after(gap); places_[place].id != 0; place = after(place)) {
        if (distance(homeOf(places_[place].id), place) >= distance(gap, place)) {
            places_[std::exchange(gap, place)] = places_[place];
        }
    }
    places_[gap] = {};
    --count_;
}

Objects::Hold::Hold(Objects& objects, std::uint64_t id) : objects_(&objects), id_(id) {
    if (id_ != 0 && objects.releases_) {
        ++objects.holds_[id_];
    }
}

Objects::Hold::~Hold() {
    if (id_ != 0 && objects_->releases_ && --objects_->holds_[id_] == 0) {
        objects_->loose_.insert(id_);
    }
}

bool Objects::isHeld(std::uint64_t id) {
    if (const auto found = holds_.find(id); found != holds_.end() && found->second == 0) {
        holds_.erase(found);
    }
    return holds_.contains(id) || find(id) != nullptr;
}

void Objects::mention(std::uint64_t id) {
    if (releases_ && id != 0 && find(id) == nullptr) {
        loose_.insert(id);
    }
}

void Objects::mention(std::span<const CantripValue> values) {
    std::set<std::pair<const CantripValue*, std::size_t>> seen;
    std::vector<std::span<const CantripValue>> unread;
    while (releases_) {
        for (const CantripValue& value : values) {
            if (value.kind == CANTRIP_OBJECT) {
                mention(value.as.id);
            } else if (value.kind == CANTRIP_LIST || value.kind == CANTRIP_MARKED_LIST) {
                const std::size_t size = std::size_t{value.with.size} + (value.kind == CANTRIP_MARKED_LIST ? 1 : 0);
                if (value.as.items != nullptr && seen.emplace(value.as.items, size).second) {
                    unread.emplace_back(value.as.items, size);
                }
            }
        }
        if (unread.empty()) {
            return;
        }
        values = unread.back();
        unread.pop_back();
    }
}

void Objects::release(void (*callback)(void*, std::uint64_t), void* user) {
    if (loose_.empty()) {
        return;
    }
    // The callback may pass or destroy any of them, so each is looked at only when its turn comes.
    for (const std::uint64_t id : std::set(loose_.begin(), loose_.end())) {
        if (loose_.erase(id) != 0 && !isHeld(id)) {
            callback(user, id);
        }
    }
}

} // namespace cantrip::c
