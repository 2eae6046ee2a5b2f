#include "core/tables/sheet.h"

#include "core/tables/cell_store.h"

#include <algorithm>

namespace cantrip {

Sheet::Sheet(std::string name, bool hidden, std::shared_ptr<const CellStore> cells,
             std::map<CellAddress, EditedCell> edits)
    : name_(std::move(name)), hidden_(hidden), cells_(cells ? std::move(cells) : std::make_shared<const CellStore>()),
      edits_(std::move(edits)), rowCount_(cells_->rowCount()) {
    std::vector<std::uint32_t> filled = cells_->filledByColumn();
    for (const auto& [at, edit] : edits_) {
        if (const CellStore::Entry* const saved = cells_->find(at); saved != nullptr && saved->isFilled()) {
            --filled[at.column];
        }
        if (!edit.text.empty()) {
            filled.resize(std::max<std::size_t>(filled.size(), at.column + 1));
            ++filled[at.column];
            rowCount_ = std::max(rowCount_, at.row + 1);
        }
    }
    // Edits may have cleared the last columns and rows.
    while (!filled.empty() && filled.back() == 0) {
        filled.pop_back();
    }
    columnCount_ = static_cast<std::uint32_t>(filled.size());
    for (std::vector<CellInRow> last; rowCount_ > 0; --rowCount_) {
        cellsOfRow(rowCount_ - 1, last);
        if (!last.empty()) {
            break;
        }
    }
}

Cell Sheet::cell(CellAddress at) const {
    if (const auto edit = edits_.find(at); edit != edits_.end()) {
        return {edit->second.text, edit->second.kind};
    }
    const CellStore::Entry* const entry = cells_->find(at);
    return entry != nullptr ? cells_->cellOf(*entry) : Cell{};
}

void Sheet::cellsOfRow(std::uint32_t row, std::vector<CellInRow>& cells) const {
    cells.clear();
    auto edit = edits_.lower_bound({row, 0});
    // Says whether the last one is in that very column.
    const auto addEditsThrough = [&](std::uint32_t column) {
        bool hides = false;
        for (; edit != edits_.end() && edit->first <= CellAddress{row, column}; ++edit) {
            hides = edit->first.column == column;
            if (!edit->second.text.empty()) {
                cells.push_back({edit->first.column, {edit->second.text, edit->second.kind}});
            }
        }
        return hides;
    };
    for (const CellStore::Entry& entry : cells_->row(row)) {
        if (!addEditsThrough(entry.column) && entry.isFilled()) {
            cells.push_back({entry.column, cells_->cellOf(entry)});
        }
    }
    addEditsThrough(mostColumns);
}

} // namespace cantrip
