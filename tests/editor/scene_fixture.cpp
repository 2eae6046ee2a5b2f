#include "tests/editor/scene_fixture.h"

#include "editor/shell/document_tabs.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTextDocumentFragment>

namespace cantrip {

SceneTest::SceneTest() {
    write("room.scene.json", roomText);
    write("guard.fsm.json", R"json({"format": 1, "domain": "Stage", "start": "Patrol", "states": [
  {"name": "Patrol", "transitions": [{"to": "Chase", "when": "FindNamed(\"crate\").y > 2"}]},
  {"name": "Chase", "transitions": [{"to": "Patrol", "when": "FindNamed(\"crate\").y < 2"}]}]})json");
}

void SceneTest::openRoom(std::string_view crate, std::string_view door) {
    write("crate.object", crate);
    write("door.object", door);
    openProject("room.scene.json");
}

ScenePage& SceneTest::page() const {
    return *window().findChild<ScenePage*>();
}

ThingView SceneTest::thing(std::string_view name) const {
    for (const ThingView& each : player().view().things) {
        if (each.object.name == name) {
            return each;
        }
    }
    ADD_FAILURE() << "nothing is called " << name;
    return {};
}

std::vector<std::string> SceneTest::selected() const {
    std::vector<std::string> names;
    for (const ThingId id : page().document().selection()) {
        names.push_back(player().find(id)->object.name);
    }
    return names;
}

void SceneTest::catchUp() {
    settle();
    ASSERT_SOON(player().isPlaying() ? !player().isSubmitting() : !player().isBusy());
    settle();
}

void SceneTest::clickAt(Vector position, Qt::KeyboardModifiers keys, Qt::MouseButton button) {
    QTest::mouseClick(&page().canvas(), button, keys, pointOf(position));
    settle();
}

void SceneTest::drag(Vector from, Vector to, Qt::KeyboardModifiers keys, bool release) {
    SceneCanvas& canvas = page().canvas();
    QTest::mousePress(&canvas, Qt::LeftButton, keys, pointOf(from));
    for (const QPoint point : {(pointOf(from) + pointOf(to)) / 2, pointOf(to)}) {
        QMouseEvent move(QEvent::MouseMove, point, canvas.mapToGlobal(point), Qt::NoButton, Qt::LeftButton, keys);
        QApplication::sendEvent(&canvas, &move);
    }
    if (release) {
        QTest::mouseRelease(&canvas, Qt::LeftButton, keys, pointOf(to));
    }
}

void SceneTest::typeInScript(std::string_view text) {
    QTest::mouseClick(view().viewport(), Qt::LeftButton);
    press("Ctrl+End");
    type(text);
    settle();
}

void SceneTest::submit() {
    press("Ctrl+Return");
    catchUp();
}

void SceneTest::enter(const char* field, std::string_view value) {
    QTest::mouseClick(find<QLineEdit>(field), Qt::LeftButton);
    press("Ctrl+A");
    type(value);
    press("Return");
}

void SceneTest::play() {
    press("F5");
    ASSERT_SOON(window().findChild<ScenePage*>() && player().view().time > 0) << output();
}

std::string SceneTest::note() const {
    return QTextDocumentFragment::fromHtml(QString::fromStdString(label("submitNote"))).toPlainText().toStdString();
}

std::string SceneTest::output() const {
    std::string all;
    for (const std::string& row : rows("outputList")) {
        all += row + '\n';
    }
    return all;
}

} // namespace cantrip
