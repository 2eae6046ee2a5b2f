// What lies around a place in a script: the brackets that are open there and the variables in sight. It reads tokens
// alone, so it works on half-typed code and needs no check of the text as it is now.
#pragma once

#include "core/syntax/token.h"

#include <optional>
#include <vector>

namespace cantrip {

bool endsValue(TokenKind kind);
bool beginsValue(TokenKind kind);

struct OpenBracket {
    enum class Kind : std::uint8_t { Call, Group, Condition, LoopHead, Parameters, Statements };

    Kind kind = Kind::Group;
    /// The bracket's token. A call's name is the one before.
    std::size_t token = 0;
    /// How many commas it holds so far.
    std::size_t argument = 0;
};

class Surroundings {
public:
    /// The text must outlive it.
    Surroundings(std::string_view text, std::uint32_t offset, Dialect dialect = Dialect::Plain);

    bool isObjectScript() const { return dialect_ == Dialect::Object; }

    /// Without comments; the last is `End`. Those of an object script are as `asPlainTokens` gives them.
    const std::vector<Token>& tokens() const { return tokens_; }
    std::string spelling(std::size_t token) const;
    /// The token that `word` is, or else the first one after the place.
    std::size_t here() const { return here_; }
    /// The name, keyword, number or string that the place is in or at the end of.
    const Token* word() const { return inWord_ ? &tokens_[here_] : nullptr; }
    /// `End` at the start of the text.
    TokenKind kindBefore(std::size_t token) const { return token == 0 ? TokenKind::End : tokens_[token - 1].kind; }
    /// The comment that the place is in.
    const std::optional<Range>& comment() const { return comment_; }
    /// A line break lies between the place and the token before it.
    bool startsLine() const { return startsLine_; }
    bool startsStatement() const;

    /// Outermost first. One that an earlier statement left unclosed is not among them.
    const std::vector<OpenBracket>& open() const { return open_; }
    /// The innermost call whose arguments hold the place, looking no further out than a block.
    const OpenBracket* call() const;
    /// The name of the function that holds the place.
    const std::optional<std::string>& function() const { return function_; }
    /// A name may come more than once.
    const std::vector<std::string>& variables() const { return variables_; }

private:
    class Walk;

    std::string_view text_;
    Dialect dialect_;
    std::vector<Token> tokens_;
    std::size_t here_ = 0;
    bool inWord_ = false;
    bool startsLine_ = false;
    std::optional<Range> comment_;
    std::vector<OpenBracket> open_;
    std::optional<std::string> function_;
    std::vector<std::string> variables_;
};

} // namespace cantrip
