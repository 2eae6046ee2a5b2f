// Machines with mistakes, files that are not machines, the text beside the graph, and recorded machines.
#include "editor/document/workspace.h"
#include "tests/editor/machine_fixture.h"

#include <QTest>

namespace cantrip {
namespace {

using MachineFiles = MachineTest;

constexpr std::string_view mistaken = R"~({"format": 1, "start": "A", "variables": [{"name": "n", "type": "Nope"}],
  "states": [
    {"name": "A", "final": "yes", "enter": ["Print(1)", "Chill()"], "transitions": [{"to": "Gone"}, 7]},
    {"name": "A", "exit": {"kept": true}}],
  "layout": {"states": {"A": {"x": 0, "y": 0}, "A#2": {"x": 400, "y": 0}}}})~";

TEST_F(MachineFiles, OneWithErrorsShowsThemAndLosesNothing) {
    openMachine(mistaken);
    ASSERT_FALSE(page().showsText());
    clickRow("problemList", "This machine has no state called Gone");
    EXPECT_THAT(machine().selection(), ElementsAre(MachinePart::transition(patrol, 0)));
    ASSERT_SOON(shows("transitionTo"));
    EXPECT_EQ(find<QWidget>("transitionTo")->property("currentText"), "Gone");
    clickRow("problemList", "ai/guard.fsm.json[A.enter]");
    EXPECT_THAT(machine().selection(), ElementsAre(patrol));
    EXPECT_EQ(selectedText(), "Chill");
    type("Print");
    clickPart(fight);
    clickSlot("update");
    type("Wait(1)");
    press("Ctrl+S");
    EXPECT_EQ(read(guardFile),
              replaced(replaced(mistaken, "Chill", "Print"), R"("exit")", R"~("update": "Wait(1)", "exit")~"));
}

TEST_F(MachineFiles, WhatIsNotAMachineOpensAsTextWithThePlaceNamed) {
    for (const auto& [bytes, place] :
         {std::pair{replaced(guardText, "  \"start\"", "<<<<<<< HEAD\n  \"start\""), "Line 8, column 1"},
          std::pair{replaced(guardText, "\"tag\": 7,", "\"tag\": 7"), "Line 15, column 6"},
          std::pair{replaced(guardText, "\"format\": 1", "\"format\": 2"), "Line 2, column 13"}}) {
        openMachine(bytes);
        EXPECT_TRUE(page().showsText());
        EXPECT_THAT(label("bannerMessage"), HasSubstr(place));
        EXPECT_EQ(text(), bytes);
        EXPECT_FALSE(window().findChild<QAction*>("graph.text")->isEnabled());
        launch();
    }
    openMachine(replaced(guardText, "\"tag\": 7,", "\"tag\": 7,,"));
    click("goToMistake");
    press("Del");
    EXPECT_EQ(json(), guardText);
    EXPECT_FALSE(shows("bannerMessage"));
    click("graph.text.button");
    EXPECT_THAT(stateNames(), ElementsAre("Patrol", "Fight", "Dead"));
    EXPECT_FALSE(page().showsText());
}

TEST_F(MachineFiles, TheTextAndTheGraphShareOneHistory) {
    openMachine(mistaken);
    clickPart(fight);
    press("Del");
    press("Ctrl+Shift+J");
    EXPECT_THAT(text(), Not(HasSubstr("kept")));
    rest();
    clickRow("problemList", "ai/guard.fsm.json[A.enter]");
    EXPECT_EQ(selectedText(), "Chill");
    press("Ctrl+Z");
    EXPECT_EQ(text(), mistaken);
}

TEST_F(MachineFiles, AChangeOnDiskKeepsTheSelectionAndMayBreakTheFile) {
    openMachine();
    clickPart(fight);
    write(guardFile,
          replaced(guardText, "    {\"name\": \"Patrol\"", "    {\"name\": \"First\"},\n    {\"name\": \"Patrol\""));
    ASSERT_SOON(stateNames().size() == 4);
    EXPECT_EQ(label("partName"), "Fight");
    EXPECT_EQ(text(), R"(GoTo("Patrol"))");
    write(guardFile, "=======");
    ASSERT_SOON(page().showsText());
    EXPECT_THAT(label("bannerMessage"), HasSubstr("cannot be shown as a graph"));
}

TEST_F(MachineFiles, ARecordedMachineIsShownButCannotBeEdited) {
    openMachine();
    const LibraryPtr library = studio->workspace().project()->library();
    const MachinePage* todays = &page();
    EXPECT_EQ(tabs().showAsItRan(checkMachine(makeSource(guardFile, std::string(guardText)), *library, {}), library),
              todays);

    const std::string older = replaced(guardText, "Wait(1)", "Chill()");
    const CheckedMachinePtr ran = checkMachine(makeSource(guardFile, older), *library, {});
    MachinePage* recorded = tabs().showAsItRan(ran, library);
    ASSERT_NE(recorded, todays);
    rest();
    const auto script = std::make_shared<const Analysis>(
        Analysis{.checked = ran->parts.at("Patrol.update").checked, .ownLibrary = library});
    tabs().showAsItRan(script)->setFocus();
    EXPECT_EQ(&page(), recorded);
    EXPECT_THAT(marked(Mark::Error), ElementsAre("Chill"));
    type("x");
    EXPECT_EQ(text(), "Print(mood)\nChill()");
    clickPart(fight);
    press("Del");
    press("Ctrl+X");
    EXPECT_EQ(json(), older);
    tabs().closeRecorded();
    EXPECT_EQ(&page(), todays);
}

} // namespace
} // namespace cantrip
