// Shows a script's structure, and turns the mouse and the keys into requests. It changes no text itself.
#pragma once

#include "editor/common/presentation.h"
#include "editor/script/structure/row_painter.h"

#include <QListView>

namespace cantrip {

class StructureView : public QListView {
    Q_OBJECT

public:
    explicit StructureView(Presentation presentation);

    /// May be null.
    const StructurePtr& structure() const { return model_->structure(); }
    /// Stays scrolled where it is.
    void present(StructurePtr structure);
    /// The rows are of an earlier text from now until the next `present`, and a click waits for that.
    void followEdit(Range replaced, std::uint32_t insertedBytes);
    bool isStale() const { return stale_; }

    RowId currentRow() const { return model_->rowOf(currentIndex()); }
    /// Selects it and scrolls to it, with no `rowSelected`.
    void showRow(RowId row);
    /// In the viewport.
    RowShape shapeOf(RowId row) const;

signals:
    void rowSelected(cantrip::RowId row);
    void actionWanted(cantrip::RowAction action, cantrip::RowId row);
    void moveWanted(cantrip::RowId row, cantrip::RowId to);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drag {
        RowId row = noRow;
        QPoint from;
        bool moving = false;
        /// The last row that was tried, and whether it takes the dragged one.
        RowId target = noRow;
        bool accepted = false;
    };

    RowId rowAt(QPoint position) const { return model_->rowOf(indexAt(position)); }
    void choose(RowId row);
    void click(QPoint position);
    void fold(RowId row, bool folded);
    void dragTo(QPoint position);
    void moveBy(RowId row, int step);
    void keepingScroll(const std::function<void()>& change);
    QString tipAt(QPoint position) const;

    Presentation presentation_;
    StructureModel* model_;
    RowPainter* painter_;
    std::optional<Drag> drag_;
    std::optional<QPoint> waitingClick_;
    bool stale_ = false;
};

} // namespace cantrip
