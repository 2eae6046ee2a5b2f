// How a spreadsheet spells numbers, bools and dates, and what it takes a text for.
#pragma once

#include "core/tables/sheet.h"

namespace cantrip::tables {

constexpr bool isDigit(char each) {
    return each >= '0' && each <= '9';
}
constexpr bool isAsciiLetter(char each) {
    return (each | 0x20) >= 'a' && (each | 0x20) <= 'z';
}
std::string asciiLower(std::string_view text);

/// Digits with any sign, point and exponent, and nothing around them.
std::optional<double> parseNumber(std::string_view text);
/// Whether storing that number as one would drop a leading zero, or a whole number's digits past the 15th.
bool losesDigitsAsNumber(std::string_view text);
/// Rounded to 15 digits, with an exponent only if it is tiny or huge.
std::string shownNumber(double value);
/// A quick test that `shownNumber` would give that very text. It may miss some.
bool isShownNumber(std::string_view text);

std::optional<bool> parseBool(std::string_view text);

/// The year from which a workbook counts days.
enum class DateSystem : std::uint8_t { From1900, From1904 };

/// 2024-03-09, 2024-03-09T18:30:00 or, for less than a day, 18:30:00. Nothing if it is outside Excel's calendar.
std::optional<std::string> shownDate(double days, DateSystem system);
/// Takes those, and 2024/3/9 18:30. The year comes first, since 01/02/2024 is ambiguous.
std::optional<double> parseDate(std::string_view text, DateSystem system);

/// What a field of delimited text is.
CellKind kindOfField(std::string_view text);

} // namespace cantrip::tables
