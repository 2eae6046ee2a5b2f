#include "core/graph/picture.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

MachinePicture pictureOf(const std::string& layout) {
    const SourcePtr file = makeSource(
        "a.fsm.json",
        R"({"format": 1, "states": [{"name": "A"}, {"name": "A"}, {"name": "A#2"}], "layout": )" + layout + "}");
    Diagnostics problems;
    return readPicture(parseJson(file, problems).value_or(Json()), readMachine(file));
}

TEST(Picture, GivesStatesWithOneNameAPlaceEach) {
    const MachinePicture picture = pictureOf(R"({"states": {"A": {"x": 1, "y": 2, "color": "teal"},
        "A#3": {"x": 3.4, "y": -4}, "A#2": {"x": 5, "y": 1e30}}})");
    EXPECT_THAT(picture.states, testing::ElementsAre(CardLook{Spot{1, 2}, Tint::Teal}, CardLook{Spot{3, -4}},
                                                     CardLook{Spot{5, farthestSpot}}));
}

TEST(Picture, LeavesOutWhatItCannotRead) {
    for (const char* layout : {"7", "[]", R"({"states": [1], "groups": {"a": {}}, "notes": [3]})",
                               R"({"states": {"A": {"x": "1", "y": 2, "color": "plaid"}}, "anyState": null})"}) {
        EXPECT_EQ(pictureOf(layout), pictureOf("{}")) << layout;
    }
}

} // namespace
} // namespace cantrip
