#include "editor/script/structure/structure_view.h"

#include "core/assist/structure/gestures.h"
#include "editor/common/strings.h"

#include <QApplication>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QtEvents>

namespace cantrip {

using Kind = StructureRow::Kind;

StructureView::StructureView(Presentation presentation)
    : presentation_(presentation), model_(new StructureModel(this)),
      painter_(new RowPainter(*model_, *presentation.theme, *this)) {
    setObjectName("structure");
    setAccessibleName(tr("Structure"));
    setModel(model_);
    setItemDelegate(painter_);
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(NoEditTriggers);
    setMouseTracking(true);
}

void StructureView::keepingScroll(const std::function<void()>& change) {
    const int scrolled = verticalScrollBar()->value();
    change();
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void StructureView::present(StructurePtr structure) {
    drag_.reset();
    stale_ = false;
    keepingScroll([&] { model_->setStructure(std::move(structure)); });
    if (const std::optional<QPoint> position = std::exchange(waitingClick_, {})) {
        click(*position);
    }
}

void StructureView::followEdit(Range replaced, std::uint32_t insertedBytes) {
    stale_ = true;
    drag_.reset();
    model_->followEdit(replaced, insertedBytes);
}

void StructureView::showRow(RowId row) {
    setCurrentIndex(model_->indexOf(row));
    scrollTo(currentIndex());
}

RowShape StructureView::shapeOf(RowId row) const {
    return painter_->shapeOf(row, visualRect(model_->indexOf(row)));
}

void StructureView::choose(RowId row) {
    showRow(row);
    emit rowSelected(row);
}

void StructureView::fold(RowId row, bool folded) {
    keepingScroll([&] { model_->setFolded(row, folded); });
    showRow(row);
}

void StructureView::click(QPoint position) {
    const RowId id = rowAt(position);
    if (id == noRow) {
        return;
    }
    const StructureRow& row = structure()->rows[id];
    const RowShape shape = shapeOf(id);
    if (shape.arrow.contains(position) && row.end > id + 1) {
        return fold(id, !model_->isFolded(id));
    }
    choose(id);
    const auto button = std::ranges::find_if(shape.buttons, [&](auto each) { return each.second.contains(position); });
    const bool isValue = row.kind == Kind::Literal || row.kind == Kind::Name || row.variable;
    if (button != shape.buttons.end()) {
        emit actionWanted(button->first, id);
    } else if (!row.isFilled() || (isValue && shape.chip.contains(position))) {
        emit actionWanted(RowAction::Choose, id);
    }
}

void StructureView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        drag_ = Drag{stale_ ? noRow : rowAt(event->pos()), event->pos()};
    }
}

void StructureView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_ &&
        (drag_->moving || (event->pos() - drag_->from).manhattanLength() >= QApplication::startDragDistance())) {
        dragTo(event->pos());
    }
    const bool dragging = drag_ && drag_->moving;
    painter_->setPointer(dragging ? std::nullopt : std::optional(event->pos()));
    viewport()->setCursor(!dragging ? Qt::ArrowCursor : drag_->accepted ? Qt::ClosedHandCursor : Qt::ForbiddenCursor);
    viewport()->update();
}

void StructureView::dragTo(QPoint position) {
    if (drag_->row == noRow || !gesturesOf(*structure(), drag_->row).drag) {
        return;
    }
    drag_->moving = true;
    const int edge = sizeHintForRow(0);
    const int past = std::min(position.y() - edge, 0) + std::max(position.y() - viewport()->height() + edge, 0);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + past);

    const std::vector<StructureRow>& rows = structure()->rows;
    RowId target = rowAt({0, std::max(position.y(), 0)});
    target = std::min(target, static_cast<RowId>(rows.size() - 1));
    if (rows[drag_->row].place == StructureRow::Place::Step) {
        // A step goes between two: before the first that starts below the pointer.
        const QModelIndex over = model_->indexOf(target);
        int below = over.row() + (position.y() > visualRect(over).center().y() ? 1 : 0);
        for (; below < model_->rowCount(); ++below) {
            target = model_->rowOf(model_->index(below));
            if (rows[target].place == StructureRow::Place::Step) {
                break;
            }
        }
    }
    if (std::exchange(drag_->target, target) != target) {
        drag_->accepted = moveRow(*structure(), drag_->row, target).has_value();
    }
}

void StructureView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = event->button() == Qt::LeftButton ? std::exchange(drag_, {}) : std::nullopt;
    viewport()->unsetCursor();
    viewport()->update();
    if (drag && drag->accepted) {
        emit moveWanted(drag->row, drag->target);
    } else if (drag && !drag->moving && stale_) {
        waitingClick_ = drag->from;
    } else if (drag && !drag->moving) {
        click(drag->from);
    }
}

