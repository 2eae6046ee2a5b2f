// A change to many files, and what the next opening makes of one that was cut short.
#include "core/project/journal_file.h"
#include "core/project/text_file.h"
#include "tests/saving/saving_fixture.h"

#include <csignal>
#include <future>
#include <ranges>

#include <sys/wait.h>
#include <unistd.h>

namespace cantrip {
namespace {

class ManyFiles : public SavingTest {
protected:
    ManyFiles() : rename(renaming()) {
        const std::vector<std::string> operations = withFaults({}, [&] { EXPECT_TRUE(rename()); });
        for (const auto& [number, name] : std::views::enumerate(operations)) {
            if (name == "rename") {
                renames.push_back(static_cast<std::size_t>(number));
            }
        }
        renames.erase(renames.begin(), renames.end() - 6);
        changed = files();
        startOver();
    }

    /// The files are renamed in this order: Skill.xlsx, Item.csv, b, guard, rules, skills/a.
    void dieAfter(std::size_t filesRenamed) const {
        ASSERT_TRUE(diesOf({.dieAt = renames[filesRenamed]}, [&] { std::ignore = rename(); }));
    }

    std::function<Result<>()> rename;
    /// Which operations those are.
    std::vector<std::size_t> renames;
    Files changed;
};

TEST_F(ManyFiles, AreDroppedIfNoneWasReachedAndFinishedIfOneWas) {
    dieAfter(0);
    EXPECT_THAT(settle(), ElementsAre("A change to 6 files was interrupted. None of them was changed."));
    EXPECT_TRUE(files() == old);
    startOver();
    dieAfter(1);
    EXPECT_THAT(settle(), ElementsAre("A change to 6 files was interrupted, and has now been finished."));
    EXPECT_TRUE(files() == changed);
    EXPECT_THAT(settle(), IsEmpty());
    EXPECT_THAT(leftovers(), IsEmpty());
}

TEST_F(ManyFiles, SurviveADeathOrASecondFaultWhileTheyArePutBack) {
    const auto attempt = [&] { std::ignore = rename(); };
    const std::size_t count = withFaults({.failAt = {renames[2]}}, attempt).size();
    for (std::size_t number = renames[2] + 1; number < count && !HasFailure(); ++number) {
        for (const Faults& faults : {Faults{.failAt = {renames[2]}, .dieAt = number}, Faults{{renames[2], number}}}) {
            startOver();
            diesOf(faults, attempt);
            settle();
            EXPECT_TRUE(files() == old || files() == changed) << number;
        }
    }
}

TEST_F(ManyFiles, SurviveADeathOrAFaultWhileTheyAreFinished) {
    const auto finish = [&] { settleInterruptedChange(root); };
    dieAfter(1);
    const std::size_t count = withFaults({}, finish).size();
    for (std::size_t number = 0; number < count && !HasFailure(); ++number) {
        for (const Faults& faults : {Faults{.dieAt = number}, Faults{{number}}}) {
            startOver();
            dieAfter(1);
            diesOf(faults, finish);
            settle();
            EXPECT_TRUE(files() == changed) << number << (faults.failAt.empty() ? " died" : " failed");
        }
    }
}

TEST_F(ManyFiles, NeverOverwriteAnEditMadeAfterTheCrash) {
    dieAfter(2);
    folder.write("game/skills/a.pseudo", changed["game/skills/a.pseudo"] = "Theirs()");
    EXPECT_THAT(settle(), ElementsAre(HasSubstr("finished"), HasSubstr("skills/a.pseudo was left out")));
    EXPECT_TRUE(files() == changed);
    EXPECT_THAT(leftovers(), IsEmpty());
}

TEST_F(ManyFiles, NeverOverwriteAnEditMadeWhileTheyAreStaged) {
    const auto comeBetween = [&](const std::string& operation) {
        if (operation == "fsync") {
            folder.write("game/skills/a.pseudo", old["game/skills/a.pseudo"] = "Theirs()");
        }
    };
    Result<> result;
    withFaults({.before = comeBetween}, [&] { result = rename(); });
    ASSERT_FALSE(result);
    EXPECT_THAT(result.refusal().text(Language::English), HasSubstr("skills/a.pseudo has changed"));
    EXPECT_TRUE(files() == old);
    EXPECT_THAT(leftovers(), IsEmpty());
}

TEST_F(ManyFiles, StayOldIfVersionControlHasRevertedThem) {
    dieAfter(3);
    for (const auto& [name, bytes] : old) {
        folder.write(name, bytes);
    }
    settle();
    EXPECT_TRUE(files() == old);
}

TEST_F(ManyFiles, WaitForAReadOnlyOneAndBarOtherChangesMeanwhile) {
    dieAfter(2);
    fs::permissions(root / "rules.pseudo", fs::perms::owner_read);
    EXPECT_THAT(settle(), ElementsAre(HasSubstr("rules.pseudo cannot be replaced")));
    folder.write("game/x.pseudo", changed["game/x.pseudo"] = "1");
    folder.write("game/y.pseudo", changed["game/y.pseudo"] = "1");
    EXPECT_FALSE(replaceFiles(root, std::vector<Replacement>{{"x.pseudo", "1", "2"}, {"y.pseudo", "1", "2"}}));
    fs::permissions(root / "rules.pseudo", fs::perms::owner_all);
    settle();
    EXPECT_TRUE(files() == changed);
}

TEST_F(ManyFiles, AreLeftToTheProcessThatIsStillWritingThem) {
    dieAfter(0);
    auto held = std::make_optional(lockJournal(root));
    auto notes = std::async(std::launch::async, [&] { return settle(); });
    EXPECT_EQ(notes.wait_for(std::chrono::milliseconds(200)), std::future_status::timeout);
    EXPECT_EQ(leftovers().size(), 7U);
    held.reset();
    EXPECT_EQ(notes.get().size(), 1U);
}

TEST_F(ManyFiles, MayBeOneFileUnderTwoNames) {
    fs::create_symlink("skills/a.pseudo", root / "twin.pseudo");
    const ProjectPtr project = open();
    ASSERT_TRUE(writeChanges(*project, planMethodRename(*project, "Half", "Golden")->documents));
    EXPECT_THAT(folder.read("game/twin.pseudo"), HasSubstr("Golden(4)"));
}

using ForeignJournal = SavingTest;

TEST_F(ForeignJournal, WritesNothingOutsideTheProjectsFiles) {
    fs::create_directory_symlink("../home", root / "home");
    const std::vector<std::string> names{"../home/profile",        pathToUtf8(folder / "home/profile"),
                                         "home/profile",           ".git/config",
                                         "../home/profile.pseudo", "../home/profile.fsm.json"};
    for (const std::string& name : names) {
        const Path target = (root / name).lexically_normal();
        const Journal journal{"7",
                              {{"rules.pseudo", "", digestOf(old.at("game/rules.pseudo"))},
                               {name, digestOf("mine"), digestOf("theirs")}}};
        folder.write(pathToUtf8(folder / "home/made"), "");
        folder.write(pathToUtf8(target), "mine");
        folder.write(pathToUtf8(journal.stagedFile(target, 1)), "theirs");
        folder.write("game/.cantrip/journal.json", writeJournal(journal));
        EXPECT_THAT(settle(), ElementsAre(HasSubstr("is not this project's file"))) << name;
        EXPECT_EQ(folder.read(pathToUtf8(target)), "mine") << name;
    }
}

TEST_F(ForeignJournal, RenamesNothingOutOfOrIntoTheProjectOrOverAFile) {
    const std::map<std::string, std::string> renamings{
        {"../Skill.xlsx", "Skill.xlsx"}, {"skills", "../skills"}, {"Item.csv", ".git"}, {"b.pseudo", "rules.pseudo"}};
    for (const auto& [from, to] : renamings) {
        const Journal journal{"7", {{"rules.pseudo", "", digestOf(old.at("game/rules.pseudo"))}}, from, to};
        folder.write("game/.cantrip/journal.json", writeJournal(journal));
        EXPECT_THAT(settle(), Contains(HasSubstr(from)));
        EXPECT_TRUE(files() == old) << from;
    }
}

TEST_F(ForeignJournal, IsRemovedIfDamagedAndKeptIfNewer) {
    for (const char* text : {"", "[]", "{\"format\": 1", R"({"format": 1, "id": "../x", "files": []})"}) {
        folder.write("game/.cantrip/journal.json", text);
        EXPECT_THAT(settle(), ElementsAre(HasSubstr("has been removed"))) << text;
        EXPECT_THAT(leftovers(), IsEmpty());
    }
    folder.write("game/.cantrip/journal.json", R"({"format": 2})");
    EXPECT_THAT(settle(), ElementsAre(HasSubstr("newer Cantrip")));
    EXPECT_FALSE(renaming()());
    EXPECT_EQ(folder.read("game/.cantrip/journal.json"), R"({"format": 2})");
}

TEST_F(ForeignJournal, NothingIsWrittenThroughALinkedPrivateFolder) {
    fs::create_directory(folder / "home");
    fs::create_directory_symlink("../home", root / ".cantrip");
    EXPECT_FALSE(renaming()());
    EXPECT_TRUE(fs::is_empty(folder / "home"));
}

TEST(KilledProcess, LeavesEveryFileWhollyOldOrWhollyNew) {
    const ScratchFolder folder;
    const auto version = [](bool second) { return std::string(second ? 3000 : 2000, second ? 'b' : 'a'); };
    std::vector<Replacement> files;
    for (int index = 0; index < 18; ++index) {
        files.push_back({std::format("{}/{}.pseudo", index % 3, index)});
        folder.write(files.back().document, version(false));
    }
    const Path alone = folder.write("alone.pseudo", version(false));
    const auto saveAll = [&] {
        const bool second = folder.read(files.front().document) == version(false);
        for (Replacement& file : files) {
            file = {file.document, version(!second), version(second)};
        }
        return replaceFiles(folder.path(), files) && writeTextFile(alone, version(second));
    };
    const std::size_t operations = withFaults({}, [&] { ASSERT_TRUE(saveAll()); }).size();
    // The signal is sent when it has got so far, however quick the disk, and lands wherever it has got by then.
    const auto saveForEver = [&](int pipeEnd, std::size_t left) {
        const auto count = [&](const std::string& /*operation*/) {
            if (left-- == 0) {
                close(pipeEnd);
            }
        };
        withFaults({.before = count}, [&] {
            while (saveAll()) {
            }
        });
        _exit(1);
    };

    std::mt19937 random(9);
    std::map<std::string, int> outcomes;
    for (int round = 0; round < 200 && !HasFailure(); ++round) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        const std::size_t moment = random() % operations;
        const pid_t child = fork();
        ASSERT_GE(child, 0);
        if (child == 0) {
            saveForEver(ends[1], moment);
        }
        close(ends[1]);
        char nothing = 0;
        ASSERT_EQ(read(ends[0], &nothing, 1), 0);
        close(ends[0]);
        kill(child, SIGKILL);
        int status = 0;
        waitpid(child, &status, 0);
        EXPECT_TRUE(WIFSIGNALED(status)) << "a save was refused";

        const auto isWhole = [&](const std::string& name) {
            return folder.read(name) == version(false) || folder.read(name) == version(true);
        };
        EXPECT_TRUE(isWhole("alone.pseudo") && std::ranges::all_of(files, isWhole, &Replacement::document));
        for (const Diagnostic& note : settleInterruptedChange(folder.path())) {
            ++outcomes[note.text(Language::English)];
        }
        for (const Replacement& file : files) {
            EXPECT_TRUE(folder.read(file.document) == folder.read(files.front().document)) << round;
        }
    }
    EXPECT_THAT(outcomes, ElementsAre(testing::Key(HasSubstr("finished")), testing::Key(HasSubstr("None of them"))));
}

} // namespace
} // namespace cantrip
