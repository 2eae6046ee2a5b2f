// A state's transitions, or the concurrent scripts, in their order. A click selects one; dragging it, or Alt with an
// arrow key, moves it.
#pragma once

#include "editor/common/panel_view.h"
#include "editor/document/machine_document.h"

class QStandardItemModel;

namespace cantrip {

class PartList : public PanelView {
    Q_OBJECT

public:
    PartList(MachineDocument& document, const Theme& theme);

    /// All of one list. It is as tall as they need, up to a limit.
    void present(MachineParts parts);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void describe(int row);
    void moveRow(int from, int to);

    MachineDocument& document_;
    const Theme& theme_;
    QStandardItemModel* rows_;
    MachineParts parts_;
    QPoint pressedAt_;
    /// While a row is dragged: the row that it would come before.
    std::optional<int> gap_;
};

} // namespace cantrip
