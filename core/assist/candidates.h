// The names that could be written at a place in a script, best first.
#pragma once

#include "core/assist/name_match.h"
#include "core/check/library.h"

namespace cantrip {

/// A library's methods, ready to be matched. Making it takes some milliseconds for thousands, so keep it for as long as
/// the library lasts. It never changes, so threads may share it.
class Vocabulary {
public:
    struct Entry {
        const Method* method = nullptr;
        /// Its name and aliases.
        std::vector<NameKey> names;
        std::uint32_t uses = 0;
    };

    /// Names that `sources` use often rank higher. The library must outlive it.
    explicit Vocabulary(const Library& library, std::span<const SourcePtr> sources = {});

    const Library& library() const { return library_; }
    std::span<const Entry> entries() const { return entries_; }

private:
    const Library& library_;
    std::vector<Entry> entries_;
};

/// A script as it is now, with what is known about it.
struct ScriptContext {
    std::string_view text;
    const Library& library;
    /// Of this text or an earlier one: it gives only the script's functions and its variables' types.
    const CheckedSource& checked;
    ScriptOptions options;
    Language language = Language::English;
};

struct Candidate {
    enum class Kind : std::uint8_t { Variable, CommonParameter, Field, EnumValue, State, Method, Keyword, Type };
    /// With what the place expects, best first.
    enum class Suits : std::uint8_t { Exactly, Converted, Perhaps, No };

    Kind kind = Kind::Method;
    /// As it is to be written: the alias that matched, `Element.Fire`, or a state's name in quotes.
    std::string name;
    Type type;
    const Method* method = nullptr;
    const Help* help = nullptr;
    Suits suits = Suits::Perhaps;
    NameMatch match = NameMatch::Prefix;
    std::uint32_t uses = 0;
    /// Why this script cannot use it, in the reader's language; empty if it can.
    std::string obstacle;
};

/// What `typed` finds among the names that are visible at `offset`. An exact match is first and those with an obstacle
/// are last; the rest go by how they suit, then by match, then by use. Expect `Nothing` for a statement, and `Unknown`
/// or `Any` where any value will do.
std::vector<Candidate> candidatesFor(Type expected, std::string_view typed, std::uint32_t offset,
                                     const ScriptContext& script, const Vocabulary& vocabulary);

} // namespace cantrip
