#include "core/graph/family.h"
#include "core/graph/variable_entry.h"
#include "tests/core/graph/drafts.h"
#include "tests/support/scratch_folder.h"

namespace cantrip {
namespace {

class Renaming : public testing::Test {
protected:
    Renaming() {
        scratch.write("cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"]})");
        scratch.write("catalogue.json", R"({"format": 1, "types": [{"name": "Element", "values": ["Fire", "Ice"]}],
            "domains": [{"name": "Actor", "parameters": [{"name": "level", "type": "int"}]}],
            "methods": [{"name": "OnHit", "parameters": [{"name": "most", "type": "int"},
                {"name": "block", "type": "action", "parameters": [{"name": "hp", "type": "int"}]}]}]})");
        project = *Project::open(scratch.path());
    }

    MachineDraft withScript(std::string_view script) const {
        MachineDraft draft = draftOf(guardText, "guard.fsm.json", project->library().get());
        setDomain(draft, "Actor");
        setScript(draft, slot, script);
        return draft;
    }

    std::string renamed(std::string_view script, MachinePart part, std::string_view name) const {
        MachineDraft draft = withScript(script);
        renamePart(draft, part, name);
        return draft.refusal() ? whyRefused(draft) : draft.model()->scriptText(slot);
    }

    ScratchFolder scratch;
    ProjectPtr project;
    const ScriptSlot slot{fight, ScriptSlot::Role::Exit};
    const MachinePart hp = MachinePart::variable(0);
};

TEST_F(Renaming, AStateChangesEverywhereAndNothingElseDoes) {
    MachineDraft draft = draftOf(guardText);
    renamePart(draft, patrol, "巡逻");
    EXPECT_EQ(textOf(draft), replaced(guardText, "Patrol", "巡逻"));
    EXPECT_EQ(renamed(R"(GoTo(("Dead"), "Dead"); Print("Dead") // "Dead")", dead, "a\"b"),
              R"(GoTo(("a\"b"), "Dead"); Print("Dead") // "Dead")");
    EXPECT_EQ(renamed(R"(CurrentState() == “Dead” or "Dead" != PreviousState or mood == "Dead")", dead, "Gone"),
              R"(CurrentState() == "Gone" or "Gone" != PreviousState or mood == "Dead")");
    EXPECT_EQ(renamed(R"(GoTo(Select(IsEqualsTo(CurrentState(), "Dead"), "Dead", "Fight")); Wait()", dead, "Gone"),
              R"(GoTo(Select(IsEqualsTo(CurrentState(), "Gone"), "Gone", "Fight")); Wait()");
}

TEST_F(Renaming, AVariableChangesOnlyWhereItIsMeant) {
    ASSERT_THAT(project->problems(), IsEmpty());
    // Each "life" is a use of the variable, and each "hp" is something else.
    for (const char* expected : {
             R"(life += GetVar("life"); SetVar("life", HasVar("life")); Print("hp", self.hp) // hp)",
             R"({ let hp = life + 1; hp = GetVar("hp") }; life = 1)",
             R"(for (hp in Range(life)) { Print(hp) }; Print(life))",
             R"(Foreach(List(life), Print(hp), "hp"); Loop(life, 0, 1, Print(hp), "hp"))",
             R"(OnHit(life, Print(hp)); Print(life))",
             "function F(hp) { return hp }\nF(life)",
             "if (life > ) { life = ",
         }) {
        const std::string script =
            std::string(expected).starts_with('{') ? "if (true) " + std::string(expected) : expected;
        EXPECT_EQ(renamed(replaced(script, "life", "hp"), hp, "life"), script);
    }
}

TEST_F(Renaming, RefusesAClashWithTheReason) {
    EXPECT_THAT(renamed("", dead, "Fight"), HasSubstr("already has something called Fight"));
    EXPECT_THAT(renamed("", dead, " "), HasSubstr("Type a name"));
    EXPECT_THAT(renamed("", hp, "mood"), HasSubstr("already has"));
    EXPECT_THAT(renamed("", hp, "2 hp"), HasSubstr("could not spell"));
    EXPECT_THAT(renamed("", hp, "level"), HasSubstr("common parameter of Actor"));
    EXPECT_THAT(renamed("count = 1", hp, "count"), HasSubstr("Fight.exit already uses the name count"));
    EXPECT_THAT(renamed("let count = 1; Print(hp)", hp, "count"), HasSubstr("already uses"));
    EXPECT_EQ(renamed("Print(hp); let count = 1", hp, "count"), "Print(count); let count = 1");
}

TEST_F(Renaming, AnEventChangesInTransitionsAndSends) {
    MachineDraft draft = withScript(R"(Send("Hit", "Hit"); Send("Flee"))");
    const std::string before = textOf(draft);
    renameEvent(draft, "Hit", "Hurt");
    EXPECT_EQ(textOf(draft),
              replaced(replaced(before, R"("on": "Hit")", R"("on": "Hurt")"), R"((\"Hit)", R"((\"Hurt)"));
    renameEvent(draft, "Hurt", "Flee");
    EXPECT_THAT(whyRefused(draft), HasSubstr("already has"));
}

TEST_F(Renaming, KnowsWhichRelativesShareAVariableOrEvent) {
    const auto write = [&](const std::string& name, const std::string& type, const std::string& state) {
        scratch.write(name + ".fsm.json", R"({"format": 1, "variables": [{"name": "hp", "type": ")" + type +
                                              R"("}], "states": [{"name": "A", )" + state + "}]}");
    };
    write("top", "int", R"("machine": "mid.fsm.json"}, {"name": "B", "machine": "side.fsm.json")");
    write("mid", "int", R"("machine": "low.fsm.json", "enter": "hp = 1")");
    write("low", "float", R"~("machine": "deep.fsm.json", "enter": "Send(\"Hit\")")~");
    write("deep", "int", R"("transitions": [{"on": "Other"}])");
    write("side", "int", R"("transitions": [{"on": "Hit"}])");
    write("stranger", "int", R"("transitions": [{"on": "Hit"}])");
    project = project->reloaded();
    const MachineModel mid(project->findMachine("mid.fsm.json")->source);
    const MachineModel low(project->findMachine("low.fsm.json")->source);
    EXPECT_THAT(machinesSharingVariable(*project, mid, "hp", "int"), ElementsAre("side.fsm.json", "top.fsm.json"));
    EXPECT_THAT(machinesSharingEvent(*project, low, "Hit"), ElementsAre("side.fsm.json"));
    EXPECT_THAT((SharedRename{Mention::Kind::Event, "Hit", "Other"}.joins(*project, low)),
                ElementsAre("deep.fsm.json"));
    EXPECT_THAT(ancestorsOf(*project, "low.fsm.json", {}), ElementsAre("top.fsm.json", "mid.fsm.json"));
}

TEST_F(Renaming, AFirstValueNeedsNoQuotesOrBracketsWhereItsTypeIsPlain) {
    for (const auto& [type, typed, stored] :
         {std::tuple{"string", "5", "\"5\""}, std::tuple{"string", "\"a\"", "\"a\""},
          std::tuple{"Element", "Ice", "\"Ice\""}, std::tuple{"int", "１２", "12"},
          std::tuple{"vector", "1, 2, 3", "[1, 2, 3]"}, std::tuple{"int", "1.5", "1.5"}}) {
        MachineDraft draft = withScript("");
        setVariableType(draft, hp, type);
        enterVariableValue(draft, hp, typed);
        EXPECT_EQ(draft.model()->definition().variables[0].value.text, stored);
    }
}

} // namespace
} // namespace cantrip
