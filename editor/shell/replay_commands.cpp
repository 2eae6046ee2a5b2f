#include "editor/shell/replay_commands.h"

#include "editor/common/strings.h"
#include "editor/debugger/live_link.h"
#include "editor/debugger/run_prompts.h"
#include "editor/debugger/script_likeness.h"
#include "editor/document/script_names.h"
#include "editor/graph/machine_page.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/preferences.h"

#include <QMenu>

namespace cantrip {

ReplayCommands::ReplayCommands(const ShellParts& parts, Debugger& debugger, RunPrompts& prompts, const LiveLink& games)
    : QObject(&parts.window), parts_(parts), debugger_(debugger), prompts_(prompts), link_(games) {
    const auto replayCurrent = [this](bool askForValues) {
        if (needsPlay()) {
            emit parts_.tabs.debugWanted();
        } else {
            replay(originalFor(current().value_or(SourceId())), askForValues);
        }
    };
    usualTip_ = parts.actions
                    .add(
                        "debug.run", tr("&Debug Run"), [=] { replayCurrent(false); }, {QKeySequence("F6")},
                        parts.icon("debug", Tone::Accent))
                    ->toolTip() +
                '\n' + tr("Replays this script in the situation that was last recorded.");
    parts.actions.add(
        "debug.runWithValues", tr("Debug Run with Other &Values…"), [=] { replayCurrent(true); },
        {QKeySequence("Shift+F6")}, parts.icon("values"));
    QAction* live = parts.actions.add(
        "debug.replayEdits", tr("Replay After Every &Edit"),
        [this] {
            parts_.preferences.setReplaysEdits(parts_.actions["debug.replayEdits"]->isChecked());
            replayAfterEdit();
        },
        {}, parts.switchIcon());
    live->setCheckable(true);
    live->setChecked(parts.preferences.replaysEdits());

    enableActions();
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &ReplayCommands::enableActions);
    connect(&games, &LiveLink::changed, this, &ReplayCommands::enableActions);
    connect(&debugger.runs, &RunLibrary::changed, this, &ReplayCommands::enableActions);
    connect(&debugger.session, &DebugSession::runChanged, this, &ReplayCommands::enableActions);
    connect(&parts.workspace, &Workspace::projectChanged, this, [this] {
        enableActions();
        replayAfterEdit();
    });
    connect(&parts.workspace, &Workspace::closing, this, [this] { latest_ = {}; });
    connect(&debugger.runner, &Runner::started, this, [this](const RunRequest& request) { latest_ = request; });
    // For an edit that was made while it ran.
    connect(&debugger.runner, &Runner::finished, this, &ReplayCommands::replayAfterEdit, Qt::QueuedConnection);
}

std::optional<SourceId> ReplayCommands::current() const {
    const MachinePage* machine = parts_.tabs.currentMachine();
    return machine != nullptr ? SourceId{machine->document().name(), {}} : parts_.tabs.currentScript();
}

RecordedRunPtr ReplayCommands::originalFor(const SourceId& script) const {
    const RecordedRunPtr original = debugger_.originalFor(script);
    return original ? original : link_.latestRunOf(script);
}

bool ReplayCommands::needsPlay() const {
    const FinishedRunPtr& shown = debugger_.session.run();
    return parts_.tabs.currentScene() != nullptr ||
           (parts_.tabs.isOnStage() && (!shown || shown->request.script->id() != current()));
}

QString ReplayCommands::obstacle() const {
    if (needsPlay()) {
        return {};
    }
    const std::optional<SourceId> id = current();
    if (!id || (!id->part.empty() && !isCell(*id)) || !parts_.workspace.project()) {
        return tr("Open a script to debug it.");
    }
    const ProjectScript* script = parts_.workspace.project()->find(*id);
    if (script == nullptr && parts_.workspace.project()->findMachine(id->document) == nullptr) {
        return tr("The project does not have this script, so there is no new text to replay.");
    }
    if (script != nullptr && script->isModule()) {
        return tr("To debug a module, open a script that calls it.");
    }
    if (!parts_.workspace.project()->libraryIsComplete()) {
        return tr("Nothing can run until the project’s files can be read. Problems says why.");
    }
    return originalFor(*id) ? QString() : tr("Debug Run needs a recorded run. Press F5, or record one in the game.");
}

