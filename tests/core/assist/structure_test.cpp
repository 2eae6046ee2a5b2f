// In a snippet, ‸ marks the row that a gesture is made on, and ▸ the row that it is dragged to. Each is followed by `+`
// to mean the first row at or below that one that is still to be filled.
#include "core/assist/structure/gestures.h"
#include "core/assist/structure/value_field.h"
#include "core/base/random.h"
#include "core/project/project.h"
#include "tests/support/damage.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::Contains;
using testing::IsSupersetOf;
using testing::Not;

constexpr std::string_view refused = "(refused)";

const Project& emberKeep() {
    static const ProjectPtr project =
        *Project::open(Path(std::getenv("CANTRIP_SOURCE_DIR")) / "resources/examples/ember-keep");
    return *project;
}

class Snippet {
public:
    explicit Snippet(std::string marked, std::string returns = {}) : options_{"Skill", std::move(returns)} {
        std::map<std::string, std::pair<std::uint32_t, bool>> marks;
        for (std::size_t at = 0; (at = std::min(marked.find("‸"), marked.find("▸"))) != std::string::npos;) {
            const bool unfilled = marked.substr(at + 3, 1) == "+";
            marks[marked.substr(at, 3)] = {at, unfilled};
            marked.erase(at, unfilled ? 4 : 3);
        }
        checked_ = checkScript(makeSource("a.pseudo", marked), library_, options_);
        structure = structureOf({checked_.source->text(), library_, checked_, options_});
        for (const auto& [mark, place] : marks) {
            const auto startsThere = [&, at = place.first](const StructureRow& each) { return each.range.begin == at; };
            auto found = std::ranges::find_if(structure.rows, startsThere);
            found = std::find_if(found, structure.rows.end(), [&, unfilled = place.second](const StructureRow& each) {
                return !unfilled || !each.isFilled();
            });
            (mark == "‸" ? row : target) =
                static_cast<RowId>(std::min(found, structure.rows.end() - 1) - structure.rows.begin());
        }
    }

    std::string outline() const {
        std::string text;
        for (const StructureRow& each : structure.rows) {
            const std::string shown = each.kind == StructureRow::Kind::Empty ? '_' + each.text : each.text;
            text += std::string(each.depth, ' ');
            text += each.label.empty() ? shown : each.label + (shown.empty() ? ":" : ": ") + shown;
            text += each.typeName.empty() ? "" : " <" + each.typeName + '>';
            text += each.problem != nullptr ? " !\n" : "\n";
        }
        return text;
    }

    std::vector<SlotChoice> choices(Choosing what, std::string_view typed = {}) const {
        static const Vocabulary vocabulary(library_);
        return choicesFor(structure, row, what, typed, {structure.text(), library_, checked_, options_}, vocabulary);
    }

    std::vector<std::string> names(Choosing what = Choosing::Content, std::string_view typed = {}) const {
        std::vector<std::string> found;
        std::ranges::transform(choices(what, typed), std::back_inserter(found), &SlotChoice::name);
        return found;
    }

    std::string after(const Gesture& gesture) const {
        return gesture ? std::string(structure.text())
                             .replace(gesture->edit.range.begin, gesture->edit.range.size(), gesture->edit.text)
                       : std::string(refused);
    }

    std::string chosen(std::string_view name) const {
        return after(choose(structure, row, choices(Choosing::Content, name).at(0), library_.catalogue()));
    }
    std::string wrapped(std::string_view name) const {
        return after(wrap(structure, row, choices(Choosing::Wrapper, name).at(0), library_.catalogue()));
    }
    std::string entered(std::string_view text) const { return after(enterValue(structure, row, text)); }
    std::string unwrapped() const { return after(unwrap(structure, row, library_.catalogue())); }
    std::string removed() const { return after(removeRow(structure, row)); }
    std::string moved() const { return after(moveRow(structure, row, target)); }

    Structure structure;
    RowId row = noRow;
    RowId target = noRow;

private:
    const Library& library_ = *emberKeep().library();
    ScriptOptions options_;
    CheckedSource checked_;
};

