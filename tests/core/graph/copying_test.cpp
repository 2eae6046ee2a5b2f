#include "core/graph/copying.h"
#include "tests/core/graph/drafts.h"

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;
using Role = ScriptSlot::Role;

/// Each transition as "From>To when|on|do", in order of its state's name and then its priority.
std::vector<std::string> arrowsOf(const MachineDraft& draft) {
    const MachineModel& model = *draft.model();
    MachineParts all = model.all(Kind::Transition);
    std::ranges::stable_sort(all, {}, [&](MachinePart part) { return model.nameOf(part.owner()); });
    std::vector<std::string> arrows;
    for (const MachinePart& part : all) {
        std::string& arrow = arrows.emplace_back(model.nameOf(part.owner()) + ">" + model.transition(part).to.text);
        arrow += " " + model.transition(part).on.text;
        for (const ScriptSlot& slot : MachineModel::slotsOf(part)) {
            arrow += "|" + model.scriptText(slot);
        }
    }
    return arrows;
}

std::string cut(MachineDraft& draft, const MachineParts& parts) {
    std::string copied = copyPartsForCut(*draft.model(), parts);
    removeParts(draft, parts);
    return copied;
}

TEST(Copying, DuplicatesLeadToEachOtherAndLeaveTheOriginalsAlone) {
    MachineDraft draft = draftOf(guardText);
    addTransition(draft, patrol, dead);
    const std::string copied = copyParts(*draft.model(), std::array{patrol, fight});
    EXPECT_THAT(pasteParts(draft, copied, std::nullopt), ElementsAre(MachinePart::state(3), MachinePart::state(4)));
    const MachineModel& model = *draft.model();
    EXPECT_THAT(namesOf(draft, Kind::State), ElementsAre("Patrol", "Fight", "Dead", "Patrol2", "Fight2"));
    EXPECT_THAT(namesOf(draft, Kind::Variable), ElementsAre("hp", "mood"));
    const std::vector<Transition>& ways = model.definition().states[3].transitions;
    ASSERT_EQ(ways.size(), 3U);
    EXPECT_EQ(ways[0].to.text + ways[1].to.text + ways[2].to.text, "Fight2Patrol2Dead");
    EXPECT_EQ(model.scriptText({MachinePart::state(4), Role::Enter}), R"(GoTo("Patrol2"))");
    EXPECT_EQ(model.scriptText({fight, Role::Enter}), R"(GoTo("Patrol"))");
    EXPECT_EQ(model.definition().start.text, "Patrol");
    EXPECT_EQ(model.definition().anyState.size(), 2U);
    EXPECT_EQ(model.picture().states[4], (CardLook{Spot{340, 40}, Tint::Red}));
    EXPECT_THAT(textOf(draft), HasSubstr(R"("Patrol2", "tag": 7)"));

    pasteParts(draft, copied, std::nullopt);
    EXPECT_EQ(draft.model()->picture().states[5].spot, (Spot{80, 80}));
}

TEST(Copying, CuttingAnyCardsAndPastingThemBackLosesNothing) {
    MachineDraft whole = draftOf(guardText);
    setScript(whole, {addTransition(whole, fight, dead), Role::Do}, "hp = 0");
    addTransition(whole, fight, patrol);
    addTransition(whole, patrol, dead);
    addTransition(whole, patrol, fight);
    const MachineParts cards = whole.model()->cards();
    for (unsigned chosen = 1; chosen < 1U << cards.size(); ++chosen) {
        SCOPED_TRACE(chosen);
        MachineParts parts;
        for (unsigned bit = 1; const MachinePart& card : cards) {
            if ((chosen & std::exchange(bit, bit * 2)) != 0) {
                parts.push_back(card);
            }
        }
        MachineDraft draft = whole;
        const std::string copied = cut(draft, parts);
        pasteParts(draft, copied, Spot());
        EXPECT_EQ(arrowsOf(draft), arrowsOf(whole));
        EXPECT_EQ(draft.model()->definition().start.text, "Patrol");
        EXPECT_THAT(textOf(draft), Not(HasSubstr("cutTies")));
    }
}

TEST(Copying, OnlyTheMachineThatLacksACutStateGetsItsArrowsAndStartBack) {
    MachineDraft draft = draftOf(guardText);
    addTransition(draft, fight, patrol);
    const std::string copied = cut(draft, {patrol});
    MachineDraft other = draftOf(textOf(draft), "other.fsm.json");
    pasteParts(other, copied, Spot());
    EXPECT_EQ(other.model()->definition().start.text, "Fight");
    EXPECT_THAT(other.model()->definition().states[0].transitions, IsEmpty());

    setStart(draft, MachinePart::state(1));
    pasteParts(draft, copied, Spot());
    pasteParts(draft, copied, Spot());
    EXPECT_EQ(draft.model()->definition().start.text, "Dead");
    EXPECT_EQ(draft.model()->definition().states[0].transitions.size(), 1U);
}

