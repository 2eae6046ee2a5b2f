#include "editor/shell/file_commands.h"

#include "core/project/project_folder.h"
#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/document/script_names.h"
#include "editor/document/table_document.h"
#include "editor/document/workspace.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/example_project.h"
#include "editor/shell/name_dialog.h"
#include "editor/shell/preferences.h"
#include "editor/table/cell_pane.h"
#include "editor/table/table_page.h"

#include <QFileDialog>
#include <QMenu>

namespace cantrip {
namespace {

constexpr qsizetype mostNamesListed = 8;

/// A table's tab also edits the defaults that the project file holds.
std::vector<Document*> documentsOfCurrentTab(const DocumentTabs& tabs) {
    std::vector<Document*> documents{tabs.currentDocument()};
    const TablePage* table = tabs.currentTable();
    if (Document* settings = table != nullptr ? table->pane().projectFile() : nullptr;
        settings != nullptr && settings->isModified()) {
        documents.push_back(settings);
    }
    return documents;
}

/// Saving it from a tab that is out of sight would undo, unseen, what a teammate or another branch has deleted.
bool isOnlyDeleted(const Document* document) {
    const auto* table = qobject_cast<const TableDocument*>(document);
    return document->diskState() == Document::DiskState::Deleted &&
           (table != nullptr ? table->cells().isEmpty() : document->history().isClean());
}

} // namespace

FileCommands::FileCommands(const ShellParts& parts) : QObject(&parts.window), parts_(parts) {
    addProjectActions();
    addDocumentActions();
    Workspace* workspace = &parts.workspace;
    connect(workspace, &Workspace::opened, this, [this, workspace] {
        if (const Project& project = *workspace->project(); project.hasProjectFile()) {
            parts_.preferences.addRecentProject({toQt(project.name()), pathToQt(project.folder())});
        }
    });
    connect(workspace, &Workspace::openFailed, this, [this](const Refusal& refusal) {
        tell(&parts_.window, tr("The project cannot be opened"), toQt(refusal.text(parts_.presentation.language)));
    });
    connect(workspace, &Workspace::projectChanged, this, &FileCommands::enableActions);
    connect(&parts.tabs, &DocumentTabs::stateChanged, this, &FileCommands::enableActions);
    connect(&parts.tabs, &DocumentTabs::closeWanted, this, &FileCommands::close);
    enableActions();
}

void FileCommands::addProjectActions() {
    Actions& actions = parts_.actions;
    const auto startFolder = [this] {
        const ProjectPtr& project = parts_.workspace.project();
        return project ? pathToQt(project->folder()) : parts_.preferences.projectsFolder();
    };
    actions.add(
        "file.newProject", tr("New &Project…"), [this] { newProject(); }, {QKeySequence("Ctrl+Shift+N")},
        parts_.icon("plus"));
    actions.add(
        "file.openProject", tr("&Open Project…"),
        [=, this] { open(QFileDialog::getExistingDirectory(&parts_.window, tr("Open Project"), startFolder())); },
        standardKeys(QKeySequence::Open), parts_.icon("open"));
    actions.add("file.openFile", tr("Open &File…"),
                [=, this] {
                    open(QFileDialog::getOpenFileName(&parts_.window, tr("Open File"), startFolder(),
                                                      tr("Scripts, machines, scenes, tables, recordings and projects "
                                                         "(*.pseudo *.object *.fsm.json *.scene.json *.xlsx *.xlsm "
                                                         "*.csv *.tsv *.txt *.run.jsonl cantrip.json)")));
                },
                {QKeySequence("Ctrl+Shift+O")});
    actions.add(
        "file.openExample", tr("Open the &Example"), [this] { openExample(emberKeep); }, {}, parts_.icon("built-in"));
    actions.add(
        "file.openPuzzleRoom", tr("Open the Pu&zzle Room"), [this] { openExample(puzzleRoom); }, {},
        parts_.icon("scene"));
    actions.add("file.closeProject", tr("Close Pro&ject"), [this] {
        if (offerToSaveAll()) {
            parts_.workspace.close();
        }
    });
    actions.add("file.quit", tr("&Quit"), [this] { parts_.window.close(); }, {QKeySequence("Ctrl+Q")})
        ->setMenuRole(QAction::QuitRole);

    auto* recent = new QMenu(tr("Open &Recent"), &parts_.window);
    actions.adopt("file.recent", recent->menuAction());
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
}

void FileCommands::addDocumentActions() {
    Actions& actions = parts_.actions;
    actions.add(
        "file.save", tr("&Save"), [this] { save(documentsOfCurrentTab(parts_.tabs)); },
        standardKeys(QKeySequence::Save), parts_.icon("save"));
    actions.add(
        "file.saveAll", tr("Save A&ll"),
        [this] {
            parts_.tabs.finishTyping();
            std::vector<Document*> documents = modifiedDocuments();
            std::erase_if(documents, isOnlyDeleted);
            save(documents);
        },
        {QKeySequence("Ctrl+Shift+S")}, parts_.icon("save-all"));
    actions.add(
        "file.close", tr("&Close"), [this] { emit parts_.tabs.tabCloseRequested(parts_.tabs.currentIndex()); },
        standardKeys(QKeySequence::Close, QKeySequence("Ctrl+W")));
}

void FileCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const Preferences::RecentProject& project : parts_.preferences.recentProjects()) {
        QString label = project.name + "  —  " + QDir::toNativeSeparators(project.folder);
        menu.addAction(label.replace('&', "&&"), this, [this, folder = project.folder] { open(folder); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent projects"))->setEnabled(false);
    }
}

void FileCommands::enableActions() const {
    parts_.actions.setEnabled({"file.save"}, parts_.tabs.currentDocument() != nullptr);
    parts_.actions.setEnabled({"file.close"}, parts_.tabs.count() > 0);
    parts_.actions.setEnabled({"file.saveAll"}, !modifiedDocuments().empty());
    parts_.actions.setEnabled({"file.closeProject"}, parts_.workspace.project() != nullptr);
}

void FileCommands::open(const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    if (!QFileInfo::exists(path)) {
        if (ask(&parts_.window, tr("The project cannot be found"),
                tr("There is nothing at %1. It may have been moved, or be on a drive that is not connected.")
                    .arg(QDir::toNativeSeparators(path)),
                {{tr("Keep in List"), QDialogButtonBox::RejectRole}, {tr("Remove from List")}}) ==
            QDialogButtonBox::AcceptRole) {
            parts_.preferences.removeRecentProject(path);
        }
        return;
    }
    const Path file = pathFromQt(path);
    const ProjectPtr project = parts_.workspace.project();
    // A recording or a table from nowhere in particular is most likely meant for the project that is open.
    const bool isGuest =
        path.endsWith(toQt(recordingSuffix), Qt::CaseInsensitive) || looksLikeTable(path.toStdString());
    const Path home = project && isGuest ? project->folder() : file.parent_path();
    if (project && !QFileInfo(path).isDir() &&
        (findProjectFolder(file).value_or(home) == project->folder() ||
         parts_.workspace.holdsTable(project->documentAt(file)))) {
        parts_.tabs.open(project->documentAt(file));
    } else if (offerToSaveAll()) {
        parts_.workspace.open(file);
    }
}

void FileCommands::newProject() {
    QString made;
    NameDialog dialog(&parts_.window, tr("New project"), tr("It starts with one script that you can run at once."),
                      tr("Create"));
    dialog.askForLocation(parts_.preferences.projectsFolder());
    dialog.run({}, [&](const QString& name) {
        const QString folder = QDir(dialog.location()).absoluteFilePath(name);
        const Language language = parts_.presentation.language;
        if (const Result<> created = createProject(pathFromQt(folder), language, name.toStdString()); !created) {
            return toQt(created.refusal().text(language));
        }
        parts_.preferences.setProjectsFolder(dialog.location());
        made = folder;
        return QString();
    });
    open(made);
}

void FileCommands::openExample(const Example& example) {
    const Result<Path> copy = copyExampleProject(example, pathFromQt(parts_.preferences.projectsFolder()));
    if (copy) {
        open(pathToQt(*copy));
    } else {
        tell(&parts_.window, tr("The example cannot be copied"),
             toQt(copy.refusal().text(parts_.presentation.language)));
    }
}

std::vector<Document*> FileCommands::modifiedDocuments() const {
    std::vector<Document*> modified;
    for (const auto& document : parts_.workspace.documents()) {
        if (document->isModified()) {
            modified.push_back(document.get());
        }
    }
    return modified;
}

bool FileCommands::offerToSaveAll() {
    parts_.tabs.finishTyping();
    for (const auto& document : parts_.workspace.documents()) {
        document->waitForSave();
    }
    return offerToSave(modifiedDocuments());
}

bool FileCommands::offerToSave(const std::vector<Document*>& documents) {
    if (documents.empty()) {
        return true;
    }
    QStringList names;
    for (const Document* document : documents) {
        const bool isDeleted = document->diskState() == Document::DiskState::Deleted;
        names << (isDeleted ? tr("%1 (deleted on disk)").arg(toQt(document->name())) : toQt(document->name()));
    }
    if (names.size() > mostNamesListed) {
        names = names.first(mostNamesListed) << "…";
    }
    const auto answer = ask(&parts_.window, tr("Save your changes?"),
                            tr("If you do not, the changes to these will be lost:") + "\n\n" + names.join('\n'),
                            {{tr("Save")},
                             {tr("Don’t Save"), QDialogButtonBox::DestructiveRole},
                             {tr("Cancel"), QDialogButtonBox::RejectRole}});
    if (answer != QDialogButtonBox::AcceptRole) {
        return answer == QDialogButtonBox::DestructiveRole;
    }
    save(documents);
    std::ranges::for_each(documents, &Document::waitForSave);
    return std::ranges::none_of(documents, &Document::isModified);
}

void FileCommands::save(const std::vector<Document*>& documents) {
    parts_.tabs.finishTyping();
    bool allSaved = true;
    for (Document* document : documents) {
        if (!document->save() && std::exchange(allSaved, false)) {
            parts_.tabs.open(document->name());
        }
    }
}

void FileCommands::close(Document& document) {
    parts_.tabs.finishTyping();
    document.waitForSave();
    if (!document.isModified() || offerToSave({&document})) {
        parts_.workspace.closeDocument(document);
    }
}

} // namespace cantrip
