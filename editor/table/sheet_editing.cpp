#include "editor/table/sheet_editing.h"

#include "editor/common/strings.h"
#include "editor/table/sheet_cell_editor.h"

#include <QKeyEvent>

namespace cantrip {
namespace {

bool isTyping(const QKeyEvent& key) {
    // AltGr comes as Ctrl and Alt together.
    const Qt::KeyboardModifiers held = key.modifiers();
    return !key.text().isEmpty() && (key.text().front().isPrint() || key.text().front().isSurrogate()) &&
           held.testFlag(Qt::ControlModifier) == held.testFlag(Qt::AltModifier) && !held.testFlag(Qt::MetaModifier);
}

} // namespace

EditableGrid::EditableGrid(const Presentation& presentation)
    : SheetGrid(*presentation.theme), language_(presentation.language), field_(new CellEditor(viewport())) {
    setAttribute(Qt::WA_InputMethodEnabled);
    connect(field_, &CellEditor::cancelled, this, [this] {
        stopTyping();
        emit refused({});
    });
    connect(field_, &CellEditor::focusLeft, this, &EditableGrid::commitTyping);
    connect(field_, &CellEditor::finished, this, [this](const QKeyEvent& key) {
        if (commitTyping()) {
            navigate(key);
        }
    });
    connect(this, &SheetGrid::rearranged, field_, [this] {
        if (typingAt_) {
            field_->cover(cellRect(*typingAt_));
        }
    });
}

EditableGrid::~EditableGrid() {
    field_->disconnect(this);
}

SheetEditor EditableGrid::editor() const {
    return {*content().workbook, content().sheetIndex, content().shape};
}

bool EditableGrid::isReady() {
    return content().workbook && commitTyping();
}

bool EditableGrid::request(const Result<CellEdits>& edits, const QString& stepName) {
    emit refused(edits ? QString() : tr("Nothing was changed. %1").arg(toQt(edits.refusal().text(language_))));
    if (edits && !edits->empty()) {
        emit editsRequested(*edits, stepName);
    }
    return static_cast<bool>(edits);
}

void EditableGrid::editCurrent() {
    startTyping(std::nullopt);
}

void EditableGrid::startTyping(const std::optional<QString>& typed) {
    if (!isReady()) {
        return;
    }
    const CellAddress at = selection().current;
    const Cell cell = content().sheet().cell(at);
    reveal(at);
    if (const std::optional<Refusal> objection = content().workbook->objectionTo({content().sheetIndex, at}, {"0"})) {
        emit refused(toQt(objection->text(language_)));
    } else if (content().shape.isScript(content().sheet(), at)) {
        if (typed && typed->isEmpty()) {
            request(editor().type(at, ""), tr("Clear Cells"));
        }
        emit scriptEditorRequested(at, typed.value_or(QString()));
    } else {
        typingAt_ = at;
        field_->cover(cellRect(at));
        field_->open(typed.value_or(toQt(cell.text)), typed.has_value());
    }
}

void EditableGrid::stopTyping() {
    typingAt_.reset();
    if (window()->focusWidget() == field_) {
        setFocus();
    }
    field_->hide();
}

bool EditableGrid::commitTyping() {
    if (!typingAt_) {
        return true;
    }
    const CellAddress at = *typingAt_;
    const Result<CellEdits> edits = editor().type(at, field_->text().toStdString());
    if (edits) {
        stopTyping();
    }
    return request(edits, tr("Edit %1").arg(toQt(at.name())));
}

CellEdits EditableGrid::takeTyping() {
    if (!typingAt_) {
        return {};
    }
    CellEdits typed{{{content().sheetIndex, *typingAt_}, {field_->text().toStdString()}}};
    stopTyping();
    emit refused({});
    return typed;
}

void EditableGrid::moveTyping(std::optional<CellAddress> to) {
    if (to) {
        typingAt_ = to;
        moveTo(*to);
        field_->cover(cellRect(*to));
    } else {
        stopTyping();
        emit refused(tr("The row that you were editing is no longer there. You had typed: %1").arg(field_->text()));
    }
}

EditableGrid::Command EditableGrid::commandFor(const QKeyEvent& key) {
    for (const auto& [keys, command] : {std::pair(QKeySequence::Cut, &EditableGrid::cut),
                                        {QKeySequence::Copy, &EditableGrid::copy},
                                        {QKeySequence::Paste, &EditableGrid::paste}}) {
        if (key.matches(keys)) {
            return command;
        }
    }
    if ((key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
        return nullptr;
    }
    return key.key() == Qt::Key_F2       ? &EditableGrid::editCurrent
           : key.key() == Qt::Key_Delete ? &EditableGrid::clear
                                         : nullptr;
}

bool EditableGrid::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress) {
        // Ahead of the window's shortcuts, and of Tab moving the focus.
        auto* key = static_cast<QKeyEvent*>(event);
        if (hasFocus() && (isNavigation(*key) || commandFor(*key) != nullptr)) {
            if (event->type() == QEvent::KeyPress) {
                keyPressEvent(key);
            }
            event->accept();
            return true;
        }
    }
    return SheetGrid::event(event);
}

void EditableGrid::keyPressEvent(QKeyEvent* event) {
    if (const Command command = commandFor(*event)) {
        (this->*command)();
    } else if (isNavigation(*event)) {
        if (isReady()) {
            navigate(*event);
        }
    } else if (event->key() == Qt::Key_Backspace) {
        startTyping(QString());
    } else if (isTyping(*event)) {
        startTyping(event->text());
    } else {
        event->ignore();
    }
}

void EditableGrid::inputMethodEvent(QInputMethodEvent* event) {
    // The first word is composed here, because moving the focus to the field would cut it short.
    setComposition(event->preeditString());
    if (!event->commitString().isEmpty()) {
        startTyping(event->commitString());
    } else if (content().workbook && !event->preeditString().isEmpty()) {
        reveal(selection().current);
    }
    event->accept();
}

QVariant EditableGrid::inputMethodQuery(Qt::InputMethodQuery query) const {
    if (query == Qt::ImCursorRectangle) {
        const QRect cell = cellRect(selection().current).translated(viewport()->pos());
        return QRect(cell.topLeft(), QSize(1, cell.height()));
    }
    return SheetGrid::inputMethodQuery(query);
}

void EditableGrid::focusOutEvent(QFocusEvent* event) {
    setComposition({});
    SheetGrid::focusOutEvent(event);
}

void EditableGrid::mousePressEvent(QMouseEvent* event) {
    if (commitTyping()) {
        SheetGrid::mousePressEvent(event);
    } else {
        field_->setFocus();
    }
}

void EditableGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && cellAt(event->position().toPoint()) == selection().current) {
        editCurrent();
    } else if (commitTyping()) {
        SheetGrid::mouseDoubleClickEvent(event);
    }
}

} // namespace cantrip
