#include "editor/search/change_dialog.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/search/place_view.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace cantrip {

ChangeDialog::ChangeDialog(ChangeRequest request, Presentation presentation, QWidget* parent)
    : QDialog(parent), request_(std::move(request)), presentation_(presentation),
      preview_(new PlaceView(*presentation.theme, "changePreview", tr("Preview"))), summary_(plainLabel({}, "dim")),
      cautions_(wrappedLabel()) {
    setObjectName("changeDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    QVBoxLayout* layout = dialogLayout(this, request_.heading, request_.explanation);
    auto* form = new QFormLayout;
    for (const auto& [label, text] : request_.fields) {
        QLineEdit* field = fields_.emplace_back(new QLineEdit(text));
        field->setObjectName("changeField");
        field->setAccessibleName(label);
        field->selectAll();
        form->addRow(plainLabel(label), field);
        connect(field, &QLineEdit::textChanged, this, &ChangeDialog::plan);
    }
    auto* frame = new QFrame;
    frame->setObjectName("framed");
    stack(frame, {preview_})->setContentsMargins(1, 4, 1, 4);
    summary_->setObjectName("changeSummary");
    cautions_->setObjectName("changeCautions");
    cautions_->setStyleSheet("color: " + presentation.theme->color(Tone::Warning).name());
    QDialogButtonBox* buttons = dialogButtons(this, request_.acceptText);
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        acceptButton_ = buttons->buttonRole(button) == QDialogButtonBox::AcceptRole ? button : acceptButton_;
    }
    auto* footer = new QHBoxLayout;
    footer->addWidget(summary_, 1);
    footer->addWidget(buttons);
    layout->addLayout(form);
    layout->addWidget(frame, 1);
    layout->addWidget(cautions_);
    layout->addLayout(footer);
    resize(QSize(820, 540).boundedTo(parent->size()));
    (fields_.empty() ? static_cast<QWidget*>(acceptButton_) : fields_.front())->setFocus();
    preview_->setEmptyMessage("search", tr("Looking through the project…"));
    plan();
}

void ChangeDialog::plan() {
    std::vector<std::string> texts;
    for (const QLineEdit* field : fields_) {
        texts.push_back(field->text().trimmed().toStdString());
    }
    acceptWhenPlanned_ = false;
    acceptButton_->setEnabled(true);
    lane_.start([plan = request_.plan, texts](const StopFlag& stop) { return plan(texts, &stop); },
                [this](Result<ProjectChange> planned) { present(std::move(planned)); });
}

void ChangeDialog::present(Result<ProjectChange> planned) {
    change_ = planned ? std::move(*planned) : ProjectChange();
    QStringList cautions;
    for (const Refusal& caution : change_.cautions) {
        cautions << toQt(caution.text(presentation_.language));
    }
    cautions_->setText(cautions.join('\n'));
    cautions_->setVisible(!cautions.isEmpty());
    if (planned) {
        preview_->setEmptyMessage("edit", tr("Nothing would change yet."));
        summary_->setText(
            change_.documents.empty() ? QString() : PlaceView::summaryOf(change_.editCount(), change_.scripts.size()));
    } else {
        preview_->setEmptyMessage("warning", toQt(planned.refusal().text(presentation_.language)));
        summary_->setText(tr("This change cannot be made."));
    }
    preview_->showChange(change_);
    acceptButton_->setEnabled(!change_.documents.empty());
    if (std::exchange(acceptWhenPlanned_, false)) {
        accept();
    }
}

void ChangeDialog::accept() {
    acceptWhenPlanned_ = lane_.isBusy();
    if (!acceptWhenPlanned_ && !change_.documents.empty() && isVisible()) {
        QDialog::accept();
        emit agreed(change_);
    }
}

} // namespace cantrip
