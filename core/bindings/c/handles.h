// Numbers that stand for the library's things. No two handles in a process are ever alike, whatever their runtime or
// kind, so one that is stale or foreign matches nothing.
#pragma once

#include "core/bindings/c/errors.h"

namespace cantrip::c {

/// A handle is a serial number above its place in a table.
inline constexpr unsigned placeBits = 24;
CantripHandle newHandle(std::size_t place);

/// Each kind of thing specialises it with its name in cantrip.h, whose address then stands for the kind.
template <class T>
inline constexpr const char* handleName = nullptr;

enum class Tenure : std::uint8_t {
    /// The game releases it.
    Given,
    /// The library does.
    Lent,
};

class Handles {
public:
    template <class T>
    CantripHandle add(std::shared_ptr<T> thing, Tenure tenure = Tenure::Given) {
        static_assert(handleName<T> != nullptr);
        return addThing(std::move(thing), &handleName<T>, tenure);
    }

    template <class T>
    CantripHandle addCopy(T thing, Tenure tenure = Tenure::Given) {
        return add(std::make_shared<T>(std::move(thing)), tenure);
    }

    template <class T>
    T* find(CantripHandle handle) const {
        const Entry* entry = entryOf(handle);
        return entry != nullptr && entry->kind == &handleName<T> ? static_cast<T*>(entry->thing.get()) : nullptr;
    }

    /// Good until the game next has control, since it may then release the handle.
    template <class T>
    T& get(CantripHandle handle) const {
        T* const thing = find<T>(handle);
        if (thing == nullptr) [[unlikely]] {
            refuseHandle(handleName<T>);
        }
        return *thing;
    }

    template <class T>
    std::shared_ptr<T> share(CantripHandle handle) const {
        T& thing = get<T>(handle);
        return {entryOf(handle)->thing, &thing};
    }

    /// The newest handle to a `T` that passes the test, or 0.
    template <class T, class Test>
    CantripHandle newest(const Test& test) const {
        CantripHandle found = 0;
        for (const Entry& entry : entries_) {
            if (entry.handle > found && entry.kind == &handleName<T> && test(*static_cast<T*>(entry.thing.get()))) {
                found = entry.handle;
            }
        }
        return found;
    }

    /// Refuses a handle that is not the game's to release.
    void requireGiven(CantripHandle handle) const;
    /// Says whether there was one.
    bool remove(CantripHandle handle);

private:
    using Kind = const char* const*;

    struct Entry {
        CantripHandle handle = 0;
        /// Null while it is free.
        Kind kind = nullptr;
        std::shared_ptr<void> thing;
        Tenure tenure = Tenure::Given;
        std::uint32_t nextFree = 0;
    };

    static constexpr std::uint32_t mostEntries = 1U << placeBits;

    const Entry* entryOf(CantripHandle handle) const {
        const std::size_t place = handle % mostEntries;
        return place < size_ && entries_[place].handle == handle ? &entries_[place] : nullptr;
    }
    CantripHandle addThing(std::shared_ptr<void> thing, Kind kind, Tenure tenure);
    [[noreturn]] static void refuseHandle(const char* name);

    std::vector<Entry> entries_;
    std::uint32_t size_ = 0;
    /// The same as `size_` if none is free.
    std::uint32_t firstFree_ = 0;
};

} // namespace cantrip::c
