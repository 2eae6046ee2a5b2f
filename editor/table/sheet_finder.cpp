#include "editor/table/sheet_finder.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/rich_text.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QStyle>

#include <algorithm>
#include <numeric>

namespace cantrip {

SheetFinder::SheetFinder(const Theme& theme, SheetGrid& grid)
    : grid_(grid), filter_(iconField(theme.icon("filter"), tr("Filter rows"), "sheet.filter")),
      onlyProblems_(iconButton(theme.icon("warning"), tr("Only rows with problems"), "sheetProblems")),
      count_(plainLabel({}, "dim")), search_(iconField(theme.icon("search"), tr("Find in sheet"), "sheet.search")) {
    QToolButton* previous = iconButton(theme.icon("arrow-up"), tr("Previous match"), "sheet.previous");
    QToolButton* next = iconButton(theme.icon("arrow-down"), tr("Next match"), "sheet.next");
    onlyProblems_->setCheckable(true);
    count_->setObjectName("sheet.count");
    count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    count_->setIndent(4);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(filter_, 1);
    layout->addWidget(onlyProblems_);
    layout->addWidget(count_, 1);
    layout->addWidget(search_, 1);
    layout->addWidget(previous);
    layout->addWidget(next);
    for (QLineEdit* field : {filter_, search_}) {
        field->setMaximumWidth(240);
        field->installEventFilter(this);
    }
    connect(filter_, &QLineEdit::textChanged, this, [this] { filter(CurrentRow::MayGo); });
    connect(onlyProblems_, &QToolButton::toggled, this, [this] { showRows(CurrentRow::MayGo); });
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        grid_.change([&](SheetContent& content) { content.sought = CellQuery(text.toStdString()); });
        find(0);
    });
    connect(previous, &QToolButton::clicked, this, [this] { find(-1); });
    connect(next, &QToolButton::clicked, this, [this] { find(1); });
    // A search that ends late must not take the designer away from where they have gone since.
    connect(&grid, &SheetGrid::currentMoved, this, [this] { searching_.discard(); });
}

void SheetFinder::filterAgain() {
    searching_.discard();
    filter(CurrentRow::Stays);
}

void SheetFinder::problemsChanged() {
    if (onlyProblems_->isChecked()) {
        showRows(CurrentRow::Stays);
    }
}

void SheetFinder::dropFilter() {
    searching_.discard();
    filter_->clear();
    onlyProblems_->setChecked(false);
}

void SheetFinder::filter(CurrentRow current) {
    const SheetContent& content = grid_.content();
    const CellQuery query(filter_->text().trimmed().toStdString());
    if (query.isEmpty() || !content.workbook) {
        filtering_.discard();
        matching_.reset();
        showRows(current);
        return;
    }
    filtering_.start([sheet = content.sharedSheet(), first = content.shape.firstDataRow(),
                      query](const StopFlag& stop) { return rowsMatching(*sheet, first, query, stop); },
                     [this, current, count = content.sheet().rowCount()](std::vector<std::uint32_t> rows) {
                         matching_ = std::move(rows);
                         filteredRows_ = count;
                         showRows(current);
                     });
}

void SheetFinder::showRows(CurrentRow current) {
    const SheetContent& content = grid_.content();
    ShownRows shown;
    QString count;
    if (content.workbook && (matching_ || onlyProblems_->isChecked())) {
        const std::uint32_t first = content.shape.firstDataRow();
        const std::uint32_t tail =
            std::max(first, onlyProblems_->isChecked() ? content.sheet().rowCount() : filteredRows_);
        std::vector<std::uint32_t> kept(first);
        std::ranges::iota(kept, 0U);
        const auto keep = [&](std::uint32_t row) {
            if (row < tail && (kept.empty() || row > kept.back())) {
                kept.push_back(row);
            }
        };
        if (onlyProblems_->isChecked()) {
            for (const auto& [at, problem] : content.problems) {
                if (!matching_ || at.row >= filteredRows_ || std::ranges::binary_search(*matching_, at.row)) {
                    keep(at.row);
                }
            }
        } else {
            std::ranges::for_each(*matching_, keep);
        }
        count = tr("%L1 of %L2 rows").arg(kept.size() - first).arg(tail - first);
        // A row does not vanish from under the designer who is mending it.
        const std::uint32_t row = grid_.selection().current.row;
        if (current == CurrentRow::Stays && row < tail && !std::ranges::binary_search(kept, row)) {
            kept.insert(std::ranges::lower_bound(kept, row), row);
        }
        shown = ShownRows(std::move(kept), tail);
    }
    count_->setText(count);
    grid_.change([&](SheetContent& changed) { changed.rows = shown; });
    if (current == CurrentRow::MayGo) {
        grid_.verticalScrollBar()->setValue(0);
        grid_.moveTo(count.isEmpty() || !content.workbook
                         ? grid_.selection().current
                         : CellAddress{content.shape.firstDataRow(), grid_.selection().current.column});
    }
}

void SheetFinder::startSearch() {
    search_->setFocus();
    search_->selectAll();
}

void SheetFinder::setMissing(bool missing) {
    search_->setProperty("missing", missing);
    search_->style()->polish(search_);
}

void SheetFinder::find(int steps) {
    const SheetContent& content = grid_.content();
    pendingSteps_ = steps != 0 && searching_.isBusy() ? pendingSteps_ + steps : steps;
    searching_.discard();
    const CellAddress from = grid_.selection().current;
    if (!content.workbook || content.sought.isEmpty() ||
        (pendingSteps_ == 0 && content.sought.matches(content.sheet().cell(from).text))) {
        setMissing(false);
        return;
    }
    searching_.start(
        [sheet = content.sharedSheet(), rows = content.rows, query = content.sought, from,
         count = pendingSteps_](const StopFlag& stop) {
            std::optional<CellAddress> at = from;
            for (int left = std::max(std::abs(count), 1); at && left > 0; --left) {
                at = findCell(*sheet, rows, query, *at, count < 0 ? SearchWay::Backwards : SearchWay::Forwards, stop);
            }
            return at;
        },
        [this](std::optional<CellAddress> at) {
            setMissing(!at);
            if (at) {
                grid_.moveTo(*at);
            }
        });
}

bool SheetFinder::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (!isEnter && key->key() != Qt::Key_Escape && key->key() != Qt::Key_Down) {
        return false;
    }
    event->accept();
    if (event->type() == QEvent::KeyPress && isEnter && watched == search_) {
        find(key->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (event->type() == QEvent::KeyPress) {
        if (key->key() == Qt::Key_Escape) {
            static_cast<QLineEdit*>(watched)->clear();
        }
        grid_.setFocus();
    }
    return true;
}

} // namespace cantrip
