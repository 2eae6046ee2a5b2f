#include "tests/core/debug/debug_fixture.h"

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class CallTree : public DebugTest {
protected:
    std::vector<std::string> callsOf(std::span<const RowId> rows) const {
        std::vector<std::string> calls;
        for (const RowId row : rows) {
            calls.push_back(labelOf(trace(), row).call());
        }
        return calls;
    }
};

TEST_F(CallTree, PassesStatementsAndOperatorsThrough) {
    debug("n = Round(Attack() * 1.5)\nif (n > 1 and Attack() > 1) { Print(\"hit \", n) }");
    const std::span<const RowId> top = index->children(noRow);
    ASSERT_THAT(callsOf(top), ElementsAre("Round(30)", "Attack()", R"(Print("hit ", 30))"));
    ASSERT_THAT(callsOf(index->children(top[0])), ElementsAre("Attack()"));
    const RowId inner = index->children(top[0])[0];
    EXPECT_EQ(index->parent(inner), top[0]);
    EXPECT_EQ(index->parent(top[1]), noRow);
    EXPECT_EQ(index->positionOf(top[2]), 2U);
    EXPECT_EQ(labelOf(trace(), inner).result, "20");
    EXPECT_EQ(labelOf(trace(), inner).answeredBy, AnswerSource::Recorded);
}

TEST_F(CallTree, ShowsTheBlocksThatTheGameRanAtTheTop) {
    debug("EachSecond({ Attack() })", 2);
    const std::span<const RowId> top = index->children(noRow);
    ASSERT_THAT(callsOf(top), ElementsAre("EachSecond({…})", "{…}()", "{…}()"));
    EXPECT_THAT(callsOf(index->children(top[2])), ElementsAre("Attack()"));
    EXPECT_EQ(labelOf(trace(), top[2]).startTime, 2);
}

TEST_F(CallTree, LeadsFromAPlaceToItsRowsAndBack) {
    debug("for (i in List(1, 2, 3)) {\n  Print(Abs(i))\n}\n// the end");
    const SiteId site = index->callAt(scriptId, offsetOf("i))")).value();
    const std::span<const RowId> rows = index->rowsOf(site);
    ASSERT_THAT(callsOf(rows), ElementsAre("Abs(1)", "Abs(2)", "Abs(3)"));
    EXPECT_EQ(textOf(trace().siteOf(rows[0]).range), "Abs(i)");
    EXPECT_EQ(index->rowNear(site, 0), rows[0]);
    EXPECT_EQ(index->rowNear(site, stop("/Print", 1)), rows[1]);
    EXPECT_EQ(trace().sites()[index->firstOnLine(scriptId, offsetOf("Abs")).value()].name, "Print");
    EXPECT_EQ(index->firstOnLine(scriptId, offsetOf("the end")), std::nullopt);
    EXPECT_EQ(index->callAt({"other.pseudo", {}}, 0), std::nullopt);
}

TEST_F(CallTree, IsSearchedByNameArgumentAndResult) {
    debug("Print(\"火球\"); Attack(); Abs(-20); Abs(3)");
    EXPECT_THAT(callsOf(searchRows(*index, "aBS", 9)), ElementsAre("Abs(-20)", "Abs(3)"));
    EXPECT_THAT(callsOf(searchRows(*index, "20", 9)), ElementsAre("Attack()", "Abs(-20)"));
    EXPECT_THAT(callsOf(searchRows(*index, "火", 9)), ElementsAre(R"(Print("火球"))"));
    EXPECT_THAT(callsOf(searchRows(*index, "a", 1)), ElementsAre("Attack()"));
    EXPECT_THAT(callsOf(searchRows(*index, " abs  3", 9)), ElementsAre("Abs(3)"));
    const std::atomic<bool> stopped = true;
    EXPECT_THAT(searchRows(*index, "a", 9, &stopped), IsEmpty());
}

TEST_F(CallTree, IsWrittenAsIndentedLines) {
    debug("Wait(0.5); Abs(Attack() / 0)");
    std::string text;
    writeTrace(*index, Language::English, [&](std::string_view line) { text += line; });
    EXPECT_EQ(text, "       0  Wait(0.5)  [until 0.5]\n"
                    "     0.5  Abs(…)  [failed]\n"
                    "     0.5    Attack() => 20  [recorded]\n");
}

TEST(EmptyTrace, HasNothingToShowAndNowhereToGo) {
    const TraceIndex index;
    EXPECT_THAT(index.children(noRow), IsEmpty());
    EXPECT_EQ(index.shownRowAt(0), noRow);
    EXPECT_EQ(openingStop(index), std::nullopt);
    for (const auto move : {stepInto, stepOver, stepOut}) {
        EXPECT_EQ(move(index, 0, Direction::Forwards), std::nullopt);
        EXPECT_EQ(move(index, 0, Direction::Backwards), std::nullopt);
    }
}

} // namespace
} // namespace cantrip
