// A sheet to look at and move about in, with Excel's keys and mouse. It edits nothing. Whatever the sheet's size, it
// works only on the cells in view.
#pragma once

#include "editor/table/sheet_axis.h"
#include "editor/table/sheet_content.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace cantrip {

class SheetGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit SheetGrid(const Theme& theme);

    const SheetContent& content() const { return content_; }
    /// Keeps the selection and the scroll position.
    void change(const std::function<void(SheetContent&)>& edit);
    /// For another sheet: forgets them and the columns' widths, and goes to the first record.
    void startOver();
    /// Scrolls away the header rows that are not frozen, as soon as the grid has its size.
    void scrollPastHeaders();

    const SheetSelection& selection() const { return selection_; }
    void select(const SheetSelection& selection);
    /// Selects the cell alone and scrolls to it.
    void moveTo(CellAddress at);
    void selectAll();
    /// In the viewport; empty if it is out of view.
    QRect cellRect(CellAddress at) const;

signals:
    void currentMoved(cantrip::CellAddress at);
    /// Cells have moved on the screen.
    void rearranged();

protected:
    const Theme& theme() const { return theme_; }
    /// Nothing on the letters and numbers, or past the last cell.
    std::optional<CellAddress> cellAt(QPoint point) const;
    void reveal(CellAddress at);
    /// Whether the key is one that moves, in which case it has.
    bool navigate(const QKeyEvent& key);
    static bool isNavigation(const QKeyEvent& key);
    void setComposition(const QString& text);

    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int across, int down) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Cells, Rows, Columns, Width };

    void arrange();
    void pin();
    int widthOf(std::uint32_t column);
    CellAddress lastCell() const;
    QString tipAt(CellAddress at) const;
    CellAddress stepped(CellAddress from, int down, int across) const;
    CellAddress edgeOfData(CellAddress from, int down, int across) const;
    CellAddress nearestCell(QPoint point) const;
    std::optional<AxisSlot> columnEndingAt(QPoint point) const;
    void dragTo(QPoint point);

    const Theme& theme_;
    SheetContent content_;
    SheetSelection selection_;
    SheetAxis rows_;
    SheetAxis columns_;
    std::map<std::uint32_t, int> fittedWidths_;
    std::map<std::uint32_t, int> chosenWidths_;
    /// Where a run of Tabs began, which Enter goes back to.
    std::optional<std::uint32_t> tabbedFrom_;
    /// To be scrolled to once the grid has its size.
    std::optional<CellAddress> awaited_;
    bool awaitsHeaderScroll_ = false;
    QString composition_;
    Drag drag_ = Drag::None;
    AxisSlot resized_;
    QPoint dragPoint_;
    QTimer dragScroll_;
};

} // namespace cantrip
