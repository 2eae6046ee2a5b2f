#include "editor/shell/breakpoint_commands.h"

#include "editor/common/panel_bar.h"
#include "editor/common/strings.h"
#include "editor/debugger/breakpoint_dialog.h"
#include "editor/debugger/breakpoints_panel.h"
#include "editor/debugger/machine_wording.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"

namespace cantrip {

using Kind = Breakpoint::Kind;

BreakpointCommands::BreakpointCommands(const ShellParts& parts, MarkStore& marks, BreakpointsPanel& panel)
    : QObject(&parts.window), parts_(parts), marks_(marks), panel_(panel) {
    addCaretActions();
    addListActions();
    for (const char* id :
         {"breakpoint.method", "breakpoint.edit", "breakpoint.switch", "breakpoint.remove", "breakpoint.removeAll"}) {
        panel.bar().addButton(parts.actions[id], Qt::ToolButtonIconOnly);
    }
    enableActions();
    connect(&panel, &BreakpointsPanel::selectionChanged, this, &BreakpointCommands::enableActions);
    connect(&panel, &BreakpointsPanel::editWanted, parts.actions["breakpoint.edit"], &QAction::trigger);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &BreakpointCommands::enableActions);
    connect(&parts.tabs, &DocumentTabs::machineAdded, this, [this](const MachinePage& page) {
        connect(&page.document(), &MachineDocument::selectionChanged, this, &BreakpointCommands::enableActions);
    });
    connect(&parts.tabs, &DocumentTabs::marginClicked, this, [this](std::uint32_t at) { toggle(Kind::Line, at); });
    const auto showProblems = [this] {
        if (!marks_.problems().empty()) {
            parts_.docks.raise("breakpoints");
        }
    };
    // Queued, because the panels are still hidden as a project opens.
    connect(&marks, &MarkStore::problemsChanged, this, showProblems, Qt::QueuedConnection);
    connect(&marks, &MarkStore::saveFailed, this, [this](const Refusal& refusal) {
        parts_.say(tr("The breakpoints were not saved. %1").arg(toQt(refusal.text(parts_.presentation.language))));
    });
}

void BreakpointCommands::addCaretActions() {
    Actions& actions = parts_.actions;
    actions.add(
        "breakpoint.line", tr("Break on This &Line"),
        [this] { isOnGraph() ? toggleOnParts() : toggle(Kind::Line, parts_.tabs.currentEditor()->selection().begin); },
        {QKeySequence("F9")});
    actions.add("breakpoint.call", tr("Break on This &Call"), [this] { toggleOnCall(); }, {QKeySequence("Shift+F9")});
    actions.add(
        "breakpoint.method", tr("Break on Any Call of a &Method…"), [this] { addOnMethod(); },
        {QKeySequence("Ctrl+Shift+B")}, parts_.icon("plus"));
    actions.add("breakpoint.condition", tr("Break Here &If…"), [this] { isOnGraph() ? editOnPart() : editAtCaret(); },
                {QKeySequence("Ctrl+B")});
    // Their keys belong to the two above, and are only shown here.
    actions.add("breakpoint.part", tr("Break Here") + "\tF9", [this] { toggleOnParts(); })->setCheckable(true);
    actions.add("breakpoint.partIf", tr("Break Here If…") + "\tCtrl+B", [this] { editOnPart(); });
}

void BreakpointCommands::addListActions() {
    const auto addForSelected = [this](const QString& id, const QString& text, const QString& icon, auto command) {
        parts_.actions.add(id, text, [=, this] { command(panel_.selected().value_or(0)); }, {}, parts_.icon(icon));
    };
    addForSelected("breakpoint.edit", tr("&Edit Selected Breakpoint…"), "edit", [this](std::size_t at) { edit(at); });
    addForSelected("breakpoint.switch", tr("&Switch Selected Breakpoint On or Off"), "breakpoint-off",
                   [this](std::size_t at) {
                       Breakpoint switched = marks_.breakpoints()[at];
                       switched.enabled = !switched.enabled;
                       marks_.change(at, switched);
                   });
    addForSelected("breakpoint.remove", tr("&Remove Selected Breakpoint"), "minus",
                   [this](std::size_t at) { marks_.remove(at); });
    parts_.actions.add(
        "breakpoint.removeAll", tr("Remove &All Breakpoints"), [this] { marks_.removeAll(); }, {},
        parts_.icon("trash"));
}

void BreakpointCommands::enableActions() const {
    const Actions& actions = parts_.actions;
    const MachineParts selected = selectedParts();
    const bool inScript = parts_.tabs.currentScript().has_value() && !isOnGraph();
    actions.setEnabled({"breakpoint.call"}, inScript);
    actions.setEnabled({"breakpoint.line"}, inScript || (isOnGraph() && !selected.empty()));
    actions.setEnabled({"breakpoint.condition"}, inScript || (isOnGraph() && selected.size() == 1));
    actions.setEnabled({"breakpoint.part"}, !selected.empty());
    actions.setEnabled({"breakpoint.partIf"}, selected.size() == 1);
    actions["breakpoint.part"]->setChecked(
        !selected.empty() &&
        marks_.partsIn(*parts_.tabs.currentMachine()->document().model()).contains(selected.front()));
    actions.setEnabled({"breakpoint.method"}, parts_.workspace.project() != nullptr);
    actions.setEnabled({"breakpoint.edit", "breakpoint.switch", "breakpoint.remove"}, panel_.selected().has_value());
    actions.setEnabled({"breakpoint.removeAll"}, !marks_.breakpoints().empty());
}

