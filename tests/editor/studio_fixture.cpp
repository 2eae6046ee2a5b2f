#include "tests/editor/studio_fixture.h"

#include "editor/common/strings.h"
#include "editor/document/project_edits.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_tabs.h"

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QtEvents>

namespace cantrip {
namespace {

constexpr std::string_view projectFile = R"({
  "format": 1,
  "name": "Test Keep",
  "catalogues": ["catalogue.json"],
  "modules": [{"file": "modules/rules.pseudo"}],
  "scripts": [{"files": "skills/**/*.pseudo", "domain": "Skill"}]
}
)";

constexpr std::string_view catalogue = R"({
  "format": 1,
  "types": [
    {"name": "Element", "values": ["Fire", "Ice"]},
    {"name": "Unit", "fields": [{"name": "hp", "type": "int"}, {"name": "speed", "type": "float"},
      {"name": "name", "type": "string"}, {"name": "boss", "type": "bool"}, {"name": "element", "type": "Element"},
      {"name": "at", "type": "vector"}, {"name": "items", "type": "list<int>"}, {"name": "leader", "type": "Unit"}]}],
  "domains": [{"name": "Skill", "parameters": [{"name": "level", "type": "int"}, {"name": "target", "type": "Unit"}]}],
  "methods": [
    {"name": "角色释放飞弹类法术", "path": "Skill", "domain": "Skill", "parameters": [{"name": "missile", "type": "int"},
      {"name": "enemy", "type": "Unit"}, {"name": "damage", "type": "int"}, {"name": "effect", "type": "string"}]},
    {"name": "创建火球", "path": "Skill/Missiles", "parameters": [], "returns": {"type": "int", "example": 7}},
    {"name": "获取当前敌人", "path": "Skill", "domain": "Skill", "parameters": [], "returns": {"type": "Unit"}},
    {"name": "计算技能伤害", "path": "Skill", "domain": "Skill", "parameters": [], "returns": {"type": "int"}},
    {"name": "创建燃烧负面效果", "aliases": ["Burn"], "path": "Skill/Effects", "domain": "Skill",
      "help": {"en": "Burns <b>for a while</b> & more.", "zh": "持续燃烧。"},
      "parameters": [{"name": "seconds", "type": "float", "help": "How <i>long</i>."}, {"name": "damage", "type": "int"}],
      "returns": {"type": "string", "example": "burn"}},
    {"name": "Gold", "path": "Quest", "parameters": [{"name": "who", "type": "int"}], "returns": {"type": "int"}}]
}
)";

constexpr std::string_view module = R"(standin 获取当前敌人() { return target }
standin 计算技能伤害() { return level * 10 }
function Half(n: int): float { return 1 / n }
)";

void visit(const QAbstractItemModel& model, const QModelIndex& parent, int depth,
           const std::function<void(const QModelIndex&, int)>& see) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        see(model.index(row, 0, parent), depth);
        visit(model, model.index(row, 0, parent), depth + 1, see);
    }
}

} // namespace

StudioTest::StudioTest() : settings(pathToQt(scratch / "settings.ini"), QSettings::IniFormat) {
    // So that the trash and the documents folder are the test's own.
    qputenv("HOME", pathToQt(scratch.path()).toUtf8());
    qputenv("XDG_DATA_HOME", pathToQt(scratch / "data").toUtf8());
    std::filesystem::create_directory(scratch / "data");
    settings.setValue("language", "en");
    settings.setValue("projectsFolder", pathToQt(scratch / "projects"));
    write("cantrip.json", projectFile);
    write("catalogue.json", catalogue);
    write("modules/rules.pseudo", module);
    write("skills/fireball.pseudo", fireball);
    launch();
}

StudioTest::~StudioTest() {
    EXPECT_EQ(dialogsExpected_, 0) << "an expected dialog never came";
}

void StudioTest::launch() {
    studio.reset();
    const bool first = !settings.contains("window/geometry");
    studio = std::make_unique<Studio>(settings);
    if (first) {
        window().resize(1400, 860);
    }
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window()));
}

void StudioTest::openProject(const std::string& path) {
    studio->open(pathToQt(scratch / "keep" / path));
    ASSERT_SOON(studio->workspace().project());
    settle();
}

void StudioTest::openScript(std::string_view text) {
    write("skills/a.pseudo", text);
    openProject("skills/a.pseudo");
}

void StudioTest::write(const std::string& document, std::string_view bytes) const {
    scratch.write("keep/" + document, bytes);
}

std::string StudioTest::read(const std::string& document) const {
    return scratch.read("keep/" + document);
}

bool StudioTest::soon(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 20'000);
}

void StudioTest::settle() {
    QTest::qWait(1);
    ASSERT_SOON(!studio->workspace().isBusy() && !window().findChild<ProjectEdits*>()->isBusy());
    QTest::qWait(1);
}

QWidget* StudioTest::focused() {
    // With no window manager, nothing hands the focus back when a dialog closes.
    QWidget* top = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : &window();
    if (QApplication::activeWindow() != top) {
        top->activateWindow();
        EXPECT_TRUE(QTest::qWaitForWindowActive(top));
    }
    return top->focusWidget() != nullptr ? top->focusWidget() : top;
}

void StudioTest::press(const char* keys) {
    const QKeyCombination key = QKeySequence(keys)[0];
    QTest::keyClick(focused(), key.key(), key.keyboardModifiers());
}

