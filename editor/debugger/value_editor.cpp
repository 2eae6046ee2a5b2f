#include "editor/debugger/value_editor.h"

#include "core/catalogue/value_json.h"
#include "core/syntax/lexer.h"
#include "editor/common/controls.h"
#include "editor/common/strings.h"
#include "editor/debugger/value_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QLocale>

namespace cantrip {
namespace {

using Typed = std::variant<Value, ValueEditor::Mistake>;

template <class Input>
Input* named(const QString& name) {
    auto* input = new Input;
    input->setObjectName(name);
    input->setAccessibleName(name);
    return input;
}

/// A number, a string, or JSON for a list or `any`.
class TextEditor : public ValueEditor {
public:
    TextEditor(const QString& name, Type type, const Catalogue& catalogue, Language language)
        : edit_(named<QLineEdit>(name)), type_(type), catalogue_(catalogue), language_(language) {
        stack(this, {edit_});
        edit_->setMaxLength(1 << 20);
        if (type.isList()) {
            edit_->setText("[]");
        } else if (!type.is(TypeKind::String)) {
            edit_->setText("0");
        }
        if (!type.isNumeric() && !type.is(TypeKind::String)) {
            edit_->setPlaceholderText(
                ValueEditor::tr("JSON, such as %1").arg(type.isList() ? "[1, 2, 3]" : "12, \"abc\""));
        }
    }

    Typed value() const override {
        const std::string text = edit_->text().toStdString();
        if (type_.is(TypeKind::String)) {
            return Value(text);
        }
        if (!type_.isNumeric()) {
            const Result<Value> read = readValue(text, type_, catalogue_);
            return read ? Typed(*read) : mistake(toQt(read.refusal().text(language_)));
        }
        // With an input method on, digits come out full-width. A comma is no separator: "1,5" must not become 15.
        const QString number = toQt(normalised(text));
        QLocale plain = QLocale::c();
        plain.setNumberOptions(QLocale::RejectGroupSeparator);
        bool valid = false;
        if (type_.is(TypeKind::Int)) {
            const Value whole(static_cast<std::int64_t>(plain.toLongLong(number, &valid)));
            return valid ? Typed(whole) : mistake(ValueEditor::tr("Type a whole number, such as 12."));
        }
        const float real = plain.toFloat(number, &valid);
        return valid && std::isfinite(real) ? Typed(real) : mistake(ValueEditor::tr("Type a number, such as 1.5."));
    }

    QJsonValue state() const override { return edit_->text(); }
    void restore(const QJsonValue& state) override { edit_->setText(state.toString(edit_->text())); }

private:
    Typed mistake(const QString& advice) const { return Mistake{edit_->objectName() + ": " + advice, edit_}; }

    QLineEdit* edit_;
    Type type_;
    const Catalogue& catalogue_;
    Language language_;
};

class BoolEditor : public ValueEditor {
public:
    explicit BoolEditor(const QString& name) : box_(named<QCheckBox>(name)) {
        stack(this, {box_});
        box_->setText("false");
        connect(box_, &QCheckBox::toggled, box_, [this](bool on) { box_->setText(on ? "true" : "false"); });
    }

    Typed value() const override { return Value(box_->isChecked()); }
    QJsonValue state() const override { return box_->isChecked(); }
    void restore(const QJsonValue& state) override { box_->setChecked(state.toBool()); }

private:
    QCheckBox* box_;
};

class EnumEditor : public ValueEditor {
public:
    EnumEditor(const QString& name, const TypeInfo& type) : list_(named<QComboBox>(name)), type_(type) {
        stack(this, {list_});
        for (const std::string& each : type.values) {
            list_->addItem(toQt(each));
        }
    }

    Typed value() const override {
        if (list_->count() == 0) {
            return Mistake{ValueEditor::tr("The catalogue gives %1 no values.").arg(toQt(type_.name)), list_};
        }
        return Value(EnumValue{type_.name, list_->currentText().toStdString()});
    }

    QJsonValue state() const override { return list_->currentText(); }
    void restore(const QJsonValue& state) override { list_->setCurrentText(state.toString()); }

private:
    QComboBox* list_;
    const TypeInfo& type_;
};

class VectorEditor : public ValueEditor {
public:
    VectorEditor(const QString& name, const Catalogue& catalogue, Language language)
        : parts_{create(name + ".x", TypeKind::Float, catalogue, language),
                 create(name + ".y", TypeKind::Float, catalogue, language),
                 create(name + ".z", TypeKind::Float, catalogue, language)} {
        QVBoxLayout* layout = stack(this, {parts_[0], parts_[1], parts_[2]});
        layout->setDirection(QBoxLayout::LeftToRight);
        layout->setSpacing(5);
    }

