#include "editor/document/file_renaming.h"

#include "core/assist/project_file_edits.h"
#include "editor/document/workspace.h"

namespace cantrip {

FileRenaming::FileRenaming(Workspace& workspace, std::string from, std::string to)
    : workspace_(workspace), from_(std::move(from)), to_(std::move(to)) {}

Result<bool> FileRenaming::follow(const std::string& name, const Rewrite& rewrite) {
    const Path path = workspace_.project()->pathOf(name);
    TextDocument* open = workspace_.findText(name);
    if (open != nullptr) {
        open->checkDisk();
    }
    const bool writes = open == nullptr || (!open->isModified() && open->diskState() == Document::DiskState::Unchanged);
    const Result<TextFile> file =
        open != nullptr ? TextFile{open->buffer().text(), open->saved().encoding} : readTextFile(path);
    if (!file) {
        return file.refusal();
    }
    std::optional<std::string> text = rewrite(file->text);
    if (!text || *text == file->text) {
        return text.has_value();
    }
    if (writes) {
        Result<std::string> before = encodeTextFile(path, file->text, file->encoding);
        Result<std::string> after = before ? encodeTextFile(path, *text, file->encoding) : before.refusal();
        if (!after) {
            return after.refusal();
        }
        files_.push_back({name, std::move(*before), std::move(*after)});
    }
    if (open != nullptr) {
        texts_.push_back({name, *std::move(text), writes});
    }
    return true;
}

Result<> FileRenaming::make() {
    const ProjectPtr project = workspace_.project();
    if (Result<> made = replaceFilesAndRename(project->folder(), files_, from_, to_); !made) {
        return made;
    }
    const auto newName = [this](const std::string& name) {
        return isAtOrBelow(name, from_) ? to_ + name.substr(from_.size()) : name;
    };
    for (const auto& document : workspace_.documents()) {
        if (const std::string name = newName(document->name()); name != document->name()) {
            document->moveTo(project->pathOf(name), name);
        }
    }
    for (const OpenText& each : texts_) {
        TextDocument& document = *workspace_.findText(newName(each.name));
        document.buffer().replaceAll(each.text);
        if (each.isWritten) {
            document.noteWritten(each.text);
        }
    }
    return {};
}

} // namespace cantrip
