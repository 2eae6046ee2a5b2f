// How a run stood between two ticks, so that it can be replayed from there without what came before. It speaks only of
// the script's text, never of compiled code, so it serves any Cantrip and survives most edits of the script.
#pragma once

#include "core/base/source.h"
#include "core/base/value.h"
#include "core/fsm/observer.h"
#include "core/vm/execute/board.h"
#include "core/vm/execute/frame_map.h"

#include <optional>

namespace cantrip {

/// Its parts refer to each other by index. A *level* is a state machine (0) or one of the sub-machines inside it.
struct Checkpoint {
    /// The home of one variable, which frames, blocks and tables may share.
    struct Cell {
        std::optional<Value> value;
        /// In place of a value: it is the variable `name` of that level's blackboard.
        std::optional<std::uint32_t> level;
        std::string name;
    };

    struct Variable {
        std::string name;
        std::uint32_t cell = 0;
    };

    /// Variables by name: an instance's, or those of a script that computes names.
    struct Table {
        std::vector<Variable> variables;
        std::optional<std::uint32_t> level;
    };

    /// `For`: the passes left. `for`: the list and the next index, or the next number and the end. `Loop`: its count,
    /// its interval and how many starts there have been, with the time of the first.
    struct Loop {
        std::vector<Value> values;
        double start = 0;
    };

    /// A call that is under way, at the place where it waits; or a block, at its start.
    struct Frame {
        SourceId source;
        std::uint32_t offset = 0;
        vm::Awaited awaits = vm::Awaited::Timer;
        /// All outermost first. An operand has been worked out and is still to be used, and is not a literal.
        std::vector<Variable> variables;
        std::vector<Loop> loops;
        std::vector<Value> operands;
        std::optional<std::uint32_t> table;
        /// Whose script it is in a state machine, and whether the visit of a state that it began in still lasts.
        std::optional<std::uint32_t> level;
        vm::Role role = vm::Role::Machine;
        bool ofThisVisit = false;
    };

    /// A part of the run, a state machine's script, or a branch of an earlier strand.
    struct Strand {
        std::optional<std::uint32_t> parent;
        std::optional<std::uint32_t> part;
        std::vector<Frame> frames;
        /// In a time that stood still while it was paused.
        double due = 0;
        double pausedFor = 0;
        /// When the clock will give it its turn, which after a pause may be too early, and in what order.
        double turn = 0;
        std::uint32_t order = 0;
        /// If it waits on the game: which of the run's calls, which begin with those that were open.
        std::uint32_t call = 0;
    };

    std::vector<Cell> cells;
    std::vector<Table> tables;
    std::optional<std::uint32_t> instance;
    /// A block's id is its index plus one.
    std::vector<Frame> blocks;
    std::vector<Strand> strands;
    /// Whether the script's own part, or the state machine, was still running.
    bool goesOn = false;

    /// What the game had done to a state machine's states, and its data as in a saved game.
    std::vector<std::pair<fsm::Command, std::string>> stateChanges;
    std::string machine;
};

} // namespace cantrip
