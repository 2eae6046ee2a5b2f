// A table's file that is open: its workbook with the pending edits, and the current cell, which its views share. The
// file is read and written on another thread. When it changes there, the edits, the current cell and the history all
// follow their cells.
#pragma once

#include "core/project/project_table.h"
#include "editor/common/job_lane.h"
#include "editor/document/document.h"
#include "editor/document/pending_cells.h"
#include "editor/document/text_buffer.h"

#include <QTimer>

namespace cantrip {

struct RestoredCells;

/// What an editor did to a cell's script.
struct CellTyping {
    Insertion insertion;
    Range selectionBefore;
    EditKind kind = EditKind::Whole;
};

class TableDocument : public Document {
    Q_OBJECT

public:
    /// Starts from the project's copy of the workbook, if it has one.
    TableDocument(const ProjectPtr& project, const std::string& name);

    const PendingCells& cells() const { return cells_; }
    /// Null until the file has been read.
    const WorkbookPtr& workbook() const { return cells_.workbook(); }
    /// Why the file cannot be read now. What was read before stays, with its edits.
    const std::optional<Refusal>& unreadable() const { return unreadable_; }

    /// Takes a snapshot that was made after its last change.
    void adopt(const ProjectPtr& project);
    const ProjectPtr& project() const { return project_; }
    /// Those of `project` that are in this file.
    const std::vector<ProjectTablePtr>& tables() const { return tables_; }
    /// Whether `project` has every edit.
    bool isChecked() const { return checked_; }
    /// False from a reload until the next snapshot, while `tables` may have its rows in another order.
    bool tablesFit() const { return tablesFit_; }

    /// Null unless that is a place for a script.
    ProjectTablePtr scriptTableAt(CellRef ref) const;
    /// The column's default, if that is what runs for the cell; or else null.
    SourcePtr defaultAt(CellRef ref) const;
    /// Nothing if its row is gone, or the tables do not fit.
    std::optional<CellRef> locate(const SourceId& script) const;
    /// As in "Skill › 101 (Fireball) › OnCast", or "Notes!B2" outside a table.
    std::string describe(CellRef ref) const;

    /// Nothing if its row has gone.
    std::optional<CellRef> current() const;
    void select(CellRef ref);

    /// Each is one step, or none if it changes nothing. Key presses in one word of a script are one step.
    void edit(const QString& stepName, const CellEdits& edits);
    void editScript(CellRef ref, std::string text, CellTyping typing);

    enum class Side : std::uint8_t { Mine, Theirs };
    /// Settles that many of the first conflicts. Choosing `Mine` leaves those whose cells are gone.
    void settle(std::size_t count, Side side);
    /// Takes, as one step, edits that a crash left behind and that have been carried over to the saved workbook.
    void restore(const RestoredCells& restored);

    /// Writes every edit that is neither objected to nor in conflict.
    bool save() override;
    bool isSaving() const override { return wantsSave_ || writing_; }
    /// Whether it is reading or writing, or about to.
    bool isBusy() const { return lane_.isBusy() || patience_.isActive(); }
    void checkDisk() override;
    bool isReadyFor(const DocumentChange& change) const override;
    void make(const DocumentChange& change) override;

signals:
    void adopted();
    void currentChanged();
    /// An edit of the current cell's script was undone or redone.
    void caretWanted(cantrip::Range selection);
    /// The last moment for an edit that knows only its cell's address.
    void aboutToReload(const cantrip::CellMover& mover);
    /// After `edited`. Cells may have moved.
    void reloaded();
    /// Some edits were not written.
    void saveFailed();

private:
    class Step;
    struct Sighting;

    bool hasEdits() const override { return !cells_.isEmpty(); }
    void push(const QString& stepName, const CellEdits& edits, std::optional<CellTyping> typing);
    void put(const CellEdits& edits);
    void announce();
    void followSettings();

    void proceed();
    void look(WorkbookPtr known);
    void take(const Sighting& sighting);
    void noteUnreadable(const Sighting& sighting);
    void write();
    void finishWriting(const Workbook& written, const Result<WorkbookPtr>& saved);

    PendingCells cells_;
    CellSpotPtr current_;
    ProjectPtr project_;
    std::vector<ProjectTablePtr> tables_;
    /// The last that there were, since the project file is often broken for a moment while it is edited.
    std::vector<TableSettings> settings_;
    bool checked_ = false;
    bool tablesFit_ = true;

    std::optional<Refusal> unreadable_;
    bool wantsLook_ = false;
    bool wantsSave_ = false;
    bool writing_ = false;
    int savesTried_ = 0;
    int looksFailed_ = 0;
    /// Runs between looks at a file that another program may be in the middle of saving.
    QTimer patience_;
    JobLane lane_;
};

} // namespace cantrip