TEST(Structure, NamesAndTypesEachSlot) {
    EXPECT_EQ(Snippet("// Hot.\nCastMissile(创建火球(), target, (1 + level), CreateBurn(5, 2.5))").outline(), R"(// Hot.
CastMissile
 飞弹: 创建火球 <Missile>
 目标: target <Unit>
 伤害: + <int>
  1 <int>
  level <int>
 效果: CreateBurn <Effect>
  秒数: 5 <int>
  每秒伤害: 2.5 <int> !
Add a step
)");
}

TEST(Structure, ShowsWhatIsMissingAsEmptySlots) {
    EXPECT_EQ(Snippet("Damage(unit,").outline(),
              "Damage !\n unit: _ <Unit>\n amount: _ <int>\n element: _Physical <Element>\nAdd a step\n");
    EXPECT_EQ(Snippet("if (level > ) {\nNope(1)").outline(), R"(if
 condition: > <bool> !
  level <int/float>
  _ <int/float>
 then:
  Nope !
   1 <int>
   Add a value
  Add a step
 Add “else if”
 Add “else”
Add a step
)");
    EXPECT_EQ(Snippet("", "bool").outline(), "result: _ <bool>\n");
}

TEST(Structure, FindsTheInnermostRowAtTheCursor) {
    const Structure structure = Snippet("Heal(target, Round(1.5))").structure;
    EXPECT_EQ(structure.rows[structure.rowAt({20, 20})].text, "1.5");
    EXPECT_EQ(structure.rows[structure.rowAt({13, 23})].text, "Round");
    EXPECT_EQ(structure.rows[structure.rowAt({6, 15})].text, "Heal");
}

TEST(Structure, OffersOnlyWhatFits) {
    const auto units = Snippet("n = 1\nfor (foe in Enemies()) { Heal(‸_, 1) }").names();
    EXPECT_THAT(units, IsSupersetOf({"foe", "target", "CurrentEnemy", "[NULL]"}));
    EXPECT_THAT(units, Not(Contains(testing::AnyOf("n", "level", "CreateFireball", "Stun", "if", "+", "true"))));
    const auto numbers = Snippet("Heal(target, ‸_)").names();
    EXPECT_THAT(numbers, IsSupersetOf({"level", "target.hp", "Round", "+"}));
    EXPECT_THAT(numbers, Not(Contains(testing::AnyOf("CritRate", "/", "target.name"))));
    EXPECT_THAT(Snippet("‸+Damage(target, 1)").names(), Contains("Fire"));
    EXPECT_THAT(Snippet("CastMissile(‸_)").names(Choosing::Content, "cjhq"), testing::ElementsAre("创建火球"));
    EXPECT_THAT(Snippet("while (true) ‸+{}").names(), IsSupersetOf({"Stun", "if", "break"}));
    EXPECT_THAT(Snippet("while (true) { Delay(1, ‸+{}) }").names(), Not(Contains(testing::AnyOf("break", "return"))));
    EXPECT_NE(Snippet("Heal(target, ‸_)").choices(Choosing::Content, "QuestStage").at(0).obstacle, "");
}

TEST(Structure, FillsSlotsOfWholeAndHalfTypedCalls) {
    EXPECT_EQ(Snippet("Heal( ‸_ /* who */ ,1)").chosen("NearestEnemy"), "Heal( NearestEnemy(_) /* who */ ,1)");
    EXPECT_EQ(Snippet("‸+Heal(").chosen("target"), "Heal(target");
    EXPECT_EQ(Snippet("‸+Heal(target, )").entered("5"), "Heal(target, 5)");
    EXPECT_EQ(Snippet("‸+Damage(target, 1)").chosen("Fire"), "Damage(target, 1, Fire)");
    EXPECT_EQ(Snippet("‸+x =\n").entered("hi"), "x = \"hi\"\n");
    EXPECT_EQ(Snippet("x = 2 * ‸_").chosen("+"), "x = 2 * (_ + _)");
    EXPECT_EQ(Snippet("x = not‸(a)and b").chosen("true"), "x = not true and b");
    EXPECT_EQ(Snippet("‸+", "bool").chosen(">="), "_ >= _");
    Snippet skipping("Heal()");
    skipping.row = 2;
    EXPECT_EQ(skipping.entered("3"), "Heal(_, 3)");
}

