#include "core/bindings/c/handles.h"

#include "core/bindings/c/messages.h"

#include <atomic>
#include <utility>

namespace cantrip::c {

CantripHandle newHandle(std::size_t place) {
    static std::atomic<std::uint64_t> serial = 1;
    return (serial.fetch_add(1, std::memory_order_relaxed) << placeBits) | place;
}

CantripHandle Handles::addThing(std::shared_ptr<void> thing, Kind kind, Tenure tenure) {
    if (firstFree_ == size_) {
        if (size_ == mostEntries) {
            refuse(CANTRIP_REFUSED, c_messages::tooMany, std::to_string(mostEntries));
        }
        entries_.push_back({.nextFree = size_ + 1});
        ++size_;
    }
    Entry& entry = entries_[firstFree_];
    const CantripHandle handle = newHandle(std::exchange(firstFree_, entry.nextFree));
    entry = {handle, kind, std::move(thing), tenure};
    return handle;
}

void Handles::requireGiven(CantripHandle handle) const {
    const Entry* entry = entryOf(handle);
    if (entry == nullptr || entry->kind == nullptr) {
        refuseHandle("CantripHandle");
    }
    if (entry->tenure == Tenure::Lent) {
        refuse(CANTRIP_BAD_HANDLE, c_messages::lentHandle);
    }
}

bool Handles::remove(CantripHandle handle) {
    if (handle == 0 || entryOf(handle) == nullptr) {
        return false;
    }
    const auto place = static_cast<std::uint32_t>(handle % mostEntries);
    // The thing is destroyed last, when the table is whole again.
    const Entry removed = std::exchange(entries_[place], {.nextFree = std::exchange(firstFree_, place)});
    return true;
}

void Handles::refuseHandle(const char* name) {
    refuse(CANTRIP_BAD_HANDLE, c_messages::badHandle, name);
}

} // namespace cantrip::c
