// The real window with a game attached: the example game as a process of its own, or a small one beside the test.
#include "core/fsm/machine.h"
#include "core/link/link.h"
#include "core/vm/runtime.h"
#include "editor/debugger/live_link.h"
#include "editor/graph/canvas/board.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/machine_page.h"
#include "tests/editor/table_fixture.h"
#include "tests/example/example_folder.h"
#include "tests/support/child_process.h"

#include <QLineEdit>
#include <QStatusBar>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

class Linking : public TableTest {
protected:
    bool lists(const char* view, std::string_view words, int role = Qt::DisplayRole) const {
        return std::ranges::any_of(rows(view, role), [&](const std::string& row) { return row.contains(words); });
    }
    bool noted(std::string_view words) const { return lists("gameNotes", words); }
    bool isAttached() const { return shows("gameStatus"); }
};

class LinkingTheExample : public Linking {
protected:
    LinkingTheExample() {
        qputenv("XDG_CONFIG_HOME", (scratch / "config").c_str());
        fs::remove_all(scratch / "keep");
        fs::copy(exampleFolder(), scratch / "keep", fs::copy_options::recursive);
        Diagnostics stale;
        EXPECT_TRUE(saveBundle(scratch / "keep.bundle", bundleOf(**Project::open(scratch / "keep"), stale)));
    }

    void startGame() {
        game.emplace(std::vector<std::string>{ChildProcess::built("ember-keep"), "play", scratch / "keep.bundle",
                                              "--link", scratch / "keep"},
                     scratch / "journal.txt");
    }
    bool journalSays(std::string_view words) const { return scratch.read("journal.txt").contains(words); }

    std::optional<ChildProcess> game;
};

TEST_F(LinkingTheExample, ARunArrivesAnEditedNumberIsUsedAndEachSideRecovers) {
    startGame();
    openProject("tables/Skill.xlsx");
    ASSERT_SOON(isAttached());
    press("Alt+6");
    ASSERT_SOON(lists("runList", "Ember Keep") && lists("runList", "chain_lightning"));
    ASSERT_SOON(journalSays("Dummy takes 40 lightning"));

    goToCell("C6");
    type("77\n");
    press("Ctrl+S");
    ASSERT_SOON(noted("Reloaded Skill/chain_lightning/OnCast in Ember Keep."));
    ASSERT_SOON(journalSays("Dummy takes 77 lightning"));

    game.reset();
    ASSERT_SOON(!isAttached() && noted("Ember Keep has left."));
    EXPECT_TRUE(lists("runList", "chain_lightning"));
    startGame();
    ASSERT_SOON(isAttached() && journalSays("Dummy takes 77 lightning"));
}

TEST_F(LinkingTheExample, TheGameOutlivesAStudioThatIsKilled) {
    startGame();
    {
        const ChildProcess other({ChildProcess::built("cantrip-studio"), scratch / "keep"}, scratch / "studio.txt");
        ASSERT_SOON(journalSays("The studio is attached"));
    }
    ASSERT_SOON(journalSays("The studio is gone"));
    EXPECT_TRUE(fs::exists(scratch / "keep/.cantrip/link.json"));
    openProject();
    ASSERT_SOON(isAttached());
    trigger("file.closeProject");
    EXPECT_FALSE(isAttached() || fs::exists(scratch / "keep/.cantrip/link.json"));
}

TEST_F(LinkingTheExample, ThePickedInstanceLightsItsGraph) {
    startGame();
    openProject();
    press("Alt+G");
    ASSERT_SOON(lists("gameList", "Tower sentry"));
    clickRow("gameList", rowWith("gameList", "Gate sentry").data().toString());
    ASSERT_SOON(shows("pickedMachineBar"));
    const MachinePage& page = *window().findChild<MachinePage*>();
    const auto lights = [&](const char* state) {
        return page.canvas().board().marks.current == page.document().model()->findState(state);
    };
    ASSERT_SOON(lights("Fight") && page.canvas().board().marks.lastTransition);
    EXPECT_THAT(label("pickedStatus"), HasSubstr("Gate sentry"));
    EXPECT_TRUE(lists("gameList", "Goblin", RowRole::detail));
    ASSERT_SOON(lights("Rest"));
    click("stopFollowing");
    EXPECT_FALSE(shows("pickedMachineBar") || page.canvas().board().marks.current);
}

struct Foe : GameObject {
    int hp = 10;
};

class LinkingASmallGame : public Linking {
protected:
    LinkingASmallGame() {
        Registry& game = described;
        game.type<Foe>("Unit").field("hp", &Foe::hp);
        game.domain("Skill").parameter<int>("level").parameter<Foe*>("target");
        game.method("Ask", [this](Completion<> done) { asked.push_back(std::move(done)); });
        runtime.emplace(game, RuntimeOptions{.print = [this](std::string_view line) { printed.emplace_back(line); },
                                             .report = [](const Failure& /*failure*/) {}});
        write("modules/rules.pseudo", "");
        fs::remove(scratch / "keep/skills/fireball.pseudo");
        QObject::connect(&frames, &QTimer::timeout, [this] { linked->update(); });
    }

    void play(const std::string& text) {
        skill = runtime->load("skills/a.pseudo", text, {"Skill"});
        openScript(text);
        linked.emplace(*runtime, LinkOptions{.project = scratch / "keep", .name = "<b>Mine</b>"});
        frames.start(5);
        ASSERT_SOON(noted("<b>Mine</b> is attached") && noted("The catalogue now has"));
        settle();
    }

    Registry described;
    std::vector<std::string> printed;
    std::vector<Completion<>> asked;
    std::optional<Runtime> runtime;
    std::optional<Link> linked;
    std::unique_ptr<Foe> foe = std::make_unique<Foe>();
    Script skill;
    QTimer frames;
};

