#include "core/assist/completion.h"

#include "core/assist/candidate_list.h"
#include "core/syntax/letters.h"
#include "core/syntax/lexer.h"

namespace cantrip {
namespace {

bool givesNewName(const Surroundings& around) {
    using enum TokenKind;
    const TokenKind before = around.kindBefore(around.here());
    const auto inside = around.open().empty() ? OpenBracket::Kind::Statements : around.open().back().kind;
    const bool declares = inside == OpenBracket::Kind::LoopHead || inside == OpenBracket::Kind::Parameters;
    return before == Let || before == Function || (declares && (before == OpenParen || before == Comma));
}

void addWhatFits(CandidateList& list, const Scope& scope, const Vocabulary& vocabulary) {
    using enum TokenKind;
    const Surroundings& around = scope.around();
    const std::size_t here = around.here();
    const TokenKind before = around.kindBefore(here);
    if (before == Dot) {
        list.addMembers(here - 1);
    } else if (before == Directive) {
        list.addDomains();
    } else if (before == Colon || (before == Less && here > 1 && around.spelling(here - 2) == "list")) {
        list.addTypes();
    } else if (before == Override || before == Else) {
        list.addKeywords({before == Else ? "if" : "function"});
    } else if (around.startsStatement()) {
        list.addKeywords({"if", "else", "while", "for", "let", "return", "break", "continue", "function", "override",
                          "standin", "如果", "否则", "否则如果", "返回"});
        list.addKeywords({"true", "false", "not"}, TypeKind::Bool);
        list.addShorthand(around.open().empty() ? ShorthandPlace::TopLevel : ShorthandPlace::Statement);
        list.addValues(vocabulary);
    } else if (endsValue(before)) {
        list.addKeywords({"and", "or", "in", "且", "或"}, TypeKind::Bool);
        list.addShorthand(ShorthandPlace::AfterValue);
    } else {
        list.addKeywords({"true", "false", "not"}, TypeKind::Bool);
        list.addKeywords({"null"}, TypeKind::Null);
        list.addShorthand(ShorthandPlace::Value);
        list.addValues(vocabulary);
    }
}

} // namespace

Completion complete(const ScriptContext& script, const Vocabulary& vocabulary, Range selection) {
    // From just inside a selected word, what stands before it is seen as it would be while typing over it.
    const Scope scope(script,
                      selection.begin + (selection.size() > 0 ? codePointAt(script.text, selection.begin).size : 0));
    const Surroundings& around = scope.around();
    const Token* word = around.word();
    Completion completion{selection};
    const bool isNumber = word != nullptr && (word->kind == TokenKind::Int || word->kind == TokenKind::Float);
    const bool inNumber = isNumber && selection.size() == 0;
    if (around.comment() || (inNumber && scope.idParameter() == nullptr) || givesNewName(around)) {
        return completion;
    }
    const bool quoted = word != nullptr && word->kind == TokenKind::String;
    if (word != nullptr && selection.size() == 0) {
        completion.range.begin = word->range.begin;
        completion.typed = script.text.substr(word->range.begin, completion.range.size());
        if (isNumber) {
            completion.range.end = word->range.end;
        } else if (quoted) {
            completion.typed = readString(completion.typed).text;
            // A string that is still open has swallowed the rest of its line.
            completion.range.end = readString(around.spelling(around.here())).closed ? word->range.end : selection.end;
        }
    }
    const bool isMember = around.kindBefore(around.here()) == TokenKind::Dot;
    Type expected = scope.expected();
    if (isMember && around.kindBefore(around.here() - 1) == TokenKind::Name) {
        expected = Scope(script, around.tokens()[around.here() - 2].range.end).expected();
    }
    CandidateList list(scope, expected, completion.typed);
    list.addIds(scope.idParameter(), vocabulary);
    if (quoted) {
        list.addQuoted();
    } else if (!inNumber) {
        addWhatFits(list, scope, vocabulary);
    }
    completion.candidates = std::move(list).ranked();
    return completion;
}

SlottedInsertion accept(std::string_view text, Range range, const Candidate& candidate) {
    Lexer lexer(text, range.end);
    Token next = lexer.next();
    if (next.kind == TokenKind::Name && next.range.begin == range.end && range.size() > 0) {
        // The rest of the word.
        range.end = next.range.end;
        next = lexer.next();
    }
    const bool bracketFollows =
        next.kind == TokenKind::OpenParen || next.kind == TokenKind::OpenBrace || next.kind == TokenKind::Colon;
    if (candidate.shorthand && (!bracketFollows || next.startsLine)) {
        const CallText& call = *candidate.shorthand;
        SlottedInsertion inserted = withSlots(range, call);
        // A phrase is typed straight through.
        inserted.stops.resize(candidate.method != nullptr ? inserted.stops.size() : 0);
        return inserted;
    }
    if (candidate.method != nullptr && !candidate.shorthand && (next.kind != TokenKind::OpenParen || next.startsLine)) {
        return withSlots(range, callTextOf(*candidate.method, candidate.name));
    }
    const auto size = static_cast<std::uint32_t>(candidate.name.size());
    return withSlots(range, {candidate.name, {size, size}});
}

bool invitesCompletion(std::string_view typed) {
    const std::string plain = normalised(typed);
    char32_t last = 0;
    for (std::size_t at = 0; at < plain.size(); at += codePointAt(plain, at).size) {
        last = codePointAt(plain, at).value;
    }
    return isLetter(last) || std::u32string_view(U"_.\"“0123456789").contains(last);
}

Style styleOf(const Candidate& candidate) {
    switch (candidate.kind) {
    case Candidate::Kind::Variable: return Style::Variable;
    case Candidate::Kind::Row:
    case Candidate::Kind::CommonParameter: return Style::CommonParameter;
    case Candidate::Kind::Column:
    case Candidate::Kind::Field: return Style::Field;
    case Candidate::Kind::Id: return candidate.name.starts_with('"') ? Style::String : Style::Number;
    case Candidate::Kind::EnumValue: return Style::EnumValue;
    case Candidate::Kind::State: return Style::String;
    case Candidate::Kind::Keyword: return Style::Keyword;
    case Candidate::Kind::Type: return Style::Type;
    default: return styleOf(candidate.method->origin);
    }
}

} // namespace cantrip
