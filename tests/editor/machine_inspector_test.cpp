// The inspector and the blackboard.
#include "editor/debugger/debugger.h"
#include "tests/editor/machine_fixture.h"

#include <QMenu>
#include <QTest>
#include <QToolButton>

namespace cantrip {
namespace {

class MachineInspector : public MachineTest {
protected:
    std::string savedAfterSaveAll(const std::string& document) {
        trigger("file.saveAll");
        return read(document);
    }

    void openWithSubMachine() {
        write("ai/sub.fsm.json", subText);
        openMachine(replaced(guardText, R"("Fight", "enter")", R"("Fight", "machine": "sub.fsm.json", "enter")"));
    }

    const std::string subText =
        R"~({"format": 1, "variables": [{"name": "hp", "type": "int"}, {"name": "rage", "type": "int"}],
        "start": "A", "states": [{"name": "A", "enter": "Send(\"Reset\", hp + rage)"}]})~";
};

TEST_F(MachineInspector, AScriptHasAllOfTheEditorsHelp) {
    openMachine();
    clickPart(fight);
    clickSlot("exit");
    type("hp = Gol(1)");
    EXPECT_EQ(tabs().currentScript(), (SourceId{guardFile, "Fight.exit"}));
    EXPECT_EQ(studio->workspace().textOf({guardFile, "Fight.exit"}), "hp = Gol(1)");
    ASSERT_SOON(marked(Mark::Error) == std::vector<std::string>{"Gol"});
    EXPECT_THAT(label("partProblems"), HasSubstr("Gold"));
    EXPECT_THAT(hover(0), HasSubstr("hp: int"));

    press("Ctrl+A");
    press("Del");
    EXPECT_EQ(json(), guardText);
    press("Ctrl+K");
    type("gold\n");
    EXPECT_EQ(text(), "Gold(who)");
    type("7");
    EXPECT_THAT(json(), HasSubstr(R"~("exit": "Gold(7)")~"));
    ASSERT_SOON(shows("slot.exit") && marked(Mark::Error).empty());
    press("Alt+Up");
    EXPECT_EQ(tabs().currentScript(), (SourceId{guardFile, "Fight.update"}));
}

TEST_F(MachineInspector, UndoTakesBackAWordAtATimeAndShowsWhere) {
    openMachine();
    clickPart(dead);
    clickSlot("enter");
    type("hp = 12");
    clickPart(patrol);
    press("Ctrl+Z");
    EXPECT_THAT(machine().selection(), ElementsAre(dead));
    EXPECT_EQ(text(), "hp = ");
    EXPECT_EQ(editor().selection(), (Range{5, 5}));
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(json(), guardText);
    EXPECT_THAT(title(), Not(HasSubstr("•")));
    press("Ctrl+Y");
    EXPECT_EQ(text(), "hp ");
}

TEST_F(MachineInspector, EditsEveryValueOfATransition) {
    openMachine();
    clickPart(patrol);
    clickRow("partList", "1");
    choose("transitionTo", "Dead");
    choose("transitionMode", "Stacked");
    // Saving must not leave out what is still being typed.
    typeOver("transitionEvent", "Seen");
    press("Ctrl+S");
    EXPECT_EQ(read(guardFile), replaced(guardText, R"("to": "Fight", "when": "hp < 90")",
                                        R"("to": "Dead", "on": "Seen", "when": "hp < 90", "mode": "stacked")"));
    EXPECT_FALSE(shows("retrigger"));
    find<QToolButton>("addTransition")->menu()->actions().back()->trigger();
    type("Poke\n");
    EXPECT_THAT(json(), HasSubstr("\"Reset\"},\n       {\"on\": \"Poke\"}"));
}

TEST_F(MachineInspector, TransitionsReorderByDraggingAndKeepTheirBreakpoints) {
    openMachine();
    clickPart(MachinePart::transition(patrol, 0));
    clickSlot("when");
    press("F9");
    auto* list = find<PanelView>("partList");
    const QRect first = list->visualRect(list->model()->index(0, 0));
    drag(list->viewport(), first.center(), first.center() + QPoint(0, first.height() * 3 / 2));
    EXPECT_THAT(rows("partList"), ElementsAre("1  Patrol", "2  Fight"));
    EXPECT_THAT(machine().selection(), ElementsAre(MachinePart::transition(patrol, 1)));
    EXPECT_EQ(machine().file().history().count(), 1);

    click("inspectorUp");
    typeOver("partName", "Walk\n");
    rest();
    const Breakpoints& kept = window().findChild<Debugger*>()->marks.breakpoints();
    ASSERT_EQ(kept.size(), 1U);
    EXPECT_EQ(kept[0].source, (SourceId{guardFile, "Walk.transitions[1].when"}));
    EXPECT_TRUE(kept[0].enabled);
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(json(), guardText);
    EXPECT_EQ(kept.at(0).source, (SourceId{guardFile, "Patrol.transitions[0].when"}));
}

