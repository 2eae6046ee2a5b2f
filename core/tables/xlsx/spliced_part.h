// A part of a zip file with some changes, as a source for libzip. It is unpacked and packed again piece by piece, so a
// large sheet is never whole in memory.
#pragma once

#include "core/tables/splice.h"

#include <cstdint>
#include <zip.h>

#include <memory>
#include <span>

namespace cantrip::tables {

class SplicedPart {
public:
    /// The archive must outlive it. `size` is that of its entry.
    SplicedPart(zip_t* archive, std::uint64_t index, std::uint64_t size, std::vector<Splice> splices);
    SplicedPart(const SplicedPart&) = delete;
    SplicedPart& operator=(const SplicedPart&) = delete;
    ~SplicedPart();

    /// For `zip_source_function`, with one of these as `self`.
    static zip_int64_t serve(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command);

private:
    zip_int64_t open();
    zip_int64_t read(std::span<char> into);
    zip_int64_t fail();

    zip_t* archive_;
    std::uint64_t index_;
    std::uint64_t newSize_;
    std::vector<Splice> splices_;
    zip_error_t error_{};
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> original_{nullptr, zip_fclose};
    /// How much of the original has been read, the next splice, and how much of that one's text has been given.
    std::size_t at_ = 0;
    std::size_t next_ = 0;
    std::size_t given_ = 0;
};

} // namespace cantrip::tables
