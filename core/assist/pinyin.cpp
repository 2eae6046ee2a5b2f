#include "core/assist/pinyin.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr Reading readings[] = {
#include <pinyin_readings.inc>
};

} // namespace

std::span<const Reading> readingsOf(char32_t character) {
    if (character < readings[0].character) {
        return {};
    }
    return std::ranges::equal_range(readings, character, {}, &Reading::character);
}

} // namespace cantrip