TEST(Structure, AnotherCallKeepsTheArgumentsThatFitAndTheComments) {
    EXPECT_EQ(Snippet("‸Heal(target, /* a */ 5)").chosen("AddBuff"), "/* a */\nAddBuff(target, _, _)");
    EXPECT_EQ(Snippet("x = ‸1 + 2 > level").chosen("<="), "x = 1 + 2 <= level");
    EXPECT_EQ(Snippet("‸if (true) { Wait(1) }").chosen("while"), "while (true) { Wait(1) }");
}

TEST(Structure, FieldsTakeOnlyTheirKindOfValue) {
    EXPECT_EQ(Snippet("Heal(target, ‸1)").entered(" －２５"), "Heal(target, -25)");
    for (const char* typed : {"1.5", "", "1 + 1", "1x", "1)"}) {
        EXPECT_EQ(Snippet("Heal(target, ‸1)").entered(typed), refused) << typed;
    }
    EXPECT_EQ(Snippet("Say(‸_, _)").entered("\"a\\"), R"(Say("\"a\\", _))");
    EXPECT_EQ(Snippet("Print(‸\"a\")").entered("12"), "Print(\"12\")");
    EXPECT_EQ(Snippet("‸let a = 1").entered("伤害"), "let 伤害 = 1");
    EXPECT_EQ(Snippet("‸let a = 1").entered("if"), refused);
    const Snippet quoted("Print(‸“a\\tb”)");
    EXPECT_EQ(fieldTextOf(quoted.structure, quoted.row), "a\tb");
}

TEST(Structure, AddsStepsAsTheirNeighboursAreWritten) {
    EXPECT_EQ(Snippet("Wait(1) // a\r\n‸").chosen("Wait"), "Wait(1) // a\r\nWait(_)\r\n");
    EXPECT_EQ(Snippet("if (true) ‸+{}").chosen("Wait"), "if (true) {\n    Wait(_)\n}");
    EXPECT_EQ(Snippet("if (true) ‸+{\n\tWait(1)\n}").chosen("if"), "if (true) {\n\tWait(1)\n\tif (_) {}\n}");
    EXPECT_EQ(Snippet("Delay(1, ‸+{ Wait(1) })").chosen("Wait"), "Delay(1, { Wait(1); Wait(_) })");
    EXPECT_EQ(Snippet("if (true) ‸+{\n  Wait(1)\n").chosen("Wait"), "if (true) {\n  Wait(1)\n  Wait(_)\n");
    const Snippet branch("if (true) {}‸ // a");
    EXPECT_EQ(branch.after(addElse(branch.structure, branch.row + 2)), "if (true) {} else {} // a");
}

TEST(Structure, AddsAndRemovesElseIf) {
    const auto added = [](const std::string& text) {
        const Snippet script(text);
        const auto offer = std::ranges::find(script.structure.rows, "Add “else if”", &StructureRow::text);
        return script.after(addElse(script.structure, static_cast<RowId>(offer - script.structure.rows.begin())));
    };
    EXPECT_EQ(added("if (a) {} // why"), "if (a) {} else if (_) {} // why");
    EXPECT_EQ(added("if (a) {} else if (b) { B() } else { C() }"),
              "if (a) {} else if (b) { B() } else if (_) {} else { C() }");
    EXPECT_EQ(Snippet("if (a) {} else if (b) ‸{ B() } else { C() }").removed(), "if (a) {} else { C() }");
    EXPECT_EQ(Snippet("if (a) {} else if (b) { B() } else ‸{ C() }").removed(), "if (a) {} else if (b) { B() }");
    EXPECT_EQ(Snippet("if (a) ‸{} else { C() }").removed(), refused);
}

TEST(Structure, WrapsAndUnwraps) {
    EXPECT_EQ(Snippet("Heal(target, ‸1.5)").wrapped("Round"), "Heal(target, Round(1.5))");
    EXPECT_EQ(Snippet("x = ‸1 + 2").wrapped("*"), "x = (1 + 2) * _");
    EXPECT_EQ(Snippet("  ‸Heal(self,\n    1) // a").wrapped("Delay"),
              "  Delay(_, {\n      Heal(self,\n        1)\n  }) // a");
    EXPECT_THAT(Snippet("Heal(‸target, 1)").names(Choosing::Wrapper), Not(Contains(testing::AnyOf("Round", "self"))));
    EXPECT_EQ(Snippet("x = 2 * ‸Round(1 + 2)").unwrapped(), "x = 2 * (1 + 2)");
    EXPECT_EQ(Snippet("Wait(‸Select(true, 1, 2))").unwrapped(), "Wait(1)");
    EXPECT_EQ(Snippet("‸if (a) { // why\n    // first\n    A()\n    B() // b\n} else { C() }").unwrapped(),
              "// why\n// first\nA()\nB() // b\nC()");
}

