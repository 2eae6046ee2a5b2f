#include "editor/shell/link_commands.h"

#include "editor/common/strings.h"
#include "editor/debugger/debugger.h"
#include "editor/debugger/games_panel.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"

#include <QStatusBar>
#include <QToolButton>

namespace cantrip {
namespace {

QString menuText(const LinkedGame& game) {
    return toQt(game.name).simplified().replace('&', "&&");
}

} // namespace

LinkCommands::LinkCommands(const ShellParts& parts, Debugger& debugger, LiveLink& live)
    : QObject(&parts.window), parts_(parts), debugger_(debugger), live_(live) {
    parts.actions.add(
        "link.rerun", tr("Debug Run in &Game"),
        [this] { live_.rerun(parts_.tabs.currentScript().value_or(SourceId())); }, {QKeySequence("Ctrl+Alt+G")},
        parts.icon("game", Tone::Accent));
    addPanel();
    enableActions();
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &LinkCommands::enableActions);
    connect(&live, &LiveLink::changed, this, &LinkCommands::enableActions);
    connect(&live, &LiveLink::noted, this, [this](const LinkNote& note) {
        parts_.say(note.text);
        if (note.tone == Tone::Error) {
            parts_.docks.raise("game");
        }
    });
    connect(&debugger.session, &DebugSession::runChanged, this, [this] {
        if (const FinishedRunPtr& run = debugger_.session.run(); run && run->request.purpose == RunPurpose::Inspect) {
            live_.chooseGameOf(run->request.recording);
        }
    });
    connect(&live, &LiveLink::reran, &debugger, &Debugger::inspect);
}

void LinkCommands::addPanel() {
    auto* panel = new GamesPanel(live_, *parts_.presentation.theme);
    parts_.docks.add("game", tr("Game"), Qt::BottomDockWidgetArea, panel, QKeySequence("Alt+G"));
    connect(&parts_.workspace, &Workspace::closing, panel, &GamesPanel::clearNotes);
    connect(panel, &GamesPanel::lineChosen, this, &LinkCommands::goTo);
    connect(panel, &GamesPanel::machinePicked, this, [this](const std::string& document) {
        if (parts_.workspace.machineOf(document)) {
            // A recording that is being stepped through would light the graph instead.
            debugger_.session.leave();
            parts_.tabs.open(document, false);
        } else {
            parts_.say(tr("The project has no machine %1.").arg(toQt(document)));
        }
    });
}

void LinkCommands::addTo(QStatusBar& bar) {
    auto* button = new QToolButton;
    button->setObjectName("gameStatus");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize({14, 14});
    button->setFocusPolicy(Qt::NoFocus);
    bar.insertPermanentWidget(1, button);
    button->hide();
    connect(button, &QToolButton::clicked, parts_.actions["view.game"], &QAction::trigger);
    connect(&live_, &LiveLink::changed, button, [this, button] {
        constexpr int widest = 240;
        QStringList names;
        std::uint64_t stuck = 0;
        for (const LinkedGame& game : live_.games()) {
            if (game.isAttached) {
                names << toQt(game.name).simplified();
                stuck += game.status->stuckCount;
            }
        }
        const QString text = button->fontMetrics().elidedText(names.join(" · "), Qt::ElideRight, widest);
        button->setText(QString(text).replace('&', "&&"));
        button->setIcon(parts_.icon("game", stuck > 0 ? Tone::Warning : Tone::Success));
        button->setVisible(!names.isEmpty());
        parts_.docks.setCount("game", stuck);
    });
}

void LinkCommands::enableActions() const {
    const std::optional<SourceId> id = parts_.tabs.currentScript();
    const ProjectScript* script = id && parts_.workspace.project() ? parts_.workspace.project()->find(*id) : nullptr;
    parts_.actions.setEnabled({"link.rerun"},
                              live_.currentGame() != nullptr && script != nullptr && !script->isModule());
    parts_.actions["link.rerun"]->setText(live_.attachedCount() > 1
                                              ? tr("Debug Run in &Game: %1").arg(menuText(*live_.currentGame()))
                                              : tr("Debug Run in &Game"));
}

void LinkCommands::goTo(const SourceId& script, std::uint32_t line) const {
    const std::optional<std::string_view> text = parts_.workspace.textOf(script);
    if (!text) {
        return parts_.say(tr("The project has no script %1.").arg(toQt(script.label())));
    }
    const auto source = std::make_shared<const Source>(script, std::string(*text));
    std::uint32_t offset = 0;
    while (offset < text->size() && source->position(offset).line < line) {
        offset = std::max(source->lineAt(offset).end, offset) + 1;
    }
    offset = std::min(offset, static_cast<std::uint32_t>(text->size()));
    parts_.tabs.goTo({source, {offset, offset}});
}

} // namespace cantrip
