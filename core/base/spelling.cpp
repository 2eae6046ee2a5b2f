#include "core/base/spelling.h"

#include "core/base/text.h"

#include <algorithm>
#include <bit>

namespace cantrip {
namespace {

constexpr std::size_t mostSlips = 3;

char32_t takeFolded(std::string_view& text) {
    const auto first = static_cast<unsigned char>(text.front());
    const CodePoint next = first < 0x80 ? CodePoint{first, 1} : codePointAt(text, 0);
    text.remove_prefix(next.size);
    return next.value >= U'A' && next.value <= U'Z' ? next.value | 0x20U : next.value;
}

} // namespace

TypedName::TypedName(std::string_view typed) {
    for (; !typed.empty() && length_ < longest; ++length_) {
        characters_[length_] = takeFolded(typed);
        places_[characters_[length_] & 0xFFU] |= std::uint64_t{1} << length_;
    }
    length_ = typed.empty() ? length_ : 0;
}

std::uint64_t TypedName::placesOf(char32_t character) const {
    std::uint64_t places = places_[character & 0xFFU];
    for (std::uint64_t rest = places; rest != 0; rest &= rest - 1) {
        if (const int place = std::countr_zero(rest); characters_[static_cast<std::size_t>(place)] != character) {
            places ^= std::uint64_t{1} << place;
        }
    }
    return places;
}

// Hyyrö's bit-parallel edit distance: a column of the usual table is held as the places where it rises and falls.
std::optional<std::size_t> TypedName::slipsTo(std::string_view name) const {
    if (length_ == 0) {
        return std::nullopt;
    }
    const std::uint64_t lastPlace = std::uint64_t{1} << (length_ - 1);
    std::uint64_t rises = ~std::uint64_t{0};
    std::uint64_t falls = 0;
    std::uint64_t level = 0;
    std::uint64_t previousMatches = 0;
    std::size_t distance = length_;
    std::size_t read = 0;
    std::size_t strangers = 0;
    while (!name.empty()) {
        const std::uint64_t matches = placesOf(takeFolded(name));
        strangers += matches == 0 ? 1 : 0;
        if (++read > length_ + mostSlips || strangers > mostSlips) {
            return std::nullopt;
        }
        const std::uint64_t swaps = ((~level & matches) << 1U) & previousMatches;
        level = (((matches & rises) + rises) ^ rises) | matches | falls | swaps;
        const std::uint64_t grows = falls | ~(level | rises);
        const std::uint64_t shrinks = level & rises;
        distance = distance + ((grows & lastPlace) != 0 ? 1 : 0) - ((shrinks & lastPlace) != 0 ? 1 : 0);
        const std::uint64_t carried = (grows << 1U) | 1U;
        rises = (shrinks << 1U) | ~(level | carried);
        falls = carried & level;
        previousMatches = matches;
    }
    const std::size_t allowed = std::min((std::max(length_, read) + 1) / 3, mostSlips);
    return distance <= allowed ? std::optional(distance) : std::nullopt;
}

} // namespace cantrip
