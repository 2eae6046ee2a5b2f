// The small pieces that panels and dialogs are put together from, so that all look and behave alike.
#pragma once

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QToolButton>

class QDialog;

namespace cantrip {

/// Stacks widgets from the top, edge to edge.
QVBoxLayout* stack(QWidget* parent, std::initializer_list<QWidget*> widgets);

/// A flat button, whose description is its tooltip and its accessible name.
QToolButton* iconButton(const QIcon& icon, const QString& description, const QString& objectName);

/// Starts a dialog's column with a heading and an explanation, both plain text.
QVBoxLayout* dialogLayout(QDialog* dialog, const QString& heading, const QString& explanation);
/// Cancel and a main button, connected to the dialog. Enter presses the main one.
QDialogButtonBox* dialogButtons(QDialog* dialog, const QString& acceptText);

struct Choice {
    QString text;
    QDialogButtonBox::ButtonRole role = QDialogButtonBox::AcceptRole;
};

/// Asks, in plain text, and gives the role of the button that was pressed; `RejectRole` for Escape. Enter presses the
/// first choice.
QDialogButtonBox::ButtonRole ask(QWidget* parent, const QString& heading, const QString& detail,
                                 std::initializer_list<Choice> choices);
void tell(QWidget* parent, const QString& heading, const QString& detail);

} // namespace cantrip
