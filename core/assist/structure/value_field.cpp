#include "core/assist/structure/value_field.h"

#include "core/syntax/lexer.h"

namespace cantrip {
namespace {

std::string trimmed(std::string_view typed) {
    std::string text = normalised(typed);
    text.erase(text.find_last_not_of(' ') + 1);
    return text.erase(0, text.find_first_not_of(' '));
}

bool isNumber(std::string_view text, bool whole) {
    text.remove_prefix(text.starts_with('-') ? 1 : 0);
    const Token token = Lexer(text).next();
    return token.range.size() == text.size() && !token.malformed &&
           (token.kind == TokenKind::Int || (token.kind == TokenKind::Float && !whole));
}

} // namespace

ValueField fieldFor(const StructureRow& row) {
    if (row.variable) {
        return ValueField::VariableName;
    }
    if (row.expected.isNumeric()) {
        return row.expected.is(TypeKind::Int) ? ValueField::Whole : ValueField::Number;
    }
    const bool open = row.expected.is(TypeKind::Any) || row.expected.is(TypeKind::Unknown);
    // The text "12" stays a text.
    if (row.expected.is(TypeKind::String) || (open && row.type.is(TypeKind::String))) {
        return ValueField::Text;
    }
    return open && row.place != StructureRow::Place::Fixed ? ValueField::NumberOrText : ValueField::None;
}

std::string fieldTextOf(const Structure& structure, RowId row) {
    const StructureRow& shown = structure.rows[row];
    const Source& source = *structure.tree->source();
    if (shown.variable) {
        return std::string(source.text(*shown.variable));
    }
    if (shown.kind != StructureRow::Kind::Literal) {
        return {};
    }
    const std::string_view text = source.text(structure.tree->range(*shown.node));
    if (shown.type.is(TypeKind::String)) {
        return readString(text).text;
    }
    return shown.type.isNumeric() ? normalised(text) : std::string();
}

std::optional<std::string> spellingOf(ValueField field, std::string_view typed) {
    const std::string word = trimmed(typed);
    switch (field) {
    case ValueField::None: return std::nullopt;
    case ValueField::VariableName: return isName(word) && word != emptySlot ? std::optional(word) : std::nullopt;
    case ValueField::Text: return stringLiteral(typed);
    case ValueField::NumberOrText: return isNumber(word, false) ? word : stringLiteral(typed);
    default: return isNumber(word, field == ValueField::Whole) ? std::optional(word) : std::nullopt;
    }
}

} // namespace cantrip
