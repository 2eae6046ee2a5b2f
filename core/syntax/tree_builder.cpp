#include "core/syntax/tree_builder.h"

#include "core/syntax/lexer.h"
#include "core/syntax/messages.h"
#include "core/syntax/wrong_quote.h"

#include <algorithm>

namespace cantrip {
namespace {

bool continuesType(TokenKind kind) {
    return kind == TokenKind::Name || kind == TokenKind::Less || kind == TokenKind::Greater;
}

/// How far the line of each token is indented.
std::vector<std::uint32_t> indentsOf(const std::vector<Token>& tokens, std::string_view text) {
    constexpr std::uint32_t tabWidth = 4;
    std::vector<std::uint32_t> indents;
    indents.reserve(tokens.size());
    std::uint32_t indent = 0;
    for (const Token& token : tokens) {
        if (token.startsLine || indents.empty()) {
            const std::string_view before = text.substr(0, token.range.begin);
            const std::string margin = normalised(before.substr(before.find_last_of("\r\n") + 1));
            indent = static_cast<std::uint32_t>(std::ssize(margin) + (tabWidth - 1) * std::ranges::count(margin, '\t'));
        }
        indents.push_back(indent);
    }
    return indents;
}

/// Whether this token shows that the innermost `{` should have been closed by now.
bool outlivesBrace(const std::vector<Token>& tokens, const std::vector<std::uint32_t>& indents, TokenId token,
                   const std::vector<TokenId>& braces) {
    const TokenKind kind = tokens[token].kind;
    if (kind == TokenKind::Else || kind == TokenKind::ElseIf) {
        return !braces.empty() && tokens[token - 1].kind != TokenKind::CloseBrace;
    }
    return kind == TokenKind::CloseBrace && tokens[token].startsLine && braces.size() > 1 &&
           indents[token] < indents[braces.back()] && indents[token] <= indents[braces[braces.size() - 2]];
}

} // namespace

TreeBuilder::TreeBuilder(SourcePtr source) {
    tree_.dialect_ = dialectOf(source->id().document);
    tree_.source_ = std::move(source);
}

void TreeBuilder::lex() {
    const std::string_view text = tree_.source_->text();
    tree_.tokens_.reserve(text.size() / 3 + 4);
    Lexer lexer(text, 0, tree_.dialect_);
    bool inType = false;
    for (bool ended = false; !ended;) {
        Token token = lexer.next();
        if (inType && token.kind == TokenKind::GreaterEqual) {
            // In `items: list<int>= List()` the type ends between the two marks.
            token.kind = TokenKind::Greater;
            token.range.end = token.range.begin + codePointAt(text, token.range.begin).size;
            lexer = Lexer(text, token.range.end, tree_.dialect_);
        }
        ended = token.kind == TokenKind::End;
        if (isComment(token.kind)) {
            tree_.comments_.push_back(token);
            continue;
        }
        inType = token.kind == TokenKind::Colon || (inType && continuesType(token.kind));
        token.respelt = token.respelt && token.kind != TokenKind::String;
        if (token.respelt) {
            tree_.respelt_.emplace_back(tree_.tokens_.size(), normalised(tree_.source_->text(token.range)));
        }
        unclosedBraces_ += token.kind == TokenKind::OpenBrace ? 1 : 0;
        unclosedBraces_ -= token.kind == TokenKind::CloseBrace ? 1 : 0;
        tree_.tokens_.push_back(token);
    }
    tree_.nodes_.reserve(tree_.tokens_.size());
    tree_.children_.reserve(tree_.tokens_.size());
    pending_.reserve(16);
}

void TreeBuilder::refuse(const Message& message, std::uint32_t offset, std::string argument) {
    *this = TreeBuilder(tree_.source_);
    const auto size = static_cast<std::uint32_t>(tree_.source_->text().size());
    tree_.tokens_.push_back({.range = {size, size}});
    report(message, Range{offset, offset}, {std::move(argument)});
}

SyntaxTree TreeBuilder::finish() {
    if (!tree_.comments_.empty() && tree_.comments_.back().malformed) {
        // The comment has swallowed whatever would have closed the brackets before it.
        std::erase_if(tree_.diagnostics_,
                      [](const Diagnostic& each) { return each.message == &syntax_messages::unclosedBracket; });
        broken_ = false;
        const Range comment = tree_.comments_.back().range;
        const bool bracketed = normalised(tree_.source_->text(comment)).starts_with('[');
        report(syntax_messages::unclosedComment, comment, {bracketed ? "]" : "*/"});
    }
    next_ = static_cast<TokenId>(tree_.tokens_.size());
    close({}, NodeKind::Script);
    std::ranges::stable_sort(tree_.diagnostics_, {}, [](const Diagnostic& each) { return each.range.begin; });
    dropEchoesOfUnclosedStrings();
    pointAtWrongClosingQuotes();
    return std::move(tree_);
}

void TreeBuilder::pointAtWrongClosingQuotes() {
    for (Diagnostic& each : tree_.diagnostics_) {
        if (each.message == &syntax_messages::unclosedString) {
            each = wrongClosingQuote(tree_.source_, each.range).value_or(each);
        }
    }
}

void TreeBuilder::dropEchoesOfUnclosedStrings() {
    Diagnostics& all = tree_.diagnostics_;
    const Source& source = *tree_.source_;
    const auto isUnclosed = [&](const Token& token) {
        return token.kind == TokenKind::String && !readString(source.text(token.range)).closed;
    };
    const auto nextString = [&](auto from) {
        return std::ranges::find(from, all.end(), &syntax_messages::unclosedString, &Diagnostic::message);
    };
    for (auto found = nextString(all.begin()); found != all.end();) {
        const Range string = found->range;
        const std::uint32_t nextLine = source.position(string.begin).line + 1;
        const auto startOf = [](const Token& token) { return token.range.begin; };
        const auto after = std::ranges::upper_bound(tree_.tokens_, string.begin, {}, startOf);
        const Range line = source.lineAt(after->range.begin);
        // Text that runs over a line break ends at a quote, which seems to open another.
        const bool runsOn = source.position(line.begin).line == nextLine &&
                            isUnclosed(*std::prev(std::ranges::lower_bound(tree_.tokens_, line.end, {}, startOf))) &&
                            after->kind != TokenKind::End;
        const bool swallows = normalised(source.text(string)).find_first_of(")}") != std::string::npos;
        std::erase_if(all, [&](const Diagnostic& each) {
            const bool isBracket = each.message == &syntax_messages::unclosedBracket;
            return (runsOn && line.contains(each.range.begin)) ||
                   ((swallows || runsOn) && isBracket && each.range.begin < string.begin);
        });
        found = nextString(
            std::ranges::upper_bound(all, string.begin, {}, [](const Diagnostic& each) { return each.range.begin; }));
    }
}

TokenKind TreeBuilder::kindAt(TokenId token) const {
    return token < tree_.tokens_.size() ? tree_.tokens_[token].kind : TokenKind::End;
}

std::string TreeBuilder::textOf(TokenId token) const {
    return shorten(tree_.source_->text(tree_.tokens_[token].range), 60);
}

TokenId TreeBuilder::take() {
    return at(TokenKind::End) ? next_ : next_++;
}

bool TreeBuilder::accept(TokenKind wanted) {
    if (!at(wanted)) {
        return false;
    }
    ++next_;
    return true;
}

TokenId TreeBuilder::partner(TokenId bracket) {
    if (partners_.empty()) {
        pairBrackets();
    }
    return partners_[bracket];
}

bool TreeBuilder::claimSpareCloseBrace() {
    if (partners_.empty()) {
        pairBrackets();
    }
    return spareCloseBraces_-- > 0;
}

/// Takes from `braces` those that this token shows to be unclosed, and gives how many that was.
std::ptrdiff_t TreeBuilder::giveUpOnBraces(TokenId token, std::ptrdiff_t most, std::vector<std::uint32_t>& indents,
                                           std::vector<TokenId>& braces) const {
    if (most <= 0) {
        return 0;
    }
    const TokenKind kind = kindAt(token);
    if (kind == TokenKind::OpenBrace && token > 0 && partners_[token - 1] < token) {
        // After a condition of several lines, the brace belongs to the first of them.
        indents[token] = indents[partners_[token - 1]];
    }
    const std::ptrdiff_t limit = kind == TokenKind::CloseBrace ? most : 1;
    std::ptrdiff_t count = 0;
    for (; count < limit && outlivesBrace(tree_.tokens_, indents, token, braces); ++count) {
        braces.pop_back();
    }
    return count;
}

void TreeBuilder::pairBrackets() {
    const std::vector<Token>& tokens = tree_.tokens_;
    partners_.assign(tokens.size(), noToken);
    auto spareBraces = unclosedBraces_;
    auto indents = lacksCloseBrace() ? indentsOf(tokens, tree_.source_->text()) : std::vector<std::uint32_t>();
    spareCloseBraces_ = -spareBraces;
    std::vector<TokenId> parens;
    std::vector<TokenId> braces;
    const auto innermost = [](const std::vector<TokenId>& open, const std::vector<TokenId>& other) {
        return !open.empty() && (other.empty() || open.back() > other.back());
    };
    const auto pair = [&](std::vector<TokenId>& open, TokenId closer) {
        partners_[closer] = open.back();
        partners_[open.back()] = closer;
        open.pop_back();
    };
    for (TokenId token = 0; token < tokens.size(); ++token) {
        const TokenKind kind = tokens[token].kind;
        spareBraces -= giveUpOnBraces(token, spareBraces, indents, braces);
        if (kind == TokenKind::OpenParen || kind == TokenKind::OpenBrace) {
            (kind == TokenKind::OpenParen ? parens : braces).push_back(token);
        } else if (kind == TokenKind::CloseBrace && !braces.empty()) {
            while (innermost(parens, braces)) {
                parens.pop_back();
            }
            pair(braces, token);
        } else if (kind == TokenKind::CloseParen && !parens.empty()) {
            // In `F({ … )` either a brace is missing or the parenthesis is one too many; the totals tell which.
            for (; spareBraces > 0 && innermost(braces, parens); --spareBraces) {
                braces.pop_back();
            }
            if (innermost(parens, braces)) {
                pair(parens, token);
            }
        }
    }
}

void TreeBuilder::close(Mark from, NodeKind kind, TokenId token) {
    const auto count = static_cast<std::uint32_t>(pending_.size() - from.pending);
    tree_.nodes_.push_back(
        {kind, false, token, from.token, next_, static_cast<std::uint32_t>(tree_.children_.size()), count});
    for (std::size_t index = from.pending; index < pending_.size(); ++index) {
        tree_.children_.push_back(pending_[index]);
    }
    pending_.resize(from.pending);
    pending_.push_back(tree_.root());
}

void TreeBuilder::report(const Message& message, Range range, std::vector<std::string> arguments) {
    if (!broken_ && tree_.diagnostics_.size() < maxDiagnosticsPerSource) {
        tree_.diagnostics_.push_back({&message, tree_.source_, range, std::move(arguments)});
    }
    broken_ = true;
}

void TreeBuilder::report(const Message& message, TokenId token, std::vector<std::string> arguments) {
    report(message, tree_.tokens_[token].range, std::move(arguments));
}

} // namespace cantrip
