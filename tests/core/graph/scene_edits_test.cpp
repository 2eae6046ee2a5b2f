#include "core/graph/scene_edits.h"
#include "core/graph/scene_geometry.h"

#include <gmock/gmock.h>

#include <functional>
#include <limits>

namespace cantrip {
namespace {

using testing::HasSubstr;

constexpr std::string_view room = R"({
  "format": 1,
  "author": "Mei",
  "objects": [
    {"name": "door", "position": [0.10, 1e0, 5], "note": {"keep": true}, "script": "../scripts/door.object"},
    {"name": "crate", "mass": 2.0}
  ]
}
)";

std::string edited(std::string_view text, const std::function<void(SceneDraft&)>& edits) {
    const Scene scene = readScene(makeSource("rooms/a.scene.json", std::string(text)));
    SceneDraft draft(scene);
    edits(draft);
    const Result<std::string> result = draft.text();
    return result ? *result : "refused: " + result.refusal().text(Language::English);
}

std::string roomWith(std::string_view old, std::string_view replacement) {
    return std::string(room).replace(room.find(old), old.size(), replacement);
}

std::string changed(ThingId id, const std::function<void(SceneObject&)>& change) {
    return edited(room, [&](SceneDraft& draft) {
        SceneObject object = draft.object(id);
        change(object);
        draft.set(id, object);
    });
}

TEST(SceneEdits, ChangeOnlyTheNumbersThatDiffer) {
    EXPECT_EQ(edited(room, [](SceneDraft& draft) { draft.move(1, {}); }), room);
    EXPECT_EQ(edited(room, [](SceneDraft& draft) { draft.move(1, {0, 0, -0.25F}); }), roomWith("5]", "4.75]"));
    EXPECT_EQ(edited(room, [](SceneDraft& draft) { draft.move(1, {0.2F, 0, 0}); }), roomWith("0.10", "0.3"));
}

TEST(SceneEdits, PutNewKeysInTheUsualOrderAndDropEmptyOnes) {
    EXPECT_EQ(changed(2,
                      [](SceneObject& crate) {
                          crate.shape = Shape::Sphere;
                          crate.scale.y = 2;
                          crate.color = "#102030";
                      }),
              roomWith(R"("mass": 2.0)", R"("shape": "sphere", "scale": [1, 2, 1], "mass": 2.0, "color": "#102030")"));
    EXPECT_EQ(changed(2, [](SceneObject& crate) { crate.mass = 0; }), roomWith(R"(, "mass": 2.0)", ""));
    EXPECT_EQ(changed(1, [](SceneObject& door) { door.script.clear(); }),
              roomWith(R"(, "script": "../scripts/door.object")", ""));
    EXPECT_EQ(edited(room, [](SceneDraft& draft) { draft.setGravity({0, -1, 0}); }),
              roomWith(R"("objects")", "\"gravity\": [0, -1, 0],\n  \"objects\""));
}

TEST(SceneEdits, CopiesKeepUnknownKeysAndGetFreshNames) {
    const std::string text = edited(room, [](SceneDraft& draft) {
        EXPECT_EQ(draft.duplicate(1, {0, 0, 1}), 3);
        EXPECT_EQ(draft.add({.name = "door2"}), 4);
    });
    EXPECT_EQ(text, roomWith("2.0}", R"(2.0},
    {"name": "door2", "position": [0.10, 1e0, 6], "note": {"keep": true}, "script": "../scripts/door.object"},
    {"name": "door3"})"));
}

TEST(SceneEdits, RemoveAnyEntryAndStartAList) {
    EXPECT_EQ(edited(room, [](SceneDraft& draft) { draft.remove(2); }),
              roomWith(",\n    {\"name\": \"crate\", \"mass\": 2.0}", ""));
    EXPECT_EQ(edited(R"({"format": 1, "objects": [7, {"name": "a"}]})", [](SceneDraft& draft) { draft.remove(1); }),
              R"({"format": 1, "objects": [{"name": "a"}]})");
    EXPECT_EQ(edited("{\r\n  \"format\": 1\r\n}", [](SceneDraft& draft) { draft.add({.name = "箱\""}); }),
              "{\r\n  \"format\": 1,\r\n  \"objects\": [\r\n    {\"name\": \"箱\\\"\"}\r\n  ]\r\n}");
}

TEST(SceneEdits, RefuseWhatTheFileCouldNotHold) {
    const auto addOne = [](SceneDraft& draft) { draft.add({.name = "a"}); };
    for (const char* text : {"{", R"({"format": 2})", R"({"format": 1, "objects": 3})"}) {
        EXPECT_THAT(edited(text, addOne), HasSubstr("refused: This file cannot be read as a scene")) << text;
    }
    EXPECT_THAT(changed(1, [](SceneObject& door) { door.name.clear(); }), HasSubstr("refused: Type a name"));
    EXPECT_THAT(changed(1, [](SceneObject& door) { door.mass = -1; }), HasSubstr("refused: \"mass\""));
    EXPECT_THAT(changed(1, [](SceneObject& door) { door.scale.x = std::numeric_limits<float>::infinity(); }),
                HasSubstr("refused: \"scale\""));
}

TEST(SceneEdits, TakeOverOnlyWhatChangedOnAStage) {
    const std::string text = edited(room, [](SceneDraft& draft) {
        std::vector<ThingView> before = thingsOf(draft.scene());
        before[0].object.position.y = 100;
        std::vector<ThingView> after{before[0], {.id = 3, .object = {.name = "door", .script = "scripts/door.object"}}};
        after[0].object.position.y = 102;
        draft.follow(before, after);
    });
    EXPECT_THAT(text, HasSubstr(R"([0.10, 3, 5], "note")"));
    EXPECT_THAT(text, HasSubstr(R"({"name": "door2", "script": "../scripts/door.object"})"));
    EXPECT_THAT(text, testing::Not(HasSubstr("crate")));
}

TEST(SceneEdits, FollowRenamedFiles) {
    const auto renamed = [](const char* from, const char* to) {
        return edited(room, [&](SceneDraft& draft) { draft.followRenamedPath(from, to); });
    };
    EXPECT_EQ(renamed("scripts", "code"), roomWith("../scripts", "../code"));
    EXPECT_EQ(renamed("rooms/a.scene.json", "a.scene.json"), roomWith("../scripts", "scripts"));
    EXPECT_EQ(renamed("scripts/do", "other"), room);
}

TEST(SceneEdits, ANewSceneHasNoProblems) {
    const Scene scene = readScene(makeSource("a.scene.json", newSceneText("floor", "floor", "a.object")));
    EXPECT_TRUE(scene.problems.empty());
    ASSERT_EQ(scene.objects.size(), 2);
    EXPECT_EQ(scene.objects[1].name, "floor2");
    EXPECT_EQ(scene.objects[1].script, "a.object");
}

TEST(SceneEdits, SwitchAModuleAndBack) {
    const std::string on = R"({"format": 1, "modules": [{"file": "./a.pseudo"}, {"file": "b.pseudo"}]})";
    const std::string off =
        R"({"format": 1, "modules": [{"file": "./a.pseudo", "enabled": false}, {"file": "b.pseudo"}]})";
    EXPECT_EQ(withModuleSwitched(on, "a.pseudo", false), off);
    EXPECT_EQ(withModuleSwitched(off, "a.pseudo", true), on);
    EXPECT_EQ(withModuleSwitched(on, "c.pseudo", false), std::nullopt);
    EXPECT_EQ(withModuleSwitched("{", "a.pseudo", false), std::nullopt);
}

} // namespace
} // namespace cantrip
