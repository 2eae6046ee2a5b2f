// Filtering and searching a sheet. Both go through all of it, so they are a worker thread's job.
#pragma once

#include "core/tables/sheet.h"

#include <atomic>

namespace cantrip {

/// Finds text anywhere in a cell, whatever its case or width. `hq` and `huoqiu` also find 火球.
class CellQuery {
public:
    explicit CellQuery(std::string_view typed = {});

    bool isEmpty() const { return wanted_.empty(); }
    /// An empty query matches nothing.
    bool matches(std::string_view text) const;

private:
    bool matchesPinyin(std::string_view text) const;

    std::string wanted_;
    /// Empty unless it could be pinyin.
    std::string letters_;
};

/// The rows that a filter leaves, numbered without gaps. Cheap to copy.
class ShownRows {
public:
    /// All of them.
    ShownRows() = default;
    /// `kept` is sorted and below `tail`. Every row from `tail` on is shown, so that a new one never vanishes.
    ShownRows(std::vector<std::uint32_t> kept, std::uint32_t tail);

    std::uint32_t rowAt(std::uint32_t index) const;
    /// For a hidden row, that of the next one shown.
    std::uint32_t indexOf(std::uint32_t row) const;
    bool shows(std::uint32_t row) const { return rowAt(indexOf(row)) == row; }

private:
    std::shared_ptr<const std::vector<std::uint32_t>> kept_ = std::make_shared<std::vector<std::uint32_t>>();
    std::uint32_t tail_ = 0;
};

/// In order, from `firstRow` on. Ends early once `stop` is set.
std::vector<std::uint32_t> rowsMatching(const Sheet& sheet, std::uint32_t firstRow, const CellQuery& query,
                                        const std::atomic<bool>& stop);

enum class SearchWay : std::uint8_t { Forwards, Backwards };

/// The next match in reading order. It goes round the end, and so comes to `from` itself last.
std::optional<CellAddress> findCell(const Sheet& sheet, const ShownRows& rows, const CellQuery& query, CellAddress from,
                                    SearchWay way, const std::atomic<bool>& stop);

} // namespace cantrip
