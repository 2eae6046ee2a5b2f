#include "core/vm/memory/heap.h"

#include <algorithm>

namespace cantrip::vm {

namespace {

void dispose(HeapObject& object) {
    object.sizeClass == packedClass ? Chunks::release(&object) : ::operator delete(&object);
}

} // namespace

void HeapObject::release() {
    if (holders.fetch_sub(1, std::memory_order_acq_rel) == 1) {
        dispose(*this);
    }
}

Heap::Heap(const Kinds& kinds, std::size_t limit, std::size_t leastGarbage, bool& alarm)
    : threshold_(std::min(limit, leastGarbage)), alarm_(alarm), kinds_(kinds), limit_(limit),
      leastGarbage_(leastGarbage) {}

Heap::~Heap() {
    // A destructor of the game's may use its handles, which must all know by then that the heap is going.
    for (HeapObject* object : objects_) {
        object->orphaned = true;
    }
    for (HeapObject* object : objects_) {
        finalise(*object);
    }
    for (HeapObject* object : objects_) {
        object->release();
    }
    for (Spare* spare : spare_) {
        while (spare != nullptr) {
            ::operator delete(std::exchange(spare, spare->next));
        }
    }
}

void Heap::mark(std::span<const Slot> values) {
    for (const Slot& slot : values) {
        if (slot.isInHeap()) {
            mark(slot.as());
        }
    }
}

void Heap::markReachable() {
    for (HeapObject* object : objects_) {
        if (object->holders.load(std::memory_order_acquire) > 1) {
            mark(object);
        }
    }
    while (!unscanned_.empty()) {
        HeapObject& object = *unscanned_.back();
        unscanned_.pop_back();
        if (const auto markChildren = kinds_[static_cast<std::size_t>(object.kind)].markChildren) {
            markChildren(object, *this);
        }
    }
}

void Heap::sweep() {
    ++sweeps;
    std::vector<HeapObject*> dead;
    std::erase_if(objects_, [&](HeapObject* object) {
        if (std::exchange(object->marked, false)) {
            return false;
        }
        bytes_ -= object->bytes;
        if (kinds_[static_cast<std::size_t>(object->kind)].finalise != nullptr) {
            dead.push_back(object);
        } else {
            recycle(*object);
        }
        return true;
    });
    // Near the limit, a little room beyond it keeps every allocation from starting a collection.
    const std::size_t doubled = std::min(bytes_ + std::max(bytes_, leastGarbage_), limit_);
    const std::size_t room = bytes_ > limit_ / 2 ? limit_ / 64 : 0;
    threshold_ = leastGarbage_ == 0 ? 0 : std::max(doubled, bytes_ + room);
    // Last, when the heap is whole again: a finaliser may call back into the runtime.
    for (HeapObject* object : dead) {
        finalise(*object);
        recycle(*object);
    }
}

void Heap::finalise(HeapObject& object) const {
    if (const auto finaliser = kinds_[static_cast<std::size_t>(object.kind)].finalise) {
        finaliser(object);
    }
}

void Heap::recycle(HeapObject& object) {
    const std::size_t sizeClass = object.sizeClass;
    if (sizeClass == 0 || sizeClass == packedClass || spareBytes_ >= leastGarbage_ * 4) {
        return dispose(object);
    }
    spareBytes_ += sizeClass * granule;
    spare_[sizeClass] = new (&object) Spare{spare_[sizeClass]};
}

} // namespace cantrip::vm
