#include "editor/catalogue/filter_bar.h"

#include "editor/common/controls.h"
#include "editor/common/strings.h"

#include <QComboBox>

namespace cantrip {

FilterBar::FilterBar(const Theme& theme)
    : usable_(iconButton({}, tr("Only the methods that the open script can call"), "usableHere")),
      result_(new QComboBox), favourites_(iconButton(theme.icon("star"), tr("Favourites"), "favouriteMethods")),
      recent_(iconButton(theme.icon("recent"), tr("Recently used"), "recentMethods")) {
    setObjectName("methodFilters");
    usable_->setText(tr("Usable here"));
    result_->setObjectName("resultFilter");
    result_->setAccessibleName(tr("Type of result"));
    result_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 5, 0, 0);
    row->setSpacing(4);
    row->addWidget(usable_);
    row->addWidget(result_, 1);
    row->addWidget(favourites_);
    row->addWidget(recent_);
    setResultTypes({});
    connect(favourites_, &QToolButton::clicked, this, [this] { recent_->setChecked(false); });
    connect(recent_, &QToolButton::clicked, this, [this] { favourites_->setChecked(false); });
    for (QToolButton* button : {usable_, favourites_, recent_}) {
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, &FilterBar::changed);
    }
    connect(result_, &QComboBox::activated, this, &FilterBar::changed);
}

void FilterBar::setCaller(std::optional<MethodFilter::Caller> caller) {
    if (caller_ != caller) {
        caller_ = std::move(caller);
        if (usable_->isChecked()) {
            emit changed();
        }
    }
}

void FilterBar::setResultTypes(const std::vector<std::string>& names) {
    const QString chosen = result_->currentText();
    result_->clear();
    result_->addItem(tr("Any result"));
    result_->addItem(tr("No result"), "");
    for (const std::string& name : names) {
        result_->addItem(tr("Gives %1").arg(toQt(name)), toQt(name));
    }
    result_->setCurrentText(chosen);
}

void FilterBar::reset() {
    for (QToolButton* button : {usable_, favourites_, recent_}) {
        button->setChecked(false);
    }
    result_->setCurrentIndex(0);
}

MethodFilter FilterBar::filter() const {
    MethodFilter filter{usable_->isChecked() ? caller_ : std::nullopt};
    if (result_->currentIndex() > 0) {
        filter.result = result_->currentData().toString().toStdString();
    }
    return filter;
}

FilterBar::Shortlist FilterBar::shortlist() const {
    if (favourites_->isChecked()) {
        return Shortlist::Favourites;
    }
    return recent_->isChecked() ? Shortlist::Recent : Shortlist::None;
}

} // namespace cantrip
