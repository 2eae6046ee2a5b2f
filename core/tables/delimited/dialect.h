// What separates the fields of delimited text, and where its records start.
#pragma once

#include <string>
#include <string_view>

namespace cantrip::tables {

struct Dialect {
    std::string separator;
    /// Past Excel's `sep=` line, which is no row.
    std::size_t start = 0;

    bool operator==(const Dialect&) const = default;
};

/// The chosen separator, else the one that a `sep=` line names, else whichever of comma, tab and semicolon splits the
/// first lines best. The file's ending, such as ".tsv", settles doubts.
Dialect dialectOf(std::string_view text, std::string_view ending, const std::string& chosen);

} // namespace cantrip::tables
