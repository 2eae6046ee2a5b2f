// Makes, undoes and redoes changes to many documents, each wholly or not at all. An open document gets one step in its
// own history, and undoing or redoing that step does the same in all the others. Files are written on another thread.
// The file of a document with no other unsaved edits is written with the rest, so that those on disk agree.
#pragma once

#include "core/refactor/project_change.h"
#include "editor/common/job_lane.h"

#include <QPointer>
#include <QUndoStack>

namespace cantrip {

class Document;
class Workspace;

class ProjectEdits : public QObject {
    Q_OBJECT

public:
    enum class Move : std::uint8_t { Made, Undone, Redone };

    ProjectEdits(Workspace& workspace, QObject* parent);

    void make(const QString& name, std::vector<DocumentChange> changes);
    void undo() { move(Move::Undone); }
    void redo() { move(Move::Redone); }
    bool isBusy() const { return lane_.isBusy(); }
    /// Empty if there is nothing to undo, or to redo.
    QString undoName() const { return done_ > 0 ? steps_[done_ - 1].name : QString(); }
    QString redoName() const { return done_ < steps_.size() ? steps_[done_].name : QString(); }

signals:
    void moved(cantrip::ProjectEdits::Move move, const QString& name, std::size_t documents);
    void refused(const cantrip::Refusal& refusal);
    void historyChanged();
    void progressed(std::size_t files, std::size_t total);

private:
    /// Where a step is in an open document's history.
    struct Mark {
        QPointer<QUndoStack> history;
        int indexAfter = 0;
        bool saves = false;
        /// Its file is among those being written.
        bool isWritten = false;
    };

    struct Step {
        QString name;
        std::vector<DocumentChange> changes;
        std::map<std::string, Mark> marks;
    };

    void move(Move how);
    void start(Step step, Move how);
    void finish(Step step, Move how);
    void turnOpenDocuments(Step& step, bool forwards);
    std::vector<DocumentChange> takeOpenFiles(Step& step, bool forwards) const;
    void follow(const Document& document);

    Workspace& workspace_;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
    JobLane lane_;
};

} // namespace cantrip
