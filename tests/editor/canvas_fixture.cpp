#include "tests/editor/canvas_fixture.h"

#include <QApplication>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace cantrip {

const std::string placedMachine = R"json({
  "format": 1,
  "start": "Idle",
  "states": [
    {"name": "Idle", "enter": "Wait(1)", "transitions": [{"to": "Walk", "on": "Go"}]},
    {"name": "Walk", "update": "Print(\"step\")", "transitions": [{"to": "Run", "when": "StateTime() > 2"}]},
    {"name": "Run"},
    {"name": "Dead", "final": true}
  ],
  "layout": {
    "states": {
      "Idle": {"x": 0, "y": 0},
      "Walk": {"x": 400, "y": 0},
      "Run": {"x": 840, "y": 16},
      "Dead": {"x": 400, "y": 240}
    }
  }
}
)json";

const std::string richMachine = R"json({
  "format": 1,
  "variables": [{"name": "hp", "type": "int", "value": 100}],
  "start": "Patrol",
  "onStart": "Print(\"spawned\")",
  "onStop": "Print(\"gone\")",
  "states": [
    {"name": "Patrol", "update": ["WalkRoute()", "Wait(0.5)", "LookAround()"],
     "transitions": [{"to": "Fight", "when": "EnemyDistance() < 8"}, {"to": "Fight", "on": "Alarm"},
                     {"to": "Patrol", "on": "Noise", "do": "hp -= 1"}]},
    {"name": "Fight", "machine": "combat.fsm.json", "exit": "Sheathe()",
     "transitions": [{"to": "Patrol"}, {"to": "寻找掩体", "when": "hp < 30"}]},
    {"name": "Stunned", "enter": ["Play(\"stun\")", "Wait(2)"]},
    {"name": "寻找掩体", "enter": "播放动画(\"蹲下\", 2)", "transitions": [{"to": "Hide", "on": "安全"}]},
    {"name": "Dead", "final": true, "enter": "DropLoot()"}
  ],
  "anyState": [{"to": "Dead", "when": "hp <= 0", "mode": "clean"},
               {"to": "Stunned", "on": "Stun", "mode": "stacked"},
               {"on": "Hit", "do": "hp -= Argument(0)"}],
  "concurrent": [{"name": "Regenerate", "when": "hp < 100", "run": "Wait(1); hp += 1", "repeat": true}]
}
)json";

CanvasTest::~CanvasTest() {
    QToolTip::hideText();
}

void CanvasTest::open(const std::string& text, bool wait) {
    canvas.reset();
    history.clear();
    document.reset();
    buffer = std::make_unique<TextBuffer>(history, text, false);
    document = std::make_unique<MachineDocument>(*buffer, "a.fsm.json");
    canvas = std::make_unique<MachineCanvas>(*document, Presentation{&theme});
    canvas->resize(1400, 860);
    canvas->show();
    if (wait) {
        ASSERT_TRUE(QTest::qWaitForWindowActive(canvas.get()));
        awaitLayout();
    }
    canvas->setFocus();
}

void CanvasTest::awaitLayout() const {
    ASSERT_TRUE(QTest::qWaitFor([&] { return !canvas->isLayingOut(); }, 60'000));
}

QPoint CanvasTest::titleOf(MachinePart part) const {
    return inView(boxOf(part).corner() + geo::Point{70, 17});
}

QPoint CanvasTest::rimOf(MachinePart part) const {
    return inView({boxOf(part).left + 20, boxOf(part).bottom});
}

std::vector<std::string> CanvasTest::transitions() const {
    std::vector<std::string> all;
    for (const State& state : document->definition().states) {
        for (const Transition& transition : state.transitions) {
            all.push_back(state.name.text + '>' + transition.to.text);
        }
    }
    return all;
}

void CanvasTest::send(QEvent::Type type, QPoint point, Qt::MouseButton button) {
    pointer_ = point;
    QMouseEvent event(type, point, canvas->mapToGlobal(point), button, held_, modifiers_);
    QApplication::sendEvent(canvas.get(), &event);
    // Every step is painted, as it would be for a designer.
    QApplication::sendPostedEvents(canvas.get(), QEvent::UpdateRequest);
}

void CanvasTest::hover(QPoint point) {
    send(QEvent::MouseMove, point, Qt::NoButton);
}

void CanvasTest::hold(std::initializer_list<QPoint> points, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    modifiers_ = modifiers;
    hover(*points.begin());
    held_ = button;
    send(QEvent::MouseButtonPress, pointer_, button);
    for (const QPoint point : std::span(points).subspan(1)) {
        hover((pointer_ + point) / 2);
        hover(point);
    }
}

void CanvasTest::release() {
    send(QEvent::MouseButtonRelease, pointer_, std::exchange(held_, Qt::NoButton));
    modifiers_ = {};
}

void CanvasTest::drag(std::initializer_list<QPoint> points, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    hold(points, modifiers, button);
    release();
}

void CanvasTest::click(QPoint point, Qt::KeyboardModifiers modifiers) {
    drag({point}, modifiers);
}

void CanvasTest::doubleClick(QPoint point) {
    click(point);
    held_ = Qt::LeftButton;
    send(QEvent::MouseButtonDblClick, point, Qt::LeftButton);
    release();
}

void CanvasTest::press(const char* keys) {
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(canvas->focusWidget(), key.key(), key.keyboardModifiers());
}

void CanvasTest::type(const char* words) {
    QTest::keyClicks(canvas->focusWidget(), words);
}

QString CanvasTest::tooltipAt(QPoint point) {
    QHelpEvent event(QEvent::ToolTip, point, canvas->mapToGlobal(point));
    QApplication::sendEvent(canvas.get(), &event);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

QImage CanvasTest::picture() const {
    return canvas->grab().toImage();
}

} // namespace cantrip
