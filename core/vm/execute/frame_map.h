// What a routine's frame holds wherever it can be left waiting, in terms of the script's text. With these a run is
// taken down from one compilation of its script, and built up again in another.
#pragma once

#include "core/vm/memory/slot.h"

#include <string>
#include <vector>

namespace cantrip::vm {

struct Routine;

inline constexpr std::uint32_t noHolding = ~std::uint32_t{0};

/// One register, or the few of a loop.
struct Holding {
    enum class Kind : std::uint8_t {
        /// `index` tells it from the body's other variables.
        Variable,
        /// `index` is its place in the domain.
        Common,
        Board,
        Table,
        Context,
        /// A value that has been worked out and is still to be used, as `a` is in `a + Ask()`; or a `constant` one.
        /// `index` says which argument it is for a trace.
        Pending,
        Constant,
        /// The state of `For`, of a `for` over a list or over a range, and of `Loop`.
        Count,
        Items,
        Numbers,
        Loop,
        /// That a `WaitUntil` has waited before.
        Again,
        /// The `block` of a `Loop`.
        Body,
        /// The `block` of a `Finally`, which is in no register.
        Cleanup,
        /// The log's number for the call that is waited on.
        CallNumber,
        /// For traces: the row around that of the site `index`, and the variables in scope.
        OuterRow,
        Scope,
    };

    Kind kind = Kind::Variable;
    /// In bytes from the start of the frame.
    std::uint32_t at = 0;
    std::uint32_t index = 0;
    /// What the code relies on a variable, an operand or the list of a `for` to be.
    Type type;
    bool inCell = false;
    bool onBlackboard = false;
    bool isFlat = false;
    Slot constant = Slot::unset();
    std::string name;
    const Routine* block = nullptr;
    /// The one before it of those that are held at the same time.
    std::uint32_t outer = noHolding;
};

/// What a frame waits for: a `Wait`, a `WaitUntil`, a `Loop`'s next start, its branches, the game, or the next frame.
enum class Awaited : std::uint8_t { Timer, Condition, Loop, Join, Game, Call };

struct RestPoint {
    Awaited kind = Awaited::Timer;
    /// In the text.
    std::uint32_t offset = 0;
    /// In the routine's code: where it goes on, and for `Game` in a replay the instruction that asked.
    std::uint32_t next = 0;
    std::uint32_t asked = 0;
    /// The last of what it holds.
    std::uint32_t held = noHolding;
    bool racing = false;
    /// For `Call`: null if it runs a block.
    const Routine* callee = nullptr;
};

struct FrameMap {
    /// A block's start with what it captures, in order.
    std::vector<Holding> holdings;
    /// In the order of the code.
    std::vector<RestPoint> points;
    bool isBlock = false;
    /// For a block: how many values it captures, and where it is in the text.
    std::uint32_t captures = 0;
    std::uint32_t offset = 0;

    /// Outermost first.
    std::vector<const Holding*> heldUpTo(std::uint32_t last) const {
        std::vector<const Holding*> held;
        for (; last != noHolding; last = holdings[last].outer) {
            held.push_back(&holdings[last]);
        }
        return {held.rbegin(), held.rend()};
    }
};

} // namespace cantrip::vm
