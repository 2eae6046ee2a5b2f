#include "core/graph/machine_paths.h"
#include "tests/core/graph/drafts.h"
#include "tests/core/graph/random_edits.h"

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;
using Role = ScriptSlot::Role;

class Edits : public testing::Test {
protected:
    void expectOnlyChange(std::string_view from, std::string_view to) {
        EXPECT_EQ(textOf(draft), replaced(guardText, from, to));
        draft = draftOf(guardText);
    }

    MachineDraft draft = draftOf(guardText);
};

TEST_F(Edits, MovingAStateChangesOnlyItsLine) {
    place(draft, std::array{Placement{fight, {-20, 75}}, Placement{patrol, {0, 0}}});
    expectOnlyChange(R"("x": 300, "y": 0)", R"("x": -20, "y": 75)");
}

TEST_F(Edits, ValuesGoWherePeopleExpectThemAndDefaultsAreLeftOut) {
    const MachinePart first = MachinePart::transition(patrol, 0);
    setEvent(draft, first, "Seen");
    setMode(draft, first, Transition::Mode::Stacked);
    expectOnlyChange(R"("when": "hp < 90")", R"("on": "Seen", "when": "hp < 90", "mode": "stacked")");
    setMode(draft, MachinePart::transition(MachinePart::anyState(), 0), Transition::Mode::Normal);
    expectOnlyChange(R"(, "mode": "clean")", "");
    setFinal(draft, dead, false);
    expectOnlyChange(R"(, "final": true)", "");
    setSubMachine(draft, fight, "shared/combat.fsm.json");
    setCheck(draft, fight, State::Check::Manually);
    expectOnlyChange(R"("Fight", "enter")",
                     R"("Fight", "machine": "../shared/combat.fsm.json", "check": "manually", "enter")");
    setDomain(draft, "Actor");
    expectOnlyChange("  \"variables\"", "  \"domain\": \"Actor\",\n  \"variables\"");
    setStart(draft, fight);
    expectOnlyChange(R"("start": "Patrol")", R"("start": "Fight")");
    setVariableValue(draft, MachinePart::variable(1), " \"calm\" ");
    expectOnlyChange(R"("string")", R"("string", "value": "calm")");
    setTint(draft, std::array{dead}, Tint::Gray);
    expectOnlyChange(R"("y": 40)", R"("y": 40, "color": "gray")");
}

TEST_F(Edits, AScriptOfSeveralLinesIsAListOfLines) {
    setScript(draft, {patrol, Role::Update}, "Print(mood)\nWait(2)\nWait(3)");
    expectOnlyChange(R"~("Wait(1)")~", R"~("Wait(2)", "Wait(3)")~");
    setScript(draft, {dead, Role::Enter}, "A()\nB()");
    expectOnlyChange(R"("final": true)",
                     "\"final\": true,\n     \"enter\": [\n       \"A()\",\n       \"B()\"\n     ]");
    setScript(draft, {patrol, Role::Update}, "");
    expectOnlyChange("     \"update\": [\"Print(mood)\", \"Wait(1)\"],\n", "");
    setScript(draft, {fight, Role::Exit}, "  ");
    EXPECT_EQ(draft.model()->scriptText({fight, Role::Exit}), "  ");
}

TEST_F(Edits, AScriptsLinesThatAreNotTextStay) {
    draft = draftOf(R"({"format": 1, "states": [{"name": "A", "enter": ["a", {"b": 1}, "c"]}]})");
    setScript(draft, {patrol, Role::Enter}, "x\ny\nz");
    EXPECT_THAT(textOf(draft), HasSubstr(R"(["x", {"b": 1}, "y", "z"])"));
    setScript(draft, {patrol, Role::Enter}, "");
    EXPECT_THAT(textOf(draft), HasSubstr(R"("enter": [{"b": 1}])"));
}

