// Help with a table's ids and with `row`, in snippets that have `|` at the caret.
#include "core/assist/call_help.h"
#include "core/assist/completion.h"
#include "core/assist/id_list.h"
#include "core/assist/quick_fixes.h"
#include "core/assist/structure/gestures.h"
#include "core/project/project_table.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Names = std::vector<std::string>;

class IdsAndRows : public testing::Test {
protected:
    IdsAndRows() {
        folder.write("cantrip.json", R"~({"format": 1, "catalogues": ["catalogue.json"], "tables": [
            {"name": "Item", "file": "Item.csv", "key": "Id", "nameRow": 1, "firstDataRow": 2},
            {"name": "Sound", "file": "Sound.csv", "key": "Id", "nameRow": 1, "firstDataRow": 2},
            {"name": "Skill", "file": "Skill.csv", "key": ["Id", "Level"], "nameRow": 1, "firstDataRow": 2,
             "columns": {"OnCast": {"default": "Hit(row.Damage)"}}}]})~");
        folder.write("catalogue.json", R"({"format": 1, "methods": [
            {"name": "Give", "parameters": [{"name": "item", "type": "int", "ref": "Item"}, {"name": "count", "type": "int"}]},
            {"name": "Trade", "parameters": [{"name": "count", "type": "int"}, {"name": "item", "type": "int", "ref": "item"}]},
            {"name": "Drop", "parameters": [{"name": "item", "type": "int", "ref": "Item", "default": 1}]},
            {"name": "Play", "parameters": [{"name": "sound", "type": "string", "ref": "Sound"}]},
            {"name": "Learn", "parameters": [{"name": "skill", "type": "int", "ref": "Skill"}]},
            {"name": "Lost", "parameters": [{"name": "what", "type": "int", "ref": "Nowhere"}]},
            {"name": "Hit", "parameters": [{"name": "amount", "type": "int"}]},
            {"name": "Say", "parameters": [{"name": "words", "type": "string"}]}]})");
        folder.write("Item.csv", "Id,Name,Price\n1001,火焰剑,30\n1002,Iron Shield,\n100,重甲,9\nodd,Oddity,1\n");
        folder.write("Sound.csv", "Id,Name\nfire_blast,爆炸\n7,Seven\n");
        folder.write("Skill.csv",
                     "Id,Level,Name,Damage,Max HP,Range,OnCast\n5,1,火球,40,1,2.5,Hit(1)\n5,2,火球,55,1,3,\n");
        open();
    }

    void open() {
        project = *Project::open(folder.path());
        vocabulary = Vocabulary::of(*project->library(), project.get());
    }

    ScriptContext at(std::string snippet) {
        caret = static_cast<std::uint32_t>(std::min(snippet.find('|'), snippet.size()));
        snippet.erase(caret, 1);
        const ProjectScript script{std::make_shared<const Source>(id, std::move(snippet)), {}, project->optionsFor(id)};
        checked = project->check(script);
        return {checked.source->text(), *project->library(), checked, script.options, Language::English, project.get()};
    }

    Names offered(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        Names names;
        for (const Candidate& each : complete(script, *vocabulary, {caret, caret}).candidates) {
            names.push_back(each.name + (each.note.empty() ? "" : ' ' + each.note));
        }
        return names;
    }

    std::string first(const std::string& snippet) { return offered(snippet).at(0); }

    std::string accepted(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        const Completion found = complete(script, *vocabulary, {caret, caret});
        const TextEdit edit = accept(script.text, found.range, found.candidates.at(0)).insertion.edit;
        return std::string(script.text).replace(edit.range.begin, edit.range.size(), edit.text);
    }

    std::string hover(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        const HoverHelp help = hoverHelpAt(script, caret, nameAt(checked.names, caret)).value();
        std::string text = help.code.text;
        for (const std::string& paragraph : help.paragraphs) {
            text += '\n' + paragraph;
        }
        return text;
    }

    Names fixes(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        Names titles;
        std::ranges::transform(quickFixesAt(script, *vocabulary, caret), std::back_inserter(titles), &QuickFix::title);
        return titles;
    }

    /// The script after the first choice for its first empty slot.
    std::string picked(const std::string& snippet, std::string_view typed) {
        const ScriptContext script = at(snippet);
        const Structure structure = structureOf(script);
        const auto slot = std::ranges::find(structure.rows, StructureRow::Kind::Empty, &StructureRow::kind);
        const auto row = static_cast<RowId>(slot - structure.rows.begin());
        const SlotChoice choice = choicesFor(structure, row, Choosing::Content, typed, script, *vocabulary).at(0);
        const TextEdit edit = choose(structure, row, choice, script.library.catalogue()).value().edit;
        return std::string(script.text).replace(edit.range.begin, edit.range.size(), edit.text);
    }

    ScratchFolder folder;
    ProjectPtr project;
    std::optional<Vocabulary> vocabulary;
    SourceId id{"Skill.csv", "Skill/5,1/OnCast"};
    std::uint32_t caret = 0;
    CheckedSource checked;
};

