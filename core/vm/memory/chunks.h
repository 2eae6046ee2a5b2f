// Hands out memory back to back from large chunks. A chunk is freed with the last thing in it, even after the
// allocator is gone, and on any thread.
#pragma once

#include <cstddef>

namespace cantrip::vm {

class Chunks {
public:
    static constexpr std::size_t largest = 4096;

    Chunks() = default;
    Chunks(const Chunks&) = delete;
    Chunks& operator=(const Chunks&) = delete;
    ~Chunks();

    /// A multiple of 16 bytes, up to `largest`.
    void* allocate(std::size_t bytes);
    static void release(void* memory);

private:
    std::byte* current_ = nullptr;
    std::size_t used_ = 0;
};

} // namespace cantrip::vm
