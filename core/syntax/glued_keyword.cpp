#include "core/syntax/glued_keyword.h"

#include "core/syntax/lexer.h"

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

constexpr std::size_t longestWord = 120;
/// Of two that start alike, the longer is first.
constexpr auto leaders =
    std::to_array<std::string_view>({"否则如果", "如果", "否则", "返回", "且", "或", "非", "return", "function", "else",
                                     "while", "let", "not", "and", "or", "if", "in"});
constexpr auto joiners = std::to_array<std::string_view>({"且", "或"});

/// Empty if the word is neither one value nor values and keywords.
std::string readable(std::string_view word, const std::function<bool(std::string_view)>& isKnown) {
    if (word.empty()) {
        return {};
    }
    if (std::string spaced = spacedOut(word, isKnown); !spaced.empty()) {
        return spaced;
    }
    const Token token = Lexer(word).next();
    return !token.malformed && (token.kind != TokenKind::Name || isKnown(word)) ? std::string(word) : std::string();
}

} // namespace

std::string spacedOut(std::string_view word, const std::function<bool(std::string_view)>& isKnown) {
    if (word.size() > longestWord) {
        return {};
    }
    const auto leader = std::ranges::find_if(leaders, [&](std::string_view each) { return word.starts_with(each); });
    if (leader != leaders.end()) {
        const std::string rest = readable(word.substr(leader->size()), isKnown);
        return rest.empty() ? rest : std::string(*leader) + ' ' + rest;
    }
    const std::size_t joiner = std::min(word.find(joiners[0]), word.find(joiners[1]));
    if (joiner == std::string_view::npos) {
        return {};
    }
    const std::string left = readable(word.substr(0, joiner), isKnown);
    const std::string right = readable(word.substr(joiner), isKnown);
    return left.empty() || right.empty() ? std::string() : left + ' ' + right;
}

} // namespace cantrip
