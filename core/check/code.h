// What the checker hands to the compiler: a typed tree in which names are resolved, conversions are explicit, and
// shorthand and calls that mean the same have become the same nodes. It is only meaningful if there were no errors.
#pragma once

#include "core/catalogue/method.h"
#include "core/syntax/tree.h"

namespace cantrip {

using ExprId = std::uint32_t;
using VariableId = std::uint32_t;

/// Each comment gives the node's payload, then its children.
enum class Op : std::uint8_t {
    /// `integer`, `real`, or for a string or an enum's value `index`; the type tells which. With no type, it is an
    /// argument that was left out.
    Constant,
    /// `value`, which is a default from the catalogue.
    Default,
    /// `variable`.
    Variable,
    /// A block's parameter passed on to another block, even if it was left out.
    Forward,
    HasVariable,
    RemoveVariable,
    /// `variable`; the value, which is also this node's.
    Assign,
    /// `variable`; its first value.
    Let,
    /// The value, to be checked against this node's type and made a float where that says so.
    Convert,

    /// Statements. If this node has a type, the last gives the value.
    Sequence,
    /// Pairs of condition and branch, then the `else` branch if there is one.
    If,
    /// The condition and the body.
    While,
    /// The count and the body.
    Repeat,
    /// `variable`; the list and the body.
    Foreach,
    Break,
    Continue,
    /// The value, if any.
    Return,

    /// Two or more conditions.
    And,
    Or,
    Not,
    /// Two operands.
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Negate,

    /// A first value, then steps that each make a new value of the last. Flat, however long it is.
    Chain,
    /// Steps with one operand.
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    /// A step; `index` among the fields of the object's type.
    Field,
    /// A step on a vector or an `any`; `index` of the field's name in the strings.
    NamedField,
    /// `index` as for the two steps; the object and the value.
    SetField,
    SetNamedField,

    /// `method`; arguments.
    GameCall,
    FunctionCall,
    /// A built-in that works on its arguments' values and nothing else.
    BuiltInCall,

    /// One of the machine built-ins.
    MachineCall,

    /// A `Variable` for each parameter, then the body.
    Block,
    /// The block, then arguments.
    Invoke,
    /// The same, but anything other than a block is its own result.
    InvokeIfBlock,

    /// The seconds.
    Wait,
    /// The condition.
    WaitUntil,
    /// Count, delay, interval and a `Block` with one parameter.
    Loop,
    /// `Block`s.
    Parallel,
    Race,
    /// The body and a `Block`.
    Finally,
};

/// What becomes of a call's value. A script's last statement is `Optional`: it gives the result if there is one.
enum class Use : std::uint8_t { Dropped, Optional, Needed };

struct StatementMark {
    /// The whole statement, or what the head of an `if`, `while` or `for` tests.
    NodeId node = 0;
    TokenId word = 0;
};

struct CallMark {
    NodeId node = 0;
    /// Null for an operator.
    const Method* method = nullptr;
};

struct Expr {
    Op op = Op::Sequence;
    Use use = Use::Needed;
    /// Working it out may change a variable.
    bool assigns = false;
    Type type = TypeKind::Nothing;
    /// Where a failure here points.
    Range range;
    std::uint32_t firstChild = 0;
    std::uint32_t childCount = 0;
    // For traces: the statement and the call or operator that this node stands for, and which argument of the call
    // or operator around it it is.
    std::optional<StatementMark> statement;
    std::optional<CallMark> call;
    std::optional<std::uint32_t> argument;
    union {
        std::int64_t integer = 0;
        float real;
        std::uint32_t index;
        VariableId variable;
        const Method* method;
        const Value* value;
    };
};

struct Variable {
    enum class Kind : std::uint8_t { Flat, Let, Common, Blackboard };

    std::string name;
    Kind kind = Kind::Flat;
    Type type = TypeKind::Unknown;
    /// Given a value somewhere in this body, as opposed to only read with `GetVar`.
    bool isSet = false;
    /// For a common parameter, its place in the domain; for a machine's variable, on the blackboard.
    std::uint32_t commonIndex = 0;
};

/// The code of a script's top level or of one function, with the blocks inside it.
struct Body {
    std::vector<Expr> exprs;
    std::vector<ExprId> childIds;
    std::vector<std::string> strings;
    /// A function's parameters come first.
    std::vector<Variable> variables;
    ExprId root = 0;
    /// Flat variables are reached by computed names, so they must live in a table.
    bool needsVariableTable = false;
    /// Ending with no value is a failure, which points at `end`.
    bool needsResult = false;
    Range end;

    const Expr& operator[](ExprId id) const { return exprs[id]; }
    std::span<const ExprId> children(const Expr& expr) const {
        return std::span(childIds).subspan(expr.firstChild, expr.childCount);
    }
};

/// A function or a stand-in. Any `Method` whose origin is `Function` is one of these.
struct Function : Method {
    const SyntaxTree* tree = nullptr;
    NodeId node = 0;
    /// What `base` calls.
    const Method* hidden = nullptr;
    const Method* standsInFor = nullptr;
    /// The stage's operation that it overrides. It then has all that operation's parameters, whichever it wrote.
    const Method* operation = nullptr;
    /// For each parameter as it was written, which of the operation's it is.
    std::vector<std::uint32_t> claims;
    /// Written as `Function:{…}`, so an argument that is left out is [NULL].
    bool lenient = false;
    Body body;
};

struct CheckedCode {
    /// Empty for a module.
    Body main;
    std::vector<std::unique_ptr<Function>> functions;
};

} // namespace cantrip