TEST_F(Edits, NewPartsAreLaidOutAsTheirNeighbours) {
    const MachinePart added = addState(draft, "Fight", Spot{5, 6});
    addTransition(draft, added, dead);
    EXPECT_THAT(textOf(draft), HasSubstr(R"(    {"name": "Dead", "final": true},
    {"name": "Fight2",
     "transitions": [
       {"to": "Dead"}
     ]}
  ],)"));
    EXPECT_THAT(textOf(draft), HasSubstr("40},\n      \"Fight2\": {\"x\": 5, \"y\": 6}\n    }"));
}

TEST_F(Edits, FollowTheFilesLineEndsTabsAndSpacing) {
    draft = draftOf("{\r\n\t\"format\": 1,\r\n\t\"states\": [\r\n\t\t{\r\n\t\t\t\"name\": \"A\"\r\n\t\t}\r\n\t]\r\n}");
    addState(draft, "B", Spot{1, 2});
    EXPECT_EQ(textOf(draft),
              "{\r\n\t\"format\": 1,\r\n\t\"states\": [\r\n\t\t{\r\n\t\t\t\"name\": \"A\"\r\n\t\t},\r\n\t\t{\r\n"
              "\t\t\t\"name\": \"B\"\r\n\t\t}\r\n\t],\r\n\t\"layout\": {\r\n\t\t\"states\": {\r\n"
              "\t\t\t\"B\": {\"x\": 1, \"y\": 2}\r\n\t\t}\r\n\t}\r\n}");
    draft = draftOf(R"({"format":1,"states":[]})");
    const MachinePart only = addState(draft, "A", std::nullopt);
    addTransition(draft, only, only);
    EXPECT_EQ(textOf(draft), R"({"format":1,"start":"A","states":[{"name":"A","transitions":[{"to":"A"}]}]})");
}

TEST_F(Edits, AStateTakesItsArrowsAndItsPlaceAlong) {
    removeParts(draft, std::array{patrol, dead});
    EXPECT_THAT(namesOf(draft, Kind::State), ElementsAre("Fight"));
    EXPECT_EQ(draft.model()->definition().start.text, "Fight");
    EXPECT_EQ(draft.model()->all(Kind::Transition).size(), 1U);
    EXPECT_THAT(textOf(draft), Not(HasSubstr("Dead")));
    EXPECT_THAT(draft.model()->picture().states, ElementsAre(CardLook{Spot{300, 0}, Tint::Red}));
}

TEST_F(Edits, AddingAndRemovingGivesTheBytesBack) {
    MachineParts added{
        addState(draft, "New", Spot()), addConcurrent(draft, "Tick", Spot()), addNote(draft, {"Hi"}),
        addGroup(draft, {"All"}),       addVariable(draft, "hp", "int"),      addTransition(draft, fight, dead),
        MachinePart::onStop()};
    setScript(draft, {MachinePart::onStop(), Role::OnStop}, "Print(1)");
    place(draft, std::array{Placement{MachinePart::onStop(), {1, 1}}});
    EXPECT_EQ(draft.model()->cards().size(), 7U);
    removeParts(draft, added);
    EXPECT_EQ(textOf(draft), guardText);
}

TEST_F(Edits, TransitionsMoveWholeAndAreFollowed) {
    const MachineModelPtr before = draft.model();
    const MachinePart first = MachinePart::transition(patrol, 0);
    EXPECT_EQ(reorder(draft, first, 1), MachinePart::transition(patrol, 1));
    EXPECT_EQ(followPart(*before, *draft.model(), first), MachinePart::transition(patrol, 1));
    EXPECT_THAT(textOf(draft), HasSubstr("\"Reset\"},\n       {\"to\": \"Fight\", \"when\": \"hp < 90\"}\n     ]"));
    const MachinePart moved = setSource(draft, MachinePart::transition(patrol, 1), MachinePart::anyState());
    setTarget(draft, moved, dead);
    EXPECT_THAT(textOf(draft), HasSubstr("Argument(0)\"},\n    {\"to\": \"Dead\", \"when\": \"hp < 90\"}\n  ]"));
    EXPECT_EQ(followPart(*before, *draft.model(), first), std::nullopt);
}

