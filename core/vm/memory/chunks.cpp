#include "core/vm/memory/chunks.h"

#include <atomic>
#include <cstdint>
#include <new>

namespace cantrip::vm {
namespace {

/// Also its alignment, which is how an address finds its chunk.
constexpr std::size_t chunkBytes = std::size_t{1} << 16U;

struct alignas(16) Header {
    /// The allocations in it, and the allocator while this is its current chunk.
    std::atomic<std::uint32_t> users = 1;
};

Header& headerOf(void* memory) {
    return *reinterpret_cast<Header*>(static_cast<std::byte*>(memory) -
                                      (reinterpret_cast<std::uintptr_t>(memory) % chunkBytes));
}

} // namespace

Chunks::~Chunks() {
    release(current_);
}

void* Chunks::allocate(std::size_t bytes) {
    if (current_ == nullptr || used_ + bytes > chunkBytes) {
        void* const fresh = new (::operator new(chunkBytes, std::align_val_t{chunkBytes})) Header;
        release(current_);
        current_ = static_cast<std::byte*>(fresh);
        used_ = sizeof(Header);
    }
    ++headerOf(current_).users;
    used_ += bytes;
    return current_ + used_ - bytes;
}

void Chunks::release(void* memory) {
    if (memory != nullptr && --headerOf(memory).users == 0) {
        ::operator delete(&headerOf(memory), std::align_val_t{chunkBytes});
    }
}

} // namespace cantrip::vm
