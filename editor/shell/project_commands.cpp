#include "editor/shell/project_commands.h"

#include "core/assist/project_file_edits.h"
#include "core/graph/machine_paths.h"
#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/document/scene_document.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/name_dialog.h"
#include "editor/shell/project_panel.h"

#include <QMenu>

namespace cantrip {
namespace {

using Kind = OutlineEntry::Kind;

std::string pathFor(const std::string& folder, const QString& name, Kind kind, const std::string& old = {}) {
    const std::string path = (folder.empty() ? folder : folder + '/') + name.toStdString();
    if (kind == Kind::Table) {
        // Another ending would have it read as another kind of file.
        const QString ending = '.' + fileNameOf(old).section('.', -1);
        return name.endsWith(ending, Qt::CaseInsensitive) ? path : path + ending.toStdString();
    }
    if (kind == Kind::Recording || kind == Kind::Machine) {
        const std::string_view suffix = kind == Kind::Recording ? recordingSuffix : machineSuffix;
        return path.ends_with(suffix) ? path : path + std::string(suffix);
    }
    if (kind == Kind::Scene) {
        return isSceneFile(path) ? path : path + std::string(sceneFileSuffix);
    }
    if (kind != Kind::Folder && isObjectFile(old)) {
        return isObjectFile(path) ? path : path + std::string(objectFileSuffix);
    }
    return kind == Kind::Folder ||
                   (isScriptFile(path) && (!isObjectFile(path) || (old.empty() && kind == Kind::Script)))
               ? path
               : path + ".pseudo";
}

} // namespace

ProjectCommands::ProjectCommands(const ShellParts& parts, ProjectPanel& panel)
    : QObject(&panel), parts_(parts), panel_(panel), files_(parts.workspace, parts.presentation.language) {
    Actions& actions = parts.actions;
    actions.add(
        "project.newScript", tr("&New Script…"), [this] { create(Kind::Script, tr("New script")); },
        standardKeys(QKeySequence::New), parts.icon("new-script"));
    actions.add("project.newModule", tr("New &Module…"), [this] { create(Kind::Module, tr("New module")); });
    actions.add("project.newMachine", tr("New State Mac&hine…"),
                [this] { create(Kind::Machine, tr("New state machine")); });
    actions.add("project.newScene", tr("New Scene…"), [this] { create(Kind::Scene, tr("New scene")); });
    actions.add("project.newObjectScript", tr("New O&bject Script…"),
                [this] { create(Kind::Script, tr("New object script"), std::string(objectFileSuffix)); });
    actions.add("project.newFolder", tr("New Fol&der…"), [this] { create(Kind::Folder, tr("New folder")); });
    actions.add("project.rename", tr("Ren&ame…"), [this] { rename(); }, {QKeySequence("F2")});
    actions.add("project.delete", tr("Move to &Trash…"), [this] { moveToTrash(); }, {QKeySequence::Delete});
    // Their keys work only in the panel: in a script, Delete deletes text.
    for (QAction* action : {actions["project.rename"], actions["project.delete"]}) {
        parts.window.removeAction(action);
        action->setShortcutContext(Qt::WidgetShortcut);
        panel.addAction(action);
    }
    enableActions();
    connect(&panel, &ProjectPanel::selectedEntryChanged, this, &ProjectCommands::enableActions);
    connect(&parts.workspace, &Workspace::projectChanged, this, &ProjectCommands::enableActions);
    connect(&panel, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        panel_.setCurrentIndex(panel_.indexAt(position));
        auto* menu = new QMenu(&panel_);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        parts_.actions.fill(*menu, {"project.newScript", "project.newModule", "project.newMachine", "project.newScene",
                                    "project.newObjectScript", "project.newFolder", "table.add", "-", "project.rename",
                                    "project.delete"});
        menu->popup(panel_.viewport()->mapToGlobal(position));
    });
}

void ProjectCommands::enableActions() const {
    const ProjectPtr& project = parts_.workspace.project();
    const std::optional<OutlineEntry> entry = panel_.selectedEntry();
    parts_.actions.setEnabled(
        {"project.newScript", "project.newMachine", "project.newScene", "project.newObjectScript", "project.newFolder"},
        project != nullptr);
    parts_.actions.setEnabled({"project.newModule"}, project && project->hasProjectFile());
    parts_.actions.setEnabled({"project.rename", "project.delete"}, project && entry && entry->kind != Kind::Settings);
}

void ProjectCommands::create(Kind kind, const QString& heading, const std::string& like) {
    const OutlineEntry selected = panel_.selectedEntry().value_or(OutlineEntry());
    std::string folder = selected.kind == Kind::Folder ? selected.path : folderOf(selected.path);
    if (folder.starts_with("..") || pathFromUtf8(folder).is_absolute()) {
        folder.clear();
    }
    std::string made;
    const QString where = folder.empty() ? tr("At the top of the project.") : tr("In the folder %1.").arg(toQt(folder));
    NameDialog(&parts_.window, heading, where, tr("Create")).run({}, [&](const QString& name) {
        const std::string path = pathFor(folder, name, kind, like);
        const std::map makers{
            std::pair{Kind::Script, &ProjectFiles::createScript}, std::pair{Kind::Module, &ProjectFiles::createModule},
            std::pair{Kind::Machine, &ProjectFiles::createMachine}, std::pair{Kind::Scene, &ProjectFiles::createScene},
            std::pair{Kind::Folder, &ProjectFiles::createFolder}};
        const QString problem = (files_.*makers.at(kind))(path);
        made = problem.isEmpty() ? path : std::string();
        return problem;
    });
    if (!made.empty()) {
        panel_.select(made);
    }
    if (!made.empty() && kind != Kind::Folder) {
        parts_.tabs.open(made);
    }
}

void ProjectCommands::rename() {
    const OutlineEntry entry = panel_.selectedEntry().value_or(OutlineEntry());
    const QString name = fileNameOf(entry.path);
    NameDialog(&parts_.window, tr("Rename %1").arg(name),
               tr("Wherever cantrip.json, a state machine or a scene names it, the name changes too."), tr("Rename"))
        .run(panel_.currentIndex().data().toString(), [&](const QString& newName) {
            const std::string path = pathFor(folderOf(entry.path), newName, entry.kind, entry.path);
            const QString problem = path == entry.path ? QString() : files_.rename(entry.path, path);
            if (problem.isEmpty()) {
                panel_.select(path);
            }
            return problem;
        });
    if (const QStringList left = files_.takeMachinesLeftBehind(); !left.isEmpty()) {
        tell(&parts_.window, tr("Some files still use the old name"), left.join('\n'));
    }
}

void ProjectCommands::moveToTrash() {
    const OutlineEntry entry = panel_.selectedEntry().value_or(OutlineEntry());
    QString detail = entry.kind == Kind::Folder
                         ? tr("Everything in the folder goes with it. You can restore it from there.")
                         : tr("You can restore it from there.");
    if (std::ranges::any_of(parts_.workspace.documents(), [&](const auto& document) {
            return document->isModified() && isAtOrBelow(document->name(), entry.path);
        })) {
        detail += "\n\n" + tr("The changes that you have not saved will be lost.");
    }
    if (ask(&parts_.window, tr("Move %1 to the trash?").arg(fileNameOf(entry.path)), detail,
            {{tr("Move to Trash")}, {tr("Cancel"), QDialogButtonBox::RejectRole}}) != QDialogButtonBox::AcceptRole) {
        return;
    }
    if (const QString problem = files_.moveToTrash(entry.path); !problem.isEmpty()) {
        tell(&parts_.window, tr("That did not work"), problem);
    }
}

} // namespace cantrip
