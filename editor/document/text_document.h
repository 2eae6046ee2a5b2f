// A text file that is open: its text, its undo history and how it stands to the file on disk. It keeps the file's
// encoding and line ends, and never saves over a change that the designer has not been told of.
#pragma once

#include "core/project/text_file.h"
#include "editor/document/text_buffer.h"

#include <QUndoStack>

namespace cantrip {

class MachineDocument;

class TextDocument : public QObject {
    Q_OBJECT

public:
    enum class DiskState : std::uint8_t {
        Unchanged,
        /// Something else changed the file, and reloading would lose edits or the file cannot be read.
        Changed,
        Deleted,
    };

    /// `name` is the file's name in its project.
    static Result<std::unique_ptr<TextDocument>> load(const Path& file, std::string name);
    TextDocument(Path file, std::string name, const TextFile& contents);
    ~TextDocument() override;

    const Path& file() const { return file_; }
    const std::string& name() const { return name_; }
    TextBuffer& buffer() { return buffer_; }
    const TextBuffer& buffer() const { return buffer_; }
    /// Null unless it is a machine's file.
    MachineDocument* machine() const { return machine_.get(); }

    /// Whether closing it would lose text.
    bool isModified() const { return !history_.isClean() || diskState_ == DiskState::Deleted; }
    DiskState diskState() const { return diskState_; }
    /// Why the last save or reload failed, until one succeeds.
    const std::optional<Refusal>& refusal() const { return refusal_; }

    /// If false, `refusal` or `diskState` says why.
    bool save();
    /// Looks at the file again. With no edits to lose, it takes a changed file's text, as a step that can be undone.
    void checkDisk();
    /// The two answers to `Changed`. Overwriting still fails if the file has changed once more.
    void reload();
    bool overwrite();
    /// After the file was renamed.
    void moveTo(Path file, std::string name);

signals:
    /// Anything but the text.
    void stateChanged();

private:
    /// What a look at the file found.
    struct Sighting {
        bool exists = true;
        std::optional<Refusal> unreadable;
        TextFile contents;
        /// Tells two unreadable files apart.
        std::filesystem::file_time_type time;

        bool operator==(const Sighting& other) const;
    };

    Sighting look() const;
    void take(const Sighting& sighting);

    Path file_;
    std::string name_;
    QUndoStack history_;
    TextBuffer buffer_;
    std::unique_ptr<MachineDocument> machine_;
    TextEncoding encoding_;
    /// The file that a save may replace.
    Sighting known_;
    Sighting latest_;
    DiskState diskState_ = DiskState::Unchanged;
    std::optional<Refusal> refusal_;
};

bool isScriptFile(std::string_view name);
bool isMachineFile(std::string_view name);

} // namespace cantrip
