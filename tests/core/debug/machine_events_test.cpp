#include "core/debug/machine_events.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

TEST(EventArguments, AreJsonValuesWithCommasBetweenThem) {
    EXPECT_EQ(readEventArguments(" "), std::vector<Value>());
    EXPECT_EQ(readEventArguments(R"(30, "fire", true)"), (std::vector<Value>{30, std::string("fire"), true}));
    for (const char* mistake : {"fire", "1 2", "1,", "1], [2"}) {
        EXPECT_EQ(readEventArguments(mistake), std::nullopt) << mistake;
    }
}

} // namespace
} // namespace cantrip
