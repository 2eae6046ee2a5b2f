// The text of one script, wherever it lives: a file, a cell or a machine's slot. Every change goes through the undo
// history of the document that owns the buffer, and any number of editors may show it.
#pragma once

#include "core/assist/text_edit.h"
#include "core/project/project.h"
#include "core/syntax/token.h"

#include <QObject>

class QUndoStack;

namespace cantrip {

/// What checking found in a text. The project keeps alive all that the names point to.
struct Analysis {
    /// May be null if there is an `ownLibrary`.
    ProjectPtr project;
    CheckedSource checked;
    /// In place of the project's, for a text that was checked as it ran.
    LibraryPtr ownLibrary;
    /// For a machine's file, whose `checked` then has only diagnostics, all placed in the file's text.
    CheckedMachinePtr machine;
    /// The same diagnostics, each in the file or in one of its scripts.
    Diagnostics machineProblems;

    const Library& library() const { return ownLibrary ? *ownLibrary : *project->library(); }
};

using AnalysisPtr = std::shared_ptr<const Analysis>;

enum class EditKind : std::uint8_t {
    /// One undo step.
    Whole,
    /// A key press, which joins the ones before it in the same word.
    Typing,
};

class TextBuffer : public QObject {
    Q_OBJECT

public:
    TextBuffer(QUndoStack& history, std::string text, bool holdsScript);

    const std::string& text() const { return text_; }
    /// If not, it is plain text, such as the project file.
    bool holdsScript() const { return holdsScript_; }
    /// As its last analysis had it.
    Dialect dialect() const { return dialect_; }
    /// From now on it ignores every edit. Call it before any editor shows the buffer.
    void freeze() { frozen_ = true; }
    bool isFrozen() const { return frozen_; }
    QUndoStack& history() const { return history_; }

    /// Undoing it selects `selectionBefore`, and redoing it the insertion's selection.
    void apply(Insertion insertion, Range selectionBefore, EditKind kind = EditKind::Whole);
    /// One undo step that changes only what differs, and leaves carets where they are.
    void replaceAll(std::string_view text);
    /// Past the history: only for its steps, and for a buffer that mirrors part of another.
    void replace(Range range, std::string_view text);

    /// Where a range of an earlier version of the text is now.
    Range locate(std::string_view earlierText, Range range) const;

    /// Of the text as it is now; null from an edit until it has been checked again.
    const AnalysisPtr& analysis() const { return analysis_; }
    void setAnalysis(AnalysisPtr analysis);

signals:
    void edited(cantrip::Range replaced, std::uint32_t insertedBytes);
    void selectionWanted(cantrip::Range selection);
    void analysed();

protected:
    /// Makes the edit as a step of the history. With no selection before it, the step leaves carets alone.
    virtual void record(Insertion insertion, std::optional<Range> selectionBefore, EditKind kind);

private:
    class EditCommand;

    QUndoStack& history_;
    std::string text_;
    bool holdsScript_;
    Dialect dialect_ = Dialect::Plain;
    bool frozen_ = false;
    AnalysisPtr analysis_;
};

} // namespace cantrip
