#include "tests/editor/simulation_fixture.h"

#include "editor/debugger/timeline_view.h"
#include "editor/graph/canvas/board.h"

#include <QMenu>
#include <QTest>

namespace cantrip {

const std::string_view SimulationTest::sentry = R"json({
  "format": 1,
  "variables": [
    {"name": "hp", "type": "int", "value": 100},
    {"name": "steps", "type": "int"},
    {"name": "alert", "type": "bool"},
    {"name": "post", "type": "vector"}
  ],
  "start": "Patrol",
  "anyState": [
    {"to": "Dead", "when": "hp <= 0"},
    {"to": "Stunned", "on": "Stun", "mode": "stacked"},
    {"on": "Hit", "do": "hp -= Argument(0)"}
  ],
  "states": [
    {"name": "Patrol", "update": ["steps += 1", "post = Vector(Max(steps, 0), 0, 0)"],
     "transitions": [{"to": "Fight", "when": "alert and hp < 50"}]},
    {"name": "Fight", "machine": "combat.fsm.json", "enter": "Print(\"to arms\")"},
    {"name": "Stunned", "enter": "Wait(0.1)"},
    {"name": "Dead", "final": true}
  ],
  "concurrent": [{"name": "Breathe", "run": "Wait(100)"}],
  "onStop": "Print(\"gone\")",
  "layout": {
    "states": {
      "Patrol": {"x": 0, "y": 0},
      "Fight": {"x": 0, "y": 200},
      "Stunned": {"x": 760, "y": 0},
      "Dead": {"x": 760, "y": 240}
    },
    "anyState": {"x": 400, "y": 120}
  }
}
)json";

SimulationTest::SimulationTest() {
    write(combatFile, R"({"format": 1, "start": "Swing", "variables": [{"name": "swings", "type": "int"}], "states": [
  {"name": "Swing", "enter": "swings += 1", "transitions": [{"to": "Block", "on": "Parry"}]},
  {"name": "Block", "transitions": [{"to": "Swing", "when": "StateTime() > 50"}]}]})");
}

void SimulationTest::calm() {
    do {
        settle();
        ASSERT_SOON(!debugger().isBusy());
        QTest::qWait(1);
    } while (studio->workspace().isBusy() || debugger().isBusy());
}

void SimulationTest::work(const char* keys) {
    press(keys);
    calm();
}

void SimulationTest::simulate() {
    press("F5");
    ASSERT_SOON(debugger().simulator.isPlaying());
    work("Ctrl+P");
    work("Ctrl+Shift+F5");
    ASSERT_EQ(tickShown(), 0U);
}

void SimulationTest::tick(int count) {
    for (int done = 0; done < count; ++done) {
        work("F4");
    }
}

void SimulationTest::send(std::string_view event, std::string_view arguments) {
    press("Ctrl+E");
    ASSERT_SOON(shows("eventDialog"));
    type(event);
    if (!arguments.empty()) {
        press("Tab");
        type(arguments);
    }
    work("Return");
}

void SimulationTest::setVariable(const QString& name, std::string_view value) {
    clickRow("liveBlackboard", name);
    if (!value.empty()) {
        ASSERT_SOON(shows("liveValue"));
        type(value);
        press("Return");
        ASSERT_SOON(!shows("liveValue"));
    }
    calm();
}

void SimulationTest::pick(const char* menu, const QString& text) {
    ASSERT_SOON(shows(menu));
    auto* shown = find<QMenu>(menu);
    const QList<QAction*> actions = shown->actions();
    const auto action =
        std::ranges::find_if(actions, [&](const QAction* each) { return each->text().startsWith(text); });
    ASSERT_NE(action, actions.end()) << text.toStdString();
    QTest::mouseClick(shown, Qt::LeftButton, {}, shown->actionGeometry(*action).center());
}

void SimulationTest::scrubTo(double time) {
    ASSERT_TRUE(shows("timeline"));
    auto* timeline = find<TimelineView>("timeline");
    drag(timeline->viewport(), timeline->pointOf(0, debugger().session.run()->endTime()), timeline->pointOf(0, time));
    calm();
}

const CanvasMarks& SimulationTest::marks() const {
    return page().canvas().board().marks;
}

std::string SimulationTest::lit() const {
    return marks().current ? machine().model()->nameOf(*marks().current) : std::string();
}

TransitionRemark SimulationTest::remarkOn(MachinePart transition) const {
    const auto found = std::ranges::find(marks().remarks, transition, &TransitionRemark::transition);
    return found == marks().remarks.end() ? TransitionRemark() : *found;
}

std::size_t SimulationTest::tickShown() const {
    const MachineSight* sight = debugger().sight();
    EXPECT_NE(sight, nullptr);
    return sight == nullptr ? 0 : sight->moment.tick;
}

std::string SimulationTest::output() const {
    std::string all;
    for (const std::string& row : rows("outputList")) {
        all += row + '\n';
    }
    return all;
}

bool SimulationTest::enabled(const char* actionId) const {
    return window().findChild<QAction*>(actionId)->isEnabled();
}

} // namespace cantrip
