#include "editor/document/project_files.h"

#include "core/assist/project_file_edits.h"
#include "core/graph/machine_paths.h"
#include "core/graph/scene_edits.h"
#include "core/project/project_folder.h"
#include "core/project/project_table.h"
#include "core/project/table_files.h"
#include "core/syntax/object_text.h"
#include "editor/common/strings.h"
#include "editor/document/file_renaming.h"

#include <QDir>
#include <QRegularExpression>

namespace cantrip {

QString ProjectFiles::objectionTo(const QString& name) {
    static const QRegularExpression forbidden(R"([<>:"/\\|?*\x00-\x1F])");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (name.isEmpty()) {
        return tr("Type a name.");
    }
    if (name.contains(forbidden)) {
        return tr("A name cannot contain any of these: %1").arg(R"(< > : " / \ | ? *)");
    }
    if (name.startsWith('.') || name.endsWith('.')) {
        return tr("A name cannot start or end with a dot.");
    }
    return name.contains(device) ? tr("Windows does not allow this name.") : QString();
}

QString ProjectFiles::objectionToNew(const std::string& path, const std::string& except) const {
    // In any letter case, or the project could not be checked out on Windows or macOS.
    const QDir folder(pathToQt(workspace_.project()->pathOf(path).parent_path()));
    QStringList taken = folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::System, QDir::NoSort);
    taken.removeAll(fileNameOf(except));
    if (taken.contains(fileNameOf(path), Qt::CaseInsensitive) || workspace_.findDocument(path) != nullptr) {
        return tr("There is already something called “%1” here.").arg(fileNameOf(path));
    }
    return {};
}

QString ProjectFiles::create(const std::string& path, const QString& text) {
    if (QString objection = objectionToNew(path); !objection.isEmpty()) {
        return objection;
    }
    const Path file = workspace_.project()->pathOf(path);
    Result<> written = makeFolder(file.parent_path());
    if (written) {
        written = writeTextFile(file, text.toStdString());
    }
    workspace_.refresh();
    return written ? QString() : toQt(written.refusal().text(language_));
}

QString ProjectFiles::createScript(const std::string& path) {
    return create(path, {});
}

QString ProjectFiles::createModule(const std::string& path) {
    QString problem =
        create(path, "// " + tr("Every script in the project can call the functions in this module.") + '\n');
    if (problem.isEmpty()) {
        problem = rewriteProjectFile([&](std::string_view text) { return withModule(text, path); });
        if (!problem.isEmpty()) {
            QFile::remove(pathToQt(workspace_.project()->pathOf(path)));
        }
        workspace_.refresh();
    }
    return problem;
}

QString ProjectFiles::createMachine(const std::string& path) {
    return create(path, toQt(newMachineText(tr("Idle").toStdString())));
}

QString ProjectFiles::createSceneFor(const std::string& path, const std::string& script) {
    const std::string name = script.empty() ? tr("crate").toStdString() : std::string(scriptNameOf(script));
    return create(
        path, toQt(newSceneText(tr("floor").toStdString(), name, script.empty() ? script : pathBetween(path, script))));
}

QString ProjectFiles::switchModule(const std::string& path, bool on) {
    const QString problem =
        rewriteProjectFile([&](std::string_view text) { return withModuleSwitched(text, path, on); });
    workspace_.refresh();
    return problem;
}

QString ProjectFiles::createFolder(const std::string& path) {
    if (QString objection = objectionToNew(path); !objection.isEmpty()) {
        return objection;
    }
    const Result<> made = makeFolder(workspace_.project()->pathOf(path));
    workspace_.refresh();
    return made ? QString() : toQt(made.refusal().text(language_));
}

QString ProjectFiles::replaceProjectFile(std::string_view before, const std::string& after) {
    const std::string name(projectFileName);
    if (!workspace_.project()->hasProjectFile()) {
        return create(name, toQt(after));
    }
    bool changed = false;
    const QString problem = rewriteDocument(name, [&](std::string_view text) {
        changed = text != before;
        return changed ? std::nullopt : std::optional(after);
    });
    workspace_.refresh();
    return changed ? tr("%1 was just changed by another program. Try again.").arg(toQt(name)) : problem;
}

QString ProjectFiles::copyIn(const Path& from, const std::string& path) {
    if (QString objection = objectionToNew(path); !objection.isEmpty()) {
        return objection;
    }
    const Path file = workspace_.project()->pathOf(path);
    if (const Result<> made = makeFolder(file.parent_path()); !made) {
        return toQt(made.refusal().text(language_));
    }
    QFile original(pathToQt(from));
    return original.copy(pathToQt(file))
               ? QString()
               : tr("“%1” could not be copied: %2").arg(fileNameOf(path), original.errorString());
}

QString ProjectFiles::objectionToMoving(const std::string& path) const {
    for (const auto& document : workspace_.documents()) {
        document->waitForSave();
    }
    for (const ProjectTablePtr& table : workspace_.project()->tables()) {
        const std::string& name = table->document();
        if (isAtOrBelow(name, path) && openElsewhere(workspace_.project()->pathOf(name), name)) {
            return tr("%1 is open in another program. Close it there first.").arg(fileNameOf(name));
        }
    }
    return {};
}

