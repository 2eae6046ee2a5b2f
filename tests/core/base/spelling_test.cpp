#include "core/base/random.h"
#include "core/base/spelling.h"
#include "core/base/text.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

namespace cantrip {
namespace {

TEST(Spelling, CountsSlipsInCharacters) {
    EXPECT_EQ(slipDistance("TARGET", "target"), 0U);
    EXPECT_EQ(slipDistance("traget", "target"), 1U);
    EXPECT_EQ(slipDistance("创建火求", "创建火球"), 1U);
    EXPECT_EQ(slipDistance("parmeter", "parameters"), 2U);
    EXPECT_FALSE(slipDistance("level", "target"));
    EXPECT_FALSE(slipDistance("x", "y"));
    EXPECT_FALSE(slipDistance(std::string(100, 'a'), std::string(101, 'a')));
}

std::size_t distanceByTable(const std::u32string& from, const std::u32string& to) {
    std::vector table(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    for (std::size_t i = 0; i <= from.size(); ++i) {
        for (std::size_t j = 0; j <= to.size(); ++j) {
            table[i][j] = i == 0 || j == 0 ? i + j
                                           : std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                                                       table[i - 1][j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                table[i][j] = std::min(table[i][j], table[i - 2][j - 2] + 1);
            }
        }
    }
    return table.back().back();
}

TEST(Spelling, AgreesWithThePlainTable) {
    Random random(5);
    for (int pass = 0; pass < 20000; ++pass) {
        std::array<std::u32string, 2> names;
        std::array<std::string, 2> bytes;
        for (std::size_t side = 0; side < 2; ++side) {
            for (std::uint64_t left = 1 + random.below(10); left > 0; --left) {
                // Two of these share their low byte.
                names[side] += U"ab\u4E61"[random.below(3)];
                appendCodePoint(bytes[side], names[side].back());
            }
        }
        const std::size_t distance = distanceByTable(names[0], names[1]);
        const bool near = distance <= std::min<std::size_t>((std::max(names[0].size(), names[1].size()) + 1) / 3, 3);
        ASSERT_EQ(slipDistance(bytes[0], bytes[1]), near ? std::optional(distance) : std::nullopt)
            << bytes[0] << ' ' << bytes[1];
    }
}

TEST(Spelling, PicksTheNearestOrNone) {
    constexpr std::array names{"Damages", "Damage", "Heal"};
    EXPECT_EQ(nearestName("Damge", names), "Damage");
    EXPECT_EQ(nearestName("Teleport", names), "");
}

} // namespace
} // namespace cantrip
