// Asks for the name of a file, folder or project, and stays open, saying why, until the name has worked.
#pragma once

#include <QDialog>

#include <functional>

class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace cantrip {

class NameDialog : public QDialog {
    Q_OBJECT

public:
    /// Does what the name is for, and gives the reason that it failed or an empty string.
    using Attempt = std::function<QString(const QString& name)>;

    NameDialog(QWidget* parent, const QString& heading, const QString& explanation, const QString& acceptText);

    void askForLocation(const QString& folder);
    QString location() const;
    void run(const QString& suggestion, Attempt attempt);

    void accept() override;

private:
    QVBoxLayout* layout_;
    QLineEdit* name_;
    QLineEdit* location_ = nullptr;
    QLabel* objection_;
    Attempt attempt_;
};

} // namespace cantrip
