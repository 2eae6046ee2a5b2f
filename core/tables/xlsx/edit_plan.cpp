#include "core/tables/xlsx/edit_plan.h"

#include "core/tables/layout.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <tuple>
#include <utility>

namespace cantrip::tables {
namespace {

/// What a cell is like.
struct Model {
    CellKind kind = CellKind::Empty;
    std::uint16_t style = 0;
    /// It is text that reads as a number or a bool, so its column stores those as text on purpose.
    bool isTextOnPurpose = false;
};

Model modelOf(std::string_view text, CellKind kind, std::uint16_t style) {
    return {kind, style, kind == CellKind::Text && (parseNumber(text) || parseBool(text))};
}

/// The shortest that reads back the same.
std::string exactNumber(double value) {
    std::array<char, 32> buffer;
    return {buffer.data(), std::to_chars(buffer.data(), buffer.data() + buffer.size(), value).ptr};
}

/// By column, kind and text.
using ValueStyles = std::map<std::tuple<std::uint32_t, CellKind, std::string_view>, std::optional<std::uint16_t>>;

/// For each number or date that is copied below the sheet's end, the style of the last cell in its column to hold it.
ValueStyles stylesOfOriginals(const CellStore& store, const SheetInputs& inputs) {
    ValueStyles styles;
    for (const auto& [at, input] : inputs) {
        if (at.row >= store.rowCount() && (input.kind == CellKind::Number || input.kind == CellKind::Date)) {
            styles.try_emplace({at.column, *input.kind, input.text});
        }
    }
    std::size_t missing = styles.size();
    for (std::uint32_t row = store.rowCount(); missing > 0 && row-- > 0;) {
        for (const CellStore::Entry& entry : store.row(row)) {
            const Cell cell = store.cellOf(entry);
            const bool isValue = cell.kind == CellKind::Number || cell.kind == CellKind::Date;
            const auto found = isValue ? styles.find({entry.column, cell.kind, cell.text}) : styles.end();
            if (found != styles.end() && !found->second) {
                found->second = entry.style;
                --missing;
            }
        }
    }
    return styles;
}

class EditPlanner {
public:
    EditPlanner(const Sheet& saved, const SheetShape& shape, const NumberFormats& formats, const SheetInputs& inputs)
        : saved_(saved), store_(*saved.store()), shape_(shape), formats_(formats),
          originals_(formats.byStyle.size() > 1 ? stylesOfOriginals(store_, inputs) : ValueStyles()) {}

