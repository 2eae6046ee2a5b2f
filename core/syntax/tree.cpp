#include "core/syntax/tree.h"

#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {

Range SyntaxTree::range(NodeId id) const {
    const Node& found = nodes_[id];
    const std::uint32_t begin = tokens_[found.firstToken].range.begin;
    return {begin, found.endToken > found.firstToken ? tokens_[found.endToken - 1].range.end : begin};
}

std::string_view SyntaxTree::spelling(TokenId id) const {
    if (tokens_[id].respelt) {
        return std::ranges::lower_bound(respelt_, id, {}, [](const auto& entry) { return entry.first; })->second;
    }
    return source_->text(tokens_[id].range);
}

std::vector<std::string_view> SyntaxTree::documentation(NodeId id) const {
    const TokenId first = nodes_[id].firstToken;
    const std::uint32_t from = first == 0 ? 0 : tokens_[first - 1].range.end;
    std::vector<std::string_view> lines;
    auto comment = std::ranges::lower_bound(comments_, from, {}, [](const Token& each) { return each.range.begin; });
    for (; comment != comments_.end() && comment->range.begin < tokens_[first].range.begin; ++comment) {
        if (comment->kind != TokenKind::DocComment) {
            continue;
        }
        std::string_view line = source_->text(comment->range);
        for (int slashes = 0; slashes < 3;) {
            const std::uint32_t size = codePointAt(line, 0).size;
            slashes += normalised(line.substr(0, size)) == "/" ? 1 : 0;
            line.remove_prefix(size);
        }
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        lines.push_back(line.substr(0, line.find_last_not_of(" \t") + 1));
    }
    return lines;
}

std::string SyntaxTree::print() const {
    std::string text;
    print(root(), text);
    return text;
}

void SyntaxTree::print(NodeId id, std::string& text) const {
    TokenId next = nodes_[id].firstToken;
    const auto printUpTo = [&](TokenId end) {
        for (; next < end; ++next) {
            text += source_->text({next == 0 ? 0 : tokens_[next - 1].range.end, tokens_[next].range.end});
        }
    };
    for (const NodeId child : children(id)) {
        printUpTo(nodes_[child].firstToken);
        print(child, text);
        next = nodes_[child].endToken;
    }
    printUpTo(nodes_[id].endToken);
}

} // namespace cantrip
