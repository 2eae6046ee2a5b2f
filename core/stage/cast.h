// The objects of a playing scene, in their order, by id and by name.
#pragma once

#include "core/stage/thing.h"

#include <map>
#include <ranges>

namespace cantrip::stage {

class Cast {
public:
    Cast();

    /// Its `script` and `machine` must be documents.
    Thing& add(const SceneObject& object);
    /// Scripts see [NULL] from now on. Its memory stays until `sweep`, for whoever is in the middle of using it.
    void remove(Thing& thing);
    void rename(Thing& thing, const std::string& name);
    bool wantsSweeping() const { return removed_ > 0; }
    void sweep();

    /// Those that wait for the sweep count too.
    std::size_t size() const { return things_.size(); }
    Thing& operator[](std::size_t index) const { return *things_[index]; }
    Thing& camera() { return camera_; }

    Thing* find(ThingId id) const;
    std::vector<Thing*> all() const;
    Thing* firstNamed(std::string_view name) const;
    std::vector<Thing*> allNamed(std::string_view name) const;

private:
    void forgetName(const Thing& thing);

    std::vector<std::unique_ptr<Thing>> things_;
    std::map<std::string, std::map<ThingId, Thing*>, std::less<>> byName_;
    Thing camera_;
    ThingId lastId_ = noThing;
    std::size_t removed_ = 0;
};

} // namespace cantrip::stage
