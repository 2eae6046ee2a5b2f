#include "editor/shell/run_commands.h"

#include "editor/common/controls.h"
#include "editor/document/workspace.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"

namespace cantrip {

RunCommands::RunCommands(const ShellParts& parts, Runner& runner, DebugSession& session)
    : QObject(&parts.window), parts_(parts), runner_(runner), session_(session),
      prompts_(runner, parts.window, parts.presentation.language) {
    parts.actions.add(
        "run.start", tr("&Run"), [this] { request(false); }, {QKeySequence("F5")}, parts.icon("run", Tone::OnAccent));
    parts.actions.add(
        "run.again", tr("Run &Again with the Same Values"), [this] { request(true); }, {QKeySequence("Ctrl+F5")},
        parts.icon("run-again"));
    parts.actions.add(
        "run.stop", tr("&Stop"), [this] { runner_.isRunning() ? runner_.stop() : session_.leave(); },
        {QKeySequence("Shift+F5")}, parts.icon("stop", Tone::Error));
    enableActions();
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, [this] {
        request_ = {};
        enableActions();
    });
    connect(&parts.tabs, &DocumentTabs::currentAnalysed, this, &RunCommands::startRequested);
    connect(&session, &DebugSession::moved, this, &RunCommands::enableActions);
    connect(&runner, &Runner::abandoned, this, &RunCommands::enableActions);
    connect(&runner, &Runner::finished, this, &RunCommands::showOutcome);
    connect(&runner, &Runner::started, this, [this](const RunRequest& request) {
        printed_ = request.purpose != RunPurpose::Run;
        enableActions();
    });
    connect(&runner, &Runner::printed, this, [this] {
        if (!std::exchange(printed_, true) && !parts_.docks.isInView("trace")) {
            parts_.docks.raise("output");
        }
    });
}

void RunCommands::enableActions() const {
    const TextDocument* document = parts_.tabs.currentDocument();
    parts_.actions.setEnabled({"run.start", "run.again"}, document != nullptr && document->buffer().holdsScript());
    parts_.actions.setEnabled({"run.stop"}, runner_.isRunning() || session_.step());
}

void RunCommands::request(bool reuseValues) {
    request_ = {&parts_.tabs.currentDocument()->buffer(), reuseValues};
    parts_.workspace.checkNow();
}

void RunCommands::startRequested() {
    const Request request = std::exchange(request_, {});
    if (!request.script) {
        return;
    }
    const AnalysisPtr analysis = request.script->analysis();
    const ProjectScript* script = analysis->project->find(analysis->checked.source->id());
    // Queued, so that no dialog waits inside the workspace's update.
    const auto refuse = [this](const QString& heading, const QString& detail) {
        QMetaObject::invokeMethod(this, [=, this] { tell(&parts_.window, heading, detail); }, Qt::QueuedConnection);
    };
    if (!analysis->project->libraryIsComplete()) {
        parts_.docks.raise("problems");
        refuse(tr("Nothing can run yet"),
               tr("The project file, a catalogue or a module cannot be read. Problems says which, and why."));
    } else if (script != nullptr && script->isModule()) {
        refuse(tr("A module does not run by itself"),
               tr("It only holds functions and stand-ins. Open a script that calls them, and run that."));
    } else {
        prompts_.run(analysis, request.reuseValues);
    }
}

void RunCommands::showOutcome(const FinishedRunPtr& run) {
    enableActions();
    const RehearsalResult& result = run->result;
    if (run->request.purpose != RunPurpose::Run) {
        return;
    }
    if (!result.failures.empty() || run->index->children(noRow).empty()) {
        parts_.docks.raise("output");
    } else if (!parts_.docks.isInView("trace") && !printed_) {
        parts_.docks.raise(result.result ? "output" : "trace");
    }
}

} // namespace cantrip
