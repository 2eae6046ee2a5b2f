#include "core/syntax/counting_loop.h"

#include "core/syntax/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr TokenId longestHeader = 64;

std::string textBetween(const SyntaxTree& tree, TokenId before, TokenId after) {
    return std::string(tree.source()->text({tree.token(before + 1).range.begin, tree.token(after - 1).range.end}));
}

} // namespace

void reportCountingLoop(TreeBuilder& builder, TokenId opener) {
    using enum TokenKind;
    if (builder.kindAt(opener + 2) == In || builder.partner(opener) == noToken) {
        return;
    }
    const TokenId closer = std::min(builder.partner(opener), opener + longestHeader);
    const auto next = [&](TokenKind kind, TokenId from) {
        while (from < closer && builder.kindAt(from) != kind) {
            ++from;
        }
        return from;
    };
    const TokenId assign = next(Assign, opener);
    const TokenId first = next(Semicolon, opener);
    const TokenId second = next(Semicolon, first + 1);
    if (first == closer) {
        return;
    }
    const TokenKind test = builder.kindAt(first + 2);
    const bool byOne = builder.kindAt(closer - 1) == Plus || builder.kindAt(second + 1) == Plus ||
                       (builder.kindAt(closer - 2) == PlusAssign && builder.tree().spelling(closer - 1) == "1");
    std::vector<std::string> parts{"i", "0", "10"};
    if (assign + 1 < first && first + 3 < second && second < closer && byOne && (test == Less || test == LessEqual)) {
        parts = {builder.textOf(assign - 1), textBetween(builder.tree(), assign, first),
                 textBetween(builder.tree(), first + 2, second) + (test == LessEqual ? " + 1" : "")};
    }
    builder.report(syntax_messages::countingLoop, opener + 1, std::move(parts));
}

} // namespace cantrip