TEST_F(Edits, RefuseWhatWouldBeWrongOrLoseSomething) {
    addTransition(draft, dead, patrol);
    EXPECT_THAT(whyRefused(draft), HasSubstr("Dead is a final state"));
    draft = draftOf(guardText);
    setVariableValue(draft, MachinePart::variable(0), "1, \"name\": 2");
    EXPECT_THAT(whyRefused(draft), HasSubstr("is not a value"));
    draft = draftOf(R"({"format": 1, "states": [{"name": "A", "transitions": {"to": "A"}}]})");
    addTransition(draft, patrol, patrol);
    EXPECT_THAT(whyRefused(draft), HasSubstr("would overwrite"));
    draft = draftOf("<<<<<<< ours");
    addState(draft, "A", Spot());
    EXPECT_THAT(whyRefused(draft), HasSubstr("cannot be read"));
}

TEST_F(Edits, StatesWithOneNameAreEditedApart) {
    draft = draftOf(
        R"({"format": 1, "start": "A", "states": [{"name": "A", "transitions": [{"to": "A"}]}, 5, {"name": "A"}]})");
    place(draft, std::array{Placement{patrol, {1, 1}}, Placement{fight, {2, 2}}});
    setScript(draft, {fight, Role::Enter}, "Second()");
    MachineDraft removed = draft;
    removeParts(removed, std::array{patrol});
    EXPECT_EQ(textOf(removed), R"~({"format": 1, "start": "A", "states": [5, {"name": "A", "enter": "Second()"}], )~"
                               R"("layout": {"states": {"A": {"x": 2, "y": 2}}}})");
    renamePart(draft, fight, "B");
    EXPECT_EQ(draft.model()->definition().start.text, "A");
    EXPECT_THAT(draft.model()->picture().states, ElementsAre(CardLook{Spot{1, 1}}, CardLook{Spot{2, 2}}));
}

TEST_F(Edits, PathsFollowARenamedFileOrFolder) {
    const auto after = [](std::string_view from, std::string_view to) {
        MachineDraft moved = draftOf(R"({"format": 1, "states": [{"name": "A", "machine": "./sub/b.fsm.json"}]})");
        followRenamedPath(moved, from, to);
        return moved.model()->definition().states[0].machine.text;
    };
    EXPECT_EQ(after("ai/sub/b.fsm.json", "ai/sub/c.fsm.json"), "sub/c.fsm.json");
    EXPECT_EQ(after("ai/sub", "ai/parts"), "parts/b.fsm.json");
    EXPECT_EQ(after("ai", "brains"), "./sub/b.fsm.json");
    EXPECT_EQ(after("ai/guard.fsm.json", "guard.fsm.json"), "ai/sub/b.fsm.json");
}

TEST_F(Edits, AtRandomKeepAFileReadableAndWhatIsUnknownInIt) {
    const std::string mangled =
        R"({"format":1,"author":{"name": "Mei"},"start":3,"states":[null,{"name":"A","name":"B","enter":[1,"x"],"exit":{},)"
        R"("transitions":[7,{"to":"Gone","to":1}] },{"name":"A"},{}],"variables":[{"name":5}],"concurrent":null,)"
        R"("layout":{"states":{"A":3},"groups":[2,{}]}})";
    for (unsigned seed = 0; seed < 40; ++seed) {
        RandomEdits random(seed);
        MachineModelPtr model = draftOf(seed % 2 == 0 ? std::string(guardText) : mangled).model();
        int made = 0;
        for (int step = 0; step < 120; ++step) {
            MachineDraft next(model);
            random.edit(next);
            // A text that is not JSON would be refused with the parser's message.
            ASSERT_TRUE(!next.refusal() || next.refusal()->message->code != "json") << seed << model->file()->text();
            made += !next.refusal() && next.model() != model ? 1 : 0;
            model = next.refusal() ? model : next.model();
        }
        EXPECT_GT(made, 30) << seed;
        EXPECT_THAT(std::string(model->file()->text()), HasSubstr(R"({"name": "Mei"})")) << seed;
    }
}

} // namespace
} // namespace cantrip
