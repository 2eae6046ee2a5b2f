#include "core/assist/token_writer.h"

#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

/// Only the marks round a comment become ASCII: what it says is prose.
std::string commentText(std::string_view text, TokenKind kind) {
    if (normalised(text).starts_with('[')) {
        return std::string(text);
    }
    std::string opener;
    while (opener.size() < (kind == TokenKind::DocComment ? 3U : 2U)) {
        const std::uint32_t size = codePointAt(text, 0).size;
        opener += normalised(text.substr(0, size));
        text.remove_prefix(size);
    }
    if (opener != "/*") {
        return opener + std::string(text.substr(0, text.find_last_not_of(" \t") + 1));
    }
    const auto lastOf = [&](std::string_view star) { return text.rfind(star) + 1; };
    return opener + std::string(text.substr(0, std::max(lastOf("*"), lastOf("＊")) - 1)) + "*/";
}

bool isCloserOrSeparator(TokenKind kind) {
    using enum TokenKind;
    return kind == CloseParen || kind == Comma || kind == Semicolon || kind == End;
}

} // namespace

const Token* TokenWriter::pendingComment() const {
    const std::span<const Token> all = tree_.comments();
    const bool pending = nextComment_ < all.size() && all[nextComment_].range.begin < tree_.token(next_).range.begin;
    return pending ? &all[nextComment_] : nullptr;
}

std::size_t TokenWriter::lineEndsAhead() const {
    const Token* ahead = pendingComment() != nullptr ? pendingComment() : &tree_.token(next_);
    const std::string_view between = tree_.source()->text({writtenTo_, ahead->range.begin});
    return static_cast<std::size_t>(std::max(std::ranges::count(between, '\n'), std::ranges::count(between, '\r')));
}

void TokenWriter::comment(std::uint32_t levels) {
    const Token& written = *pendingComment();
    const std::string text = commentText(tree_.source()->text(written.range), written.kind);
    const bool ownLine = lineEndsAhead() > 0;
    const bool runsToLineEnd = text.starts_with("//");
    if (ownLine) {
        layout_.endLine(levels);
    }
    if (runsToLineEnd) {
        layout_.endLineAfter(text, levels);
    } else {
        if (!afterGap_) {
            layout_.space();
        }
        layout_.word(text);
    }
    const bool startsLine = ownLine || writtenTo_ == 0;
    ++nextComment_;
    writtenTo_ = written.range.end;
    if (!runsToLineEnd && lineEndsAhead() > 0 && (startsLine || text.find_first_of("\r\n") != std::string::npos)) {
        layout_.endLine(levels);
    }
}

void TokenWriter::comments() {
    using enum TokenKind;
    const bool continues = !afterGap_ && !at(Else) && !at(ElseIf) && !at(OpenBrace);
    while (pendingComment() != nullptr) {
        comment(continues ? 1 : 0);
        if (afterGap_ && lineEndsAhead() > 1) {
            layout_.blankLine();
        }
        if (!isCloserOrSeparator(tree_.token(next_).kind)) {
            layout_.space();
        }
    }
}

void TokenWriter::token() {
    comments();
    const Token& written = tree_.token(next_);
    const std::string_view text = tree_.spelling(next_);
    if (written.kind == TokenKind::String && !text.starts_with('"') &&
        text.find_first_of("\r\n") == std::string_view::npos) {
        layout_.word(stringLiteral(readString(text).text));
    } else {
        layout_.word(text);
    }
    ++next_;
    writtenTo_ = written.range.end;
    afterGap_ = false;
}

void TokenWriter::spacedToken() {
    layout_.space();
    token();
    layout_.space();
}

void TokenWriter::gap(bool spaced, std::uint32_t levels, bool keepsBlankLine) {
    while (pendingComment() != nullptr && lineEndsAhead() == 0 && writtenTo_ > 0 && !leadsNextToken()) {
        comment(1);
    }
    layout_.gap(spaced, levels);
    if (keepsBlankLine && lineEndsAhead() > 1) {
        layout_.blankLine();
    }
    afterGap_ = true;
}

void TokenWriter::lastGap(bool spaced, std::uint32_t levels) {
    for (bool first = afterGap_ || afterOpener(); pendingComment() != nullptr; first = false) {
        if (lineEndsAhead() > 0) {
            layout_.gap(true, levels);
            if (lineEndsAhead() > 1 && !first) {
                layout_.blankLine();
            }
        }
        afterGap_ = false;
        comment(0);
    }
    layout_.gap(spaced, 0);
    afterGap_ = true;
}

bool TokenWriter::afterOpener() const {
    const TokenKind last = next_ > 0 ? tree_.token(next_ - 1).kind : TokenKind::End;
    return last == TokenKind::OpenBrace || last == TokenKind::OpenParen;
}

bool TokenWriter::leadsNextToken() const {
    const Range between{pendingComment()->range.begin, tree_.token(next_).range.begin};
    return tree_.source()->text(between).find_first_of("\r\n") == std::string_view::npos;
}

} // namespace cantrip
