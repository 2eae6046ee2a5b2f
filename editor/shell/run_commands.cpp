#include "editor/shell/run_commands.h"

#include "editor/common/controls.h"
#include "editor/document/workspace.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"
#include "editor/stage/scene_page.h"

namespace cantrip {

RunCommands::RunCommands(const ShellParts& parts, Debugger& debugger)
    : QObject(&parts.window), parts_(parts), runner_(debugger.runner), session_(debugger.session),
      prompts_(debugger, parts.window, parts.presentation.language) {
    parts.actions.add(
        "run.start", tr("&Run"), [this] { request(false); }, {QKeySequence("F5")}, parts.icon("run", Tone::OnAccent));
    parts.actions.add(
        "run.again", tr("Run &Again with the Same Values"), [this] { request(true); }, {QKeySequence("Ctrl+F5")},
        parts.icon("run-again"));
    parts.actions.add(
        "run.stop", tr("&Stop"), [this] { stop(); }, {QKeySequence("Shift+F5")}, parts.icon("stop", Tone::Error));
    enableActions();
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, [this] {
        if (parts_.tabs.currentRunnable() != request_.script ||
            (request_.cell && request_.cell != parts_.tabs.currentScript())) {
            request_ = {};
        }
        enableActions();
    });
    connect(&parts.tabs, &DocumentTabs::sceneAdded, this, [this](const ScenePage& page) {
        connect(&page.player(), &ScenePlayer::stateChanged, this, &RunCommands::enableActions);
    });
    connect(&parts.tabs, &DocumentTabs::currentAnalysed, this, &RunCommands::startRequested);
    connect(&session_, &DebugSession::moved, this, &RunCommands::enableActions);
    connect(&runner_, &Runner::abandoned, this, &RunCommands::enableActions);
    connect(&runner_, &Runner::finished, this, &RunCommands::showOutcome);
    connect(&runner_, &Runner::started, this, [this](const RunRequest& request) {
        printed_ = request.purpose != RunPurpose::Run;
        if (request.isSimulation()) {
            parts_.docks.raise("simulation");
            parts_.docks.raise("output");
        }
        enableActions();
    });
    connect(&runner_, &Runner::printed, this, [this](const PrintedLines& output) {
        const bool failed = std::ranges::any_of(output.lines, [](const auto& line) { return line.failure != nullptr; });
        if ((!std::exchange(printed_, true) && !parts_.docks.isInView("trace")) || failed) {
            parts_.docks.raise("output");
        }
    });
}

void RunCommands::enableActions() const {
    const ScenePage* scene = parts_.tabs.currentScene();
    parts_.actions.setEnabled({"run.start", "run.again"}, parts_.tabs.currentRunnable() != nullptr || scene != nullptr);
    parts_.actions.setEnabled({"run.stop"}, runner_.isRunning() || session_.step() ||
                                                (scene != nullptr && scene->player().isActive()));
}

void RunCommands::stop() {
    if (const ScenePage* scene = parts_.tabs.currentScene(); scene != nullptr && scene->player().isActive()) {
        scene->player().reset();
    } else {
        runner_.isRunning() ? runner_.stop() : session_.leave();
    }
}

void RunCommands::request(bool reuseValues) {
    if (parts_.tabs.isOnStage()) {
        emit parts_.tabs.playWanted();
        return;
    }
    parts_.tabs.finishTyping();
    request_ = {parts_.tabs.currentRunnable(), reuseValues,
                parts_.tabs.currentTable() != nullptr ? parts_.tabs.currentScript() : std::nullopt};
    parts_.workspace.checkNow();
}

void RunCommands::startRequested() {
    const Request request = std::exchange(request_, {});
    if (!request.script) {
        return;
    }
    const AnalysisPtr analysis = request.script->analysis();
    const SourceId& id = (analysis->machine ? analysis->machine->definition.file : analysis->checked.source)->id();
    const ProjectScript* script = analysis->project->find(id);
    // Queued, so that no dialog waits inside the workspace's update.
    const auto refuse = [this](const QString& heading, const QString& detail) {
        QMetaObject::invokeMethod(this, [=, this] { tell(&parts_.window, heading, detail); }, Qt::QueuedConnection);
    };
    if (!analysis->project->libraryIsComplete()) {
        parts_.docks.raise("problems");
        refuse(tr("Nothing can run yet"),
               tr("The project file, a catalogue or a module cannot be read. Problems says which, and why."));
    } else if (analysis->machine && analysis->project->findMachine(id.document) == nullptr) {
        refuse(tr("This machine is not in the project"), tr("Save it in the project’s folder, and run it there."));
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
