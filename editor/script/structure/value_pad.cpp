#include "editor/script/structure/value_pad.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace cantrip {

ValuePad::ValuePad(ValueField field, const QString& text) : line_(new QLineEdit) {
    const QStringList purposes{"",         tr("A whole number"),   tr("A number"),
                               tr("Text"), tr("A number or text"), tr("The variable’s name")};
    line_->setObjectName("slotValue");
    line_->setPlaceholderText(purposes[static_cast<int>(field)]);
    line_->setAccessibleName(line_->placeholderText());
    line_->setMaxLength(std::numeric_limits<int>::max());
    line_->setText(text);
    line_->selectAll();
    setFocusProxy(line_);

    auto* use = new QPushButton(tr("Use"));
    use->setObjectName("slotUse");
    use->setFocusPolicy(Qt::NoFocus);
    const auto check = [=, this] {
        const bool untouched = field == ValueField::NumberOrText && line_->text().isEmpty();
        use->setEnabled(!untouched && spellingOf(field, line_->text().toStdString()).has_value());
    };
    check();
    connect(line_, &QLineEdit::textChanged, this, check);
    connect(line_, &QLineEdit::returnPressed, use, &QPushButton::click);
    connect(use, &QPushButton::clicked, this, [this] { emit entered(line_->text()); });

    auto* row = new QHBoxLayout;
    row->addWidget(line_, 1);
    row->addWidget(use);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(row);
    if (field != ValueField::Text && field != ValueField::VariableName) {
        column->addWidget(makeKeys(field == ValueField::Whole));
    }
}

QWidget* ValuePad::makeKeys(bool whole) {
    auto* keys = new QWidget;
    keys->setObjectName("slotKeys");
    auto* row = new QHBoxLayout(keys);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (const QChar mark : QString(whole ? "1234567890-←" : "1234567890.-←")) {
        auto* key = new QToolButton;
        key->setText(mark);
        key->setObjectName(QString("slotKey") + mark);
        key->setFocusPolicy(Qt::NoFocus);
        key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(key);
        connect(key, &QToolButton::clicked, this, [this, mark] {
            if (mark == u'←') {
                line_->backspace();
            } else if (mark == u'-') {
                line_->setText(line_->text().startsWith(mark) ? line_->text().mid(1) : mark + line_->text());
            } else {
                line_->insert(mark);
            }
        });
    }
    return keys;
}

} // namespace cantrip