void ReplayCommands::enableActions() const {
    const QString why = obstacle();
    const RecordedRunPtr original = why.isEmpty() && !needsPlay() ? originalFor(*current()) : nullptr;
    parts_.actions.setEnabled({"debug.run"}, why.isEmpty());
    parts_.actions.setEnabled({"debug.runWithValues"}, original && !original->commons.empty());
    parts_.actions["debug.run"]->setToolTip(why.isEmpty() ? usualTip_ : why);
    parts_.actions["debug.run"]->setWhatsThis(current() && parts_.tabs.currentMachine() == nullptr ? why : QString());
}

void ReplayCommands::replay(const RecordedRunPtr& recording, bool askForValues) {
    if (!recording) {
        return;
    }
    parts_.tabs.finishTyping();
    parts_.workspace.whenCurrent(this, [=, this](const ProjectPtr& project) {
        const SourceId& id = recording->script->source->id();
        const std::optional<ProjectScript> script = todaysScript(*project, *recording);
        if (!script || script->unreadable || !project->libraryIsComplete()) {
            parts_.docks.raise("problems");
            parts_.say(tr("%1 cannot be replayed: it, or a file that it needs, cannot be read.").arg(toQt(id.label())));
            return;
        }
        const RunRequest request{RunPurpose::Replay, project, script->source, recording};
        if (askForValues) {
            prompts_.replayWithOtherValues(request);
        } else {
            debugger_.runner.start(request);
        }
    });
}

void ReplayCommands::offer(const RecordedRunPtr& recording, QMenu& menu) {
    for (const bool askForValues : {false, true}) {
        const QAction* usual = parts_.actions[askForValues ? "debug.runWithValues" : "debug.run"];
        QAction* action = menu.addAction(usual->icon(), usual->text());
        action->setEnabled(!askForValues || !recording->commons.empty());
        connect(action, &QAction::triggered, this, [=, this] { replay(recording, askForValues); });
    }
}

void ReplayCommands::replayAfterEdit() {
    const ProjectPtr& project = parts_.workspace.project();
    if (!parts_.preferences.replaysEdits() || !project || !latest_.project || !project->libraryIsComplete() ||
        parts_.tabs.currentScene() != nullptr ||
        (debugger_.runner.isRunning() && latest_.purpose != RunPurpose::ReplayEdit)) {
        return;
    }
    const auto changed = [&](const SourceId& id) {
        const ProjectMachine* was = latest_.project->findMachine(id.document);
        if (const ProjectMachine* is = project->findMachine(id.document); was != nullptr && is != nullptr) {
            return was->source->text() != is->source->text();
        }
        const ProjectScript* then = latest_.project->find(id);
        const ProjectScript* now = project->find(id);
        return then != nullptr && now != nullptr && !now->isModule() && !runsAlike(*then, *now);
    };
    // An edit to a module replays the script that ran last.
    const SourceId shown = current().value_or(SourceId());
    const SourceId id = changed(shown) ? shown : latest_.script->id();
    const RecordedRunPtr original = originalFor(id);
    const bool isInProject = project->find(id) != nullptr || project->findMachine(id.document) != nullptr;
    const std::optional<ProjectScript> script =
        original && isInProject ? todaysScript(*project, *original) : std::nullopt;
    if (!script || (!changed(id) && project->library() == latest_.project->library())) {
        return;
    }
    RunRequest request{RunPurpose::ReplayEdit, project, script->source, original};
    if (latest_.recording == original) {
        request.commonParameters = latest_.commonParameters;
    }
    debugger_.runner.start(request);
}

} // namespace cantrip
