#include "core/tables/xlsx/sheet_reader.h"

#include "core/tables/messages.h"
#include "core/tables/table_limits.h"
#include "core/tables/xlsx/cell_cursor.h"
#include "core/tables/xlsx/plain_cell.h"
#include "core/tables/xlsx/xml_text.h"

namespace cantrip::tables {
namespace {

enum class ValueType : std::uint8_t { Number, Shared, Text, Bool, Error, IsoDate };

ValueType valueTypeOf(std::string_view type) {
    switch (type.size() == 1 ? type.front() : type.empty() ? 'n' : '\0') {
    case 'n': return ValueType::Number;
    case 's': return ValueType::Shared;
    case 'b': return ValueType::Bool;
    case 'e': return ValueType::Error;
    case 'd': return ValueType::IsoDate;
    default: return ValueType::Text;
    }
}

/// Excel allows fewer styles than 16 bits can count.
std::uint16_t styleOf(std::string_view index) {
    const std::uint32_t style = parseIndex(index).value_or(0);
    return style > UINT16_MAX ? 0 : static_cast<std::uint16_t>(style);
}

std::string_view withoutSpaces(std::string_view text) {
    while (!text.empty() && static_cast<unsigned char>(text.front()) <= ' ') {
        text.remove_prefix(1);
    }
    while (!text.empty() && static_cast<unsigned char>(text.back()) <= ' ') {
        text.remove_suffix(1);
    }
    return text;
}

class SheetReader final : public XmlReader {
public:
    SheetReader(SheetPart& sheet, const NumberFormats& formats, std::uint64_t& cellsLeft)
        : sheet_(sheet), formats_(formats), cellsLeft_(cellsLeft) {}

    std::vector<CellAddress> takeArrayCells() { return std::move(arrayCells_); }

private:
    void open(std::string_view name, XmlAttributes attributes) override {
        if (inCell_) {
            openInCell(name, attributes);
        } else if (inRow_ && depth() == 4 && name == "c") {
            openCell(attributes);
        } else if (inData_ && depth() == 3 && name == "row") {
            openRow(attributes);
        } else if (depth() == 2) {
            inData_ = name == "sheetData";
        } else if (depth() == 3 && name == "mergeCell") {
            if (const std::optional<CellRange> range = CellRange::parse(attributes["ref"])) {
                sheet_.shape.merges.push_back(*range);
            }
        } else if (depth() == 3 && name == "col") {
            sheet_.shape.columnStyles.push_back({attributes.number("min").value_or(0) - 1,
                                                 attributes.number("max").value_or(0) - 1,
                                                 styleOf(attributes["style"])});
        }
    }

    void close(std::string_view name) override {
        collectText(nullptr);
        if (depth() == 3) {
            inRow_ = false;
        } else if (inCell_ && depth() == 4) {
            inCell_ = false;
            addCell(withoutSpaces(value_));
        } else if (name == "t" && inCell_ && !inPhonetics_) {
            unescapeCellText(inline_, runStart_);
        } else if (name == "rPh") {
            inPhonetics_ = false;
        }
    }

    void openRow(XmlAttributes attributes) {
        inRow_ = true;
        if (!cursor_.enterRow(attributes["r"])) {
            refuse(table_messages::misplacedCell, {part(), std::string(attributes["r"])});
        } else if (attributes.isTrue("customFormat")) {
            sheet_.shape.rowStyles.emplace_back(cursor_.row(), styleOf(attributes["s"]));
        }
    }

    std::string_view shortcutStart() const override { return plainCellStart; }

    std::size_t takeShortcut(std::string_view xml) override {
        std::size_t taken = 0;
        for (PlainCellScanner scanner(xml); inRow_ && depth() == 3;) {
            const std::optional<PlainCell> cell = scanner.scan();
            if (!cell || valueTypeOf(cell->type) == ValueType::Text || !enterCell(*cell)) {
                break;
            }
            addCell(cell->value);
            taken = xml.size() - scanner.rest().size();
        }
        return taken;
    }

    void openCell(XmlAttributes attributes) {
        PlainCell cell;
        // One pass over the attributes, since this may run for every cell.
        for (const char** pair = attributes.pairs(); *pair != nullptr; pair += 2) {
            switch (pair[0][1] == '\0' ? pair[0][0] : '\0') {
            case 'r': cell.address = pair[1]; break;
            case 's': cell.style = pair[1]; break;
            case 't': cell.type = pair[1]; break;
            default: break;
            }
        }
        inCell_ = enterCell(cell);
        value_.clear();
    }

    bool enterCell(const PlainCell& cell) {
        isFormula_ = hasInline_ = false;
        type_ = valueTypeOf(cell.type);
        style_ = styleOf(cell.style);
        if (!cursor_.enterCell(cell.address)) {
            refuse(table_messages::misplacedCell, {part(), std::string(cell.address)});
            return false;
        }
        return makeRoomFor(1);
    }

