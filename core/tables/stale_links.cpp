#include "core/tables/stale_links.h"

#include "core/tables/formulas/readers.h"
#include "core/tables/table_file.h"
#include "core/tables/xlsx/links.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <optional>
#include <set>
#include <utility>

namespace cantrip {
namespace {

using namespace tables;

/// The first and last cells of each range.
using Ranges = std::set<std::pair<CellAddress, CellAddress>>;

void gatherRanges(const Expression& expression, std::map<std::uint32_t, Ranges>& bySheet) {
    if (expression.kind == Expression::Kind::Cells) {
        bySheet[expression.area.sheet].emplace(expression.area.range.first, expression.area.range.last);
    }
    for (const Expression& part : expression.parts) {
        gatherRanges(part, bySheet);
    }
}

bool isCopyOf(const Sheet::EditedCell& copy, const Cell& cell) {
    if (copy.kind != CellKind::Number) {
        const auto withoutReturns = [](std::string text) {
            std::erase(text, '\r');
            return text;
        };
        return withoutReturns(copy.text) == withoutReturns(std::string(cell.text));
    }
    const double number = parseNumber(copy.text).value_or(0);
    switch (cell.kind) {
    case CellKind::Number: return std::abs(parseNumber(cell.text).value_or(NAN) - number) <= std::abs(number) * 1e-14;
    case CellKind::Bool: return parseBool(cell.text) == (number != 0);
    case CellKind::Date:
        return shownDate(number, DateSystem::From1900) == cell.text ||
               shownDate(number, DateSystem::From1904) == cell.text;
    default: return false;
    }
}

/// Of those that the link has copied or that formulas read. A link has no copy of a cell that was empty.
std::set<CellAddress> changedCells(const LinkedSheet& copy, const Ranges& read, const LinkedWorkbook& other) {
    const std::optional<std::uint32_t> index = other.workbook->isDelimited() ? 0 : other.workbook->findSheet(copy.name);
    std::set<CellAddress> changed;
    for (const auto& [at, cell] : copy.cells) {
        if (!index || !isCopyOf(cell, other.workbook->cell({*index, at})) ||
            std::ranges::binary_search(other.stale, CellRef{*index, at})) {
            changed.insert(at);
        }
    }
    if (!index) {
        return changed;
    }
    const Sheet& sheet = other.workbook->sheet(*index);
    for (const auto& [first, last] : read) {
        for (std::uint32_t row = first.row; row <= last.row && row < sheet.rowCount(); ++row) {
            for (std::uint32_t column = first.column; column <= last.column && column < sheet.columnCount(); ++column) {
                const CellAddress at{row, column};
                if (!copy.cells.contains(at) &&
                    (!sheet.cell(at).text.empty() || std::ranges::binary_search(other.stale, CellRef{*index, at}))) {
                    changed.insert(at);
                }
            }
        }
    }
    return changed;
}

} // namespace

std::vector<CellRef> formulasWithStaleLinks(const Workbook& workbook,
                                            const std::function<LinkedWorkbook(const std::string&)>& follow) {
    if (workbook.isDelimited()) {
        return {};
    }
    const Result<Package> package = Package::open(workbook.bytes(), workbook.file().name);
    const Result<Contents> contents = package ? readContents(*package) : package.refusal();
    const std::vector<Link> links = contents ? readLinks(*package, *contents) : std::vector<Link>();
    if (links.empty()) {
        return {};
    }
    // The linked sheets are numbered after the workbook's own.
    FormulaList list = readFormulas(package, *contents, workbook.file().sheets);
    const auto ownSheets = static_cast<std::uint32_t>(workbook.sheets().size());
    for (std::uint32_t number = 0, sheet = ownSheets; const Link& link : links) {
        ++number;
        for (const LinkedSheet& each : link.sheets) {
            list.sheets.emplace(std::format("[{}]{}", number, asciiLower(each.name)), sheet++);
        }
    }
    std::map<std::uint32_t, Ranges> read;
    for (const Formula& formula : list.formulas) {
        if (const std::optional<Expression> parsed = parseFormula(list, formula)) {
            gatherRanges(*parsed, read);
        }
    }
    std::vector<CellRef> changed;
    for (std::uint32_t sheet = ownSheets; const Link& link : links) {
        const LinkedWorkbook other = follow(link.path);
        for (const LinkedSheet& each : link.sheets) {
            for (const CellAddress at :
                 other.workbook ? changedCells(each, read[sheet], other) : std::set<CellAddress>()) {
                changed.push_back({sheet, at});
            }
            ++sheet;
        }
    }
    const std::vector<bool> reached = Readers(list).of(std::move(changed), Readers::Reach::ThroughOthers);
    std::vector<CellRef> stale;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        if (reached[index]) {
            stale.push_back(list.formulas[index].ref);
        }
    }
    return stale;
}

} // namespace cantrip
