#include "editor/script/find_bar.h"

#include "core/assist/text_search.h"
#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace cantrip {
namespace {

/// All matches are counted and replaced, but marking more than this would slow typing.
constexpr std::size_t mostMarked = 5000;

QLineEdit* field(const QString& objectName, const QString& purpose) {
    auto* edit = new QLineEdit;
    edit->setObjectName(objectName);
    edit->setPlaceholderText(purpose);
    edit->setAccessibleName(purpose);
    return edit;
}

} // namespace

FindBar::FindBar(BufferView& view, const Decorations& decorations, const Theme& theme)
    : view_(view), decorations_(decorations), wanted_(field("findText", tr("Find"))),
      replacement_(field("replaceText", tr("Replace with"))),
      matchCase_(iconButton(theme.icon("match-case"), tr("Match case"), "matchCase")),
      wholeWord_(iconButton(theme.icon("whole-word"), tr("Whole words only"), "wholeWord")),
      count_(plainLabel({}, "dim")), replaceButtons_(new QWidget) {
    setObjectName("findBar");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    count_->setObjectName("findCount");
    count_->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 10);
    count_->setAlignment(Qt::AlignCenter);
    auto* previous = iconButton(theme.icon("arrow-up"), tr("Previous match"), "findPrevious");
    auto* next = iconButton(theme.icon("arrow-down"), tr("Next match"), "findNext");
    auto* close = iconButton(theme.icon("close"), tr("Close"), "findClose");
    auto* findButtons = new QHBoxLayout;
    findButtons->setSpacing(2);
    for (QWidget* each : std::initializer_list<QWidget*>{matchCase_, wholeWord_, count_, previous, next, close}) {
        findButtons->addWidget(each);
    }

    auto* one = new QPushButton(tr("Replace"));
    auto* all = new QPushButton(tr("Replace All"));
    all->setObjectName("replaceAll");
    QVBoxLayout* replaceLayout = stack(replaceButtons_, {one, all});
    replaceLayout->setDirection(QBoxLayout::LeftToRight);
    replaceLayout->setSpacing(6);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 6, 8, 6);
    grid->setSpacing(6);
    grid->addWidget(wanted_, 0, 0);
    grid->addLayout(findButtons, 0, 1);
    grid->addWidget(replacement_, 1, 0);
    grid->addWidget(replaceButtons_, 1, 1);
    grid->setColumnStretch(0, 1);
    setTabOrder(wanted_, replacement_);

    for (QToolButton* option : {matchCase_, wholeWord_}) {
        option->setCheckable(true);
        connect(option, &QToolButton::toggled, this, &FindBar::searchFromSelection);
    }
    connect(wanted_, &QLineEdit::textEdited, this, &FindBar::searchFromSelection);
    connect(previous, &QToolButton::clicked, this, [this] { step(false); });
    connect(next, &QToolButton::clicked, this, [this] { step(true); });
    connect(close, &QToolButton::clicked, this, &FindBar::dismiss);
    connect(one, &QPushButton::clicked, this, &FindBar::replaceOne);
    connect(all, &QPushButton::clicked, this, &FindBar::replaceAll);
    afterEdit_.setSingleShot(true);
    afterEdit_.setInterval(100);
    connect(&afterEdit_, &QTimer::timeout, this, [this] {
        if (!isHidden() && view_.matchesBuffer()) {
            search();
        }
    });
    connect(&view.buffer(), &TextBuffer::edited, &afterEdit_, qOverload<>(&QTimer::start));
    hide();
}

void FindBar::open(bool replacing) {
    view_.settle();
    const Range selection = view_.selection();
    if (selection.size() > 0 && view_.lineAt(selection.begin) == view_.lineAt(selection.end)) {
        wanted_->setText(toQt(view_.shownText().substr(selection.begin, selection.size())));
    }
    replacement_->setVisible(replacing);
    replaceButtons_->setVisible(replacing);
    show();
    wanted_->selectAll();
    wanted_->setFocus();
    search();
}

void FindBar::dismiss() {
    decorations_.setMarks(Mark::Match, {});
    view_.setFocus();
    hide();
}

void FindBar::search() {
    view_.settle();
    afterEdit_.stop();
    matches_ = findAll(view_.buffer().text(), wanted_->text().toStdString(),
                       {.matchCase = matchCase_->isChecked(), .wholeWord = wholeWord_->isChecked()});
    decorations_.setMarks(Mark::Match,
                          std::span(matches_).first(isHidden() ? 0 : std::min(matches_.size(), mostMarked)));
    showCount();
}

void FindBar::searchFromSelection() {
    const std::uint32_t begin = view_.selection().begin;
    view_.select({begin, begin});
    if (wanted_->text().isEmpty()) {
        search();
    } else {
        step(true);
    }
}

void FindBar::step(bool forwards) {
    if (wanted_->text().isEmpty()) {
        open(!replacement_->isHidden() && !isHidden());
        return;
    }
    search();
    if (matches_.empty()) {
        return;
    }
    const Range selection = view_.selection();
    const auto after =
        std::ranges::lower_bound(matches_, forwards ? selection.end : selection.begin, {}, &Range::begin);
    const auto index = static_cast<std::size_t>(after - matches_.begin());
    view_.select(matches_[(forwards ? index : index + matches_.size() - 1) % matches_.size()]);
    showCount();
}

void FindBar::showCount() {
    const auto current = std::ranges::find(matches_, view_.selection());
    if (matches_.empty()) {
        count_->setText(wanted_->text().isEmpty() ? QString() : tr("No matches"));
    } else if (current == matches_.end()) {
        count_->setText(tr("%1 found").arg(matches_.size()));
    } else {
        count_->setText(tr("%1 of %2").arg(current - matches_.begin() + 1).arg(matches_.size()));
    }
}

void FindBar::replaceOne() {
    search();
    if (const Range selection = view_.selection(); std::ranges::find(matches_, selection) != matches_.end()) {
        const std::string text = replacement_->text().toStdString();
        const auto end = static_cast<std::uint32_t>(selection.begin + text.size());
        view_.apply({{selection, text}, {end, end}});
    }
    step(true);
}

void FindBar::replaceAll() {
    search();
    const std::string text = replacement_->text().toStdString();
    std::vector<TextEdit> edits;
    edits.reserve(matches_.size());
    for (const Range match : matches_) {
        edits.push_back({match, text});
    }
    view_.apply(edits);
    search();
    count_->setText(tr("%1 replaced").arg(edits.size()));
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (enter && replacement_->hasFocus()) {
        replaceOne();
    } else if (enter) {
        step(!event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace cantrip
