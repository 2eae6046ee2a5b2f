#include "core/base/spelling.h"

#include <gtest/gtest.h>

#include <array>
#include <string>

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

TEST(Spelling, PicksTheNearestOrNone) {
    constexpr std::array names{"Damages", "Damage", "Heal"};
    EXPECT_EQ(nearestName("Damge", names), "Damage");
    EXPECT_EQ(nearestName("Teleport", names), "");
}

} // namespace
} // namespace cantrip
