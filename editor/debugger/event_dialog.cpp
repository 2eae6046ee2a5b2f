#include "editor/debugger/event_dialog.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace cantrip {

EventDialog::EventDialog(QWidget* parent, const std::vector<KnownEvent>& known, const QString& chosen,
                         QHash<QString, QString>& typed)
    : QDialog(parent), typed_(typed), name_(new QComboBox), arguments_(new QLineEdit),
      mistake_(wrappedLabel({}, "error")) {
    setObjectName("eventDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    name_->setObjectName("eventName");
    arguments_->setObjectName("eventArguments");
    mistake_->setObjectName("mistake");
    name_->setEditable(true);
    name_->setInsertPolicy(QComboBox::NoInsert);
    name_->completer()->setCaseSensitivity(Qt::CaseSensitive);
    for (const KnownEvent& event : known) {
        name_->addItem(toQt(event.name));
    }
    if (!chosen.isEmpty()) {
        name_->setCurrentText(chosen);
    }
    arguments_->setPlaceholderText(tr("Optional, such as 30, \"fire\""));
    arguments_->setText(typed.value(name_->currentText()));
    connect(name_, &QComboBox::currentTextChanged, this,
            [this](const QString& name) { arguments_->setText(typed_.value(name)); });
    // The box keeps Enter to itself when its text is one of its items.
    connect(name_->lineEdit(), &QLineEdit::returnPressed, this, &QDialog::accept);

    QVBoxLayout* layout =
        dialogLayout(this, tr("Send an event"),
                     tr("The machine handles it in its next tick. Its scripts read the arguments with Argument(0), "
                        "Argument(1) and so on."));
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(10);
    form->addRow(tr("Event"), name_);
    form->addRow(tr("Arguments"), arguments_);
    layout->addLayout(form);
    layout->addWidget(mistake_);
    layout->addWidget(dialogButtons(this, tr("Send")));
    mistake_->hide();
    QLineEdit* first = chosen.isEmpty() ? name_->lineEdit() : arguments_;
    first->setFocus();
    first->selectAll();
}

void EventDialog::accept() {
    if (!isVisible()) {
        return;
    }
    const QString name = name_->currentText().trimmed();
    const std::optional<std::vector<Value>> arguments = readEventArguments(arguments_->text().toStdString());
    if (name.isEmpty() || !arguments) {
        mistake_->setText(name.isEmpty() ? tr("Give the event’s name.")
                                         : tr("Put commas between the arguments and quotes round text, as in 30, "
                                              "\"fire\", true."));
        mistake_->show();
        (name.isEmpty() ? name_->lineEdit() : arguments_)->setFocus();
        return;
    }
    typed_[name] = arguments_->text();
    emit sendWanted(name.toStdString(), *arguments);
    QDialog::accept();
}

} // namespace cantrip
