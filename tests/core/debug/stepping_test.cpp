#include "core/debug/source_notes.h"
#include "core/debug/step_view.h"
#include "tests/core/debug/debug_fixture.h"
#include "tests/core/debug/script_maker.h"

#include <algorithm>
#include <ranges>

namespace cantrip {
namespace {

using enum Direction;

class Stepping : public DebugTest {
protected:
    /// The stops from this one on, until there is nowhere to go.
    std::string walk(decltype(stepInto) move, StepId from, Direction direction = Forwards) const {
        std::string names;
        for (std::optional<StepId> at = from; at; at = move(*index, *at, direction)) {
            names += (names.empty() ? "" : "|") + nameOf(*at);
        }
        return names;
    }
};

TEST_F(Stepping, GoesIntoEachCallOfOneLine) {
    debug("Damage(target, Round(Attack() * 1.5))");
    EXPECT_EQ(walk(stepInto, stop("Damage")), "Damage|Round|Attack|/Attack|/Round|/Damage");
    EXPECT_EQ(walk(stepInto, stop("/Damage"), Backwards), "/Damage|/Round|/Attack|Attack|Round|Damage");
    EXPECT_EQ(walk(stepOut, stop("Attack")), "Attack|/Round|/Damage");
    EXPECT_EQ(walk(stepOut, stop("/Attack"), Backwards), "/Attack|Round|Damage");
}

TEST_F(Stepping, GoesByStatementWhereThereIsNoCall) {
    debug("n = 0\nwhile (n < 2) { n += 1 }\nm = Attack()\nn > 1 and m > 1");
    EXPECT_EQ(walk(stepOver, *openingStop(*index)),
              "n = 0|n < 2|n += 1|n < 2|n += 1|n < 2|Attack|n > 1 and m > 1|/n > 1 and m > 1");
}

TEST_F(Stepping, GoesOverArgumentsAndFunctionBodies) {
    debug("function F(a) { Print(a); Abs(a) }\nMax(Attack(), Hp(target)); F(Floor(1)); Time()");
    EXPECT_EQ(walk(stepOver, stop("Max")), "Max|F|Time|/Time");
    EXPECT_EQ(walk(stepOver, stop("Attack")), "Attack|Hp|/Max|F|Time|/Time");
    EXPECT_EQ(walk(stepOver, stop("Floor")), "Floor|Print|Abs|/F|Time|/Time");
    EXPECT_EQ(walk(stepOver, stop("/Abs"), Backwards), "/Abs|Abs|Print|Floor|F|Max");
}

TEST_F(Stepping, OverStaysInItsBranchWhileIntoFollowsTime) {
    debug("Parallel({ Wait(1); Abs(1) }, { Floor(1); Wait(2); Ceil(1) }); Time()");
    EXPECT_EQ(walk(stepOver, stop("Wait")), "Wait|Abs|/{…}|/Parallel|Time|/Time");
    EXPECT_EQ(walk(stepOver, stop("Ceil"), Backwards), "Ceil|Wait|Floor|{…}|{…}|Parallel");
    EXPECT_THAT(walk(stepInto, stop("Wait")),
                testing::StartsWith("Wait|{…}|Floor|/Floor|Wait|/Wait|Abs|/Abs|/{…}|/Wait|Ceil"));
}

TEST_F(Stepping, OverSkipsLaterBlocksUntilTheScriptHasEnded) {
    debug("EachSecond({ Abs(1) }); Wait(1.5); Time()", 2);
    EXPECT_EQ(walk(stepOver, stop("EachSecond")), "EachSecond|Wait|Time|/Time|{…}|/{…}");
    EXPECT_THAT(walk(stepOver, stop("Abs")), testing::StartsWith("Abs|/{…}|/Wait|Time"));
}

TEST_F(Stepping, OpensAtTheFailureAndEndsWhereTheRecordingDoes) {
    debug("Print(1); Abs(At(List(), 3))");
    EXPECT_EQ(nameOf(*openingStop(*index)), "/At");
    debug("Print(1); n = 0; n = 1 % n");
    EXPECT_EQ(nameOf(*openingStop(*index)), "/n = 1 % n");
    debug("If(true, { Attack(); Wait(99) })");
    EXPECT_EQ(walk(stepOut, stop("Attack")), "Attack|Wait");
}

TEST_F(Stepping, RunsToTheCallOrTheLineUnderTheCursor) {
    debug("For(2, {\n  n = 1\n  Print(Attack())\n})");
    const auto to = [&](std::string_view place, StepId from, Direction direction) {
        return runToCursor(*index, from, direction, scriptId, offsetOf(place));
    };
    EXPECT_EQ(to("ttack", 0, Forwards), stop("Attack"));
    EXPECT_EQ(to("ttack", stop("Attack"), Forwards), stop("Attack", 1));
    EXPECT_EQ(to("ttack", stop("Attack", 1), Forwards), std::nullopt);
    EXPECT_EQ(to("= 1", stop("/For"), Backwards), stop("n = 1", 1));
    EXPECT_EQ(to("  Print", stop("Print", 1), Backwards), stop("Print"));
}

/// All that the panes and the editor show at a step.
std::string stateAt(const TraceIndex& index, const SourceId& source, StepId step) {
    const StepView view = viewAt(index, step);
    std::string text = std::to_string(view.time) + ' ' + std::to_string(view.printedLines);
    for (const StackFrame& frame : view.stack) {
        text += '|' + frame.label;
        for (const ValueLine& variable : variablesOf(index, step, frame.row)) {
            text += ' ' + variable.name + '=' + variable.text;
        }
    }
    for (const ValueLine& field : partsOf(index.trace(), *view.commonParameters.at(1).value, step)) {
        text += '.' + field.text;
    }
    const SourceNotes notes = notesAt(index, source, step);
    for (const CallValue& value : notes.values) {
        text += '#' + value.text;
    }
    for (const FalseCondition& condition : notes.falseConditions) {
        text += '!' + condition.parts.at(0).text;
    }
    return text;
}

TEST_F(Stepping, BackThenForwardGivesTheSameStateInGeneratedScripts) {
    std::size_t stopsSeen = 0;
    for (std::uint64_t seed = 0; seed < 150 && !HasFailure(); ++seed) {
        const std::string script = ScriptMaker(seed).script();
        SCOPED_TRACE(script);
        debug(script);
        const std::span<const StepId> stops = index->stops();
        std::map<StepId, std::string> states;
        for (std::optional<StepId> at = stops.front(); at; at = stepInto(*index, *at, Forwards)) {
            states[*at] = stateAt(*index, scriptId, *at);
        }
        ASSERT_EQ(states.size(), stops.size());
        for (const StepId at : stops.subspan(1) | std::views::reverse) {
            const StepId back = stepInto(*index, at, Backwards).value();
            ASSERT_EQ(stateAt(*index, scriptId, back), states.at(back));
            ASSERT_EQ(stepInto(*index, back, Forwards), at);
            for (const auto move : {stepOver, stepOut}) {
                const StepId earlier = move(*index, at, Backwards).value();
                const StepId later = move(*index, back, Forwards).value();
                ASSERT_TRUE(earlier < at && later > back && states.contains(earlier) && states.contains(later));
            }
            // Between two neighbours, stepping over is undone too.
            const auto [row, leaving] = trace().step(at);
            if (const auto beside = index->pausingChildren(index->pausingParent(row));
                !leaving && std::ranges::binary_search(beside, row) && row != beside.front()) {
                ASSERT_EQ(stepOver(*index, *stepOver(*index, at, Backwards), Forwards), at);
            }
        }
        for (RowId row = 0; row < trace().rowCount(); ++row) {
            ASSERT_TRUE(states.contains(stopFor(*index, row)));
        }
        stopsSeen += stops.size();
    }
    EXPECT_GT(stopsSeen, 5'000U);
}

} // namespace
} // namespace cantrip
