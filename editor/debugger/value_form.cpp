#include "editor/debugger/value_form.h"

#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

#include <QGridLayout>
#include <QLabel>

namespace cantrip {

ValueForm::ValueForm(QString prefix, const Catalogue& catalogue, Language language)
    : prefix_(std::move(prefix)), catalogue_(catalogue), language_(language), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setHorizontalSpacing(12);
    grid_->setVerticalSpacing(prefix_.isEmpty() ? 10 : 5);
    grid_->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance('0') * 9);
    grid_->setColumnMinimumWidth(2, fontMetrics().horizontalAdvance('0') * 7);
    grid_->setColumnStretch(1, 1);
}

void ValueForm::add(const std::string& name, Type type, const Help& help) {
    if (type.isBlock()) {
        return;
    }
    ValueEditor* editor = ValueEditor::create(prefix_ + toQt(name), type, catalogue_, language_);
    editors_.emplace_back(name, editor);
    QLabel* label = plainLabel(toQt(name), prefix_.isEmpty() ? "strong" : "");
    QLabel* typeName = plainLabel(toQt(catalogue_.typeName(type)), "dim");
    if (const std::string& text = help.in(language_); !text.empty()) {
        label->setToolTip(htmlText(toQt(text)));
        editor->setToolTip(label->toolTip());
    }
    const int row = grid_->rowCount();
    const int lineHeight = fontMetrics().height() + 10;
    for (QLabel* each : {label, typeName}) {
        each->setMinimumHeight(lineHeight);
    }
    // An object's own fields need the whole width, and its check box names its type.
    const bool object = type.is(TypeKind::Object);
    grid_->addWidget(label, row, 0, Qt::AlignTop);
    grid_->addWidget(editor, row, 1, 1, object ? 2 : 1);
    grid_->addWidget(typeName, row, 2, Qt::AlignTop);
    typeName->setHidden(object);
}

std::variant<ValueForm::Values, ValueEditor::Mistake> ValueForm::values() const {
    Values values;
    for (const auto& [name, editor] : editors_) {
        auto value = editor->value();
        if (const auto* mistake = std::get_if<ValueEditor::Mistake>(&value)) {
            return *mistake;
        }
        values.emplace_back(name, std::get<Value>(std::move(value)));
    }
    return values;
}

ValueForm::Values ValueForm::validValues() const {
    Values values;
    for (const auto& [name, editor] : editors_) {
        if (const auto typed = editor->value(); const auto* value = std::get_if<Value>(&typed)) {
            values.emplace_back(name, *value);
        }
    }
    return values;
}

QJsonObject ValueForm::state() const {
    QJsonObject state;
    for (const auto& [name, editor] : editors_) {
        state[toQt(name)] = editor->state();
    }
    return state;
}

void ValueForm::restore(const QJsonObject& state) {
    for (const auto& [name, editor] : editors_) {
        if (state.contains(toQt(name))) {
            editor->restore(state[toQt(name)]);
        }
    }
}

} // namespace cantrip
