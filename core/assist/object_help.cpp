#include "core/assist/object_help.h"

#include "core/assist/highlight.h"
#include "core/check/object/stage_link.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

class TokenRewriter {
public:
    TokenRewriter(std::string_view text, std::span<const Token> tokens) : text_(text), tokens_(tokens) {}

    std::vector<Token> rewrite() {
        while (next_ < tokens_.size()) {
            const bool isName =
                kindAt(next_) == TokenKind::Name && (plain_.empty() || plain_.back().kind != TokenKind::Dot);
            isName ? takeName() : take();
        }
        return std::move(plain_);
    }

private:
    TokenKind kindAt(std::size_t token) const { return token < tokens_.size() ? tokens_[token].kind : TokenKind::End; }
    void take() { plain_.push_back(tokens_[next_++]); }
    bool skip(TokenKind kind) { return kindAt(next_) == kind && ++next_ > 0; }

    void takeAs(TokenKind kind) {
        take();
        plain_.back().kind = kind;
    }

    void takeName() {
        const Range range = tokens_[next_].range;
        const ObjectWord word = objectWordOf(normalised(text_.substr(range.begin, range.size())));
        const TokenKind after = kindAt(next_ + 1);
        const bool bracesFollow =
            after == TokenKind::OpenBrace || (after == TokenKind::Colon && kindAt(next_ + 2) == TokenKind::OpenBrace);
        if (isHeading(word) && after == TokenKind::Colon) {
            takeAs(TokenKind::Word);
            takeAs(TokenKind::Semicolon);
        } else if ((word == ObjectWord::Function || word == ObjectWord::OverrideFunction) && bracesFollow) {
            takeFunction();
        } else {
            const bool isUsedAsName = after >= TokenKind::Assign || after == TokenKind::Dot ||
                                      (word == ObjectWord::Write && (bracesFollow || after == TokenKind::OpenParen));
            const bool isWord = isReserved(word) || (word > ObjectWord::Wait && !isUsedAsName);
            takeAs(isWord ? TokenKind::Word : TokenKind::Name);
            next_ += bracesFollow && after == TokenKind::Colon ? 1 : 0;
        }
    }

    void takeFunction() {
        takeAs(TokenKind::Function);
        skip(TokenKind::Colon);
        skip(TokenKind::OpenBrace);
        if (kindAt(next_) == TokenKind::Name) {
            take();
        }
        if (!skip(TokenKind::Comma) || kindAt(next_) != TokenKind::OpenBrace) {
            return;
        }
        takeAs(TokenKind::OpenParen);
        while (kindAt(next_) != TokenKind::CloseBrace && kindAt(next_) != TokenKind::End) {
            // A type follows a parameter in parentheses here, and after a colon in a plain heading.
            if (!skip(TokenKind::CloseParen)) {
                takeAs(kindAt(next_) == TokenKind::OpenParen ? TokenKind::Colon : kindAt(next_));
            }
        }
        if (kindAt(next_) == TokenKind::CloseBrace) {
            takeAs(TokenKind::CloseParen);
            skip(TokenKind::Comma);
        }
    }

    std::string_view text_;
    std::span<const Token> tokens_;
    std::size_t next_ = 0;
    std::vector<Token> plain_;
};

} // namespace

std::vector<Token> asPlainTokens(std::string_view text, std::span<const Token> tokens) {
    return TokenRewriter(text, tokens).rewrite();
}

OwnNames ownNames(const Catalogue& catalogue) {
    const std::optional<StageLink> stage = StageLink::of(catalogue);
    OwnNames names;
    for (const Field& field : stage ? catalogue.type(stage->thing.id).fields : std::span<const Field>()) {
        if (isOwnField(field.name)) {
            names.emplace_back(field.name, field);
        }
        if (field.name == "Name") {
            names.emplace_back("名字", field);
        } else if (field.name == "Script") {
            names.emplace_back("this", field);
            names.emplace_back("本脚本", field);
        }
    }
    return names;
}

bool takesOwnObject(const Method& method, const Catalogue& catalogue) {
    const std::optional<StageLink> stage = StageLink::of(catalogue);
    return stage && !method.parameters.empty() && stage->isThing(method.parameters[0].type);
}

std::optional<CallText> shorthandCallOf(const Method& method, std::string_view name, const Catalogue& catalogue) {
    const std::optional<StageLink> stage = StageLink::of(catalogue);
    const auto size = static_cast<std::uint32_t>(name.size());
    if (isPointerEvent(name)) {
        return CallText{std::string(name) + "{  }", {size + 2, size + 2}};
    }
    const Method* operation = stage ? stage->operationOf(method) : nullptr;
    Method shown = operation != nullptr ? *operation : method;
    if (takesOwnObject(shown, catalogue)) {
        shown.parameters.erase(shown.parameters.begin());
    } else if (!stage || method.origin != Origin::Game || method.domain != stage->domain) {
        return std::nullopt;
    } else if (method.parameters.empty()) {
        return CallText{std::string(name), {size, size}};
    }
    CallText call = callTextOf(shown, name);
    call.text[size] = '{';
    call.text.back() = '}';
    return call;
}

std::vector<const Method*> importsOf(const CheckedSource& script) {
    std::vector<const Method*> imported;
    if (!script.tree || script.tree->dialect() != Dialect::Object) {
        return imported;
    }
    for (const NodeId id : script.tree->children(script.tree->root())) {
        const Node& line = script.tree->node(id);
        if (line.kind == NodeKind::Import && line.token != noToken) {
            if (const NameUse* use = nameAt(script.names, script.tree->token(line.token).range.begin)) {
                imported.push_back(use->method);
            }
        }
    }
    return imported;
}

std::optional<const Parameter*> placedParameter(const CheckedSource& script, std::uint32_t offset) {
    const auto found = std::ranges::lower_bound(script.placed, offset, {},
                                                [](const PlacedArgument& each) { return each.range.begin; });
    return found != script.placed.end() && found->range.begin == offset ? std::optional(found->parameter)
                                                                        : std::nullopt;
}

} // namespace cantrip
