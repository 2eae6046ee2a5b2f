#include "core/assist/call_help.h"
#include "core/assist/completion.h"
#include "core/assist/quick_fixes.h"
#include "tests/core/assist/typing_fixture.h"

#include <random>

namespace cantrip {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;

class Completing : public Typing {
protected:
    std::vector<Candidate> candidates(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        return complete(script, vocabulary, selection).candidates;
    }

    std::vector<std::string> offered(const std::string& snippet) {
        std::vector<std::string> names;
        for (const Candidate& candidate : candidates(snippet)) {
            names.push_back(candidate.name);
        }
        return names;
    }

    std::string first(const std::string& snippet) {
        const std::vector<std::string> names = offered(snippet);
        return names.empty() ? "" : names.front();
    }

    std::string accepted(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        const Completion found = complete(script, vocabulary, selection);
        return made(accept(script.text, found.range, found.candidates.at(0)), script.text);
    }

    std::string placed(const std::string& snippet) {
        const ScriptContext script = at(snippet);
        return made(placeCall(script.text, selection, callTextOf(*library.find("Enemy"), "Enemy")), script.text);
    }
};

TEST_F(Completing, TheExpectedTypeComesFirst) {
    EXPECT_EQ(first("GiveGold(ene|"), "EnemyCount");
    EXPECT_EQ(first("CastMissile(1, ene|)"), "Enemy");
    EXPECT_EQ(first("ＣａｓｔＭｉｓｓｉｌｅ（Max(1, 2)，ene|"), "Enemy");
    EXPECT_EQ(first("if (ene|"), "EnemyIsNear");
    EXPECT_EQ(first("If(ene|"), "EnemyIsNear");
    EXPECT_EQ(first("x = true and not ene|"), "EnemyIsNear");
    EXPECT_EQ(first("for (e in ene|"), "Enemies");
    EXPECT_EQ(first("x = 3 * ene|"), "EnemyCount");
    EXPECT_EQ(first("target.leader == ene|"), "Enemy");
    EXPECT_EQ(first("target.hp -= ene|"), "EnemyCount");
    EXPECT_EQ(first("function F(): bool { return ene| }"), "EnemyIsNear");
    EXPECT_EQ(first("CastMissile(1, |enemy|)"), "target");
    options.returns = "bool";
    EXPECT_EQ(first("ene|"), "EnemyIsNear");
}

TEST_F(Completing, AnExactMatchIsFirstWhateverItsTypeOrDomain) {
    EXPECT_EQ(first("GiveGold(Enemy|"), "Enemy");
    EXPECT_EQ(first("EnemyBountyHunter = 1; GiveGold(EnemyBounty|"), "EnemyBounty");
}

TEST_F(Completing, PinyinHumpsAndAliases) {
    for (const std::string typed : {"cjhq", "chuangjian", "huoqiu", "火球", "创建hq"}) {
        EXPECT_EQ(first("CastMissile(" + typed + '|'), "创建火球") << typed;
    }
    EXPECT_EQ(first("cm|"), "CastMissile");
    EXPECT_EQ(first("fireb|"), "Fireball");
    EXPECT_EQ(first("伤害 = 1; GiveGold(sh|"), "伤害");
}

TEST_F(Completing, UseBreaksTies) {
    EXPECT_EQ(first("giv|"), "GiveGold");
    EXPECT_EQ(first("GiveItem(1)\ngiv|"), "GiveItem");
    const Vocabulary used(library, std::array{makeSource("other", "GiveItem(1) // GiveGold GiveGold")});
    EXPECT_EQ(candidatesFor(TypeKind::Nothing, "giv", 0, at(""), used).at(0).name, "GiveItem");
}

TEST_F(Completing, WhatTheScriptCannotUseIsLastWithTheReason) {
    EXPECT_EQ(candidates("GiveGold(ene|").back().obstacle, "Needs Quest; this script has Skill");
    EXPECT_EQ(candidates("goto|").at(0).obstacle, "Only in a state machine");
    EXPECT_EQ(candidates("@domain Quest\nEnemyB|").at(0).obstacle, "");
    options.mustNotWait = true;
    EXPECT_EQ(candidates("Wait|").at(0).obstacle, "Waits, which this script must not");
    options = {};
    EXPECT_EQ(candidates("EnemyB|").at(0).obstacle, "");
    EXPECT_NE(candidates("Fireball()\nEnemyB|").at(0).obstacle, "");
    EXPECT_THAT(offered("Print(|"), testing::IsSupersetOf({"target", "quest"}));
}

TEST_F(Completing, VariablesKeepToTheirScopes) {
    EXPECT_THAT(offered("Print(zz|)\nzz1 = 1; SetVar(\"zz2\", 2)"), ElementsAre("zz1", "zz2"));
    EXPECT_THAT(offered("if (true) { let zz1 = 1; zz1 = 2 }\nlet zz2 = 1\nzz|\nlet zz3 = 1"), ElementsAre("zz2"));
    EXPECT_THAT(offered("zz1 = 1\nfunction F(zz2: int, zz3) { zz4 = zz|"), ElementsAre("zz2", "zz3", "zz4"));
    EXPECT_THAT(offered("function F(zz2) { zz4 = 1 }\nzz|"), IsEmpty());
    EXPECT_THAT(offered("for (zz in Enemies()) { Print(z|"), Contains("zz"));
    EXPECT_THAT(offered("for (zz in Enemies()) { }\nz|"), Not(Contains("zz")));
    EXPECT_THAT(offered("Foreach(Enemies(), Print(zz|), \"zz1\")"), ElementsAre("zz1"));
    EXPECT_EQ(first("OnHit(target, { CastMissile(1, att|"), "attacker");
    EXPECT_THAT(offered("OnHit(att|"), Not(Contains("attacker")));
    EXPECT_THAT(offered("zz| = 1"), IsEmpty());
    EXPECT_EQ(first("function Zap() {}\nza|"), "Zap");
}

TEST_F(Completing, FieldsFollowChains) {
    EXPECT_THAT(offered("target.|"), ElementsAre("hp", "at", "element", "leader"));
    EXPECT_EQ(first("Enemy()。leader.at.dis|"), "distance");
    EXPECT_EQ(first("CastMissile(1, target.|"), "leader");
    EXPECT_EQ(first("for (e in Enemies()) {\n  GiveGold(e.|\n}"), "hp");
    EXPECT_EQ(first("u = Enemy()\nu.h|"), "hp");
    EXPECT_THAT(offered("nothing.|"), IsEmpty());
    EXPECT_THAT(offered(".|"), IsEmpty());
}

TEST_F(Completing, EnumValuesAreBareOnlyWhereExpected) {
    EXPECT_EQ(first("Burn(1, 2, |"), "Fire");
    EXPECT_EQ(first("if (target.element == i|"), "Ice");
    EXPECT_EQ(first("x = ice|"), "Element.Ice");
    EXPECT_THAT(offered("x = Element.|"), ElementsAre("Fire", "Ice"));
}

TEST_F(Completing, AMachineOffersItsStatesAndBlackboard) {
    inMachine();
    EXPECT_EQ(first("Wait(al|"), "alarm");
    EXPECT_EQ(accepted("GoTo(\"pa|)"), "GoTo(\"Patrol\"|)");
    EXPECT_EQ(accepted("GoTo(“xl|x”)"), "GoTo(\"巡逻\"|)");
    EXPECT_EQ(accepted("GoTo(|state|)"), "GoTo(\"Fight\"|)");
    EXPECT_EQ(first("PreviousState() == \"p|"), "\"Patrol\"");
    EXPECT_EQ(first("GetVar(\"al|"), "\"alarm\"");
}

TEST_F(Completing, TypesDomainsAndKeywords) {
    EXPECT_EQ(first("function F(a: un|"), "Unit");
    EXPECT_EQ(first("function F(a: list<un|"), "Unit");
    EXPECT_THAT(offered("@domain |"), ElementsAre("Skill", "Quest"));
    EXPECT_EQ(first("retu|"), "return");
    EXPECT_THAT(offered("if (true an|"), ElementsAre("and"));
}

TEST_F(Completing, NothingIsOfferedWhereNoKnownNameBelongs) {
    for (const char* snippet : {"// ene|", "/* ene| */", "/* ene|", "Print(\"ene|\")", "Print(\"ene|", "x = 1e|",
                                "let ene|", "function Ene|", "function F(ene|", "for (ene|", "x = 5.|"}) {
        EXPECT_THAT(offered(snippet), IsEmpty()) << snippet;
    }
    EXPECT_EQ(first("/* */cm|"), "CastMissile");
}

TEST_F(Completing, ABracketLeftOpenAboveDoesNotMislead) {
    EXPECT_EQ(first("GiveGold(1\nCastMissile(1, ene|"), "Enemy");
    EXPECT_EQ(first("Burn(1, 2, Fire\nf|"), "for");
    EXPECT_EQ(first("CastMissile(1,\n    ene|"), "Enemy");
}

TEST_F(Completing, AcceptingAMethodWritesItsSlots) {
    EXPECT_EQ(accepted("cm|"), "CastMissile(|missile|, enemy)");
    EXPECT_EQ(accepted("GiveGold(cjhq|)"), "GiveGold(创建火球()|)");
    EXPECT_EQ(accepted("Bu|rp(1, 2)"), "Burn|(1, 2)");
    EXPECT_EQ(accepted("x = tar| + 1"), "x = target| + 1");
}

TEST_F(Completing, AnInsertedCallIsKeptApartFromItsNeighbours) {
    EXPECT_EQ(placed("  A()|"), "  A()\n  Enemy()|");
    EXPECT_EQ(placed("|A()\r\n"), "Enemy()|\r\nA()\r\n");
    EXPECT_EQ(placed("A()\n|\nB()"), "A()\nEnemy()|\nB()");
    EXPECT_EQ(placed("x = le|vel"), "x = level\nEnemy()|");
    EXPECT_EQ(placed("A(1|)"), "A(1, Enemy()|)");
    EXPECT_EQ(placed("A(|1)"), "A(Enemy()|, 1)");
    EXPECT_EQ(placed("A(|slot|, 1)"), "A(Enemy()|, 1)");
    EXPECT_EQ(placed("return|"), "return Enemy()|");
    EXPECT_EQ(placed("// no|te"), "// note\nEnemy()|");
    EXPECT_EQ(placed("x = |"), "x = Enemy()|");
}

TEST_F(Completing, TheTourVisitsNestedSlotsInOrder) {
    SlotTour tour;
    // OnHit(unit, {  })
    tour.add(withSlots({}, callTextOf(*library.find("OnHit"), "OnHit")).stops);
    EXPECT_THAT(tour.argumentSlots(), ElementsAre(Range{6, 10}, Range{14, 14}));
    // OnHit(Burn(seconds, damage), {  })
    tour.followEdit({6, 10}, 21);
    tour.add(withSlots({6, 10}, callTextOf(*library.find("Burn"), "Burn")).stops);
    EXPECT_EQ(tour.step(18, true), (Range{20, 26}));
    EXPECT_EQ(tour.step(26, false), (Range{11, 18}));
    EXPECT_EQ(tour.step(26, true), (Range{31, 31}));
    EXPECT_EQ(tour.step(31, true), (Range{34, 34}));
    EXPECT_FALSE(tour.isUnderWay());

    tour.add(withSlots({}, callTextOf(*library.find("Burn"), "Burn")).stops);
    tour.followEdit({3, 8}, 0);
    EXPECT_FALSE(tour.isUnderWay());
}

TEST_F(Completing, AnyPlaceInAnyJumbleGivesEditsThatFitTheText) {
    const std::vector<std::string> pieces{
        "Burn", "GoTo",      "Foreach", "NewAction", "target", "Element", "x",  "(",  "（",  ")",
        "{",    "}",         ",",       ".",         "\"",     "==",      "=",  "*=", "1.5", " ",
        "\n",   "function ", "let ",    "for",       "if",     ":",       "//", "火", ";",   "@domain "};
    std::mt19937 random(5);
    inMachine();
    std::size_t edits = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string snippet;
        const std::size_t count = 1 + (random() % 12);
        const std::size_t caret = random() % count;
        for (std::size_t index = 0; index < count; ++index) {
            snippet += pieces[random() % pieces.size()] + (index == caret ? "|" : "");
        }
        SCOPED_TRACE(snippet);
        const ScriptContext script = at(snippet);
        std::vector<QuickFix> fixes = quickFixesAt(script, vocabulary, selection.begin);
        fixes.push_back({"", placeCall(script.text, selection, {"A()", {3, 3}})});
        if (const Completion found = complete(script, vocabulary, selection); !found.candidates.empty()) {
            fixes.push_back({"", accept(script.text, found.range, found.candidates[0])});
        }
        for (const QuickFix& fix : fixes) {
            ASSERT_EQ(findInvalidUtf8(made(fix.edit, fix.module ? fix.module->text() : script.text)),
                      std::string::npos);
            ++edits;
        }
        if (const auto help = signatureHelpAt(script, selection.begin)) {
            ASSERT_LE(help->current.end, help->signature.text.size());
        }
        hoverHelpAt(script, selection.begin, nameAt(checked.names, selection.begin));
        literalNames(checked);
    }
    EXPECT_GT(edits, 4000U);
}

} // namespace
} // namespace cantrip
