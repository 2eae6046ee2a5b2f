#include "editor/shell/test_commands.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/strings.h"
#include "editor/debugger/tests_panel.h"
#include "editor/shell/docks.h"
#include "editor/shell/replay_commands.h"

namespace cantrip {

TestCommands::TestCommands(const ShellParts& parts, Debugger& debugger, TestsPanel& panel, ReplayCommands& replays)
    : QObject(&parts.window), parts_(parts), debugger_(debugger), panel_(panel) {
    addActions(replays);
    for (const char* id : {"tests.debug", "tests.accept", "tests.shade", "tests.run"}) {
        panel.bar().addButton(parts.actions[id]);
    }
    enableActions();
    connect(&panel, &TestsPanel::selectionChanged, this, &TestCommands::enableActions);
    connect(&panel, &TestsPanel::debugWanted, parts.actions["tests.debug"], &QAction::trigger);
    connect(&parts.workspace, &Workspace::projectChanged, this, &TestCommands::enableActions);
    connect(&debugger.session, &DebugSession::runChanged, this, &TestCommands::enableActions);
    connect(&debugger.runner, &Runner::started, this, &TestCommands::enableActions);
    connect(&debugger.runner, &Runner::abandoned, this, &TestCommands::enableActions);
    connect(&debugger.runs, &RunLibrary::kept, this, [this](const std::string& document) {
        parts_.say(tr("Kept as %1").arg(toQt(document)));
        parts_.docks.raise("tests");
        debugger_.tests.run();
    });
    connect(&debugger.runs, &RunLibrary::keepFailed, this,
            [this](const Refusal& refusal) { refuse(tr("The run was not kept"), refusal); });
    connect(&debugger.tests, &TestSuite::acceptFailed, this,
            [this](const Refusal& refusal) { refuse(tr("The difference was not accepted"), refusal); });
}

void TestCommands::addActions(ReplayCommands& replays) {
    Actions& actions = parts_.actions;
    actions.add(
        "tests.keep", tr("&Keep as Test"), [this] { debugger_.runs.keep(debugger_.session.run()->shown()); }, {},
        parts_.icon("test"));
    actions.add(
        "tests.run", tr("Run &Tests"),
        [this] {
            parts_.docks.raise("tests");
            debugger_.tests.run();
        },
        {QKeySequence("Ctrl+T")}, parts_.icon("run", Tone::Success));
    actions.add(
        "tests.debug", tr("De&bug Test"), [this, &replays] { replays.replay(panel_.selected()->run); }, {},
        parts_.icon("debug"));
    actions
        .add(
            "tests.accept", tr("Acce&pt Difference"), [this] { debugger_.tests.accept(*panel_.selected()); }, {},
            parts_.icon("check"))
        ->setToolTip(tr("Makes what the script does now the selected test’s new expectation."));
    actions
        .add(
            "tests.shade", tr("Shade &Untested Calls"),
            [this] { debugger_.tests.setMeasuresCoverage(parts_.actions["tests.shade"]->isChecked()); }, {},
            parts_.switchIcon())
        ->setCheckable(true);
}

void TestCommands::enableActions() const {
    const Actions& actions = parts_.actions;
    const FinishedRunPtr& run = debugger_.session.run();
    const TestResult* selected = panel_.selected();
    actions.setEnabled({"tests.run", "tests.shade"}, parts_.workspace.project() != nullptr);
    actions.setEnabled({"tests.keep"},
                       run && run->shown() &&
                           (!debugger_.runner.isRunning() || run->request.purpose == RunPurpose::LookBack));
    actions.setEnabled({"tests.debug"},
                       selected != nullptr && selected->run && selected->outcome != TestResult::Outcome::ScriptMissing);
    actions.setEnabled({"tests.accept"}, selected != nullptr && selected->outcome == TestResult::Outcome::Differs &&
                                             !debugger_.tests.isRunning() && !debugger_.tests.isOutdated());
}

void TestCommands::refuse(const QString& heading, const Refusal& refusal) {
    // Queued, so that no dialog waits inside a job's delivery.
    QMetaObject::invokeMethod(
        this, [=, this] { tell(&parts_.window, heading, toQt(refusal.text(parts_.presentation.language))); },
        Qt::QueuedConnection);
}

} // namespace cantrip
