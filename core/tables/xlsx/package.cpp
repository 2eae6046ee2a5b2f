#include "core/tables/xlsx/package.h"

#include "core/tables/cell_text.h"
#include "core/tables/messages.h"
#include "core/tables/table_limits.h"
#include "core/tables/xlsx/spliced_part.h"

#include <zip.h>

#include <algorithm>
#include <future>
#include <list>
#include <system_error>

namespace cantrip::tables {
namespace {

constexpr std::uint64_t pieceBytes = std::uint64_t{512} << 10U;
/// Several times as fast as libzip's own 9, and about as small as what Excel writes.
constexpr zip_uint32_t compressionLevel = 3;
/// Above this, the wait matters more than the size, so the fastest level is used.
constexpr std::uint64_t hugePartBytes = std::uint64_t{64} << 20U;

std::string limitInMegabytes() {
    return std::to_string(maxUnpackedBytes >> 20U);
}

using Source = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

/// The archive gets a reference to the source of its own.
zip_t* openArchive(const Source& source, int flags) {
    zip_t* const archive = zip_open_from_source(source.get(), flags, nullptr);
    if (archive != nullptr) {
        zip_source_keep(source.get());
    }
    return archive;
}

/// libzip 1.7 writes into the buffer of an archive that it changes, and frees it, even if it was only lent.
Source ownedCopyOf(std::string_view bytes) {
    Source source(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    if (source &&
        (zip_source_begin_write(source.get()) != 0 || zip_source_write(source.get(), bytes.data(), bytes.size()) < 0 ||
         zip_source_commit_write(source.get()) != 0)) {
        source.reset();
    }
    return source;
}

std::optional<std::string> contentOf(zip_source_t* source) {
    zip_stat_t stat;
    if (zip_source_stat(source, &stat) != 0 || zip_source_open(source) != 0) {
        return std::nullopt;
    }
    std::string bytes(stat.size, '\0');
    const zip_int64_t size = zip_source_read(source, bytes.data(), bytes.size());
    zip_source_close(source);
    return size == static_cast<zip_int64_t>(bytes.size()) ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace

std::string partKey(std::string_view part) {
    std::string key = asciiLower(part);
    std::ranges::replace(key, '\\', '/');
    return key.starts_with('/') ? key.substr(1) : key;
}

void Package::Discard::operator()(zip* archive) const {
    zip_discard(archive);
}

Result<Package> Package::open(std::string_view bytes, const std::string& name) {
    Package package;
    package.name_ = name;
    package.bytes_ = bytes;
    const Source source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    package.archive_.reset(openArchive(source, ZIP_RDONLY));
    if (!package.archive_) {
        return Refusal{&table_messages::cutOff, {name}};
    }
    std::uint64_t unpacked = 0;
    const auto count = static_cast<std::uint64_t>(zip_get_num_entries(package.archive_.get(), 0));
    for (std::uint64_t index = 0; index < count; ++index) {
        zip_stat_t stat;
        if (zip_stat_index(package.archive_.get(), index, 0, &stat) != 0) {
            return Refusal{&table_messages::cutOff, {name}};
        }
        if (stat.encryption_method != ZIP_EM_NONE) {
            return Refusal{&table_messages::passwordProtected, {name}};
        }
        if (stat.size > maxUnpackedBytes - unpacked) {
            return Refusal{&table_messages::unpacksTooLarge, {name, limitInMegabytes()}};
        }
        unpacked += stat.size;
        if (!package.entries_.emplace(partKey(stat.name), Entry{index, stat.size}).second && stat.size > 0) {
            return Refusal{&table_messages::repeatedPart, {name, stat.name}};
        }
    }
    return package;
}

const Package::Entry* Package::find(const std::string& part) const {
    const auto found = entries_.find(partKey(part));
    return found == entries_.end() ? nullptr : &found->second;
}

bool Package::has(const std::string& part) const {
    return find(part) != nullptr;
}

Result<> Package::stream(const std::string& part, const std::function<bool(std::string_view)>& take) const {
    const Entry* const entry = find(part);
    if (entry == nullptr) {
        return Refusal{&table_messages::missingPart, {name_, part}};
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), entry->index, 0),
                                                                 zip_fclose);
    if (!file) {
        return Refusal{&table_messages::damagedPart, {name_, part, zip_strerror(archive_.get())}};
    }
    std::string current(std::min(entry->size + 1, pieceBytes), '\0');
    std::string ahead = current;
    const auto inflateAhead = [&] { return zip_fread(file.get(), ahead.data(), ahead.size()); };
    // A large part's next piece is inflated while this one is parsed, if a thread can be had.
    const auto policy = entry->size > pieceBytes ? std::launch::async | std::launch::deferred : std::launch::deferred;
    std::uint64_t unpacked = 0;
    for (zip_int64_t size = inflateAhead(); size != 0;) {
        if (size < 0) {
            return Refusal{&table_messages::damagedPart, {name_, part, zip_file_strerror(file.get())}};
        }
        unpacked += static_cast<std::uint64_t>(size);
        if (unpacked > entry->size) {
            return Refusal{&table_messages::unpacksPastClaim, {name_, part, limitInMegabytes()}};
        }
        current.swap(ahead);
        std::future<zip_int64_t> next = std::async(policy, inflateAhead);
        if (!take({current.data(), static_cast<std::size_t>(size)})) {
            break;
        }
        size = next.get();
    }
    return {};
}

Result<std::string> Package::replaced(const std::map<std::string, std::vector<Splice>>& parts) const {
    std::list<SplicedPart> contents;
    const Source file = ownedCopyOf(bytes_);
    std::unique_ptr<zip, Discard> copy(openArchive(file, 0));
    zip_t* const archive = copy.get();
    if (archive == nullptr) {
        return Refusal{&table_messages::cannotPack,
                       {name_, std::make_error_code(std::errc::not_enough_memory).message()}};
    }
    const auto failure = [&] { return Refusal{&table_messages::cannotPack, {name_, zip_strerror(archive)}}; };
    for (const auto& [part, splices] : parts) {
        const auto [index, size] = entries_.at(partKey(part));
        zip_stat_t before;
        zip_stat_index(archive, index, 0, &before);
        zip_source_t* const source = zip_source_function(archive, SplicedPart::serve,
                                                         &contents.emplace_back(archive_.get(), index, size, splices));
        if (source == nullptr || zip_file_replace(archive, index, source, 0) != 0) {
            zip_source_free(source);
            return failure();
        }
        // libzip 1.7 drops the level if the method is the one that the entry had. The default is deflate all the same.
        // The old time is kept, so that the same edits always give the same bytes.
        if (zip_set_file_compression(archive, index, ZIP_CM_DEFAULT, size > hugePartBytes ? 1 : compressionLevel) !=
                0 ||
            zip_file_set_mtime(archive, index, before.mtime, 0) != 0) {
            return failure();
        }
    }
    if (zip_close(archive) != 0) {
        return failure();
    }
    static_cast<void>(copy.release());
    if (std::optional<std::string> bytes = contentOf(file.get())) {
        return std::move(*bytes);
    }
    return Refusal{&table_messages::cannotPack, {name_, zip_error_strerror(zip_source_error(file.get()))}};
}

} // namespace cantrip::tables
