// Renames a part where it stands: a line for a name or a group's title, and a box for a note.
// Enter or a click elsewhere keeps the text, and Escape drops it.
#pragma once

#include "editor/graph/canvas/board.h"

class QLineEdit;
class QPlainTextEdit;

namespace cantrip {

class NameEditor : public QObject {
public:
    NameEditor(QWidget& canvas, Board& board);

    /// Ignores a part that has no name.
    void begin(MachinePart part);
    void cancel();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& field() const;
    void place();
    /// False if the name was refused.
    bool commit();

    QWidget& canvas_;
    Board& board_;
    QLineEdit* line_;
    QPlainTextEdit* box_;
    std::optional<MachinePart> part_;
    /// The field's text when it opened, which may not be quite the file's.
    QString opening_;
};

} // namespace cantrip