void StructureView::mouseDoubleClickEvent(QMouseEvent* event) {
    const RowId row = stale_ ? noRow : rowAt(event->pos());
    if (row != noRow && row == currentRow() && shapeOf(row).chip.contains(event->pos())) {
        emit actionWanted(RowAction::Choose, row);
    } else if (row != noRow && shapeOf(row).arrow.contains(event->pos())) {
        mousePressEvent(event);
    }
}

void StructureView::moveBy(RowId row, int step) {
    std::vector<RowId> siblings = structure()->childrenOf(structure()->rows[row].parent);
    std::erase_if(siblings, [&](RowId each) { return structure()->rows[each].kind == Kind::Comment; });
    // A step goes before another, so going down one place takes the next but one.
    const bool skips = step > 0 && structure()->rows[row].place == StructureRow::Place::Step;
    const auto to = (std::ranges::find(siblings, row) - siblings.begin()) + step + (skips ? 1 : 0);
    if (to >= 0 && to < std::ssize(siblings)) {
        emit moveWanted(row, siblings[static_cast<std::size_t>(to)]);
    }
}

void StructureView::keyPressEvent(QKeyEvent* event) {
    const RowId row = currentRow();
    const int key = event->key();
    if (key == Qt::Key_Escape && drag_) {
        drag_.reset();
        viewport()->update();
    } else if (stale_) {
        event->accept();
    } else if (row != noRow && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit actionWanted(RowAction::Choose, row);
    } else if (row != noRow && (key == Qt::Key_Delete || key == Qt::Key_Backspace)) {
        emit actionWanted(RowAction::Remove, row);
    } else if (row != noRow && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        fold(row, key == Qt::Key_Left);
    } else if (row != noRow && (key == Qt::Key_Up || key == Qt::Key_Down) &&
               event->modifiers().testFlag(Qt::AltModifier)) {
        moveBy(row, key == Qt::Key_Up ? -1 : 1);
    } else {
        QListView::keyPressEvent(event);
        if (currentRow() != row && currentRow() != noRow) {
            emit rowSelected(currentRow());
        }
    }
}

void StructureView::contextMenuEvent(QContextMenuEvent* event) {
    const RowId row = event->reason() == QContextMenuEvent::Mouse ? rowAt(event->pos()) : currentRow();
    if (stale_ || row == noRow || shapeOf(row).buttons.empty()) {
        return;
    }
    choose(row);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [action, rect] : shapeOf(row).buttons) {
        QAction* first = menu->actions().value(0);
        auto* item = new QAction(painter_->iconOf(action), RowPainter::nameOf(action), menu);
        menu->insertAction(first, item);
        connect(item, &QAction::triggered, this, [this, row, wanted = action, shown = structure()] {
            if (shown->text() == structure()->text()) {
                emit actionWanted(wanted, row);
            }
        });
    }
    menu->popup(event->globalPos());
}

QString StructureView::tipAt(QPoint position) const {
    const RowId id = rowAt(position);
    if (id == noRow) {
        return {};
    }
    for (const auto& [action, rect] : shapeOf(id).buttons) {
        if (rect.contains(position)) {
            return RowPainter::nameOf(action);
        }
    }
    const StructureRow& row = structure()->rows[id];
    if (row.problem != nullptr) {
        return toQt(row.problem->text(presentation_.language));
    }
    return row.help != nullptr ? toQt(row.help->in(presentation_.language)) : QString();
}

bool StructureView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        painter_->setPointer({});
        viewport()->update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const QString tip = tipAt(help->pos());
        QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : "<qt>" + tip.toHtmlEscaped() + "</qt>", this);
        return true;
    }
    return QListView::viewportEvent(event);
}

void StructureView::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    const Theme& theme = *presentation_.theme;
    QPainter painter(viewport());
    if (!structure() && !stale_) {
        painter.setPen(theme.color(Tone::Dim));
        painter.drawText(viewport()->rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Put the cursor in a script to see its structure."));
    }
    if (!drag_ || !drag_->moving) {
        return;
    }
    const StructureRow& dragged = structure()->rows[drag_->row];
    painter.fillRect(visualRect(model_->indexOf(drag_->row)).united(visualRect(model_->indexOf(dragged.end - 1))),
                     theme.wash(Tone::Editor, 150));
    if (drag_->accepted) {
        const RowShape target = shapeOf(drag_->target);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.color(Tone::Accent), 2));
        if (dragged.place == StructureRow::Place::Step) {
            const QPoint start(target.arrow.center().x(), std::max(target.arrow.top(), 3));
            painter.drawEllipse(start, 3, 3);
            painter.drawLine(start + QPoint(4, 0), QPoint(viewport()->width() - 8, start.y()));
        } else {
            painter.drawRoundedRect(target.chip, 5, 5);
        }
    }
}

} // namespace cantrip
