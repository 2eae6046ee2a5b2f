#include "editor/search/find_panel.h"

#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/search/place_view.h"

#include <QLineEdit>

namespace cantrip {

FindPanel::FindPanel(Workspace& workspace, Presentation presentation)
    : workspace_(workspace),
      wanted_(iconField(presentation.theme->icon("search"), tr("Find in every script"), "projectSearch")),
      replacement_(iconField(presentation.theme->icon("edit"), tr("Replace with"), "projectReplacement")),
      matchCase_(iconButton(presentation.theme->icon("match-case"), tr("Match case"), "projectMatchCase")),
      wholeWord_(iconButton(presentation.theme->icon("whole-word"), tr("Whole words only"), "projectWholeWord")),
      replace_(iconButton({}, tr("Shows every change before it is made"), "projectReplace")),
      summary_(new LineLabel(*presentation.theme, "foundSummary")),
      view_(new PlaceView(*presentation.theme, "foundList", tr("Results"))) {
    replace_->setText(tr("Replace All…"));
    auto* bar = new PanelBar({wanted_, matchCase_, wholeWord_, replacement_, replace_});
    // Its switches show that they are on, unlike those of other bars, whose icons do.
    bar->setObjectName("searchBar");
    summary_->setFixedHeight(fontMetrics().height() + 4);
    auto* summaryRow = new QWidget;
    stack(summaryRow, {summary_})->setContentsMargins(6, 0, 6, 0);
    stack(this, {bar, summaryRow, view_});
    setFocusProxy(wanted_);

    for (QToolButton* option : {matchCase_, wholeWord_}) {
        option->setCheckable(true);
        connect(option, &QToolButton::toggled, this, &FindPanel::searchAgain);
    }
    connect(wanted_, &QLineEdit::textChanged, this, &FindPanel::search);
    connect(wanted_, &QLineEdit::returnPressed, this, &FindPanel::enterList);
    connect(replacement_, &QLineEdit::returnPressed, replace_, &QToolButton::click);
    connect(replace_, &QToolButton::clicked, this,
            [this] { emit replaceWanted(wanted_->text().toStdString(), options(), replacement_->text()); });
    connect(view_, &PlaceView::placeChosen, this, &FindPanel::placeChosen);
    connect(&workspace, &Workspace::projectChanged, this, &FindPanel::searchAgain);
    connect(&workspace, &Workspace::closing, this, [this] {
        wanted_->clear();
        search();
    });
    search();
}

SearchOptions FindPanel::options() const {
    return {matchCase_->isChecked(), wholeWord_->isChecked()};
}

void FindPanel::startSearch(const QString& text, bool replacing) {
    if (!text.isEmpty()) {
        wanted_->setText(text);
    }
    QLineEdit* field = replacing && !wanted_->text().isEmpty() ? replacement_ : wanted_;
    field->selectAll();
    field->setFocus();
}

void FindPanel::showEvent(QShowEvent* /*event*/) {
    searchAgain();
}

void FindPanel::searchAgain() {
    if (isVisible() && !wanted_->text().isEmpty()) {
        search();
    }
}

void FindPanel::search() {
    const std::string text = wanted_->text().toStdString();
    replace_->setEnabled(!text.empty());
    if (text.empty() || !workspace_.project()) {
        lane_.discard();
        view_->setEmptyMessage("search", tr("Type to search every script, those in tables and state machines too."));
        present({}, {});
        return;
    }
    lane_.start([project = workspace_.project(), text,
                 how = options()](const StopFlag& stop) { return findText(*project, text, how, &stop); },
                [this](std::vector<Usage> found) {
                    view_->setEmptyMessage("search", tr("No script has that text."));
                    present({}, std::move(found));
                });
}

void FindPanel::showUsages(const ProjectPtr& project, const Subject& subject) {
    wanted_->clear();
    present({}, {});
    view_->setEmptyMessage("search", tr("Looking through the project…"));
    lane_.start([project, subject](const StopFlag& stop) { return usagesOf(*project, subject, &stop); },
                [this, name = toQt(subject.spelling)](std::vector<Usage> found) {
                    view_->setEmptyMessage("search", tr("No script uses %1.").arg(name));
                    present(tr("Usages of %1: ").arg(name), std::move(found));
                });
    view_->setFocus();
}

void FindPanel::present(const QString& title, std::vector<Usage> found) {
    const auto isSame = [](const Usage& one, const Usage& other) {
        return one.range == other.range && one.source->id() == other.source->id() &&
               (one.source == other.source || one.source->text() == other.source->text());
    };
    // Opening a result makes a new snapshot, which must not cost the designer their place in the list.
    if (found.empty() || !std::ranges::equal(found, found_, isSame)) {
        found_ = std::move(found);
        view_->showUsages(found_);
    }
    std::size_t scripts = 0;
    for (std::size_t index = 0; index < found_.size(); ++index) {
        scripts += index == 0 || found_[index].source != found_[index - 1].source ? 1U : 0U;
    }
    summary_->present(found_.empty() ? QString() : title + PlaceView::summaryOf(found_.size(), scripts));
}

void FindPanel::enterList() {
    view_->setCurrentIndex(view_->model()->index(0, 0, view_->model()->index(0, 0)));
    view_->setFocus();
}

} // namespace cantrip
