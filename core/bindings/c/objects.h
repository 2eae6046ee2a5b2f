// The game's objects by the game's own ids: which the machine has met, and which it has let go of.
#pragma once

#include "core/bindings/c/cantrip.h"
#include "core/vm/execute/vm.h"
#include "core/vm/game_object.h"

#include <unordered_set>

namespace cantrip::c {

class Objects;

/// What follows an object's header in the heap. Saved games take it for the game's object.
struct Identity : GameObject {
    Identity(std::uint64_t ofObject, Objects& in) : id(ofObject), objects(in) {}

    std::uint64_t id;
    Objects& objects;
};

inline std::uint64_t idOf(vm::Object& object) {
    return vm::trailing<Identity>(&object)->id;
}

/// It must outlive the machine, whose finalisers come here.
class Objects {
public:
    /// Unless it releases them, every object is kept until the game destroys it.
    explicit Objects(bool releases) : releases_(releases) {}

    /// Null if the machine has no such object now.
    vm::Object* find(std::uint64_t id) const { return places_[placeOf(id)].object; }
    /// The same, but also null unless the value is an object of just this type, which the machine knows it as.
    [[gnu::always_inline]] const vm::Object* findExactly(const CantripValue& value, CantripType type) const {
        if (value.kind != CANTRIP_OBJECT || value.with.type != type) [[unlikely]] {
            return nullptr;
        }
        const Place* place = &places_[homeOf(value.as.id)];
        while (place->id != value.as.id) [[unlikely]] {
            if (place->id == 0) {
                return nullptr;
            }
            place = place != &places_.back() ? place + 1 : places_.data();
        }
        if (place->object == nullptr || place->object->type != type) [[unlikely]] {
            return nullptr;
        }
        return place->object;
    }
    /// Finds or makes it. One that was first met as its base may turn out to be something more.
    vm::Object& meet(vm::Vm& machine, std::uint64_t id, TypeId type);
    void destroy(std::uint64_t id);

    /// An id is not released while any copy of this lasts.
    class Hold {
    public:
        Hold() = default;
        /// It holds nothing for 0.
        Hold(Objects& objects, std::uint64_t id);
        Hold(const Hold& other) : Hold(other ? Hold(*other.objects_, other.id_) : Hold()) {}
        Hold(Hold&& other) noexcept : objects_(other.objects_), id_(std::exchange(other.id_, 0)) {}
        Hold& operator=(Hold other) noexcept {
            std::swap(objects_, other.objects_);
            std::swap(id_, other.id_);
            return *this;
        }
        ~Hold();

        explicit operator bool() const { return id_ != 0; }
        std::uint64_t id() const { return id_; }

    private:
        Objects* objects_ = nullptr;
        std::uint64_t id_ = 0;
    };

    /// For ids that the game passed and the machine may never meet, so that those are released too.
    void mention(std::uint64_t id);
    void mention(std::span<const CantripValue> values);

    /// Tells the game, once each, of the ids that nothing holds any more.
    void release(void (*callback)(void*, std::uint64_t), void* user);

private:
    struct Place {
        std::uint64_t id = 0;
        vm::Object* object = nullptr;
    };

    static constexpr unsigned firstBits = 10;

    /// By the golden ratio, which spreads both pointers and small numbers.
    std::size_t homeOf(std::uint64_t id) const { return static_cast<std::size_t>(id * 0x9E3779B97F4A7C15U >> shift_); }
    std::size_t after(std::size_t place) const { return (place + 1) & (places_.size() - 1); }
    /// Where it is, or else where it would go.
    std::size_t placeOf(std::uint64_t id) const {
        std::size_t place = homeOf(id);
        while (places_[place].id != id && places_[place].id != 0) [[unlikely]] {
            place = after(place);
        }
        return place;
    }
    bool isHeld(std::uint64_t id);
    void makeRoom();
    void forget(std::uint64_t id);

    /// Open addressing, at most a quarter full: every object that the game passes is looked up here.
    std::vector<Place> places_ = std::vector<Place>(1U << firstBits);
    unsigned shift_ = 64 - firstBits;
    std::size_t count_ = 0;
    bool releases_;
    /// How many each id has. A count of 0 stays until the id is released, so holding it again allocates nothing.
    std::unordered_map<std::uint64_t, std::size_t> holds_;
    /// Those that may be due for release.
    std::unordered_set<std::uint64_t> loose_;
};

} // namespace cantrip::c
