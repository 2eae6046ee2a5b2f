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
    if (request_.choosingIn) {
        preview_->offerTicks();
        connect(preview_, &PlaceView::ticksChanged, this, &ChangeDialog::leaveOutUnticked);
    }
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

void ChangeDialog::leaveOutUnticked() {
    const auto narrow = [project = request_.choosingIn, offered = offered_,
                         unticked = preview_->unticked()](const StopFlag& /*stop*/) {
        std::vector<ScriptEdits> scripts = *offered;
        std::size_t place = 0;
        for (ScriptEdits& script : scripts) {
            std::erase_if(script.edits,
                          [&](const TextEdit& /*edit*/) { return std::ranges::binary_search(unticked, place++); });
        }
        return changeOf(*project, std::move(scripts));
    };
    acceptWhenPlanned_ = false;
    acceptButton_->setEnabled(true);
    lane_.start(narrow, [this](ProjectChange change) { takeChange(std::move(change)); });
}

void ChangeDialog::present(Result<ProjectChange> planned) {
    ProjectChange change = planned ? std::move(*planned) : ProjectChange();
    QStringList cautions;
    for (const Refusal& caution : change.cautions) {
        cautions << toQt(caution.text(presentation_.language));
    }
    cautions_->setText(cautions.join('\n'));
    cautions_->setVisible(!cautions.isEmpty());
    preview_->showChange(change);
    offered_ = request_.choosingIn ? std::make_shared<const std::vector<ScriptEdits>>(change.scripts) : nullptr;
    takeChange(std::move(change));
    if (planned) {
        preview_->setEmptyMessage("edit", tr("Nothing would change yet."));
    } else {
        preview_->setEmptyMessage("warning", toQt(planned.refusal().text(presentation_.language)));
        summary_->setText(tr("This change cannot be made."));
    }
}

void ChangeDialog::takeChange(ProjectChange change) {
    change_ = std::move(change);
    summary_->setText(change_.documents.empty() ? QString()
                                                : PlaceView::summaryOf(change_.editCount(), change_.scripts.size()));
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
