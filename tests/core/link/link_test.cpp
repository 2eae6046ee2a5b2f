#include "core/debug/linked_catalogue.h"
#include "core/record/recorder.h"
#include "core/record/recording_file.h"
#include "core/record/run_feed.h"
#include "tests/core/link/link_fixture.h"

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class LiveLink : public LinkTest {
protected:
    SavedScriptsPtr publish() {
        SavedScriptsPtr saved = onDisk.look();
        studio->publish(saved);
        return saved;
    }

    /// As in "+reloaded -removed !refused".
    std::string save(const std::string& file, const std::string& text) {
        folder.write(file, text);
        publish();
        const auto report = next<link::Reloaded>();
        std::string summary;
        for (const auto& [mark, ids] :
             {std::pair{" +", &report.reloaded}, {" -", &report.removed}, {" !", &report.refused}}) {
            for (const SourceId& id : *ids) {
                summary += mark + (id.part.empty() ? id.document : id.part);
            }
        }
        errors = report.errors;
        return summary.empty() ? summary : summary.substr(1);
    }

    std::string castRow(int key) {
        bundle->cell("Skill", key, "OnCast")->run(hero, slime, 2);
        return takeLog();
    }

    std::vector<RecordedRunPtr> runsOf(std::string_view document) const {
        std::vector<RecordedRunPtr> runs;
        const LinkedGame shown = seen();
        for (const LinkedRun& each : *shown.runs) {
            if (each.run->script->source->id().document == document) {
                runs.push_back(each.run);
            }
        }
        return runs;
    }

    SavedProject onDisk{project()};
    std::vector<link::ReloadError> errors;
};

TEST_F(LiveLink, EitherMayStartFirstAndBothComeBack) {
    startGame({.name = "第一"});
    cast("hit");
    EXPECT_FALSE(linked->isAttached());
    for (int round = 0; round < 2; ++round) {
        startStudio();
        EXPECT_EQ(next<link::Hello>().name, "第一");
        EXPECT_NE(runtime().machine().logKeeper, nullptr);
        studio.reset();
        EXPECT_FALSE(std::filesystem::exists(folder / ".cantrip/link.json"));
        ASSERT_TRUE(until([&] { return !linked->isAttached(); }));
        EXPECT_EQ(runtime().machine().logKeeper, nullptr) << "nothing is recorded for nobody";
    }
    EXPECT_EQ(linked->counts().attachments, 2U);
    startStudio();
    next<link::Hello>();
    linked.reset();
    next<LinkNews::Left>();
    EXPECT_THAT(studio->games(), IsEmpty());
}

TEST_F(LiveLink, SeveralGamesAttachAndAllAreReloaded) {
    attach();
    Runtime second(game, options);
    const Script loadedAlone = second.load("skills/hit.pseudo", "Print(0)", {"Skill"});
    Link other(second, {.project = folder.path(), .name = "Second"});
    folder.write("skills/hit.pseudo", "Print(Bonus() + 4)");
    publish();
    ASSERT_TRUE(until([&] {
        other.update();
        return other.counts().reloads > 0 && linked->counts().reloads > 0;
    }));
    EXPECT_EQ(studio->games().size(), 2U);
    cast("hit");
    loadedAlone.run(hero, slime, 1);
    EXPECT_EQ(takeLog(), "5|5");
}

TEST_F(LiveLink, TheCatalogueRefreshesFromTheGame) {
    game.method("Fresh", [] {});
    startStudio();
    startGame();
    const std::string text = next<link::Hello>().catalogue;
    EXPECT_TRUE(*refreshCatalogue(*project(), text));
    EXPECT_NE(project()->library()->find("Fresh"), nullptr);
    EXPECT_FALSE(*refreshCatalogue(*project(), text));
    EXPECT_FALSE(refreshCatalogue(*project(), text.substr(0, text.size() / 2)));
    EXPECT_EQ(folder.read("catalogue.json"), text);
    folder.write("catalogue.json", R"({"format": 99})");
    EXPECT_FALSE(refreshCatalogue(*project(), text));
    EXPECT_EQ(folder.read("catalogue.json"), R"({"format": 99})");
}

