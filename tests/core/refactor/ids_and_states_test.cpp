// What `row`, its columns, ids and states' names stand for.
#include "tests/core/refactor/project_fixture.h"

namespace cantrip {
namespace {

class IdsAndStates : public RefactorTest {
protected:
    IdsAndStates() {
        folder.write("cantrip.json", R"~({"format": 1, "catalogues": ["catalogue.json"], "tables": [
            {"name": "Skill", "file": "Skill.csv", "key": "Id", "nameRow": 1, "firstDataRow": 2,
             "columns": {"OnCast": {"default": "Print(row.Damage)"}}}]})~");
        folder.write("catalogue.json", catalogueWith(R"(
            {"name": "Learn", "parameters": [{"name": "skill", "type": "int", "ref": "Skill"}]})"));
        folder.write("Skill.csv", "Name,Id,Damage,OnCast\nFire,5,40,Learn(6)\nIce,6,30,x = row.Damage; Print(x)\n");
        folder.write("a.fsm.json", R"~({"format": 1, "start": "A", "states": [
            {"name": "A", "enter": "GoTo(\"B\")"},
            {"name": "B", "enter": "if (PreviousState() == \"B\") { Print(\"B\") }"}]})~");
    }

    Subject at(const SourceId& script, std::uint32_t offset) const {
        return subjectAt(*open(), script, offset).value();
    }
    std::string cellAt(const SourceId& script, std::uint32_t offset) const {
        return at(script, offset).definition.value().source->cell();
    }

    const SourceId fire{"Skill.csv", "Skill/5/OnCast"};
    const SourceId ice{"Skill.csv", "Skill/6/OnCast"};
    const SourceId fallback{"cantrip.json", "Skill/@default/OnCast"};
};

TEST_F(IdsAndStates, AreDefinedInTheirCells) {
    EXPECT_EQ(cellAt(fire, 6), "Skill!B3");
    EXPECT_EQ(subjectIn("Learn(‸5)").definition.value().source->cell(), "Skill!B2");
    EXPECT_FALSE(subjectIn("Learn(‸7)").definition);
    EXPECT_EQ(cellAt(ice, 5), "Skill!B3");
    EXPECT_EQ(cellAt(ice, 10), "Skill!C3");
    EXPECT_EQ(cellAt(fallback, 12), "Skill!C1");
}

TEST_F(IdsAndStates, AStateIsDefinedInItsMachine) {
    const Usage definition = at({"a.fsm.json", "A.enter"}, 6).definition.value();
    EXPECT_EQ(placeOf(*definition.source, definition.range), "a.fsm.json:3");
    EXPECT_EQ(at({"a.fsm.json", "B.enter"}, 24).symbol.kind, Symbol::Kind::State);
}

TEST_F(IdsAndStates, AColumnsUsagesAreInItsCellsAndDefaults) {
    EXPECT_THAT(placesOf(usagesOf(*open(), at(ice, 10))),
                ElementsAre("Skill.csv[Skill!D3]:1 Damage", "cantrip.json[Skill/@default/OnCast]:1 Damage"));
}

TEST_F(IdsAndStates, AreNotRenamedAndSayWhy) {
    EXPECT_EQ(make(planRename(*open(), at(ice, 5), "line")), "row is part of the language.");
    EXPECT_THAT(make(planRename(*open(), at(ice, 10), "Harm")), HasSubstr("Damage is a column"));
    EXPECT_THAT(make(planRename(*open(), at(fallback, 12), "Harm")), HasSubstr("Damage is a column"));
    EXPECT_THAT(make(planRename(*open(), at(fire, 6), "Six")), HasSubstr("6 is the id"));
    EXPECT_THAT(make(planRename(*open(), at({"a.fsm.json", "A.enter"}, 6), "C")), HasSubstr("B is a state"));
}

TEST_F(IdsAndStates, HaveUsagesAmongOtherLiterals) {
    const Subject six = subjectIn("Learn(‸6); Print(6)");
    EXPECT_THAT(placesOf(usagesOf(*open(), six)), ElementsAre("Skill.csv[Skill!D2]:1 6", "a.pseudo:1 6"));
    EXPECT_THAT(placesOf(usagesOf(*open(), at({"a.fsm.json", "A.enter"}, 6))),
                ElementsAre("a.fsm.json[A.enter]:1 \"B\"", "a.fsm.json[B.enter]:1 \"B\""));
}

TEST_F(IdsAndStates, AVariableCannotTakeTheRowsName) {
    EXPECT_THAT(make(planRename(*open(), at(ice, 0), "row")), HasSubstr("already means something else"));
    EXPECT_EQ(make(planMethodRename(*open(), "Learn", "Study")), "") << "ids must not upset a renaming";
}

} // namespace
} // namespace cantrip
