#include "core/assist/surroundings.h"

#include "core/assist/object_help.h"
#include "core/syntax/lexer.h"
#include "core/syntax/object_words.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = OpenBracket::Kind;

bool isWord(TokenKind kind) {
    return kind >= TokenKind::Name && kind <= TokenKind::Not;
}

bool finds(ObjectWord word) {
    return word == ObjectWord::Find || word == ObjectWord::All;
}

bool holds(const Token& token, std::uint32_t offset, std::string_view text) {
    if (offset <= token.range.begin || offset > token.range.end) {
        return false;
    }
    const std::string_view own = text.substr(token.range.begin, token.range.size());
    if (offset < token.range.end) {
        return true;
    }
    if (token.kind == TokenKind::String) {
        return !readString(own).closed;
    }
    return !isComment(token.kind) || token.malformed || normalised(own).starts_with("//");
}

} // namespace

bool endsValue(TokenKind kind) {
    return (kind >= TokenKind::Name && kind <= TokenKind::Null) || kind == TokenKind::CloseParen ||
           kind == TokenKind::CloseBrace || kind == TokenKind::CloseBracket;
}

bool beginsValue(TokenKind kind) {
    return (kind >= TokenKind::Name && kind <= TokenKind::Null) || kind == TokenKind::Not;
}

/// Goes through all the tokens once, since a variable that is set after the place is in sight too.
class Surroundings::Walk {
public:
    explicit Walk(Surroundings& found) : found_(found), tokens_(found.tokens_) {}

    void run() {
        std::size_t owner = 0;
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            if (at == found_.here_) {
                owner = arrive();
            }
            take(at);
        }
        for (const Seen& variable : flat_) {
            if (variable.scope == owner && variable.token != (found_.inWord_ ? found_.here_ : tokens_.size())) {
                add(variable.token);
            }
        }
    }

private:
    struct Seen {
        std::size_t token;
        /// For a flat variable its function, and for any other the number of open brackets that it lives in.
        std::size_t scope;
    };

    std::size_t arrive() {
        const std::size_t here = found_.here_;
        found_.open_ = open_;
        if (found_.startsLine_ && found_.inWord_ && endsValue(found_.kindBefore(here))) {
            found_.open_.resize(statementDepth());
        }
        if (function_ != 0) {
            found_.function_ = found_.spelling(function_);
        }
        for (const Seen& variable : scoped_) {
            add(variable.token);
        }
        return function_;
    }

    void add(std::size_t token) {
        std::string name = found_.spelling(token);
        name = tokens_[token].kind == TokenKind::String ? readString(name).text : name;
        if (isName(name)) {
            found_.variables_.push_back(std::move(name));
        }
    }

    std::size_t statementDepth() const {
        std::size_t depth = open_.size();
        while (depth > 0 && open_[depth - 1].kind != Kind::Statements) {
            --depth;
        }
        return depth;
    }

    void closeTo(std::size_t depth) {
        open_.resize(depth);
        while (!scoped_.empty() && scoped_.back().scope > depth) {
            scoped_.pop_back();
        }
    }

    bool follows(std::size_t at, std::string_view name) const {
        return found_.kindBefore(at) == TokenKind::Name && found_.spelling(at - 1) == name;
    }

    Kind kindOfParen(std::size_t at) const {
        switch (found_.kindBefore(at)) {
        case TokenKind::If:
        case TokenKind::ElseIf:
        case TokenKind::While: return Kind::Condition;
        case TokenKind::For: return Kind::LoopHead;
        case TokenKind::Name:
            if (function_ != 0 && at == function_ + 1) {
                return Kind::Parameters;
            }
            return follows(at, "NewAction") ? Kind::Statements : Kind::Call;
        default: return Kind::Group;
        }
    }

    void take(std::size_t at) {
        const Token& token = tokens_[at];
        const TokenKind before = found_.kindBefore(at);
        const bool isStatementWord = token.kind >= TokenKind::If && token.kind <= TokenKind::StandIn;
        if (token.kind == TokenKind::Semicolon ||
            (token.startsLine && (isStatementWord || (endsValue(before) && beginsValue(token.kind))))) {
            open_.resize(statementDepth());
        }
        switch (token.kind) {
        case TokenKind::Function:
        case TokenKind::StandIn:
            closeTo(0);
            scoped_.clear();
            function_ = at + 1;
            break;
        case TokenKind::OpenParen: open_.push_back({kindOfParen(at), at}); break;
        case TokenKind::OpenBrace: openBrace(at); break;
        case TokenKind::CloseParen:
            if (!open_.empty() && tokens_[open_.back().token].kind == TokenKind::OpenParen) {
                closeTo(open_.size() - 1);
            }
            break;
        case TokenKind::CloseBrace:
            if (!open_.empty() && open_.back().kind == Kind::Call &&
                tokens_[open_.back().token].kind == TokenKind::OpenBrace) {
                closeTo(open_.size() - 1);
                break;
            }
            closeTo(std::max<std::size_t>(statementDepth(), 1) - 1);
            function_ = open_.empty() ? 0 : function_;
            break;
        case TokenKind::Comma:
            if (!open_.empty()) {
                ++open_.back().argument;
            }
            break;
        case TokenKind::Name: takeName(at, before); break;
        case TokenKind::String:
            if (before == TokenKind::OpenParen && follows(at - 1, "SetVar")) {
                flat_.push_back({at, function_});
            }
            break;
        default: break;
        }
    }

    void openBrace(std::size_t at) {
        const bool afterName = found_.isObjectScript() && found_.kindBefore(at) == TokenKind::Name;
        const bool afterType = function_ != 0 && open_.empty();
        if (afterName && !afterType && !isPointerEvent(found_.spelling(at - 1))) {
            return open_.push_back({Kind::Call, at});
        }
        if (endsValue(found_.kindBefore(at))) {
            // The head before it lacks its `)`.
            open_.resize(statementDepth());
        }
        open_.push_back({Kind::Statements, at});
        if (loopVariable_ != 0) {
            scoped_.push_back({loopVariable_, open_.size()});
            loopVariable_ = 0;
        }
    }

    void takeName(std::size_t at, TokenKind before) {
        const TokenKind after = tokens_[at + 1].kind;
        const Kind inside = open_.empty() ? Kind::Statements : open_.back().kind;
        if (before == TokenKind::Let) {
            scoped_.push_back({at, open_.size()});
        } else if (before == TokenKind::Word && after == TokenKind::Dot &&
                   finds(objectWordOf(found_.spelling(at - 1)))) {
            flat_.push_back({at, function_});
        } else if (inside == Kind::LoopHead && before == TokenKind::OpenParen) {
            loopVariable_ = at;
        } else if (inside == Kind::Parameters ? before == TokenKind::OpenParen || before == TokenKind::Comma
                                              : inside == Kind::Statements && after >= TokenKind::Assign &&
                                                    before != TokenKind::Dot && !isScoped(at)) {
            flat_.push_back({at, function_});
        }
    }

    bool isScoped(std::size_t at) const {
        constexpr std::size_t mostLookedAt = 64;
        const auto first = scoped_.end() - static_cast<std::ptrdiff_t>(std::min(scoped_.size(), mostLookedAt));
        const auto textOf = [&](std::size_t id) {
            return found_.text_.substr(tokens_[id].range.begin, tokens_[id].range.size());
        };
        return std::any_of(first, scoped_.end(), [&](const Seen& each) { return textOf(each.token) == textOf(at); });
    }

    Surroundings& found_;
    const std::vector<Token>& tokens_;
    std::vector<OpenBracket> open_;
    std::vector<Seen> flat_;
    std::vector<Seen> scoped_;
    /// The tokens of their names; 0 for none.
    std::size_t function_ = 0;
    std::size_t loopVariable_ = 0;
};

