// One sheet as a grid, under a bar that filters and searches it. It changes nothing itself: it asks for edits, and is
// then shown the workbook that has them. Rows are always the sheet's own, whatever the filter hides.
#pragma once

#include "core/check/library.h"
#include "core/project/project_table.h"
#include "editor/common/presentation.h"

#include <QWidget>

class QMenu;

namespace cantrip {

struct CellProblem {
    Severity severity = Severity::Error;
    /// Plain text; a line for each problem.
    QString message;

    bool operator==(const CellProblem&) const = default;
};

using CellProblems = std::map<CellAddress, CellProblem>;

class SheetView : public QWidget {
    Q_OBJECT

public:
    explicit SheetView(const Presentation& presentation, QWidget* parent = nullptr);
    ~SheetView() override;

    /// Cheap enough for every keystroke, and keeps the scroll position, selection and filter while `sheet` is the same.
    /// The workbook's `edits()` are marked as unsaved. The tables give the layout, keys and script columns, and may
    /// lag behind the workbook; those of other sheets are ignored. A null workbook empties the grid.
    void present(WorkbookPtr workbook, std::uint32_t sheet, std::vector<ProjectTablePtr> tables);
    /// Those of the sheet that is shown.
    void setProblems(CellProblems problems);
    /// Lets the calls in scripts have the colours that the editor gives them.
    void setLibrary(LibraryPtr library);

    std::optional<CellAddress> currentCell() const;
    /// Selects it and scrolls to it, dropping the filter if that hides it. Leaves the focus where it is.
    void setCurrentCell(CellAddress at);

    /// Asks for the edit that is being typed in a cell, if there is one. For before saving or closing.
    void commitTyping();
    /// Says where the cell that is being typed in will be in the workbook that is presented next.
    void carryTypingTo(CellAddress at);
    /// Closes the field, and gives what was typed there although it was refused. Empty if no field is open.
    CellEdits takeTyping();

    // For the window's menus. The grid answers the usual keys itself while it has the focus, but for undo and redo.
    void cut();
    void copy();
    void paste();
    void selectAll();
    void addRow();
    void duplicateRows();
    /// Moves the focus to the search field.
    void startSearch();
    void findNext();
    void findPrevious();

signals:
    /// To be made on top of the workbook's own edits, as one step, and shown by `present` before this returns. There is
    /// no objection to any of them.
    void editsRequested(const cantrip::CellEdits& edits, const QString& stepName);
    void currentCellChanged(cantrip::CellAddress at);
    /// The current cell is a record's script, and the designer wants to edit it. `typed` is empty for F2 or a double
    /// click; otherwise it was typed on the cell, and should replace the script.
    void scriptEditorRequested(cantrip::CellAddress at, const QString& typed);
    /// The context menu for the current cell is about to open, and may be added to.
    void menuAboutToShow(QMenu* menu);

private:
    void showMenu(QPoint point);

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace cantrip
