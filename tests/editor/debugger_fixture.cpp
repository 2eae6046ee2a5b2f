#include "tests/editor/debugger_fixture.h"

#include <QLineEdit>
#include <QTest>

namespace cantrip {

DebuggerTest::DebuggerTest() {
    std::string catalogue = read("catalogue.json");
    catalogue.insert(catalogue.find(R"({"name": "Gold")"), R"(
        {"name": "Damage", "aliases": ["伤害"],
         "parameters": [{"name": "unit", "type": "Unit"}, {"name": "amount", "type": "int"}]},
        {"name": "Roll", "parameters": [], "returns": {"type": "int", "example": 4}},
        {"name": "Say", "parameters": [{"name": "text", "type": "string"}]},
    )");
    write("catalogue.json", catalogue);
}

void DebuggerTest::rest() {
    do {
        settle();
        ASSERT_SOON(!debugger().isBusy());
        QTest::qWait(1);
    } while (studio->workspace().isBusy() || debugger().isBusy());
}

void DebuggerTest::work(const char* keys) {
    press(keys);
    rest();
}

void DebuggerTest::run(int level) {
    press("F5");
    ASSERT_SOON(shows("parameterDialog"));
    fill("target.hp", "80");
    fill("level", std::to_string(level));
    work("Return");
}

void DebuggerTest::fill(const char* field, std::string_view value) {
    find<QWidget>(field)->setFocus();
    press("Ctrl+A");
    type(value);
}

std::uint32_t DebuggerTest::offsetOf(std::string_view code) const {
    const std::size_t offset = text().find(code);
    EXPECT_NE(offset, std::string::npos) << code;
    return static_cast<std::uint32_t>(offset);
}

void DebuggerTest::clickCode(std::string_view code) {
    editor().setFocus();
    // Far from the last click, or the two would be a double click.
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, view().viewport()->rect().bottomRight() - QPoint(9, 9));
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, pointAt(offsetOf(code)));
    view().viewport()->repaint();
    rest();
}

void DebuggerTest::clickMarginAt(std::string_view code) {
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, {10, pointAt(offsetOf(code)).y()});
    rest();
}

void DebuggerTest::replace(std::string_view code, std::string_view with) {
    editor().setFocus();
    editor().select({offsetOf(code), offsetOf(code) + static_cast<std::uint32_t>(code.size())});
    with.empty() ? press("Del") : type(with);
    rest();
}

std::string DebuggerTest::current() const {
    const std::vector<std::string> runs = marked(Mark::Call);
    return runs.empty() ? std::string() : runs.front();
}

std::vector<std::string> DebuggerTest::notes() const {
    std::vector<std::string> found;
    for (const CodeNote& note : editor().runMarks().notes) {
        EXPECT_GT(view().send(Scintilla::SCI_ANNOTATIONGETLINES, view().lineAt(note.range.begin)), 0);
        found.push_back(text().substr(note.range.begin, note.range.size()) + ": " + note.text.toStdString());
    }
    return found;
}

std::string DebuggerTest::status() const {
    return find<QWidget>("traceStatus")->property("text").toString().section("·  ", -1).toStdString();
}

bool DebuggerTest::enabled(const char* actionId) const {
    return window().findChild<QAction*>(actionId)->isEnabled();
}

std::string DebuggerTest::recordingOf(std::initializer_list<std::string_view> scripts, std::size_t capacity) const {
    const ProjectPtr project = *Project::open(scratch / "keep");
    std::vector<RecordedRunPtr> runs;
    for (const std::string_view script : scripts) {
        RecordedRun run = *rehearse({.library = project->library(),
                                     .script = makeSource("skills/a.pseudo", std::string(script)),
                                     .options = {"Skill"},
                                     .commonParameters = {{"level", 3}, {"target", Record{"Unit", {{"hp", 80}}}}},
                                     .recordCapacity = capacity})
                               .recorded;
        RecordedScript played = *run.script;
        played.withGame = true;
        run.script = std::make_shared<RecordedScript>(std::move(played));
        for (RecordedCall& call : run.calls) {
            call.answeredBy = AnswerSource::Game;
        }
        runs.push_back(std::make_shared<RecordedRun>(std::move(run)));
    }
    return writeRecording(runs);
}

} // namespace cantrip
