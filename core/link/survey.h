// What the link tells the studio of a runtime as it stands between ticks: stuck runs and state machines.
#pragma once

#include "core/bundle/steps.h"
#include "core/fsm/instance.h"
#include "core/link/protocol.h"

namespace cantrip::link {

/// A run counts as stuck once it has waited this long on one of the game's methods, on the game's clock.
inline constexpr double stuckSeconds = 5;

/// Fills in the lists and their counts. Searching a crowd asks the game for every name, which may take several frames.
Steps survey(vm::Vm* machine, Listing listing, Status* status);

/// Follows the state machine that the designer has picked. It leaves that one's steady ticks as they are.
class MachineWatch final : public fsm::Observer {
public:
    explicit MachineWatch(std::uint64_t id) : id_(id) {}

    /// Null if it is gone.
    fsm::Instance* instanceIn(const vm::Vm& machine) const;
    Picked look(const vm::Vm& machine) const;
    void end() { isDone_ = true; }

    void notice(fsm::Instance& instance, const fsm::Notice& notice) override;
    bool isDone() const override { return isDone_; }
    bool allowsChains() const override { return true; }

private:
    PickedLevel levelOf(const fsm::Instance& instance) const;

    std::uint64_t id_;
    /// By level.
    std::map<std::uint32_t, PickedLevel::Transition> lastTransitions_;
    bool isDone_ = false;
};

} // namespace cantrip::link