    bool makeRoomFor(std::uint64_t cells) {
        if (cells > cellsLeft_) {
            refuse(table_messages::tooManyCells, {std::to_string(maxTableCells)});
            return false;
        }
        cellsLeft_ -= cells;
        return true;
    }

    void openInCell(std::string_view name, XmlAttributes attributes) {
        if (name == "v" && depth() == 5) {
            collectText(&value_);
        } else if (name == "is") {
            hasInline_ = true;
            inline_.clear();
        } else if (name == "t" && !inPhonetics_) {
            runStart_ = inline_.size();
            collectText(&inline_);
        } else if (name == "rPh") {
            inPhonetics_ = true;
        } else if (name == "f" && depth() == 5) {
            isFormula_ = true;
            if (const std::string_view type = attributes["t"]; type == "array" || type == "dataTable") {
                addArray(attributes["ref"]);
            }
        }
    }

    /// Only an array formula's first cell says that it is one.
    void addArray(std::string_view ref) {
        const std::optional<CellRange> range = CellRange::parse(ref);
        if (!range || !makeRoomFor(range->size())) {
            return;
        }
        for (std::uint32_t row = range->first.row; row <= range->last.row; ++row) {
            for (std::uint32_t column = range->first.column; column <= range->last.column; ++column) {
                arrayCells_.push_back({row, column});
            }
        }
    }

    void add(std::string_view text, CellKind kind) {
        sheet_.cells.add(cursor_.cell(), {text, kind, isFormula_}, style_);
    }

    void addCell(std::string_view value) {
        if (hasInline_ && (type_ == ValueType::Text || value.empty())) {
            add(inline_, CellKind::Text);
        } else if (type_ == ValueType::Text) {
            unescapeCellText(value_);
            add(value_, CellKind::Text);
        } else if (value.empty()) {
            sheet_.shape.hasUncalculated = sheet_.shape.hasUncalculated || isFormula_;
            add("", CellKind::Empty);
        } else if (type_ == ValueType::Number) {
            addNumber(value);
        } else if (type_ == ValueType::Shared) {
            sheet_.cells.addShared(cursor_.cell(), parseIndex(value).value_or(UINT32_MAX), isFormula_, style_);
        } else if (type_ == ValueType::Bool) {
            add(parseBool(value).value_or(value != "0") ? "TRUE" : "FALSE", CellKind::Bool);
        } else if (type_ == ValueType::Error) {
            add(value, CellKind::Error);
        } else {
            const std::optional<double> days = parseDate(value, formats_.dateSystem);
            add(shownDate(days.value_or(-1), formats_.dateSystem).value_or(std::string(value)), CellKind::Date);
        }
    }

    void addNumber(std::string_view value) {
        if (formats_.of(style_) != NumberFormat::Date && isShownNumber(value)) {
            add(value, CellKind::Number);
        } else if (const std::optional<double> number = parseNumber(value)) {
            const Sheet::EditedCell shown = formats_.shown(*number, style_);
            add(shown.text, shown.kind);
        } else {
            add(value, CellKind::Text);
        }
    }

    SheetPart& sheet_;
    const NumberFormats& formats_;
    std::uint64_t& cellsLeft_;
    CellCursor cursor_;
    std::vector<CellAddress> arrayCells_;
    bool inData_ = false;
    bool inRow_ = false;
    bool inCell_ = false;
    bool inPhonetics_ = false;

    // The cell that is being read.
    ValueType type_ = ValueType::Number;
    std::uint16_t style_ = 0;
    bool isFormula_ = false;
    bool hasInline_ = false;
    std::string value_;
    std::string inline_;
    std::size_t runStart_ = 0;
};

} // namespace

std::uint16_t SheetShape::styleAt(CellAddress at) const {
    const auto row = std::ranges::lower_bound(rowStyles, at.row, {}, [](const auto& each) { return each.first; });
    if (row != rowStyles.end() && row->first == at.row) {
        return row->second;
    }
    const auto column = std::ranges::find_if(
        columnStyles, [&](const ColumnStyle& each) { return each.first <= at.column && at.column <= each.last; });
    return column == columnStyles.end() ? 0 : column->style;
}

Result<SheetPart> readSheetPart(const Package& package, const std::string& part, const NumberFormats& formats,
                                std::uint64_t& cellsLeft) {
    SheetPart sheet;
    SheetReader reader(sheet, formats, cellsLeft);
    if (const Result<> read = reader.read(package, part); !read) {
        return read.refusal();
    }
    sheet.cells.markAsFormulas(reader.takeArrayCells());
    return sheet;
}

} // namespace cantrip::tables
