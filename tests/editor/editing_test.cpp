#include "editor/script/script_editor.h"
#include "tests/editor/studio_fixture.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>
#include <QUndoStack>
#include <QtEvents>

namespace cantrip {
namespace {

using Editing = StudioTest;

TEST_F(Editing, TypingUndoesAWordAtATimeInTheDocumentsHistory) {
    openScript("");
    type("伤害 = 100");
    EXPECT_THAT(title(), HasSubstr("•"));
    press("Backspace");
    press("Backspace");
    EXPECT_EQ(text(), "伤害 = 1");
    for (const char* expected : {"伤害 = 100", "伤害 = ", "伤害 ", ""}) {
        press("Ctrl+Z");
        EXPECT_EQ(text(), expected);
    }
    EXPECT_THAT(title(), Not(HasSubstr("•")));
    EXPECT_EQ(view().send(Scintilla::SCI_CANUNDO), 0);
    press("Ctrl+Y");
    EXPECT_EQ(text(), "伤害 ");
    EXPECT_EQ(editor().selection(), (Range{7, 7}));
}

TEST_F(Editing, TypingAfterASaveIsAStepOfItsOwn) {
    openScript("");
    type("ab");
    press("Ctrl+S");
    type("cd");
    press("Ctrl+Z");
    EXPECT_EQ(text(), "ab");
    EXPECT_THAT(title(), Not(HasSubstr("•")));
}

TEST_F(Editing, ColumnsCountCodePointsAndSquigglesCoverTheRightCharacters) {
    openScript("Print(\"😀火\", 创建火求())");
    EXPECT_THAT(marked(Mark::Error), ElementsAre("创建火求"));
    clickRow("problemList", "创建火求");
    EXPECT_EQ(selectedText(), "创建火求");
    press("Left");
    ASSERT_SOON(label("caret") == "Line 1, column 13");
    type("级");
    EXPECT_EQ(text(), "Print(\"😀火\", 级创建火求())");
    QInputMethodQueryEvent query(Qt::ImCursorPosition);
    QApplication::sendEvent(&view(), &query);
    EXPECT_EQ(query.value(Qt::ImCursorPosition).toInt(), 14);
}

TEST_F(Editing, AMissingBracketAtTheEndIsStillUnderlined) {
    openScript("x = 1 +\n\n");
    EXPECT_THAT(marked(Mark::Error), testing::SizeIs(1));
}

TEST_F(Editing, CompositionIsNeverCheckedOrSavedAndACommitIsOneStep) {
    openScript("Print(old)");
    editor().select({6, 9});
    compose({}, "chuang");
    compose({}, "chuang jian");
    EXPECT_EQ(view().shownText(), "Print(chuang jian)");
    press("Ctrl+S");
    studio->workspace().checkNow();
    settle();
    EXPECT_EQ(read("skills/a.pseudo"), "Print(old)");
    EXPECT_THAT(rows("problemList"), ElementsAre(HasSubstr("old")));

    compose("创建", "huo");
    EXPECT_EQ(view().shownText(), "Print(创建huo)");
    EXPECT_EQ(editor().buffer().text(), "Print(创建)");
    compose("火球", {});
    EXPECT_EQ(text(), "Print(创建火球)");
    press("Ctrl+Z");
    EXPECT_EQ(text(), "Print(创建)");
    press("Ctrl+Z");
    EXPECT_EQ(text(), "Print(old)");
}

TEST_F(Editing, AnAbandonedOrInterruptedCompositionLeavesNothing) {
    openScript("A");
    compose({}, "huo");
    press("Return");
    compose({}, {});
    EXPECT_EQ(text(), "A");
    EXPECT_FALSE(editor().buffer().history().canUndo());

    compose({}, "qiu");
    write("skills/a.pseudo", "火 = 1");
    ASSERT_SOON(editor().buffer().text() == "火 = 1");
    EXPECT_EQ(text(), "火 = 1");
}

TEST_F(Editing, NamesAreColouredByWhatTheyMeanAndKeepItWhileTyping) {
    openScript("n = Max(level, 创建火球())");
    const auto styleAt = [&](std::string_view word) {
        view().send(Scintilla::SCI_COLOURISE, 0, -1);
        return static_cast<Style>(view().send(Scintilla::SCI_GETSTYLEAT, static_cast<long>(text().find(word))));
    };
    type("\n");
    EXPECT_EQ(editor().buffer().analysis(), nullptr);
    EXPECT_EQ(styleAt("n ="), Style::Variable);
    EXPECT_EQ(styleAt("Max"), Style::BuiltIn);
    EXPECT_EQ(styleAt("level"), Style::CommonParameter);
    EXPECT_EQ(styleAt("火球"), Style::GameMethod);
    press("Up");
    type("/*");
    EXPECT_EQ(styleAt("火球"), Style::Comment);
}

TEST_F(Editing, HoverShowsTheMessageOrTheSignatureAsText) {
    openScript("Burn(1, 2); Brun(1, 2)");
    EXPECT_THAT(hover(1), HasSubstr("Burn(seconds: float, damage: int): string"));
    EXPECT_THAT(hover(1), HasSubstr("Burns <b>for a while</b> & more."));
    EXPECT_THAT(hover(13), HasSubstr("Did you mean Burn?"));
}

TEST_F(Editing, IndentsMatchesBracketsAndKeepsLineEnds) {
    openScript("// a\r\n");
    press("Ctrl+End");
    type("if (true) ｛\nPrint(\"}\")\n}");
    EXPECT_EQ(text(), "// a\r\nif (true) ｛\r\n    Print(\"}\")\r\n}");
    ASSERT_SOON(marked(Mark::Bracket) == std::vector<std::string>({"｛", "}"}));
    type(")");
    ASSERT_SOON(marked(Mark::LoneBracket).size() == 1);

    QApplication::clipboard()->setText("\nx\n");
    press("Ctrl+V");
    EXPECT_THAT(text(), testing::EndsWith(")\r\nx\r\n"));
    press("Ctrl+Z");
    EXPECT_THAT(text(), testing::EndsWith("})"));
}

TEST_F(Editing, AClickInTheMarginFoldsAndGoingToALineUnfolds) {
    openScript("if (true) {\n    Print(1)\n}\nPrint(2)");
    const auto visible = [&](long line) { return view().send(Scintilla::SCI_GETLINEVISIBLE, line) != 0; };
    QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, pointAt(0) - QPoint(14, 0));
    EXPECT_FALSE(visible(1));
    EXPECT_TRUE(visible(3));
    inNextDialog([&] { type("2\n"); });
    press("Ctrl+G");
    EXPECT_TRUE(visible(1));
    EXPECT_EQ(editor().caretPosition(), (Position{2, 5}));
}

TEST_F(Editing, FindsByCaseAndWordAndReplacesAllInOneStep) {
    const std::string original = "hp = 1; Hp = 2; max_hp = 3; hp += 1";
    openScript(original);
    press("Ctrl+H");
    type("hp");
    EXPECT_EQ(label("findCount"), "1 of 4");
    press("Shift+Return");
    EXPECT_EQ(label("findCount"), "4 of 4");
    click("matchCase");
    click("wholeWord");
    EXPECT_THAT(marked(Mark::Match), ElementsAre("hp", "hp"));
    press("Tab");
    type("生命hp");
    click("replaceAll");
    EXPECT_EQ(text(), "生命hp = 1; Hp = 2; max_hp = 3; 生命hp += 1");
    press("Esc");
    EXPECT_FALSE(shows("findBar"));
    press("Ctrl+Z");
    EXPECT_EQ(text(), original);

    press("Ctrl+Home");
    press("Ctrl+H");
    press("Return");
    press("Tab");
    press("Return");
    EXPECT_EQ(text(), "生命hp = 1; Hp = 2; max_hp = 3; hp += 1");
    EXPECT_EQ(selectedText(), "hp");
}

TEST_F(Editing, TogglesCommentsAndRemembersTheZoom) {
    openScript("Print(1)\nPrint(2)");
    press("Ctrl+A");
    press("Ctrl+/");
    EXPECT_EQ(text(), "// Print(1)\n// Print(2)");
    press("Ctrl+/");
    EXPECT_EQ(text(), "Print(1)\nPrint(2)");

    const long height = view().send(Scintilla::SCI_TEXTHEIGHT);
    press("Ctrl+=");
    press("Ctrl+=");
    launch();
    openProject("skills/a.pseudo");
    EXPECT_GT(view().send(Scintilla::SCI_TEXTHEIGHT), height);
    press("Ctrl+0");
    EXPECT_EQ(view().send(Scintilla::SCI_TEXTHEIGHT), height);
}

TEST_F(Editing, EmbeddedEditorsShareABufferAndOneOwnersHistory) {
    QUndoStack history;
    TextBuffer enter(history, "", true);
    TextBuffer leave(history, "", true);
    const Presentation presentation{&studio->theme()};
    const ScriptEditor first(enter, presentation);
    const ScriptEditor mirror(enter, presentation);
    const ScriptEditor second(leave, presentation);
    QTest::keyClicks(first.focusProxy(), "ab");
    QTest::keyClicks(second.focusProxy(), "cd");
    EXPECT_EQ(static_cast<Scintilla*>(mirror.focusProxy())->shownText(), "ab");
    QTest::keyClick(first.focusProxy(), Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(enter.text() + '|' + leave.text(), "ab|");
}

TEST_F(Editing, RandomKeysKeepViewAndBufferTheSameAndAllUndo) {
    const std::string original = "if (真) {\r\n\t燃烧（“😀”）\n}";
    openScript(original);
    const std::array keys{"Left",   "Right",  "Up",     "Down",      "Shift+Left",     "Shift+Down",  "Backspace",
                          "Del",    "Return", "Tab",    "Shift+Tab", "Ctrl+X",         "Ctrl+V",      "Ctrl+Z",
                          "Ctrl+Y", "Ctrl+/", "Ctrl+D", "Home",      "Ctrl+Backspace", "Alt+Shift+Up"};
    const std::array words{"火", "}", "{", " ", "x"};
    std::mt19937 random(3);
    for (int step = 0; step < 1500; ++step) {
        if (const auto choice = random() % 10; choice < 6) {
            press(keys.at(random() % keys.size()));
        } else if (choice < 9) {
            type(words.at(random() % words.size()));
        } else {
            compose({}, "qiu");
            compose(random() % 2 == 0 ? "球" : "", {});
        }
        ASSERT_EQ(view().shownText(), editor().buffer().text()) << "step " << step;
        ASSERT_EQ(findInvalidUtf8(view().shownText()), std::string::npos) << "step " << step;
    }
    editor().buffer().history().setIndex(0);
    EXPECT_EQ(text(), original);
}

} // namespace
} // namespace cantrip
