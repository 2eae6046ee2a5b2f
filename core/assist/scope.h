// What names mean at a place in a script that is being typed, and what type the place expects.
#pragma once

#include "core/assist/candidates.h"
#include "core/assist/surroundings.h"

#include <map>

namespace cantrip {

/// The parameter that takes that argument; null if there is none.
const Parameter* parameterFor(const Method& method, std::size_t argument);

class Scope {
public:
    struct Named {
        Type type;
        const Help* help = nullptr;
        bool isCommon = false;
    };

    /// The script must outlive it.
    Scope(const ScriptContext& script, std::uint32_t offset);

    const ScriptContext& script() const { return script_; }
    const Surroundings& around() const { return around_; }
    /// Variables and common parameters.
    const std::map<std::string, Named, std::less<>>& values() const { return values_; }
    /// Those that the script itself defines, which a library does not list.
    const std::vector<const Method*>& ownFunctions() const { return ownFunctions_; }

    /// Null if there is none.
    const Method* findMethod(std::string_view name) const;
    const Method* methodOf(const OpenBracket& call) const;
    /// Whether its arguments find their parameters by type, so that their place says nothing.
    bool goesByType(const OpenBracket& call) const;
    /// Why the script cannot call it; empty if it can.
    std::string obstacleTo(const Method& method) const;

    /// Of the operand whose last token is just before this one; `Unknown` if that cannot be told.
    Type typeBefore(std::size_t token) const;
    /// The enum whose name stands before this dot; null if none does.
    const TypeInfo* enumBefore(std::size_t dot) const;
    /// Whether `row` means the script's row here, and no variable.
    bool hasRow() const;
    bool isRowBefore(std::size_t dot) const;
    /// The `ref` parameter whose argument starts at the place; null if none does.
    const Parameter* idParameter() const;
    std::span<const Field> fieldsOf(Type type) const;
    /// `Nothing` where a statement starts, and `Any` where any value will do.
    Type expected() const;

private:
    void findDomains();
    void findVariables(std::uint32_t offset);
    void findBlockParameters(const OpenBracket& call);
    Type operandBefore(std::size_t token) const;
    Type expectedArgument() const;
    Type resultWanted() const;

    const ScriptContext& script_;
    const Catalogue& catalogue_;
    Surroundings around_;
    std::vector<const Method*> ownFunctions_;
    /// The function that holds the place, if it has been checked.
    const Method* function_ = nullptr;
    DomainId domain_ = noDomain;
    /// That one, and those that it may still grow into if nothing states it.
    std::vector<DomainId> domains_;
    std::map<std::string, Named, std::less<>> values_;
};

} // namespace cantrip
