// An Excel workbook: puts its parts together on reading, and replaces the few that edits touch.
#include "core/tables/formulas/staleness.h"
#include "core/tables/messages.h"
#include "core/tables/table_limits.h"
#include "core/tables/xlsx/bookkeeping.h"
#include "core/tables/xlsx/edit_plan.h"
#include "core/tables/xlsx/shared_strings.h"
#include "core/tables/xlsx/sheet_patch.h"

#include <algorithm>
#include <future>
#include <mutex>

namespace cantrip::tables {
namespace {

struct XlsxFile final : Workbook::File {
    Contents contents;
    NumberFormats formats;
    std::vector<SheetShape> shapes;
    mutable std::once_flag onceForStaleness;
    mutable std::optional<Staleness> knownStaleness;

    Result<> read() {
        const Result<Package> package = Package::open(bytes, name);
        Result<Contents> found = package ? readContents(*package) : package.refusal();
        if (!found) {
            return found.refusal();
        }
        contents = std::move(*found);
        Result<NumberFormats> styles = readNumberFormats(*package, contents.stylesPart, contents.dateSystem);
        if (!styles) {
            return styles.refusal();
        }
        formats = std::move(*styles);
        Result<> outcome = readSheets(*package);
        awaitsRecalculation = contents.recalculatesOnLoad || std::ranges::any_of(shapes, &SheetShape::hasUncalculated);
        return outcome;
    }

    Result<> readSheets(const Package& package) {
        const auto strings = std::async([this] {
                                 const Result<Package> own = Package::open(bytes, name);
                                 return own ? readSharedStrings(*own, contents.stringsPart) : own.refusal();
                             }).share();
        std::uint64_t cellsLeft = maxTableCells;
        for (const SheetEntry& entry : contents.sheets) {
            Result<SheetPart> part = readSheetPart(package, entry.part, formats, cellsLeft);
            if (!part || !strings.get()) {
                return part ? strings.get().refusal() : part.refusal();
            }
            if (const std::optional<CellAddress> dangling = part->cells.finish(*strings.get())) {
                return Refusal{&table_messages::missingString, {name, entry.name, dangling->name()}};
            }
            sheets.push_back(std::make_shared<const Sheet>(entry.name, entry.hidden,
                                                           std::make_shared<const CellStore>(std::move(part->cells))));
            shapes.push_back(std::move(part->shape));
        }
        return sheets.empty() ? Refusal{&table_messages::noSheets, {name}} : Result<>();
    }

    WrittenCells plan(std::uint32_t sheet, const SheetInputs& inputs) const override {
        return planEdits(*sheets[sheet], shapes[sheet], formats, inputs);
    }

    std::optional<Refusal> objectionTo(CellRef ref, const CellInput& input) const override {
        for (const CellRange& merge : shapes[ref.sheet].merges) {
            if (merge.contains(ref.at) && merge.first != ref.at) {
                return Refusal{&table_messages::hiddenByMerge, {name, placeOf(ref), merge.first.name()}};
            }
        }
        // The table's own part repeats these texts, and Excel calls the file corrupt if they differ.
        for (const auto& [part, range, hasHeader, hasTotals] : contents.sheets[ref.sheet].tables) {
            if (range.contains(ref.at) &&
                ((hasHeader && ref.at.row == range.first.row) || (hasTotals && ref.at.row == range.last.row))) {
                return Refusal{&table_messages::tableHeading, {name, placeOf(ref)}};
            }
        }
        return objectionToLength(ref, input.text);
    }

    bool hasFormulas() const {
        return std::ranges::any_of(sheets, [](const SheetPtr& sheet) { return sheet->store()->hasFormulas(); });
    }

    const Staleness& staleness() const {
        std::call_once(onceForStaleness, [this] {
            knownStaleness.emplace(readFormulas(Package::open(bytes, name), contents, sheets), contents);
        });
        return *knownStaleness;
    }

    std::vector<CellRef> staleFormulas(const Workbook& edited) const override {
        const bool mayHaveAny = awaitsRecalculation || contents.hasStaleMark || !edited.edits().empty();
        return mayHaveAny && hasFormulas() ? staleness().formulas(edited) : std::vector<CellRef>();
    }

    Result<std::string> withoutStaleValues(const Workbook& saved) const override {
        std::map<std::uint32_t, WrittenCells> cells;
        for (const CellRef ref : staleFormulas(saved)) {
            cells[ref.sheet][ref.at].keepsFormula = true;
        }
        return cells.empty() ? bytes : patched(cells, "");
    }

    Result<std::string> patched(const Workbook& edited,
                                const std::map<std::uint32_t, WrittenCells>& cells) const override {
        return patched(cells, hasFormulas() ? staleness().markAfter(edited) : "");
    }

    Result<std::string> patched(const std::map<std::uint32_t, WrittenCells>& cells, const std::string& mark) const {
        const Result<Package> package = Package::open(bytes, name);
        if (!package) {
            return package.refusal();
        }
        std::map<std::string, std::vector<Splice>> parts;
        std::optional<Refusal> refusal;
        const auto replace = [&](const std::string& part, Result<std::vector<Splice>> splices) {
            if (splices) {
                parts[part] = std::move(*splices);
            } else {
                refusal = splices.refusal();
            }
        };
        for (const auto& [sheet, written] : cells) {
            const SheetEntry& entry = contents.sheets[sheet];
            replace(entry.part, patchedSheet(*package, entry.part, written));
            for (const ExcelTable& table : entry.tables) {
                if (const CellRange range = grownRange(table, entry, *sheets[sheet], shapes[sheet], written);
                    range != table.range) {
                    replace(table.part, resizedTable(*package, table, range));
                }
            }
        }
        if (hasFormulas() && (!contents.recalculatesOnLoad || contents.hasStaleMark || !mark.empty())) {
            replace(contents.workbookPart, withRecalculation(*package, contents.workbookPart, mark));
        }
        return refusal ? *refusal : package->replaced(parts);
    }
};

} // namespace

Result<FilePtr> readXlsx(std::string bytes, const std::string& name, const TableOptions& options) {
    auto file = std::make_shared<XlsxFile>();
    file->name = name;
    file->bytes = std::move(bytes);
    file->options = options;
    const Result<> read = file->read();
    return read ? Result<FilePtr>(std::move(file)) : read.refusal();
}

} // namespace cantrip::tables
