// The variables, tables and blocks of a checkpoint, made again in a replay's heap. A checkpoint comes from a file and
// the script may have been edited, so every value is held to what the code relies on it to be.
#pragma once

#include "core/fsm/instance.h"
#include "core/record/checkpoint.h"
#include "core/record/recording.h"

#include <set>

namespace cantrip::record {

/// Where a place in a recorded text is in today's, if it still is anywhere.
using Relocate =
    std::function<std::optional<std::uint32_t>(const Source& then, const Source& now, std::uint32_t offset)>;

/// Thrown inside the restoring, and never beyond it.
struct Misfit {
    const Message* message = nullptr;
    std::string argument;
};

/// What a checkpoint is restored into.
struct RestoreTarget {
    vm::Vm& vm;
    const RecordedRun& run;
    const Relocate& relocate;
    /// The script, or all those of a state machine, as they are compiled to run here.
    std::vector<vm::Program*> scripts;
    std::vector<vm::Slot> commons;
    DomainId domain = noDomain;
    fsm::Instance* instance = nullptr;
    /// If the replay is itself recorded.
    vm::Log* log = nullptr;
};

/// One frame or block while it is being filled.
struct Filling {
    const Checkpoint::Frame& saved;
    const vm::Routine& routine;
    vm::Slot board;
    std::uint32_t scope = 0;
    vm::Table* table = nullptr;
    /// By the variable's index in its body.
    std::map<std::uint32_t, vm::Cell*> cells;
    /// How many variables of each name it has had.
    std::map<std::string_view, std::size_t> seen;
};

class CheckpointValues {
public:
    /// Makes the blocks, still empty, so that values can refer to them.
    explicit CheckpointValues(const RestoreTarget& target);

    /// Once the state machine has its data.
    void fillBlocks();
    /// The routine that has that frame's place, and the place.
    std::pair<const vm::Routine*, const vm::RestPoint*> findRest(const Checkpoint::Frame& frame) const;
    /// `inherited` is the board of the frame that called it, if it has none of its own.
    Filling beginFilling(const Checkpoint::Frame& saved, const vm::Routine& routine, const vm::Slot* inherited);
    /// For any holding that a block can capture.
    vm::Slot slotFor(const vm::Holding& holding, Filling& filling);
    /// A block of the frame that is being filled, which shares its variables.
    vm::Closure& blockIn(const vm::Routine& routine, Filling& filling);
    vm::Slot fitted(const Value& value, Type type, std::string_view what) const;
    vm::Table& tableAt(std::uint32_t index);
    /// As in "turret.pseudo:3:9", in the recorded text.
    std::string placeOf(const Checkpoint::Frame& frame) const;
    const std::set<std::string>& newVariables() const { return newVariables_; }
    /// Null if there is none.
    fsm::Instance* levelAt(std::optional<std::uint32_t> level) const;

private:
    struct Home {
        vm::Cell* cell = nullptr;
        Type type;
    };

    template <class Matches>
    const vm::Routine& findRoutine(const Checkpoint::Frame& frame, const Matches& matches) const;
    vm::Closure& newBlock(const vm::Routine& routine, std::size_t captures) const;
    void showFlatVariables(const Checkpoint::Frame& saved, const vm::Routine& routine,
                           std::span<const vm::Holding* const> held);
    vm::Cell& cellAt(std::uint32_t index, Type type, const std::string& name);
    vm::Cell& cellFor(const vm::Holding& holding, Filling& filling);
    vm::Slot contextFor(const Filling& filling) const;

    const RestoreTarget& target_;
    vm::Vm& vm_;
    const Checkpoint& checkpoint_;
    /// By the ids that they were recorded under.
    std::map<SourceId, SourcePtr> recordedSources_;
    std::multimap<SourceId, const vm::Routine*> routines_;
    std::vector<Home> homes_;
    std::vector<vm::Table*> tables_;
    std::vector<vm::Closure*> blocks_;
    std::set<std::string> newVariables_;
    /// For traces: all that is left of each script's own variables, which its blocks see whether or not they use them.
    std::map<const Source*, std::uint32_t> flatScopes_;
    /// For a block whose state machine had gone, or that never asks it anything.
    vm::Board* noBoard_;
};

} // namespace cantrip::record
