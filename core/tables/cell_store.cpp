#include "core/tables/cell_store.h"

#include <algorithm>
#include <utility>

namespace cantrip {

void CellStore::append(CellAddress at, Entry entry) {
    if (rows_.empty() || rows_.back().number != at.row) {
        rows_.push_back({at.row, static_cast<std::uint32_t>(entries_.size())});
    }
    entry.column = static_cast<std::uint16_t>(at.column);
    entries_.push_back(entry);
}

void CellStore::add(CellAddress at, Cell cell, std::uint16_t style) {
    append(at, {.offset = static_cast<std::uint32_t>(text_.size()),
                .size = static_cast<std::uint32_t>(cell.text.size()),
                .kind = std::to_underlying(cell.text.empty() ? CellKind::Empty : cell.kind),
                .isFormula = cell.isFormula,
                .style = style});
    text_ += cell.text;
}

void CellStore::addShared(CellAddress at, std::uint32_t index, bool isFormula, std::uint16_t style) {
    // The offset holds the index until `finish`, so that the strings can be read at the same time as the sheet.
    append(at, {.offset = index, .isFormula = isFormula, .isShared = 1, .style = style});
}

void CellStore::markAsFormulas(std::vector<CellAddress> addresses) {
    std::erase_if(addresses, [this](CellAddress at) {
        const Entry* const entry = find(at);
        if (entry != nullptr) {
            entries_[static_cast<std::size_t>(entry - entries_.data())].isFormula = 1;
        }
        return entry != nullptr;
    });
    if (addresses.empty()) {
        return;
    }
    std::ranges::sort(addresses);
    addresses.erase(std::ranges::unique(addresses).begin(), addresses.end());
    CellStore merged;
    auto missing = addresses.begin();
    const auto addMissingBefore = [&](CellAddress end) {
        for (; missing != addresses.end() && *missing < end; ++missing) {
            merged.append(*missing, {.isFormula = 1});
        }
    };
    for (const Row& each : rows_) {
        for (const Entry& entry : row(each.number)) {
            addMissingBefore({each.number, entry.column});
            merged.append({each.number, entry.column}, entry);
        }
    }
    addMissingBefore({mostRows, 0});
    rows_ = std::move(merged.rows_);
    entries_ = std::move(merged.entries_);
}

std::optional<CellAddress> CellStore::finish(std::shared_ptr<const SharedStrings> shared) {
    shared_ = std::move(shared);
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        for (std::size_t at = rows_[index].firstEntry, end = endOfRow(index); at < end; ++at) {
            Entry& entry = entries_[at];
            if (entry.isShared != 0) {
                if (!shared_ || entry.offset >= shared_->ranges.size()) {
                    return CellAddress{rows_[index].number, entry.column};
                }
                const Range range = shared_->ranges[entry.offset];
                entry.offset = range.begin;
                entry.size = range.size();
                entry.kind = std::to_underlying(range.size() == 0 ? CellKind::Empty : CellKind::Text);
            }
            if (entry.isFilled()) {
                if (entry.column >= filledByColumn_.size()) {
                    filledByColumn_.resize(entry.column + 1U);
                }
                ++filledByColumn_[entry.column];
                rowCount_ = rows_[index].number + 1;
                hasFormulas_ = hasFormulas_ || entry.isFormula != 0;
            }
        }
    }
    return std::nullopt;
}

std::size_t CellStore::rowIndex(std::uint32_t number) const {
    if (rows_.empty() || number > rows_.back().number) {
        return rows_.size();
    }
    // Only gaps move a row from its own number, so with few of them there is little to search.
    const std::size_t gaps = rows_.back().number + 1 - rows_.size();
    const Row* const first = rows_.data() + (number > gaps ? number - gaps : 0);
    const Row* const last = rows_.data() + std::min<std::size_t>(number, rows_.size() - 1);
    return static_cast<std::size_t>(std::ranges::lower_bound(first, last, number, {}, &Row::number) - rows_.data());
}

std::size_t CellStore::endOfRow(std::size_t index) const {
    return index + 1 < rows_.size() ? rows_[index + 1].firstEntry : entries_.size();
}

std::span<const CellStore::Entry> CellStore::row(std::uint32_t number) const {
    const std::size_t index = rowIndex(number);
    if (index == rows_.size() || rows_[index].number != number) {
        return {};
    }
    return {entries_.data() + rows_[index].firstEntry, entries_.data() + endOfRow(index)};
}

const CellStore::Entry* CellStore::find(CellAddress at) const {
    const std::span<const Entry> entries = row(at.row);
    if (at.column < entries.size() && entries[at.column].column == at.column) {
        return &entries[at.column];
    }
    const auto found = std::ranges::lower_bound(entries, at.column, {}, &Entry::column);
    return found != entries.end() && found->column == at.column ? &*found : nullptr;
}

std::optional<std::uint32_t> CellStore::filledRowAbove(CellAddress at, std::uint32_t top) const {
    if (at.column >= filledByColumn_.size() || filledByColumn_[at.column] == 0) {
        return std::nullopt;
    }
    for (std::size_t index = rowIndex(at.row); index-- > 0 && rows_[index].number >= top;) {
        if (const Entry* const entry = find({rows_[index].number, at.column}); entry != nullptr && entry->isFilled()) {
            return rows_[index].number;
        }
    }
    return std::nullopt;
}

} // namespace cantrip
