// A place in a script that a trace has rows for.
#pragma once

#include "core/base/source.h"
#include "core/catalogue/type.h"

namespace cantrip {

struct TraceSite {
    enum class Kind : std::uint8_t {
        /// Of a method, a built-in or a function.
        Call,
        /// A comparison, `and`, `or` or `not`, whose operands are its arguments.
        Operator,
        /// An assignment, `let`, `return`, `break` or `continue`, the head of an `if`, `while` or `for`, or a bare
        /// value. A head's result is what it tests. The statements that it guards are its siblings, not its children.
        Statement,
        /// One run of a block that is not run in place: a stored one, a cleanup, or a branch. Its arguments are its
        /// parameters.
        Block,
        /// One run of a state machine's script.
        Script,
        // The source of these three has the part of the machine's file as its id, and their name as its text.
        /// One visit of a state.
        State,
        /// A transition that fires, or any other change of state.
        Transition,
        /// An event, while the machine looks for a transition to take it.
        Event,
    };

    /// Whether it is spelt as an operator or as a call.
    enum class Logic : std::uint8_t { None, And, Or, Not, Comparison };

    struct Argument {
        Range range;
        /// What to show until it has a value: a literal's text, or a mark for a block.
        std::string placeholder;
    };

    Kind kind = Kind::Call;
    Logic logic = Logic::None;
    /// A call's name as the script spells it; an operator; a statement's first word.
    std::string name;
    /// For a call: the method's own name, which is the same for all its aliases.
    std::string method;
    bool callsGame = false;
    /// `Parallel`, `Race` or `Loop`: its `Block` children run side by side.
    bool startsBranches = false;
    /// The function or stand-in that it is in; empty at a script's top level.
    std::string function;
    SourcePtr source;
    Range range;
    std::vector<Argument> arguments;

    /// Whether its children are a body of code of their own.
    bool holdsBody() const { return kind >= Kind::Block; }
};

/// A variable as the script declares it.
struct TraceName {
    std::string name;
    Type type;
};

} // namespace cantrip
