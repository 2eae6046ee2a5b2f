// A file that is open: its undo history, and how it stands to the file on disk. It never saves over a change that the
// designer has not been told of.
#pragma once

#include "core/project/files.h"

#include <QUndoStack>

#include <optional>

namespace cantrip {

struct DocumentChange;

class Document : public QObject {
    Q_OBJECT

public:
    enum class DiskState : std::uint8_t {
        Unchanged,
        /// Something else changed a text's file, and reloading would lose edits or the file cannot be read.
        Changed,
        Deleted,
    };

    ~Document() override;

    const Path& file() const { return file_; }
    /// The file's name in its project.
    const std::string& name() const { return name_; }
    QUndoStack& history() { return history_; }
    const QUndoStack& history() const { return history_; }

    /// Whether closing it would lose anything.
    bool isModified() const { return hasEdits() || diskState_ == DiskState::Deleted; }
    DiskState diskState() const { return diskState_; }
    /// Why the last save or reload failed, until one succeeds.
    const std::optional<Refusal>& refusal() const { return refusal_; }

    /// If false, `refusal` or `diskState` says why. If true, it may go on saving on another thread, and still fail.
    virtual bool save() = 0;
    virtual bool isSaving() const { return false; }
    /// Keeps the window painted meanwhile, and takes no input.
    void waitForSave() const;
    /// Looks at the file again, and takes what has changed there if that loses no edit.
    virtual void checkDisk() = 0;
    /// After the file was renamed.
    virtual void moveTo(Path file, std::string name);

    /// Whether it is as it should be before its part of a change to the project.
    virtual bool isReadyFor(const DocumentChange& change) const = 0;
    /// As one step of the history.
    virtual void make(const DocumentChange& change) = 0;

signals:
    /// What it holds has changed, by any means.
    void edited();
    /// Anything else.
    void stateChanged();

protected:
    Document(Path file, std::string name);

    virtual bool hasEdits() const = 0;
    /// Neither is announced.
    void setDiskState(DiskState state) { diskState_ = state; }
    void setRefusal(std::optional<Refusal> refusal) { refusal_ = std::move(refusal); }

private:
    Path file_;
    std::string name_;
    QUndoStack history_;
    DiskState diskState_ = DiskState::Unchanged;
    std::optional<Refusal> refusal_;
};

} // namespace cantrip
