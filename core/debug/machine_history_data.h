// How a machine's history is stored: flat lists in the order that things happened.
#pragma once

#include "core/debug/machine_history.h"
#include "core/fsm/machine_check.h"
#include "core/fsm/observer.h"

namespace cantrip {

struct MachineHistoryData {
    /// What bears on why a transition fired or did not.
    struct Happening {
        enum class Kind : std::uint8_t {
            /// `name` is the state's, which is current from here on.
            Entered,
            /// `name` is the event's.
            Event,
            Polling,
            Closed,
            Tested,
        };

        Kind kind = Kind::Polling;
        fsm::Trial trial = fsm::Trial::Passed;
        /// Among the `machines`.
        std::uint32_t machine = 0;
        std::uint32_t name = 0;
        TransitionId transition;
        RowId condition = noRow;
    };

    struct Level {
        std::uint32_t machine = 0;
        std::uint32_t state = 0;
        double enteredAt = 0;
        std::vector<std::uint32_t> stack;
        std::optional<TransitionId> lastTransition;
    };

    /// How the machine stood from that step and that tick on.
    struct Situation {
        StepId step = 0;
        std::size_t tick = 0;
        std::vector<Level> levels;
    };

    struct Tick {
        double time = 0;
        std::size_t firstHappening = 0;
    };

    std::vector<CheckedMachinePtr> machines;
    /// Of states and events. The first is empty.
    std::vector<std::string> names{""};
    std::vector<Happening> happenings;
    std::vector<Situation> situations;
    std::vector<Tick> ticks;
    /// By machine and index: the rows of a concurrent script's runs.
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::vector<RowId>> concurrentRuns;

    /// Null if the machine had not started.
    const Situation* situationAfter(std::size_t tick) const;
};

} // namespace cantrip
