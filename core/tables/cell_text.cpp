#include "core/tables/cell_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdio>

namespace cantrip::tables {
namespace {

namespace chrono = std::chrono;

constexpr int excelDigits = 15;
constexpr long long millisecondsPerDay = 86'400'000;
/// Excel counts a 29 February 1900, which never was.
constexpr long long falseLeapDay = 60;

std::string_view withoutSign(std::string_view text) {
    return text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
}

chrono::sys_days dayZero(DateSystem system) {
    return system == DateSystem::From1904 ? chrono::year(1904) / 1 / 1 : chrono::year(1899) / 12 / 30;
}

/// Takes pieces off the front of a date.
struct DateScanner {
    std::string_view rest;

    bool skip(std::string_view anyOf) {
        const bool found = !rest.empty() && anyOf.contains(rest.front());
        rest.remove_prefix(found ? 1 : 0);
        return found;
    }

    bool number(int& value, std::size_t leastDigits, std::size_t mostDigits) {
        std::size_t digits = 0;
        for (value = 0; digits < std::min(mostDigits, rest.size()) && isDigit(rest[digits]); ++digits) {
            value = value * 10 + (rest[digits] - '0');
        }
        rest.remove_prefix(digits);
        return digits >= leastDigits;
    }
};

/// As a part of a day.
std::optional<double> parseTime(DateScanner scan) {
    int hour = 0;
    int minute = 0;
    int second = 0;
    double fraction = 0;
    if (!scan.number(hour, 1, 2) || !scan.skip(":") || !scan.number(minute, 2, 2) ||
        (scan.skip(":") && !scan.number(second, 2, 2))) {
        return std::nullopt;
    }
    if (scan.skip(".")) {
        double scale = 0.1;
        for (int digit = 0; scan.number(digit, 1, 1); scale /= 10) {
            fraction += digit * scale;
        }
    }
    scan.skip("Z");
    if (!scan.rest.empty() || hour > 23 || minute > 59 || second > 59) {
        return std::nullopt;
    }
    return (hour * 3600 + minute * 60 + second + fraction) / 86'400;
}

} // namespace

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    for (char& each : lower) {
        each = isAsciiLetter(each) ? static_cast<char>(each | 0x20) : each;
    }
    return lower;
}

std::optional<double> parseNumber(std::string_view text) {
    const std::string_view digits = withoutSign(text);
    if (digits.empty() || (!isDigit(digits.front()) && digits.front() != '.')) {
        return std::nullopt;
    }
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    // The largest doubles would round up to infinity.
    if (error != std::errc() || end != digits.data() + digits.size() || value >= 1e308) {
        return std::nullopt;
    }
    return text.front() == '-' ? -value : value;
}

bool losesDigitsAsNumber(std::string_view text) {
    const std::string_view digits = withoutSign(text);
    if (digits.size() > 1 && digits[0] == '0' && isDigit(digits[1])) {
        return true;
    }
    return std::ranges::all_of(digits, isDigit) && digits.find_last_not_of('0') + 1 > excelDigits;
}

std::string shownNumber(double value) {
    if (value == 0) {
        return "0";
    }
    std::array<char, 32> buffer;
    char* const end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), std::abs(value),
                                    std::chars_format::scientific, excelDigits - 1)
                          .ptr;
    // It is now d.dddddddddddddde+xx.
    const char* const exponentText = buffer.data() + excelDigits + 2;
    int exponent = 0;
    std::from_chars(exponentText + (*exponentText == '+' ? 1 : 0), end, exponent);
    buffer[1] = buffer[0];
    std::string_view digits(buffer.data() + 1, excelDigits);
    digits = digits.substr(0, digits.find_last_not_of('0') + 1);

    std::string text = value < 0 ? "-" : "";
    if (exponent < -9 || exponent > 20) {
        text.append(digits, 0, 1).append(digits.size() > 1 ? "." : "").append(digits.substr(1));
        text.append("E").append(exponentText, static_cast<std::size_t>(end - exponentText));
    } else if (exponent < 0) {
        text.append("0.").append(static_cast<std::size_t>(-exponent - 1), '0').append(digits);
    } else if (const auto whole = static_cast<std::size_t>(exponent) + 1; digits.size() <= whole) {
        text.append(digits).append(whole - digits.size(), '0');
    } else {
        text.append(digits, 0, whole).append(".").append(digits.substr(whole));
    }
    return text;
}

