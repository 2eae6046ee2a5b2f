#include "core/debug/timeline.h"
#include "tests/core/debug/debug_fixture.h"

namespace cantrip {
namespace {

using testing::ElementsAre;

class Lanes : public DebugTest {
protected:
    /// A pixel is a tick: `S` is in a state, `-` runs, `w` waits, `|` calls and `X` fails.
    std::vector<std::string> painted(double from = 0, int pixels = 12) const {
        const Timeline timeline(trace());
        std::vector<std::string> lanes;
        for (std::size_t lane = 0; lane < timeline.lanes().size(); ++lane) {
            std::string& line = lanes.emplace_back(static_cast<std::size_t>(pixels), ' ');
            for (const TimelineMark& mark : timeline.marks(lane, from - 0.01, from - 0.01 + (pixels * tick), pixels)) {
                for (int pixel = mark.firstPixel; pixel <= mark.lastPixel; ++pixel) {
                    line.at(static_cast<std::size_t>(pixel)) = "S-w|X"[static_cast<int>(mark.kind)];
                }
            }
            line.erase(line.find_last_not_of(' ') + 1);
        }
        return lanes;
    }
};

TEST_F(Lanes, ShowBranchesAndTheirWaits) {
    debug("Wait(0.5); Parallel({ Wait(1); Attack() },\n{\n  Delay(0.5, Wait(1.5)) }); Attack()");
    EXPECT_THAT(painted(), ElementsAre("|w|wwwwwww|", "  |www|", "  |w|wwwwww"));
    EXPECT_THAT(painted(1.25, 3), ElementsAre("www", "w|", "www"));
    const Timeline timeline(trace());
    EXPECT_EQ(timeline.lanes()[2].label, "{ Delay(0.5, Wait(1.5)) }");
    EXPECT_EQ(timeline.lanes()[2].kind, TimelineLane::Kind::Branch);
    EXPECT_EQ(timeline.laneOf(trace().step(stop("Attack")).row), 1U);
    EXPECT_EQ(timeline.endTime(), 2.5);
}

TEST_F(Lanes, RunsOfALaterBlockShareOneAndAFailureIsMarked) {
    debug("n = 0; EachSecond({ n += 1; Wait(0.5); Assert(n < 2) })", 3);
    EXPECT_THAT(painted(), ElementsAre("|", "    |w| |wX"));
    EXPECT_EQ(Timeline(trace()).lanes()[1].kind, TimelineLane::Kind::LaterBlock);
}

TEST_F(Lanes, StayFewHoweverManyRunsOverlapAndMarksStayFewToo) {
    debug("Loop(300, 0, 0.001, { Attack(); Wait(1) })");
    const Timeline timeline(trace());
    ASSERT_EQ(timeline.lanes().size(), 1 + Timeline::mostLanesOfABlock);
    EXPECT_THAT(painted().back(), " ||wwww");
    EXPECT_LE(timeline.marks(Timeline::mostLanesOfABlock, 0, 2, 4).size(), 3U * 4);
}

TEST_F(Lanes, ARunThatTookNoTimeOrDidNothingCanBePainted) {
    debug("Attack(); Attack()");
    EXPECT_EQ(Timeline(trace()).marks(0, 0, 0, 100).size(), 2U);
    EXPECT_THAT(Timeline().marks(0, 0, 1, 100), testing::IsEmpty());
}

} // namespace
} // namespace cantrip
