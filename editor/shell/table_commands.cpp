#include "editor/shell/table_commands.h"

#include "core/project/table_files.h"
#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/document/project_files.h"
#include "editor/document/script_names.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/table_room.h"
#include "editor/table/add_table_dialog.h"
#include "editor/table/cell_pane.h"
#include "editor/table/sheet_view.h"
#include "editor/table/table_page.h"

#include <QFileDialog>
#include <QMenu>

namespace cantrip {

TableCommands::TableCommands(const ShellParts& parts) : QObject(&parts.window), parts_(parts) {
    Actions& actions = parts.actions;
    actions.add("table.add", tr("Add Ta&ble…"), [this] { chooseFile(); }, {}, parts.icon("table"));
    actions.add("table.settings", tr("Table &Settings…"), [this] { configure(parts_.tabs.currentDocument()->name()); });
    actions.add("table.addRow", tr("&Add a Row"), [this] { parts_.tabs.currentTable()->grid().addRow(); });
    actions.add("table.duplicateRows", tr("&Duplicate Rows"),
                [this] { parts_.tabs.currentTable()->grid().duplicateRows(); });
    QAction* room = actions.add(
        "table.room", tr("More Room for the Table"),
        [this] { parts_.docks.makeRoom(parts_.actions["table.room"]->isChecked()); }, {}, parts.icon("more-room"));
    room->setCheckable(true);
    connect(&parts.docks, &Docks::roomChanged, room, &QAction::setChecked);
    new TableRoom(parts);
    enableActions();
    connect(&parts.workspace, &Workspace::closing, &reading_, &JobLane::discard);
    connect(&parts.workspace, &Workspace::projectChanged, this, &TableCommands::enableActions);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &TableCommands::enableActions);
    connect(&parts.tabs, &DocumentTabs::tableWanted, this, &TableCommands::configure);
    connect(&parts.tabs, &DocumentTabs::tableAdded, this, [this](const TablePage& page) {
        page.pane().addButton(parts_.actions["table.room"]);
        connect(&page, &TablePage::settingsWanted, this, [this, &page] { configure(page.document().name()); });
        connect(&page, &TablePage::missed, this, [this](const Place& place) {
            parts_.say(tr("%1 is no longer in the table.").arg(shortLabelOf(place.source->id())));
        });
        connect(&page.grid(), &SheetView::menuAboutToShow, this, [this](QMenu* menu) {
            parts_.actions.fill(*menu, {"-", "run.start", "debug.run", "-", "table.settings"});
        });
    });
}

void TableCommands::enableActions() const {
    const TablePage* page = parts_.tabs.currentTable();
    parts_.actions.setEnabled({"table.add"}, parts_.workspace.project() != nullptr);
    parts_.actions.setEnabled({"table.settings", "table.room"}, page != nullptr);
    parts_.actions.setEnabled({"table.addRow", "table.duplicateRows"}, page != nullptr && page->document().workbook());
}

void TableCommands::chooseFile() {
    const ProjectPtr project = parts_.workspace.project();
    const QString file = QFileDialog::getOpenFileName(&parts_.window, tr("Add Table"), pathToQt(project->folder()),
                                                      tr("Tables (*.xlsx *.xlsm *.csv *.tsv *.txt)"));
    if (!file.isEmpty()) {
        configure(project->documentAt(pathFromQt(file)));
    }
}

void TableCommands::configure(const std::string& document) {
    parts_.tabs.finishTyping();
    parts_.workspace.whenCurrent(this, [this, document](const ProjectPtr& project) {
        // Queued, so that no dialog waits inside the workspace's update.
        QMetaObject::invokeMethod(this, [=, this] { start(project, document); }, Qt::QueuedConnection);
    });
}

std::optional<std::string> TableCommands::askWhereToKeep(const std::string& document) const {
    const auto answer = ask(
        &parts_.window, tr("%1 is outside the project’s folder").arg(fileNameOf(document)),
        tr("Leave it there if it is the file that your team and the game use. A copy goes its own way from now on."),
        {{tr("Use It Where It Is")},
         {tr("Copy It In"), QDialogButtonBox::ActionRole},
         {tr("Cancel"), QDialogButtonBox::RejectRole}});
    if (answer == QDialogButtonBox::RejectRole) {
        return std::nullopt;
    }
    return answer == QDialogButtonBox::AcceptRole ? document : "tables/" + fileNameOf(document).toStdString();
}

void TableCommands::start(const ProjectPtr& project, const std::string& document) {
    const bool isOutside = document.starts_with("../") || pathFromUtf8(document).is_absolute();
    const bool isKnown = parts_.workspace.holdsTable(document) || parts_.workspace.findTable(document) != nullptr;
    if (!isOutside || isKnown) {
        preview(project, document, document);
        return;
    }
    const auto tryReading = [file = project->pathOf(document),
                             name = fileNameOf(document).toStdString()](const StopFlag& /*stop*/) {
        const Result<WorkbookPtr> read = readTableFile(file, name);
        // The preview settles an encoding.
        return read || read.refusal().message->code == "encoding" ? Result<>() : read.refusal();
    };
    reading_.start(tryReading, [=, this](const Result<>& read) {
        if (!read) {
            tell(&parts_.window, tr("%1 cannot be added").arg(fileNameOf(document)),
                 toQt(read.refusal().text(parts_.presentation.language)));
        } else if (const std::optional<std::string> name = askWhereToKeep(document)) {
            preview(project, document, *name);
        }
    });
}

void TableCommands::preview(const ProjectPtr& project, const std::string& document, const std::string& name) {
    const std::string before(project->projectFile() ? project->projectFile()->text() : "");
    AddTableDialog dialog(parts_.presentation, project, project->pathOf(document), name, before, &parts_.window);
    if (dialog.exec() != QDialog::Accepted || !parts_.workspace.project()) {
        return;
    }
    ProjectFiles files(parts_.workspace, parts_.presentation.language);
    QString problem = name == document ? QString() : files.copyIn(project->pathOf(document), name);
    if (problem.isEmpty()) {
        problem = files.replaceProjectFile(before, dialog.projectFileText());
    }
    if (!problem.isEmpty()) {
        tell(&parts_.window, tr("The table’s settings were not saved"), problem);
        return;
    }
    parts_.workspace.whenCurrent(this, [this, name](const ProjectPtr& /*project*/) {
        const auto show = [this, name] {
            if (parts_.workspace.holdsTable(name)) {
                parts_.tabs.open(name);
            }
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    });
}

} // namespace cantrip
