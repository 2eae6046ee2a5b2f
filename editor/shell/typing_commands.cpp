#include "editor/shell/typing_commands.h"

#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/preferences.h"

#include <QMenu>

namespace cantrip {

TypingCommands::TypingCommands(const ShellParts& parts) : QObject(&parts.window), parts_(parts) {
    const auto onEditor = [this](void (ScriptEditor::*command)()) {
        return [this, command] {
            if (ScriptEditor* editor = editorInUse()) {
                editor->setFocus();
                (editor->*command)();
            }
        };
    };
    using Keys = QKeySequence;
    // Many input methods take Ctrl+Space for themselves.
    parts.actions.add("edit.complete", tr("&Suggest"), onEditor(&ScriptEditor::suggest),
                      {Keys("Ctrl+Space"), Keys("Alt+/")});
    parts.actions.add("edit.signature", tr("Show Para&meters"), onEditor(&ScriptEditor::showSignature),
                      {Keys("Ctrl+Shift+Space")});
    parts.actions.add("edit.quickFix", tr("&Quick Fix…"), [this] { offerFixes(); },
                      {Keys("Alt+Return"), Keys("Alt+Enter")});

    QAction* names = parts.actions.add("view.parameterNames", tr("Parameter Names at Values"), [] {});
    names->setCheckable(true);
    names->setChecked(parts.preferences.showsParameterNames());
    ScriptEditor::showParameterNames(*parts.presentation.theme, names->isChecked());
    connect(names, &QAction::toggled, this, [this](bool shown) {
        parts_.preferences.setShowsParameterNames(shown);
        ScriptEditor::showParameterNames(*parts_.presentation.theme, shown);
    });
    followCurrentTab();
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &TypingCommands::followCurrentTab);
}

ScriptEditor* TypingCommands::editorInUse() const {
    const MachinePage* page = parts_.tabs.currentMachine();
    ScriptEditor* editor = page != nullptr && page->editsGraph() ? nullptr : parts_.tabs.currentEditor();
    return editor != nullptr && editor->buffer().holdsScript() ? editor : nullptr;
}

void TypingCommands::followCurrentTab() const {
    parts_.actions.setEnabled({"edit.complete", "edit.signature", "edit.quickFix"}, editorInUse() != nullptr);
}

void TypingCommands::offerFixes() {
    disconnect(waiting_);
    const ScriptEditor* editor = editorInUse();
    if (editor == nullptr) {
        return;
    }
    if (!editor->buffer().analysis() && parts_.workspace.isBusy()) {
        waiting_ =
            connect(&editor->buffer(), &TextBuffer::analysed, this, &TypingCommands::offerFixes, Qt::QueuedConnection);
        parts_.workspace.checkNow();
        return;
    }
    const std::vector<QuickFix> fixes = editor->quickFixes();
    if (fixes.empty()) {
        parts_.say(tr("There is no quick fix here."));
        return;
    }
    auto* menu = new QMenu(&parts_.window);
    menu->setObjectName("quickFixes");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The fixes are edits of this very text.
    connect(&editor->buffer(), &TextBuffer::edited, menu, &QMenu::close);
    for (const QuickFix& fix : fixes) {
        menu->addAction(toQt(fix.title).replace('&', "&&"), this, [this, fix] { apply(fix); });
    }
    menu->popup(editor->caretPoint());
    menu->setActiveAction(menu->actions().front());
}

void TypingCommands::apply(const QuickFix& fix) const {
    if (fix.module) {
        parts_.tabs.open(fix.module->id().document);
    }
    ScriptEditor* editor = parts_.tabs.currentEditor();
    if (editor == nullptr || (fix.module && parts_.tabs.currentScript() != fix.module->id())) {
        return;
    }
    if (fix.module && editor->buffer().text() != fix.module->text()) {
        parts_.say(tr("This module has just changed. Ask for the fix again."));
        return;
    }
    editor->setFocus();
    editor->insert(fix.edit);
}

} // namespace cantrip