TEST_F(IdsAndRows, AnIdIsFoundByItsDigitsItsNameOrPinyin) {
    EXPECT_THAT(offered("Give(100|"), ElementsAre("100 重甲", "1001 火焰剑", "1002 Iron Shield"));
    for (const char* typed : {"hyj", "huoyan", "火焰", "焰j", "\"火"}) {
        EXPECT_EQ(first("Give(" + std::string(typed) + '|'), "1001 火焰剑") << typed;
    }
    EXPECT_EQ(first("if (true) { Trade(2, shie|"), "1002 Iron Shield");
    EXPECT_EQ(first("Give(chongjia|, 1)"), "100 重甲");
    EXPECT_THAT(offered("Give(|"), Contains("1001 火焰剑"));
    EXPECT_THAT(offered("Learn(5|"), ElementsAre("5 火球")) << "once for all its levels";
}

TEST_F(IdsAndRows, IdsAreOfferedOnlyWhereTheyCanStand) {
    for (const char* snippet : {"Give(1001, 100|", "Hit(100|", "Give(1 + 100|", "Give(Max(100|", "x = 100|", "Lost(1|",
                                "Give(// 100|", "Drop(1|"}) {
        EXPECT_THAT(offered(snippet), IsEmpty()) << snippet;
    }
    EXPECT_THAT(offered("Give(odd|"), Not(Contains(HasSubstr("Oddity"))));
}

TEST_F(IdsAndRows, AnIdIsWrittenAsItsParameterTakesIt) {
    EXPECT_EQ(accepted("Give(hyj|, 1)"), "Give(1001, 1)");
    EXPECT_EQ(accepted("Give(\"火|\", 1)"), "Give(1001, 1)");
    EXPECT_EQ(accepted("Give(100|2, 1)"), "Give(100, 1)");
    EXPECT_EQ(accepted("Play(baozha|)"), "Play(\"fire_blast\")");
    EXPECT_EQ(accepted("Play(\"bla|\")"), "Play(\"fire_blast\")");
    EXPECT_EQ(accepted("Play(7|)"), "Play(\"7\")");
}