QString ProjectFiles::rename(const std::string& from, const std::string& to) {
    if (QString objection = objectionToNew(to, from); !objection.isEmpty()) {
        return objection;
    }
    if (QString objection = objectionToMoving(from); !objection.isEmpty()) {
        return objection;
    }
    const ProjectPtr project = workspace_.project();
    FileRenaming renaming(workspace_, from, to);
    const auto followInSettings = [&](std::string_view text) { return withPathRenamed(text, from, to); };
    if (QString problem =
            project->hasProjectFile() ? follow(renaming, std::string(projectFileName), followInSettings) : QString();
        !problem.isEmpty()) {
        return problem;
    }
    followRenameInScenes(renaming, *project, from, to);
    followRenameInMachines(renaming, *project, from, to);
    const Result<> made = renaming.make();
    workspace_.refresh();
    if (!made) {
        leftBehind_.clear();
    }
    return made ? QString() : toQt(made.refusal().text(language_));
}

QString ProjectFiles::follow(FileRenaming& renaming, const std::string& name, const Rewrite& rewrite) const {
    const Result<bool> followed = renaming.follow(name, rewrite);
    if (!followed) {
        return toQt(followed.refusal().text(language_));
    }
    return *followed ? QString() : tr("%1 could not be updated. Fix the problems in it first.").arg(fileNameOf(name));
}

void ProjectFiles::followRenameInMachines(FileRenaming& renaming, const Project& before, const std::string& from,
                                          const std::string& to) {
    const auto moves = [&](const std::string& document) { return isAtOrBelow(document, from); };
    for (const ProjectMachine& machine : before.machines()) {
        const std::string& old = machine.document();
        if (moves(old) ? machine.subMachines.empty() : std::ranges::none_of(machine.subMachines, moves)) {
            continue;
        }
        const std::string name = moves(old) ? to + old.substr(from.size()) : old;
        const QString problem = follow(renaming, old, [&](std::string_view text) {
            MachineDraft draft(std::make_shared<const MachineModel>(makeSource(old, std::string(text))));
            followRenamedPath(draft, from, to);
            return draft.refusal() ? std::nullopt : std::optional(std::string(draft.model()->file()->text()));
        });
        if (!problem.isEmpty()) {
            leftBehind_ << toQt(name) + ": " + problem;
        }
    }
}

void ProjectFiles::followRenameInScenes(FileRenaming& renaming, const Project& before, const std::string& from,
                                        const std::string& to) {
    for (const ProjectScene& each : before.scenes()) {
        const std::string& old = each.document();
        const std::string name = isAtOrBelow(old, from) ? to + old.substr(from.size()) : old;
        const QString problem = follow(renaming, old, [&](std::string_view text) -> std::optional<std::string> {
            const Scene scene = readScene(makeSource(old, std::string(text)));
            SceneDraft draft(scene);
            draft.followRenamedPath(from, to);
            if (const Result<std::string> followed = draft.text()) {
                return *followed;
            }
            // One that cannot be read is left behind only if it may have had a path to change.
            const bool isConcerned = name != old || text.contains(fileNameOf(from).toStdString());
            return isConcerned ? std::nullopt : std::optional(std::string(text));
        });
        if (!problem.isEmpty()) {
            leftBehind_ << toQt(name) + ": " + problem;
        }
    }
}

QString ProjectFiles::moveToTrash(const std::string& path) {
    if (QString objection = objectionToMoving(path); !objection.isEmpty()) {
        return objection;
    }
    QFile file(pathToQt(workspace_.project()->pathOf(path)));
    if (file.exists() && !file.moveToTrash()) {
        return tr("“%1” could not be moved to the trash, so it was kept: %2").arg(fileNameOf(path), file.errorString());
    }
    for (std::size_t index = workspace_.documents().size(); index-- > 0;) {
        if (isAtOrBelow(workspace_.documents()[index]->name(), path)) {
            workspace_.closeDocument(*workspace_.documents()[index]);
        }
    }
    const QString problem = rewriteProjectFile([&](std::string_view text) {
        return withoutModules(text, path).and_then([&](const std::string& rest) { return withoutTables(rest, path); });
    });
    workspace_.refresh();
    return problem;
}

QString ProjectFiles::rewriteProjectFile(const Rewrite& rewrite) {
    return workspace_.project()->hasProjectFile() ? rewriteDocument(std::string(projectFileName), rewrite) : QString();
}

QString ProjectFiles::rewriteDocument(const std::string& name, const Rewrite& rewrite) {
    TextDocument* document = workspace_.findText(name);
    Result<std::unique_ptr<TextDocument>> loaded;
    if (document == nullptr) {
        loaded = TextDocument::load(workspace_.project()->pathOf(name), name);
        if (!loaded) {
            return toQt(loaded.refusal().text(language_));
        }
        document = loaded->get();
    }
    document->checkDisk();
    const std::optional<std::string> text = rewrite(document->buffer().text());
    if (!text) {
        return tr("%1 could not be updated. Fix the problems in it first.").arg(fileNameOf(name));
    }
    // Edits that the designer has not saved are theirs to save.
    const bool saves = !document->isModified() && *text != document->buffer().text();
    document->buffer().replaceAll(*text);
    if (!saves || document->save()) {
        return {};
    }
    document->buffer().history().undo();
    const std::optional<Refusal>& refusal = document->refusal();
    return refusal ? toQt(refusal->text(language_))
                   : tr("%1 was just changed by another program. Try again.").arg(fileNameOf(name));
}

} // namespace cantrip
