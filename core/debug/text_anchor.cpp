#include "core/debug/text_anchor.h"

#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

struct Line {
    std::uint32_t number = 0;
    std::uint32_t begin = 0;
    /// Without the spaces around it, and starting at `begin`.
    std::string_view text;
    std::string_view above;
    std::string_view below;
};

std::vector<Line> linesOf(const Source& source) {
    const std::string_view all = source.text();
    std::vector<Line> lines;
    std::string_view neighbour;
    for (std::uint32_t at = 0; at <= all.size();) {
        const Range range = source.lineAt(at);
        std::string_view text = source.text(range);
        text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
        const auto begin = static_cast<std::uint32_t>(range.end - text.size());
        text = text.substr(0, text.find_last_not_of(" \t") + 1);
        lines.push_back({static_cast<std::uint32_t>(lines.size() + 1), begin, text, neighbour});
        neighbour = text.empty() ? neighbour : text;
        at = range.end + (all.substr(range.end).starts_with("\r\n") ? 2 : 1);
    }
    neighbour = {};
    for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
        line->below = neighbour;
        neighbour = line->text.empty() ? neighbour : line->text;
    }
    return lines;
}

/// How many bytes two texts share at their starts, and then at their ends.
std::pair<std::size_t, std::size_t> sharedEnds(std::string_view one, std::string_view other) {
    const auto start = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
    one.remove_prefix(start);
    other.remove_prefix(start);
    return {start, std::mismatch(one.rbegin(), one.rend(), other.rbegin(), other.rend()).first - one.rbegin()};
}

/// It takes the same text, a like text beside one of the same neighbours, or any text between both of them.
constexpr int likelyScore = 4;

int scoreOf(const Line& line, const TextAnchor& anchor) {
    const int neighbours = (line.above == anchor.above ? 2 : 0) + (line.below == anchor.below ? 2 : 0);
    if (line.text == anchor.text) {
        return 7 + neighbours;
    }
    // A neighbour that has moved up to fill a deleted line is not that line.
    if (line.text.empty() || line.text == anchor.above || line.text == anchor.below) {
        return 0;
    }
    const auto [start, end] = sharedEnds(line.text, anchor.text);
    return neighbours + (2 * (start + end) >= std::max(line.text.size(), anchor.text.size()) ? 2 : 0);
}

/// Of the tokens that spell the anchor's word, the one that is where the unchanged part of the line puts it, or else
/// the one with as many of them before it.
std::optional<std::uint32_t> findWord(std::string_view line, const TextAnchor& anchor) {
    const auto placesOf = [](std::string_view text, std::string_view word) {
        std::vector<std::uint32_t> places;
        Lexer lexer(text);
        for (Token token = lexer.next(); token.kind != TokenKind::End; token = lexer.next()) {
            if (text.substr(token.range.begin, token.range.size()) == word) {
                places.push_back(token.range.begin);
            }
        }
        return places;
    };
    const std::string_view old = anchor.text;
    const auto column = static_cast<std::uint32_t>(std::min<std::size_t>(anchor.column, old.size()));
    if (line == old) {
        return column;
    }
    const Range word = Lexer(old, column).next().range;
    const std::vector<std::uint32_t> before = placesOf(old, old.substr(word.begin, word.size()));
    const std::vector<std::uint32_t> now = placesOf(line, old.substr(word.begin, word.size()));
    if (const auto found = std::ranges::find(before, column); found != before.end() && now.size() == before.size()) {
        return now[static_cast<std::size_t>(found - before.begin())];
    }
    const auto [start, end] = sharedEnds(line, old);
    const auto moved = static_cast<std::uint32_t>(word.end <= start ? column : line.size() - (old.size() - column));
    const bool untouched = word.end <= start || old.size() - column <= end;
    return untouched && std::ranges::binary_search(now, moved) ? std::optional(moved) : std::nullopt;
}

} // namespace

TextAnchor anchorAt(const Source& source, std::uint32_t offset) {
    const Line line = linesOf(source)[source.position(offset).line - 1];
    const auto column = std::min<std::size_t>(std::max(offset, line.begin) - line.begin, line.text.size());
    return {line.number, static_cast<std::uint32_t>(column), std::string(line.text), std::string(line.above),
            std::string(line.below)};
}

AnchorPlace findAnchor(const Source& source, const TextAnchor& anchor) {
    const std::vector<Line> lines = linesOf(source);
    const Line& best = *std::ranges::max_element(lines, {}, [&](const Line& line) {
        return std::pair(scoreOf(line, anchor), -std::abs(std::int64_t{line.number} - anchor.line));
    });
    if (scoreOf(best, anchor) < likelyScore) {
        return {lines[std::clamp<std::size_t>(anchor.line, 1, lines.size()) - 1].begin};
    }
    const std::optional<std::uint32_t> column = findWord(best.text, anchor);
    return {best.begin + column.value_or(0), true, column.has_value()};
}

} // namespace cantrip
