// Asks the designer for values. It cannot be accepted while one is not of its type, and says which.
#pragma once

#include "editor/debugger/value_form.h"

#include <QDialog>

class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace cantrip {

class ValueDialog : public QDialog {
public:
    /// Plain text, all of it.
    struct Wording {
        QString heading;
        QString explanation;
        QString accept;
    };

    ValueDialog(QWidget* parent, const Wording& wording, CataloguePtr catalogue, Language language);

    ValueForm& form() const { return *form_; }
    void addBelowForm(QWidget* widget);

    /// Shows it without blocking. It deletes itself when it closes.
    void open() override;
    void accept() override;

private:
    CataloguePtr catalogue_;
    ValueForm* form_;
    QScrollArea* scroller_;
    QLabel* mistake_;
    QVBoxLayout* layout_;
};

} // namespace cantrip
