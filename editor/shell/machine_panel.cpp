#include "editor/shell/machine_panel.h"

#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/graph/machine_page.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"

#include <QDialog>
#include <QLineEdit>
#include <QStackedWidget>

#include <set>

namespace cantrip {
namespace {

constexpr std::size_t mostNamesListed = 8;

QString listed(const std::vector<std::string>& documents) {
    QStringList names;
    for (const std::string& document : std::span(documents).first(std::min(documents.size(), mostNamesListed))) {
        names << toQt(document);
    }
    return "\n\n" + names.join('\n') + (documents.size() > mostNamesListed ? "\n…" : "");
}

} // namespace

MachinePanel::MachinePanel(const ShellParts& parts)
    : QObject(&parts.window), parts_(parts), inspectors_(new QStackedWidget) {
    parts.docks.add("inspector", tr("Inspector"), Qt::RightDockWidgetArea, inspectors_, QKeySequence("Alt+I"));
    connect(parts.actions["view.inspector"], &QAction::triggered, this, [this] {
        if (const MachinePage* page = parts_.tabs.currentMachine()) {
            page->inspector().focusFirst();
        }
    });
    connect(&parts.tabs, &DocumentTabs::machineAdded, this, &MachinePanel::adopt);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &MachinePanel::followCurrentTab);
    connect(&parts.workspace, &Workspace::projectChanged, this, &MachinePanel::followCurrentTab);
    followCurrentTab();
}

void MachinePanel::adopt(MachinePage& page) {
    inspectors_->addWidget(&page.inspector());
    connect(&page, &MachinePage::inspectorWanted, this, [this] { parts_.docks.raise("inspector"); });
    connect(&page, &MachinePage::machineWanted, this, [this, &page](const std::string& document) {
        const MachineDefinition& machine = page.document().definition();
        if (std::ranges::any_of(machine.states,
                                [&](const State& each) { return subMachineDocument(machine, each) == document; })) {
            enteredFrom_[document] = page.document().name();
        }
        parts_.tabs.open(document);
    });
    connect(&page.inspector(), &Inspector::renameWanted, this,
            [this, &page](const SharedRename& wanted) { rename(page, wanted); });
}

void MachinePanel::followCurrentTab() {
    MachinePage* page = parts_.tabs.currentMachine();
    parts_.docks.setRelevant("inspector", page != nullptr && !page->showsText());
    if (page != nullptr ? page->showsText()
                        : parts_.tabs.currentTable() == nullptr && parts_.tabs.currentScene() == nullptr) {
        parts_.docks.makeRoom(false);
    }
    if (const ProjectPtr& project = parts_.workspace.project(); page != nullptr && project) {
        inspectors_->setCurrentWidget(&page->inspector());
        page->setTrail(ancestorsOf(*project, page->document().name(), enteredFrom_));
    }
}

std::optional<std::string> MachinePanel::askForEventName(const std::string& event) const {
    QDialog dialog(&parts_.window);
    QVBoxLayout* layout =
        dialogLayout(&dialog, tr("Rename the event %1").arg(toQt(event)),
                     tr("It changes in every transition that takes it and every Send of this machine. "
                        "If the game or a module sends it, change it there too."));
    auto* name = new QLineEdit(toQt(event));
    name->setAccessibleName(tr("Name"));
    name->selectAll();
    layout->addWidget(name);
    layout->addWidget(dialogButtons(&dialog, tr("Rename")));
    name->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(name->text().trimmed().toStdString()) : std::nullopt;
}

std::vector<std::string> MachinePanel::askWhere(const MachinePage& page, const SharedRename& rename) const {
    const ProjectPtr project = parts_.workspace.project();
    const Choice cancel{tr("Cancel"), QDialogButtonBox::RejectRole};
    std::vector<std::string> where = rename.sharers(*project, *page.document().model());
    if (!where.empty()) {
        const auto answer = ask(&parts_.window, tr("Rename %1 in the other machines too?").arg(toQt(rename.from)),
                                tr("It is shared with these, and stays so only if it has one name in all. They open in "
                                   "tabs, each with its own Undo.") +
                                    listed(where),
                                {{tr("Rename in All")}, {tr("Only Here"), QDialogButtonBox::DestructiveRole}, cancel});
        if (answer == QDialogButtonBox::RejectRole) {
            return {};
        }
        where.resize(answer == QDialogButtonBox::AcceptRole ? where.size() : 0);
    }
    where.push_back(page.document().name());
    std::set<std::string> joined;
    for (const std::string& document : where) {
        if (const MachineModelPtr machine = parts_.workspace.machineOf(document)) {
            std::ranges::move(rename.joins(*project, *machine), std::inserter(joined, joined.end()));
        }
    }
    std::ranges::for_each(where, [&](const std::string& document) { joined.erase(document); });
    if (joined.empty()) {
        return where;
    }
    if (ask(&parts_.window, tr("Share %1 with other machines?").arg(toQt(rename.to)),
            tr("These have that name already, so the two would become one.") + listed({joined.begin(), joined.end()}),
            {cancel, {tr("Share It")}}) != QDialogButtonBox::AcceptRole) {
        return {};
    }
    return where;
}

void MachinePanel::rename(MachinePage& page, SharedRename rename) {
    if (rename.kind == Mention::Kind::Event) {
        rename.to = askForEventName(rename.from).value_or(rename.from);
    }
    const ProjectPtr project = parts_.workspace.project();
    const auto tryIn = [&](const MachineModelPtr& machine) {
        MachineDraft draft(machine, project->library().get());
        rename.apply(draft);
        return draft;
    };
    if (const MachineDraft own = tryIn(page.document().model()); own.refusal() || rename.from == rename.to) {
        page.document().edit({}, [&](MachineDraft& draft) { draft = own; });
        return;
    }
    // In all or in none.
    std::vector<std::pair<MachineDocument*, MachineDraft>> drafts;
    for (const std::string& name : askWhere(page, rename)) {
        const Result<Document*> opened = parts_.workspace.openDocument(name);
        const TextDocument* text = parts_.workspace.findText(name);
        MachineDocument* machine = text != nullptr ? text->machine() : nullptr;
        std::optional<Refusal> refusal = opened ? std::nullopt : std::optional(opened.refusal());
        if (machine != nullptr) {
            refusal = drafts.emplace_back(machine, tryIn(machine->model())).second.refusal();
        }
        if (refusal) {
            tell(&parts_.window, tr("Nothing was renamed"),
                 toQt(name + ": " + refusal->text(parts_.presentation.language)));
            return;
        }
    }
    for (const auto& each : drafts) {
        each.first->edit(tr("Rename"), [&](MachineDraft& draft) { draft = each.second; });
    }
}

} // namespace cantrip
