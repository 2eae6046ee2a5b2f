#include "core/tables/layout.h"

#include "core/tables/layout/header.h"
#include "core/tables/layout/key_column.h"

#include <unicode/unistr.h>

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

using tables::Rows;
using tables::SampleRow;

Rows rowsFrom(Rows rows, std::uint32_t number) {
    return {std::ranges::lower_bound(rows, number, {}, &SampleRow::number), rows.end()};
}

std::ptrdiff_t countNames(const SampleRow& row, const std::vector<std::string>& names) {
    return std::ranges::count_if(names, [&](const std::string& name) {
        return std::ranges::any_of(row.cells, [&](const auto& cell) { return sameName(cell.text, name); });
    });
}

/// Luban's mark for a table that has its names down a column.
bool isVertical(Rows rows) {
    const std::string_view corner = rows.empty() ? "" : rows.front().cells.front().text;
    return corner.starts_with("##") && (corner.contains("#column") || corner.contains("#vertical"));
}

/// The rows up to the first record, and the one of names among them.
std::optional<SheetLayout> findHeader(Rows rows, const LayoutHints& hints) {
    const std::size_t above = rows.size() - rowsFrom(rows, hints.firstDataRow.value_or(mostRows)).size();
    const SampleRow* names = nullptr;
    std::uint32_t end = 0;
    if (const std::optional<std::size_t> start = tables::findHeaderStart(rows); start && *start < above) {
        const Rows header = rows.subspan(*start, std::min(tables::headerLength(rows.subspan(*start)), above - *start));
        names = &header[tables::chooseNameRow(header)];
        end = header.back().number + 1;
    }
    std::ptrdiff_t mostNames = names != nullptr ? countNames(*names, hints.names) : 0;
    for (std::size_t index = 0; index < above && mostNames < std::ssize(hints.names); ++index) {
        if (const std::ptrdiff_t found = countNames(rows[index], hints.names); found > mostNames) {
            mostNames = found;
            names = &rows[index];
            end = rows[index + tables::headerLength(rows.subspan(index)) - 1].number + 1;
        }
    }
    if (names != nullptr) {
        return SheetLayout{names->number, end};
    }
    if (hints.firstDataRow) {
        return SheetLayout{above > 0 ? rows[above - 1].number : 0};
    }
    return std::nullopt;
}

std::uint32_t firstRowBelowHeader(const Sheet& sheet, std::uint32_t nameRow) {
    const std::vector<SampleRow> rows = tables::sampleRows(sheet, nameRow);
    if (rows.empty() || rows.front().number != nameRow) {
        return nameRow + 1;
    }
    return rows[tables::headerLength(rows) - 1].number + 1;
}

} // namespace

std::optional<SheetLayout> detectLayout(const Sheet& sheet, const LayoutHints& hints) {
    const std::vector<SampleRow> top = tables::sampleRows(sheet, 0);
    std::optional<SheetLayout> layout;
    if (hints.nameRow) {
        layout = {*hints.nameRow, firstRowBelowHeader(sheet, *hints.nameRow)};
    } else if (isVertical(top)) {
        // Each field is a row, whose name is in the first column.
        const auto field = std::ranges::find_if(
            top, [&](const SampleRow& row) { return !row.isMarked && row.find(top[0].cells[0].column) != nullptr; });
        layout = {top[0].number, field != top.end() ? field->number : top[0].number + 1};
    } else {
        layout = findHeader(top, hints);
    }
    if (!layout) {
        return std::nullopt;
    }
    layout->firstDataRow = hints.firstDataRow.value_or(layout->firstDataRow);
    const std::vector<SampleRow> names = tables::sampleRows(sheet, layout->nameRow);
    if (!isVertical(top) && !names.empty() && names.front().number == layout->nameRow) {
        layout->keyColumn = tables::chooseKeyColumn(names.front(), rowsFrom(names, layout->firstDataRow));
    }
    return layout;
}

std::string_view trimmedCell(std::string_view text) {
    constexpr auto spaces = std::to_array<std::string_view>({" ", "\t", "\r", "\n", "\u00A0", "\u3000", "\u202F"});
    const auto isPlain = [](char each) { return each > ' ' && static_cast<unsigned char>(each) < 0x80; };
    for (std::size_t before = 0;
         before != text.size() && !text.empty() && !(isPlain(text.front()) && isPlain(text.back()));) {
        before = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

bool isBlankCell(std::string_view text) {
    return trimmedCell(text).find_first_not_of(" \t\r\n") == std::string_view::npos;
}

bool sameName(std::string_view one, std::string_view other) {
    one = trimmedCell(one);
    other = trimmedCell(other);
    // Most names differ in an ASCII letter before ICU is needed.
    for (std::size_t at = 0; at < one.size() && at < other.size(); ++at) {
        const auto left = static_cast<unsigned char>(one[at]);
        const auto right = static_cast<unsigned char>(other[at]);
        if (left >= 0x80 || right >= 0x80) {
            return icu::UnicodeString::fromUTF8(one).caseCompare(icu::UnicodeString::fromUTF8(other), 0) == 0;
        }
        if (left != right && ((left | 0x20U) != (right | 0x20U) || (left | 0x20U) < 'a' || (left | 0x20U) > 'z')) {
            return false;
        }
    }
    return one.size() == other.size();
}

} // namespace cantrip
