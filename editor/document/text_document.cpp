#include "editor/document/text_document.h"

#include "core/graph/machine_paths.h"
#include "core/project/script_listing.h"
#include "core/project/staged_file.h"
#include "core/refactor/project_change.h"
#include "editor/common/strings.h"
#include "editor/document/machine_document.h"

#include <spdlog/spdlog.h>

namespace cantrip {

bool isScriptFile(std::string_view name) {
    return isScriptName(name);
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
    : Document(std::move(file), std::move(name)), buffer_(history(), contents.text, isScriptFile(this->name())),
      encoding_(contents.encoding), known_{.contents = contents} {
    if (isMachineFile(this->name())) {
        machine_ = std::make_unique<MachineDocument>(buffer_, this->name());
    }
    connect(&buffer_, &TextBuffer::edited, this, &Document::edited);
}

TextDocument::~TextDocument() = default;

TextDocument::Sighting TextDocument::look() const {
    Result<TextFile> contents = readTextFile(file());
    if (contents) {
        return {.contents = std::move(*contents)};
    }
    std::error_code ignored;
    return {.exists = std::filesystem::status(file(), ignored).type() != std::filesystem::file_type::not_found,
            .unreadable = contents.refusal(),
            .time = std::filesystem::last_write_time(file(), ignored)};
}

void TextDocument::take(const Sighting& sighting) {
    known_ = sighting;
    encoding_ = sighting.contents.encoding;
    setDiskState(DiskState::Unchanged);
    setRefusal(std::nullopt);
    buffer_.replaceAll(sighting.contents.text);
    history().setClean();
    emit stateChanged();
}

void TextDocument::checkDisk() {
    const DiskState before = diskState();
    const Sighting earlier = std::exchange(latest_, look());
    if (!latest_.exists) {
        setDiskState(DiskState::Deleted);
    } else if (latest_ == known_) {
        setDiskState(DiskState::Unchanged);
    } else if (!latest_.unreadable && (history().isClean() || latest_.contents.text == buffer_.text())) {
        take(latest_);
    } else {
        setDiskState(DiskState::Changed);
    }
    if (diskState() != before || (before == DiskState::Changed && latest_ != earlier)) {
        emit stateChanged();
    }
}

void TextDocument::reload() {
    latest_ = look();
    if (latest_.unreadable) {
        setRefusal(latest_.unreadable);
        emit stateChanged();
    } else {
        take(latest_);
    }
}

bool TextDocument::overwrite() {
    known_ = latest_;
    // No step of the history matches the file any more.
    history().resetClean();
    return save();
}

Result<std::string> TextDocument::theirs() const {
    if (latest_.unreadable) {
        return *latest_.unreadable;
    }
    return latest_.contents.text;
}

void TextDocument::restore(std::string_view text, const TextFile& base) {
    buffer_.replaceAll(text);
    if (base.text != known_.contents.text) {
        known_ = {.contents = base};
        history().resetClean();
    }
    checkDisk();
}

void TextDocument::noteWritten(std::string text) {
    known_ = {.contents = {std::move(text), encoding_}};
    if (known_.contents.text == buffer_.text()) {
        history().setClean();
    } else {
        history().resetClean();
    }
    checkDisk();
}

bool TextDocument::save() {
    checkDisk();
    if (diskState() == DiskState::Changed) {
        return false;
    }
    const Result<std::string> bytes = encodeTextFile(file(), buffer_.text(), encoding_);
    Result<> written = bytes ? Result<>() : bytes.refusal();
    if (written && diskState() == DiskState::Deleted) {
        written = makeFolder(file().parent_path());
    }
    if (written) {
        written = writeFileIf(file(), *bytes, [this] { return look() == latest_; });
    }
    if (!written && written.refusal().message->code == "changed") {
        checkDisk();
        return false;
    }
    if (!written) {
        spdlog::warn("{}", written.refusal().text(Language::English));
        setRefusal(written.refusal());
        emit stateChanged();
        return false;
    }
    take({.contents = {buffer_.text(), encoding_}});
    return true;
}

void TextDocument::moveTo(Path file, std::string name) {
    Document::moveTo(std::move(file), std::move(name));
    if (machine_) {
        machine_->setName(this->name());
        emit stateChanged();
    }
}

bool TextDocument::isReadyFor(const DocumentChange& change) const {
    return change.cells.empty() && buffer_.text() == change.before;
}

void TextDocument::make(const DocumentChange& change) {
    buffer_.replaceAll(change.after);
}

} // namespace cantrip
