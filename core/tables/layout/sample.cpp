#include "core/tables/layout/sample.h"

#include "core/tables/cell_text.h"
#include "core/tables/layout.h"

#include <algorithm>

namespace cantrip::tables {
namespace {

constexpr std::size_t sampledRows = 80;
constexpr std::uint32_t searchedRows = 2000;

bool isMarked(const SampleRow& row) {
    const SampleCell& first = row.cells.front();
    if (first.isValue || !hasCommentMark(first.text) || first.text.contains('\n')) {
        return false;
    }
    // Beside values, or with no space after its mark, it may be a key or a script.
    return isTag(first.text) || row.cells.size() == 1 || (!row.hasValues && first.text[1] == ' ');
}

} // namespace

const SampleCell* SampleRow::find(std::uint32_t column) const {
    const auto found = std::ranges::lower_bound(cells, column, {}, &SampleCell::column);
    return found != cells.end() && found->column == column ? &*found : nullptr;
}

std::span<const SampleCell> SampleRow::content() const {
    return std::span(cells).subspan(isTag(cells.front().text) ? 1 : 0);
}

bool SampleRow::isTypeRow() const {
    const std::span<const SampleCell> words = content();
    std::size_t sure = 0;
    std::size_t possible = 0;
    for (const SampleCell& cell : words) {
        const TypeWord word = typeWordOf(cell.text);
        sure += word >= TypeWord::Other ? 1 : 0;
        possible += word != TypeWord::None ? 1 : 0;
    }
    if (hasValues || words.empty()) {
        return false;
    }
    // The game's own types are unknown words, but a key's type is always a plain one.
    const TypeWord first = typeWordOf(words.front().text);
    if (first >= TypeWord::Other) {
        return possible * 3 >= words.size();
    }
    const bool isSure = first == TypeWord::None ? sure > 1 : sure > 0 || sameName(words.front().text, "number");
    return isSure && possible * 2 > words.size();
}

bool SampleRow::isFlagRow() const {
    return content().size() > 1 && std::ranges::all_of(content(), [](const SampleCell& cell) {
               return typeWordOf(cell.text) == TypeWord::Flag;
           });
}

bool SampleRow::isMostly(bool (*test)(std::string_view)) const {
    return static_cast<std::size_t>(std::ranges::count_if(content(), test, &SampleCell::text)) * 2 > content().size();
}

std::vector<SampleRow> sampleRows(const Sheet& sheet, std::uint32_t from) {
    std::vector<SampleRow> rows;
    std::vector<CellInRow> cells;
    for (std::uint32_t number = from;
         number < sheet.rowCount() && number - from < searchedRows && rows.size() < sampledRows; ++number) {
        sheet.cellsOfRow(number, cells);
        SampleRow row{number};
        for (const auto& [column, cell] : cells) {
            if (const std::string_view text = trimmedCell(cell.text); !text.empty()) {
                const bool isValue = cell.kind != CellKind::Text || kindOfField(text) != CellKind::Text;
                row.cells.push_back({column, text, isValue});
                row.hasValues = row.hasValues || isValue;
            }
        }
        if (!row.cells.empty()) {
            row.isMarked = isMarked(row);
            rows.push_back(std::move(row));
        }
    }
    return rows;
}

} // namespace cantrip::tables
