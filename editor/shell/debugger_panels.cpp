#include "editor/shell/debugger_panels.h"

#include "editor/common/panel_bar.h"
#include "editor/common/strings.h"
#include "editor/debugger/breakpoints_panel.h"
#include "editor/debugger/changes_panel.h"
#include "editor/debugger/output_panel.h"
#include "editor/debugger/runs_panel.h"
#include "editor/debugger/simulation_panel.h"
#include "editor/debugger/tests_panel.h"
#include "editor/debugger/trace_panel.h"
#include "editor/debugger/variables_panel.h"
#include "editor/shell/breakpoint_commands.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/graph_marks.h"
#include "editor/shell/play_commands.h"
#include "editor/shell/replay_commands.h"
#include "editor/shell/script_marks.h"
#include "editor/shell/simulation_commands.h"
#include "editor/shell/step_commands.h"
#include "editor/shell/test_commands.h"

#include <QMenu>

namespace cantrip {

DebuggerPanels::DebuggerPanels(const ShellParts& parts, Debugger& debugger, RunPrompts& prompts, LiveLink& live)
    : QObject(&parts.window), parts_(parts), debugger_(debugger), live_(live),
      marks_(new ScriptMarks(parts, debugger)) {
    auto* breakpoints = new BreakpointsPanel(debugger.marks, debugger.session, parts.presentation);
    auto* tests = new TestsPanel(debugger.tests, parts.presentation);
    new StepCommands(parts, debugger);
    new BreakpointCommands(parts, debugger.marks, *breakpoints);
    auto* replays = new ReplayCommands(parts, debugger, prompts, live);
    new TestCommands(parts, debugger, *tests, *replays);
    addOutputAndTrace();
    addRuns(*replays);
    addSimulation();
    new PlayCommands(parts, debugger, *output_);
    addVariables();
    parts.docks.add("breakpoints", tr("Breakpoints"), Qt::RightDockWidgetArea, breakpoints, QKeySequence("Alt+8"));
    addChanges();
    parts.docks.add("tests", tr("Tests"), Qt::BottomDockWidgetArea, tests, QKeySequence("Alt+0"));
    connect(breakpoints, &BreakpointsPanel::placeChosen, this, [this, breakpoints](const Place& place) {
        parts_.tabs.goTo(place);
        breakpoints->setFocus();
    });
    connect(&debugger.session, &DebugSession::runChanged, this, &DebuggerPanels::raiseForRun);
}

void DebuggerPanels::addOutputAndTrace() {
    output_ = new OutputPanel(debugger_.runner, debugger_.simulator, parts_.presentation);
    auto* trace = new TracePanel(debugger_.session, debugger_.runner, parts_.presentation);
    parts_.docks.add("output", tr("Output"), Qt::BottomDockWidgetArea, output_, QKeySequence("Alt+4"));
    parts_.docks.add("trace", tr("Call Trace"), Qt::BottomDockWidgetArea, trace, QKeySequence("Alt+5"));
    trace->bar().addButton(parts_.actions["tests.keep"]);
    const auto search = [this, trace] {
        parts_.docks.raise("trace");
        trace->focusSearch();
    };
    QAction* find = parts_.actions.add("debug.search", tr("&Search Calls…"), search, {QKeySequence("Ctrl+Alt+K")});
    find->setEnabled(false);
    connect(&debugger_.session, &DebugSession::runChanged, find,
            [this, find] { find->setEnabled(debugger_.session.run() != nullptr); });
    connect(output_, &OutputPanel::placeChosen, marks_, &ScriptMarks::goTo);
    connect(trace, &TracePanel::placeChosen, marks_, &ScriptMarks::goTo);
    connect(marks_, &ScriptMarks::callPicked, trace, &TracePanel::select);
}

void DebuggerPanels::addRuns(ReplayCommands& replays) {
    auto* runs = new RunsPanel(debugger_.runs, live_, debugger_.session, parts_.presentation);
    parts_.docks.add("runs", tr("Runs"), Qt::LeftDockWidgetArea, runs, QKeySequence("Alt+6"));
    connect(runs, &RunsPanel::runChosen, &debugger_, &Debugger::inspect);
    connect(runs, &RunsPanel::menuWanted, this, [this, &replays](const RecordedRunPtr& run, const QPoint& position) {
        auto* menu = new QMenu(&parts_.window);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        replays.offer(run, *menu);
        menu->addSeparator();
        const QAction* keep = parts_.actions["tests.keep"];
        menu->addAction(keep->icon(), keep->text(), this, [this, run] { debugger_.runs.keep(run); });
        menu->popup(position);
    });
    connect(&parts_.tabs, &DocumentTabs::recordingWanted, this, [this](const std::string& document) {
        parts_.docks.raise("runs");
        debugger_.runs.open(document);
    });
    connect(&debugger_.runs, &RunLibrary::rememberFailed, this, [this](const Refusal& refusal) {
        parts_.say(tr("The run was not added to Runs. %1").arg(toQt(refusal.text(parts_.presentation.language))));
    });
}

void DebuggerPanels::addSimulation() {
    auto* panel = new SimulationPanel(debugger_, parts_.presentation);
    parts_.docks.add("simulation", tr("Simulation"), Qt::LeftDockWidgetArea, panel, QKeySequence("Alt+S"));
    new SimulationCommands(parts_, debugger_);
    new GraphMarks(parts_, debugger_, *panel, live_);
    connect(&debugger_.simulator, &Simulator::changed, this,
            [this] { played_ = played_ || debugger_.simulator.isPlaying(); });
    connect(panel, &SimulationPanel::mistyped, this, [this](const QString& advice) { parts_.say(advice); });
}

void DebuggerPanels::addVariables() {
    auto* variables = new VariablesPanel(debugger_.session, debugger_.marks, parts_.presentation);
    parts_.docks.add("variables", tr("Variables"), Qt::RightDockWidgetArea, variables, QKeySequence("Alt+7"));
    parts_.actions.add("watch.add", tr("Add &Watch…"),
                       [this, variables] {
                           parts_.docks.raise("variables");
                           variables->focusNewWatch();
                       },
                       {QKeySequence("Ctrl+Shift+W")});
    variables->bar().addButton(parts_.actions.add(
                                   "watch.remove", tr("Remove Selected Watch"),
                                   [this, variables] { debugger_.marks.removeWatch(variables->selectedWatch()); }, {},
                                   parts_.icon("minus")),
                               Qt::ToolButtonIconOnly);
    const auto enable = [this, variables] {
        parts_.actions.setEnabled({"watch.add"}, parts_.workspace.project() != nullptr);
        parts_.actions.setEnabled({"watch.remove"}, !variables->selectedWatch().empty());
    };
    enable();
    connect(variables, &VariablesPanel::selectionChanged, this, enable);
    // Only as stepping starts, so that another panel can be kept in front afterwards.
    connect(&debugger_.session, &DebugSession::moved, this, [this](bool quietly) {
        const bool wasPaused = std::exchange(paused_, debugger_.session.step().has_value() && (paused_ || !quietly));
        // A machine's scripts are in the inspector, which Variables would cover.
        if (paused_ && !wasPaused && debugger_.session.run()->machines.empty()) {
            parts_.docks.raise("variables");
        }
    });
}

void DebuggerPanels::addChanges() {
    auto* changes = new ChangesPanel(debugger_.session, parts_.presentation);
    parts_.docks.add("changes", tr("Changes"), Qt::BottomDockWidgetArea, changes, QKeySequence("Alt+9"));
    QAction* only = parts_.actions.add(
        "debug.onlyDifferences", tr("Only Di&fferences"),
        [this, changes] { changes->setOnlyDifferences(parts_.actions["debug.onlyDifferences"]->isChecked()); }, {},
        parts_.switchIcon());
    only->setCheckable(true);
    changes->bar().addButton(only);
    changes->bar().addButton(parts_.actions["debug.replayEdits"]);
}

void DebuggerPanels::raiseForRun() {
    const FinishedRunPtr& run = debugger_.session.run();
    const std::size_t differences = run && run->comparison ? run->comparison->differences.size() : 0;
    parts_.docks.setCount("changes", differences);
    if (!run || run->request.purpose == RunPurpose::Run || run->request.purpose == RunPurpose::ReplayEdit) {
        return;
    }
    if (run->request.purpose == RunPurpose::LookBack) {
        // Only as it pauses, so that Output can be kept in front while ticking.
        if (std::exchange(played_, false)) {
            parts_.docks.raise("trace");
        }
    } else if (run->result.outcome == RehearsalResult::Outcome::HasErrors) {
        parts_.docks.raise("output");
    } else if (differences > 0) {
        parts_.docks.raise("changes");
    } else if (!run->comparison || !parts_.docks.isInView("changes")) {
        parts_.docks.raise("trace");
    }
}

} // namespace cantrip