TEST(Structure, RemovesWithWhatSeparates) {
    EXPECT_EQ(Snippet("A()\n  ‸B();\nC()").removed(), "A()\nC()");
    EXPECT_EQ(Snippet("A()\n‸B() // b\nC()").removed(), "A()\n// b\nC()");
    EXPECT_EQ(Snippet("x = 1\n‸B();\n-x").removed(), "x = 1\n;\n-x");
    EXPECT_EQ(Snippet("Heal(‸self, 1)").removed(), "Heal(_, 1)");
    EXPECT_EQ(Snippet("Damage(self, 1, ‸Fire)").removed(), "Damage(self, 1)");
    EXPECT_EQ(Snippet("Print(‸1, 2)").removed(), "Print(2)");
    EXPECT_EQ(Snippet("x = 1 + ‸_ - 2").removed(), "x = 1 - 2");
    EXPECT_EQ(Snippet("if (a) {} else ‸{ B() }").removed(), "if (a) {}");
}

TEST(Structure, MovesStepsWithTheirCommentsAndValuesInTheirCall) {
    EXPECT_EQ(Snippet("▸A()\n// about b\n‸B() // b\nC()\n").moved(), "// about b\nB() // b\nA()\nC()\n");
    EXPECT_EQ(Snippet("‸A(1,\n  2)\nif (a) ▸+{}").moved(), "if (a) {\n    A(1,\n      2)\n}");
    EXPECT_EQ(Snippet("Print(‸1, 2,  ▸3)").moved(), "Print(2, 3,  1)");
    EXPECT_EQ(Snippet("Print(‸1 + 2)\nx = 3 * ▸_").moved(), "Print(_)\nx = 3 * (1 + 2)");
    EXPECT_EQ(Snippet("‸if (a) { ▸B() }").moved(), refused);
    EXPECT_EQ(Snippet("▸A()\nwhile (a) { ‸break }").moved(), refused);
}

TEST(Structure, AnyGestureOnAnyTextIsSafeAndKeepsComments) {
    Random random(3);
    const std::vector<ProjectScript>& scripts = emberKeep().scripts();
    const Catalogue& catalogue = emberKeep().library()->catalogue();
    int made = 0;
    for (int round = 0; round < 3000; ++round) {
        const std::string text(scripts[random.below(scripts.size())].source->text());
        Snippet snippet(round % 2 == 0 ? text : damaged(text, random));
        const Structure& structure = snippet.structure;
        const RowId row = snippet.row = static_cast<RowId>(random.below(structure.rows.size()));
        std::vector<Gesture> gestures{moveRow(structure, row, static_cast<RowId>(random.below(structure.rows.size()))),
                                      unwrap(structure, row, catalogue), addElse(structure, row)};
        if (gesturesOf(structure, row).choose) {
            const std::vector<SlotChoice> choices = snippet.choices(Choosing::Content);
            const SlotChoice& choice = choices.at(random.below(choices.size()));
            gestures.push_back(choose(structure, row, choice, catalogue));
            gestures.push_back(wrap(structure, row, choice, catalogue));
            gestures.push_back(enterValue(structure, row, "7"));
        }
        const bool removed = removeRow(structure, row).has_value();
        ASSERT_TRUE(round % 2 == 1 || removed == gesturesOf(structure, row).remove) << row << text;
        for (const Gesture& gesture : gestures) {
            if (gesture) {
                const Snippet next(snippet.after(gesture));
                ASSERT_LE(gesture->selection.end, next.structure.text().size());
                ASSERT_TRUE(round % 2 == 1 ||
                            next.structure.tree->comments().size() == structure.tree->comments().size())
                    << text << "\nbecame\n"
                    << next.structure.text();
                ++made;
            }
        }
    }
    EXPECT_GT(made, 3000);
}

} // namespace
} // namespace cantrip
