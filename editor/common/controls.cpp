#include "editor/common/controls.h"

#include "editor/common/rich_text.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

#include <span>

namespace cantrip {
namespace {

QPushButton* addMainButton(QDialogButtonBox& buttons, const Choice& choice) {
    auto* button = new QPushButton(choice.text);
    // Before it joins the box, which applies the style sheet.
    button->setProperty("role", "main");
    buttons.addButton(button, choice.role);
    button->setDefault(true);
    return button;
}

} // namespace

QVBoxLayout* stack(QWidget* parent, std::initializer_list<QWidget*> widgets) {
    auto* layout = new QVBoxLayout(parent);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget);
    }
    return layout;
}

QToolButton* iconButton(const QIcon& icon, const QString& description, const QString& objectName) {
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setToolTip(description);
    button->setAccessibleName(description);
    button->setObjectName(objectName);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QVBoxLayout* dialogLayout(QDialog* dialog, const QString& heading, const QString& explanation) {
    dialog->setWindowTitle("Cantrip");
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(24, 22, 24, 18);
    layout->setSpacing(10);
    for (QLabel* label : {wrappedLabel(heading, "heading"), wrappedLabel(explanation, "dim")}) {
        label->setMinimumWidth(420);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        layout->addWidget(label);
    }
    return layout;
}

QDialogButtonBox* dialogButtons(QDialog* dialog, const QString& acceptText) {
    auto* buttons = new QDialogButtonBox(dialog);
    buttons->addButton(QCoreApplication::translate("Controls", "Cancel"), QDialogButtonBox::RejectRole)
        ->setAutoDefault(false);
    addMainButton(*buttons, {acceptText});
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QDialogButtonBox::ButtonRole ask(QWidget* parent, const QString& heading, const QString& detail,
                                 std::initializer_list<Choice> choices) {
    QDialog dialog(parent);
    dialog.setObjectName("question");
    QVBoxLayout* layout = dialogLayout(&dialog, heading, detail);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    auto* buttons = new QDialogButtonBox;
    layout->addSpacing(8);
    layout->addWidget(buttons);

    QDialogButtonBox::ButtonRole answer = QDialogButtonBox::RejectRole;
    addMainButton(*buttons, *choices.begin())->setFocus();
    for (const Choice& choice : std::span(choices).subspan(1)) {
        buttons->addButton(choice.text, choice.role);
    }
    QObject::connect(buttons, &QDialogButtonBox::clicked, &dialog, [&](QAbstractButton* button) {
        answer = buttons->buttonRole(button);
        dialog.accept();
    });
    dialog.exec();
    return answer;
}

void tell(QWidget* parent, const QString& heading, const QString& detail) {
    ask(parent, heading, detail, {{QCoreApplication::translate("Controls", "OK")}});
}

} // namespace cantrip