TEST(Copying, ATransitionWhoseTargetIsMissingStaysAndNoCopyTakesThatName) {
    MachineDraft draft = draftOf(guardText);
    renamePart(draft, fight, "Patrol2");
    MachineDraft other = draftOf(newMachineText("Patrol"), "other.fsm.json");
    pasteParts(other, copyParts(*draft.model(), std::array{patrol}), Spot());
    EXPECT_THAT(arrowsOf(other), ElementsAre("Patrol3>Patrol2 |hp < 90|", "Patrol3>Patrol3 Reset||"));
    EXPECT_THAT(namesOf(other, Kind::Variable), ElementsAre("hp", "mood"));
}

TEST(Copying, SkipsTiesThatMakeNoSense) {
    for (const std::string ties : {"1", R"({"start": [], "incoming": [1, {}, {"priority": 0, "transition": 2}]})",
                                   R"({"incoming": [{"from": "No", "priority": 0, "transition": {"to": "A"}}]})"}) {
        MachineDraft draft = draftOf(guardText);
        pasteParts(draft,
                   R"({"format": 1, "copiedFrom": "ai/guard.fsm.json", "states": [{"name": "A"}], "cutTies": )" + ties +
                       "}",
                   Spot());
        EXPECT_EQ(draft.model()->count(Kind::State), 4U);
        EXPECT_EQ(arrowsOf(draft), arrowsOf(draftOf(guardText)));
    }
}

TEST(Copying, BringsTheVariablesThatItNeedsUnderFreeNames) {
    const std::string copied = copyParts(*draftOf(guardText).model(), std::array{dead, MachinePart::anyState()});
    MachineDraft other = draftOf(R"({"format": 1, "variables": [{"name": "hp", "type": "string"}], "states": []})");
    pasteParts(other, copied, Spot{10, 20});
    EXPECT_THAT(namesOf(other, Kind::Variable), ElementsAre("hp", "hp2"));
    EXPECT_THAT(textOf(other), HasSubstr(R"({"name": "hp2", "type": "int", "value": 100})"));
    EXPECT_THAT(textOf(other), HasSubstr(R"({"to": "Dead", "when": "hp2 <= 0", "mode": "clean"})"));
    EXPECT_EQ(other.model()->definition().start.text, "Dead");
    EXPECT_EQ(other.model()->picture().states[0].spot, (Spot{10, 220}));
}

TEST(Copying, KeepsASubMachinesPathRightAndWhatItMayShare) {
    MachineDraft draft = draftOf(guardText);
    setSubMachine(draft, fight, "ai/combat.fsm.json");
    MachineDraft other = draftOf(newMachineText("Idle"), "quests/deep/a.fsm.json");
    pasteParts(other, copyParts(*draft.model(), std::array{fight}), Spot());
    EXPECT_EQ(other.model()->definition().states[1].machine.text, "../../ai/combat.fsm.json");
    EXPECT_THAT(namesOf(other, Kind::Variable), ElementsAre("hp", "mood"));
}

TEST(Copying, TakesNotesGroupsAndScriptsButNeverReplacesOne) {
    MachineDraft draft = draftOf(guardText);
    setScript(draft, {MachinePart::onStart(), Role::OnStart}, "Print(1)");
    const MachineParts parts{addNote(draft, {"Hi", {5, 5}}), addGroup(draft, {"All", {0, 0}, {50, 60}, Tint::Blue}),
                             addConcurrent(draft, "Tick", Spot{9, 9}), MachinePart::onStart()};
    const std::string copied = copyParts(*draft.model(), parts);
    MachineDraft other = draftOf(newMachineText("Idle"));
    EXPECT_EQ(pasteParts(other, copied, Spot{100, 100}).size(), 4U);
    EXPECT_THAT(other.model()->picture().groups, ElementsAre(PanelLook{"All", {100, 100}, {50, 60}, Tint::Blue}));
    setScript(other, {MachinePart::onStart(), Role::OnStart}, "Mine()");
    EXPECT_EQ(pasteParts(other, copied, std::nullopt).size(), 3U);
    EXPECT_EQ(other.model()->definition().onStart->text(), "Mine()");
    EXPECT_THAT(namesOf(other, Kind::Concurrent), ElementsAre("Tick", "Tick2"));
}

TEST(Copying, RefusesWhatIsNotPartOfAMachine) {
    EXPECT_EQ(copyParts(*draftOf(guardText).model(), std::array{MachinePart::transition(patrol, 0)}), "");
    for (const char* text :
         {"", "Print(1)", "[]", R"({"format": 1})", R"({"format": 99, "states": [{"name": "A"}]})"}) {
        MachineDraft draft = draftOf(guardText);
        EXPECT_THAT(pasteParts(draft, text, std::nullopt), IsEmpty());
        EXPECT_THAT(whyRefused(draft), HasSubstr("nothing to add"));
    }
}

} // namespace
} // namespace cantrip