Surroundings::Surroundings(std::string_view text, std::uint32_t offset, Dialect dialect)
    : text_(text), dialect_(dialect) {
    Lexer lexer(text, 0, dialect);
    do {
        const Token token = lexer.next();
        if (!isComment(token.kind)) {
            tokens_.push_back(token);
        } else if (holds(token, offset, text)) {
            comment_ = token.range;
        }
    } while (tokens_.empty() || tokens_.back().kind != TokenKind::End);
    if (isObjectScript()) {
        tokens_ = asPlainTokens(text, tokens_);
    }

    const auto after = std::partition_point(tokens_.begin(), tokens_.end() - 1,
                                            [&](const Token& token) { return token.range.begin < offset; });
    here_ = static_cast<std::size_t>(after - tokens_.begin());
    inWord_ = here_ > 0 && isWord(kindBefore(here_)) && holds(tokens_[here_ - 1], offset, text);
    here_ -= inWord_ ? 1 : 0;
    const std::uint32_t from = here_ == 0 ? 0 : tokens_[here_ - 1].range.end;
    const std::uint32_t to = inWord_ ? tokens_[here_].range.begin : offset;
    startsLine_ = from < to && text.substr(from, to - from).find_first_of("\r\n") != std::string_view::npos;
    Walk(*this).run();
}

std::string Surroundings::spelling(std::size_t token) const {
    const std::string_view text = text_.substr(tokens_[token].range.begin, tokens_[token].range.size());
    return tokens_[token].respelt && tokens_[token].kind != TokenKind::String ? normalised(text) : std::string(text);
}

bool Surroundings::startsStatement() const {
    if (!open_.empty() && open_.back().kind != Kind::Statements) {
        return false;
    }
    const TokenKind before = kindBefore(here_);
    const bool ended =
        endsValue(before) || isObjectScript() || (before >= TokenKind::Break && before <= TokenKind::Return);
    return here_ == 0 || before == TokenKind::Semicolon || before == TokenKind::CloseBrace || (ended && startsLine_) ||
           (!open_.empty() && open_.back().token + 1 == here_);
}

const OpenBracket* Surroundings::call() const {
    const auto found =
        std::find_if(open_.rbegin(), open_.rend(), [](const auto& each) { return each.kind != Kind::Group; });
    return found != open_.rend() && found->kind == Kind::Call ? &*found : nullptr;
}

} // namespace cantrip
