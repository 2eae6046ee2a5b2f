// Every kind of save, with each of its file operations going wrong in turn.
#include "core/project/conversion.h"
#include "core/project/recovery_store.h"
#include "core/project/table_files.h"
#include "tests/saving/saving_fixture.h"

#include <ranges>

#include <unistd.h>

namespace cantrip {
namespace {

using Save = std::function<Result<>()>;

class EachOperation : public SavingTest, public testing::WithParamInterface<std::string> {
protected:
    void SetUp() override {
        save = prepare(GetParam());
        old = files();
        operations = withFaults({}, [&] { ASSERT_TRUE(save()); });
        changed = files();
        ASSERT_NE(changed, old);
        ASSERT_THAT(operations, testing::IsSupersetOf({"open", "write", "fsync", "close", "rename"}));
    }

    Save prepare(const std::string& kind) const {
        if (kind == "Script" || kind == "NewScript") {
            const Path file = root / (kind == "Script" ? "skills/a.pseudo" : "skills/new.pseudo");
            return [=] { return writeTextFile(file, std::string(100, ';')); };
        }
        if (kind == "LinkedScript") {
            return [this] { return writeTextFile(root / "b.pseudo", "火球()", {"UTF-16LE", true}); };
        }
        if (kind == "Conversion") {
            const Conversion conversion = conversionOf(folder.write("game/gbk.pseudo", "\xBB\xF0\xC7\xF2()"));
            return [=] { return conversion.write(conversion.readings.front()); };
        }
        if (kind == "RenameOfAFolder") {
            const auto edit = [this](const std::string& name) {
                return Replacement{name, folder.read("game/" + name), folder.read("game/" + name) + '\n'};
            };
            folder.write("game/ai/a.pseudo", "1");
            folder.write("game/ai/b.pseudo", "2");
            const std::vector files{edit("ai/a.pseudo"), edit("cantrip.json")};
            return [=, this] { return replaceFilesAndRename(root, files, "ai", "minds"); };
        }
        if (kind == "Rename") {
            return renaming();
        }
        const std::string name = kind == "Workbook" ? "../Skill.xlsx" : "Item.csv";
        const WorkbookPtr edited = open()->workbook(name)->withEdits({{{0, {1, 1}}, {"Print(1)", true}}});
        return [=, this] {
            const Result<WorkbookPtr> saved = saveTableFile(root / name, name, *edited);
            return saved ? Result<>() : saved.refusal();
        };
    }

    void expectWhole() const {
        for (const auto& [name, bytes] : files()) {
            const auto isIn = [&](const Files& version) {
                return std::ranges::contains(version | std::views::values, bytes);
            };
            EXPECT_TRUE(isIn(old) || isIn(changed)) << name;
        }
        EXPECT_EQ(fs::status(root / "skills/a.pseudo").permissions(), scriptMode);
        EXPECT_TRUE(fs::is_symlink(root / "b.pseudo"));
        settle();
        EXPECT_TRUE(files() == old || files() == changed);
        EXPECT_THAT(leftovers(".new"), IsEmpty());
    }

    void forEachOperation(const std::function<void(std::size_t)>& attempt) const {
        for (std::size_t number = 0; number < operations.size() && !HasFailure(); ++number) {
            SCOPED_TRACE(std::to_string(number) + ' ' + operations[number]);
            startOver();
            attempt(number);
            expectWhole();
        }
    }

