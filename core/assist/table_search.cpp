#include "core/assist/table_search.h"

#include "core/assist/pinyin.h"
#include "core/base/text.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace cantrip {
namespace {

constexpr std::size_t mostPinyinLetters = 63;

char lowered(char each) {
    return each >= 'A' && each <= 'Z' ? static_cast<char>(each - 'A' + 'a') : each;
}

bool isAscii(char each) {
    return static_cast<unsigned char>(each) < 0x80;
}

std::string folded(std::string_view text) {
    constexpr char32_t fullWidthShift = U'！' - U'!';
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = codePointAt(text, at);
        const char32_t narrow = next.value >= U'！' && next.value <= U'～' ? next.value - fullWidthShift : next.value;
        appendCodePoint(result, static_cast<char32_t>(u_foldCase(static_cast<UChar32>(narrow), U_FOLD_CASE_DEFAULT)));
        at += next.size;
    }
    return result;
}

/// A bit for each number of letters that the syllable can take from the start of `rest`: its initial, all of itself, or
/// as much as has been typed.
std::uint64_t lengthsTaken(std::string_view syllable, std::string_view rest) {
    if (syllable.front() != rest.front()) {
        return 0;
    }
    std::uint64_t lengths = 0b10U;
    lengths |= syllable.substr(1).starts_with('h') && rest.substr(1).starts_with('h') ? 0b100U : 0U;
    if (rest.starts_with(syllable) || syllable.starts_with(rest)) {
        lengths |= std::uint64_t{1} << std::min(syllable.size(), rest.size());
    }
    return lengths;
}

} // namespace

CellQuery::CellQuery(std::string_view typed) : wanted_(folded(typed)), letters_(wanted_) {
    std::erase_if(letters_, [](char each) { return each == ' ' || each == '\''; });
    if (letters_.size() < 2 || letters_.size() > mostPinyinLetters ||
        !std::ranges::all_of(letters_, [](char each) { return each >= 'a' && each <= 'z'; })) {
        letters_.clear();
    }
}

bool CellQuery::matches(std::string_view text) const {
    if (isEmpty()) {
        return false;
    }
    if (std::ranges::all_of(text, isAscii)) {
        return std::ranges::contains_subrange(text, wanted_, {}, lowered);
    }
    return folded(text).contains(wanted_) || (!letters_.empty() && matchesPinyin(text));
}

bool CellQuery::matchesPinyin(std::string_view text) const {
    // A bit for each number of letters that the characters just before could have taken.
    std::uint64_t reached = 0;
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = codePointAt(text, at);
        at += next.size;
        const std::uint64_t starts = std::exchange(reached, 0) | 1U;
        for (const Reading& reading : next.size > 1 ? readingsOf(next.value) : std::span<const Reading>()) {
            for (std::uint64_t left = starts; left != 0; left &= left - 1) {
                const auto taken = static_cast<std::size_t>(std::countr_zero(left));
                reached |= lengthsTaken(reading.letters.data(), std::string_view(letters_).substr(taken)) << taken;
            }
        }
        if ((reached >> letters_.size()) != 0) {
            return true;
        }
    }
    return false;
}

ShownRows::ShownRows(std::vector<std::uint32_t> kept, std::uint32_t tail)
    : kept_(std::make_shared<std::vector<std::uint32_t>>(std::move(kept))), tail_(tail) {}

std::uint32_t ShownRows::rowAt(std::uint32_t index) const {
    return index < kept_->size() ? (*kept_)[index] : tail_ + index - static_cast<std::uint32_t>(kept_->size());
}

std::uint32_t ShownRows::indexOf(std::uint32_t row) const {
    return static_cast<std::uint32_t>(std::ranges::lower_bound(*kept_, row) - kept_->begin()) +
           (row - std::min(row, tail_));
}

std::vector<std::uint32_t> rowsMatching(const Sheet& sheet, std::uint32_t firstRow, const CellQuery& query,
                                        const std::atomic<bool>& stop) {
    std::vector<std::uint32_t> rows;
    std::vector<CellInRow> cells;
    for (std::uint32_t row = firstRow; row < sheet.rowCount() && !stop; ++row) {
        sheet.cellsOfRow(row, cells);
        if (std::ranges::any_of(cells, [&](const CellInRow& each) { return query.matches(each.cell.text); })) {
            rows.push_back(row);
        }
    }
    return rows;
}

std::optional<CellAddress> findCell(const Sheet& sheet, const ShownRows& rows, const CellQuery& query, CellAddress from,
                                    SearchWay way, const std::atomic<bool>& stop) {
    const bool forwards = way == SearchWay::Forwards;
    const std::uint32_t start = rows.indexOf(from.row);
    const std::uint32_t count = std::max(rows.indexOf(sheet.rowCount()), start + 1);
    std::vector<CellInRow> cells;
    for (std::uint32_t step = 0; step <= count && !stop; ++step) {
        const std::uint32_t row = rows.rowAt((forwards ? start + step : start + count - step) % count);
        sheet.cellsOfRow(row, cells);
        if (!forwards) {
            std::ranges::reverse(cells);
        }
        for (const auto& [column, cell] : cells) {
            const bool isAhead = step > 0 || (forwards ? column > from.column : column < from.column);
            if (isAhead && query.matches(cell.text)) {
                return CellAddress{row, column};
            }
        }
    }
    return std::nullopt;
}

} // namespace cantrip
