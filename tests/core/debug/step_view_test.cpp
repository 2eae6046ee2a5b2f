#include "core/debug/source_notes.h"
#include "core/debug/step_view.h"
#include "tests/core/debug/debug_fixture.h"

namespace cantrip {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;
using Texts = std::vector<std::string>;

Texts textsOf(const std::vector<ValueLine>& lines) {
    Texts texts;
    for (const ValueLine& line : lines) {
        texts.push_back(line.name + ": " + line.type + " = " + line.text);
    }
    return texts;
}

class View : public DebugTest {
protected:
    /// One that is left from earlier is marked with `~`.
    Texts valuesAt(StepId step) const {
        Texts texts;
        for (const CallValue& value : notesAt(*index, scriptId, step).values) {
            texts.push_back(textOf(value.range) + (value.earlier ? " ~ " : " = ") + value.text);
        }
        return texts;
    }

    Texts whyFalse(const std::string& script) {
        debug(script);
        Texts texts;
        for (const FalseCondition& condition : notesAt(*index, scriptId, index->stops().back()).falseConditions) {
            for (const DecidingPart& part : condition.parts) {
                texts.push_back(textOf(part.range) + ": " + part.text + (part.value ? " is true" : ""));
            }
        }
        return texts;
    }
};

TEST_F(View, HasTheStackAndEachFramesVariables) {
    debug("function Half(a: int) { let b = a / 2; return Floor(b) }\nn = 7; Print(1); Print(Half(n)); later = 1");
    const StepId step = stop("Floor");
    const StepView view = viewAt(*index, step);
    ASSERT_EQ(view.stack.size(), 3U);
    EXPECT_EQ(view.stack[0].function, "Half");
    EXPECT_EQ(view.stack[1].label, "Half(7)");
    EXPECT_EQ(textOf(view.stack[2].range), "Print(Half(n))");
    EXPECT_EQ(view.printedLines, 1U);
    EXPECT_THAT(textsOf(view.variables), ElementsAre("b: float = 3.5", "a: int = 7"));
    EXPECT_THAT(textsOf(variablesOf(*index, step, view.stack[1].row)),
                UnorderedElementsAre("n: int = 7", "later: int = "));
}

TEST_F(View, AnOuterFrameShowsWhatChangedSinceItMadeItsCall) {
    debug("function Slow() { Wait(1); Time() }\nn = 1; Parallel({ Slow() }, { n = 2 })");
    const StepId step = stop("Time");
    EXPECT_THAT(textsOf(variablesOf(*index, step, viewAt(*index, step).stack[1].row)), ElementsAre("n: int = 2"));
}

TEST_F(View, HasCommonParametersWithTheirFieldsAsTheyWere) {
    debug("Print(1); target.hp = 40; items = List(1, List(2)); Print(2)");
    const StepView view = viewAt(*index, stop("Print", 1));
    EXPECT_THAT(textsOf(view.commonParameters), Contains("level: int = 2"));
    const ValueLine& target = view.commonParameters.at(1);
    ASSERT_TRUE(target.hasParts);
    EXPECT_THAT(textsOf(partsOf(trace(), *target.value, stop("Print"))),
                ElementsAre(R"(name: string = "slime")", "hp: int = 100"));
    EXPECT_THAT(textsOf(partsOf(trace(), *target.value, stop("Print", 1))), Contains("hp: int = 40"));
    EXPECT_THAT(textsOf(partsOf(trace(), *view.variables.at(0).value, 0)), ElementsAre("0: int = 1", "1: list = [2]"));
}

TEST_F(View, ACallsValueAppearsWhenItFinishes) {
    debug("Print(Round(Attack() * 1.5))");
    EXPECT_THAT(valuesAt(stop("Attack")), IsEmpty());
    EXPECT_THAT(valuesAt(stop("/Attack")), ElementsAre("Attack() = 20"));
    EXPECT_THAT(valuesAt(stop("/Round")), ElementsAre("Round(Attack() * 1.5) = 30", "Attack() = 20"));
}

TEST_F(View, ValuesFromAnEarlierPassAreMarked) {
    debug("i = 0; while (i < 2) { i += 1; Abs(i); if (i == 1) { Floor(i) }; Ceil(i) }");
    EXPECT_THAT(valuesAt(stop("/Abs", 1)), ElementsAre("Abs(i) = 2", "Floor(i) ~ 1", "Ceil(i) ~ 1"));
    EXPECT_THAT(valuesAt(stop("/Ceil", 1)), ElementsAre("Abs(i) = 2", "Floor(i) ~ 1", "Ceil(i) = 2"));
}

TEST_F(View, ARecursiveCallShowsItsOwnValues) {
    debug("function Sum(a: int): int { if (a == 0) { return 0 }; return Abs(a) + Sum(a - 1) }\nSum(3)");
    EXPECT_THAT(valuesAt(stop("/Sum", 2)), ElementsAre("Abs(a) = 3", "Sum(a - 1) = 3"));
    EXPECT_THAT(valuesAt(stop("/Sum", 1)), ElementsAre("Abs(a) = 2", "Sum(a - 1) = 1"));
}

TEST_F(View, AFalseConditionNamesThePartThatDecided) {
    EXPECT_THAT(whyFalse("level > 1 and (Attack() >= 30) and Hp(self) > 0"), ElementsAre("Attack() >= 30: 20 >= 30"));
    EXPECT_THAT(whyFalse("if (level == 1 or target.hp < 50) { Print(1) }"),
                ElementsAre("level == 1: 2 == 1", "target.hp < 50: 100 < 50"));
    EXPECT_THAT(whyFalse("not (level < 1 or level < 5)"), ElementsAre("level < 5: 2 < 5 is true"));
    EXPECT_THAT(whyFalse("If(And(true, IsLessTo(level, 2)), Print(1))"),
                ElementsAre("IsLessTo(level, 2): IsLessTo(2, 2)"));
    EXPECT_THAT(whyFalse("ok = false; if (ok) { Print(1) }"), ElementsAre("ok: ok"));
    EXPECT_THAT(whyFalse("如果 (Contains(List(1), level)) { Print(1) }"),
                ElementsAre("Contains(List(1), level): Contains([1], 2)"));
    EXPECT_THAT(whyFalse("level == 1 or level == 2"), IsEmpty());
}

} // namespace
} // namespace cantrip
