#include "editor/debugger/breakpoint_dialog.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace cantrip {
namespace {

QCompleter* methodCompleter(const Library& library, QObject* parent) {
    QStringList names;
    for (const Method* method : library.methods()) {
        names << toQt(method->name);
        for (const std::string& alias : method->aliases) {
            names << toQt(alias);
        }
    }
    auto* completer = new QCompleter(names, parent);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    return completer;
}

} // namespace

BreakpointDialog::BreakpointDialog(QWidget* parent, const QString& heading, Breakpoint breakpoint, LibraryPtr library)
    : QDialog(parent), breakpoint_(std::move(breakpoint)), library_(std::move(library)),
      method_(new QLineEdit(toQt(breakpoint_.method), this)), condition_(new QLineEdit(toQt(breakpoint_.condition))),
      rule_(new QComboBox), count_(new QSpinBox), enabled_(new QCheckBox(tr("Switched on"))),
      mistake_(wrappedLabel({}, "error")) {
    setObjectName("breakpointDialog");
    method_->setObjectName("breakMethod");
    condition_->setObjectName("breakCondition");
    rule_->setObjectName("breakRule");
    count_->setObjectName("breakCount");
    mistake_->setObjectName("mistake");
    const bool onMethod = breakpoint_.kind == Breakpoint::Kind::Method;
    QVBoxLayout* layout = dialogLayout(
        this, heading,
        breakpoint_.kind == Breakpoint::Kind::Line || breakpoint_.isOnPart()
            ? tr("A condition can read the variables and the common parameters. Only hits where it holds are counted.")
            : tr("A condition can read the variables, the common parameters and the call’s arguments, by their "
                 "parameters’ names. Only hits where it holds are counted."));
    condition_->setPlaceholderText(tr("Optional, such as target.hp < 30"));
    // In the order of `HitRule`.
    rule_->addItems({tr("At every hit"), tr("Only at hit number"), tr("From hit number"), tr("At every multiple of")});
    rule_->setCurrentIndex(static_cast<int>(breakpoint_.hitRule));
    count_->setAccessibleName(tr("Hit count"));
    count_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    count_->setRange(1, std::numeric_limits<int>::max());
    count_->setValue(static_cast<int>(breakpoint_.hitCount));
    enabled_->setChecked(breakpoint_.enabled);

    auto* form = new QFormLayout;
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(10);
    method_->setVisible(onMethod);
    if (onMethod) {
        method_->setCompleter(methodCompleter(*library_, this));
        form->addRow(tr("Method"), method_);
    }
    form->addRow(tr("Only if"), condition_);
    auto* hits = new QHBoxLayout;
    hits->setSpacing(6);
    hits->addWidget(rule_, 1);
    hits->addWidget(count_);
    form->addRow(tr("Pause"), hits);
    form->addRow(QString(), enabled_);
    layout->addLayout(form);
    layout->addWidget(mistake_);
    layout->addWidget(dialogButtons(this, tr("Set Breakpoint")));
    mistake_->hide();
    count_->setVisible(rule_->currentIndex() > 0);
    connect(rule_, &QComboBox::currentIndexChanged, this, [this](int rule) { count_->setVisible(rule > 0); });
    (onMethod && breakpoint_.method.empty() ? method_ : condition_)->setFocus();
}

void BreakpointDialog::accept() {
    if (breakpoint_.kind == Breakpoint::Kind::Method) {
        const std::string name = method_->text().trimmed().toStdString();
        const Method* method = library_->find(name);
        // One that came from a call may be the script's own function, which the library does not have.
        if (method == nullptr && (name.empty() || name != breakpoint_.method)) {
            mistake_->setText(tr("No method has that name. Type part of one, and choose it from the list."));
            mistake_->show();
            method_->setFocus();
            return;
        }
        breakpoint_.method = method != nullptr ? method->name : name;
    }
    breakpoint_.condition = condition_->text().trimmed().toStdString();
    breakpoint_.hitRule = static_cast<Breakpoint::HitRule>(rule_->currentIndex());
    breakpoint_.hitCount = static_cast<std::uint32_t>(count_->value());
    breakpoint_.enabled = enabled_->isChecked();
    QDialog::accept();
}

} // namespace cantrip
