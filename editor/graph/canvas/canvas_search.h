// The canvas's search bar. It finds text in names, events, scripts, groups and notes, fades all else, and steps through
// what it found.
#pragma once

#include "editor/graph/canvas/board.h"

#include <QFrame>

class QLabel;
class QLineEdit;

namespace cantrip {

class CanvasSearch : public QFrame {
public:
    CanvasSearch(QWidget& canvas, Board& board);

    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void dismiss();
    void findMatches();
    /// With 0, it stays on the selected match or else goes to the first.
    void step(int by);
    void showCount();

    Board& board_;
    QLineEdit* field_;
    QLabel* count_;
};

} // namespace cantrip
