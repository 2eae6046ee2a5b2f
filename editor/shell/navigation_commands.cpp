#include "editor/shell/navigation_commands.h"

#include "core/check/code.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/script/script_editor.h"
#include "editor/search/find_panel.h"
#include "editor/search/picker.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/method_commands.h"

#include <QAbstractScrollArea>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMouseEvent>
#include <QRegularExpression>

namespace cantrip {
namespace {

constexpr std::size_t longestTrail = 50;

/// Without its access key, which a Chinese text has in brackets.
QString plainText(const QAction& action) {
    static const QRegularExpression accessKey(R"(\(&.\)|&)");
    return action.text().remove(accessKey);
}

void addCommands(const QList<QAction*>& actions, const QString& place, std::vector<Picker::Item>& items) {
    for (QAction* action : actions) {
        if (const QMenu* menu = action->menu()) {
            addCommands(menu->actions(), (place.isEmpty() ? place : place + " › ") + plainText(*action), items);
        } else if (action->isEnabled() && action->isVisible() && !action->isSeparator()) {
            items.push_back({{},
                             plainText(*action),
                             place,
                             action->shortcut().toString(QKeySequence::NativeText),
                             [chosen = QPointer(action)] {
                                 if (chosen) {
                                     chosen->trigger();
                                 }
                             }});
        }
    }
}

QIcon iconOf(OutlineEntry::Kind kind, const Theme& theme) {
    switch (kind) {
    case OutlineEntry::Kind::Script: return theme.icon("script", Tone::Accent);
    case OutlineEntry::Kind::Module:
    case OutlineEntry::Kind::DisabledModule: return theme.icon("module", Style::Function);
    case OutlineEntry::Kind::Machine: return theme.icon("machine", Style::BuiltIn);
    case OutlineEntry::Kind::Scene: return theme.icon("scene", Style::Number);
    case OutlineEntry::Kind::Table: return theme.icon("table", Tone::Success);
    case OutlineEntry::Kind::Recording: return theme.icon("recording", Style::CommonParameter);
    default: return theme.icon("settings");
    }
}

} // namespace

NavigationCommands::NavigationCommands(const ShellParts& parts, MethodCommands& methods)
    : QObject(&parts.window), parts_(parts), methods_(methods), caret_(new CaretSubject(parts, this)),
      findPanel_(new FindPanel(parts.workspace, parts.presentation)),
      picker_(new Picker(*parts.presentation.theme, &parts.window)) {
    using Keys = QKeySequence;
    parts.docks.add("found", tr("Find"), Qt::BottomDockWidgetArea, findPanel_, {});
    parts.docks.setRelevant("found", false);
    Actions& actions = parts.actions;
    actions.add("go.file", tr("Go to &File…"), [this] { offerFiles(); }, {Keys("Ctrl+Shift+R")});
    actions.add("go.command", tr("Find a &Command…"), [this] { offerCommands(); },
                {Keys("Ctrl+Shift+P"), Keys("Ctrl+Shift+A")});
    actions.add("go.definition", tr("Go to &Definition"), [this] { goToDefinition(); }, {Keys("Ctrl+Alt+B")});
    actions.add("go.back", tr("&Back"), [this] { goBack(); }, {Keys("Alt+Left")})->setEnabled(false);
    actions.add("go.usages", tr("Find &Usages"),
                [this] { caret_->find(std::bind_front(&NavigationCommands::showUsages, this)); },
                {Keys("Ctrl+Shift+G"), Keys("Alt+F7")});
    actions.add("go.search", tr("Find in &Project…"), [this] { search(false); }, {Keys("Ctrl+Shift+F")});
    actions.add("go.replace", tr("&Replace in Project…"), [this] { search(true); }, {Keys("Ctrl+Shift+H")});

    const auto enable = [this] {
        parts_.actions.setEnabled({"go.file", "go.definition", "go.usages", "go.search", "go.replace"},
                                  parts_.workspace.project() != nullptr);
    };
    enable();
    connect(&parts.workspace, &Workspace::projectChanged, this, enable);
    connect(&parts.workspace, &Workspace::closing, this, [this] {
        trail_.clear();
        parts_.actions["go.back"]->setEnabled(false);
        parts_.docks.setRelevant("found", false);
    });
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &NavigationCommands::watchEditor);
    connect(findPanel_, &FindPanel::placeChosen, this, &NavigationCommands::jumpTo);
    connect(&methods, &MethodCommands::usagesWanted, this, &NavigationCommands::showUsages);
}