SourcePtr BreakpointCommands::currentText() const {
    const std::optional<SourceId> script = parts_.tabs.currentScript();
    return script ? std::make_shared<const Source>(*script, parts_.tabs.currentEditor()->buffer().text()) : nullptr;
}

std::optional<CallPlace> BreakpointCommands::callAtCaret() const {
    const SourcePtr text = currentText();
    if (!text) {
        return std::nullopt;
    }
    const ScriptEditor& editor = *parts_.tabs.currentEditor();
    const Project& project = *parts_.workspace.project();
    const AnalysisPtr& analysis = editor.buffer().analysis();
    // There is none just after a key press.
    return callAround(analysis ? analysis->checked
                               : checkScript(text, *project.library(), project.optionsFor(text->id())),
                      editor.selection().begin);
}

void BreakpointCommands::add(const Breakpoint& breakpoint, const SourcePtr& text) {
    if (!marks_.add(breakpoint, text)) {
        parts_.say(tr("Breakpoints belong to today’s script, which no longer has this code."));
    }
}

void BreakpointCommands::toggle(Kind kind, std::uint32_t offset) {
    const SourcePtr text = currentText();
    if (!text) {
        return;
    }
    const Breakpoint place{.kind = kind, .source = text->id(), .offset = offset};
    if (const std::optional<std::size_t> existing = marks_.find(place, *text)) {
        marks_.remove(*existing);
    } else {
        add(place, text);
    }
}

MachineParts BreakpointCommands::selectedParts() const {
    const MachinePage* page = parts_.tabs.currentMachine();
    MachineParts parts = page == nullptr || page->showsText() ? MachineParts() : page->document().selection();
    std::erase_if(parts, [](MachinePart part) {
        return part.kind != MachinePart::Kind::State && part.kind != MachinePart::Kind::Transition;
    });
    return parts;
}

bool BreakpointCommands::isOnGraph() const {
    const MachinePage* page = parts_.tabs.currentMachine();
    return page != nullptr && page->editsGraph();
}

/// All the same way as the first.
void BreakpointCommands::toggleOnParts() {
    const MachineModelPtr machine = parts_.tabs.currentMachine()->document().model();
    const MachineParts selected = selectedParts();
    const bool removes = marks_.partsIn(*machine).contains(selected.front());
    for (const MachinePart part : selected) {
        const std::map<MachinePart, std::size_t> existing = marks_.partsIn(*machine);
        if (removes && existing.contains(part)) {
            marks_.remove(existing.at(part));
        } else if (!removes && !existing.contains(part)) {
            const std::optional<Breakpoint> breakpoint = marks_.breakpointFor(*machine, part);
            if (!breakpoint || !marks_.add(*breakpoint, nullptr)) {
                parts_.say(tr("Breakpoints belong to today’s machine, which no longer has this."));
            }
        }
    }
    enableActions();
}

void BreakpointCommands::editOnPart() {
    const MachineModelPtr machine = parts_.tabs.currentMachine()->document().model();
    const MachinePart part = selectedParts().front();
    const std::optional<Breakpoint> fresh = marks_.breakpointFor(*machine, part);
    if (const std::map<MachinePart, std::size_t> existing = marks_.partsIn(*machine); existing.contains(part)) {
        edit(existing.at(part));
    } else if (!fresh) {
        parts_.say(tr("Breakpoints belong to today’s machine, which no longer has this."));
    } else if (const std::optional<Breakpoint> chosen = ask(*fresh, MachineWording::nameOf(*machine, part))) {
        add(*chosen, nullptr);
    }
}

void BreakpointCommands::toggleOnCall() {
    if (const std::optional<CallPlace> call = callAtCaret()) {
        toggle(Kind::Call, call->range.begin);
    } else {
        parts_.say(tr("Put the cursor in a call first."));
    }
}

std::optional<Breakpoint> BreakpointCommands::ask(const Breakpoint& breakpoint, const QString& place) const {
    BreakpointDialog dialog(&parts_.window,
                            breakpoint.kind != Kind::Method ? tr("Break at %1").arg(place)
                                                            : tr("Break on any call of a method"),
                            breakpoint, parts_.workspace.project()->library());
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.breakpoint()) : std::nullopt;
}

void BreakpointCommands::addOnMethod() {
    if (const auto chosen = ask({.kind = Kind::Method, .method = callAtCaret().value_or(CallPlace()).method}, {})) {
        add(*chosen, nullptr);
        parts_.docks.raise("breakpoints");
    }
}

void BreakpointCommands::edit(std::size_t index) {
    const std::size_t count = marks_.breakpoints().size();
    const Breakpoint before = marks_.breakpoints()[index];
    // A reload while the dialog is open may take breakpoints away, and then the index is another's.
    if (const auto chosen = ask(before, panel_.nameOf(before, marks_.textOf(before)));
        chosen && marks_.breakpoints().size() == count) {
        marks_.change(index, *chosen);
    }
}

/// The breakpoint on the call at the caret if there is one, or else the line's.
void BreakpointCommands::editAtCaret() {
    const SourcePtr text = currentText();
    const Breakpoint line{.source = text->id(), .offset = parts_.tabs.currentEditor()->selection().begin};
    const std::optional<CallPlace> call = callAtCaret();
    std::optional<std::size_t> existing =
        call ? marks_.find({.kind = Kind::Call, .source = text->id(), .offset = call->range.begin}, *text)
             : std::nullopt;
    existing = existing ? existing : marks_.find(line, *text);
    if (existing) {
        edit(*existing);
    } else if (const std::optional<Breakpoint> chosen = ask(line, panel_.nameOf(line, text))) {
        add(*chosen, text);
    }
}

} // namespace cantrip
