#include "core/project/cell_mover.h"

#include "core/project/table_finder.h"
#include "core/project/table_rows.h"

#include <algorithm>
#include <ranges>

namespace cantrip {
namespace {

/// For each row, or column, where it is now.
using Moves = std::vector<std::optional<std::uint32_t>>;

/// By header, and by which of its kind it is. One with no header stays beside its left neighbour.
Moves followColumns(const TableRows& before, const TableRows& after) {
    const auto headerOf = [](const TableRows& rows, std::uint32_t column) {
        return trimmedCell(rows.sheet().cell({rows.layout().nameRow, column}).text);
    };
    std::map<std::string_view, std::vector<std::uint32_t>> places;
    for (const std::uint32_t column : std::views::iota(0U, after.sheet().columnCount()) | std::views::reverse) {
        places[headerOf(after, column)].push_back(column);
    }
    Moves moves(before.sheet().columnCount());
    for (std::uint32_t column = 0; column < moves.size(); ++column) {
        if (const std::string_view header = headerOf(before, column); !header.empty() && !places[header].empty()) {
            moves[column] = places[header].back();
            places[header].pop_back();
        } else if (header.empty() && (column == 0 || moves[column - 1])) {
            const std::uint32_t beside = column == 0 ? 0 : *moves[column - 1] + 1;
            moves[column] = headerOf(after, beside).empty() ? std::optional(beside) : std::nullopt;
        }
    }
    return moves;
}

class RowMatcher {
public:
    RowMatcher(const Sheet& before, const Sheet& after, const Moves& columns)
        : before_(before), after_(after), columns_(columns), moves_(before.rowCount()), taken_(after.rowCount()),
          settled_(before.rowCount()) {}

    void matchKeys(const TableRows& before, const TableRows& after) {
        match(before.layout().nameRow, after.layout().nameRow);
        for (const std::uint32_t row : before.records()) {
            const std::optional<std::uint32_t> now = after.findKey(before.keyOf(row));
            if (before.hasOwnKey(row) && (!now || after.hasOwnKey(*now))) {
                settled_[row] = true;
                match(row, now);
            }
        }
    }

    Moves finish() {
        matchContents();
        matchBetweenNeighbours();
        return std::move(moves_);
    }

private:
    void match(std::uint32_t row, std::optional<std::uint32_t> now) {
        if (now && row < moves_.size() && *now < taken_.size()) {
            moves_[row] = now;
            settled_[row] = true;
            taken_[*now] = true;
        }
    }

    /// Only the columns that both versions have, so that a new one changes no row.
    std::string contentOf(const Sheet& sheet, std::uint32_t row, const Moves& shared) {
        std::string content;
        sheet.cellsOfRow(row, cells_);
        for (const auto& [column, cell] : cells_) {
            if (shared[column]) {
                content.append(std::to_string(*shared[column])).append(1, ':').append(cell.text).append(1, '\0');
            }
        }
        return content;
    }

    void matchContents() {
        Moves kept(after_.columnCount());
        for (const std::optional<std::uint32_t> column : columns_) {
            if (column && *column < kept.size()) {
                kept[*column] = column;
            }
        }
        std::unordered_map<std::string, std::vector<std::uint32_t>> free;
        for (const std::uint32_t row : std::views::iota(0U, after_.rowCount()) | std::views::reverse) {
            if (std::string content = taken_[row] ? "" : contentOf(after_, row, kept); !content.empty()) {
                free[std::move(content)].push_back(row);
            }
        }
        for (std::uint32_t row = 0; row < moves_.size(); ++row) {
            const auto same = settled_[row] ? free.end() : free.find(contentOf(before_, row, columns_));
            if (same != free.end() && !same->second.empty()) {
                match(row, same->second.back());
                same->second.pop_back();
            }
        }
    }

    /// Blank rows, and those that the other side edited: known only if as many still lie between the same neighbours.
    void matchBetweenNeighbours() {
        const auto size = static_cast<std::uint32_t>(moves_.size());
        for (std::uint32_t first = 0, end = 0; first < size; first = end + 1) {
            for (end = first; end < size && !settled_[end];) {
                ++end;
            }
            if ((first > 0 && !moves_[first - 1]) || (end < size && !moves_[end])) {
                continue;
            }
            const std::uint32_t from = first == 0 ? 0 : *moves_[first - 1] + 1;
            const auto rows = std::views::iota(from, from + end - first);
            if ((end == size ? after_.rowCount() : *moves_[end]) == from + end - first &&
                std::ranges::none_of(rows, [&](std::uint32_t row) { return taken_[row]; })) {
                for (const std::uint32_t row : rows) {
                    match(first + row - from, row);
                }
            }
        }
    }