void NavigationCommands::watchEditor() {
    if (const ScriptEditor* editor = parts_.tabs.currentEditor()) {
        if (const auto* area = qobject_cast<QAbstractScrollArea*>(editor->focusProxy())) {
            area->viewport()->installEventFilter(this);
        }
    }
}

bool NavigationCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonRelease) {
        auto* mouse = static_cast<QMouseEvent*>(event);
        if (mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::ControlModifier) {
            // The editor takes it for a plain click, which puts the caret there.
            mouse->setModifiers({});
            if (event->type() == QEvent::MouseButtonRelease) {
                QMetaObject::invokeMethod(this, &NavigationCommands::goToDefinition, Qt::QueuedConnection);
            }
        }
    }
    return false;
}

void NavigationCommands::goToDefinition() {
    caret_->find([this](const ProjectPtr& project, const Subject& subject) {
        const std::optional<Place> caret = caret_->caretPlace();
        if (subject.definition) {
            const Usage& there = *subject.definition;
            const bool isThere = caret && caret->source->id() == there.source->id() &&
                                 there.range.begin <= caret->range.begin && caret->range.begin <= there.range.end;
            isThere ? showUsages(project, subject) : jumpTo({there.source, there.range});
        } else if (subject.symbol.kind == Symbol::Kind::Method) {
            methods_.showPage(subject);
        } else {
            parts_.say(tr("%1 is not defined in this script or a module.").arg(toQt(subject.spelling)));
        }
    });
}

void NavigationCommands::jumpTo(const Place& place) {
    if (const std::optional<Place> from = caret_->caretPlace()) {
        trail_.erase(trail_.begin(), trail_.begin() + (trail_.size() == longestTrail ? 1 : 0));
        trail_.push_back(*from);
        parts_.actions["go.back"]->setEnabled(true);
    }
    parts_.tabs.goTo(place);
}

void NavigationCommands::goBack() {
    const Place place = trail_.back();
    trail_.pop_back();
    parts_.actions["go.back"]->setEnabled(!trail_.empty());
    parts_.tabs.goTo(place);
}

void NavigationCommands::raiseFindPanel() {
    parts_.docks.setRelevant("found", true);
    parts_.docks.raise("found");
}

void NavigationCommands::showUsages(const ProjectPtr& project, const Subject& subject) {
    raiseFindPanel();
    findPanel_->showUsages(project, subject);
}

void NavigationCommands::search(bool replacing) {
    const std::optional<Place> caret = caret_->caretPlace();
    const QString selected = caret ? toQt(caret->source->text(caret->range)) : QString();
    raiseFindPanel();
    findPanel_->startSearch(selected.contains('\n') ? QString() : selected, replacing);
}

void NavigationCommands::offerFiles() {
    const Theme& theme = *parts_.presentation.theme;
    std::vector<Picker::Item> items;
    std::ptrdiff_t open = 0;
    for (const OutlineEntry& entry : parts_.workspace.outline().entries) {
        if (entry.kind != OutlineEntry::Kind::Folder) {
            const bool isOpen = parts_.workspace.findDocument(entry.path) != nullptr;
            items.insert(isOpen ? items.begin() + open++ : items.end(),
                         {iconOf(entry.kind, theme),
                          fileNameOf(entry.path),
                          toQt(folderOf(entry.path)),
                          {},
                          [this, path = entry.path] { parts_.tabs.open(path); }});
        }
    }
    for (const CheckedSource& module : parts_.workspace.project()->library()->modules()) {
        for (const auto& function : module.code->functions) {
            const Place place{module.source, module.tree->token(module.tree->node(function->node).token).range};
            items.push_back({theme.icon("function", Style::Function),
                             toQt(function->name),
                             toQt(module.source->id().document),
                             {},
                             [this, place] { jumpTo(place); }});
        }
    }
    picker_->offer(tr("A file or a function, by name or pinyin"), std::move(items));
}

void NavigationCommands::offerCommands() {
    std::vector<Picker::Item> items;
    addCommands(static_cast<QMainWindow&>(parts_.window).menuBar()->actions(), {}, items);
    picker_->offer(tr("A command, by name"), std::move(items));
}

} // namespace cantrip
