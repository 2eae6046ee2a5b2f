// What the studio gives a stage and gets from it.
#include "core/base/random.h"
#include "core/stage/solid.h"
#include "core/stage/space.h"
#include "tests/core/stage/stage_fixture.h"

#include <format>

namespace cantrip {
namespace {

using enum Pointer::Action;
using Watching = StageTest;

TEST_F(Watching, EachPointerEventReachesItsObjects) {
    std::string script;
    for (const char* event : {"ClickLeft", "ClickRight", "HoldLeft", "DragLeft", "HoldLeftOut", "DragLeftOut"}) {
        script += std::format("On{0}{{ Print(Name, \" {0}\") }}\n", event);
    }
    startTwo(script);
    stage->point({Move, {1, 0, 0}, 1});
    stage->point({PressRight, {1, 0, 0}, 2});
    tick();
    EXPECT_EQ(printed(), Lines{"b ClickRight"});
    stage->point({PressLeft, {1, 0, 0}, 1});
    tick();
    EXPECT_EQ(printed(), (Lines{"a ClickLeft", "a HoldLeft", "b HoldLeftOut"}));
    stage->point({Move, {2, 0, 0}, 1});
    EXPECT_EQ(printed(), (Lines{"a DragLeft", "b DragLeftOut"}));
    stage->point({Move, {3, 0, 0}, 2});
    EXPECT_EQ(printed(), (Lines{"a DragLeft", "a DragLeftOut", "b DragLeftOut"}));
    stage->point({ReleaseLeft});
    tick();
    EXPECT_EQ(printed(), Lines());

    stage->point({PressLeft});
    stage->point({ReleaseLeft});
    tick(2);
    EXPECT_EQ(printed(), (Lines{"a HoldLeftOut", "b HoldLeftOut"}));
}

TEST_F(Watching, ScriptsSeeTheMouseAndTheSelection) {
    startTwo("OnDragLeft{ Object.position = Mouse.position; Print(Mouse.moved.x, Mouse.over.Name, selected.Name, "
             "Mouse.held) }");
    stage->select(2);
    stage->point({PressLeft, {1, 0, 0}, 1});
    stage->point({Move, {4, 0, 2}, 1});
    EXPECT_EQ(printed(), Lines{"3abtrue"});
    EXPECT_EQ(seen(1).object.position, (Vector{4, 0, 2}));
}

TEST_F(Watching, AHeldBlockGoesAsALoopDoes) {
    startTwo("OnHoldLeft{ Print(Time); wait 2; Assert(Time < 5) }\nOnClickRight{ Print(\"first\") }\n"
             "Once: OnClickRight{ Print(\"later\"); disable }");
    stage->point({PressLeft, {}, 1});
    tick(9);
    stage->point({PressRight, {}, 2});
    stage->point({PressRight, {}, 2});
    EXPECT_EQ(printed(), (Lines{"1", "3", "a fails: assert", "later"}));
}

TEST_F(Watching, RaysAndForcesLeaveMarksForAMoment) {
    start(R"({"name": "a", "script": "s.object"}, {"name": "b", "position": [0, 0, 5]})",
          {{"s.object", "Once: { Force{Meet{north}, up 2, close}; Meet{east, 3}; Camera.z = 7 }"}});
    const StageView view = stage->view();
    ASSERT_EQ(view.marks.size(), 3U);
    EXPECT_EQ(view.marks[0].kind, StageMark::Kind::RayMet);
    EXPECT_NEAR(view.marks[0].to.z, 4.5, 0.01);
    EXPECT_EQ(view.marks[1].kind, StageMark::Kind::Force);
    EXPECT_NEAR(view.marks[1].from.z, 4.5, 0.01);
    EXPECT_NEAR(view.marks[1].to.y, 2, 0.01);
    EXPECT_THAT(view.marks[2], testing::FieldsAre(StageMark::Kind::RayMissed, Vector{}, Vector{3, 0, 0}, 1, 0));
    EXPECT_EQ(view.camera.z, 7);
    tick();
    EXPECT_THAT(stage->view().marks, testing::IsEmpty());
}

TEST_F(Watching, StatesAreListedFromTheOutside) {
    start(R"({"name": "a", "machine": "a.fsm.json"})",
          {{"a.fsm.json", R"({"format": 1, "start": "Fight", "states": [{"name": "Fight", "machine": "b.fsm.json"}]})"},
           {"b.fsm.json", R"~({"format": 1, "start": "Aim", "states": [{"name": "Aim", "enter": "Wait(2)"}]})~"}});
    EXPECT_EQ(seen(1).states, (Lines{"Fight", "Aim"}));
    EXPECT_FALSE(stage->isAtRest());
    tick(4);
    EXPECT_EQ(seen(1).states, Lines());
    EXPECT_TRUE(stage->isAtRest());
}

TEST_F(Watching, ATumblingHeapRepeatsExactly) {
    options = {.seed = 3};
    const auto play = [&] {
        start(R"({"name": "floor", "position": [0, -1, 0], "scale": [30, 1, 30], "script": "s.object"},
                 {"name": "b", "rotation": [20, 30, 40], "position": [0, 1, 0], "mass": 1})",
              {{"s.object", "Loop: { generate FindNamed(\"b\") at (RandomRange(0.0, 1.0), 3, 0); wait 0.2 }"}});
        tick(240);
        std::vector<SceneObject> objects;
        std::ranges::transform(stage->view().things, std::back_inserter(objects), &ThingView::object);
        return objects;
    };
    const std::vector<SceneObject> first = play();
    EXPECT_EQ(first.size(), 22U);
    EXPECT_TRUE(first == play());
    options.seed = 4;
    EXPECT_FALSE(first == play());
}

TEST_F(Watching, TheStopFlagEndsALongFrame) {
    std::atomic<bool> stop = false;
    options.stop = &stop;
    startTwo("Once: Time + 100000");
    stop = true;
    tick();
    EXPECT_EQ(stage->view().time, 0);
}

TEST(StageSpace, FindsWhatTryingEveryObjectFinds) {
    Random random(1);
    const auto within = [&](float size) {
        const auto part = [&] { return (static_cast<float>(random.below(2001)) / 1000 - 1) * size; };
        return Vector{part(), part(), part()};
    };
    stage::Cast cast;
    stage::Space space(cast);
    int met = 0;
    for (int round = 0; round < 1500; ++round) {
        if (round % 5 == 0) {
            space.stir(cast.add({"", static_cast<Shape>(random.below(3)), within(12), within(180), within(4)}));
        }
        stage::Thing& changed = cast[random.below(cast.size())];
        changed.of(stage::Aspect::Position).moveTo(stage::operator+(changed.position(), within(1)));
        space.stir(changed);
        if (round % 50 == 49) {
            cast.remove(changed);
            space.forgetDeleted();
            cast.sweep();
        }
        const stage::Ray ray{within(12), stage::directionOf(within(1)), 15};
        const stage::Space::Meeting found = space.firstOn(ray, nullptr);
        stage::Space::Meeting nearest{nullptr, ray.length + 1};
        for (stage::Thing* thing : cast.all()) {
            if (const float distance = stage::distanceAlong(ray, *thing).value_or(99); distance < nearest.distance) {
                nearest = {thing, distance};
            }
        }
        ASSERT_EQ(found.thing, nearest.thing) << round;
        met += found.thing != nullptr ? 1 : 0;
    }
    EXPECT_GT(met, 300);
}

} // namespace
} // namespace cantrip
