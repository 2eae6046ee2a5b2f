// Derive a class from `GameObject` to let scripts hold its objects. The game still owns them: once one is destroyed,
// every script that holds it sees [NULL], so no script ever reaches freed memory.
#pragma once

#include <utility>

namespace cantrip {

namespace vm {
struct Object;
struct ObjectAccess;
} // namespace vm

class GameObject {
public:
    /// Makes it [NULL] to the scripts that hold it now, as destroying it would. For an object that a pool will reuse.
    void retire() noexcept;

protected:
    GameObject() = default;
    /// A copy is another object, while a move keeps the identity, so objects may live in a `std::vector`.
    GameObject(const GameObject& /*other*/) noexcept {}
    GameObject(GameObject&& other) noexcept { takeIdentity(other); }
    // NOLINTNEXTLINE(bugprone-unhandled-self-assignment,cert-oop54-cpp): it changes nothing
    GameObject& operator=(const GameObject& /*other*/) noexcept { return *this; }
    GameObject& operator=(GameObject&& other) noexcept {
        takeIdentity(other);
        return *this;
    }
    ~GameObject() { retire(); }

private:
    friend struct vm::ObjectAccess;

    void takeIdentity(GameObject& other) noexcept;

    /// One for each runtime that has seen it.
    mutable vm::Object* handles_ = nullptr;
};

} // namespace cantrip
