// Breakpoints are never lost: not to a damaged file, and not to an edit that is undone.
#include "tests/editor/debugger_fixture.h"

#include <QLabel>

namespace cantrip {
namespace {

class KeptBreakpoints : public DebuggerTest {
protected:
    static constexpr const char* file = ".cantrip/breakpoints.json";
    static constexpr std::string_view script = "Say(\"a\")\nRoll()\nSay(\"c\")\n";

    std::string banner() const {
        const auto* message = find<QWidget>("breakpointsDock")->findChild<QLabel*>("bannerMessage");
        return message->visibleRegion().isEmpty() ? std::string() : message->text().toStdString();
    }
};

TEST_F(KeptBreakpoints, ThoseOfASecondStudioAreTakenOverAndNotUndone) {
    openScript(script);
    write(file, R"({"format": 1, "breakpoints": [{"on": "method", "method": "Roll"}]})");
    studio->workspace().refresh();
    rest();
    work("F9");
    EXPECT_THAT(read(file), testing::AllOf(HasSubstr(R"("on": "line")"), HasSubstr(R"("method": "Roll")")));
}

TEST_F(KeptBreakpoints, AnUnreadableEntryIsReportedAndStaysUntilItIsMendedOrLeftOut) {
    const std::string entry = R"({"on": "methd", "method": "Roll"})";
    write(file, R"({"format": 1, "watches": [7], "breakpoints": [)" + entry + "]}");
    openScript(script);
    EXPECT_THAT(banner(), testing::AllOf(HasSubstr(file), HasSubstr("Line 1"), HasSubstr("methd")));
    clickMarginAt("\"c\"");
    std::string saved = read(file);
    ASSERT_THAT(saved, HasSubstr(entry));

    write(file, saved.replace(saved.find("methd"), 5, "method"));
    click("readMarksAgain");
    EXPECT_THAT(rows("breakpointList"), ElementsAre("a:3", "Roll"));
    EXPECT_THAT(banner(), HasSubstr("7"));
    click("discardUnreadMarks");
    EXPECT_EQ(banner(), "");
    EXPECT_THAT(read(file), HasSubstr(R"("watches": [])"));
}

TEST_F(KeptBreakpoints, UndoBringsBackOneThatWentWithItsLine) {
    openScript(script);
    clickCode("oll");
    inNextDialog([&] { type("level > 1\n"); });
    work("Ctrl+B");
    replace("Roll()\n", "");
    EXPECT_THAT(rows("breakpointList"), IsEmpty());
    clickMarginAt("\"a\"");
    clickMarginAt("\"a\"");
    editor().setFocus();
    work("Ctrl+Z");
    EXPECT_THAT(rows("breakpointList"), ElementsAre("a:2"));
    EXPECT_THAT(rows("breakpointList", RowRole::detail), ElementsAre("if level > 1"));
    trigger("edit.redo");
    EXPECT_THAT(rows("breakpointList"), IsEmpty());
    work("Ctrl+Z");
    run();
    EXPECT_EQ(current(), "Roll()");
}

TEST_F(KeptBreakpoints, UndoOfBackspacesBringsBackOneOnACallButNotOneThatWasRemoved) {
    openScript(script);
    clickMarginAt("\"c\"");
    clickCode("oll");
    work("Shift+F9");
    press("End");
    for (int count = 0; count < 7; ++count) {
        press("Backspace");
    }
    rest();
    EXPECT_THAT(rows("breakpointList"), ElementsAre("a:2"));
    clickMarginAt("\"c\"");
    editor().setFocus();
    while (text() != script && enabled("edit.undo")) {
        work("Ctrl+Z");
    }
    EXPECT_THAT(rows("breakpointList", RowRole::detail), ElementsAre("Roll()"));
    EXPECT_EQ(debugger().marks.breakpoints().at(0).kind, Breakpoint::Kind::Call);
}

} // namespace
} // namespace cantrip
