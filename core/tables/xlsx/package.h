// The zip file that holds a workbook's parts, read from memory. One thread may use a package at a time.
#pragma once

#include "core/base/result.h"
#include "core/tables/splice.h"

#include <functional>
#include <map>
#include <memory>

struct zip;

namespace cantrip::tables {

class Package {
public:
    /// The bytes must outlive it. Refuses one whose parts claim more than `maxUnpackedBytes` together.
    static Result<Package> open(std::string_view bytes, const std::string& name);

    const std::string& name() const { return name_; }
    bool has(const std::string& part) const;
    /// Hands over the part piece by piece, for as long as `take` says so. Refuses one that is longer than it claims.
    Result<> stream(const std::string& part, const std::function<bool(std::string_view)>& take) const;

    /// The file with those parts changed. The others are copied, still compressed, and all keep their order.
    Result<std::string> replaced(const std::map<std::string, std::vector<Splice>>& parts) const;

private:
    struct Discard {
        void operator()(zip* archive) const;
    };
    struct Entry {
        std::uint64_t index = 0;
        std::uint64_t size = 0;
    };

    const Entry* find(const std::string& part) const;

    std::string name_;
    std::string_view bytes_;
    std::unique_ptr<zip, Discard> archive_;
    std::map<std::string, Entry> entries_;
};

/// What two spellings of one part's name have in common.
std::string partKey(std::string_view part);

} // namespace cantrip::tables
