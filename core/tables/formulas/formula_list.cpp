#include "core/tables/formulas/formula_list.h"

#include "core/tables/cell_store.h"
#include "core/tables/xlsx/cell_cursor.h"
#include "core/tables/xlsx/plain_cell.h"
#include "core/tables/xlsx/xml_reader.h"
#include "core/tables/xlsx/xml_text.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace cantrip::tables {
namespace {

class NameReader final : public XmlReader {
public:
    explicit NameReader(FormulaList& list) : list_(list) {}

private:
    void open(std::string_view name, XmlAttributes attributes) override {
        if (depth() == 3 && name == "definedName") {
            const auto [entry, isNew] = list_.names.try_emplace(asciiLower(attributes["name"]));
            entry->second.clear();
            collectText(isNew && attributes["localSheetId"].empty() ? &entry->second : nullptr);
        }
    }
    void close(std::string_view /*name*/) override { collectText(nullptr); }

    FormulaList& list_;
};

/// Gives their texts to the formulas that are listed already.
class TextReader final : public XmlReader {
public:
    TextReader(FormulaList& list, std::uint32_t sheet) : list_(list), sheet_(sheet) {}

private:
    void open(std::string_view name, XmlAttributes attributes) override {
        if (depth() == 2) {
            inData_ = name == "sheetData";
        } else if (inData_ && depth() == 3 && name == "row") {
            cursor_.enterRow(attributes["r"]);
        } else if (inData_ && depth() == 4 && name == "c") {
            cursor_.enterCell(attributes["r"]);
        } else if (inData_ && depth() == 5 && name == "f") {
            type_ = attributes["t"];
            group_ = attributes["si"];
            text_.clear();
            collectText(&text_);
        }
    }

    void close(std::string_view name) override {
        collectText(nullptr);
        if (!inData_ || depth() != 5 || name != "f" || type_ == "array" || type_ == "dataTable") {
            return;
        }
        Formula formula{{sheet_, cursor_.cell()}, cursor_.cell()};
        if (!text_.empty()) {
            unescapeCellText(text_);
            formula.text = static_cast<std::uint32_t>(list_.texts.size());
            list_.texts.push_back(text_);
        }
        if (type_ == "shared") {
            const Formula& first = text_.empty() ? groups_[group_] : groups_[group_] = formula;
            formula = {formula.ref, first.origin, first.text};
        }
        const auto listed = std::ranges::lower_bound(list_.formulas, formula.ref, {}, &Formula::ref);
        if (listed != list_.formulas.end() && listed->ref == formula.ref) {
            *listed = formula;
        }
    }

    std::string_view shortcutStart() const override { return plainCellStart; }

    std::size_t takeShortcut(std::string_view xml) override {
        std::size_t taken = 0;
        for (PlainCellScanner scanner(xml); inData_ && depth() == 3;) {
            const std::optional<PlainCell> cell = scanner.scan();
            if (!cell) {
                break;
            }
            cursor_.enterCell(cell->address);
            taken = xml.size() - scanner.rest().size();
        }
        return taken;
    }

    FormulaList& list_;
    std::uint32_t sheet_;
    CellCursor cursor_;
    bool inData_ = false;
    std::string type_;
    std::string group_;
    std::string text_;
    std::map<std::string, Formula> groups_;
};

} // namespace

FormulaList readFormulas(const Result<Package>& package, const Contents& contents,
                         const std::vector<SheetPtr>& sheets) {
    FormulaList list;
    for (std::uint32_t sheet = 0; sheet < sheets.size(); ++sheet) {
        list.sheets.emplace(asciiLower(sheets[sheet]->name()), sheet);
        const CellStore& store = *sheets[sheet]->store();
        for (std::uint32_t row = 0; store.hasFormulas() && row < store.rowCount(); ++row) {
            for (const CellStore::Entry& entry : store.row(row)) {
                if (entry.isFormula != 0) {
                    list.formulas.push_back({{sheet, {row, entry.column}}});
                }
            }
        }
        if (package && store.hasFormulas()) {
            std::ignore = TextReader(list, sheet).read(*package, contents.sheets[sheet].part);
        }
    }
    if (package) {
        std::ignore = NameReader(list).read(*package, contents.workbookPart);
    }
    return list;
}

} // namespace cantrip::tables
