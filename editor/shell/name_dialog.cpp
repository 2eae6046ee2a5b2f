#include "editor/shell/name_dialog.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/document/project_files.h"

#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace cantrip {

NameDialog::NameDialog(QWidget* parent, const QString& heading, const QString& explanation, const QString& acceptText)
    : QDialog(parent), layout_(dialogLayout(this, heading, explanation)), name_(new QLineEdit),
      objection_(wrappedLabel({}, "error")) {
    setObjectName("nameDialog");
    name_->setObjectName("name");
    name_->setPlaceholderText(tr("Name"));
    name_->setAccessibleName(tr("Name"));
    objection_->setObjectName("objection");
    objection_->hide();
    layout_->setSizeConstraint(QLayout::SetFixedSize);
    layout_->addWidget(name_);
    layout_->addWidget(objection_);
    layout_->addSpacing(4);
    layout_->addWidget(dialogButtons(this, acceptText));
}

void NameDialog::askForLocation(const QString& folder) {
    location_ = new QLineEdit(QDir::toNativeSeparators(folder));
    location_->setObjectName("location");
    location_->setAccessibleName(tr("In folder"));
    auto* browse = new QPushButton(tr("Browse…"));
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("In folder"), "dim"));
    row->addWidget(location_);
    row->addWidget(browse);
    layout_->insertLayout(layout_->indexOf(objection_), row);
    setTabOrder(name_, location_);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen = QFileDialog::getExistingDirectory(this, {}, location()); !chosen.isEmpty()) {
            location_->setText(QDir::toNativeSeparators(chosen));
        }
    });
}

QString NameDialog::location() const {
    return QDir::fromNativeSeparators(location_->text().trimmed());
}

void NameDialog::run(const QString& suggestion, Attempt attempt) {
    attempt_ = std::move(attempt);
    name_->setText(suggestion);
    name_->selectAll();
    name_->setFocus();
    exec();
}

void NameDialog::accept() {
    const QString name = name_->text().trimmed();
    QString objection = ProjectFiles::objectionTo(name);
    if (objection.isEmpty() && location_ != nullptr && !QDir::isAbsolutePath(location())) {
        objection = tr("Choose the folder to put it in.");
    }
    if (objection.isEmpty()) {
        objection = attempt_(name);
    }
    if (objection.isEmpty()) {
        QDialog::accept();
    } else {
        objection_->setText(objection);
        objection_->show();
    }
}

} // namespace cantrip
