#include "core/tables/xlsx/edit_plan.h"

#include "core/tables/layout.h"

#include <array>
#include <charconv>

namespace cantrip::tables {
namespace {

/// What a cell is like.
struct Model {
    CellKind kind = CellKind::Empty;
    std::uint16_t style = 0;
};

/// The shortest that reads back the same.
std::string exactNumber(double value) {
    std::array<char, 32> buffer;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr};
}

class EditPlanner {
public:
    EditPlanner(const Sheet& saved, const SheetShape& shape, const NumberFormats& formats)
        : saved_(saved), store_(*saved.store()), shape_(shape), formats_(formats) {}

    /// Edits come in reading order.
    WrittenCell plan(CellAddress at, const CellInput& input) {
        const CellStore::Entry* const entry = store_.find(at);
        const CellKind savedKind = saved_.cell(at).kind;
        Model model{savedKind, entry != nullptr ? entry->style : shape_.styleAt(at)};
        if (savedKind == CellKind::Empty) {
            const Model above = modelAbove(at);
            if (entry == nullptr && takesStyleOf(above, model.style, input)) {
                model.style = above.style;
            }
            const NumberFormat format = formats_.of(model.style);
            model.kind = format == NumberFormat::Text   ? CellKind::Text
                         : format == NumberFormat::Date ? CellKind::Date
                                                        : above.kind;
        }
        WrittenCell written = write(input, model);
        written.style = model.style;
        if (!input.text.empty()) {
            columns_[at.column] = {at.row + 1, isHeading(at.row) ? Model{} : Model{written.shown.kind, model.style}};
        }
        return written;
    }

private:
    /// What is known of a column above `searchedTo`, so that no row is searched twice.
    struct Column {
        std::uint32_t searchedTo = 0;
        Model nearest;
    };

    /// A header says nothing of the kind of its column's values, and its style is not theirs.
    bool isHeading(std::uint32_t row) {
        if (!firstDataRow_) {
            firstDataRow_ =
                detectLayout(saved_).transform([](const SheetLayout& each) { return each.firstDataRow; }).value_or(0);
        }
        return row < *firstDataRow_;
    }

    Model modelAbove(CellAddress at) {
        Column& column = columns_[at.column];
        if (const std::optional<std::uint32_t> row = store_.filledRowAbove(at, column.searchedTo)) {
            const CellStore::Entry& entry = *store_.find({*row, at.column});
            column.nearest = isHeading(*row) ? Model{} : Model{store_.cellOf(entry).kind, entry.style};
        }
        column.searchedTo = at.row;
        return column.nearest;
    }

    bool takesStyleOf(Model above, std::uint16_t ownStyle, const CellInput& input) const {
        if (formats_.of(above.style) != NumberFormat::Date) {
            return ownStyle == 0;
        }
        // A date needs that style to be one, and a plain number would turn into one.
        return formats_.of(ownStyle) != NumberFormat::Date && parseDate(input.text, formats_.dateSystem).has_value();
    }

    WrittenCell write(const CellInput& input, Model model) const {
        if (input.text.empty()) {
            return {};
        }
        if (!input.isScript && model.kind != CellKind::Text) {
            if (const std::optional<double> number = parseNumber(input.text);
                number && !losesDigitsAsNumber(input.text)) {
                return {.shown = formats_.shown(*number, model.style), .value = exactNumber(*number)};
            }
            if (const std::optional<bool> truth = parseBool(input.text)) {
                return {.shown = {*truth ? "TRUE" : "FALSE", CellKind::Bool}, .type = "b", .value = *truth ? "1" : "0"};
            }
            const double days = parseDate(input.text, formats_.dateSystem).value_or(-1);
            if (const std::optional<std::string> date = shownDate(days, formats_.dateSystem)) {
                if (formats_.of(model.style) == NumberFormat::Date) {
                    return {.shown = {*date, CellKind::Date}, .value = exactNumber(days)};
                }
                if (model.kind == CellKind::Date && model.style == 0) {
                    return {.shown = {*date, CellKind::Date}, .type = "d", .value = *date};
                }
            }
        }
        return {.shown = {input.text, CellKind::Text}, .type = "inlineStr"};
    }

    const Sheet& saved_;
    const CellStore& store_;
    const SheetShape& shape_;
    const NumberFormats& formats_;
    std::optional<std::uint32_t> firstDataRow_;
    std::map<std::uint32_t, Column> columns_;
};

} // namespace

WrittenCells planEdits(const Sheet& saved, const SheetShape& shape, const NumberFormats& formats,
                       const SheetInputs& inputs) {
    EditPlanner planner(saved, shape, formats);
    WrittenCells cells;
    for (const auto& [at, input] : inputs) {
        cells.emplace_hint(cells.end(), at, planner.plan(at, input));
    }
    return cells;
}

} // namespace cantrip::tables
