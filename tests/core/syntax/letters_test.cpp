#include "core/syntax/letters.h"

#include <gtest/gtest.h>
#include <unicode/uchar.h>

#include <array>

namespace cantrip {
namespace {

constexpr int unicodeOfTheTable = 15;

TEST(Letters, AgreeWithIcu) {
    int letters = 0;
    for (UChar32 value = 0; value <= UCHAR_MAX_VALUE; ++value) {
        const std::uint32_t category = U_GET_GC_MASK(value);
        std::array<std::uint8_t, U_MAX_VERSION_LENGTH> age{};
        u_charAge(value, age.data());
        // Another version of ICU knows more characters, or fewer.
        const bool newer = age[0] > unicodeOfTheTable || (age[0] == unicodeOfTheTable && age[1] > 0);
        if (newer || (category == U_GC_CN_MASK && U_ICU_VERSION_MAJOR_NUM < 72)) {
            continue;
        }
        const auto character = static_cast<char32_t>(value);
        ASSERT_EQ(isLetter(character), (category & (U_GC_L_MASK | U_GC_NL_MASK)) != 0) << std::hex << value;
        ASSERT_EQ(isMarkOrDigit(character), (category & (U_GC_MN_MASK | U_GC_MC_MASK | U_GC_ND_MASK)) != 0)
            << std::hex << value;
        letters += isLetter(character) ? 1 : 0;
    }
    EXPECT_GT(letters, 100'000);
}

} // namespace
} // namespace cantrip
