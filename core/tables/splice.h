// Changes to a text that leave the rest of it alone.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace cantrip::tables {

/// Puts `text` in place of the bytes from `begin` up to `end`.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

inline void sortSplices(std::vector<Splice>& splices) {
    std::ranges::stable_sort(splices, {}, &Splice::begin);
}

/// The splices must not overlap. Those that start at the same place keep their order.
inline std::string spliced(std::string_view original, std::vector<Splice> splices) {
    sortSplices(splices);
    std::size_t size = original.size();
    for (const Splice& splice : splices) {
        size += splice.text.size();
    }
    std::string result;
    result.reserve(size);
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        result.append(original.substr(copied, splice.begin - copied)).append(splice.text);
        copied = splice.end;
    }
    result.append(original.substr(copied));
    return result;
}

} // namespace cantrip::tables
