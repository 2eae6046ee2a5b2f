#include "core/graph/geometry/arranging.h"
#include "core/graph/geometry/layout.h"

#include <gmock/gmock.h>

namespace cantrip::geo {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::vector<Box> three{{0, 0, 100, 40}, {500, 30, 700, 110}, {130, 200, 170, 220}};

TEST(Shapes, ALineCrossesABoxOnlyThroughItsInside) {
    const Box box{0, 0, 10, 10};
    EXPECT_TRUE(box.isCrossedBy({-5, 5}, {15, 5}));
    EXPECT_TRUE(box.isCrossedBy({-5, -5}, {1, 1}));
    EXPECT_FALSE(box.isCrossedBy({-5, 0}, {15, 0}));
    EXPECT_FALSE(box.isCrossedBy({-5, 4}, {4, -5}));
    EXPECT_FALSE(box.isCrossedBy({-5, 5}, {-1, 5}));
}

TEST(Shapes, RoundingCutsACornerByNoMoreThanAsked) {
    const Path path = Path::rounded(std::array<Point, 3>{{{0, 0}, {300, 0}, {300, 300}}}, 10);
    EXPECT_NEAR(path.distanceTo({300, 0}), 10, 0.5);
    EXPECT_EQ(path.pointAt(100), (Point{100, 0}));
    EXPECT_EQ(path.pointAt(1000), (Point{300, 300}));
}

TEST(Arranging, AlignsToTheOutermostAndSpreadsEvenly) {
    EXPECT_THAT(offsetsToAlign(three, Alignment::Right), ElementsAre(Point{600, 0}, Point{}, Point{530, 0}));
    EXPECT_THAT(offsetsToAlign(three, Alignment::Middle), ElementsAre(Point{0, 90}, Point{0, 40}, Point{0, -100}));
    EXPECT_THAT(offsetsToAlign(three, Alignment::SpreadAcross), ElementsAre(Point{}, Point{}, Point{150, 0}));
    EXPECT_THAT(offsetsToAlign(three, Alignment::SpreadDown), ElementsAre(Point{}, Point{0, 50}, Point{}));
}

TEST(Arranging, SnapsEachAxisToANeighbourOrElseTheGrid) {
    const Snapped snapped = snap({133, 301, 233, 341}, three, 5);
    EXPECT_EQ(snapped.offset, (Point{-3, 3}));
    ASSERT_EQ(snapped.guides.size(), 1U);
    EXPECT_EQ(snapped.guides[0].from, (Point{130, 200}));
}

TEST(Arranging, FindsFreeRoomNearby) {
    EXPECT_EQ(freeCorner({0, 400, 100, 440}, three, 20), (Point{0, 400}));
    EXPECT_EQ(freeCorner({0, 0, 100, 40}, three, 20).x, 0);
    EXPECT_EQ(std::abs(freeCorner({0, 0, 100, 40}, three, 20).y), 72);
}

TEST(Arranging, ArrowKeysPreferWhatLiesAhead) {
    EXPECT_EQ(nextTowards(three[0], {0, 1}, three), 2U);
    EXPECT_EQ(nextTowards(three[1], {-1, 0}, three), 0U);
    EXPECT_EQ(nextTowards(three[0], {-1, 0}, three), std::nullopt);
}

TEST(Layout, ReadsDotsAnswerAndPlacesLonersBesideIt) {
    const LayoutGraph graph{{{{144, 72}}, {{144, 72}}, {{100, 40}}}, {{0, 1, {50, 20}}}};
    EXPECT_THAT(dotInput(graph), HasSubstr("n0 -> n1"));
    EXPECT_THAT(dotInput(graph), Not(HasSubstr("n2")));
    const auto corners =
        readDotOutput(graph, "graph 1 2 3\nnode n0 1 2.5 2 1\nnode n1 2 0.5 2 1\nnode n77 0 0\nstop\n");
    EXPECT_THAT(corners.value(), ElementsAre(Point{0, 0}, Point{72, 144}, Point{-216, 0}));
    EXPECT_EQ(readDotOutput(graph, "node n0 1 2.5 2 1\n"), std::nullopt);
}

TEST(Layout, ALongChainIsFoldedWithEachNodeBesideTheNext) {
    LayoutGraph graph;
    std::string answer;
    for (int i = 0; i < 40; ++i) {
        graph.nodes.push_back({{240, 60}});
        graph.links.push_back({std::max(i - 1, 0), i, {}});
        answer += "node n" + std::to_string(i) + " 2 " + std::to_string(120 - 3 * i) + "\n";
    }
    const std::vector<Point> corners = readDotOutput(graph, answer).value();
    for (std::size_t i = 1; i < corners.size(); ++i) {
        EXPECT_LT(corners[i].y, 1600);
        EXPECT_THAT(length(corners[i] - corners[i - 1]), testing::AllOf(testing::Gt(200), testing::Lt(650)));
    }
}

TEST(Layout, PlainRowsStartAtTheFirstAndKeepGroupsToThemselves) {
    LayoutGraph graph{{}, {}, {noGroup, 0, noGroup}, 4};
    for (int i = 0; i < 20; ++i) {
        graph.nodes.push_back({{240, 60}, i % 4 - 1});
    }
    const std::vector<Point> corners = plainLayout(graph);
    EXPECT_EQ(corners[4], Point{});
    const auto groups = groupBoxes(graph, corners);
    EXPECT_TRUE(groups[0]->contains(*groups[1]));
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const int group = graph.nodes[i].group;
        EXPECT_EQ(groups[0]->overlaps(Box::at(corners[i], {240, 60})), group == 0 || group == 1);
        EXPECT_EQ(groups[2]->overlaps(Box::at(corners[i], {240, 60})), group == 2);
    }
}

} // namespace
} // namespace cantrip::geo
