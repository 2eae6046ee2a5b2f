// What each name in a script stands for, in a form that is equal wherever in the project the same thing is meant. It
// works on broken scripts too.
#pragma once

#include "core/project/project.h"
#include "core/syntax/tree.h"

namespace cantrip {

struct Symbol {
    enum class Kind : std::uint8_t {
        /// Whatever the whole project can call, or tries to: it need not exist. Aliases, overrides and stand-ins count
        /// as the method itself.
        Method,
        /// One script's own.
        Function,
        /// Of a script's top level or of one function, parameters included.
        Variable,
        /// Of a `let`, `for`, `Foreach` or `Loop`.
        Local,
        /// What a game's method gives to its block.
        BlockParameter,
        Blackboard,
        CommonParameter,
        Field,
        EnumValue,
        Type,
        /// These three have their table's place among the project's for a `number`.
        Row,
        Column,
        Id,
        /// Its `script` is its machine's document.
        State,
        /// Lost in a mistake of syntax.
        Unclear,
    };

    Kind kind = Kind::Unclear;
    std::string name;
    /// The script that it belongs to, if it belongs to one.
    SourceId script;
    /// Tells apart those of one name and kind. Renaming never changes it.
    std::uint32_t number = 0;

    bool operator==(const Symbol&) const = default;
};

struct Occurrence {
    enum class Role : std::uint8_t { Use, Assignment, Definition, Override, StandIn };

    Symbol symbol;
    /// Of the name, or of the literal with its quotes, as in `GetVar("n")`.
    Range range;
    /// As the language reads it. It differs from the symbol's name for an alias and for `base`.
    std::string spelling;
    Role role = Role::Use;
    bool isLiteral = false;
    /// What is called or defined here; null if there is no such method. It lives as long as the checked script.
    const Method* method = nullptr;
    /// The call, bare name or function, for a method that the parser understood.
    std::optional<NodeId> node;
};

/// In source order.
std::vector<Occurrence> occurrencesIn(const CheckedSource& script, const Project& project);
/// The same with the literals that name a table's row or a state, which no renaming touches.
std::vector<Occurrence> occurrencesAndIdsIn(const CheckedSource& script, const Project& project);
/// The one that the caret is in, or else just after. Null if there is none.
const Occurrence* occurrenceAt(std::span<const Occurrence> occurrences, std::uint32_t offset);
/// What lies under all its overrides.
const Method& originalOf(const Method& method);
Symbol methodSymbol(const Library& library, std::string_view name);

/// A function of an object script, which other scripts may use too.
bool mayBeImported(const Symbol& symbol);

} // namespace cantrip
