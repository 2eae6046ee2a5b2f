#include "core/assist/format.h"

#include "core/assist/token_writer.h"
#include "core/check/object/functions.h"
#include "core/project/text_file.h"
#include "core/syntax/lexer.h"
#include "core/syntax/object_words.h"
#include "core/syntax/parser.h"

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

using Shape = LineLayout::Shape;

constexpr Message cannotFormat{"limit", "This script cannot be formatted without changing it, so it is left as it is.",
                               "格式化会改变这个脚本的含义，因此保持原样。"};

/// Walks a tree that has no mistakes.
class Formatter {
public:
    explicit Formatter(const SyntaxTree& tree) : tree_(tree), out_(tree, layout_) {}

    std::string script() {
        const std::string_view text = tree_.source()->text();
        layout_.open(Shape::Chain, tree_.source()->id().part.empty() || spansLines(tree_.root()));
        statements(tree_.root(), false, 0);
        layout_.close();
        const std::string_view lineEnd = lineEndOf(text);
        const std::string printed = layout_.print(lineEnd);
        const std::size_t last = text.find_last_not_of(" \t");
        const bool endsLine = !printed.empty() && (text[last] == '\n' || text[last] == '\r');
        return endsLine ? printed + std::string(lineEnd) : printed;
    }

private:
    NodeKind kindOf(NodeId id) const { return tree_.node(id).kind; }

    /// Whether its author gave a statement of this block, or its end, a line of its own.
    bool spansLines(NodeId block) const {
        const auto startsLine = [&](NodeId id) {
            const TokenId first = tree_.node(id).firstToken;
            return first > 0 && tree_.token(first).startsLine;
        };
        const std::span<const NodeId> children = tree_.children(block);
        return std::ranges::any_of(children, startsLine) ||
               (block != tree_.root() && !children.empty() && tree_.token(tree_.node(block).endToken - 1).startsLine);
    }

    void semicolons() {
        while (out_.at(TokenKind::Semicolon)) {
            out_.token();
        }
    }

    /// There are several where a call in braces has empty slots.
    void commas(TokenId end) {
        for (bool first = true; out_.next() < end && out_.at(TokenKind::Comma); first = false) {
            if (!first) {
                layout_.space();
            }
            out_.token();
        }
    }

    void statements(NodeId block, bool padded, std::uint32_t levels) {
        semicolons();
        bool first = true;
        const bool outer = std::exchange(mayBreak_, tree_.dialect() == Dialect::Plain);
        for (const NodeId& child : tree_.children(block)) {
            const bool unheaded = kindOf(child) == NodeKind::Section && tree_.node(child).token == noToken;
            for (const NodeId each : unheaded ? tree_.children(child) : std::span(&child, 1)) {
                out_.gap(padded || !first, levels, !first);
                node(each);
                semicolons();
                first = false;
            }
        }
        mayBreak_ = outer;
        out_.lastGap(padded && !first, levels);
    }

    void block(NodeId id, bool broken) {
        const bool isCall = kindOf(id) == NodeKind::NewAction;
        out_.token();
        if (isCall) {
            out_.token();
        }
        layout_.open(Shape::Block, (broken && !tree_.children(id).empty()) || spansLines(id));
        statements(id, !isCall, 1);
        layout_.close();
        out_.token();
    }

    /// From the opening parenthesis to the closing one.
    void bracketed(std::span<const NodeId> items, bool isList) {
        constexpr std::size_t fewestFilled = 7;
        const auto isShort = [&](NodeId id) { return tree_.node(id).endToken - tree_.node(id).firstToken <= 2; };
        out_.token();
        const bool filled = items.size() >= fewestFilled && std::ranges::all_of(items, isShort);
        layout_.open(filled ? Shape::Filled : Shape::Brackets);
        const bool outer = std::exchange(mayBreak_, true);
        for (const NodeId& item : items) {
            const bool first = &item == items.data() && out_.next() == tree_.node(item).firstToken;
            commas(tree_.node(item).firstToken);
            out_.gap(!first, 1);
            if (!isList && kindOf(item) == NodeKind::Chain) {
                chain(item, 0);
            } else {
                node(item);
            }
        }
        mayBreak_ = outer;
        commas(noToken);
        semicolons();
        out_.lastGap(false, 1);
        layout_.close();
        out_.token();
    }