TEST_F(MachineInspector, ARefusedNameIsExplainedAndChangesNothing) {
    openMachine();
    clickPart(fight);
    typeOver("partName", "Dead\n");
    ASSERT_SOON(label("bannerMessage").contains("already has something called Dead"));
    EXPECT_EQ(label("partName"), "Fight");
    enterCell(0, 0, "if");
    EXPECT_THAT(label("bannerMessage"), HasSubstr("could not spell"));
    EXPECT_EQ(json(), guardText);
    typeOver("partName", "<b>Duel\n");
    EXPECT_EQ(json(), replaced(guardText, "Fight", "<b>Duel"));
    EXPECT_FALSE(shows("bannerMessage"));
}

TEST_F(MachineInspector, TypingIsNotLostToACommandThatTakesNoFocus) {
    openMachine();
    clickPart(fight);
    typeOver("partName", "Duel");
    click("inspectorUp");
    clickPart(dead);
    typeOver("partName", "Gone");
    click("graph.addState.button");
    type("Flee");
    press("Ctrl+S");
    click("addVariable");
    type("fear");
    press("Ctrl+S");
    EXPECT_THAT(stateNames(), ElementsAre("Patrol", "Duel", "Gone", "Flee"));
    EXPECT_THAT(read(guardFile), testing::AllOf(HasSubstr("Flee"), HasSubstr("fear")));
}

TEST_F(MachineInspector, TheBlackboardEditsVariables) {
    openMachine();
    enterCell(0, 0, "生命");
    EXPECT_EQ(json(), replaced(guardText, "hp", "生命"));
    enterCell(1, 1, "Element");
    enterCell(1, 2, "Ice");
    EXPECT_THAT(rows("blackboard"), ElementsAre("生命 | int | 100", "mood | Element | \"Ice\""));
    EXPECT_EQ(label("errorCount"), "No errors");
    enterCell(0, 2, "1.5");
    EXPECT_EQ(label("errorCount"), "1 error");
    press("Del");
    EXPECT_THAT(rows("blackboard"), ElementsAre("mood | Element | \"Ice\""));
}

TEST_F(MachineInspector, ASharedVariableIsRenamedInEveryMachineOrAsTheDesignerSays) {
    openWithSubMachine();
    const std::string before = json();
    answerNextDialog("Cancel");
    enterCell(0, 0, "life");
    EXPECT_EQ(json(), before);
    answerNextDialog("Rename in All");
    enterCell(0, 0, "life");
    EXPECT_EQ(savedAfterSaveAll("ai/sub.fsm.json"), replaced(subText, "hp", "life"));
    EXPECT_EQ(read(guardFile), replaced(before, "hp", "life"));
    answerNextDialog("Only Here");
    enterCell(0, 0, "hp");
    EXPECT_EQ(json(), before);
    EXPECT_EQ(savedAfterSaveAll("ai/sub.fsm.json"), replaced(subText, "hp", "life"));
    // The sub-machine has a variable of its own with this name and type.
    answerNextDialog("Cancel");
    enterCell(0, 0, "rage");
    EXPECT_EQ(json(), before);
}

TEST_F(MachineInspector, AnEventIsRenamedWhereASubMachineSendsIt) {
    openWithSubMachine();
    page().edit(MachinePart::transition(patrol, 1));
    ASSERT_SOON(shows("renameEvent"));
    inNextDialog([&] {
        type("Again\n");
        answerNextDialog("Rename in All");
    });
    click("renameEvent");
    EXPECT_THAT(json(), HasSubstr(R"("on": "Again")"));
    EXPECT_EQ(savedAfterSaveAll("ai/sub.fsm.json"), replaced(subText, "Reset", "Again"));
}

} // namespace
} // namespace cantrip
