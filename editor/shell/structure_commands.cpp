#include "editor/shell/structure_commands.h"

#include "core/graph/format_machine.h"
#include "editor/common/strings.h"
#include "editor/document/script_names.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_page.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/preferences.h"

#include <QPointer>

namespace cantrip {

StructureCommands::StructureCommands(const ShellParts& parts) : QObject(&parts.window), parts_(parts) {
    parts.actions.add("edit.format", tr("Format &Script"), [this] { format(); },
                      {QKeySequence("Ctrl+Alt+L"), QKeySequence("Shift+Alt+F")});
    const auto toggle = [this] {
        parts_.preferences.setShowsStructure(parts_.actions["view.structure"]->isChecked());
        followCurrentTab();
    };
    QAction* structure = parts.actions.add("view.structure", tr("Struct&ure"), toggle, {QKeySequence("Ctrl+Shift+T")},
                                           parts.icon("structure"));
    structure->setCheckable(true);
    structure->setChecked(parts.preferences.showsStructure());
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &StructureCommands::followCurrentTab);
    followCurrentTab();
}

void StructureCommands::followCurrentTab() {
    auto* page = qobject_cast<DocumentPage*>(parts_.tabs.currentWidget());
    const bool hasScripts = page != nullptr && (page->machine() != nullptr || page->table() != nullptr ||
                                                page->editor()->buffer().holdsScript());
    parts_.actions.setEnabled({"edit.format", "view.structure"}, hasScripts);
    if (page != nullptr && page->scene() != nullptr) {
        parts_.actions.setEnabled({"edit.format"}, parts_.tabs.currentScript().has_value());
    }
    if (hasScripts && page->table() != nullptr) {
        const ScriptEditor* editor = parts_.tabs.currentEditor();
        parts_.actions.setEnabled({"edit.format"}, editor != nullptr && !editor->buffer().isFrozen());
    }
    if (hasScripts) {
        page->setShowsStructure(parts_.preferences.showsStructure());
    }
}

void StructureCommands::format() {
    parts_.tabs.finishTyping();
    const MachinePage* machine = parts_.tabs.currentMachine();
    const bool wholeMachine = machine != nullptr && (machine->showsText() || machine->editsGraph());
    const QPointer<ScriptEditor> editor = wholeMachine ? &machine->textEditor() : parts_.tabs.currentEditor();
    const SourceId id =
        wholeMachine ? SourceId{parts_.tabs.currentDocument()->name(), {}} : *parts_.tabs.currentScript();
    editor->select(editor->selection());
    const auto source = std::make_shared<const Source>(id, editor->buffer().text());
    const auto work = [=](const StopFlag& /*stop*/) { return (wholeMachine ? formatMachine : formatScript)(source); };
    lane_.start(work, [=, this](const Formatted& formatted) {
        // A table's editor may have turned to another cell with the same text.
        if (!editor || editor->buffer().text() != source->text() || (isCell(id) && parts_.tabs.currentScript() != id)) {
            return;
        }
        const std::string_view before = source->text();
        if (wholeMachine) {
            editor->buffer().replaceAll(formatted.text);
        } else if (formatted.text != before) {
            const Range was = editor->selection();
            const Range now{followFormat(before, formatted.text, was.begin, editor->buffer().dialect()),
                            followFormat(before, formatted.text, was.end, editor->buffer().dialect())};
            editor->buffer().apply({difference(before, formatted.text), now}, was);
        }
        sayHowItWent(formatted, formatted.text != before);
    });
}

void StructureCommands::sayHowItWent(const Formatted& formatted, bool changed) const {
    if (formatted.mistakes.empty()) {
        return parts_.say(changed ? tr("Formatted.") : tr("Already formatted."));
    }
    const Diagnostic& first = formatted.mistakes.front();
    const SourceId& id = first.source->id();
    parts_.say(tr("%1 is not formatted. Line %2: %3")
                   .arg(id.part.empty() ? fileNameOf(id.document) : toQt(id.part),
                        QString::number(first.position().line), toQt(first.text(parts_.presentation.language))));
}

} // namespace cantrip
