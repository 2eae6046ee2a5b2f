// The statements that object scripts add: sections, imports, `Find` and functions in braces.
#include "core/syntax/grammar.h"
#include "core/syntax/messages.h"

#include <utility>

namespace cantrip {

namespace say = syntax_messages;

ObjectWord Grammar::wordAt(TokenId token) const {
    return in_.kindAt(token) == TokenKind::Name ? objectWordOf(in_.tree().spelling(token)) : ObjectWord::None;
}

TokenId Grammar::takeWord() {
    // Past the limit on nesting, the parser has skipped to the end.
    if (in_.at(TokenKind::Name)) {
        in_.retag(in_.here(), TokenKind::Word);
    }
    return in_.take();
}

void Grammar::expectWord(ObjectWord word, TokenId phrase) {
    if (wordAt(in_.here()) == word && !lineEndsAt(in_.here())) {
        takeWord();
        return;
    }
    const std::string_view first = in_.tree().spelling(phrase);
    const Language language =
        first == spellingOf(objectWordOf(first), Language::Chinese) ? Language::Chinese : Language::English;
    in_.report(say::expectedMark, in_.here() - 1,
               {std::string(spellingOf(word, language)), in_.textOf(in_.here() - 1)});
}

/// Whether `{` or `:{` stands there, after a name.
bool Grammar::opensBraces(TokenId token) const {
    return in_.kindAt(token) == TokenKind::Colon ? in_.kindAt(token + 1) == TokenKind::OpenBrace
                                                 : in_.kindAt(token) == TokenKind::OpenBrace;
}

bool Grammar::atHeading() const {
    return isHeading(wordAt(in_.here())) && in_.kindAt(in_.here() + 1) == TokenKind::Colon;
}

bool Grammar::atFunctionForm() const {
    const ObjectWord word = wordAt(in_.here());
    return (word == ObjectWord::Function || word == ObjectWord::OverrideFunction) && opensBraces(in_.here() + 1);
}

bool Grammar::atImport() const {
    const TokenKind next = in_.kindAt(in_.here() + 1);
    return wordAt(in_.here()) == ObjectWord::Import && (next == TokenKind::Name || next == TokenKind::String);
}

/// At the end, or at something that needs no heading.
bool Grammar::atDeclaration() const {
    const TokenKind kind = in_.kind();
    return kind == TokenKind::End || kind == TokenKind::Directive ||
           (kind >= TokenKind::Function && kind <= TokenKind::StandIn) || atHeading() || atFunctionForm() ||
           atImport() || (kind == TokenKind::Name && isPointerEvent(in_.tree().spelling(in_.here())));
}

/// Statements with no heading make one section for as long as they follow each other.
void Grammar::groupUnheaded(std::optional<TreeBuilder::Mark>& group) {
    const bool declares = atDeclaration();
    if (declares && group) {
        in_.close(*group, NodeKind::Section);
        group.reset();
    } else if (!declares && !group) {
        group = in_.mark();
    }
}

/// `loop:` and `scale x = 1`, which are then parsed as far as they go.
void Grammar::reportNearMiss() {
    const TokenId here = in_.here();
    if (!in_.at(TokenKind::Name) || lineEndsAt(here + 1)) {
        return;
    }
    std::string text(in_.tree().spelling(here));
    const std::string_view next = in_.tree().spelling(here + 1);
    if (next == ":" && (text == "now" || text == "once" || text == "loop")) {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
        in_.report(say::foreignSpelling, here, {in_.textOf(here), text});
    } else if ((text == "scale" || text == "rotate" || text == "v") && (next == "x" || next == "y" || next == "z")) {
        const Range both{in_.current().range.begin, in_.tree().token(here + 1).range.end};
        in_.report(say::foreignSpelling, both,
                   {std::string(in_.tree().source()->text(both)), text + '.' + std::string(next)});
    }
}

bool Grammar::objectStatement() {
    reportNearMiss();
    if (atHeading()) {
        section();
    } else if (atFunctionForm()) {
        functionForm();
    } else if (atImport()) {
        importLine();
    } else if (wordAt(in_.here()) == ObjectWord::Find && in_.kindAt(in_.here() + 1) == TokenKind::Name) {
        find();
    } else {
        return false;
    }
    return true;
}

void Grammar::section() {
    const auto from = in_.mark();
    const bool nested = nesting_ > 0 || inSection_;
    if (nested) {
        in_.report(say::nestedHeading, from.token, {in_.textOf(from.token) + ':'});
    }
    takeWord();
    in_.take();
    const bool outer = std::exchange(inSection_, true);
    if (in_.at(TokenKind::OpenBrace)) {
        body();
    } else if (in_.at(TokenKind::End) || in_.at(TokenKind::Semicolon) || atPairedCloser() ||
               (atHeading() && (in_.current().startsLine || nested))) {
        // It is empty.
    } else if (!in_.broken()) {
        statement();
        in_.lastNode().broken = in_.broken();
        const auto columnOf = [this](TokenId token) {
            return in_.tree().source()->position(in_.tree().token(token).range.begin).column;
        };
        if (in_.current().startsLine && !atDeclaration() && columnOf(in_.here()) > columnOf(from.token)) {
            in_.report(say::headingTakesOne, in_.here(), {in_.textOf(from.token) + ':'});
        }
    }
    inSection_ = outer;
    in_.close(from, nested ? NodeKind::Error : NodeKind::Section, from.token);
}

void Grammar::importLine() {
    const auto from = in_.mark();
    if (nesting_ > 0 || inSection_) {
        in_.report(say::nestedImport, from.token, {in_.textOf(from.token)});
    }
    takeWord();
    const TokenId script = in_.take();
    if (!in_.accept(TokenKind::Dot)) {
        in_.report(say::expectedMark, script, {".", in_.textOf(script)});
    }
    in_.close(from, NodeKind::Import, in_.broken() ? noToken : name());
}

void Grammar::find() {
    const auto from = in_.mark();
    takeWord();
    if (wordAt(in_.here()) == ObjectWord::All && in_.kindAt(in_.here() + 1) == TokenKind::Name) {
        takeWord();
    }
    const TokenId variable = in_.here();
    if (in_.kindAt(variable + 1) != TokenKind::Dot || isReserved(wordAt(variable))) {
        in_.report(say::findNeedsField, variable, {in_.textOf(from.token)});
    }
    const auto endsCondition = [this](TokenId token) {
        const TokenKind kind = in_.kindAt(token);
        return lineEndsAt(token) || kind == TokenKind::Semicolon || kind == TokenKind::OpenBrace ||
               kind == TokenKind::CloseBrace;
    };
    for (TokenId token = variable; !endsCondition(token); ++token) {
        if (in_.kindAt(token) == TokenKind::Assign) {
            in_.retag(token, TokenKind::Equal);
        }
    }
    expression();
    in_.close(from, in_.broken() ? NodeKind::Error : NodeKind::Find, variable);
}

void Grammar::functionForm() {
    const auto from = in_.mark();
    if (nesting_ > 0 || inSection_) {
        in_.report(say::nestedFunction, from.token);
    }
    in_.retag(from.token, wordAt(from.token) == ObjectWord::Function ? TokenKind::Function : TokenKind::Override);
    in_.take();
    in_.accept(TokenKind::Colon);
    const TokenId opener = in_.take();
    const auto nextPart = [&] {
        const bool found = in_.accept(TokenKind::Comma) && in_.at(TokenKind::OpenBrace);
        if (!found) {
            in_.report(say::functionForm, in_.here() - 1, {in_.textOf(from.token)});
        }
        return found;
    };
    const TokenId called = name();
    if (nextPart()) {
        formParameters();
    }
    if (nextPart()) {
        const Reach outer = std::exchange(reach_, {});
        const std::uint32_t outerCommas = std::exchange(commasAt_, nesting_ + 1);
        body();
        commasAt_ = outerCommas;
        reach_ = outer;
    } else {
        in_.close(in_.mark(), NodeKind::Body);
    }
    closeBraces(opener, Wanted::Separator);
    in_.close(from, NodeKind::Function, called);
}

/// `{a(type), b}`
void Grammar::formParameters() {
    const TokenId opener = in_.take();
    for (bool more = true; more && !in_.at(TokenKind::CloseBrace); more = in_.accept(TokenKind::Comma)) {
        const auto from = in_.mark();
        const TokenId called = name();
        if (const TokenId parenthesis = in_.here(); in_.accept(TokenKind::OpenParen)) {
            typeName();
            closeParentheses(parenthesis, Wanted::CloseParen);
        }
        in_.close(from, NodeKind::Parameter, called);
    }
    closeBraces(opener, Wanted::Comma);
}

} // namespace cantrip
