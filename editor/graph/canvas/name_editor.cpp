#include "editor/graph/canvas/name_editor.h"

#include "editor/common/strings.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QtEvents>

namespace cantrip {

NameEditor::NameEditor(QWidget& canvas, Board& board)
    : canvas_(canvas), board_(board), line_(new QLineEdit(&canvas)), box_(new QPlainTextEdit(&canvas)) {
    line_->setObjectName("canvasName");
    line_->setAccessibleName(Board::tr("Name"));
    box_->setObjectName("canvasNote");
    box_->setAccessibleName(Board::tr("Note"));
    box_->setPlaceholderText(Board::tr("Shift+Enter starts a new line."));
    box_->setTabChangesFocus(true);
    for (QWidget* each : std::initializer_list<QWidget*>{line_, box_}) {
        each->hide();
        each->installEventFilter(this);
    }
    connect(&board, &Board::cameraMoved, this, &NameEditor::place);
    connect(&board.document(), &MachineDocument::changed, this, [this](const MachineModel& before) {
        part_ = part_ ? followPart(before, *board_.document().model(), *part_) : std::nullopt;
        part_ ? place() : cancel();
    });
}

QWidget& NameEditor::field() const {
    return part_->kind == MachinePart::Kind::Note ? static_cast<QWidget&>(*box_) : *line_;
}

void NameEditor::begin(MachinePart part) {
    const bool named =
        part.kind == MachinePart::Kind::State || part.kind == MachinePart::Kind::Concurrent || part.isPanel();
    if (!named || !board_.isEditable() || board_.scene().findBox(part) == nullptr) {
        return;
    }
    cancel();
    board_.reveal(part);
    part_ = part;
    const QString name = toQt(board_.document().model()->nameOf(part));
    line_->setText(name);
    line_->selectAll();
    box_->setPlainText(name);
    box_->selectAll();
    opening_ = &field() == box_ ? box_->toPlainText() : line_->text();
    box_->setStyleSheet(QString("#canvasNote { border: 1px solid %1; border-radius: 4px; padding: 4px 6px }")
                            .arg(board_.style().accent.name()));
    place();
    field().show();
    field().setFocus();
}

void NameEditor::place() {
    if (!part_) {
        return;
    }
    const BoxItem& item = *board_.scene().findBox(*part_);
    const bool isNote = &field() == box_;
    QFont font = board_.style().font(isNote ? Face::Text : Face::Title);
    font.setPixelSize(std::max(12, qRound(font.pixelSize() * board_.camera().zoom())));
    field().setFont(font);

    geo::Box box = isNote || (item.rows.empty() && !item.isGroup()) ? item.box : item.header();
    if (!isNote) {
        box = {box.left + (item.isGroup() ? 5 : metrics::titleIndent - 6), box.top + 4,
               std::min(box.right - 5, box.left + metrics::widestCard), box.bottom - 4};
    }
    const QRect wanted = board_.camera().toView(box).toRect();
    QRect rect({}, wanted.size().expandedTo(isNote ? QSize(180, 80) : QSize(130, line_->sizeHint().height())));
    rect.moveCenter(wanted.center());
    field().setGeometry(rect);
}

void NameEditor::cancel() {
    part_.reset();
    if (canvas_.focusWidget() == line_ || canvas_.focusWidget() == box_) {
        canvas_.setFocus();
    }
    line_->hide();
    box_->hide();
}

bool NameEditor::commit() {
    const QString text = &field() == box_ ? box_->toPlainText() : line_->text();
    // While it is put away, a dialog that takes the focus cannot commit it again.
    const MachinePart part = *std::exchange(part_, std::nullopt);
    const bool done =
        text == opening_ || !board_.isEditable() || board_.edit(Board::tr("Rename"), {}, [&](MachineDraft& draft) {
            renamePart(draft, part, text.trimmed().toStdString());
            return MachineParts();
        });
    if (!done) {
        part_ = part;
    }
    return done;
}

bool NameEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (!part_) {
        return false;
    }
    if (event->type() == QEvent::FocusOut) {
        // Its own menu, or another program's window, does not end it.
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) {
            commit();
            cancel();
        }
        return false;
    }
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    const bool keeps =
        (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && !key.modifiers().testFlag(Qt::ShiftModifier);
    if (event->type() == QEvent::ShortcutOverride && key.matches(QKeySequence::Save) && commit()) {
        cancel();
    }
    if (!keeps && key.key() != Qt::Key_Escape) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress && (!keeps || commit())) {
        cancel();
    }
    return true;
}

} // namespace cantrip
