// The field for a slot's number or text, or for a variable's name. A number also gets keys, for the mouse.
#pragma once

#include "core/assist/structure/value_field.h"

#include <QWidget>

class QLineEdit;

namespace cantrip {

class ValuePad : public QWidget {
    Q_OBJECT

public:
    ValuePad(ValueField field, const QString& text);

signals:
    /// Only with what the field takes.
    void entered(const QString& text);

private:
    QWidget* makeKeys(bool whole);

    QLineEdit* line_;
};

} // namespace cantrip
