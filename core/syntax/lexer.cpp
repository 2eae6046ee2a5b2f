#include "core/syntax/lexer.h"

#include "core/syntax/letters.h"
#include "core/syntax/object_words.h"

#include <algorithm>
#include <array>
#include <vector>

namespace cantrip {
namespace {

constexpr char32_t endOfText = 0x110000;

bool isIgnored(char32_t value) {
    return value == 0x200B || value == 0xFEFF;
}

char32_t asciiForm(char32_t value) {
    if (value >= 0xFF01 && value <= 0xFF5E) {
        return value - 0xFF01 + U'!';
    }
    switch (value) {
    case U'。': return U'.';
    case U'【': return U'[';
    case U'】': return U']';
    case U'《': return U'<';
    case U'》': return U'>';
    case U'“':
    case U'”': return U'"';
    case 0x3000:
    case 0xA0: return U' ';
    default: return value;
    }
}

bool isDigit(char32_t value) {
    return value >= U'0' && value <= U'9';
}

bool isLineBreak(char32_t value) {
    return value == U'\n' || value == U'\r';
}

bool isSpace(char32_t value) {
    return value == U' ' || (value >= U'\t' && value <= U'\r');
}

bool startsName(char32_t value) {
    if (value < 0x80) {
        return value == U'_' || ((value | 0x20U) >= U'a' && (value | 0x20U) <= U'z');
    }
    return isLetter(value);
}

bool continuesName(char32_t value) {
    return startsName(value) || isDigit(value) || (value >= 0x80 && isMarkOrDigit(value));
}

bool equalsInAnyCase(std::string_view text, std::string_view lower) {
    return std::ranges::equal(text, lower, [](char left, char right) { return (left | 0x20) == right; });
}

TokenKind kindOfWord(std::string_view word) {
    using enum TokenKind;
    static constexpr auto keywords = std::to_array<std::pair<std::string_view, TokenKind>>({{"if", If},
                                                                                            {"else", Else},
                                                                                            {"while", While},
                                                                                            {"for", For},
                                                                                            {"in", In},
                                                                                            {"let", Let},
                                                                                            {"break", Break},
                                                                                            {"continue", Continue},
                                                                                            {"return", Return},
                                                                                            {"function", Function},
                                                                                            {"override", Override},
                                                                                            {"standin", StandIn},
                                                                                            {"and", And},
                                                                                            {"or", Or},
                                                                                            {"not", Not},
                                                                                            {"如果", If},
                                                                                            {"否则", Else},
                                                                                            {"否则如果", ElseIf},
                                                                                            {"返回", Return},
                                                                                            {"且", And},
                                                                                            {"或", Or},
                                                                                            {"非", Not},
                                                                                            {"真", True},
                                                                                            {"假", False}});
    for (const auto& [spelling, kind] : keywords) {
        if (spelling.front() == word.front() && spelling == word) {
            return kind;
        }
    }
    if (equalsInAnyCase(word, "true")) {
        return True;
    }
    if (equalsInAnyCase(word, "false")) {
        return False;
    }
    return equalsInAnyCase(word, "null") ? Null : Name;
}

struct StringEnd {
    std::uint32_t offset = 0;
    bool closed = false;
    std::optional<Range> badEscape;
};

/// Walks the string that opens at `at`, adding its characters to `content` if that is given.
StringEnd walkString(std::string_view text, std::uint32_t at, std::string* content) {
    const CodePoint opener = codePointAt(text, at);
    StringEnd end;
    at += opener.size;
    while (at < text.size() && !isLineBreak(static_cast<char32_t>(text[at])) && !end.closed) {
        const std::uint32_t start = at;
        CodePoint next = codePointAt(text, at);
        at += next.size;
        if (asciiForm(next.value) == U'"' && (next.value == U'"') == (opener.value == U'"')) {
            end.closed = true;
            continue;
        }
        if (next.value == U'\\' && at < text.size() && !isLineBreak(static_cast<char32_t>(text[at]))) {
            next = codePointAt(text, at);
            at += next.size;
            if (next.value == U'n' || next.value == U't') {
                next.value = next.value == U'n' ? U'\n' : U'\t';
            } else if (next.value != U'"' && next.value != U'\\' && !end.badEscape) {
                end.badEscape = Range{start, at};
            }
        }
        if (content != nullptr) {
            appendCodePoint(*content, next.value);
        }
    }
    end.offset = at;
    return end;
}

constexpr std::size_t longQuotes = 3;

/// The offsets just after each quote of a run of them, all straight or all not.
std::vector<std::uint32_t> quotesAt(std::string_view text, std::uint32_t at, bool straight, std::size_t most) {
    std::vector<std::uint32_t> ends;
    while (at < text.size() && ends.size() < most) {
        const CodePoint next = codePointAt(text, at);
        if (asciiForm(next.value) != U'"' || (next.value == U'"') != straight) {
            break;
        }
        ends.push_back(at += next.size);
    }
    return ends;
}

/// Walks a string in three quotes, which may span lines and has no escapes. Nothing if none opens at `at`.
std::optional<StringEnd> walkLongString(std::string_view text, std::uint32_t at, std::string* content) {
    const bool straight = text[at] == '"';
    const std::vector<std::uint32_t> opener = quotesAt(text, at, straight, longQuotes);
    if (opener.size() < longQuotes) {
        return std::nullopt;
    }
    StringEnd end{static_cast<std::uint32_t>(text.size())};
    std::uint32_t contentEnd = end.offset;
    for (at = opener.back(); at < text.size() && !end.closed; at += codePointAt(text, at).size) {
        // The text itself may end in a quote.
        if (const auto run = quotesAt(text, at, straight, longQuotes + 1); run.size() == longQuotes) {
            end = {run.back(), true};
            contentEnd = at;
        }
    }
    if (content != nullptr) {
        *content = text.substr(opener.back(), contentEnd - opener.back());
    }
    return end;
}

} // namespace

char32_t Lexer::peek() {
    for (std::uint32_t at = at_; at < text_.size();) {
        const auto byte = static_cast<unsigned char>(text_[at]);
        if (byte < 0x80) {
            afterPeeked_ = at + 1;
            return byte;
        }
        const CodePoint next = codePointAt(text_, at);
        at += next.size;
        afterPeeked_ = at;
        const char32_t value = asciiForm(next.value);
        token_.respelt = token_.respelt || value != next.value || isIgnored(value);
        if (!isIgnored(value)) {
            return value;
        }
    }
    afterPeeked_ = static_cast<std::uint32_t>(text_.size());
    return endOfText;
}

char32_t Lexer::peekSecond() {
    Lexer ahead = *this;
    ahead.advance();
    return ahead.peek();
}

void Lexer::advance() {
    peek();
    at_ = afterPeeked_;
}

bool Lexer::accept(char32_t wanted) {
    if (peek() != wanted) {
        return false;
    }
    at_ = afterPeeked_;
    return true;
}

bool Lexer::skipSpace() {
    bool sawLineBreak = false;
    char32_t next = peek();
    for (; isSpace(next); next = peek()) {
        sawLineBreak = sawLineBreak || isLineBreak(next);
        at_ = afterPeeked_;
    }
    while (at_ < text_.size() && afterPeeked_ > at_ + 1 && isIgnored(codePointAt(text_, at_).value)) {
        at_ += codePointAt(text_, at_).size;
    }
    return sawLineBreak;
}

Token Lexer::next() {
    lineBreakPending_ = skipSpace() || lineBreakPending_;
    token_ = Token{.range = {at_, at_}, .startsLine = lineBreakPending_};
    token_.kind = scan();
    token_.range.end = at_;
    lineBreakPending_ = lineBreakPending_ && isComment(token_.kind);
    return token_;
}

TokenKind Lexer::scan() {
    const char32_t first = peek();
    if (first == endOfText) {
        return TokenKind::End;
    }
    if (startsName(first)) {
        return word();
    }
    if (isDigit(first) || (first == U'.' && isDigit(peekSecond()))) {
        return number();
    }
    if (first == U'"') {
        return string();
    }
    advance();
    if (first == U'/' && (peek() == U'/' || peek() == U'*')) {
        return comment();
    }
    if (first == U'@' && startsName(peek())) {
        skipName();
        return TokenKind::Directive;
    }
    if (first == U'?' && dialect_ == Dialect::Object) {
        return TokenKind::Question;
    }
    return first == U'[' ? bracket() : mark(first);
}

void Lexer::skipName() {
    while (continuesName(peek())) {
        at_ = afterPeeked_;
    }
}

TokenKind Lexer::word() {
    const std::uint32_t begin = at_;
    skipName();
    const std::string_view text = text_.substr(begin, at_ - begin);
    if (dialect_ == Dialect::Object) {
        at_ = begin + static_cast<std::uint32_t>(lengthBeforeAmount(text));
    }
    return token_.respelt ? kindOfWord(normalised(text)) : kindOfWord(text);
}

TokenKind Lexer::number() {
    const auto skipDigits = [this] {
        while (isDigit(peek())) {
            at_ = afterPeeked_;
        }
    };
    TokenKind kind = TokenKind::Int;
    skipDigits();
    if (peek() == U'.' && isDigit(peekSecond())) {
        advance();
        skipDigits();
        kind = TokenKind::Float;
    }
    const std::uint32_t beforeExponent = at_;
    if (accept(U'e') || accept(U'E')) {
        if (!accept(U'+')) {
            accept(U'-');
        }
        if (isDigit(peek())) {
            skipDigits();
            kind = TokenKind::Float;
        } else {
            at_ = beforeExponent;
        }
    }
    if (accept(U'f') || accept(U'F')) {
        kind = TokenKind::Float;
    }
    while (continuesName(peek()) || (peek() == U'.' && isDigit(peekSecond()))) {
        token_.malformed = true;
        advance();
    }
    return kind;
}

TokenKind Lexer::string() {
    const auto longEnd = dialect_ == Dialect::Object ? walkLongString(text_, at_, nullptr) : std::nullopt;
    const StringEnd end = longEnd ? *longEnd : walkString(text_, at_, nullptr);
    at_ = end.offset;
    token_.malformed = !end.closed || end.badEscape.has_value();
    return TokenKind::String;
}

TokenKind Lexer::comment() {
    if (accept(U'/')) {
        const bool documents = peek() == U'/';
        at_ = static_cast<std::uint32_t>(std::min(text_.find_first_of("\r\n", at_), text_.size()));
        return documents ? TokenKind::DocComment : TokenKind::Comment;
    }
    advance();
    for (char32_t next = peek(); next != endOfText; next = peek()) {
        at_ = afterPeeked_;
        lineBreakPending_ = lineBreakPending_ || isLineBreak(next);
        if (next == U'*' && accept(U'/')) {
            return TokenKind::Comment;
        }
    }
    token_.malformed = true;
    return TokenKind::Comment;
}

TokenKind Lexer::bracket() {
    const std::uint32_t afterBracket = at_;
    while (accept(U' ')) {
    }
    if (startsName(peek()) && word() == TokenKind::Null) {
        while (accept(U' ')) {
        }
        if (accept(U']')) {
            return TokenKind::Null;
        }
    }
    at_ = afterBracket;
    return dialect_ == Dialect::Object ? bracketedComment() : TokenKind::OpenBracket;
}

TokenKind Lexer::bracketedComment() {
    std::size_t depth = 1;
    for (char32_t next = peek(); depth > 0 && next != endOfText; next = peek()) {
        at_ = afterPeeked_;
        lineBreakPending_ = lineBreakPending_ || isLineBreak(next);
        depth += next == U'[' ? 1 : 0;
        depth -= next == U']' ? 1 : 0;
    }
    token_.malformed = depth > 0;
    return TokenKind::Comment;
}

TokenKind Lexer::mark(char32_t first) {
    using enum TokenKind;
    switch (first) {
    case U'(': return OpenParen;
    case U')': return CloseParen;
    case U'{': return OpenBrace;
    case U'}': return CloseBrace;
    case U']': return CloseBracket;
    case U',': return Comma;
    case U';': return Semicolon;
    case U':': return Colon;
    case U'.': return Dot;
    case U'%': return Percent;
    case U'+': return accept(U'=') ? PlusAssign : Plus;
    case U'-': return accept(U'=') ? MinusAssign : Minus;
    case U'*': return accept(U'=') ? StarAssign : Star;
    case U'/': return accept(U'=') ? SlashAssign : Slash;
    case U'=': return accept(U'=') ? Equal : Assign;
    case U'!': return accept(U'=') ? NotEqual : Not;
    case U'<': return accept(U'=') ? LessEqual : Less;
    case U'>': return accept(U'=') ? GreaterEqual : Greater;
    case U'&': return accept(U'&') ? And : Invalid;
    case U'|': return accept(U'|') ? Or : Invalid;
    default: return Invalid;
    }
}

Dialect dialectOf(std::string_view document) {
    constexpr std::string_view ending = ".object";
    const bool matches =
        equalsInAnyCase(document.substr(std::max(document.size(), ending.size()) - ending.size()), ending);
    return matches ? Dialect::Object : Dialect::Plain;
}

std::string normalised(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = codePointAt(text, at);
        if (!isIgnored(next.value)) {
            appendCodePoint(result, asciiForm(next.value));
        }
        at += next.size;
    }
    return result;
}

bool isName(std::string_view text) {
    const Token token = Lexer(text).next();
    return token.kind == TokenKind::Name && token.range.size() == text.size() && !token.respelt;
}

StringContent readString(std::string_view token) {
    StringContent content;
    const bool mayBeLong = token.size() >= longQuotes && (token[1] == '"' || token[0] != '"');
    const auto longEnd = mayBeLong ? walkLongString(token, 0, &content.text) : std::nullopt;
    const StringEnd end = longEnd ? *longEnd : walkString(token, 0, &content.text);
    content.closed = end.closed;
    content.badEscape = end.badEscape;
    return content;
}

std::string stringLiteral(std::string_view text) {
    std::string literal = "\"";
    for (const char byte : text) {
        switch (byte) {
        case '"': literal += "\\\""; break;
        case '\\': literal += "\\\\"; break;
        case '\n': literal += "\\n"; break;
        case '\t': literal += "\\t"; break;
        default: literal += byte;
        }
    }
    return literal + '"';
}

} // namespace cantrip
