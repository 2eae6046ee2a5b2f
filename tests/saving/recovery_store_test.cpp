#include "core/project/recovery_store.h"
#include "tests/saving/saving_fixture.h"

#include <unistd.h>

namespace cantrip {
namespace {

class RecoveryCopies : public SavingTest {
protected:
    UnsavedCopy edited(const std::string& text) const {
        return {"rules.pseudo", {old.at("game/rules.pseudo"), {"UTF-16LE", true}}, text};
    }

    static UnsavedCopy cellsIn(const std::string& table, std::vector<UnsavedCell> cells) {
        return {.document = "Item.csv", .baseTable = *Workbook::read(table, "Item.csv"), .cells = std::move(cells)};
    }

    void crashWith(const std::vector<UnsavedCopy>& copies) const {
        diesOf({}, [&] {
            RecoveryStore store(root);
            std::ignore = store.keep(copies);
            _exit(0);
        });
    }

    std::size_t foldersLeft() const {
        return static_cast<std::size_t>(std::ranges::distance(fs::directory_iterator(root / ".cantrip/recovery")));
    }
};

TEST_F(RecoveryCopies, ComeBackExactlyAndStayUntilRemoved) {
    const UnsavedCopy text = edited("\"火\"\t\\\r\n\x01😀\n");
    const UnsavedCopy table = cellsIn(old.at("game/Item.csv"), {{{0, {1, 1}}, {"A()\nB()", true}, "Item 1 › OnUse", ""},
                                                                {{0, {5, 0}}, {"007", false, CellKind::Text}},
                                                                {{}, {"Gone()", true}, "Item 9", "Was()", true}});
    crashWith({text, table});
    EXPECT_EQ(AbandonedCopies(*open()).copies().size(), 2U);
    AbandonedCopies found(*open());
    ASSERT_EQ(found.copies().size(), 2U);
    EXPECT_EQ(found.copies()[0].cells, table.cells);
    EXPECT_EQ(found.copies()[0].baseTable->bytes(), table.baseTable->bytes());
    EXPECT_TRUE(found.copies()[1] == text);
    found.remove(std::vector<std::string>{"Item.csv", "rules.pseudo"});
    EXPECT_EQ(foldersLeft(), 0U);
}

TEST_F(RecoveryCopies, OfOneStudioAreNotAnothers) {
    auto first = std::make_optional<RecoveryStore>(root);
    ASSERT_TRUE(first->keep(std::vector{edited("First()")}));
    crashWith({edited("Second()")});
    {
        const AbandonedCopies found(*open());
        ASSERT_EQ(found.copies().size(), 1U);
        EXPECT_EQ(found.copies()[0].text, "Second()");
        EXPECT_TRUE(AbandonedCopies(*open()).copies().empty());
    }
    first.reset();
    EXPECT_EQ(foldersLeft(), 1U);
}

TEST_F(RecoveryCopies, OfTwoCrashesAreOfferedInTurn) {
    crashWith({edited("First()")});
    crashWith({edited("Second()")});
    std::vector<std::string> texts;
    for (int opening = 0; opening < 2; ++opening) {
        AbandonedCopies found(*open());
        ASSERT_EQ(found.copies().size(), 1U);
        texts.push_back(found.copies()[0].text);
        found.remove(std::vector<std::string>{"rules.pseudo"});
    }
    EXPECT_THAT(texts, testing::UnorderedElementsAre("First()", "Second()"));
}

TEST_F(RecoveryCopies, GoIfTheFilesHaveThemAlready) {
    crashWith(
        {edited(old.at("game/rules.pseudo")), cellsIn("Id,OnUse\n1,Old()\n", {{{0, {1, 1}}, {"Half(2)", true}}})});
    EXPECT_TRUE(AbandonedCopies(*open()).copies().empty());
    EXPECT_EQ(foldersLeft(), 0U);
}

TEST_F(RecoveryCopies, AreWrittenAgainAfterTheWorkingCopyIsCleaned) {
    RecoveryStore store(root);
    ASSERT_TRUE(store.keep(std::vector{edited("1")}));
    fs::remove_all(root / ".cantrip");
    ASSERT_TRUE(store.keep(std::vector{edited("1")}));
    EXPECT_EQ(foldersLeft(), 1U);
    ASSERT_TRUE(store.keep({}));
    EXPECT_EQ(foldersLeft(), 0U);
}

TEST_F(RecoveryCopies, ThatAreDamagedNewerOrOfOtherFilesAreLeftAlone) {
    fs::create_directory_symlink("../shared", root / "out");
    crashWith({{"../shared/b.txt", {}, "1"}, {"out/new.sh", {}, "1"}, {".git/config", {}, "1"}, {"", {}, "1"}});
    const Path newer = folder.write("game/.cantrip/recovery/1/1.jsonl", R"({"format": 2, "document": "rules.pseudo"})");
    folder.write("game/.cantrip/recovery/1/2.jsonl", R"({"format": 1, "document": "rules.pseudo", "te)");
    folder.write("game/.cantrip/recovery/1/3.table", "Id\n");
    folder.write("game/.cantrip/recovery/1/3.jsonl", R"({"format": 1, "document": "Item.csv", "table": "3.table"})"
                                                     "\n"
                                                     R"({"sheet": 4, "cell": "A1", "text": "x"})");
    EXPECT_TRUE(AbandonedCopies(*open()).copies().empty());
    EXPECT_TRUE(fs::exists(newer));
}

TEST_F(RecoveryCopies, CellsFollowTheirKeysAndMeetWhatOthersChanged) {
    const auto cell = [](std::uint32_t row, const char* text) { return UnsavedCell{{0, {row, 1}}, {text, true}}; };
    UnsavedCopy copy = cellsIn("Id,OnUse\n1,A()\n2,B()\n3,C()\n4,D()\n5,E()\n",
                               {cell(1, "A2()"), cell(2, "B2()"), cell(3, "C2()"), cell(4, "D2()"), cell(5, "E2()")});
    copy.cells.back().original = "BeforeE()";
    const WorkbookPtr now = *Workbook::read("Id,OnUse\n5,E()\n4,D2()\n2,Theirs()\n1,A()\n", "Item.csv");
    const RestoredCells restored = restoreCells(copy, now, tableSettingsOf(*open(), "Item.csv"));
    std::vector<std::string> found;
    for (const auto& [ref, input] : restored.edits) {
        found.push_back(ref.at.name() + ' ' + input.text);
    }
    for (const auto& [conflict, label] : restored.conflicts) {
        found.push_back(conflict.mine.text + " against " + (conflict.now ? conflict.theirs : "no row"));
    }
    EXPECT_THAT(found, ElementsAre("B2 E2()", "B4 B2()", "B5 A2()", "B2() against Theirs()", "C2() against no row",
                                   "E2() against E()"));
}

} // namespace
} // namespace cantrip