TEST_F(LinkingASmallGame, TheCatalogueRefreshesAndAStuckRunLeadsToItsLine) {
    play("Print(level)\nAsk()\n");
    ASSERT_SOON(studio->workspace().project()->library()->find("Ask"));
    skill.run(3, *foe);
    runtime->tick(7);
    press("Alt+G");
    ASSERT_SOON(lists("gameList", "a.pseudo:2", RowRole::detail));
    clickRow("gameList", "Ask");
    EXPECT_EQ(editor().caretPosition().line, 2U);
    asked.at(0)();
    ASSERT_SOON(!lists("gameList", "Stuck"));
}

TEST_F(LinkingASmallGame, OnlyWhatIsSavedWithoutErrorsIsReloadedAndRerun) {
    play("Print(level + 1)\n");
    skill.run(3, *foe);
    replace("+ 1", "+ nobody.");
    press("Escape");
    press("Ctrl+S");
    ASSERT_SOON(noted("Not reloaded, because of errors: skills/a.pseudo."));
    replace("+ nobody.", "+ 20");
    press("Ctrl+Alt+G");
    ASSERT_SOON(noted("skills/a.pseudo did not run: it or a module has errors"));
    rest();
    trigger("file.saveAll");
    press("Ctrl+Alt+G");
    ASSERT_SOON(printed.size() == 2);
    ASSERT_THAT(printed, ElementsAre("4", "23"));
    ASSERT_SOON(lists("outputList", "23"));
    EXPECT_TRUE(noted("Reloaded skills/a.pseudo in <b>Mine</b>."));

    foe.reset();
    press("Ctrl+Alt+G");
    ASSERT_SOON(noted("the objects of its last run are gone (target)"));
    EXPECT_THAT(window().statusBar()->currentMessage().toStdString(), HasSubstr("are gone"));
    EXPECT_EQ(printed.size(), 2U);
}

TEST_F(LinkingASmallGame, DebugRunSaysWhichOfTwoGamesItGoesToAndFollowsTheRunThatIsOpened) {
    play("Print(level)\n");
    Runtime other(described,
                  {.print = [this](std::string_view line) { printed.push_back("other " + std::string(line)); }});
    const Script copy = other.load("skills/a.pseudo", "Print(level)\n", {"Skill"});
    Foe stranger;
    copy.run(8, stranger);
    Link second(other, {.project = scratch / "keep", .name = "Second"});
    QTimer itsFrames;
    QObject::connect(&itsFrames, &QTimer::timeout, [&] { second.update(); });
    itsFrames.start(5);
    skill.run(3, *foe);
    const auto goesTo = [&](const char* name) {
        return std::ranges::any_of(window().findChildren<QAction*>(), [&](const QAction* each) {
            return each->text() == QString("Debug Run in &Game: ") + name;
        });
    };
    press("Alt+G");
    ASSERT_SOON(goesTo("Second") && lists("gameList", "Debug Run goes here", RowRole::badge));
    press("Alt+6");
    ASSERT_SOON(std::ranges::contains(rows("runList"), " a"));
    clickRow("runList", "a");
    ASSERT_SOON(goesTo("<b>Mine</b>"));
    press("Ctrl+Alt+G");
    ASSERT_SOON(printed.size() == 3);
    press("Alt+G");
    clickRow("gameList", "Second");
    press("Ctrl+Alt+G");
    ASSERT_SOON(printed.size() == 4);
    EXPECT_THAT(printed, ElementsAre("other 8", "3", "3", "other 8"));
}

TEST_F(LinkingASmallGame, AnyOfACrowdCanBePagedToOrFoundAndPicked) {
    const std::string text = R"({"format": 1, "start": "Idle", "states": [{"name": "Idle"}, {"name": "Lost"}]})";
    write("ant.fsm.json", text);
    play("Print(1)\n");
    const MachineType ant(*runtime, makeSource("ant.fsm.json", text));
    std::vector<Machine> crowd;
    while (crowd.size() < 330) {
        ASSERT_TRUE(crowd.emplace_back(ant.create()).start());
    }
    ASSERT_TRUE(crowd[300].changeState("Lost"));
    press("Alt+G");
    ASSERT_SOON(lists("gameList", "1–100 of 330", RowRole::detail));
    clickRow("gameList", "ant");
    clickRow("gameList", "Next 100");
    ASSERT_SOON(lists("gameList", "101–200 of 330", RowRole::detail) && lists("gameList", "Previous 100"));
    QTest::mouseClick(find<QLineEdit>("machineFilter"), Qt::LeftButton);
    type("lost");
    ASSERT_SOON(rows("gameList").size() == 3);
    clickRow("gameList", "#301");
    ASSERT_SOON(shows("pickedMachineBar"));
    EXPECT_THAT(label("pickedStatus"), HasSubstr("#301 is in Lost"));
}

TEST_F(LinkingASmallGame, AScriptThatFailedComesFirstInRunsAndOpensAtItsFailure) {
    play("Print(1)\n");
    skill.run(3, *foe);
    runtime->load("skills/z.pseudo", "Print(1 / level)", {"Skill"}).run(0, *foe);
    press("Alt+6");
    ASSERT_SOON(rows("runList").size() == 3);
    EXPECT_THAT(rows("runList"), ElementsAre("<b>Mine</b>", " z", " a"));
    EXPECT_TRUE(enabled("debug.run")) << "the game's latest run can be replayed";
    clickRow("runList", "z");
    rest();
    EXPECT_EQ(debugger().session.run()->result.outcome, RehearsalResult::Outcome::Failed);
}

} // namespace
} // namespace cantrip