    /// Edits come in reading order.
    WrittenCell plan(CellAddress at, const CellInput& input) {
        const CellStore::Entry* const entry = store_.find(at);
        const Cell was = saved_.cell(at);
        Model model = modelOf(was.text, was.kind, entry != nullptr ? entry->style : shape_.styleAt(at));
        if (was.kind == CellKind::Empty) {
            const Model above = modelAbove(at);
            model = {above.kind,
                     entry == nullptr && takesStyleOf(above, model.style, input) ? above.style : model.style,
                     above.isTextOnPurpose && formats_.of(model.style) != NumberFormat::Date};
        }
        if (formats_.of(model.style) == NumberFormat::Text &&
            (was.kind == CellKind::Empty || was.kind == CellKind::Text)) {
            model.isTextOnPurpose = true;
        }
        const auto original = originals_.find({at.column, input.kind.value_or(CellKind::Empty), input.text});
        if (entry == nullptr && original != originals_.end()) {
            model.style = original->second.value_or(model.style);
        }
        WrittenCell written = write(input, model, at.column);
        if (!input.text.empty()) {
            columns_[at.column] = {at.row + 1, isHeading(at.row)
                                                   ? Model{}
                                                   : modelOf(written.shown.text, written.shown.kind, written.style)};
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
            const Cell cell = store_.cellOf(entry);
            column.nearest = isHeading(*row) ? Model{} : modelOf(cell.text, cell.kind, entry.style);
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

    /// That of the column's first cell of that kind, if it has any.
    std::optional<std::uint16_t> styleOfKind(std::uint32_t column, CellKind kind) {
        const auto [known, isNew] = stylesOfKinds_.try_emplace({column, kind});
        for (std::uint32_t row = 0; isNew && !known->second && row < store_.rowCount(); ++row) {
            const CellStore::Entry* const entry = store_.find({row, column});
            if (entry != nullptr && store_.cellOf(*entry).kind == kind) {
                known->second = entry->style;
            }
        }
        return known->second;
    }

    /// Only a cell's style tells a date from a number.
    std::uint16_t styleShowing(CellKind kind, std::uint16_t own, std::uint32_t column) {
        const bool isDate = kind == CellKind::Date;
        if ((kind != CellKind::Number && !isDate) || (formats_.of(own) == NumberFormat::Date) == isDate) {
            return own;
        }
        const auto anyDate = std::ranges::find(formats_.byStyle, NumberFormat::Date);
        const bool borrows = isDate && anyDate != formats_.byStyle.end();
        return styleOfKind(column, kind)
            .value_or(borrows ? static_cast<std::uint16_t>(anyDate - formats_.byStyle.begin()) : std::uint16_t{0});
    }

    /// Nothing unless the text reads as a number, a bool or a date that such a cell can show.
    std::optional<WrittenCell> asValue(const std::string& text, CellKind like, std::uint16_t style) const {
        if (const std::optional<double> number = parseNumber(text); number && !losesDigitsAsNumber(text)) {
            return WrittenCell{.shown = formats_.shown(*number, style), .style = style, .value = exactNumber(*number)};
        }
        if (const std::optional<bool> truth = parseBool(text)) {
            return WrittenCell{{*truth ? "TRUE" : "FALSE", CellKind::Bool}, "b", style, *truth ? "1" : "0"};
        }
        const double days = parseDate(text, formats_.dateSystem).value_or(-1);
        const std::optional<std::string> date = shownDate(days, formats_.dateSystem);
        if (date && formats_.of(style) == NumberFormat::Date) {
            return WrittenCell{{*date, CellKind::Date}, "", style, exactNumber(days)};
        }
        if (date && like == CellKind::Date && style == 0) {
            return WrittenCell{{*date, CellKind::Date}, "d", style, *date};
        }
        return std::nullopt;
    }

    std::optional<WrittenCell> asKind(const std::string& text, CellKind kind, Model model, std::uint32_t column) {
        if (kind == CellKind::Error && kindOfField(text) == CellKind::Error) {
            return WrittenCell{{text, kind}, "e", model.style, text};
        }
        std::optional<WrittenCell> value = asValue(text, kind, styleShowing(kind, model.style, column));
        if (!value || value->shown.kind != kind) {
            return std::nullopt;
        }
        value->restyles = value->style != model.style;
        return value;
    }

    std::optional<WrittenCell> asTyped(const std::string& text, Model model, std::uint32_t column) {
        if (model.isTextOnPurpose) {
            return std::nullopt;
        }
        std::optional<WrittenCell> value = asValue(text, model.kind, model.style);
        // Among words alone, 1.10 is a version and not 1.1.
        const bool spoilsWord = value && model.kind == CellKind::Text && value->shown.text != text &&
                                !styleOfKind(column, value->shown.kind);
        return spoilsWord ? std::nullopt : value;
    }

    WrittenCell write(const CellInput& input, Model model, std::uint32_t column) {
        if (input.text.empty()) {
            return {.style = model.style};
        }
        std::optional<WrittenCell> value;
        if (!input.isScript) {
            value = input.kind ? asKind(input.text, *input.kind, model, column) : asTyped(input.text, model, column);
        }
        return value.value_or(WrittenCell{{input.text, CellKind::Text}, "inlineStr", model.style});
    }

    const Sheet& saved_;
    const CellStore& store_;
    const SheetShape& shape_;
    const NumberFormats& formats_;
    ValueStyles originals_;
    std::optional<std::uint32_t> firstDataRow_;
    std::map<std::uint32_t, Column> columns_;
    std::map<std::pair<std::uint32_t, CellKind>, std::optional<std::uint16_t>> stylesOfKinds_;
};

} // namespace

WrittenCells planEdits(const Sheet& saved, const SheetShape& shape, const NumberFormats& formats,
                       const SheetInputs& inputs) {
    EditPlanner planner(saved, shape, formats, inputs);
    WrittenCells cells;
    for (const auto& [at, input] : inputs) {
        cells.emplace_hint(cells.end(), at, planner.plan(at, input));
    }
    return cells;
}

} // namespace cantrip::tables