    void chain(NodeId id, std::uint32_t levels) {
        const std::span<const NodeId> operands = tree_.children(id);
        const TokenKind operation = tree_.token(tree_.node(id).token).kind;
        const bool compares = operation >= TokenKind::Equal && operation <= TokenKind::GreaterEqual;
        out_.comments();
        // A comparison reads best whole, so its operands break first.
        if (compares) {
            node(operands[0]);
            out_.spacedToken();
            return node(operands[1]);
        }
        layout_.open(Shape::Chain);
        node(operands.front());
        for (const NodeId operand : operands.subspan(1)) {
            mayBreak_ ? out_.gap(true, levels) : layout_.space();
            out_.token();
            layout_.space();
            node(operand);
        }
        layout_.close();
    }

    void tokensUpTo(TokenId end) {
        while (out_.next() < end) {
            out_.token();
        }
    }

    /// Each with a space after it.
    void wordsUpTo(TokenId end) {
        while (out_.next() < end) {
            out_.token();
            layout_.space();
        }
    }

    void branches(NodeId id) {
        const std::span<const NodeId> parts = tree_.children(id);
        const bool broken =
            std::ranges::any_of(parts, [&](NodeId part) { return kindOf(part) == NodeKind::Body && spansLines(part); });
        for (const NodeId& part : parts) {
            if (&part != parts.data()) {
                layout_.space();
            }
            const bool isBody = kindOf(part) == NodeKind::Body;
            wordsUpTo(tree_.node(part).firstToken - (isBody ? 0 : 1));
            if (isBody) {
                block(part, broken);
            } else {
                bracketed({&part, 1}, false);
            }
        }
    }

    void function(NodeId id) {
        const std::span<const NodeId> parts = tree_.children(id);
        wordsUpTo(tree_.node(id).token);
        out_.token();
        const auto parameters = std::ranges::count(parts, NodeKind::Parameter, [&](NodeId of) { return kindOf(of); });
        bracketed(parts.first(static_cast<std::size_t>(parameters)), true);
        if (out_.at(TokenKind::Colon)) {
            wordsUpTo(out_.next() + 1);
            node(parts[parts.size() - 2]);
        }
        layout_.space();
        block(parts.back(), false);
    }

    /// `Function:{Name, {…}, {…}}`
    void functionForm(NodeId id) {
        const std::span<const NodeId> parts = tree_.children(id);
        tokensUpTo(tree_.node(id).token + 2);
        layout_.space();
        bracketed(parts.first(parts.size() - 1), true);
        wordsUpTo(out_.next() + 1);
        block(parts.back(), false);
        out_.token();
    }

    /// Words and operands with spaces between them, as in `generate A at (0, 1, 0)`.
    void phrase(NodeId id) {
        const Node& whole = tree_.node(id);
        const bool hasSign =
            kindOf(id) == NodeKind::Direction && !isDirection(objectWordOf(tree_.spelling(whole.token)));
        tokensUpTo(whole.firstToken + (hasSign || kindOf(id) == NodeKind::Section ? 2 : 1));
        for (const NodeId& part : tree_.children(id)) {
            while (out_.at(TokenKind::Word) && out_.next() < tree_.node(part).firstToken) {
                layout_.space();
                out_.token();
            }
            if (out_.next() < tree_.node(part).firstToken) {
                tokensUpTo(tree_.node(part).firstToken - 1);
                return bracketed({&part, 1}, false);
            }
            layout_.space();
            kindOf(part) == NodeKind::Body ? block(part, false) : node(part);
        }
    }

    void call(NodeId id) {
        const std::span<const NodeId> parts = tree_.children(id);
        tokensUpTo(tree_.node(id).token + 1);
        if (out_.at(TokenKind::Colon)) {
            out_.token();
        }
        if (!parts.empty() && out_.next() == tree_.node(parts[0]).firstToken) {
            return block(parts[0], false);
        }
        bracketed(parts, kindOf(id) == NodeKind::Call);
    }

    void parameter(NodeId id) {
        out_.token();
        if (out_.at(TokenKind::OpenParen)) {
            return tokensUpTo(tree_.node(id).endToken);
        }
        for (const NodeId part : tree_.children(id)) {
            if (kindOf(part) != NodeKind::TypeName) {
                layout_.space();
            }
            wordsUpTo(out_.next() + 1);
            node(part);
        }
    }

