// Copies every open document's unsaved edits to `.cantrip/` as they are made, and brings back those that a crash left
// there. A text of any kind is copied as text, so a new kind of document needs nothing here.
#pragma once

#include "core/project/recovery_store.h"
#include "editor/common/job_lane.h"

#include <QTimer>

namespace cantrip {

class Workspace;

class Recovery : public QObject {
    Q_OBJECT

public:
    /// The workspace owns it.
    explicit Recovery(Workspace& workspace);

    /// Whether the copies are behind the documents, or abandoned ones are being read or restored.
    bool isBusy() const;

    /// What a crash left, from `found` until one of the three answers.
    std::span<const UnsavedCopy> offered() const;
    /// Opens each document, with the edits as one unsaved step. The old copies go once new ones are written.
    void restore();
    void discard();
    /// They are offered again when the project is next opened.
    void postpone() { abandoned_.reset(); }

signals:
    void found();
    /// The copies of those that `failed` stay: tables that cannot be read now.
    void restored(const std::vector<std::string>& documents, const std::vector<std::string>& failed);
    /// Once, until copying has worked again.
    void copyFailed(const cantrip::Refusal& refusal);

private:
    struct Restoring;

    void begin();
    void end();
    void noteChange();
    void copyNow();
    void restoreNext();
    bool restoreText(const UnsavedCopy& copy);
    void restoreTable(const UnsavedCopy& copy);

    Workspace& workspace_;
    /// Only the lanes touch what these point to, but for the list of copies.
    std::shared_ptr<RecoveryStore> store_;
    std::shared_ptr<AbandonedCopies> abandoned_;
    std::shared_ptr<Restoring> restoring_;
    /// Restored, and to be removed after the next copy.
    std::vector<std::shared_ptr<Restoring>> superseded_;
    bool hasCopies_ = false;
    bool isBehind_ = false;
    bool isFailing_ = false;
    QTimer delay_;
    JobLane copyLane_;
    JobLane restoreLane_;
};

} // namespace cantrip