    const Sheet& before_;
    const Sheet& after_;
    const Moves& columns_;
    Moves moves_;
    std::vector<bool> taken_;
    /// Matched, or known by its key to be gone.
    std::vector<bool> settled_;
    std::vector<CellInRow> cells_;
};

std::optional<TableRows> rowsOn(const Workbook& workbook, std::uint32_t sheet, const TableSettings& settings) {
    Diagnostics ignored;
    const std::optional<FoundTable> found = findTableIn(workbook, settings, ignored);
    if (!found || found->sheet != sheet) {
        return std::nullopt;
    }
    return TableRows(workbook.sheets()[sheet], found->layout, found->keyColumns);
}

std::optional<std::uint32_t> moved(const Moves& moves, std::uint32_t index, std::uint32_t newEnd) {
    return index < moves.size() ? moves[index] : newEnd + index - static_cast<std::uint32_t>(moves.size());
}

} // namespace

struct CellMover::SheetMoves {
    std::optional<std::uint32_t> sheet;
    Moves rows;
    Moves columns;
    /// New rows whose keys the other side has added too.
    std::map<std::uint32_t, std::uint32_t> addedByBoth;
};

CellMover::CellMover(WorkbookPtr before, WorkbookPtr after, std::span<const TableSettings> tables)
    : before_(std::move(before)), after_(std::move(after)) {
    // An edit may have changed a key, and the other side knows only the saved one.
    const WorkbookPtr saved = before_->withEdits({});
    for (std::uint32_t index = 0; index < saved->sheets().size(); ++index) {
        const Sheet& sheet = saved->sheet(index);
        SheetMoves& moves = sheets_.emplace_back(saved->isDelimited() ? 0 : after_->findSheet(sheet.name()));
        if (!moves.sheet) {
            continue;
        }
        std::optional<TableRows> was;
        std::optional<TableRows> now;
        for (auto table = tables.begin(); table != tables.end() && !(was && now); ++table) {
            was = rowsOn(*saved, index, *table);
            now = was ? rowsOn(*after_, *moves.sheet, *table) : std::nullopt;
        }
        moves.columns =
            now ? followColumns(*was, *now) : Moves(std::from_range, std::views::iota(0U, sheet.columnCount()));
        RowMatcher matcher(sheet, after_->sheet(*moves.sheet), moves.columns);
        if (now) {
            matcher.matchKeys(*was, *now);
        }
        moves.rows = matcher.finish();
        if (now && before_->sheet(index).rowCount() > sheet.rowCount()) {
            const TableRows edited(before_->sheets()[index], was->layout(), was->keyColumns());
            for (std::uint32_t row = sheet.rowCount(); row < edited.sheet().rowCount(); ++row) {
                const std::string key = edited.keyOf(row);
                if (const std::optional<std::uint32_t> theirs = now->findKey(key); theirs && !was->findKey(key)) {
                    moves.addedByBoth[row] = *theirs;
                }
            }
        }
    }
}

CellMover::CellMover(CellMover&&) noexcept = default;
CellMover& CellMover::operator=(CellMover&&) noexcept = default;
CellMover::~CellMover() = default;

std::optional<CellRef> CellMover::follow(CellRef ref) const {
    if (ref.sheet >= sheets_.size() || !sheets_[ref.sheet].sheet) {
        return std::nullopt;
    }
    const SheetMoves& moves = sheets_[ref.sheet];
    const Sheet& sheet = after_->sheet(*moves.sheet);
    const auto shared = moves.addedByBoth.find(ref.at.row);
    const std::optional<std::uint32_t> row =
        shared != moves.addedByBoth.end() ? shared->second : moved(moves.rows, ref.at.row, sheet.rowCount());
    const std::optional<std::uint32_t> column = moved(moves.columns, ref.at.column, sheet.columnCount());
    return row && column ? std::optional(CellRef{*moves.sheet, {*row, *column}}) : std::nullopt;
}

CarriedEdits carryEdits(const CellMover& mover) {
    CarriedEdits carried;
    for (const auto& [was, mine] : mover.before().edits()) {
        const std::optional<CellRef> now = mover.follow(was);
        const std::string_view original = mover.before().savedCell(was).text;
        const Cell theirs = now ? mover.after().cell(*now) : Cell();
        if (now && theirs.text == mover.before().cell(was).text && (theirs.text != original || mine.matches(theirs))) {
            continue;
        }
        if (now && theirs.text == original && !mover.after().objectionTo(*now, mine)) {
            carried.edits[*now] = mine;
        } else {
            carried.conflicts.push_back({was, now, mine, std::string(original), std::string(theirs.text)});
        }
    }
    return carried;
}

} // namespace cantrip