TEST_F(LiveLink, ARunArrivesAsItGoesAndIsListedWhileItIsStuck) {
    attach();
    cast("ask");
    ASSERT_TRUE(until([&] { return runsOf("skills/ask.pseudo").size() == 1; }));
    EXPECT_EQ(runsOf("skills/ask.pseudo")[0]->outcome(), RunState::Waiting);
    runtime().tick(1);
    runtime().tick(6);
    ASSERT_TRUE(until([&] { return seen().status->stuckCount == 1; }));
    const link::StuckRun stuck = seen().status->stuck.at(0);
    EXPECT_EQ(std::tuple(stuck.method, stuck.source.document, stuck.position.line, stuck.seconds),
              std::tuple("Ask", "skills/ask.pseudo", 2U, 6.0));
    asked.at(0)(42);
    ASSERT_TRUE(until([&] {
        return runsOf("skills/ask.pseudo")[0]->outcome() == RunState::Finished && seen().status->stuck.empty();
    }));
    EXPECT_EQ(runsOf("skills/ask.pseudo").size(), 1U);
    EXPECT_EQ(runsOf("skills/ask.pseudo")[0]->calls.at(0).result, Value(42));
    linked.reset();
    next<LinkNews::Left>();
    EXPECT_EQ(runsOf("skills/ask.pseudo").size(), 1U) << "the runs of a game that is gone may say why";
}

TEST_F(LiveLink, InAFloodFailuresAndRareScriptsGetThroughAndTheRestIsCounted) {
    attach();
    cast("fail");
    for (int count = 0; count < 5000; ++count) {
        cast("hit");
    }
    cast("ask");
    ASSERT_TRUE(until([&] { return !runsOf("skills/ask.pseudo").empty() && seen().status->runsDropped > 0; }));
    EXPECT_EQ(runsOf("skills/fail.pseudo").at(0)->outcome(), RunState::Failed);
    EXPECT_EQ(runsOf("skills/hit.pseudo").size(), record::RunFeed::quota);
    EXPECT_EQ(linked->counts().runsSent, seen().runs->size());
    EXPECT_EQ(seen().status->runsDropped + seen().runs->size(), 5002U);
}

TEST_F(LiveLink, SavingReloadsWhatHasNoErrors) {
    attach();
    EXPECT_EQ(save("Skill.csv", "Id,Power,OnCast\n1,20,\n2,30,\n"), "+Skill/1/OnCast +Skill/2/OnCast");
    EXPECT_EQ(castRow(1) + castRow(2), "2131");
    EXPECT_EQ(save("rules.pseudo", "function Bonus() { return 2 }"), "+rules.pseudo");
    EXPECT_EQ(castRow(1), "22");

    folder.write("skills/hit.pseudo", "Print(");
    EXPECT_THAT(publish()->withheld, ElementsAre(SourceId{"skills/hit.pseudo"}));
    EXPECT_EQ(save("Skill.csv", "Id,Power,OnCast\n1,20,Print(7)\n"), "+Skill/1/OnCast -Skill/2/OnCast");
    cast("hit");
    EXPECT_EQ(castRow(1), "slime|7");

    std::filesystem::remove(folder / "Skill.csv");
    EXPECT_EQ(save("skills/hit.pseudo", "Print(8)"), "+skills/hit.pseudo") << "an unreadable table deletes nothing";
}

TEST_F(LiveLink, UnsavedEditsStayOutOfTheGame) {
    const ProjectPtr edited = project()->withUnsaved({{"skills/hit.pseudo", "Print(9)"}});
    SavedProject followed(edited);
    const SavedScriptsPtr saved = followed.look();
    EXPECT_EQ(followed.look(), saved);
    EXPECT_THAT(writeBundle(saved->whole.changed), testing::Not(HasSubstr("Print(9)")));
    SentScripts sent;
    EXPECT_TRUE(sent.catchUp(saved));
    EXPECT_FALSE(sent.catchUp(onDisk.look()));
}