TEST_F(IdsAndRows, TheBestOfALongTableAreListedWhereverTheyStand) {
    std::string rows = "Id,Name\n";
    for (int item = 0; item < 3000; ++item) {
        rows += std::to_string(70'000 + item) + ",烈火之剑\n";
    }
    folder.write("Item.csv", rows + "9,火把\n7,火\n");
    open();
    EXPECT_EQ(offered("Give(7|").size(), IdList::mostFound);
    EXPECT_EQ(first("Give(7|"), "7 火");
    const Names names = offered("Give(火|");
    EXPECT_THAT(Names(names.begin(), names.begin() + 3), ElementsAre("7 火", "9 火把", "70000 烈火之剑"));
}

TEST_F(IdsAndRows, TheVocabularyFollowsATableAndKeepsWhatIsUnchanged) {
    const auto edit = [&](std::string_view text) {
        folder.write("Item.csv", text);
        project = project->reloaded();
        EXPECT_FALSE(vocabulary->isUpToDate(*project->library(), project.get()));
        const Vocabulary before = *vocabulary;
        vocabulary = Vocabulary::of(*project->library(), project.get(), &before);
        EXPECT_TRUE(vocabulary->isUpToDate(*project->library(), project.get()));
        return vocabulary->idsOf("Item") == before.idsOf("Item");
    };
    EXPECT_FALSE(edit("Id,Name,Price\n3,冰杖,1\n"));
    EXPECT_TRUE(edit("Id,Name,Price\n3,冰杖,22\n"));
    EXPECT_EQ(first("Give(bingz|"), "3 冰杖");
}

TEST_F(IdsAndRows, UsesInCellsAndMachinesRankMethods) {
    folder.write("catalogue.json", R"({"format": 1, "methods": [{"name": "Hia"}, {"name": "Hib"}, {"name": "Hit"}]})");
    folder.write("a.fsm.json", R"~({"format": 1, "start": "A", "states": [{"name": "A", "enter": "Hib()"}]})~");
    open();
    const Names names = offered("Hi|");
    EXPECT_THAT(Names(names.begin(), names.begin() + 3), ElementsAre("Hit", "Hib", "Hia"));
}

TEST_F(IdsAndRows, LettersInsideAWordRankLast) {
    const Names names = offered("le|");
    ASSERT_THAT(names, Contains("while"));
    EXPECT_LT(std::ranges::find(names, "row.Level 1"), std::ranges::find(names, "while"));
}

TEST_F(IdsAndRows, ColumnsAreRankedByTheTypeThatIsWanted) {
    EXPECT_THAT(offered("Say(row.|"), ElementsAre("Name \"火球\"", "Id 5", "Level 1", "Damage 40", "Range 2.5"));
    EXPECT_EQ(first("Wait(row.|)"), "Range 2.5");
    EXPECT_EQ(first("if (row.Name == row.|"), "Name \"火球\"");
    EXPECT_EQ(accepted("Hit(dam|)"), "Hit(row.Damage)");
    EXPECT_EQ(first("Hit(ro|"), "row");
}

TEST_F(IdsAndRows, ThereIsNoRowInAFileOrBehindAVariable) {
    EXPECT_THAT(offered("row = 1\nHit(row.|"), IsEmpty());
    id = {"a.pseudo", ""};
    EXPECT_THAT(offered("Hit(row.|"), IsEmpty());
    EXPECT_THAT(offered("Hit(ro|"), Not(Contains("row")));
    EXPECT_EQ(first("Give(hyj|"), "1001 火焰剑");
}

TEST_F(IdsAndRows, HoverShowsRowsAndValues) {
    EXPECT_EQ(hover("Give(10|01, 2)"), "item: int\nTable Item, row 2 of Item.csv\nId: 1001\nName: 火焰剑\nPrice: 30");
    EXPECT_EQ(hover("Give(|99, 2)"), "item: int");
    EXPECT_EQ(hover("Hit(row.Dam|age)"), "row.Damage: int\nIn this row: 40");
    EXPECT_THAT(hover("Hit(r|ow.Damage)"), HasSubstr("\nDamage: 40\n"));
    id = {"Skill.csv", "Skill/5,2/OnCast"};
    EXPECT_THAT(hover("Hit(row.Dam|age)"), HasSubstr("55"));
    id = {"cantrip.json", "Skill/@default/OnCast"};
    EXPECT_THAT(hover("Hit(row.Dam|age)"), HasSubstr("row.Damage: int\nEach row"));
}

TEST_F(IdsAndRows, QuickFixesKnowColumnsAndRows) {
    EXPECT_THAT(fixes("Hit(row.Dam|gae)"), Contains("Change to Damage"));
    EXPECT_THAT(fixes("Hit(Dam|age)"), Contains("Change to row.Damage"));
    EXPECT_THAT(fixes("Hit(r|wo.Damage)"), Contains("Change to row"));
    EXPECT_THAT(fixes("Hit(r|ow)"), Contains("Change to row.Damage"));
    EXPECT_THAT(fixes("Give(火焰|剑, 1)"), Contains("Change to 1001 (火焰剑)"));
    EXPECT_THAT(fixes("Give(\"火焰|剑\", 1)"), Contains("Change to 1001 (火焰剑)"));
    EXPECT_THAT(fixes("Play(\"fire_bl|sat\")"), Contains("Change to \"fire_blast\" (爆炸)"));
}

TEST_F(IdsAndRows, TheStructureNamesRowsAndOffersThem) {
    const ScriptContext script = at("Give((1001), row.Damage)");
    const Structure structure = structureOf(script);
    EXPECT_EQ(structure.rows[1].note + ' ' + structure.rows[2].note, "火焰剑 40");
    EXPECT_EQ(picked("Trade(2)", "hyj"), "Trade(2, 1001)");
    EXPECT_EQ(picked("Give(_, 2)", ""), "Give(1001, 2)");
    EXPECT_EQ(picked("Hit(_)", "dam"), "Hit(row.Damage)");
    EXPECT_EQ(picked("Hit(_)", "row.dam"), "Hit(row.Damage)");
    EXPECT_EQ(picked("Say(_)", "row"), "Say(row.Name)");
    at("Give(1001, 2)");
    EXPECT_EQ(literalNames(checked, project.get()).at(0).title, "火焰剑");
}

} // namespace
} // namespace cantrip
