#include "editor/document/project_files.h"

#include "core/assist/project_file_edits.h"
#include "core/project/project_folder.h"
#include "editor/common/strings.h"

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

QString ProjectFiles::createFolder(const std::string& path) {
    if (QString objection = objectionToNew(path); !objection.isEmpty()) {
        return objection;
    }
    const Result<> made = makeFolder(workspace_.project()->pathOf(path));
    workspace_.refresh();
    return made ? QString() : toQt(made.refusal().text(language_));
}

QString ProjectFiles::rename(const std::string& from, const std::string& to) {
    if (QString objection = objectionToNew(to, from); !objection.isEmpty()) {
        return objection;
    }
    const ProjectPtr project = workspace_.project();
    std::error_code error;
    std::filesystem::rename(project->pathOf(from), project->pathOf(to), error);
    if (error) {
        return tr("“%1” could not be renamed: %2")
            .arg(fileNameOf(from), QString::fromLocal8Bit(error.message().c_str()));
    }
    const QString problem = rewriteProjectFile([&](std::string_view text) { return withPathRenamed(text, from, to); });
    if (!problem.isEmpty()) {
        std::filesystem::rename(project->pathOf(to), project->pathOf(from), error);
        return problem;
    }
    for (const auto& document : workspace_.documents()) {
        if (isAtOrBelow(document->name(), from)) {
            const std::string name = to + document->name().substr(from.size());
            document->moveTo(project->pathOf(name), name);
        }
    }
    workspace_.refresh();
    return {};
}

QString ProjectFiles::moveToTrash(const std::string& path) {
    QFile file(pathToQt(workspace_.project()->pathOf(path)));
    if (file.exists() && !file.moveToTrash()) {
        return tr("“%1” could not be moved to the trash, so it was kept: %2").arg(fileNameOf(path), file.errorString());
    }
    for (std::size_t index = workspace_.documents().size(); index-- > 0;) {
        if (isAtOrBelow(workspace_.documents()[index]->name(), path)) {
            workspace_.closeDocument(*workspace_.documents()[index]);
        }
    }
    const QString problem = rewriteProjectFile([&](std::string_view text) { return withoutModules(text, path); });
    workspace_.refresh();
    return problem;
}

QString ProjectFiles::rewriteProjectFile(const Rewrite& rewrite) {
    if (!workspace_.project()->hasProjectFile()) {
        return {};
    }
    const std::string name(projectFileName);
    TextDocument* document = workspace_.findDocument(name);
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
        return tr("cantrip.json could not be updated. Fix the problems in it first.");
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
                   : tr("cantrip.json was just changed by another program. Try again.");
}

} // namespace cantrip
