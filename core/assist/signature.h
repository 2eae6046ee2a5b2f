// A method as designers read it, and the call that they start from when they insert it.
#pragma once

#include "core/assist/highlight.h"

namespace cantrip {

struct StyledText {
    std::string text;
    /// In order, and covering all of the text.
    std::vector<Span> spans;

    void append(std::string_view part, Style style);
};

/// Of the method's name and aliases, the first that is written in the reader's language; otherwise its name.
const std::string& nameIn(const Method& method, Language language);

/// `Burn(seconds: float, damage: int = 20): Effect`, under the name given, which may be an alias.
StyledText signatureOf(const Method& method, std::string_view name, const Catalogue& catalogue);
/// `count: int = 1`, `then: action(attacker: Unit)` or `items…: any`.
StyledText describeParameter(const Parameter& parameter, const Catalogue& catalogue);
/// A method's signature, or any other name with its type.
StyledText describeName(const NameUse& use, std::string_view spelling, const Catalogue& catalogue);
/// As a trace shows it: `Unit {name: "Goblin", element: Fire}`, `[1, 2]`, `(0, 1.5, 0)`.
std::string describeValue(const Value& value);
/// Colours a sample by its tokens alone.
StyledText describeSample(std::string_view script);

struct CallText {
    std::string text;
    /// What to type over first: the first slot, or the end if there is none.
    Range selection;
};

/// Each required argument is a slot that bears its parameter's name; an action is a pair of braces.
CallText callTextOf(const Method& method, std::string_view name);

} // namespace cantrip
