// The names that could be written at a place in a script, best first.
#pragma once

#include "core/assist/signature.h"
#include "core/assist/vocabulary.h"

namespace cantrip {

/// A script as it is now, with what is known about it.
struct ScriptContext {
    std::string_view text;
    const Library& library;
    /// Of this text or an earlier one: it gives only the script's functions and its variables' types.
    const CheckedSource& checked;
    ScriptOptions options;
    Language language = Language::English;
    /// For the rows that ids name. May be null.
    const Project* project = nullptr;
};

struct Candidate {
    enum class Kind : std::uint8_t {
        Variable,
        CommonParameter,
        Field,
        Column,
        Row,
        EnumValue,
        State,
        Id,
        Method,
        Keyword,
        Type
    };
    /// With what the place expects, best first.
    enum class Suits : std::uint8_t { Exactly, Converted, Perhaps, No };

    Kind kind = Kind::Method;
    /// As it is to be written: the alias that matched, `Element.Fire`, `row.Damage`, an id, or a state's name in
    /// quotes.
    std::string name;
    Type type;
    const Method* method = nullptr;
    const Help* help = nullptr;
    Suits suits = Suits::Perhaps;
    NameMatch match = NameMatch::Prefix;
    std::uint32_t uses = 0;
    /// Why this script cannot use it, in the reader's language; empty if it can.
    std::string obstacle;
    /// What to show beside it: the name of an id's row, or what a column holds in this row.
    std::string note;
    /// What to write for it in an object script, if that is more than its name or an ordinary call.
    std::optional<CallText> shorthand;
};

/// What `typed` finds among the names that are visible at `offset`. An exact match is first and those with an obstacle
/// are last; the rest go by how they suit, then by match, then by use. Expect `Nothing` for a statement, and `Unknown`
/// or `Any` where any value will do.
std::vector<Candidate> candidatesFor(Type expected, std::string_view typed, std::uint32_t offset,
                                     const ScriptContext& script, const Vocabulary& vocabulary);

} // namespace cantrip
