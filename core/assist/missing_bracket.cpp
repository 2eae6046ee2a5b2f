#include "core/assist/missing_bracket.h"

#include "core/assist/brackets.h"
#include "core/assist/scope.h"
#include "core/project/text_file.h"

namespace cantrip {
namespace {

TextEdit after(const Token& token, std::string text) {
    return {{token.range.end, token.range.end}, std::move(text)};
}

TextEdit closeParen(const Scope& scope, std::size_t opener) {
    const Surroundings& around = scope.around();
    const std::vector<Token>& tokens = around.tokens();
    const auto opened = [&](std::size_t at) {
        const bool call = tokens[at].kind == TokenKind::OpenParen && around.kindBefore(at) == TokenKind::Name;
        const bool block = tokens[at].kind == TokenKind::OpenBrace || (call && around.spelling(at - 1) == "NewAction");
        using enum OpenBracket::Kind;
        return OpenBracket{block ? Statements : (call ? Call : Group), at};
    };
    std::vector<OpenBracket> open{opened(opener)};
    std::size_t at = opener + 1;
    for (; tokens[at].kind != TokenKind::End; ++at) {
        const TokenKind kind = tokens[at].kind;
        const bool afterValue = endsValue(around.kindBefore(at));
        const bool starts =
            tokens[at].startsLine && (isKeyword(kind) ? kind < TokenKind::And : afterValue && beginsValue(kind));
        const bool endsStatement =
            kind == TokenKind::Semicolon || starts || (kind == TokenKind::OpenBrace && afterValue);
        if ((endsStatement && open.back().kind != OpenBracket::Kind::Statements) ||
            (closesBracket(kind) && open.size() == 1)) {
            break;
        }
        if (opensBracket(kind)) {
            open.push_back(opened(at));
        } else if (closesBracket(kind)) {
            open.pop_back();
        } else if (kind == TokenKind::Comma) {
            const Method* method = scope.methodOf(open.back());
            const bool full =
                method != nullptr && method->signatureKnown && !parameterFor(*method, ++open.back().argument);
            if (open.back().kind != OpenBracket::Kind::Call || (full && open.size() > 1)) {
                break;
            }
        }
    }
    return after(tokens[at - 1], ")");
}

TextEdit closeBrace(const Scope& scope, std::size_t opener) {
    const std::string_view text = scope.script().text;
    const std::vector<Token>& tokens = scope.around().tokens();
    const Range indent = indentationAt(text, tokens[opener].range.begin);
    const bool onOneLine = !tokens[opener + 1].startsLine && tokens[opener + 1].kind != TokenKind::End;
    std::size_t at = opener + 1;
    int parens = 0;
    for (; tokens[at].kind != TokenKind::End; ++at) {
        const TokenKind kind = tokens[at].kind;
        parens += (kind == TokenKind::OpenParen ? 1 : 0) - (kind == TokenKind::CloseParen ? 1 : 0);
        const bool outdented =
            tokens[at].startsLine && indentationAt(text, tokens[at].range.begin).size() <= indent.size();
        if (parens < 0 || (parens == 0 && kind == TokenKind::Comma) || outdented) {
            break;
        }
    }
    if (onOneLine || (!tokens[at].startsLine && tokens[at].kind != TokenKind::End)) {
        return after(tokens[at - 1], " }");
    }
    // After any comment on the last line.
    const std::uint32_t end = lineEnd(text, tokens[at - 1].range.end);
    return {{end, end}, std::string(lineEndOf(text)).append(text.substr(indent.begin, indent.size())) + '}'};
}

} // namespace

TextEdit closeBracket(const ScriptContext& script, Range opener) {
    const Scope scope(script, opener.begin);
    const Surroundings& around = scope.around();
    const std::size_t token = around.here() + (around.word() != nullptr ? 1 : 0);
    return around.tokens()[token].kind == TokenKind::OpenBrace ? closeBrace(scope, token) : closeParen(scope, token);
}

} // namespace cantrip