TEST_F(LiveLink, WhatTheRealMethodsCannotRunIsRefusedWithTheReason) {
    attach();
    Registry wishful = game;
    wishful.method("Missing", [] {});
    Diagnostics mistakes;
    folder.write("catalogue.json", wishful.catalogueFile(mistakes));
    EXPECT_EQ(save("skills/hit.pseudo", "\nMissing()"), "!skills/hit.pseudo");
    EXPECT_EQ(errors.at(0).position.line, 2U);
    EXPECT_THAT(errors.at(0).message.chinese, HasSubstr("Missing"));
    cast("hit");
    EXPECT_EQ(takeLog(), "slime");
    const auto rerun = [&] {
        studio->rerun(seen().id, {"skills/hit.pseudo"});
        return next<link::Reran>().outcome;
    };
    EXPECT_EQ(rerun(), link::Reran::Outcome::NotLoaded) << "the old code must not pass for what is saved";
    save("skills/hit.pseudo", "Print(target.name)");
    EXPECT_EQ(rerun(), link::Reran::Outcome::Ran);
}

TEST_F(LiveLink, ANewMethodHasOnlyWhatWasRefusedSentAgain) {
    attach();
    save("skills/hit.pseudo", "Print(1)");
    // Bindings must outlive the runtime.
    static std::vector<std::shared_ptr<const vm::Bindings>> generations;
    Diagnostics mistakes;
    generations.push_back(runtime().machine().bindings);
    const auto add = [&](const std::string& name) {
        game.method(name, [] {});
        runtime().extend(generations.emplace_back(game.bind(mistakes)));
        next<link::Hello>();
    };
    add("Unwanted");
    EXPECT_EQ(save("skills/hit.pseudo", "Print(2)"), "+skills/hit.pseudo") << "no reload of everything came first";

    Registry wishful = game;
    wishful.method("Missing", [] {});
    folder.write("catalogue.json", wishful.catalogueFile(mistakes));
    EXPECT_EQ(save("skills/hit.pseudo", "Missing()"), "!skills/hit.pseudo");
    add("Missing");
    EXPECT_THAT(next<link::Reloaded>().reloaded, ElementsAre(SourceId{"skills/hit.pseudo"}));
}

TEST_F(LiveLink, ABundleThatIsLoadedLaterCatchesUp) {
    attach();
    const Bundle stale = bundle->bundle();
    save("skills/hit.pseudo", "Print(8)");
    bundle.emplace(runtime(), stale);
    next<link::Reloaded>();
    cast("hit");
    EXPECT_EQ(takeLog(), "8");
}

TEST_F(LiveLink, APickedMachineIsFollowedThroughAFailureAndAReload) {
    attach();
    Machine first = bundle->machine("guard.fsm.json")->create(hero);
    Machine second = bundle->machine("guard.fsm.json")->create(slime);
    ASSERT_TRUE(first.start() && second.start());
    ASSERT_TRUE(until([&] { return seen().status->machines.size() == 2; }));
    const link::ListedMachine listed = seen().status->machines[1];
    EXPECT_THAT(listed.owner, testing::StartsWith("slime (Unit#"));
    EXPECT_EQ(listed.state, "Idle");
    studio->pick(seen().id, listed.id);
    ASSERT_TRUE(until([&] { return seen().picked != nullptr; }));
    slime.hp = 20;
    runtime().tick(1);
    ASSERT_TRUE(until([&] { return seen().picked->levels.at(0).state == "Alert"; }));
    const link::PickedLevel level = seen().picked->levels[0];
    EXPECT_THAT(level.stack, ElementsAre("Idle"));
    EXPECT_EQ(level.lastTransition.value().from, "Idle");
    EXPECT_THAT(level.variables, ElementsAre(std::pair("n", "5")));

    hero.hp = 0;
    runtime().tick(1);
    ASSERT_TRUE(until([&] { return runsOf("guard.fsm.json").size() == 2; }));
    EXPECT_EQ(runsOf("guard.fsm.json")[0]->outcome(), RunState::Failed);

    EXPECT_EQ(save("guard.fsm.json", R"json({"format": 1, "domain": "Actor", "start": "Calm",
        "states": [{"name": "Calm", "update": "Print(1)"}]})json"),
              "+guard.fsm.json");
    runtime().tick(1);
    ASSERT_TRUE(until([&] { return runsOf("guard.fsm.json").size() == 3; }));
    EXPECT_THAT(std::string(runsOf("guard.fsm.json")[2]->script->source->text()), HasSubstr("Calm"));
    EXPECT_EQ(seen().picked->levels.at(0).state, "Calm");
    second = {};
    EXPECT_TRUE(until([&] { return seen().picked->levels.empty() && seen().status->machineCount == 1; }));
}

