// The debugger's parts that have no widget, joined up: each run that finishes is shown, and kept in the list of runs.
#pragma once

#include "editor/debugger/debug_session.h"
#include "editor/debugger/mark_store.h"
#include "editor/debugger/run_library.h"
#include "editor/debugger/runner.h"
#include "editor/debugger/test_suite.h"

namespace cantrip {

class Debugger : public QObject {
    Q_OBJECT

public:
    explicit Debugger(Workspace& workspace);

    /// Shows a recorded run just as it happened.
    void inspect(const RecordedRunPtr& run);
    /// What Debug Run replays for a script: the run that is shown if it is that script's, or else its latest
    /// original. Null if it has never been recorded.
    RecordedRunPtr originalFor(const SourceId& script) const;
    bool isBusy() const { return runner.isRunning() || session.isBusy() || runs.isBusy() || tests.isRunning(); }

    Runner runner;
    MarkStore marks;
    DebugSession session;
    RunLibrary runs;
    TestSuite tests;

private:
    void adopt(const FinishedRunPtr& run);

    Workspace& workspace_;
    /// Outlasts a run that could not start, so that a typing mistake does not lose the original.
    RecordedRunPtr original_;
};

} // namespace cantrip
