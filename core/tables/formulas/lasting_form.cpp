#include "core/tables/formulas/lasting_form.h"

#include "core/tables/xlsx/xml_text.h"

#include <cmath>
#include <format>
#include <optional>

namespace cantrip::tables {
namespace {

/// More than the 15th digit, and less than the 12th.
constexpr double drift = 1e-13;
constexpr double second = 1.0 / 86'400;
/// Each save may escape an escape.
constexpr int mostEscapings = 4;

std::optional<double> numberIn(const Cell& cell, DateSystem dates) {
    switch (cell.kind) {
    case CellKind::Number: return parseNumber(cell.text);
    case CellKind::Date: return parseDate(cell.text, dates);
    case CellKind::Bool: return parseBool(cell.text).value_or(false) ? 1 : 0;
    default: return std::nullopt;
    }
}

std::string formOf(double number) {
    return std::format("{:.12g}", number);
}

} // namespace

std::string lastingForm(const Cell& cell, DateSystem dates) {
    if (const std::optional<double> number = numberIn(cell, dates)) {
        return formOf(*number);
    }
    std::string text(cell.text);
    for (int pass = 0; pass < mostEscapings; ++pass) {
        unescapeCellText(text);
    }
    std::erase_if(text, [](char each) { return static_cast<unsigned char>(each) <= ' '; });
    return text;
}

std::vector<std::string> earlierForms(const Cell& cell, DateSystem dates) {
    const std::optional<double> number = numberIn(cell, dates);
    if (!number) {
        return {lastingForm(cell, dates)};
    }
    std::vector<std::string> forms{formOf(*number * (1 - drift)), formOf(*number * (1 + drift))};
    if (cell.kind == CellKind::Date && *number != std::trunc(*number)) {
        for (const double beside : {*number - second, *number + second}) {
            forms.push_back(formOf(beside * (1 - drift)));
            forms.push_back(formOf(beside * (1 + drift)));
        }
    }
    return forms;
}

} // namespace cantrip::tables
