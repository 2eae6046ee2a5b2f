#include "editor/document/text_document.h"

#include "core/graph/machine_paths.h"
#include "editor/common/strings.h"
#include "editor/document/machine_document.h"

#include <spdlog/spdlog.h>

namespace cantrip {

bool isScriptFile(std::string_view name) {
    return toQt(name).endsWith(".pseudo", Qt::CaseInsensitive);
}

bool isMachineFile(std::string_view name) {
    return toQt(name).endsWith(toQt(machineSuffix), Qt::CaseInsensitive);
}

bool TextDocument::Sighting::operator==(const Sighting& other) const {
    return exists == other.exists && time == other.time && contents.text == other.contents.text &&
           contents.encoding == other.contents.encoding;
}

Result<std::unique_ptr<TextDocument>> TextDocument::load(const Path& file, std::string name) {
    const Result<TextFile> contents = readTextFile(file);
    if (!contents) {
        return contents.refusal();
    }
    return std::make_unique<TextDocument>(file, std::move(name), *contents);
}

TextDocument::TextDocument(Path file, std::string name, const TextFile& contents)
    : file_(std::move(file)), name_(std::move(name)), buffer_(history_, contents.text, isScriptFile(name_)),
      encoding_(contents.encoding), known_{.contents = contents} {
    if (isMachineFile(name_)) {
        machine_ = std::make_unique<MachineDocument>(buffer_, name_);
    }
    connect(&history_, &QUndoStack::cleanChanged, this, &TextDocument::stateChanged);
}

TextDocument::~TextDocument() {
    // A history announces that it is clean as it goes, when there is no document left to ask about.
    history_.disconnect(this);
}

TextDocument::Sighting TextDocument::look() const {
    Result<TextFile> contents = readTextFile(file_);
    if (contents) {
        return {.contents = std::move(*contents)};
    }
    std::error_code ignored;
    return {.exists = std::filesystem::status(file_, ignored).type() != std::filesystem::file_type::not_found,
            .unreadable = contents.refusal(),
            .time = std::filesystem::last_write_time(file_, ignored)};
}

void TextDocument::take(const Sighting& sighting) {
    known_ = sighting;
    encoding_ = sighting.contents.encoding;
    diskState_ = DiskState::Unchanged;
    refusal_.reset();
    buffer_.replaceAll(sighting.contents.text);
    history_.setClean();
    emit stateChanged();
}

void TextDocument::checkDisk() {
    const DiskState before = diskState_;
    latest_ = look();
    if (!latest_.exists) {
        diskState_ = DiskState::Deleted;
    } else if (latest_ == known_) {
        diskState_ = DiskState::Unchanged;
    } else if (!latest_.unreadable && (history_.isClean() || latest_.contents.text == buffer_.text())) {
        take(latest_);
    } else {
        diskState_ = DiskState::Changed;
    }
    if (diskState_ != before) {
        emit stateChanged();
    }
}

void TextDocument::reload() {
    latest_ = look();
    if (latest_.unreadable) {
        refusal_ = latest_.unreadable;
        emit stateChanged();
    } else {
        take(latest_);
    }
}

bool TextDocument::overwrite() {
    known_ = latest_;
    // No step of the history matches the file any more.
    history_.resetClean();
    return save();
}

bool TextDocument::save() {
    checkDisk();
    if (diskState_ == DiskState::Changed) {
        return false;
    }
    Result<> written = diskState_ == DiskState::Deleted ? makeFolder(file_.parent_path()) : Result<>();
    if (written) {
        written = writeTextFile(file_, buffer_.text(), encoding_);
    }
    if (!written) {
        spdlog::warn("{}", written.refusal().text(Language::English));
        refusal_ = written.refusal();
        emit stateChanged();
        return false;
    }
    take({.contents = {buffer_.text(), encoding_}});
    return true;
}

void TextDocument::moveTo(Path file, std::string name) {
    file_ = std::move(file);
    name_ = std::move(name);
    if (machine_) {
        machine_->setName(name_);
    }
    emit stateChanged();
}

} // namespace cantrip
