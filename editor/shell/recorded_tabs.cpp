// The tabs that show a script or a machine as it ran.
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/document/script_names.h"
#include "editor/document/workspace.h"
#include "editor/graph/machine_page.h"
#include "editor/shell/document_page.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/recorded_machine_page.h"
#include "editor/shell/recorded_page.h"
#include "editor/table/table_page.h"

namespace cantrip {

ScriptEditor* DocumentTabs::showAsItRan(const AnalysisPtr& text) {
    const SourcePtr& ran = text->checked.source;
    const SourceId& id = ran->id();
    const std::optional<std::string_view> today = workspace_.textOf(id);
    MachinePage* shown = currentDocument() == nullptr ? currentMachine() : nullptr;
    if (const MachineModel* recorded = shown != nullptr ? shown->document().model().get() : nullptr) {
        // While a recorded machine is in view, its scripts show in its own inspector.
        const std::optional<ScriptSlot> slot = recorded->findSlot(id.part);
        if (slot && recorded->idOf(*slot) == id && recorded->script(*slot)->text() == ran->text()) {
            return shown->showScript(id);
        }
    }
    if (today == ran->text()) {
        // The file may have changed on disk a moment ago.
        if (DocumentPage* page = bringUp(id.document); page != nullptr && workspace_.textOf(id) == ran->text()) {
            if (page->table() == nullptr) {
                return page->machine() != nullptr ? page->machine()->showScript(id) : page->editor();
            }
            if (ScriptEditor* editor = page->table()->showScript(id)) {
                return editor;
            }
        }
    }
    const QList<RecordedPage*> pages = findChildren<RecordedPage*>();
    const auto open = std::ranges::find(pages, ran, &RecordedPage::source);
    RecordedPage* page = open != pages.end() ? *open : new RecordedPage(text, today.has_value(), presentation_);
    if (open == pages.end()) {
        listenTo(page->editor());
        connect(page, &RecordedPage::todaysWanted, this,
                [this, ran] { isCell(ran->id()) ? goTo({ran, {}}) : this->open(ran->id().document); });
        addRecorded(page, id);
    }
    setCurrentWidget(page);
    return &page->editor();
}

MachinePage* DocumentTabs::showAsItRan(const CheckedMachinePtr& machine, const LibraryPtr& library) {
    const SourcePtr& ran = machine->definition.file;
    const std::optional<std::string_view> today = workspace_.textOf(ran->id());
    if (today == ran->text()) {
        if (DocumentPage* page = bringUp(ran->id().document);
            page != nullptr && workspace_.textOf(ran->id()) == ran->text()) {
            return page->machine();
        }
    }
    const QList<RecordedMachinePage*> pages = findChildren<RecordedMachinePage*>();
    const auto open = std::ranges::find_if(pages, [&](const RecordedMachinePage* each) {
        const MachineDocument& shown = each->machine().document();
        return shown.name() == ran->id().document && shown.file().text() == ran->text();
    });
    RecordedMachinePage* page =
        open != pages.end() ? *open : new RecordedMachinePage(machine, library, today.has_value(), presentation_);
    if (open == pages.end()) {
        listenTo(page->machine());
        connect(page, &RecordedMachinePage::todaysWanted, this,
                [this, document = ran->id().document] { this->open(document); });
        addRecorded(page, ran->id());
    }
    setCurrentWidget(page);
    return &page->machine();
}

void DocumentTabs::addRecorded(QWidget* page, const SourceId& id) {
    const int index = addTab(page, presentation_.theme->icon("recording", Tone::Warning),
                             tr("%1 (as it ran)").arg(shortLabelOf(id)).replace('&', "&&"));
    setTabToolTip(index, htmlText(toQt(id.label())));
}

void DocumentTabs::closeRecorded() {
    // A replay of the script in view should not leave some other script in view.
    if (const std::optional<SourceId> script = currentDocument() == nullptr ? currentScript() : std::nullopt) {
        if (DocumentPage* own = pageOf(workspace_.findDocument(script->document))) {
            setCurrentWidget(own);
        }
    }
    for (int index = count() - 1; index >= 0; --index) {
        if (pageAt(index) == nullptr) {
            closeTab(index);
        }
    }
}

} // namespace cantrip
