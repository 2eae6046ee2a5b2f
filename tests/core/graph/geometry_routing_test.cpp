#include "core/base/random.h"
#include "core/graph/geometry/router.h"
#include "core/graph/geometry/untangling.h"

#include <gmock/gmock.h>

namespace cantrip::geo {
namespace {

constexpr Size card{240, 64};
constexpr Size label{120, 22};

struct Picture {
    std::vector<Box> cards;
    std::vector<Link> links;
};

/// Cards on a jittered grid, with arrows of every kind between near ones.
Picture randomPicture(std::uint64_t seed, int cards, Size pitch) {
    Random random(seed);
    const auto below = [&](int bound) { return static_cast<int>(random.below(static_cast<std::uint64_t>(bound))); };
    Picture picture;
    for (int i = 0; i < cards; ++i) {
        const int row = i / 6;
        picture.cards.push_back(Box::at({i % 6 * pitch.width + below(60), row * pitch.height + below(40)}, card));
        for (int count = 1 + below(3); count > 0; --count) {
            const int to = below(12) == 0 ? noCard : std::clamp(i + below(15) - 7, 0, cards - 1);
            picture.links.push_back({i, to, {60.0 + 2 * below(70), 22.0 + 16 * below(2)}});
        }
    }
    return picture;
}

std::vector<Route> routesOf(const Picture& picture) {
    Router router;
    router.arrange(picture.cards, picture.links);
    return router.routes();
}

bool isOnEdge(const Box& box, Point point) {
    return box.grown(0.01).contains(point) && !box.grown(-0.01).contains(point);
}

/// Checks what always holds, and gives how many arrows pass through a card or another's label.
std::size_t expectSound(const Picture& picture, const std::vector<Route>& routes) {
    std::size_t blocked = 0;
    for (std::size_t i = 0; i < routes.size(); ++i) {
        const Route& route = routes[i];
        const Link& link = picture.links[i];
        EXPECT_TRUE(isOnEdge(picture.cards[static_cast<std::size_t>(link.from)], route.path.start()));
        EXPECT_TRUE(isOnEdge(link.to == noCard ? route.label : picture.cards[static_cast<std::size_t>(link.to)],
                             route.head.point));
        EXPECT_LT(length(route.path.end() - route.head.out(headLength)), 0.1);
        EXPECT_TRUE(link.to == noCard || route.path.crosses(route.label));
        EXPECT_EQ(route.label.size(), link.label);

        std::vector<Box> others = picture.cards;
        for (const Route& other : routes) {
            if (&other != &route) {
                others.push_back(other.label);
            }
        }
        EXPECT_TRUE(std::ranges::none_of(others, [&](const Box& box) { return box.overlaps(route.label); }));
        blocked +=
            std::ranges::any_of(others, [&](const Box& box) { return route.path.crosses(box.grown(-1)); }) ? 1 : 0;
    }
    return blocked;
}

TEST(Routing, CardsInLineGetAStraightArrowWithItsLabelHalfway) {
    const Route route = routesOf({{Box::at({0, 0}, card), Box::at({500, 0}, card)}, {{0, 1, label}}}).front();
    EXPECT_EQ(route.tail.point, (Point{240, 32}));
    EXPECT_EQ(route.head.point, (Point{500, 32}));
    EXPECT_EQ(route.path.bounds().height(), 0);
    EXPECT_EQ(route.label.centre(), (Point{370, 32}));
}

TEST(Routing, ArrowsBetweenTwoCardsAndLoopsStayApartFromEverySide) {
    for (const Point offset : {Point{520, 0}, {0, 260}, {-480, 240}, {420, -300}}) {
        const Picture picture{
            {Box::at({}, card), Box::at(offset, card)},
            {{0, 1, label}, {0, 1, label}, {1, 0, label}, {0, 0, label}, {0, 0, label}, {1, noCard, label}}};
        const std::vector<Route> routes = routesOf(picture);
        EXPECT_EQ(expectSound(picture, routes), 0U) << offset.x;
        for (const Route& route : routes) {
            const auto passes = [&](const Route& other) { return other.path.distanceTo(route.tail.out(2)) < 6; };
            EXPECT_EQ(std::ranges::count_if(routes, passes), 1) << offset.x;
        }
    }
}

TEST(Routing, LabelsWiderThanTheirCardsLeanAsideAndLeaveTheArrowsStraight) {
    const Picture picture{{Box::at({0, 0}, card), Box::at({0, 150}, card)},
                          {{0, 1, {158, 22}}, {0, 1, {80, 22}}, {1, 0, {104, 22}}}};
    const std::vector<Route> routes = routesOf(picture);
    EXPECT_EQ(expectSound(picture, routes), 0U);
    for (const Route& route : routes) {
        EXPECT_LT(route.path.bounds().width(), 0.01);
    }
}

TEST(Routing, CountsCrossings) {
    Path across({0, 10});
    across.lineTo({100, 10});
    Path dip({10, 0});
    dip.curveTo({10, 60}, {90, 60}, {90, 0});
    EXPECT_EQ(crossingsOf(across, dip), 2);
    dip.moveBy({0, 20});
    EXPECT_EQ(crossingsOf(across, dip), 0);
}

TEST(Routing, ArrowsThatNeedNotCrossOrDoubleBackDoNeither) {
    const Picture sevenArrows{{Box::at({0, 0}, card), Box::at({600, 0}, {240, 40}), Box::at({600, 200}, {240, 40})},
                              {{0, 1, {98, 22}},
                               {0, 1, {210, 22}},
                               {0, 1, {62, 22}},
                               {0, 2, {62, 22}},
                               {0, 2, {130, 38}},
                               {1, 0, {74, 22}},
                               {2, 0, {74, 22}}}};
    const Picture underAGroupsTitle{
        {Box::at({128, 0}, {240, 40}), Box::at({320, 160}, {240, 82}), Box::at({0, 176}, {240, 40}),
         Box::at({310, 126}, {54, 20})},
        {{0, 2, {80, 22}}, {0, 1, {118, 38}}, {0, 2, {106, 22}}, {0, 0, {106, 22}}, {1, 0, {78, 22}}}};
    const Picture wideLabels{
        {Box::at({24, 0}, {240, 82}), Box::at({0, 192}, {248, 72}), Box::at({280, 192}, card)},
        {{0, 1, {172, 22}}, {0, 1, {80, 22}}, {0, 0, {80, 22}}, {0, 2, {80, 22}}, {1, 0, {80, 22}}, {2, 0, {230, 38}}}};
    for (const Picture& picture : {sevenArrows, underAGroupsTitle, wideLabels}) {
        SCOPED_TRACE(picture.links.size());
        const std::vector<Route> routes = routesOf(picture);
        EXPECT_EQ(expectSound(picture, routes), 0U);
        for (std::size_t i = 0; i < routes.size(); ++i) {
            for (std::size_t other = 0; other < i; ++other) {
                EXPECT_EQ(crossingsOf(routes[i].path, routes[other].path), 0) << i << " and " << other;
            }
            if (picture.links[i].joinsTwoCards()) {
                EXPECT_LT(routes[i].path.length(), 1.4 * length(routes[i].head.point - routes[i].tail.point)) << i;
            }
        }
    }
}

TEST(Routing, GoesRoundCardsInTheWay) {
    const Picture picture{{Box::at({0, 0}, card), Box::at({400, -60}, {240, 200}), Box::at({800, 0}, card)},
                          {{0, 2, label}, {2, 0, label}}};
    EXPECT_EQ(expectSound(picture, routesOf(picture)), 0U);
}

TEST(Routing, LabelsNeverOverlapAndFewArrowsAreBlockedInRoomyPictures) {
    std::size_t arrows = 0;
    std::size_t blocked = 0;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        const Picture picture = randomPicture(seed, 40, {480, 240});
        blocked += expectSound(picture, routesOf(picture));
        arrows += picture.links.size();
    }
    EXPECT_LT(blocked * 50, arrows) << blocked;
}

TEST(Routing, LabelsNeverOverlapHoweverCrowded) {
    for (const Size pitch : {Size{300, 110}, Size{0, 0}}) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Picture picture = randomPicture(seed, 40, pitch);
            expectSound(picture, routesOf(picture));
        }
    }
}

