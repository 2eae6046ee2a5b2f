#include "editor/common/fields.h"

#include <QtEvents>

namespace cantrip {

TextField::TextField(const QString& objectName) {
    setObjectName(objectName);
    connect(this, &QLineEdit::editingFinished, this, &TextField::finishTyping);
}

void TextField::finishTyping() {
    if (const QString typed = text().trimmed(); isModified()) {
        // If it is refused, the old value is what is left.
        setText(value_);
        emit entered(typed.toStdString());
    }
}

void TextField::present(const QString& value) {
    if (std::exchange(value_, value) != value) {
        setText(value);
    }
}

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            // With no typing to take back, these are the document's.
            event->ignore();
            return true;
        }
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        setText(value_);
    }
    return QLineEdit::event(event);
}

TextArea::TextArea(const QString& objectName) {
    setObjectName(objectName);
    setProperty("role", "field");
    setTabChangesFocus(true);
    setFixedHeight(fontMetrics().height() * 9);
}

void TextArea::present(const QString& value) {
    if (std::exchange(value_, value) != value) {
        setPlainText(value);
    }
}

void TextArea::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    finishTyping();
}

void TextArea::finishTyping() {
    if (document()->isModified()) {
        document()->setModified(false);
        emit entered(toPlainText().toStdString());
    }
}

ChoiceBox::ChoiceBox(const QString& objectName) {
    setObjectName(objectName);
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(4);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMaxVisibleItems(16);
}

void ChoiceBox::present(const QStringList& choices, qsizetype chosen) {
    if (choices != choices_) {
        choices_ = choices;
        clear();
        addItems(choices);
    }
    setCurrentIndex(static_cast<int>(chosen));
}

void ChoiceBox::present(const QString& none, const QStringList& values, const QString& value) {
    QStringList choices = QStringList(none) + values;
    if (!value.isEmpty() && !values.contains(value)) {
        choices << value;
    }
    present(choices, value.isEmpty() ? 0 : choices.indexOf(value, 1));
}

void ChoiceBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace cantrip
