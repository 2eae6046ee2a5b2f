// Named values, each with its type, its help and an editor: a domain's parameters, or an object's fields.
#pragma once

#include "editor/debugger/value_editor.h"

#include <QJsonObject>

class QGridLayout;

namespace cantrip {

class ValueForm : public QWidget {
public:
    using Values = std::vector<std::pair<std::string, Value>>;

    /// The editors' names start with `prefix`.
    ValueForm(QString prefix, const Catalogue& catalogue, Language language);

    /// Leaves out a block, which nobody can type.
    void add(const std::string& name, Type type, const Help& help);

    std::variant<Values, ValueEditor::Mistake> values() const;
    /// Without those that are not of their type.
    Values validValues() const;
    QJsonObject state() const;
    void restore(const QJsonObject& state);

private:
    QString prefix_;
    const Catalogue& catalogue_;
    Language language_;
    QGridLayout* grid_;
    std::vector<std::pair<std::string, ValueEditor*>> editors_;
};

} // namespace cantrip
