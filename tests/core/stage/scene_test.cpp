#include "core/catalogue/catalogue_file.h"
#include "core/stage/methods.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Scene sceneOf(const std::string& objects) {
    return readScene(makeSource("rooms/a.scene.json", R"({"format": 1, "objects": [)" + objects + "]}"));
}

std::vector<std::string> marked(const Scene& scene) {
    std::vector<std::string> texts;
    for (const Diagnostic& each : scene.problems) {
        texts.emplace_back(each.source->text(each.range));
    }
    return texts;
}

TEST(SceneFile, ReadsEveryKeyAndFillsInTheRest) {
    const Scene scene = sceneOf(R"({"name": "门"}, {"name": "b", "shape": "cylinder", "position": [1, 2, 3],
        "rotation": [0, 90, 0], "scale": [2, 2, 0.5], "velocity": [0, -1, 0], "mass": 2.5, "color": "#C08040",
        "script": "b.OBJECT", "machine": "../b.fsm.json", "note": "kept"})");
    EXPECT_THAT(marked(scene), IsEmpty());
    const SceneObject full{"b",  Shape::Cylinder, {1, 2, 3},  {0, 90, 0},     {2, 2, 0.5F}, {0, -1, 0},
                           2.5F, "#C08040",       "b.OBJECT", "../b.fsm.json"};
    EXPECT_THAT(scene.objects, ElementsAre(SceneObject{"门"}, full));
    EXPECT_EQ(scene.file->text(scene.places[0]), R"({"name": "门"})");
    EXPECT_EQ(documentNamed(*scene.file, full.script), "rooms/b.OBJECT");
    EXPECT_EQ(documentNamed(*scene.file, full.machine), "b.fsm.json");
    EXPECT_EQ(documentNamed(*scene.file, ""), "");
}

TEST(SceneFile, AMistakeSpoilsOnlyItsOwnValue) {
    const Scene scene = sceneOf(R"(7, {"name": "", "shape": "cone", "position": [1, 2], "scale": [1, "2", 3],
        "velocity": [1e99, 0, 0], "mass": -1, "color": "red", "script": "a.pseudo"}, {"name": "ok", "postion": 1})");
    EXPECT_TRUE(scene.readable);
    EXPECT_THAT(marked(scene), ElementsAre("7", R"("")", R"("cone")", "[1, 2]", R"([1, "2", 3])", "[1e99, 0, 0]", "-1",
                                           R"("red")", R"("a.pseudo")", R"("postion")"));
    EXPECT_THAT(scene.objects, ElementsAre(SceneObject{}, SceneObject{}, SceneObject{"ok"}));
}

TEST(SceneFile, WhatIsNoSceneIsNotReadable) {
    for (const char* text : {"", "[]", "{", R"({"format": 2})", R"({"format": 1, "objects": {}})"}) {
        const Scene scene = readScene(makeSource("a.scene.json", text));
        EXPECT_FALSE(scene.readable) << text;
        EXPECT_TRUE(hasErrors(scene.problems)) << text;
    }
    EXPECT_TRUE(readScene(makeSource("a.scene.json", R"({"format": 1})")).readable);
}

TEST(StageCatalogue, HasNoMistakeAndHelpInBothLanguages) {
    Diagnostics problems;
    const CataloguePtr catalogue = stage::describeStage(nullptr).bind(problems)->catalogue;
    for (const Diagnostic& each : problems) {
        ADD_FAILURE() << each.text(Language::English);
    }
    EXPECT_EQ(stageCatalogue()->text(), writeCatalogue(*catalogue));
    EXPECT_EQ(catalogue->methods().size(), 30U);
    for (const Method& method : catalogue->methods()) {
        EXPECT_FALSE(method.help.english.empty() || method.help.chinese.empty()) << method.name;
        for (const Parameter& parameter : method.parameters) {
            EXPECT_FALSE(parameter.help.english.empty() || parameter.help.chinese.empty()) << method.name;
        }
    }
}

} // namespace
} // namespace cantrip
