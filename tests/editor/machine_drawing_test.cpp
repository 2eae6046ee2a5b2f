// Whole machines in the real window: drawing one, the clipboard, sub-machines, and undoing everything.
#include "core/debug/rehearsal.h"
#include "editor/document/workspace.h"
#include "tests/core/graph/random_edits.h"
#include "tests/editor/machine_fixture.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenu>
#include <QTest>

namespace cantrip {
namespace {

class MachineDrawing : public MachineTest {
protected:
    QPoint rimOf(MachinePart part) const {
        const QRect box = page().canvas().rectOf(part);
        return {box.left() + (box.width() / 4), box.bottom()};
    }

    /// What the saved file prints, with no game.
    std::vector<std::string> runSaved(const std::string& document, const std::vector<MachineInput>& inputs) const {
        const ProjectPtr project = *Project::open(scratch / "keep");
        CheckedMachines known;
        std::vector<std::string> lines;
        const RehearsalResult result =
            rehearse({.library = project->library(),
                      .machine = project->check(*project->findMachine(document), known),
                      .inputs = inputs,
                      .ticks = 60,
                      .print = [&](std::string_view line, double /*time*/) { lines.emplace_back(line); }});
        EXPECT_EQ(result.outcome, RehearsalResult::Outcome::Finished);
        return lines;
    }
};

TEST_F(MachineDrawing, ADrawnMachineIsSavedAndRuns) {
    openProject();
    clickRow("projectTree", "skills");
    inNextDialog([&] { type("door\n"); });
    trigger("project.newMachine");
    rest();
    MachineCanvas* canvas = &page().canvas();
    const MachinePart idle = MachinePart::state(0);
    const MachinePart open = MachinePart::state(1);
    const MachinePart gone = MachinePart::state(2);

    click("addVariable");
    type("knocks\n");
    rest();
    enterCell(0, 2, "2");
    drag(canvas, rimOf(idle), rimOf(idle) + QPoint(-150, 110));
    type("Open\n");
    doubleClick(canvas, pointOn(idle) + QPoint(200, -110));
    type("Gone\n");
    trigger("graph.fit");
    drag(canvas, rimOf(open), pointOn(gone));
    ASSERT_THAT(stateNames(), ElementsAre("Idle", "Open", "Gone"));

    clickPart(MachinePart::transition(idle, 0));
    typeOver("transitionEvent", "Knock\n");
    clickSlot("do");
    type("knocks += 1");
    trigger("graph.fit");
    clickPart(open);
    clickSlot("enter");
    type("Print(\"opened by knock \", knocks)\nWait(0.1)");
    trigger("graph.fit");
    clickPart(gone);
    click("isFinal");
    clickSlot("enter");
    type("Print(\"gone after \", PreviousState())");
    press("Ctrl+S");
    rest();

    EXPECT_EQ(label("errorCount"), "No errors");
    EXPECT_THAT(runSaved("skills/door.fsm.json", {{5, "Knock"}}), ElementsAre("opened by knock 3", "gone after Open"));
}

TEST_F(MachineDrawing, UndoingRandomEditsGivesBackTheFilesBytes) {
    const std::string bytes = "\xEF\xBB\xBF" + replaced(replaced(guardText, "\n", "\r\n"), "  ", "\t");
    openMachine(bytes);
    for (unsigned seed = 1; seed <= 4; ++seed) {
        RandomEdits random(seed);
        for (int step = 0; step < 80; ++step) {
            if (random.below(8) == 0) {
                press(random.below(3) == 0 ? "Ctrl+Y" : "Ctrl+Z");
            }
            machine().edit({}, [&](MachineDraft& draft) { random.edit(draft); });
            const MachineParts parts = machine().model()->all(static_cast<MachinePart::Kind>(random.below(10)));
            if (!parts.empty()) {
                const MachinePart part = parts[random.below(parts.size())];
                const std::vector<ScriptSlot> scripts = MachineModel::slotsOf(part);
                page().edit(part, scripts.empty() ? std::nullopt : std::optional(scripts.back().role));
                type(scripts.empty() ? "" : "a \"");
                ASSERT_TRUE(scripts.empty() || text() == machine().model()->scriptText(scripts.back())) << seed;
            }
            page().setFocus();
        }
        const std::string edited = json();
        press("Ctrl+S");
        EXPECT_EQ(read(guardFile), "\xEF\xBB\xBF" + edited);
        EXPECT_GT(machine().file().history().index(), 40);
        EXPECT_EQ(std::ranges::count(edited, '\n'), std::ranges::count(edited, '\r'));
        while (machine().file().history().canUndo()) {
            press("Ctrl+Z");
        }
        press("Ctrl+S");
        EXPECT_EQ(read(guardFile), bytes) << seed;
    }
}

TEST_F(MachineDrawing, TheClipboardsKeysFollowTheFocusAndCrossMachines) {
    write("other.fsm.json", newMachineText("Patrol"));
    openMachine();
    clickPart(fight);
    clickSlot("enter");
    press("Ctrl+A");
    press("Del");
    press("Ctrl+Z");
    EXPECT_EQ(json(), guardText);

    clickPart(patrol, Qt::ControlModifier);
    press("Ctrl+D");
    EXPECT_THAT(stateNames(), ElementsAre("Patrol", "Fight", "Dead", "Patrol2", "Fight2"));
    press("Del");
    EXPECT_EQ(json(), guardText);
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_THAT(machine().selection(), ElementsAre(patrol, fight));
    press("Ctrl+X");
    EXPECT_THAT(stateNames(), ElementsAre("Dead"));

    clickRow("projectTree", "other", true);
    rest();
    press("Ctrl+V");
    EXPECT_THAT(stateNames(), ElementsAre("Patrol", "Patrol2", "Fight"));
    EXPECT_THAT(rows("blackboard"), ElementsAre("hp | int | 100", "mood | string | —"));
    EXPECT_EQ(machine().model()->scriptText({MachinePart::state(2), Role::Enter}), R"(GoTo("Patrol2"))");
}

TEST_F(MachineDrawing, AGroupIsCutAndCopiedWithItsCards) {
    openMachine();
    clickPart(fight);
    press("G");
    press("Esc");
    ASSERT_THAT(machine().selection(), ElementsAre(MachinePart::group(0)));
    press("Ctrl+X");
    EXPECT_THAT(stateNames(), ElementsAre("Patrol", "Dead"));
    press("Ctrl+V");
    EXPECT_THAT(stateNames(), ElementsAre("Patrol", "Dead", "Fight"));
    EXPECT_EQ(machine().definition().states[0].transitions.at(0).to.text, "Fight");

    machine().select({MachinePart::group(0)});
    press("Ctrl+D");
    EXPECT_THAT(stateNames(), ElementsAre("Patrol", "Dead", "Fight", "Fight2"));
}

TEST_F(MachineDrawing, TheMenusAddCardsAndColours) {
    openMachine();
    trigger("graph.addOnStop");
    type("Print(1)");
    EXPECT_EQ(machine().definition().onStop->text(), "Print(1)");
    trigger("graph.addConcurrent");
    typeOver("partName", "Heal\n");
    click("repeats");
    trigger("graph.tint.teal");
    EXPECT_THAT(json(), HasSubstr(R"({"name": "Heal", "repeat": true})"));
    EXPECT_EQ(machine().picture().concurrent.at(0).tint, Tint::Teal);

    trigger("graph.fit");
    QContextMenuEvent request(QContextMenuEvent::Mouse, pointOn(fight), page().canvas().mapToGlobal(pointOn(fight)));
    QApplication::sendEvent(&page().canvas(), &request);
    auto* menu = find<QMenu>("graphMenu");
    ASSERT_NE(menu, nullptr);
    QTest::mouseClick(menu, Qt::LeftButton, {},
                      menu->actionGeometry(window().findChild<QAction*>("graph.setStart")).center());
    EXPECT_EQ(machine().definition().start.text, "Fight");
}

TEST_F(MachineDrawing, ExportsAPictureBesideTheFile) {
    openMachine();
    inNextDialog([&] { press("Return"); });
    trigger("graph.export");
    EXPECT_THAT(read("ai/guard.png"), testing::StartsWith("\x89PNG"));
}

TEST_F(MachineDrawing, ASubMachineIsEnteredAndLeftAndFollowedWhenRenamed) {
    write("ai/combat.fsm.json", newMachineText("Swing"));
    write("ai/another.fsm.json",
          R"({"format": 1, "start": "A", "states": [{"name": "A", "machine": "combat.fsm.json"}]})");
    openMachine();
    clickPart(fight);
    choose("subMachine", "ai/combat");
    rest();
    doubleClick(&page().canvas(), pointOn(fight));
    rest();
    EXPECT_THAT(stateNames(), ElementsAre("Swing"));
    EXPECT_EQ(label("crumb"), "guard");
    click("crumb");
    EXPECT_EQ(machine().name(), guardFile);

    clickRow("projectTree", "combat");
    inNextDialog([&] { type("duel\n"); });
    trigger("project.rename");
    rest();
    EXPECT_EQ(machine().name(), "ai/duel.fsm.json");
    EXPECT_THAT(read("ai/another.fsm.json"), HasSubstr(R"("machine": "duel.fsm.json")"));
    // It has edits that are not saved, so it is changed only in its tab.
    EXPECT_EQ(read(guardFile), guardText);
    EXPECT_THAT(studio->workspace().findText(guardFile)->buffer().text(), HasSubstr(R"("machine": "duel.fsm.json")"));
    ASSERT_SOON(label("errorCount") == "No errors");
}

TEST_F(MachineDrawing, TheInspectorComesWithAMachineAndOtherPanelsGiveWay) {
    openMachine();
    EXPECT_TRUE(shows("inspector"));
    const QSize usual = page().canvas().size();
    press("Ctrl+Shift+M");
    ASSERT_SOON(page().canvas().height() > usual.height() && page().canvas().width() > usual.width());
    EXPECT_TRUE(shows("inspector"));
    press("Alt+3");
    ASSERT_SOON(page().canvas().size() == usual);
    press("Ctrl+Shift+M");
    tabs().open("skills/fireball.pseudo");
    ASSERT_SOON(shows("projectTree") && shows("methodTree") && !shows("inspector"));
}

TEST_F(MachineDrawing, ALayoutFromBeforeTheInspectorIsKept) {
    openProject();
    find<QDockWidget>("inspectorDock")->setObjectName("someOtherDock");
    window().addDockWidget(Qt::TopDockWidgetArea, find<QDockWidget>("problemsDock"));
    window().close();
    launch();
    openMachine();
    EXPECT_EQ(window().dockWidgetArea(find<QDockWidget>("problemsDock")), Qt::TopDockWidgetArea);
    EXPECT_TRUE(
        window().tabifiedDockWidgets(find<QDockWidget>("methodsDock")).contains(find<QDockWidget>("inspectorDock")));
    EXPECT_TRUE(shows("inspector"));
}

TEST_F(MachineDrawing, EditsOutliveAChangeOfLanguageAndATabClosesUnderTheCaret) {
    openMachine();
    clickPart(dead);
    clickSlot("enter");
    type("hp");
    typeOver("partName", "Gone");
    trigger("view.language.zh");
    ASSERT_SOON(label("inspectorTitle") == "状态");
    rest();
    EXPECT_EQ(text(), "hp");
    EXPECT_THAT(stateNames(), ElementsAre("Patrol", "Fight", "Gone"));
    clickSlot("exit");
    press("Ctrl+Z");
    press("Ctrl+Z");
    EXPECT_EQ(json(), guardText);
    press("Ctrl+W");
    EXPECT_EQ(tabs().currentMachine(), nullptr);
    ASSERT_SOON(shows("methodTree"));
}

} // namespace
} // namespace cantrip
