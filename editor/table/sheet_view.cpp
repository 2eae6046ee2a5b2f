#include "editor/table/sheet_view.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/table/sheet_editing.h"
#include "editor/table/sheet_finder.h"

#include <QMenu>

namespace cantrip {

struct SheetView::Parts {
    const Theme& theme;
    EditableGrid* grid;
    SheetFinder* finder;
    /// Below the grid, so that no cell moves when it appears.
    Banner* notice;
    std::optional<CellAddress> typingGoesTo;
};

SheetView::SheetView(const Presentation& presentation, QWidget* parent) : QWidget(parent) {
    const Theme& theme = *presentation.theme;
    auto* grid = new EditableGrid(presentation);
    grid->setObjectName("sheet.grid");
    grid->setAccessibleName(tr("Sheet"));
    grid->setContextMenuPolicy(Qt::CustomContextMenu);
    parts_ = std::make_unique<Parts>(theme, grid, new SheetFinder(theme, *grid), new Banner);
    QToolButton* add = iconButton(theme.icon("plus"), tr("Add a row at the end"), "sheet.addRow");
    QToolButton* duplicate =
        iconButton(theme.icon("duplicate"), tr("Duplicate the selected rows at the end"), "sheet.duplicateRows");
    stack(this, {new PanelBar({parts_->finder, add, duplicate}), grid, parts_->notice})->setStretchFactor(grid, 1);
    setFocusProxy(grid);

    connect(add, &QToolButton::clicked, this, &SheetView::addRow);
    connect(duplicate, &QToolButton::clicked, this, &SheetView::duplicateRows);
    connect(grid, &QWidget::customContextMenuRequested, this, &SheetView::showMenu);
    connect(grid, &EditableGrid::editsRequested, this, &SheetView::editsRequested);
    connect(grid, &EditableGrid::scriptEditorRequested, this, &SheetView::scriptEditorRequested);
    connect(grid, &SheetGrid::currentMoved, this, [this](CellAddress at) {
        parts_->notice->hide();
        emit currentCellChanged(at);
    });
    connect(grid, &EditableGrid::refused, this, [this](const QString& reason) {
        if (reason.isEmpty()) {
            parts_->notice->hide();
        } else {
            parts_->notice->present(parts_->theme.icon(Severity::Warning), reason);
        }
    });
    connect(grid, &EditableGrid::noted, this,
            [this](const QString& news) { parts_->notice->present(parts_->theme.icon("key", Tone::Warning), news); });
}

SheetView::~SheetView() {
    // Losing the focus would otherwise ask for an edit, of an owner that is half gone.
    parts_->grid->disconnect(this);
}

void SheetView::present(WorkbookPtr workbook, std::uint32_t sheet, std::vector<ProjectTablePtr> tables) {
    EditableGrid& grid = *parts_->grid;
    const SheetContent& content = grid.content();
    if (workbook && sheet >= workbook->sheets().size()) {
        workbook = nullptr;
    }
    const SheetPtr before = content.workbook ? content.sharedSheet() : nullptr;
    const SheetPtr after = workbook ? workbook->sheets()[sheet] : nullptr;
    const bool isSameSheet = before && after && (sheet == content.sheetIndex || before->name() == after->name());
    const bool isReloaded = isSameSheet && before->store() != after->store();
    SheetShape shape = shapeOf(tables, sheet);
    const bool isReshaped = shape.firstDataRow() != content.shape.firstDataRow();
    // The file may have been sorted in Excel, and the selection and the typing belong to their record.
    const CellAddress selected = grid.selection().current;
    const CellAddress current = grid.typingAt().value_or(selected);
    std::optional<CellAddress> followed = isSameSheet ? std::optional(current) : std::nullopt;
    if (const std::optional<CellAddress> known = std::exchange(parts_->typingGoesTo, std::nullopt);
        known && isReloaded) {
        followed = known;
    } else if (isReloaded) {
        followed = followRow(*before, current.row, *after, content.shape).transform([&](std::uint32_t row) {
            return CellAddress{row, current.column};
        });
    }

    const bool wasTyping = grid.typingAt().has_value();
    {
        // Whoever hears of the move is to find the grid as it will stay.
        const QSignalBlocker quiet(grid);
        grid.change([&](SheetContent& changed) {
            changed.workbook = std::move(workbook);
            changed.sheetIndex = sheet;
            changed.shape = std::move(shape);
            if (!isSameSheet) {
                changed.problems.clear();
            }
            if (!isSameSheet || followed != current) {
                changed.rows = {};
            }
        });
        if (!isSameSheet) {
            parts_->finder->dropFilter();
            grid.startOver();
            grid.scrollPastHeaders();
        } else if (followed && followed != current) {
            grid.moveTo(*followed);
        }
        if (isSameSheet && (isReloaded || isReshaped)) {
            parts_->finder->filterAgain();
        }
    }
    if (after && (!isSameSheet || grid.selection().current != selected)) {
        emit grid.currentMoved(grid.selection().current);
    }
    if (wasTyping && followed != current) {
        grid.moveTyping(followed);
    }
}

void SheetView::setProblems(CellProblems problems) {
    parts_->grid->change([&](SheetContent& content) { content.problems = std::move(problems); });
    parts_->finder->problemsChanged();
}

void SheetView::setLibrary(LibraryPtr library) {
    parts_->grid->change([&](SheetContent& content) { content.library = std::move(library); });
}

std::optional<CellAddress> SheetView::currentCell() const {
    return parts_->grid->content().workbook ? std::optional(parts_->grid->selection().current) : std::nullopt;
}

void SheetView::setCurrentCell(CellAddress at) {
    if (at != parts_->grid->typingAt() && !parts_->grid->commitTyping()) {
        return;
    }
    if (!parts_->grid->content().rows.shows(at.row)) {
        parts_->finder->dropFilter();
    }
    parts_->grid->moveTo(at);
}

void SheetView::showMenu(QPoint point) {
    EditableGrid* grid = parts_->grid;
    if (!grid->content().workbook) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setObjectName("sheet.menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const char* name, const QString& text, const QKeySequence& keys, void (EditableGrid::*run)()) {
        // The keys are only shown: the grid answers them itself.
        QAction* action = menu->addAction(text + '\t' + keys.toString(QKeySequence::NativeText));
        action->setObjectName(name);
        connect(action, &QAction::triggered, grid, run);
    };
    add("sheet.edit", tr("Edit Cell"), Qt::Key_F2, &EditableGrid::editCurrent);
    menu->addSeparator();
    add("sheet.cut", tr("Cut"), QKeySequence::Cut, &EditableGrid::cut);
    add("sheet.copy", tr("Copy"), QKeySequence::Copy, &EditableGrid::copy);
    add("sheet.paste", tr("Paste"), QKeySequence::Paste, &EditableGrid::paste);
    add("sheet.clear", tr("Clear Cells"), Qt::Key_Delete, &EditableGrid::clear);
    menu->addSeparator();
    add("sheet.add", tr("Add Row"), {}, &EditableGrid::addRow);
    add("sheet.duplicate", tr("Duplicate Rows"), {}, &EditableGrid::duplicateRows);
    emit menuAboutToShow(menu);
    menu->popup(grid->viewport()->mapToGlobal(point));
}

void SheetView::commitTyping() {
    parts_->grid->commitTyping();
}

void SheetView::carryTypingTo(CellAddress at) {
    parts_->typingGoesTo = parts_->grid->typingAt() ? std::optional(at) : std::nullopt;
}

CellEdits SheetView::takeTyping() {
    return parts_->grid->takeTyping();
}

void SheetView::cut() {
    parts_->grid->cut();
}

void SheetView::copy() {
    parts_->grid->copy();
}

void SheetView::paste() {
    parts_->grid->paste();
}

void SheetView::selectAll() {
    parts_->grid->selectAll();
}

void SheetView::addRow() {
    parts_->grid->addRow();
}

void SheetView::duplicateRows() {
    parts_->grid->duplicateRows();
}

void SheetView::startSearch() {
    parts_->finder->startSearch();
}

void SheetView::findNext() {
    parts_->finder->find(1);
}

void SheetView::findPrevious() {
    parts_->finder->find(-1);
}

} // namespace cantrip
