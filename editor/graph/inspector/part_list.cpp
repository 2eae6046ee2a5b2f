#include "editor/graph/inspector/part_list.h"

#include "editor/common/strings.h"

#include <QApplication>
#include <QPainter>
#include <QStandardItemModel>
#include <QtEvents>

namespace cantrip {
namespace {

constexpr int mostRowsShown = 10;
constexpr std::size_t longestDetail = 200;

QString oneLine(const MachineScript& script) {
    return script ? toQt(shorten(script->text(), longestDetail)).simplified() : QString();
}

} // namespace

PartList::PartList(MachineDocument& document, const Theme& theme)
    : PanelView(theme, "partList", tr("In order of priority")), document_(document), theme_(theme),
      rows_(new QStandardItemModel(0, 1, this)) {
    setModel(rows_);
    setRootIsDecorated(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &PanelView::chosen, this,
            [this](const QModelIndex& index) { document_.select({parts_[static_cast<std::size_t>(index.row())]}); });
}

void PartList::present(MachineParts parts) {
    if (parts != parts_) {
        selectionModel()->clear();
    }
    parts_ = std::move(parts);
    const int count = static_cast<int>(parts_.size());
    rows_->setRowCount(count);
    for (int row = 0; row < count; ++row) {
        describe(row);
        if (document_.selection() == MachineParts{parts_[static_cast<std::size_t>(row)]}) {
            setCurrentIndex(rows_->index(row, 0));
        }
    }
    setFixedHeight(count == 0 ? 0 : (std::min(count, mostRowsShown) * sizeHintForRow(0)) + 2);
}

void PartList::describe(int row) {
    const MachinePart part = parts_[static_cast<std::size_t>(row)];
    QString name = toQt(document_.model()->nameOf(part));
    QStringList details;
    QString badge;
    if (part.kind == MachinePart::Kind::Transition) {
        const Transition& transition = document_.model()->transition(part);
        name = transition.to.empty() ? tr("(stays)") : toQt(transition.to.text);
        details << (transition.on.empty() ? QString() : tr("on %1").arg(toQt(transition.on.text)))
                << (transition.when || !transition.on.empty() ? oneLine(transition.when)
                                                              : tr("when finished", "of a state"));
        badge = QStringList{{}, tr("stacked"), tr("clean")}.value(static_cast<int>(transition.mode));
    } else {
        details << oneLine(document_.definition().concurrent[part.index].when);
    }
    details.removeAll(QString());
    const auto problem = std::ranges::find(document_.problems(), part, &PartProblem::part);
    const QModelIndex index = rows_->index(row, 0);
    rows_->setItemData(
        index, {{Qt::DisplayRole, QString("%1  %2").arg(row + 1).arg(name)},
                {Qt::DecorationRole, problem == document_.problems().end() ? theme_.icon("grip", Tone::Faint)
                                                                           : theme_.icon(problem->diagnostic.severity)},
                {Qt::ToolTipRole, tr("The first that passes is taken. Drag to change the order.")},
                {RowRole::detail, details.join(" · ")},
                {RowRole::badge, badge},
                {RowRole::badgeColor, theme_.color(Tone::Accent)}});
    if (part.kind != MachinePart::Kind::Transition) {
        rows_->setData(index, tr("They start in this order. Drag to change it."), Qt::ToolTipRole);
    }
}

void PartList::moveRow(int from, int to) {
    if (from < 0 || to < 0 || to >= rows_->rowCount()) {
        return;
    }
    const MachinePart part = parts_[static_cast<std::size_t>(from)];
    const auto move = [&](MachineDraft& draft) {
        return MachineParts{reorder(draft, part, static_cast<std::size_t>(to))};
    };
    const bool selected = document_.selection() == MachineParts{part};
    if (selected ? document_.editAndSelect(tr("Reorder"), move) : document_.edit(tr("Reorder"), move)) {
        setCurrentIndex(rows_->index(to, 0));
    }
}

void PartList::keyPressEvent(QKeyEvent* event) {
    const int row = currentIndex().row();
    if (event->modifiers().testFlag(Qt::AltModifier) && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)) {
        moveRow(row, event->key() == Qt::Key_Up ? row - 1 : row + 1);
    } else if (event->matches(QKeySequence::Delete) && row >= 0) {
        const MachineParts going{parts_[static_cast<std::size_t>(row)]};
        document_.edit(tr("Delete"), [&](MachineDraft& draft) { removeParts(draft, going); });
    } else {
        PanelView::keyPressEvent(event);
    }
}

void PartList::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->pos();
    PanelView::mousePressEvent(event);
}

void PartList::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        PanelView::mouseMoveEvent(event);
    } else if (currentIndex().isValid() && !document_.isFrozen() &&
               (gap_ || (event->pos() - pressedAt_).manhattanLength() >= QApplication::startDragDistance())) {
        const QRect first = visualRect(rows_->index(0, 0));
        gap_ =
            std::clamp((event->pos().y() - first.top() + (first.height() / 2)) / first.height(), 0, rows_->rowCount());
        scrollTo(rows_->index(std::min(*gap_, rows_->rowCount() - 1), 0));
        viewport()->update();
    }
}

void PartList::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<int> gap = std::exchange(gap_, std::nullopt)) {
        const int from = currentIndex().row();
        moveRow(from, *gap > from ? *gap - 1 : *gap);
        viewport()->update();
    } else {
        PanelView::mouseReleaseEvent(event);
    }
}

void PartList::paintEvent(QPaintEvent* event) {
    PanelView::paintEvent(event);
    if (gap_) {
        const QRect first = visualRect(rows_->index(0, 0));
        QPainter(viewport())
            .fillRect(0, first.top() + (*gap_ * first.height()), width(), 2, theme_.color(Tone::Accent));
    }
}

} // namespace cantrip
