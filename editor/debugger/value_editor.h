// A form field for a value of any type: a box for a number, a list for an enum, an object as its fields, and so on.
#pragma once

#include "core/base/result.h"
#include "core/catalogue/catalogue.h"

#include <QJsonValue>
#include <QWidget>

namespace cantrip {

class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// Why what was typed is no value of the type, and the field to go to.
    struct Mistake {
        QString message;
        QWidget* field = nullptr;
    };

    /// `name` is its object name and accessible name; an object's fields are `name.field`. The catalogue must outlive
    /// the editor.
    static ValueEditor* create(const QString& name, Type type, const Catalogue& catalogue, Language language);

    virtual std::variant<Value, Mistake> value() const = 0;
    /// What was typed, to be remembered. Restoring takes whatever still fits, since types change between two runs.
    virtual QJsonValue state() const = 0;
    virtual void restore(const QJsonValue& state) = 0;
    /// The state that shows this value.
    static QJsonValue stateOf(const Value& value);
};

} // namespace cantrip