TEST(Routing, ADragLaysOnlyItsOwnArrowsAndCancellingItRestoresAll) {
    const Picture picture = randomPicture(7, 40, {480, 240});
    Router router;
    router.arrange(picture.cards, picture.links);
    const std::vector<Route> before = router.routes();
    router.moveCards(std::array{14}, {70, 50});
    for (std::size_t i = 0; i < before.size(); ++i) {
        const bool own = picture.links[i].from == 14 || picture.links[i].to == 14;
        EXPECT_EQ(router.routes()[i].path.points() != before[i].path.points(), own);
    }
    router.arrange(picture.cards, picture.links);
    for (std::size_t i = 0; i < before.size(); ++i) {
        EXPECT_EQ(router.routes()[i].path.points(), before[i].path.points());
    }
}

TEST(Routing, DraggingAHubSketchesItsArrowsUntilItIsDropped) {
    Picture picture = randomPicture(5, 40, {480, 240});
    for (int from = 1; from < 40; ++from) {
        picture.links.push_back({from, 0, label});
    }
    Router router;
    router.arrange(picture.cards, picture.links);
    for (int frame = 0; frame < 2; ++frame) {
        router.moveCards(std::array{0}, {-100, -50});
    }
    picture.cards[0] = picture.cards[0].moved({-200, -100});
    EXPECT_TRUE(router.routes().back().isSketch);
    EXPECT_TRUE(isOnEdge(picture.cards[0], router.routes().back().head.point));
    router.arrange(picture.cards, picture.links);
    expectSound(picture, router.routes());
}

TEST(Routing, ALargePictureStaysSoundThroughEditsAndStillFarFromThem) {
    Picture picture = randomPicture(3, 200, {480, 240});
    ASSERT_GT(picture.links.size(), Router::mostLaidAfresh + 20);
    Router router;
    router.arrange(picture.cards, picture.links);
    const Route last = router.routes().back();
    for (std::size_t step = 0; step < 10; ++step) {
        picture.cards[step * 3] = picture.cards[step * 3].moved({170, 110});
        picture.links[step].label.width += 40;
        picture.links.erase(picture.links.begin() + 20);
        router.arrange(picture.cards, picture.links);
        expectSound(picture, router.routes());
    }
    EXPECT_EQ(router.routes().back().path.points(), last.path.points());
}

} // namespace
} // namespace cantrip::geo
