// One table's file, to look at and edit: its sheets in a grid, and the current cell's script below.
#pragma once

#include "editor/common/presentation.h"
#include "editor/document/project_outline.h"
#include "editor/document/table_document.h"

#include <QWidget>

class QLabel;
class QSplitter;
class QTabBar;

namespace cantrip {

class CellPane;
class ScriptEditor;
class SheetView;
class TextDocument;

class TablePage : public QWidget {
    Q_OBJECT

public:
    /// The document must outlive it.
    TablePage(TableDocument& document, Presentation presentation);
    ~TablePage() override;

    TableDocument& document() const { return document_; }
    SheetView& grid() const { return *grid_; }
    CellPane& pane() const { return *pane_; }
    /// Whether Cut, Find and the like are meant for the grid, which had the focus more lately than the script.
    bool editsGrid() const;

    /// Marks the cells that have any of them.
    void setProblems(ProblemReportPtr problems);
    /// Makes that cell the current one, and leaves the focus alone. Null if there is none.
    ScriptEditor* showScript(const SourceId& script);
    /// Selects a place in a cell's script, or else the cell that its source names, and takes the focus there.
    void goTo(const Place& place);
    /// Lets the place's default be edited with a row that it serves, and takes the focus there. False if it serves
    /// none.
    bool goToDefault(const Place& place, TextDocument& projectFile);
    /// Hands the document whatever is typed in a cell and not yet entered.
    void finishTyping();

signals:
    /// `editsGrid`, or which script is shown.
    void editorChanged();
    void settingsWanted();
    /// The place's row is no longer there.
    void missed(const cantrip::Place& place);

private:
    void listenToGrid();
    void commitTyping();
    void carryTyping(const CellMover& mover);
    void showWorkbook();
    void showSheetTabs();
    void showProblems();
    void followCurrent();
    void turnToSheet(std::uint32_t sheet);
    CellRef firstCellOf(std::uint32_t sheet) const;
    std::optional<CellRef> cellOf(const Source& source) const;
    void noteFocus(const QWidget* focused);

    TableDocument& document_;
    Presentation presentation_;
    SheetView* grid_;
    QTabBar* sheetTabs_;
    CellPane* pane_;
    QSplitter* halves_;
    QLabel* placeholder_;
    /// None until there is a workbook.
    std::optional<std::uint32_t> sheet_;
    std::map<std::uint32_t, CellAddress> lastCells_;
    ProblemReportPtr problems_;
    /// Waits for the tables to fit the workbook.
    std::optional<Place> wanted_;
    /// What the grid does meanwhile is not the designer's doing.
    bool presenting_ = false;
    bool scriptHadFocus_ = false;
    JobLane marking_;
};

} // namespace cantrip