    void node(NodeId id) {
        const std::span<const NodeId> parts = tree_.children(id);
        const Node& written = tree_.node(id);
        out_.comments();
        switch (written.kind) {
        case NodeKind::Function: return isFunctionForm(tree_, id) ? functionForm(id) : function(id);
        case NodeKind::Parameter: return parameter(id);
        case NodeKind::If:
        case NodeKind::While: return branches(id);
        case NodeKind::Braces:
        case NodeKind::NewAction: return block(id, false);
        case NodeKind::Chain: return chain(id, 1);
        case NodeKind::Parentheses: return bracketed(parts, false);
        case NodeKind::Call:
        case NodeKind::NewFunc: return call(id);
        case NodeKind::Tuple: return bracketed(parts, true);
        case NodeKind::Section:
        case NodeKind::Find:
        case NodeKind::Direction:
        case NodeKind::Phrase: return phrase(id);
        case NodeKind::Import: wordsUpTo(written.firstToken + 1); break;
        case NodeKind::DomainLine: wordsUpTo(written.token); break;
        case NodeKind::Field: node(parts[0]); break;
        case NodeKind::For:
            wordsUpTo(out_.next() + 1);
            out_.token();
            wordsUpTo(tree_.node(parts[0]).firstToken);
            node(parts[0]);
            wordsUpTo(out_.next() + 1);
            return block(parts[1], false);
        case NodeKind::Assign:
            node(parts[0]);
            out_.spacedToken();
            return node(parts[1]);
        case NodeKind::Unary:
            if (tree_.spelling(written.token).size() == 1) {
                out_.token();
            }
            [[fallthrough]];
        case NodeKind::Let:
        case NodeKind::Return:
            for (const NodeId value : parts) {
                wordsUpTo(tree_.node(value).firstToken);
                node(value);
            }
            break;
        default: break;
        }
        tokensUpTo(written.endToken);
    }

    const SyntaxTree& tree_;
    LineLayout layout_;
    TokenWriter out_;
    /// In an object script a line break ends a statement outside brackets.
    bool mayBreak_ = true;
};

bool haveOneShape(const SyntaxTree& left, const SyntaxTree& right) {
    bool same = left.size() == right.size() && right.diagnostics().empty() &&
                std::ranges::equal(left.tokens(), right.tokens(), {}, &Token::kind, &Token::kind) &&
                std::ranges::equal(left.comments(), right.comments(), {}, &Token::kind, &Token::kind);
    for (NodeId id = 0; same && id < left.size(); ++id) {
        const Node& one = left.node(id);
        const Node& other = right.node(id);
        same = one.kind == other.kind && one.firstToken == other.firstToken && one.endToken == other.endToken;
    }
    return same;
}

} // namespace

Formatted formatScript(const SourcePtr& source) {
    SyntaxTree tree = parse(source);
    if (!tree.diagnostics().empty()) {
        return {std::string(source->text()), tree.diagnostics()};
    }
    // A block that had to be broken counts as broken by its author next time, which may move its neighbours. No block
    // is ever joined again, so this settles, nearly always on the second pass.
    constexpr int mostPasses = 32;
    for (int pass = 0; pass < mostPasses; ++pass) {
        std::string text = Formatter(tree).script();
        if (text == tree.source()->text()) {
            return {std::move(text), {}};
        }
        SyntaxTree next = parse(std::make_shared<Source>(source->id(), std::move(text)));
        if (!haveOneShape(tree, next)) {
            break;
        }
        tree = std::move(next);
    }
    return {std::string(source->text()), {{&cannotFormat, source}}};
}

std::uint32_t followFormat(std::string_view before, std::string_view after, std::uint32_t offset, Dialect dialect) {
    Lexer was(before, 0, dialect);
    Lexer is(after, 0, dialect);
    while (true) {
        const Token old = was.next();
        const Range now = is.next().range;
        const Token next = Lexer(was).next();
        const bool startsWord =
            next.range.begin == offset && next.kind >= TokenKind::Name && next.kind <= TokenKind::Null;
        if ((offset <= old.range.end && !startsWord) || old.kind == TokenKind::End) {
            if (offset <= old.range.begin) {
                return now.begin;
            }
            const bool kept = before.substr(old.range.begin, old.range.size()) == after.substr(now.begin, now.size());
            return kept ? std::min(now.begin + (offset - old.range.begin), now.end) : now.end;
        }
    }
}

} // namespace cantrip
