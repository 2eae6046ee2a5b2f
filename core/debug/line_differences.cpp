#include "core/debug/line_differences.h"

#include "core/debug/alignment.h"

#include <algorithm>
#include <unordered_map>

namespace cantrip {
namespace {

using Kind = DifferenceRow::Kind;
using Lines = std::vector<std::string_view>;

constexpr std::size_t linesAround = 2;

Lines linesOf(std::string_view text) {
    Lines lines;
    while (!text.empty()) {
        text.remove_prefix(lines.emplace_back(text.substr(0, text.find_first_of("\r\n"))).size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::vector<Match> matchesOf(const Lines& left, const Lines& right) {
    std::unordered_map<std::string_view, std::uint64_t> known;
    const auto numbered = [&](const Lines& lines) {
        std::vector<std::uint64_t> numbers;
        numbers.reserve(lines.size());
        for (const std::string_view line : lines) {
            numbers.push_back(known.emplace(line, known.size()).first->second);
        }
        return numbers;
    };
    return align(numbered(left), numbered(right));
}

std::vector<DifferenceRow> allRows(const Lines& left, const Lines& right) {
    const auto take = [](const Lines& lines, std::size_t& next, std::size_t end) {
        if (next == end) {
            return DifferenceRow::Side();
        }
        ++next;
        return DifferenceRow::Side{next, lines[next - 1]};
    };
    std::vector<Match> matches = matchesOf(left, right);
    matches.push_back({left.size(), right.size()});
    std::vector<DifferenceRow> rows;
    Match next;
    for (const Match& match : matches) {
        while (next != match) {
            rows.push_back({take(left, next.left, match.left), take(right, next.right, match.right), Kind::Different});
        }
        if (match.left < left.size()) {
            rows.push_back({take(left, next.left, left.size()), take(right, next.right, right.size())});
        }
    }
    return rows;
}

} // namespace

std::vector<DifferenceRow> lineDifferences(std::string_view left, std::string_view right) {
    const std::vector<DifferenceRow> all = allRows(linesOf(left), linesOf(right));
    std::vector<DifferenceRow> rows;
    bool skipped = false;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::size_t first = index - std::min(index, linesAround);
        const auto around = std::span(all).subspan(first, std::min(index + linesAround + 1, all.size()) - first);
        const bool shown = std::ranges::contains(around, Kind::Different, &DifferenceRow::kind);
        if (shown && skipped && !rows.empty()) {
            rows.push_back({.kind = Kind::Gap});
        }
        if (shown) {
            rows.push_back(all[index]);
        }
        skipped = !shown;
    }
    return rows;
}

} // namespace cantrip
