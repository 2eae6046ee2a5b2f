// The fixture of a machine's page, with a guard to simulate and what it takes to work the debugger on it.
#pragma once

#include "editor/debugger/debugger.h"
#include "editor/graph/canvas/canvas_marks.h"
#include "tests/editor/machine_fixture.h"

namespace cantrip {

using testing::Contains;

class SimulationTest : public MachineTest {
protected:
    static const std::string_view sentry;
    static constexpr const char* combatFile = "ai/combat.fsm.json";
    static constexpr MachinePart patrol{MachinePart::Kind::State, 0};
    static constexpr MachinePart fight{MachinePart::Kind::State, 1};
    static constexpr MachinePart stunned{MachinePart::Kind::State, 2};
    static constexpr MachinePart dead{MachinePart::Kind::State, 3};
    static constexpr MachinePart patrolToFight{MachinePart::Kind::Transition, 0, 0};
    static constexpr MachinePart anyToDead{MachinePart::Kind::Transition, MachinePart::ofAnyState, 0};
    static constexpr MachinePart anyToStunned{MachinePart::Kind::Transition, MachinePart::ofAnyState, 1};

    /// Writes the sentry's sub-machine.
    SimulationTest();

    Debugger& debugger() const { return *window().findChild<Debugger*>(); }
    /// Until every run, replay and save is over, and a simulation has done what it was asked.
    void calm();
    void work(const char* keys);
    /// F5, then Pause and Restart, which leaves it paused after its start.
    void simulate();
    void tick(int count = 1);
    void send(std::string_view event, std::string_view arguments = {});
    void setVariable(const QString& name, std::string_view value);
    void pick(const char* menu, const QString& text);
    /// On the timeline's first lane.
    void scrubTo(double time);

    const CanvasMarks& marks() const;
    /// The state that is lit; empty if none is.
    std::string lit() const;
    TransitionRemark remarkOn(MachinePart transition) const;
    std::size_t tickShown() const;
    std::string output() const;
    bool enabled(const char* actionId) const;
};

} // namespace cantrip
