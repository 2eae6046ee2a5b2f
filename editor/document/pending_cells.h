// A workbook with the edits that are not saved yet. It carries them, and any cell that someone keeps a spot on, over to
// each new version of the file. An edit stays here until it is written or undone, whatever stands in its way.
#pragma once

#include "core/project/cell_mover.h"

#include <functional>

namespace cantrip {

/// A cell, wherever sorting takes it.
struct CellSpot {
    /// If it is lost, where it was in `lostIn`.
    CellRef ref;
    bool isLost = false;
    /// A file that was only half written brings its rows back. Null once they are no longer looked for.
    WorkbookPtr lostIn;
    bool changedElsewhere = false;
};

using CellSpotPtr = std::shared_ptr<const CellSpot>;

class PendingCells {
public:
    /// The other side has changed this edit's cell too, or removed it.
    struct Conflict {
        CellSpotPtr spot;
        CellInput mine;
        /// What the file held when the edit was made.
        std::string original;
        /// Its row and column, as they were called then.
        std::string label;
    };

    /// Null until the file has been read. It has every edit whose cell is there.
    const WorkbookPtr& workbook() const { return workbook_; }
    const WorkbookPtr& saved() const { return saved_; }
    bool isEmpty() const { return conflicts_.empty() && (!workbook_ || workbook_->edits().empty()); }
    const std::vector<Conflict>& conflicts() const { return conflicts_; }
    /// The edits that the file cannot take.
    const std::map<CellRef, Refusal>& objections() const { return objections_; }
    /// As it was typed, if it is edited.
    std::string_view textAt(CellRef ref) const;
    /// What would bring back the cell as it is now.
    CellInput inputAt(CellRef ref) const;
    CellSpotPtr spotAt(CellRef ref);

    void start(const WorkbookPtr& workbook);
    void put(const CellEdits& edits);
    /// For an edit from an earlier day. If its cell is there, it must have been `put`.
    void addConflict(const CellConflict& conflict, std::string label);
    /// The edit of a cell that is there stays, and that of a lost one goes.
    void forget(std::span<const Conflict> settled);

    /// With only the edits that nothing stands in the way of.
    WorkbookPtr writable() const;
    /// `written` became `saved`. What was edited meanwhile stays pending.
    void noteSaved(const Workbook& written, WorkbookPtr saved);

    /// `workbook`, then the earlier ones in which cells were lost.
    std::vector<WorkbookPtr> versions() const;
    /// Takes a mover from each of `versions` to the new file. `labelOf` names a cell of the present `workbook`.
    void carry(std::span<const CellMover> movers, const std::function<std::string(CellRef)>& labelOf);

private:
    void adopt(CellEdits edits);
    void moveSpots(std::span<const CellMover> movers);

    WorkbookPtr saved_;
    WorkbookPtr workbook_;
    std::vector<Conflict> conflicts_;
    std::map<CellRef, Refusal> objections_;
    std::vector<std::weak_ptr<CellSpot>> spots_;
    std::vector<WorkbookPtr> lostIn_;
};

} // namespace cantrip
