#include "core/base/spelling.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace cantrip {
namespace {

constexpr std::size_t longestName = 64;

struct Letters {
    std::array<char32_t, longestName> values{};
    std::size_t count = 0;
    bool whole = true;
};

Letters foldedLetters(std::string_view name) {
    Letters letters;
    std::size_t at = 0;
    while (at < name.size() && letters.count < longestName) {
        const CodePoint next = codePointAt(name, at);
        letters.values[letters.count++] = next.value >= U'A' && next.value <= U'Z' ? next.value | 0x20U : next.value;
        at += next.size;
    }
    letters.whole = at == name.size();
    return letters;
}

} // namespace

std::optional<std::size_t> slipDistance(std::string_view typed, std::string_view name) {
    const Letters from = foldedLetters(typed);
    const Letters to = foldedLetters(name);
    const std::size_t longer = std::max(from.count, to.count);
    const std::size_t allowed = std::min<std::size_t>((longer + 1) / 3, 3);
    if (!from.whole || !to.whole || longer - std::min(from.count, to.count) > allowed) {
        return std::nullopt;
    }
    std::array<std::array<std::size_t, longestName + 1>, 3> rows;
    std::iota(rows[0].begin(), rows[0].end(), 0);
    for (std::size_t i = 1; i <= from.count; ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i - 1) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= to.count; ++j) {
            const std::size_t change = from.values[i - 1] == to.values[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && from.values[i - 1] == to.values[j - 2] && from.values[i - 2] == to.values[j - 1]) {
                row[j] = std::min(row[j], rows[(i - 2) % 3][j - 2] + 1);
            }
        }
    }
    const std::size_t distance = rows[from.count % 3][to.count];
    return distance <= allowed ? std::optional(distance) : std::nullopt;
}

} // namespace cantrip
