// A mark-and-sweep heap, so that values move between registers for free and cycles never leak. Allocating never
// collects: it raises an alarm, which the machine answers between instructions, when every live value is in a root.
#pragma once

#include "core/vm/memory/chunks.h"
#include "core/vm/memory/slot.h"

#include <array>
#include <atomic>
#include <new>
#include <span>
#include <utility>

namespace cantrip::vm {

class Heap;

/// What the collector must know about one kind of object. Either may be null.
struct HeapKind {
    void (*markChildren)(HeapObject&, Heap&) = nullptr;
    void (*finalise)(HeapObject&) = nullptr;
};

enum class HeapKindId : std::uint8_t {
    String,
    List,
    Object,
    Closure,
    Cell,
    Table,
    Cleanup,
    Fiber,
    Program,
    Log,
    Board
};
inline constexpr std::size_t heapKindCount = 11;

/// The size class of what lives in `Chunks`.
inline constexpr std::uint8_t packedClass = 255;

struct HeapObject {
    /// The heap, plus each `Pin`. Atomic because games drop handles on any thread.
    std::atomic<std::uint32_t> holders = 1;
    /// What it counts against the limit.
    std::uint32_t bytes = 0;
    HeapKindId kind = HeapKindId::String;
    std::uint8_t sizeClass = 0;
    bool marked = false;
    /// Its heap is gone. Only its plain members may still be read.
    bool orphaned = false;

    void hold() { holders.fetch_add(1, std::memory_order_relaxed); }
    void release();
};

/// The storage that follows an object which was made with extra bytes.
template <class Item, class Owner>
Item* trailing(Owner* owner) {
    constexpr std::size_t offset = (sizeof(Owner) + alignof(Item) - 1) / alignof(Item) * alignof(Item);
    return reinterpret_cast<Item*>(reinterpret_cast<char*>(owner) + offset);
}

/// Keeps an object from being collected, from C++. It may outlive the heap.
template <class T>
class Pin {
public:
    Pin() = default;
    explicit Pin(T* object) : object_(object) {
        if (object_ != nullptr) {
            object_->hold();
        }
    }
    Pin(const Pin& other) : Pin(static_cast<T*>(other.object_)) {}
    Pin(Pin&& other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
    Pin& operator=(Pin other) noexcept {
        std::swap(object_, other.object_);
        return *this;
    }
    ~Pin() {
        if (object_ != nullptr) {
            object_->release();
        }
    }

    /// Null if there is none, or its heap is gone.
    T* get() const { return object_ == nullptr || object_->orphaned ? nullptr : static_cast<T*>(object_); }
    /// Even if its heap is gone.
    const T* remains() const { return static_cast<const T*>(object_); }

private:
    HeapObject* object_ = nullptr;
};

class Heap {
public:
    using Kinds = std::array<HeapKind, heapKindCount>;

    Heap(const Kinds& kinds, std::size_t limit, std::size_t leastGarbage, bool& alarm);
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;
    ~Heap();

    template <class T>
    T* make(std::size_t extraBytes = 0) {
        const std::size_t size = (sizeof(T) + extraBytes + granule - 1) / granule;
        const std::size_t sizeClass = size < spare_.size() ? size : 0;
        return construct<T>(allocate(sizeClass, size * granule), sizeClass, size * granule);
    }

    /// For code and its constants. Packed together, ten thousand scripts span few pages and miss the cache less.
    template <class T>
    T* makePacked(std::size_t extraBytes) {
        const std::size_t bytes = (sizeof(T) + extraBytes + granule - 1) / granule * granule;
        return bytes > Chunks::largest ? make<T>(extraBytes)
                                       : construct<T>(chunks_.allocate(bytes), packedClass, bytes);
    }

    /// Counts memory that the object owns elsewhere.
    void charge(HeapObject& object, std::size_t bytes) {
        object.bytes += static_cast<std::uint32_t>(bytes);
        bytes_ += bytes;
        if (wantsCollection()) {
            alarm_ = true;
        }
    }

    std::size_t bytes() const { return bytes_; }
    bool wantsCollection() const { return bytes_ > threshold_; }

    void mark(HeapObject* object) {
        if (object != nullptr && !object->marked) {
            object->marked = true;
            unscanned_.push_back(object);
        }
    }
    void mark(std::span<const Slot> values);
    /// Marks all that the marked and the pinned objects reach.
    void markReachable();
    /// Frees the rest, which may run the game's destructors.
    void sweep();

    /// How many of the game's objects have been destroyed, and how many sweeps there have been.
    std::uint64_t retirements = 0;
    std::uint64_t sweeps = 0;

private:
    static constexpr std::size_t granule = 16;

    struct Spare {
        Spare* next;
    };

    template <class T>
    T* construct(void* memory, std::size_t sizeClass, std::size_t bytes) {
        T* object = new (memory) T;
        object->kind = T::heapKind;
        object->sizeClass = static_cast<std::uint8_t>(sizeClass);
        objects_.push_back(object);
        charge(*object, bytes);
        return object;
    }

    void* allocate(std::size_t sizeClass, std::size_t size) {
        Spare* spare = spare_[sizeClass];
        if (spare == nullptr) {
            return ::operator new(size);
        }
        spare_[sizeClass] = spare->next;
        spareBytes_ -= size;
        return spare;
    }
    void finalise(HeapObject& object) const;
    void recycle(HeapObject& object);

    std::size_t bytes_ = 0;
    std::size_t threshold_;
    bool& alarm_;
    std::vector<HeapObject*> objects_;
    /// Freed blocks by size. Class 0 is for large ones, and stays empty.
    std::array<Spare*, 17> spare_{};
    std::size_t spareBytes_ = 0;
    std::vector<HeapObject*> unscanned_;
    Chunks chunks_;
    Kinds kinds_;
    std::size_t limit_;
    std::size_t leastGarbage_;
};

} // namespace cantrip::vm
