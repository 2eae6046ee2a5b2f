// The studio's fixture, with a small scene and what it takes to work its picture.
#pragma once

#include "editor/stage/scene_canvas.h"
#include "editor/stage/scene_page.h"
#include "tests/editor/debugger_fixture.h"

namespace cantrip {

inline constexpr std::string_view roomText = R"({
  "format": 1,
  "objects": [
    {"name": "floor", "position": [0, -0.5, 0], "scale": [16, 1, 10]},
    {"name": "crate", "position": [-3, 0.5, 0], "mine": 7, "script": "crate.object"},
    {"name": "door", "position": [4, 1, 2], "scale": [1, 2, 1], "script": "door.object"},
    {"name": "guard", "shape": "cylinder", "position": [0, 0.5, -3], "machine": "guard.fsm.json"}
  ]
}
)";

class SceneTest : public DebuggerTest {
protected:
    SceneTest();

    /// With these scripts.
    void openRoom(std::string_view crate = "", std::string_view door = "");
    ScenePage& page() const;
    ScenePlayer& player() const { return page().player(); }
    const std::string& sceneText() const { return page().document().file().buffer().text(); }
    /// As the picture shows it. There must be one.
    ThingView thing(std::string_view name) const;
    std::vector<std::string> selected() const;
    /// Until whatever was asked of the player is done.
    void catchUp();

    QPoint pointOf(Vector position) const { return page().canvas().camera().toView(position).toPoint(); }
    void clickAt(Vector position, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton);
    void clickThing(std::string_view name) { clickAt(thing(name).object.position); }
    void drag(Vector from, Vector to, Qt::KeyboardModifiers keys = {}, bool release = true);
    /// Clicks into the selected object's script, and types at its end.
    void typeInScript(std::string_view text);
    void submit();
    void enter(const char* field, std::string_view value);
    /// F5, until it has had a tick.
    void play();
    std::string note() const;
    std::string output() const;
};

} // namespace cantrip