    Save save;
    std::vector<std::string> operations;
    Files changed;
};

TEST_P(EachOperation, FailsOnce) {
    forEachOperation([&](std::size_t number) {
        Result<> result;
        withFaults({.failAt = {number}}, [&] { result = save(); });
        EXPECT_TRUE(files() == (result ? changed : old));
        EXPECT_THAT(leftovers(".tmp"), testing::Each("journal.json"));
        if (operations[number] == "write") {
            ASSERT_FALSE(result);
            EXPECT_THAT(result.refusal().text(Language::English), HasSubstr("the disk is full"));
        }
    });
}

TEST_P(EachOperation, FailsWithAllAfterIt) {
    forEachOperation([&](std::size_t number) {
        Result<> result;
        withFaults({.failFrom = number}, [&] { result = save(); });
        EXPECT_TRUE(!result || files() == changed);
    });
}

TEST_P(EachOperation, IsTheLastBeforeTheProcessDies) {
    forEachOperation(
        [&](std::size_t number) { EXPECT_TRUE(diesOf({.dieAt = number}, [&] { std::ignore = save(); })); });
}

INSTANTIATE_TEST_SUITE_P(Saves, EachOperation,
                         testing::Values("Script", "NewScript", "LinkedScript", "Workbook", "DelimitedText",
                                         "Conversion", "Rename", "RenameOfAFolder"),
                         [](const auto& each) { return each.param; });

using Saving = SavingTest;

TEST_F(Saving, FlushesAFileBeforeItIsRenamedAndItsFolderAfter) {
    std::vector<std::string> operations = withFaults({}, [&] { ASSERT_TRUE(writeFile(root / "rules.pseudo", "1")); });
    std::erase_if(operations, [](const auto& name) { return name != "write" && name != "fsync" && name != "rename"; });
    EXPECT_THAT(operations, ElementsAre("write", "fsync", "rename", "fsync"));
}

TEST_F(Saving, ATableThatChangesWhileItIsFlushedIsNotOverwritten) {
    const WorkbookPtr edited = open()->workbook("Item.csv")->withEdits({{{0, {1, 1}}, {"Print(1)", true}}});
    const auto comeBetween = [&](const std::string& operation) {
        if (operation == "fsync") {
            folder.write("game/Item.csv", "Id,OnUse\n1,Theirs()\n");
        }
    };
    Result<WorkbookPtr> saved;
    withFaults({.before = comeBetween}, [&] { saved = saveTableFile(root / "Item.csv", "Item.csv", *edited); });
    ASSERT_FALSE(saved);
    EXPECT_EQ(saved.refusal().message->code, "changed");
    EXPECT_EQ(folder.read("game/Item.csv"), "Id,OnUse\n1,Theirs()\n");
    EXPECT_THAT(leftovers(), IsEmpty());
}

TEST_F(Saving, ALaterSaveRemovesWhatAKilledOneLeft) {
    const Path stale = folder.write("game/.cantrip-1.tmp", "half");
    folder.write("game/.cantrip-2.tmp", "another program's, just begun");
    fs::last_write_time(stale, fs::file_time_type::clock::now() - std::chrono::hours(1));
    ASSERT_TRUE(writeFile(root / "rules.pseudo", "1"));
    EXPECT_THAT(leftovers(), ElementsAre(".cantrip-2.tmp"));
}

TEST_F(Saving, AnEarlierRecoveryCopyOutlivesAnyFaultInTheNext) {
    const ProjectPtr project = open();
    const auto copies = [&](const std::string& text) {
        return std::vector<UnsavedCopy>{{.document = "Item.csv",
                                         .baseTable = *Workbook::read(old.at("game/Item.csv"), "Item.csv"),
                                         .cells = {{{0, {1, 1}}, {text, true}}}},
                                        {"rules.pseudo", {old.at("game/rules.pseudo")}, text}};
    };
    const auto keepBothThenDie = [&](const Faults& faults) {
        diesOf({}, [&] {
            RecoveryStore store(root);
            std::ignore = store.keep(copies("First()"));
            withFaults(faults, [&] { std::ignore = store.keep(copies("Second()")); });
            _exit(0);
        });
        const AbandonedCopies found(*project);
        std::string texts;
        for (const UnsavedCopy& copy : found.copies()) {
            texts += copy.baseTable ? copy.cells.front().input.text : copy.text;
        }
        startOver();
        return texts;
    };
    const auto whole = testing::MatchesRegex(R"(((First|Second)\(\)){2})");
    std::size_t number = 0;
    for (std::string texts; texts != "Second()Second()" && !HasFailure(); ++number) {
        EXPECT_THAT(keepBothThenDie({.failAt = {number}}), whole) << number;
        EXPECT_THAT(texts = keepBothThenDie({.dieAt = number}), whole) << number;
    }
    EXPECT_GT(number, 20U);
}

} // namespace
} // namespace cantrip
