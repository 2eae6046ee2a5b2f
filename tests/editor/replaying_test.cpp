#include "editor/common/strings.h"
#include "editor/debugger/runs_model.h"
#include "editor/shell/file_commands.h"
#include "tests/editor/debugger_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QStatusBar>

namespace cantrip {
namespace {

using Replaying = DebuggerTest;
using KeptTests = DebuggerTest;

class Recordings : public DebuggerTest {
protected:
    std::string bannerIn(const char* dock) const {
        const auto* message = find<QWidget>(dock)->findChild<QLabel*>("bannerMessage");
        return message->isVisible() ? message->text().toStdString() : std::string();
    }

    void openFile(const Path& file) {
        window().findChild<FileCommands*>()->open(pathToQt(file));
        rest();
    }

    void openRecording(std::string_view bytes) {
        write("bug.run.jsonl", bytes);
        openFile(scratch / "keep/bug.run.jsonl");
    }
};

constexpr std::string_view strike = "Damage(target, 30)\n";

TEST_F(Recordings, StudioRunsAreListedFilteredAndKeptAcrossARestart) {
    openScript("Damage(target, Round(Half(level)) + level)\n");
    run(2);
    run(0);
    launch();
    openProject("skills/a.pseudo");
    work("Alt+6");
    EXPECT_THAT(rows("runList", Qt::AccessibleDescriptionRole), ElementsAre("", " Failed", " Finished"));
    EXPECT_TRUE(enabled("debug.run"));
    type("a.ps finished");
    EXPECT_THAT(rows("runList"), ElementsAre("Run in the studio", " a"));
    clickRow("runList", "a");
    rest();
    EXPECT_THAT(rows("valueTree"), Contains(" level | 2"));
    EXPECT_TRUE(shows("traceTree"));
}

TEST_F(Recordings, OneOfAnotherTextIsShownOnItsOwnTextReadOnly) {
    write("skills/a.pseudo", "// New.\nDamage(target, 45)\n");
    write("bug.run.jsonl", recordingOf({strike}));
    openProject("bug.run.jsonl");
    rest();
    EXPECT_EQ(text(), strike);
    EXPECT_EQ(current(), "Damage(target, 30)");
    editor().setFocus();
    type("x\n");
    press("Ctrl+/");
    EXPECT_EQ(text(), strike);

    click("openTodays");
    rest();
    EXPECT_THAT(text(), HasSubstr("45"));
    EXPECT_EQ(current(), "");
    work("F11");
    EXPECT_EQ(text(), strike);
    work("F6");
    EXPECT_THAT(text(), HasSubstr("45"));
    EXPECT_THAT(rows("changeList"), Contains(HasSubstr("Damage 30 → 45")));
}

TEST_F(Recordings, OpenFromTheTreeAtTheirFailureAndReloadAsTheyGrow) {
    const std::string whole = recordingOf({strike, "Half(0)\n", "Say(\"last\")\n"});
    write("logs/fight.run.jsonl", whole.substr(0, whole.rfind('\n', whole.find("last")) + 1));
    openScript(strike);
    clickRow("projectTree", "fight");
    rest();
    EXPECT_THAT(rows("runList"), ElementsAre("fight", " a", "  0.00 s", "  0.00 s"));
    EXPECT_THAT(bannerIn("runsDock"), HasSubstr("without being closed"));
    EXPECT_THAT(current(), HasSubstr("1 / n"));

    write("logs/fight.run.jsonl", whole);
    ASSERT_SOON(rows("runList").size() == 5);
    EXPECT_EQ(bannerIn("runsDock"), "");
    EXPECT_EQ(find<PanelView>("runList")->currentIndex().row(), 1);
}

TEST_F(Recordings, AScriptThatRanAtEveryTickHidesNoFailure) {
    openScript(strike);
    std::vector<RecordedRunPtr> runs = readRecording(makeSource("", recordingOf({"Half(0)", strike}))).runs;
    while (runs.size() < 2000) {
        runs.push_back(std::make_shared<RecordedRun>(*runs.back()));
    }
    openRecording(writeRecording(runs));
    EXPECT_EQ(rowWith("runList", "a").data(RowRole::badge).toString().remove(','), "2000");
    EXPECT_EQ(rows("runList").size(), 2 + 1 + RunsModel::mostOfAScript);
    EXPECT_EQ(find<PanelView>("runList")->currentIndex().data(Qt::AccessibleDescriptionRole), "Failed");
}

TEST_F(Recordings, OneFromOutsideOpensInTheProjectThatIsOpen) {
    openScript(strike);
    scratch.write("mail/bug.run.jsonl", recordingOf({strike}));
    openFile(scratch / "mail/bug.run.jsonl");
    EXPECT_EQ(title(), "a.pseudo — Test Keep — Cantrip");
    EXPECT_EQ(current(), "Damage(target, 30)");
}

TEST_F(Recordings, EachKindOfBadFileSaysWhatIsWrong) {
    openScript(strike);
    std::string newer = recordingOf({strike});
    newer.replace(newer.find('1', newer.find("format")), 1, "99");
    for (const auto& [bytes, words] : {std::pair<std::string, const char*>{"", "is empty"},
                                       {"<b>hello</b>\n", "not a Cantrip recording"},
                                       {newer, "Update Cantrip"}}) {
        openRecording(bytes);
        EXPECT_THAT(bannerIn("runsDock"), HasSubstr(words));
        EXPECT_THAT(rows("runList"), ElementsAre("bug"));
        const auto* message = find<QWidget>("runsDock")->findChild<QWidget*>("bannerMessage");
        ASSERT_SOON(message->height() >= message->heightForWidth(message->width()));
    }
}

TEST_F(Recordings, TheFilterFindsAFileByNameThoughItHasNoRun) {
    write("broken.v2.run.jsonl", "");
    write("fight.run.jsonl", recordingOf({strike}));
    openScript(strike);
    work("Alt+6");
    for (const char* words : {"brok", "v2", "broken.v2.run.jsonl"}) {
        fill("runFilter", words);
        EXPECT_THAT(rows("runList"), ElementsAre("broken.v2")) << words;
    }
    fill("runFilter", "fight.run finished");
    EXPECT_THAT(rows("runList"), ElementsAre("fight", " a"));
    fill("runFilter", "broken failed");
    EXPECT_THAT(rows("runList"), IsEmpty());
}

TEST_F(Recordings, ACutAGapAndAnotherCatalogueEachShowWhatTheyCan) {
    constexpr std::string_view waits = "Say(\"first\")\nWait(5)\nSay(\"second\")\n";
    openScript(waits);
    const std::string whole = recordingOf({waits});
    openRecording(whole.substr(0, whole.rfind("second")));
    EXPECT_THAT(bannerIn("traceDock"), HasSubstr("ends while this run is under way"));
    EXPECT_THAT(rows("traceTree"), Contains(HasSubstr("first")));

    openRecording(recordingOf({"n = 0; while (n < 100) { n += 1; Say(\"first\"); Wait(0) }"}, 40));
    EXPECT_THAT(bannerIn("traceDock"), HasSubstr("has a gap"));
    EXPECT_THAT(rows("traceTree"), Contains(HasSubstr("first")));

    std::string catalogue = read("catalogue.json");
    write("catalogue.json", catalogue.replace(catalogue.find("Say"), 3, "Cry"));
    ASSERT_SOON(label("errorCount") == "2 errors");
    openRecording(whole);
    EXPECT_THAT(bannerIn("traceDock"), testing::AllOf(HasSubstr("another catalogue"), HasSubstr("Say")));
    EXPECT_THAT(rows("traceTree"), Contains(HasSubstr("second")));
}

TEST_F(Replaying, ShowsCallsAddedAndGoneAndMarksStaleAnswers) {
    constexpr std::string_view script = "Say(\"go\")\nPrint(Roll())\n";
    write("fight.run.jsonl", recordingOf({script}));
    openScript(script);
    ASSERT_SOON(enabled("debug.run"));
    work("F6");
    EXPECT_THAT(rows("traceTree"), Contains(" Roll |  | 4 | 0.00 s | Recorded"));

    replace("Say(\"go\")", "Damage(target, 1)");
    work("F6");
    EXPECT_THAT(rows("changeList"), testing::IsSupersetOf({HasSubstr("is gone"), HasSubstr("is new")}));
    EXPECT_THAT(rows("changeList", RowRole::badge), Contains(HasSubstr("May be stale")));
    EXPECT_THAT(notes(), Contains("Roll(): 4 (may be stale)"));
    click("debug.onlyDifferences.button");
    EXPECT_EQ(rows("changeList").size(), 2);
}

TEST_F(Replaying, SaysWhenItComparesWithAnEarlierReplay) {
    constexpr std::string_view script = "Print(Roll())\n";
    write("fight.run.jsonl", recordingOf({script}));
    openScript(script);
    ASSERT_SOON(enabled("debug.run"));
    replace("Roll()", "Roll() + 1");
    work("F6");
    EXPECT_EQ(label("changesSummary"), "1 difference from the recording");
    press("Alt+6");
    clickRow("runList", "a");
    rest();
    work("F6");
    press("Alt+9");
    EXPECT_THAT(label("changesSummary"), HasSubstr("an earlier replay"));
}

TEST_F(Replaying, AfterARestartComparesWithTheLatestOriginal) {
    openScript("Damage(target, level)\n");
    run(2);
    run(3);
    replace("level", "level * 10");
    work("F6");
    press("Ctrl+S");
    launch();
    openProject("skills/a.pseudo");
    rest();
    work("F6");
    EXPECT_THAT(rows("changeList"), Contains(HasSubstr("Damage 3 → 30")));
}

TEST_F(Replaying, AClickInChangesGoesToTheVeryCall) {
    write("fight.run.jsonl",
          recordingOf({"Say(\"a\")\nSay(\"b\")\nSay(\"c\")\nRoll()\nPrint(1)\ntarget.hp\nSay(\"d\")\n"}));
    openScript("Say(\"a\")\nSay(\"x\")\nSay(\"c\")\nPrint(1)\nSay(\"d\")\nFinally(Sqrt(-level), Say(\"e\"))\n");
    ASSERT_SOON(enabled("debug.run"));
    work("F6");
    for (const auto& [row, code] : {std::pair{"Say(\"b\")", "Say(\"x\")"},
                                    {"Say(\"a\")", "Say(\"a\")"},
                                    {"Roll()", "Print(1)"},
                                    {"Say(\"d\")", "Say(\"d\")"},
                                    {"The failure", "Sqrt(-level)"}}) {
        clickRow("changeList", row);
        EXPECT_EQ(current(), code) << row;
    }
}

TEST_F(Replaying, TheParametersCanBeEditedFirst) {
    openScript("Damage(target, target.hp + level)\n");
    run(3);
    press("Shift+F6");
    ASSERT_SOON(shows("parameterDialog"));
    EXPECT_EQ(find<QLineEdit>("target.hp")->text(), "80");
    fill("target.hp", "10");
    work("Return");
    EXPECT_THAT(rows("changeList"), Contains(testing::EndsWith("Damage(Unit#1, 13) | Damage 83 → 13")));
    work("F6");
    EXPECT_EQ(label("changesSummary"), "No differences from the recording");
}

TEST_F(Replaying, AfterEveryEditComparesWithTheOriginalAndLeavesTheDesignerTyping) {
    openScript("Damage(target, 计算技能伤害() + 1)\n");
    run(3);
    press("Alt+9");
    click("debug.replayEdits.button");
    replace("1", "2");
    EXPECT_THAT(rows("changeList"), Contains(HasSubstr("Damage 31 → 32")));
    type("+");
    rest();
    EXPECT_THAT(rows("changeList"), IsEmpty());
    type("5");
    rest();
    EXPECT_THAT(rows("changeList"), Contains(HasSubstr("Damage 31 → 37")));
    EXPECT_THAT(notes(), Contains("计算技能伤害(): 30"));

    clickRow("projectTree", "rules", true);
    replace("10", "20");
    EXPECT_THAT(title(), HasSubstr("rules.pseudo"));
    EXPECT_THAT(rows("changeList"), Contains(HasSubstr("Damage 31 → 67")));
    EXPECT_EQ(debugger().runs.files().size(), 1);
}

TEST_F(Replaying, AfterEveryEditKeepsTheCursorInView) {
    openScript("Say(\"a\")\n");
    run();
    press("Alt+9");
    click("debug.replayEdits.button");
    editor().setFocus();
    press("Ctrl+End");
    const long room = view().send(Scintilla::SCI_LINESONSCREEN);
    for (long line = 0; line < room - 3; ++line) {
        type("Abs(1)\n");
    }
    rest();
    ASSERT_FALSE(notes().empty());
    const long cursor = view().send(Scintilla::SCI_GETCURRENTPOS);
    EXPECT_LT(view().send(Scintilla::SCI_POINTYFROMPOSITION, 0, cursor), view().viewport()->height());
}

TEST_F(KeptTests, KeepSeeTheFirstDifferenceDebugItAndAccept) {
    openScript(strike);
    run();
    click("tests.keep.button");
    rest();
    EXPECT_EQ(label("testsSummary"), "1 test passed");
    const std::string kept = read("tests/a.run.jsonl");
    EXPECT_FALSE(enabled("tests.accept"));

    replace("30", "45");
    EXPECT_THAT(label("testsSummary"), HasSubstr("have changed"));
    EXPECT_TRUE(window().statusBar()->currentMessage().isEmpty() || !shows("errorCount")) << "it covers the message";
    click("tests.run.button");
    rest();
    EXPECT_THAT(rows("testList"), ElementsAre(HasSubstr("Damage 30 → 45")));
    clickRow("testList", "a", true);
    rest();
    EXPECT_EQ(label("changesSummary"), "1 difference from the recording");
    EXPECT_EQ(read("tests/a.run.jsonl"), kept);

    press("Alt+0");
    click("tests.accept.button");
    rest();
    EXPECT_EQ(label("testsSummary"), "1 test passed");
    EXPECT_THAT(read("tests/a.run.jsonl"), HasSubstr("Damage(target, 45)"));
}

TEST_F(KeptTests, OneOfATextFromTheCommandLineIsDebuggedAndAccepted) {
    const RecordedRunPtr recorded = rehearse({.library = (*Project::open(scratch / "keep"))->library(),
                                              .script = makeSource("-e", "Print(Half(1))"),
                                              .recordCapacity = 100})
                                        .recorded;
    write("tests/x.run.jsonl", writeRecording({&recorded, 1}));
    write("modules/rules.pseudo", "function Half(n: int): float { return n / 2 }\n");
    openProject();
    work("Ctrl+T");
    clickRow("testList", "x", true);
    rest();
    EXPECT_EQ(label("changesSummary"), "1 difference from the recording");
    press("Alt+0");
    click("tests.accept.button");
    rest();
    EXPECT_EQ(label("testsSummary"), "1 test passed");
}

TEST_F(KeptTests, CallsThatNoTestReachesAreShaded) {
    openScript("if (level > 5) { Say(\"high\") } else { Damage(target, 1) }\n");
    trigger("tests.shade");
    rest();
    EXPECT_THAT(marked(Mark::Unreached), ElementsAre("Say", "Damage"));
    run(3);
    trigger("tests.keep");
    rest();
    EXPECT_THAT(marked(Mark::Unreached), ElementsAre("Say"));
    replace("5", "2");
    EXPECT_THAT(marked(Mark::Unreached), ElementsAre("Damage"));
    click("tests.shade.button");
    EXPECT_THAT(marked(Mark::Unreached), IsEmpty());
}

} // namespace
} // namespace cantrip
