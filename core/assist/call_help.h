// Help that is shown beside the code: on the call at the caret, on what the pointer rests on, and at bare literals.
#pragma once

#include "core/assist/candidates.h"
#include "core/assist/signature.h"

namespace cantrip {

struct SignatureHelp {
    /// Where the call's name starts.
    std::uint32_t anchor = 0;
    StyledText signature;
    /// The part of the signature that is the current parameter; empty if the call has no such parameter.
    Range current;
    /// That parameter's, or else the method's.
    std::string help;
};

/// For the innermost call whose arguments hold the caret.
std::optional<SignatureHelp> signatureHelpAt(const ScriptContext& script, std::uint32_t caret);

struct HoverHelp {
    StyledText code;
    std::vector<std::string> paragraphs;
};

/// For the name `use`; if that is null, for the parameter that a literal at the offset is given to, and the row
/// that it names.
std::optional<HoverHelp> hoverHelpAt(const ScriptContext& script, std::uint32_t offset, const NameUse* use);

struct LiteralName {
    Range range;
    std::string_view parameter;
    /// For an id: the name of its row.
    std::string title;
};

/// In source order. Leaves out those where the name would add nothing, as in `Wait(2)` or `Max(1, 2)`.
std::vector<LiteralName> literalNames(const CheckedSource& checked, const Project* project = nullptr);

} // namespace cantrip
