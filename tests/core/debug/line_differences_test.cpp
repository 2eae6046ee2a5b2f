#include "core/debug/line_differences.h"

#include <gmock/gmock.h>

#include <format>

namespace cantrip {
namespace {

using testing::ElementsAre;

std::vector<std::string> rowsOf(std::string_view left, std::string_view right) {
    std::vector<std::string> rows;
    for (const DifferenceRow& row : lineDifferences(left, right)) {
        rows.push_back(row.kind == DifferenceRow::Kind::Gap
                           ? "..."
                           : std::format("{}{}{}{}{}", row.left.line, row.left.text,
                                         row.kind == DifferenceRow::Kind::Same ? '=' : '|', row.right.line,
                                         row.right.text));
    }
    return rows;
}

TEST(LineDifferences, PairChangedLinesAndLeaveOutDistantOnes) {
    EXPECT_THAT(rowsOf("a\nb\nc\nd\ne\nf\ng\nh", "A\nA\nb\nc\nd\ne\nf\ng\n"),
                ElementsAre("1a|1A", "0|2A", "2b=3b", "3c=4c", "...", "6f=7f", "7g=8g", "8h|0"));
    EXPECT_THAT(rowsOf("", "a"), ElementsAre("0|1a"));
}

TEST(LineDifferences, IgnoreLineEnds) {
    EXPECT_THAT(rowsOf("a\r\n\r\nb\rc", "a\n\nb\nc\n"), ElementsAre());
}

} // namespace
} // namespace cantrip