TEST_F(LiveLink, OfACrowdOnlyTheFirstAreRecordedAndTheOneThatIsPicked) {
    attach();
    std::vector<Machine> crowd;
    while (crowd.size() < record::RunFeed::mostMachines + 2) {
        ASSERT_TRUE(crowd.emplace_back(bundle->machine("guard.fsm.json")->create(hero)).start());
    }
    studio->pick(seen().id, crowd.back().instance()->serial);
    ASSERT_TRUE(until([&] { return seen().picked != nullptr; }));
    runtime().tick(1);
    const auto isRecorded = [](const Machine& each) { return each.instance()->board->log != nullptr; };
    EXPECT_EQ(std::ranges::count_if(crowd, isRecorded), std::ssize(crowd) - 1);
    EXPECT_TRUE(until([&] { return runsOf("guard.fsm.json").size() == 1; }));
}

TEST_F(LiveLink, DebugRunInGameUsesTheLastParametersOrSaysTheyAreGone) {
    using enum link::Reran::Outcome;
    attach();
    const auto rerun = [&] {
        studio->rerun(seen().id, {"skills/hit.pseudo"});
        return next<link::Reran>();
    };
    EXPECT_EQ(rerun().outcome, NotLoaded);
    const Script& hit = *bundle->script("skills/hit.pseudo");
    EXPECT_EQ(rerun().outcome, NoParameters);
    auto bat = std::make_unique<Unit>();
    bat->name = "bat";
    hit.run(hero, *bat, 3);
    save("skills/hit.pseudo", "Print(target.name, level)");
    const link::Reran reply = rerun();
    EXPECT_EQ(takeLog(), "bat|bat3");
    EXPECT_TRUE(until([&] { return std::ranges::contains(*seen().runs, reply.run, &LinkedRun::id); }));
    bat.reset();
    const link::Reran gone = rerun();
    EXPECT_EQ(gone.outcome, ObjectsGone);
    EXPECT_THAT(gone.missing, ElementsAre("target"));
    EXPECT_EQ(takeLog(), "");
}

TEST_F(LiveLink, RunsArriveBeforeWhileAndAfterTheGameHasARecorder) {
    attach();
    const auto arrives = [&](std::size_t count) {
        linked->update();
        cast("hit");
        return until([&] { return runsOf("skills/hit.pseudo").size() == count; });
    };
    ASSERT_TRUE(arrives(1));
    {
        int crashReports = 0;
        const Recorder own(runtime(), {.onFailure = [&](const std::string& /*file*/) { ++crashReports; }});
        ASSERT_TRUE(arrives(2));
        cast("fail");
        ASSERT_TRUE(until([&] { return runsOf("skills/fail.pseudo").size() == 1; }));
        EXPECT_EQ(own.recentRuns().size(), 2U);
        EXPECT_EQ(crashReports, 1);
    }
    EXPECT_TRUE(arrives(3));
}

TEST_F(LiveLink, RunsOfTheFrameInWhichARecorderComesOrGoesArriveOrAreCounted) {
    attach();
    cast("fail");
    {
        const Recorder written(runtime(), {.write = [](std::string_view /*lines*/) {}});
        cast("fail");
        const Recorder kept(runtime(), {});
        cast("fail");
        cast("hit");
        cast("ask");
    }
    cast("fail");
    ASSERT_TRUE(until([&] { return runsOf("skills/fail.pseudo").size() == 4 && seen().runs->size() == 6; }));
    EXPECT_EQ(linked->counts().runsDropped, 1U) << "the end of the one that was waiting";
}

