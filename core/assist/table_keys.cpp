#include "core/assist/table_keys.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace cantrip {
namespace {

/// A key as the number that ends it, and all that comes before.
struct CountedKey {
    std::string series;
    std::string_view stem;
    std::uint64_t number = 0;
    std::size_t digits = 0;

    void read(const Sheet& sheet, std::span<const std::uint32_t> columns, std::uint32_t row) {
        constexpr std::size_t mostDigits = 18;
        const std::string_view last = trimmedCell(sheet.cell({row, columns.back()}).text);
        digits = std::min(last.size() - (last.find_last_not_of("0123456789") + 1), mostDigits);
        stem = last.substr(0, last.size() - digits);
        number = last.empty() ? 0 : 1;
        std::from_chars(last.data() + stem.size(), last.data() + last.size(), number);
        series.clear();
        for (const std::uint32_t column : columns.first(columns.size() - 1)) {
            series.append(trimmedCell(sheet.cell({row, column}).text)).push_back('\0');
        }
        series += stem;
    }
};

/// The numbers of a series that are in use, as runs, so that a long one is stepped over at once.
class TakenNumbers {
public:
    std::uint64_t takeFrom(std::uint64_t number) {
        auto after = runs_.upper_bound(number);
        const bool joins = after != runs_.begin() && std::prev(after)->second >= number;
        const auto run = joins ? std::prev(after) : runs_.emplace_hint(after, number, number);
        const std::uint64_t taken = run->second++;
        if (after != runs_.end() && after->first == run->second) {
            run->second = after->second;
            runs_.erase(after);
        }
        return taken;
    }

    void take(std::uint64_t number) {
        const auto after = runs_.upper_bound(number);
        if (after == runs_.begin() || std::prev(after)->second <= number) {
            takeFrom(number);
        }
    }

private:
    /// From the first of each run to the free number after it.
    std::map<std::uint64_t, std::uint64_t> runs_;
};

} // namespace

std::vector<std::uint32_t> proposeKey(const Sheet& sheet, const SheetLayout& layout) {
    constexpr std::uint32_t sampledRows = 400;
    constexpr std::size_t longestKey = 4;
    const std::uint32_t first = *layout.keyColumn;
    std::map<std::uint32_t, std::string> keys;
    for (std::uint32_t row = layout.firstDataRow; row < layout.firstDataRow + sampledRows; ++row) {
        if (!trimmedCell(sheet.cell({row, first}).text).empty() && isDataRow(sheet, layout, row)) {
            keys.try_emplace(row);
        }
    }
    for (std::vector<std::uint32_t> columns{first}; columns.size() <= longestKey;
         columns.push_back(columns.back() + 1)) {
        std::set<std::string_view> distinct;
        for (auto& [row, key] : keys) {
            const std::string_view text = trimmedCell(sheet.cell({row, columns.back()}).text);
            if (columns.size() > 1 &&
                (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos)) {
                return {first};
            }
            distinct.insert(key.append(text).append("\t"));
        }
        if (distinct.size() == keys.size()) {
            return columns;
        }
    }
    return {first};
}

std::vector<std::string> nextFreeKeys(const Sheet& sheet, std::span<const std::uint32_t> keyColumns,
                                      std::span<const std::uint32_t> rows) {
    std::map<std::string, TakenNumbers> taken;
    CountedKey key;
    for (const std::uint32_t row : rows) {
        key.read(sheet, keyColumns, row);
        taken.try_emplace(key.series);
    }
    for (std::uint32_t row = 0; !taken.empty() && row < sheet.rowCount(); ++row) {
        key.read(sheet, keyColumns, row);
        if (const auto series = taken.find(key.series); series != taken.end()) {
            series->second.take(key.number);
        }
    }
    std::vector<std::string> keys;
    for (const std::uint32_t row : rows) {
        key.read(sheet, keyColumns, row);
        const std::string number = std::to_string(taken[key.series].takeFrom(key.number + 1));
        keys.push_back(std::string(key.stem).append(key.digits - std::min(key.digits, number.size()), '0') + number);
    }
    return keys;
}

} // namespace cantrip