    Typed value() const override {
        std::array<float, 3> numbers{};
        for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
            Typed part = parts_[axis]->value();
            if (std::holds_alternative<Mistake>(part)) {
                return part;
            }
            numbers[axis] = std::get<Value>(part).asFloat();
        }
        return Value(Vector{numbers[0], numbers[1], numbers[2]});
    }

    QJsonValue state() const override { return QJsonArray{parts_[0]->state(), parts_[1]->state(), parts_[2]->state()}; }

    void restore(const QJsonValue& state) override {
        qsizetype axis = 0;
        for (ValueEditor* part : parts_) {
            part->restore(state[axis++]);
        }
    }

private:
    std::array<ValueEditor*, 3> parts_;
};

/// A check box for whether there is an object, and its fields. They are made only when it is ticked, and an object
/// inside another starts as [NULL], since a type may hold itself.
class ObjectEditor : public ValueEditor {
public:
    ObjectEditor(const QString& name, const TypeInfo& type, const Catalogue& catalogue, Language language)
        : present_(named<QCheckBox>(name)), type_(type), catalogue_(catalogue), language_(language) {
        stack(this, {present_})->setSpacing(4);
        present_->setMinimumHeight(fontMetrics().height() + 10);
        present_->setToolTip(ValueEditor::tr("Clear this to give [NULL]."));
        present_->setChecked(!name.contains('.'));
        connect(present_, &QCheckBox::toggled, this, [this] { showFields(); });
        showFields();
    }

    Typed value() const override {
        if (!present_->isChecked()) {
            return Value();
        }
        auto fields = fields_->values();
        if (const auto* mistake = std::get_if<Mistake>(&fields)) {
            return *mistake;
        }
        return Value(Record{type_.name, std::get<ValueForm::Values>(std::move(fields))});
    }

    QJsonValue state() const override { return present_->isChecked() ? fields_->state() : QJsonValue(); }

    void restore(const QJsonValue& state) override {
        present_->setChecked(!state.isNull());
        if (present_->isChecked()) {
            fields_->restore(state.toObject());
        }
    }

private:
    void showFields() {
        const bool present = present_->isChecked();
        present_->setText(present ? toQt(type_.name) : toQt(type_.name) + "  [NULL]");
        if (present && fields_ == nullptr) {
            fields_ = new ValueForm(present_->objectName() + '.', catalogue_, language_);
            for (const Field& field : type_.fields) {
                fields_->add(field.name, field.type, field.help);
            }
            layout()->addWidget(fields_);
        }
        if (fields_ != nullptr) {
            fields_->setVisible(present);
        }
    }

    QCheckBox* present_;
    ValueForm* fields_ = nullptr;
    const TypeInfo& type_;
    const Catalogue& catalogue_;
    Language language_;
};

} // namespace

QJsonValue ValueEditor::stateOf(const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Null: return {};
    case Value::Kind::Bool: return value.asBool();
    case Value::Kind::String: return toQt(value.asString());
    case Value::Kind::Enum: return toQt(value.asEnum().name);
    case Value::Kind::Float: {
        std::string text;
        appendFloat(text, value.asFloat());
        return toQt(text);
    }
    case Value::Kind::Vector:
        return QJsonArray{stateOf(value.asVector().x), stateOf(value.asVector().y), stateOf(value.asVector().z)};
    case Value::Kind::Record: {
        QJsonObject fields;
        for (const auto& [name, field] : value.asRecord().fields) {
            fields[toQt(name)] = stateOf(field);
        }
        return fields;
    }
    default: return toQt(writeValue(value));
    }
}

ValueEditor* ValueEditor::create(const QString& name, Type type, const Catalogue& catalogue, Language language) {
    switch (type.isList() ? TypeKind::Any : type.kind) {
    case TypeKind::Bool: return new BoolEditor(name);
    case TypeKind::Enum: return new EnumEditor(name, catalogue.type(type.id));
    case TypeKind::Vector: return new VectorEditor(name, catalogue, language);
    case TypeKind::Object: return new ObjectEditor(name, catalogue.type(type.id), catalogue, language);
    default: return new TextEditor(name, type, catalogue, language);
    }
}

} // namespace cantrip
