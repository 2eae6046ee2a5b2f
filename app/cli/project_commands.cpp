// The commands that work on a whole project's methods.
#include "app/cli/messages.h"
#include "app/cli/running.h"
#include "core/project/project_folder.h"
#include "core/refactor/rename.h"
#include "core/reference/site.h"
#include "core/syntax/lexer.h"

namespace cantrip {
namespace {

/// Empty for the whole project.
std::string partNamed(const Project& project, const std::string& path) {
    const std::string document = path.empty() ? "." : project.documentAt(pathFromUtf8(path));
    return document == "." || document == projectFileName ? "" : document;
}

std::string listOf(const ProjectChange& change) {
    std::string lines;
    for (const auto& [source, edits] : change.scripts) {
        for (const TextEdit& edit : edits) {
            const Position at = source->position(edit.range.begin);
            lines += source->label() + ':' + std::to_string(at.line) + ':' + std::to_string(at.column) + ": " +
                     std::string(source->text(edit.range)) + " -> " + edit.text + '\n';
        }
    }
    return lines;
}

} // namespace

ExitStatus execute(const RenameRequest& request, Console& console) {
    const Result<ProjectPtr> opened =
        openProject(request.path.empty() ? "." : request.path, request.catalogues, OpenOptions::Scripts::All);
    if (!opened) {
        return console.refuse(opened.refusal());
    }
    const Project& project = **opened;
    if (exitStatusFor(project.problems()) == ExitStatus::CannotProceed) {
        console.report(project.problems());
        return ExitStatus::CannotProceed;
    }
    const Result<ProjectChange> change =
        planMethodRename(project, request.oldName, request.newName, partNamed(project, request.path));
    if (!change) {
        const ExitStatus status = console.refuse(change.refusal());
        return change.refusal().message->code == "rename" ? ExitStatus::BadContent : status;
    }
    if (change->documents.empty()) {
        if (project.library()->find(normalised(request.oldName)) == nullptr) {
            console.refuse({&cli_messages::noSuchMethod, {request.oldName}});
            return ExitStatus::BadContent;
        }
        console.tell(cli_messages::nothingToRename, {request.oldName});
        return ExitStatus::Fine;
    }
    const auto progress = [&](std::size_t done) {
        console.showProgress(cli_messages::writingFiles, done, change->documents.size());
    };
    if (const Result<> written = request.dryRun ? Result<>() : writeChanges(project, change->documents, progress);
        !written) {
        return console.refuse(written.refusal());
    }
    console.write(listOf(*change));
    for (const Refusal& caution : change->cautions) {
        console.tell(*caution.message, caution.arguments);
    }
    console.showSummary(request.dryRun ? cli_messages::wouldRename : cli_messages::renamed,
                        {std::to_string(change->editCount()), std::to_string(change->documents.size())});
    return ExitStatus::Fine;
}

ExitStatus execute(const DocsRequest& request, Console& console) {
    const Result<ProjectPtr> project =
        openProject(request.path.empty() ? "." : request.path, request.catalogues, OpenOptions::Scripts::All);
    if (!project) {
        return console.refuse(project.refusal());
    }
    console.report((*project)->problems());
    // A site with methods missing would replace a whole one.
    if ((*project)->libraryIsComplete()) {
        const Result<Path> page = writeSite(**project, pathFromUtf8(request.folder), console.language());
        if (!page) {
            return console.refuse(page.refusal());
        }
        console.showSummary(cli_messages::wroteSite, {pathToUtf8(*page)});
    }
    return exitStatusFor((*project)->problems());
}

} // namespace cantrip
