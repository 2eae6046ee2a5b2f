#include "editor/debugger/value_dialog.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"

#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>

namespace cantrip {

ValueDialog::ValueDialog(QWidget* parent, const Wording& wording, CataloguePtr catalogue, Language language)
    : QDialog(parent), catalogue_(std::move(catalogue)), form_(new ValueForm({}, *catalogue_, language)),
      scroller_(new QScrollArea), mistake_(wrappedLabel({}, "error")),
      layout_(dialogLayout(this, wording.heading, wording.explanation)) {
    setAttribute(Qt::WA_DeleteOnClose);
    auto* content = new QWidget;
    QVBoxLayout* contentLayout = stack(content, {form_});
    contentLayout->setContentsMargins(0, 0, 4, 0);
    contentLayout->addStretch();
    scroller_->setWidget(content);
    scroller_->setWidgetResizable(true);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    mistake_->setObjectName("mistake");
    mistake_->hide();

    layout_->addWidget(scroller_, 1);
    layout_->addWidget(mistake_);
    layout_->addWidget(dialogButtons(this, wording.accept));
}

void ValueDialog::addBelowForm(QWidget* widget) {
    layout_->insertWidget(layout_->indexOf(mistake_), widget);
}

void ValueDialog::open() {
    constexpr int width = 540;
    ensurePolished();
    // A scroll area's own hint takes no notice of how tall the form is.
    scroller_->setFixedHeight(std::min(form_->sizeHint().height() + 8, screen()->availableSize().height() * 3 / 5));
    resize(width, layout_->totalHeightForWidth(width));
    scroller_->setMinimumHeight(fontMetrics().height() * 2);
    scroller_->setMaximumHeight(QWIDGETSIZE_MAX);
    QDialog::open();
    if (auto* first = form_->findChildren<QLineEdit*>().value(0)) {
        first->setFocus();
        first->selectAll();
    }
}

void ValueDialog::accept() {
    const auto values = form_->values();
    if (const auto* mistake = std::get_if<ValueEditor::Mistake>(&values)) {
        mistake_->setText(mistake->message);
        mistake_->show();
        mistake->field->setFocus(Qt::TabFocusReason);
        scroller_->ensureWidgetVisible(mistake->field);
    } else {
        QDialog::accept();
    }
}

} // namespace cantrip