bool isShownNumber(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    std::size_t whole = 0;
    while (whole < digits.size() && isDigit(digits[whole])) {
        ++whole;
    }
    if (whole == 0 || digits.size() > excelDigits || (whole > 1 && digits[0] == '0')) {
        return false;
    }
    if (whole == digits.size()) {
        return text != "-0";
    }
    const std::string_view fraction = digits.substr(whole + 1);
    return digits[whole] == '.' && !fraction.empty() && fraction.size() <= 9 && fraction.back() != '0' &&
           std::ranges::all_of(fraction, isDigit);
}

std::optional<bool> parseBool(std::string_view text) {
    if (text.size() != 4 && text.size() != 5) {
        return std::nullopt;
    }
    const std::string word = asciiLower(text);
    return word == "true" || word == "false" ? std::optional(word == "true") : std::nullopt;
}

std::optional<std::string> shownDate(double days, DateSystem system) {
    if (days < 0 || days > 3'000'000) {
        return std::nullopt;
    }
    const long long milliseconds = std::llround(days * millisecondsPerDay);
    const long long day = milliseconds / millisecondsPerDay;
    const auto time = static_cast<int>(milliseconds % millisecondsPerDay);
    const bool early = system == DateSystem::From1900 && day <= falseLeapDay;
    const chrono::year_month_day date(dayZero(system) + chrono::days(day + (early ? 1 : 0)));
    if (date.year() > chrono::year(9999)) {
        return std::nullopt;
    }
    std::array<char, 48> buffer;
    std::string text;
    if (early && day == falseLeapDay) {
        text = "1900-02-29";
    } else if (day > 0) {
        std::snprintf(buffer.data(), buffer.size(), "%04d-%02u-%02u", static_cast<int>(date.year()),
                      static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
        text = buffer.data();
    }
    if (day == 0 || time != 0) {
        std::snprintf(buffer.data(), buffer.size(), "%02d:%02d:%02d.%03d", time / 3'600'000, time / 60'000 % 60,
                      time / 1000 % 60, time % 1000);
        text.append(day == 0 ? "" : "T").append(buffer.data(), time % 1000 == 0 ? 8 : 12);
    }
    return text;
}

std::optional<double> parseDate(std::string_view text, DateSystem system) {
    DateScanner scan{text};
    int year = 0;
    int month = 0;
    int day = 0;
    if (!scan.number(year, 4, 4)) {
        return parseTime({text});
    }
    if (!scan.skip("-/") || !scan.number(month, 1, 2) || !scan.skip("-/") || !scan.number(day, 1, 2)) {
        return std::nullopt;
    }
    const chrono::year_month_day date = chrono::year(year) / month / day;
    const std::optional<double> time = scan.rest.empty() ? 0.0 : scan.skip("T ") ? parseTime(scan) : std::nullopt;
    if (!date.ok() || !time) {
        return std::nullopt;
    }
    long long days = (chrono::sys_days(date) - dayZero(system)).count();
    days -= system == DateSystem::From1900 && days <= falseLeapDay ? 1 : 0;
    return days < 1 ? std::nullopt : std::optional(static_cast<double>(days) + *time);
}

CellKind kindOfField(std::string_view text) {
    constexpr auto errors = std::to_array<std::string_view>(
        {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"});
    if (text.empty()) {
        return CellKind::Empty;
    }
    if (isShownNumber(text) || parseNumber(text)) {
        return CellKind::Number;
    }
    if (isDigit(text.front())) {
        return parseDate(text, DateSystem::From1900) ? CellKind::Date : CellKind::Text;
    }
    if (text.front() == '#') {
        return std::ranges::contains(errors, text) ? CellKind::Error : CellKind::Text;
    }
    return parseBool(text) ? CellKind::Bool : CellKind::Text;
}

} // namespace cantrip::tables
