// The debugger's parts that have no widget, joined up: each run that finishes is shown, and kept in the list of runs.
#pragma once

#include "editor/debugger/debug_session.h"
#include "editor/debugger/mark_store.h"
#include "editor/debugger/run_library.h"
#include "editor/debugger/runner.h"
#include "editor/debugger/simulator.h"
#include "editor/debugger/test_suite.h"

namespace cantrip {

class Debugger : public QObject {
    Q_OBJECT

public:
    explicit Debugger(Workspace& workspace);

    /// Simulates a machine, and runs anything else.
    void start(const RunRequest& request);
    /// Shows a recorded run just as it happened.
    void inspect(const RecordedRunPtr& run);
    /// What Debug Run replays for a script: the run that is shown if it is that script's or runs that machine inside,
    /// or else its latest original. Null if it has never been recorded.
    RecordedRunPtr originalFor(const SourceId& script) const;
    bool isBusy() const;

    /// The machines of the simulation or the run that is shown; none if it is a script's.
    const RanMachines& machines() const;
    /// Where the session is, or else the simulation. Null with neither.
    const MachineSight* sight() const;
    /// Whether that is a simulation's present.
    bool isLive() const { return simulator.isActive() && !session.step(); }
    /// In a recording or a simulation's past, to the next tick or the one before; at its present, it runs a tick.
    void stepTick(Direction direction);
    bool canStepTick(Direction direction) const;
    /// To the next breakpoint. With none left in its past, a simulation plays on.
    void resume(Direction direction);

    Runner runner;
    MarkStore marks;
    DebugSession session;
    Simulator simulator;
    RunLibrary runs;
    TestSuite tests;

private:
    void adopt(const FinishedRunPtr& run);

    Workspace& workspace_;
    /// Outlasts a run that could not start, so that a typing mistake does not lose the original.
    RecordedRunPtr original_;
};

} // namespace cantrip
