// What the editor's aids need to know of object shorthand.
#pragma once

#include "core/assist/signature.h"
#include "core/syntax/object_words.h"
#include "core/syntax/token.h"

namespace cantrip {

/// Rewrites an object script's tokens so that what reads plain ones can follow them. The words of the shorthand become
/// `Word`s, a heading's colon a `;`, `Method:{` loses its colon, and a function in braces gets an ordinary heading.
std::vector<Token> asPlainTokens(std::string_view text, std::span<const Token> tokens);

/// Each place takes what the ones after it do, except the last.
enum class ShorthandPlace : std::uint8_t { TopLevel, Statement, Value, AfterValue };

struct Shorthand {
    ObjectWord word;
    ShorthandPlace place;
    Type type;
    /// What follows the word, with `|` where the caret goes.
    Help rest;
    Help help;

    CallText text(Language language) const;
};

std::vector<const Shorthand*> shorthandAt(ShorthandPlace place);
/// By any of its spellings; null if it is none.
const Shorthand* findShorthand(std::string_view word);

/// The bare names that stand for the script's own object and its fields, in both languages.
using OwnNames = std::vector<std::pair<std::string_view, const Field&>>;
OwnNames ownNames(const Catalogue& catalogue);

/// Whether a call in an object script may leave its first argument out.
bool takesOwnObject(const Method& method, const Catalogue& catalogue);
/// `Move{by}`, for the stage's methods and those that take an object first. Nothing for others.
std::optional<CallText> shorthandCallOf(const Method& method, std::string_view name, const Catalogue& catalogue);

std::vector<const Method*> importsOf(const CheckedSource& script);
/// For the argument that starts there, if it found its parameter by type.
std::optional<const Parameter*> placedParameter(const CheckedSource& script, std::uint32_t offset);

} // namespace cantrip
