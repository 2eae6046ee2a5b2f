// Find and replace in one view. While it is open, it marks every match and follows the edits.
#pragma once

#include "editor/script/decorations.h"

#include <QTimer>

class QLabel;
class QLineEdit;
class QToolButton;

namespace cantrip {

class FindBar : public QFrame {
    Q_OBJECT

public:
    FindBar(BufferView& view, const Decorations& decorations, const Theme& theme);

    /// Starts from the selected text, if that is within one line.
    void open(bool replacing);
    /// Wraps round at either end.
    void step(bool forwards);
    void dismiss();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void search();
    void searchFromSelection();
    void showCount();
    void replaceOne();
    void replaceAll();

    BufferView& view_;
    const Decorations& decorations_;
    QLineEdit* wanted_;
    QLineEdit* replacement_;
    QToolButton* matchCase_;
    QToolButton* wholeWord_;
    QLabel* count_;
    QWidget* replaceButtons_;
    std::vector<Range> matches_;
    QTimer afterEdit_;
};

} // namespace cantrip