void StudioTest::type(std::string_view text) {
    for (const QChar character : toQt(text)) {
        if (character == '\n') {
            press("Return");
        } else if (character.unicode() < 0x80) {
            QTest::keyClick(focused(), character.toLatin1());
        } else {
            QTest::sendKeyEvent(QTest::Click, focused(), Qt::Key_unknown, QString(character), Qt::NoModifier);
        }
    }
}

void StudioTest::compose(const QString& commit, const QString& preedit) {
    QInputMethodEvent event(preedit, {{QInputMethodEvent::Cursor, static_cast<int>(preedit.size()), 1}});
    event.setCommitString(commit);
    QApplication::sendEvent(focused(), &event);
}

void StudioTest::click(const char* button) {
    ASSERT_TRUE(shows(button)) << button;
    auto* found = find<QAbstractButton>(button);
    QTest::mouseClick(found, Qt::LeftButton, {}, {10, found->height() / 2});
}

void StudioTest::clickRow(const char* viewName, const QString& text, bool twice) {
    ASSERT_SOON(rowWith(viewName, text).isValid());
    auto* list = find<PanelView>(viewName);
    ASSERT_FALSE(list->visibleRegion().isEmpty()) << viewName;
    focused();
    list->scrollTo(rowWith(viewName, text));
    const QPoint point = list->visualRect(rowWith(viewName, text)).center();
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, point);
    if (twice) {
        QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, point);
    }
}

void StudioTest::trigger(const char* actionId) {
    auto* action = window().findChild<QAction*>(actionId);
    ASSERT_TRUE(action != nullptr && action->isEnabled()) << actionId;
    action->trigger();
}

void StudioTest::inNextDialog(std::function<void()> act) {
    ++dialogsExpected_;
    auto* timer = new QTimer(&window());
    QObject::connect(timer, &QTimer::timeout, timer, [this, timer, act = std::move(act)] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            --dialogsExpected_;
            act();
            if (dialog->isVisible()) {
                ADD_FAILURE() << "the dialog stayed open";
                dialog->reject();
            }
        }
    });
    timer->start(5);
}

void StudioTest::answerNextDialog(const QString& buttonText) {
    inNextDialog([buttonText] {
        for (QPushButton* button : QApplication::activeModalWidget()->findChildren<QPushButton*>()) {
            if (button->text() == buttonText) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    });
}

QPoint StudioTest::pointAt(std::uint32_t offset) {
    return {static_cast<int>(view().send(Scintilla::SCI_POINTXFROMPOSITION, 0, offset)) + 2,
            static_cast<int>(view().send(Scintilla::SCI_POINTYFROMPOSITION, 0, offset)) + 8};
}

std::string StudioTest::hover(std::uint32_t offset) {
    QHelpEvent event(QEvent::ToolTip, pointAt(offset), view().viewport()->mapToGlobal(pointAt(offset)));
    QApplication::sendEvent(view().viewport(), &event);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText().toStdString();
}

bool StudioTest::shows(const char* widget) const {
    return find<QWidget>(widget) != nullptr && !find<QWidget>(widget)->visibleRegion().isEmpty();
}

std::string StudioTest::label(const char* name) const {
    return shows(name) ? find<QWidget>(name)->property("text").toString().toStdString() : std::string();
}

std::vector<std::string> StudioTest::rows(const char* viewName, int role) const {
    const QAbstractItemModel& model = *find<PanelView>(viewName)->model();
    std::vector<std::string> found;
    visit(model, {}, 0, [&](const QModelIndex& index, int depth) {
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            cells << index.siblingAtColumn(column).data(role).toString();
        }
        found.push_back((QString(depth, ' ') + cells.join(" | ")).toStdString());
    });
    return found;
}

QModelIndex StudioTest::rowWith(const char* viewName, const QString& text) const {
    const QAbstractItemModel& model = *find<PanelView>(viewName)->model();
    QModelIndex found;
    visit(model, {}, 0, [&](const QModelIndex& index, int /*depth*/) {
        for (int column = 0; column < model.columnCount() && !found.isValid(); ++column) {
            if (index.siblingAtColumn(column).data().toString().startsWith(text)) {
                found = index.siblingAtColumn(column);
            }
        }
    });
    return found;
}

ScriptEditor& StudioTest::editor() const {
    return *find<DocumentTabs>("documentTabs")->currentEditor();
}

Scintilla& StudioTest::view() const {
    return *static_cast<Scintilla*>(editor().findChild<QsciScintillaBase*>());
}

std::string StudioTest::text() const {
    EXPECT_EQ(view().shownText(), editor().buffer().text());
    return editor().buffer().text();
}

std::string StudioTest::selectedText() const {
    return text().substr(editor().selection().begin, editor().selection().size());
}

std::vector<std::string> StudioTest::marked(Mark mark) const {
    std::vector<std::string> runs;
    bool inside = false;
    long offset = 0;
    for (const char byte : view().shownText()) {
        const bool wasInside =
            std::exchange(inside, view().send(Scintilla::SCI_INDICATORVALUEAT, static_cast<long>(mark), offset++) != 0);
        if (inside && !wasInside) {
            runs.emplace_back();
        }
        if (inside) {
            runs.back() += byte;
        }
    }
    return runs;
}

} // namespace cantrip
