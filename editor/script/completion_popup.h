// The list of candidates under the caret. It never takes the focus: its owner passes it the keys that it needs.
#pragma once

#include "core/assist/completion.h"
#include "editor/common/presentation.h"

#include <QFrame>

class QLabel;
class QListView;

namespace cantrip {

/// Puts a window below or above a line, whose rectangle is on the screen. It changes sides if it would not fit.
void placeBeside(QWidget& window, const QRect& line, bool below);

class CompletionPopup : public QFrame {
    Q_OBJECT

public:
    CompletionPopup(QWidget& owner, Presentation presentation);

    /// The catalogue, and all that the candidates point to, must last until it is dismissed or given others.
    void present(Completion completion, const Catalogue& catalogue);
    /// Lines the names up with the word that starts there.
    void placeAt(const QRect& wordStart);
    void dismiss();

    const Completion& completion() const;
    const Candidate& current() const;
    /// Takes the arrow and page keys, and says whether it was one.
    bool moveBy(int key);

signals:
    void chosen();

private:
    class Rows;
    class RowPainter;

    void describeCurrent();

    Presentation presentation_;
    Rows* rows_;
    QListView* list_;
    QLabel* help_;
};

} // namespace cantrip
