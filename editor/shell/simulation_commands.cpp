#include "editor/shell/simulation_commands.h"

#include "editor/common/strings.h"
#include "editor/debugger/event_dialog.h"
#include "editor/debugger/virtual_time.h"
#include "editor/shell/docks.h"

#include <QMenu>

namespace cantrip {
namespace {

std::vector<KnownEvent> knownEvents(const Simulator& simulator) {
    const auto outermost = simulator.machines().find(simulator.request().script->id().document);
    return outermost == simulator.machines().end() ? std::vector<KnownEvent>() : eventsOf(*outermost->second.checked);
}

} // namespace

SimulationCommands::SimulationCommands(const ShellParts& parts, Debugger& debugger)
    : QObject(&parts.window), parts_(parts), debugger_(debugger), simulator_(debugger.simulator) {
    addPacingActions();
    addGameActions();
    listenToSimulator();
    enableActions();
    connect(&debugger.session, &DebugSession::moved, this, &SimulationCommands::enableActions);
}

void SimulationCommands::addPacingActions() {
    Actions& actions = parts_.actions;
    actions.add("sim.play", tr("&Play or Pause"),
                [this] { simulator_.isPlaying() ? simulator_.pause() : simulator_.play(); }, {QKeySequence("Ctrl+P")});
    actions.add(
        "sim.tick", tr("One Tick &On"), [this] { debugger_.stepTick(Direction::Forwards); }, {QKeySequence("F4")},
        parts_.icon("tick", Tone::Accent));
    actions.add(
        "sim.tickBack", tr("One Tick Ba&ck"), [this] { debugger_.stepTick(Direction::Backwards); },
        {QKeySequence("Shift+F4")}, parts_.icon("tick-back", Tone::Accent));
    actions.add(
        "sim.restart", tr("Restart the Si&mulation"), [this] { simulator_.restart(); }, {QKeySequence("Ctrl+Shift+F5")},
        parts_.icon("restart"));
    actions.add(
        "sim.close", tr("Close the Run"), [this] { debugger_.session.open(nullptr); }, {}, parts_.icon("close"));
}

void SimulationCommands::addGameActions() {
    Actions& actions = parts_.actions;
    actions.add("sim.send", tr("Send an &Event…"), [this] { askForEvent({}); }, {QKeySequence("Ctrl+E")});
    auto* events = new QMenu(tr("Send"), &parts_.window);
    events->setObjectName("eventMenu");
    events->addAction(actions["sim.send"]);
    connect(events, &QMenu::aboutToShow, this, [this, events] { fillEvents(*events); });
    events->menuAction()->setIcon(parts_.icon("event", Tone::Warning));
    events->menuAction()->setToolTip(tr("Sends the machine an event, as the game would."));
    actions.adopt("sim.events", events->menuAction());

    QAction* save =
        actions.add("sim.save", tr("Sa&ve the Game"), [this] { simulator_.save(); }, {}, parts_.icon("checkpoint"));
    save->setIconText(tr("Save Game"));
    save->setToolTip(tr("Saves the running machine as a game would, for Load to try."));
    actions.add(
               "sim.load", tr("&Load the Game"), [this] { simulator_.load(); }, {}, parts_.icon("load"))
        ->setIconText(tr("Load"));
}

void SimulationCommands::listenToSimulator() {
    connect(&simulator_, &Simulator::changed, this, &SimulationCommands::enableActions);
    connect(&simulator_, &Simulator::savedAt, this,
            [this](double time) { parts_.say(tr("Saved the game at %1.").arg(timeText(time))); });
    connect(&simulator_, &Simulator::loaded, this, [this] { parts_.docks.raise("output"); });
    connect(&simulator_, &Simulator::refused, this,
            [this](const Refusal& refusal) { parts_.say(toQt(refusal.text(parts_.presentation.language))); });
    connect(&simulator_, &Simulator::blocked, this, [this] {
        parts_.docks.raise("problems");
        parts_.say(tr("The simulation waits until the machine can run again. Problems says why."));
    });
}

void SimulationCommands::enableActions() const {
    const Actions& actions = parts_.actions;
    const SavedSimulationPtr saved = simulator_.saved();
    actions.setEnabled({"sim.play", "sim.restart", "sim.send", "sim.events", "sim.save"}, simulator_.isActive());
    actions.setEnabled({"sim.close"}, debugger_.session.run() && !debugger_.runner.isRunning());
    actions.setEnabled({"sim.load"}, saved != nullptr);
    actions.setEnabled({"sim.tick"}, debugger_.canStepTick(Direction::Forwards));
    actions.setEnabled({"sim.tickBack"}, debugger_.canStepTick(Direction::Backwards));
    actions["sim.load"]->setToolTip(
        saved ? tr("Loads the game that was saved at %1 into today’s machine.").arg(timeText(saved->time))
              : tr("Save the game first."));
    const QIcon play = simulator_.isPlaying() ? parts_.icon("pause", Tone::Accent) : parts_.icon("run", Tone::Success);
    if (actions["sim.play"]->icon().cacheKey() != play.cacheKey()) {
        actions["sim.play"]->setIcon(play);
    }
}

void SimulationCommands::fillEvents(QMenu& menu) {
    menu.clear();
    for (const KnownEvent& event : knownEvents(simulator_)) {
        menu.addAction(toQt(event.name).replace('&', "&&") + (event.hasArguments ? "…" : ""), this,
                       [this, event] { event.hasArguments ? askForEvent(toQt(event.name)) : send(event.name, {}); });
    }
    menu.addSeparator();
    menu.addAction(parts_.actions["sim.send"]);
}

void SimulationCommands::askForEvent(const QString& chosen) {
    auto* dialog = new EventDialog(&parts_.window, knownEvents(simulator_), chosen, typed_);
    connect(dialog, &EventDialog::sendWanted, this, &SimulationCommands::send);
    dialog->open();
}

void SimulationCommands::send(const std::string& event, const std::vector<Value>& arguments) {
    if (!simulator_.isActive()) {
        parts_.say(tr("The simulation has ended, so %1 was not sent.").arg(toQt(event)));
        return;
    }
    debugger_.session.leave();
    simulator_.send(event, arguments);
    parts_.say((simulator_.isPlaying() ? tr("Sent %1.") : tr("Sent %1. The machine handles it in its next tick (F4)."))
                   .arg(toQt(event)));
}

} // namespace cantrip
