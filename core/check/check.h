// Finds a script's mistakes and works out what each name in it means. Takes any text, and what it returns never
// changes, so threads may share it.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/limits.h"
#include "core/catalogue/catalogue.h"

namespace cantrip {

class Library;
class Rows;
class SyntaxTree;
struct CheckedCode;

enum class NameRole : std::uint8_t {
    GameMethod,
    BuiltIn,
    Function,
    Variable,
    CommonParameter,
    Field,
    EnumValue,
    /// A type or a domain.
    Type,
};

/// A name in the text that the checker understood.
struct NameUse {
    Range range;
    NameRole role = NameRole::Variable;
    Type type;
    /// For the first three roles. It lives as long as the checked source and its library.
    const Method* method = nullptr;
};

/// A literal argument for a `ref` parameter. Only a project knows whether the table has it.
struct IdUse {
    Range range;
    std::string table;
    std::string key;
};

/// An argument that found its parameter by type, as in an object script.
struct PlacedArgument {
    Range range;
    /// Null for what `?Meet` expects. It lives as long as the checked source and its library.
    const Parameter* parameter = nullptr;
};

/// See row.h.
struct TableRow {
    /// For a column's default, which is checked once for all the rows that it serves.
    static constexpr std::uint32_t any = UINT32_MAX;

    /// Null outside a table.
    std::shared_ptr<const Rows> table;
    std::uint32_t index = any;
};

/// What a machine offers its scripts.
struct MachineContext {
    /// The blackboard.
    std::vector<Parameter> variables;
    /// Sorted. A literal name in `GoTo` must be one of these.
    std::vector<std::string> states;
};

/// What the project says about a script.
struct ScriptOptions {
    /// The domain, unless the script names its own. If empty, it is worked out from what the script uses.
    std::string domain;
    /// The type of the result that the script must have, such as "bool" for a condition.
    std::string returns;
    /// For a machine's script.
    std::shared_ptr<const MachineContext> machine;
    /// A call that is known to wait is then the error [cannot-wait].
    bool mustNotWait = false;
    TableRow row;
};

struct CheckedSource {
    SourcePtr source;
    std::shared_ptr<const SyntaxTree> tree;
    /// In source order, those of syntax included.
    Diagnostics diagnostics;
    /// In source order.
    std::vector<NameUse> names;
    /// A module has none: each of its functions has its own.
    DomainId domain = noDomain;
    /// What the compiler reads.
    std::shared_ptr<const CheckedCode> code;
    std::vector<IdUse> ids;
    /// The columns that it reads from its row, sorted.
    std::vector<std::uint32_t> rowColumns;
    std::vector<PlacedArgument> placed;
};

CheckedSource checkScript(SourcePtr source, const Library& library, const ScriptOptions& options = {});
/// Checks a module that is switched off, as if it were the library's last.
CheckedSource checkDisabledModule(SourcePtr source, const Library& library);

} // namespace cantrip
