#include "editor/shell/step_commands.h"

#include "editor/debugger/mark_store.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_tabs.h"

namespace cantrip {

StepCommands::StepCommands(const ShellParts& parts, Debugger& debugger)
    : QObject(&parts.window), parts_(parts), debugger_(debugger), session_(debugger.session) {
    const auto by = [this](DebugSession::Stride stride) {
        return [this, stride](Direction direction) {
            // At a simulation's present there is no next call yet.
            if (debugger_.simulator.isActive() && direction == Direction::Forwards &&
                (debugger_.isLive() || !session_.canGo(direction))) {
                session_.leave();
                debugger_.simulator.tick();
            } else {
                session_.stepBy(stride, direction);
            }
        };
    };
    addPair("continue", tr("&Continue"), tr("Continue Backwards"), "F8",
            [this](Direction direction) { debugger_.resume(direction); });
    addPair("over", tr("Step &Over"), tr("Step Back Over"), "F10", by(&stepOver));
    addPair("into", tr("Step &Into"), tr("Step Back Into"), "F11", by(&stepInto));
    addPair("out", tr("Step O&ut"), tr("Step Back Out"), "F12", by(&stepOut));
    addPair("cursor", tr("Run to Cu&rsor"), tr("Run Back to Cursor"), "F7",
            [this](Direction direction) { runToCursor(direction); });
    enableActions();
    connect(&debugger.simulator, &Simulator::changed, this, &StepCommands::enableActions);
    connect(&session_, &DebugSession::moved, this, &StepCommands::enableActions);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &StepCommands::enableActions);
}

void StepCommands::addPair(const QString& name, const QString& forwards, const QString& backwards, const QString& key,
                           const std::function<void(Direction)>& move) {
    forwards_ << "step." + name;
    backwards_ << "step." + name + "Back";
    parts_.actions.add(
        forwards_.back(), forwards, [move] { move(Direction::Forwards); }, {QKeySequence(key)},
        parts_.icon("step-" + name, Tone::Accent));
    parts_.actions.add(
        backwards_.back(), backwards, [move] { move(Direction::Backwards); }, {QKeySequence("Shift+" + key)},
        parts_.icon("step-" + name + "-back", Tone::Accent));
}

void StepCommands::enableActions() const {
    const bool hasCursor = parts_.tabs.currentScript().has_value();
    for (const QString& id : forwards_) {
        const bool canGo = session_.canGo(Direction::Forwards);
        parts_.actions[id]->setEnabled(id == "step.cursor" ? canGo && hasCursor
                                                           : canGo || debugger_.simulator.isActive());
    }
    for (const QString& id : backwards_) {
        parts_.actions[id]->setEnabled(session_.canGo(Direction::Backwards) && (hasCursor || id != "step.cursorBack"));
    }
}

void StepCommands::runToCursor(Direction direction) {
    const SourceId script = parts_.tabs.currentScript().value_or(SourceId());
    const ScriptEditor& editor = *parts_.tabs.currentEditor();
    const SourcePtr ran = session_.run()->index->source(script);
    Breakpoint cursor{.source = script, .offset = editor.selection().begin};
    if (ran) {
        cursor = carriedOver(cursor, {script, editor.buffer().text()}, *ran);
    }
    if (!ran || !cursor.enabled || !session_.runTo(script, cursor.offset, direction)) {
        parts_.say(direction == Direction::Forwards ? tr("The run does not reach the cursor after this point.")
                                                    : tr("The run did not reach the cursor before this point."));
    }
}

} // namespace cantrip
