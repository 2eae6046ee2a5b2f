#include "editor/table/sheet_cell_editor.h"

#include <QKeyEvent>

namespace cantrip {

CellEditor::CellEditor(QWidget* viewport) : QPlainTextEdit(viewport) {
    setObjectName("cellEditor");
    setAccessibleName(tr("Cell"));
    setLineWrapMode(NoWrap);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(2);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { cover(cell_); });
    hide();
}

void CellEditor::open(const QString& text, bool arrowsLeave) {
    original_ = text;
    arrowsLeave_ = arrowsLeave;
    setPlainText(text);
    document()->setModified(false);
    show();
    moveCursor(QTextCursor::End);
    setFocus();
}

QString CellEditor::text() const {
    if (!document()->isModified()) {
        return original_;
    }
    return document()->toRawText().replace(QChar::ParagraphSeparator, original_.contains("\r\n") ? "\r\n" : "\n");
}

void CellEditor::cover(const QRect& cell) {
    constexpr int spare = 36;
    cell_ = cell.isEmpty() ? cell_ : cell;
    const QSize wanted = fontMetrics().size(0, toPlainText().left(4000) + ' ') + QSize(spare, 10);
    const QSize room = parentWidget()->size();
    const QSize size = wanted.expandedTo(cell_.size() + QSize(2, 2)).boundedTo(room);
    setGeometry({{std::min(cell_.left() - 1, room.width() - size.width()),
                  std::min(cell_.top() - 1, room.height() - size.height())},
                 size});
}

bool CellEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape || key == Qt::Key_F2 || key == Qt::Key_Return || key == Qt::Key_Enter) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void CellEditor::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool isArrow = key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (key == Qt::Key_Escape) {
        emit cancelled();
    } else if (key == Qt::Key_F2) {
        arrowsLeave_ = !arrowsLeave_;
    } else if (isEnter && event->modifiers().testFlag(Qt::AltModifier)) {
        insertPlainText("\n");
    } else if (isEnter || key == Qt::Key_Tab || key == Qt::Key_Backtab || (isArrow && arrowsLeave_)) {
        emit finished(*event);
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
    // Or the grid would act on a key that had nothing to do here, such as Delete at the end.
    event->accept();
}

void CellEditor::mousePressEvent(QMouseEvent* event) {
    arrowsLeave_ = false;
    QPlainTextEdit::mousePressEvent(event);
}

void CellEditor::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason) {
        emit focusLeft();
    }
}

} // namespace cantrip
