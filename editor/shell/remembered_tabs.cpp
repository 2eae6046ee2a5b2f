// The tabs that a project opens with.
#include "editor/common/strings.h"
#include "editor/document/machine_document.h"
#include "editor/document/private_store.h"
#include "editor/document/workspace.h"
#include "editor/graph/machine_page.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_page.h"
#include "editor/shell/document_tabs.h"
#include "editor/table/cell_pane.h"
#include "editor/table/table_page.h"

#include <QJsonArray>

namespace cantrip {
namespace {

constexpr std::string_view tabsFile = "tabs.json";
constexpr int mostTabsRestored = 30;

void restorePlace(const DocumentPage& page, const QJsonValue& tab) {
    if (page.table() == nullptr) {
        // A machine that cannot be read opens at its mistake.
        if (page.machine() == nullptr || page.machine()->document().definition().readable) {
            page.editor()->goToLine(tab["line"].toInt());
        }
        return;
    }
    TableDocument& table = page.table()->document();
    std::optional<CellRef> ref = table.locate({table.name(), tab["script"].toString().toStdString()});
    if (!ref && table.workbook()) {
        ref = cellOfLabel(*table.workbook(), tab["cell"].toString().toStdString());
    }
    if (ref && ref->at.row < table.workbook()->sheet(ref->sheet).rowCount() &&
        ref->at.column < table.workbook()->sheet(ref->sheet).columnCount()) {
        table.select(*ref);
    }
}

} // namespace

void DocumentTabs::rememberTabs() const {
    const ProjectPtr& project = workspace_.project();
    if (!project || !project->hasProjectFile()) {
        return;
    }
    QJsonArray tabs;
    for (const DocumentPage* page : documentPages()) {
        QJsonObject tab{{"document", toQt(page->document().name())}, {"current", page == currentWidget()}};
        if (page->editor() != nullptr) {
            tab["line"] = static_cast<int>(page->editor()->caretPosition().line);
        } else if (const std::optional<CellRef> ref = page->table()->document().current()) {
            tab["cell"] = toQt(page->table()->document().workbook()->sheet(ref->sheet).name() + '!' + ref->at.name());
            tab["script"] = toQt(page->table()->pane().shown().value_or(ShownScript()).id.part);
        }
        tabs.append(tab);
    }
    writePrivate(*project, tabsFile, {{"tabs", tabs}});
}

void DocumentTabs::restoreTabs() {
    const std::vector<OutlineEntry>& entries = workspace_.outline().entries;
    for (const QJsonValue tab : readPrivate(*workspace_.project(), tabsFile)["tabs"].toArray()) {
        const std::string name = tab["document"].toString().toStdString();
        if (count() >= mostTabsRestored || std::ranges::find(entries, name, &OutlineEntry::path) == entries.end()) {
            continue;
        }
        if (const Result<Document*> opened = workspace_.openDocument(name)) {
            addPage(**opened);
            restorePlace(*pageOf(*opened), tab);
            if (tab["current"].toBool()) {
                open(name);
            }
        }
    }
}

/// A project that is new to this designer should show something to read and run.
void DocumentTabs::openFirstScript() {
    const Project& project = *workspace_.project();
    if (!readPrivate(project, tabsFile).isEmpty()) {
        return;
    }
    for (const ProjectTablePtr& table : project.tables()) {
        if (!table->scripts.empty() || !table->inherited.empty()) {
            open(table->document());
            return;
        }
    }
    const std::vector<OutlineEntry>& entries = workspace_.outline().entries;
    if (!project.scenes().empty()) {
        open(project.scenes().front().document());
        return;
    }
    const auto first = std::ranges::min_element(entries, {}, [](const OutlineEntry& entry) {
        return std::pair(entry.kind != OutlineEntry::Kind::Script, std::ranges::count(entry.path, '/'));
    });
    if (first != entries.end() && first->kind == OutlineEntry::Kind::Script && workspace_.openDocument(first->path)) {
        open(first->path);
    }
}

} // namespace cantrip
