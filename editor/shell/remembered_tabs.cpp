// The tabs that a project opens with.
#include "editor/common/strings.h"
#include "editor/document/machine_document.h"
#include "editor/document/private_store.h"
#include "editor/document/workspace.h"
#include "editor/script/script_editor.h"
#include "editor/shell/document_page.h"
#include "editor/shell/document_tabs.h"

#include <QJsonArray>

namespace cantrip {
namespace {

constexpr std::string_view tabsFile = "tabs.json";
constexpr int mostTabsRestored = 30;

} // namespace

void DocumentTabs::rememberTabs() const {
    const ProjectPtr& project = workspace_.project();
    if (!project || !project->hasProjectFile()) {
        return;
    }
    QJsonArray tabs;
    for (const DocumentPage* page : documentPages()) {
        tabs.append(QJsonObject{{"document", toQt(page->document().name())},
                                {"line", static_cast<int>(page->editor().caretPosition().line)},
                                {"current", page == currentWidget()}});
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
        if (const Result<TextDocument*> opened = workspace_.openDocument(name)) {
            // A machine that cannot be read opens at its mistake.
            if (const MachineDocument* machine = (*opened)->machine();
                machine == nullptr || machine->definition().readable) {
                pageOf(*opened)->editor().goToLine(tab["line"].toInt());
            }
            if (tab["current"].toBool()) {
                open(name);
            }
        }
    }
}

/// A project that is new to this designer should show something to read and run.
void DocumentTabs::openFirstScript() {
    const std::vector<OutlineEntry>& entries = workspace_.outline().entries;
    const auto first = std::ranges::min_element(entries, {}, [](const OutlineEntry& entry) {
        return std::pair(entry.kind != OutlineEntry::Kind::Script, std::ranges::count(entry.path, '/'));
    });
    if (first != entries.end() && first->kind == OutlineEntry::Kind::Script &&
        readPrivate(*workspace_.project(), tabsFile).isEmpty() && workspace_.openDocument(first->path)) {
        open(first->path);
    }
}

} // namespace cantrip
