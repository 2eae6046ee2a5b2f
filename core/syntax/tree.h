// The syntax tree. Any text has one, and printing it gives the text back: every token belongs to one node, and owns
// the white space and comments before it. Chains such as `1 + 1 + …` and `else if` are flat, so a tree is never
// deeper than a few nodes for each level of nesting, and may be walked recursively.
#pragma once

#include "core/base/diagnostic.h"
#include "core/syntax/token.h"

#include <limits>

namespace cantrip {

using NodeId = std::uint32_t;
using TokenId = std::uint32_t;
inline constexpr TokenId noToken = std::numeric_limits<TokenId>::max();

/// Each kind's comment gives its main token, then its children.
enum class NodeKind : std::uint8_t {
    /// Statements and functions.
    Script,
    /// The domain's name.
    DomainLine,
    /// Its name; `Parameter`s, a `TypeName` if it has a result type, and a `Body`. The first token tells its kind.
    Function,
    /// Its name; a `TypeName` and a default value, each optional.
    Parameter,
    TypeName,
    /// The braces of a function, `if`, `while` or `for`; statements.
    Body,
    /// The variable's name; the value.
    Let,
    /// The operator; the target and the value.
    Assign,
    /// Pairs of condition and `Body`, then the `Body` of any `else`.
    If,
    /// The condition and a `Body`.
    While,
    /// The variable's name; the list and a `Body`.
    For,
    Break,
    Continue,
    /// The value, if any.
    Return,
    // Object scripts only.
    /// Its heading, if any; a `Body` or a statement, or with no heading all the statements up to the next section.
    Section,
    /// The function's name, two tokens after the script's.
    Import,
    /// The variable's name, with `All` before it or not; the condition, which starts with that name.
    Find,

    Literal,
    Name,
    /// The method's name; arguments. In an object script they may be in braces, and `?` may come first.
    Call,
    /// `NewAction(…)`; statements.
    NewAction,
    /// `NewFunc(…)`; the expression.
    NewFunc,
    /// `{ … }` as an argument; statements.
    Braces,
    /// The first field's name, with any others at every second token after it; the expression before the first dot.
    Field,
    /// The operator; the operand.
    Unary,
    /// The first operator; two or more operands of one precedence, each just after its operator.
    Chain,
    /// The expression.
    Parentheses,
    // Object scripts only.
    /// `(1, 2, 3)`; its three parts.
    Tuple,
    /// A word such as `up`, or the axis of `x+`; the amount, if any.
    Direction,
    /// The first word of `From … to …`, `generate`, `delete`, `enable`, `disable`, `wait` or `Write`; the operands.
    Phrase,
    /// Something missing or skipped, already reported.
    Error,
};

struct Node {
    NodeKind kind = NodeKind::Error;
    /// On a statement: it has a syntax error, so whatever else seems wrong with it is likely the same mistake.
    bool broken = false;
    /// `noToken` if it is missing.
    TokenId token = noToken;
    TokenId firstToken = 0;
    TokenId endToken = 0;
    std::uint32_t firstChild = 0;
    std::uint32_t childCount = 0;
};

class SyntaxTree {
public:
    const SourcePtr& source() const { return source_; }
    Dialect dialect() const { return dialect_; }
    /// In source order.
    const Diagnostics& diagnostics() const { return diagnostics_; }
    /// Without comments. The last is `End`.
    std::span<const Token> tokens() const { return tokens_; }
    std::span<const Token> comments() const { return comments_; }

    NodeId root() const { return static_cast<NodeId>(nodes_.size() - 1); }
    std::size_t size() const { return nodes_.size(); }
    const Node& node(NodeId id) const { return nodes_[id]; }
    std::span<const NodeId> children(NodeId id) const {
        return std::span(children_).subspan(nodes_[id].firstChild, nodes_[id].childCount);
    }
    const Token& token(TokenId id) const { return tokens_[id]; }
    Range range(NodeId id) const;
    /// The token as the language reads it; see `normalised`.
    std::string_view spelling(TokenId id) const;

    /// The `///` lines just before a node, without their slashes.
    std::vector<std::string_view> documentation(NodeId id) const;
    std::string print() const;

private:
    friend class TreeBuilder;

    void print(NodeId id, std::string& text) const;

    SourcePtr source_;
    Dialect dialect_ = Dialect::Plain;
    Diagnostics diagnostics_;
    std::vector<Token> tokens_;
    std::vector<Token> comments_;
    std::vector<std::pair<TokenId, std::string>> respelt_;
    std::vector<Node> nodes_;
    std::vector<NodeId> children_;
};

} // namespace cantrip
