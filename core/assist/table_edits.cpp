#include "core/assist/table_edits.h"

#include "core/assist/table_copying.h"
#include "core/assist/table_keys.h"
#include "core/assist/table_messages.h"

#include <algorithm>

namespace cantrip {
namespace {

Refusal tooMany() {
    return {&grid_messages::tooManyCells, {std::to_string(mostCellsEdited)}};
}

} // namespace

SheetEditor::SheetEditor(const Workbook& workbook, std::uint32_t sheet, const SheetShape& shape)
    : workbook_(workbook), index_(sheet), sheet_(workbook.sheet(sheet)), shape_(shape) {}

CellInput SheetEditor::inputFor(CellAddress at, std::string text) const {
    return {std::move(text), at.row >= shape_.firstDataRow() && shape_.holdsScripts(at.column)};
}

CellInput SheetEditor::copyOf(CellAddress from, std::string text) const {
    CellInput input = inputFor(from, std::move(text));
    // Whatever lies above its new place. A key that counts on from a date may be one no longer, and is then text.
    input.kind = workbook_.inputFrom({index_, from}).kind;
    return input;
}

Result<CellEdits> SheetEditor::unlessRefused(CellEdits edits) const {
    std::erase_if(edits, [&](const auto& edit) {
        const Cell cell = sheet_.cell(edit.first.at);
        return !cell.isFormula && edit.second.matches(cell);
    });
    for (const auto& [ref, input] : edits) {
        if (ref.at.row >= mostRows || ref.at.column >= mostColumns) {
            return Refusal{&grid_messages::pastTheEdge};
        }
        if (std::optional<Refusal> objection = workbook_.objectionTo(ref, input)) {
            return std::move(*objection);
        }
    }
    return edits;
}

Result<CellEdits> SheetEditor::type(CellAddress at, std::string text) const {
    return unlessRefused({{{index_, at}, inputFor(at, std::move(text))}});
}

Result<CellEdits> SheetEditor::clear(const CellRange& range) const {
    CellEdits edits;
    std::vector<CellInRow> cells;
    for (const std::uint32_t row : range.rows) {
        sheet_.cellsOfRow(row, cells);
        for (const CellInRow& each : cells) {
            if (each.column >= range.firstColumn && each.column < range.firstColumn + range.columnCount) {
                edits.emplace_hint(edits.end(), CellRef{index_, {row, each.column}}, inputFor({row, each.column}, ""));
            }
        }
        if (edits.size() > mostCellsEdited) {
            return tooMany();
        }
    }
    return unlessRefused(std::move(edits));
}

Result<CellEdits> SheetEditor::fill(const CellRange& range, const TextBlock& block, std::string_view kinds) const {
    if (range.rows.size() * range.columnCount > mostCellsEdited) {
        return tooMany();
    }
    CellEdits edits;
    for (std::size_t down = 0; down < range.rows.size(); ++down) {
        const std::vector<std::string>& texts = block[down % block.size()];
        for (std::uint32_t across = 0; across < range.columnCount; ++across) {
            const CellAddress at{range.rows[down], range.firstColumn + across};
            CellInput input = inputFor(at, texts[across % texts.size()]);
            if (!workbook_.isDelimited() && !input.isScript && kinds.size() == block.size() * texts.size()) {
                input.kind = pastedKind(kinds[down % block.size() * texts.size() + across % texts.size()]);
            }
            edits.emplace_hint(edits.end(), CellRef{index_, at}, std::move(input));
        }
    }
    return unlessRefused(std::move(edits));
}

std::uint32_t SheetEditor::endRow() const {
    return std::max(sheet_.rowCount(), shape_.firstDataRow());
}

Result<CellEdits> SheetEditor::addRow() const {
    const std::span<const std::uint32_t> key = shape_.keyColumns();
    std::optional<std::uint32_t> last;
    for (std::uint32_t row = endRow(); !key.empty() && !last && row-- > shape_.firstDataRow();) {
        if (!trimmedCell(sheet_.cell({row, key.front()}).text).empty() &&
            shape_.roleOf(sheet_, row) == RowRole::Record) {
            last = row;
        }
    }
    CellEdits edits;
    for (const std::uint32_t column : key) {
        CellInput input{"1"};
        if (last && column != key.back()) {
            if (std::optional<Refusal> objection = objectionToCopying(workbook_, index_, {{*last}, column, 1})) {
                return std::move(*objection);
            }
        }
        if (last) {
            input = copyOf({*last, column}, column == key.back() ? nextFreeKeys(sheet_, key, {&*last, 1}).front()
                                                                 : std::string(sheet_.cell({*last, column}).text));
        }
        edits[{index_, {endRow(), column}}] = std::move(input);
    }
    return unlessRefused(std::move(edits));
}

Result<CellEdits> SheetEditor::duplicate(std::span<const std::uint32_t> rows) const {
    const std::span<const std::uint32_t> key = shape_.keyColumns();
    CellEdits edits;
    std::vector<std::uint32_t> keyed;
    std::vector<std::uint32_t> keyedCopies;
    std::vector<CellInRow> cells;
    CellRange copied{{}, 0, sheet_.columnCount()};
    std::uint32_t copy = endRow();
    for (const std::uint32_t row : rows) {
        sheet_.cellsOfRow(row, cells);
        if (cells.empty() || shape_.roleOf(sheet_, row) != RowRole::Record) {
            continue;
        }
        for (const auto& [column, cell] : cells) {
            edits[{index_, {copy, column}}] = copyOf({row, column}, std::string(cell.text));
        }
        if (edits.size() > mostCellsEdited) {
            return tooMany();
        }
        // A row with no key continues the record above it, and so does its copy.
        if (std::ranges::any_of(key,
                                [&](std::uint32_t at) { return !trimmedCell(sheet_.cell({row, at}).text).empty(); })) {
            keyed.push_back(row);
            keyedCopies.push_back(copy);
        }
        copied.rows.push_back(row);
        ++copy;
    }
    if (edits.empty()) {
        return Refusal{&grid_messages::noRecords};
    }
    if (std::optional<Refusal> objection = objectionToCopying(workbook_, index_, copied)) {
        return std::move(*objection);
    }
    std::vector<std::string> keys = nextFreeKeys(sheet_, key, keyed);
    for (std::size_t index = 0; index < keys.size(); ++index) {
        edits[{index_, {keyedCopies[index], key.back()}}] = copyOf({keyed[index], key.back()}, std::move(keys[index]));
    }
    return unlessRefused(std::move(edits));
}

std::optional<std::uint32_t> followRow(const Sheet& before, std::uint32_t row, const Sheet& after,
                                       const SheetShape& shape) {
    const auto isAt = [&](std::uint32_t place) {
        return std::ranges::all_of(shape.keyColumns(), [&](std::uint32_t column) {
            return before.cell({row, column}).text == after.cell({place, column}).text;
        });
    };
    const auto isFilled = [&](std::uint32_t column) { return !before.cell({row, column}).text.empty(); };
    if (std::ranges::none_of(shape.keyColumns(), isFilled)) {
        std::vector<CellInRow> was;
        std::vector<CellInRow> is;
        before.cellsOfRow(row, was);
        after.cellsOfRow(row, is);
        const auto content = [](const CellInRow& each) { return std::pair(each.column, each.cell.text); };
        return std::ranges::equal(was, is, {}, content, content) ? std::optional(row) : std::nullopt;
    }
    if (isAt(row)) {
        return row;
    }
    for (std::uint32_t place = 0; place < after.rowCount(); ++place) {
        if (isAt(place)) {
            return place;
        }
    }
    return std::nullopt;
}

} // namespace cantrip
