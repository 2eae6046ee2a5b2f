#include "core/tables/xlsx/spliced_part.h"

#include <algorithm>
#include <utility>

namespace cantrip::tables {

SplicedPart::SplicedPart(zip_t* archive, std::uint64_t index, std::uint64_t size, std::vector<Splice> splices)
    : archive_(archive), index_(index), newSize_(size), splices_(std::move(splices)) {
    zip_error_init(&error_);
    sortSplices(splices_);
    for (const Splice& splice : splices_) {
        newSize_ = newSize_ + splice.text.size() - (splice.end - splice.begin);
    }
}

SplicedPart::~SplicedPart() {
    zip_error_fini(&error_);
}

zip_int64_t SplicedPart::fail() {
    zip_error_set(&error_, ZIP_ER_READ, 0);
    return -1;
}

zip_int64_t SplicedPart::open() {
    original_.reset(zip_fopen_index(archive_, index_, 0));
    at_ = next_ = given_ = 0;
    return original_ ? 0 : fail();
}

zip_int64_t SplicedPart::read(std::span<char> into) {
    const auto readUpTo = [&](std::size_t end) {
        const zip_int64_t size = zip_fread(original_.get(), into.data(), std::min(into.size(), end - at_));
        at_ += size > 0 ? static_cast<std::size_t>(size) : 0;
        return size;
    };
    for (; next_ < splices_.size(); ++next_, given_ = 0) {
        const Splice& splice = splices_[next_];
        if (at_ < splice.begin) {
            const zip_int64_t size = readUpTo(splice.begin);
            return size > 0 ? size : fail();
        }
        while (at_ < splice.end) {
            if (readUpTo(splice.end) <= 0) {
                return fail();
            }
        }
        if (given_ < splice.text.size()) {
            const std::size_t size = splice.text.copy(into.data(), into.size(), given_);
            given_ += size;
            return static_cast<zip_int64_t>(size);
        }
    }
    const zip_int64_t size = readUpTo(SIZE_MAX);
    return size >= 0 ? size : fail();
}

zip_int64_t SplicedPart::serve(void* self, void* data, zip_uint64_t size, zip_source_cmd_t command) {
    SplicedPart& part = *static_cast<SplicedPart*>(self);
    switch (command) {
    case ZIP_SOURCE_OPEN: return part.open();
    case ZIP_SOURCE_READ: return part.read({static_cast<char*>(data), static_cast<std::size_t>(size)});
    case ZIP_SOURCE_STAT: {
        // With no size, libzip would write a Zip64 header, which some readers refuse.
        auto* const stat = static_cast<zip_stat_t*>(data);
        stat->size = part.newSize_;
        stat->valid |= ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    }
    case ZIP_SOURCE_ERROR: return zip_error_to_data(&part.error_, data, size);
    case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_READABLE;
    default: return 0;
    }
}

} // namespace cantrip::tables
