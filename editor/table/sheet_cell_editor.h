// The field in which a plain cell is typed. It grows with its text, and gives back untouched what it was not asked to
// change: no-break spaces and the kind of line end.
#pragma once

#include <QPlainTextEdit>

namespace cantrip {

class CellEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CellEditor(QWidget* viewport);

    /// As in Excel, the arrows leave a cell that was typed over, and move the caret in one that was opened.
    void open(const QString& text, bool arrowsLeave);
    QString text() const;
    /// Lies over the cell, or as near to it as the viewport allows.
    void cover(const QRect& cell);

signals:
    /// The key is one that ends the edit and moves on.
    void finished(const QKeyEvent& key);
    void cancelled();
    void focusLeft();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    QString original_;
    QRect cell_;
    bool arrowsLeave_ = false;
};

} // namespace cantrip
