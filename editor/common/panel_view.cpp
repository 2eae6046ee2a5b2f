#include "editor/common/panel_view.h"

#include "editor/common/row_delegate.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace cantrip {

PanelView::PanelView(const Theme& theme, const QString& objectName, const QString& accessibleName) : theme_(theme) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setItemDelegate(new RowDelegate(theme, this));
    setUniformRowHeights(true);
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(16);
    setEditTriggers(NoEditTriggers);
    connect(this, &QTreeView::clicked, this, &PanelView::chosen);
    connect(this, &QTreeView::doubleClicked, this, &PanelView::confirmed);
}

void PanelView::setEmptyMessage(const QString& icon, const QString& message) {
    emptyIcon_ = icon;
    emptyMessage_ = message;
    setAccessibleDescription(message);
    viewport()->update();
}

void PanelView::setColumns(std::initializer_list<int> widths) {
    setHeaderHidden(false);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    int column = 0;
    for (const int width : widths) {
        header()->setSectionResizeMode(column, width == 0 ? QHeaderView::Stretch : QHeaderView::Interactive);
        header()->resizeSection(column++, width * fontMetrics().horizontalAdvance('0'));
    }
}

bool PanelView::event(QEvent* event) {
    // Otherwise the window's Copy would take the key, and copy from the script.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return QTreeView::event(event);
}

void PanelView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        copySelection();
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid()) {
        emit chosen(currentIndex());
        emit confirmed(currentIndex());
    } else {
        QTreeView::keyPressEvent(event);
    }
}

void PanelView::copySelection() const {
    QItemSelection selection = selectionModel()->selection();
    std::ranges::sort(selection, {}, &QItemSelectionRange::top);
    QStringList lines;
    for (const QItemSelectionRange& range : std::as_const(selection)) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            QStringList cells;
            for (int column = range.left(); column <= range.right(); ++column) {
                cells << model()->index(row, column, range.parent()).data().toString();
            }
            lines << cells.join('\t');
        }
    }
    QApplication::clipboard()->setText(lines.join('\n'));
}

void PanelView::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (model() != nullptr && model()->rowCount() > 0) {
        return;
    }
    constexpr int iconSize = 28;
    constexpr int gap = 10;
    constexpr int flags = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRect room = viewport()->rect().adjusted(20, 0, -20, 0);
    const int textHeight = fontMetrics().boundingRect(room, flags, emptyMessage_).height();
    const int top = std::max((room.height() - iconSize - gap - textHeight) / 2, 0);
    QPainter painter(viewport());
    theme_.icon(emptyIcon_, Tone::Faint).paint(&painter, room.center().x() - (iconSize / 2), top, iconSize, iconSize);
    painter.setPen(theme_.color(Tone::Dim));
    painter.drawText(room.adjusted(0, top + iconSize + gap, 0, 0), flags, emptyMessage_);
}

} // namespace cantrip