TEST_F(LiveLink, AGameThatWritesItsRunsSendsThemTooAndItsFileStaysWhole) {
    std::string file;
    std::optional<Recorder> own(std::in_place, runtime(),
                                RecorderOptions{.write = [&](std::string_view lines) { file += lines; }});
    attach({.choose = [](const SourceId& id) { return id.document != "skills/hit.pseudo"; }});
    cast("hit");
    cast("ask");
    cast("fail");
    ASSERT_TRUE(until([&] { return runsOf("skills/ask.pseudo").size() + runsOf("skills/fail.pseudo").size() == 2; }));
    EXPECT_EQ(runsOf("skills/fail.pseudo")[0]->outcome(), RunState::Failed);
    runtime().tick(1);
    asked.at(0)(7);
    ASSERT_TRUE(until([&] { return runsOf("skills/ask.pseudo")[0]->outcome() == RunState::Finished; }));
    EXPECT_THAT(runsOf("skills/hit.pseudo"), IsEmpty());

    runtime().load("long.pseudo", "for (i in Range(0, 5000)) { Print(i) }; Assert(false)").run();
    ASSERT_TRUE(until([&] { return runsOf("long.pseudo").size() == 1; }));
    EXPECT_EQ(runsOf("long.pseudo")[0]->failures.size(), 1U);
    EXPECT_LT(runsOf("long.pseudo")[0]->events.size(), 3000U);

    const RecordedRunPtr sent = runsOf("skills/ask.pseudo")[0];
    studio.reset();
    ASSERT_TRUE(until([&] { return !linked->isAttached(); }));
    cast("hit");
    own.reset();
    const Recording written = readRecording(makeSource("own.run.jsonl", file));
    EXPECT_THAT(written.problems, IsEmpty());
    ASSERT_EQ(written.runs.size(), 5U);
    EXPECT_EQ(writeRecording({&written.runs[1], 1}), writeRecording({&sent, 1}));
}

TEST_F(LiveLink, AMachineThatTheGameWasWritingAlreadyCanBePicked) {
    const Recorder own(runtime(), {.write = [](std::string_view /*lines*/) {}});
    startGame();
    Machine guard = bundle->machine("guard.fsm.json")->create(hero);
    ASSERT_TRUE(guard.start());
    runtime().tick(1);
    startStudio();
    next<link::Hello>();
    studio->pick(seen().id, guard.instance()->serial);
    EXPECT_TRUE(until([&] {
        runtime().tick(1);
        return !runsOf("guard.fsm.json").empty();
    }));
}

TEST_F(LiveLink, AnyOfACrowdCanBeListedByPageOrByName) {
    attach();
    std::vector<Machine> crowd;
    while (crowd.size() < 250) {
        ASSERT_TRUE(
            crowd.emplace_back(bundle->machine("guard.fsm.json")->create(crowd.size() == 170 ? slime : hero)).start());
    }
    const auto lists = [&](link::Listing listing, std::size_t first, std::size_t count) {
        studio->list(seen().id, std::move(listing));
        return until([&] {
            const auto status = seen().status;
            return status->machines.size() == count && status->machines[0].id == crowd[first].instance()->serial;
        });
    };
    ASSERT_TRUE(lists({}, 0, 100));
    ASSERT_TRUE(lists({.skipped = {{"guard.fsm.json", 100}}}, 100, 100));
    EXPECT_THAT(seen().status->machineFiles, ElementsAre(testing::FieldsAre("guard.fsm.json", 250, 100, 50)));
    EXPECT_TRUE(lists({.skipped = {{"guard.fsm.json", 9000}}}, 200, 50));
    EXPECT_TRUE(lists({.filter = "idle SLIME"}, 170, 1));
    EXPECT_EQ(seen().status->machineCount, 250U);
}

TEST_F(LiveLink, TheRuntimeOrTheLinkMayGoInTheMiddleOfAnUpdate) {
    for (const bool linkGoes : {true, false}) {
        bool wasCalled = false;
        attach({.onReload = [&](const SourceId& /*id*/) {
            wasCalled = true;
            bundle.reset();
            linkGoes ? linked.reset() : owned.reset();
        }});
        cast("ask");
        folder.write("skills/hit.pseudo", linkGoes ? "Print(1)" : "Print(2)");
        publish();
        EXPECT_TRUE(until([&] { return wasCalled; }));
    }
    linked->update();
    EXPECT_EQ(linked->counts().reloads, 1U);
}

} // namespace
} // namespace cantrip
