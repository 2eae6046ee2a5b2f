#include "core/project/table_finder.h"

#include "core/base/spelling.h"
#include "core/project/table_messages.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

namespace say = project_messages;

std::optional<std::uint32_t> letteredColumn(std::string_view name) {
    return name.starts_with('$') ? parseColumnLetters(name) : std::nullopt;
}

void addToList(std::string& list, std::string_view item) {
    list.append(list.empty() ? "" : ", ").append(item);
}

class TableFinder {
public:
    TableFinder(const Workbook& workbook, const TableSettings& settings, Diagnostics& problems)
        : workbook_(workbook), settings_(settings), problems_(problems),
          hints_{settings.nameRow, settings.firstDataRow} {
        const auto hint = [&](const ColumnName& name) {
            if (!letteredColumn(name.text)) {
                hints_.names.push_back(name.text);
            }
        };
        std::ranges::for_each(settings.key, hint);
        std::ranges::for_each(settings.columns, hint, &ColumnSettings::name);
    }

    std::optional<FoundTable> find() {
        const std::optional<std::uint32_t> index = settings_.sheet.empty() ? likeliestSheet() : namedSheet();
        if (!index) {
            return std::nullopt;
        }
        const Sheet& sheet = workbook_.sheet(*index);
        FoundTable found{*index, detectLayout(sheet, hints_).value_or(SheetLayout())};
        for (const ColumnName& name : settings_.key) {
            if (const std::optional<std::uint32_t> column = findColumn(sheet, found.layout, name)) {
                found.keyColumns.push_back(*column);
            }
        }
        for (const ColumnSettings& column : settings_.columns) {
            found.columns.push_back(findColumn(sheet, found.layout, column.name));
        }
        const std::optional<std::uint32_t> detected = found.layout.keyColumn;
        if (found.keyColumns.size() < settings_.key.size()) {
            found.keyColumns.clear();
        } else if (settings_.key.empty() && detected && !taken_.contains(*detected)) {
            found.keyColumns = {*detected};
        } else if (settings_.key.empty()) {
            report(say::noKeyColumn, settings_.fileRange, {labelOf(sheet)});
        }
        found.layout.keyColumn = found.keyColumns.empty() ? std::nullopt : std::optional(found.keyColumns.front());
        return found;
    }

private:
    void report(const Message& message, Range range, std::vector<std::string> arguments) {
        problems_.push_back({&message, nullptr, range, std::move(arguments)});
    }

    std::string labelOf(const Sheet& sheet) const {
        return workbook_.isDelimited() ? settings_.document : settings_.document + '[' + sheet.name() + ']';
    }

    std::optional<std::uint32_t> namedSheet() {
        // Delimited text has one sheet, whatever the file has come to be called.
        const std::optional<std::uint32_t> index = workbook_.isDelimited() ? 0 : workbook_.findSheet(settings_.sheet);
        if (!index) {
            report(say::noSuchSheet, settings_.sheetRange,
                   {settings_.document, settings_.sheet, sheetNames(workbook_)});
        }
        return index;
    }

    /// That with the most of the named columns; then that with the table's name; then one that is not hidden.
    std::optional<std::uint32_t> likeliestSheet() {
        std::vector<std::uint32_t> best;
        std::tuple<std::ptrdiff_t, bool, bool> bestScore;
        for (std::uint32_t index = 0; index < workbook_.sheets().size(); ++index) {
            const Sheet& sheet = workbook_.sheet(index);
            const std::optional<SheetLayout> layout = detectLayout(sheet, hints_);
            if (!layout) {
                continue;
            }
            const auto isThere = [&](const std::string& name) { return !columnsCalled(sheet, *layout, name).empty(); };
            const std::tuple score(std::ranges::count_if(hints_.names, isThere), sameName(sheet.name(), settings_.name),
                                   !sheet.isHidden());
            if (best.empty() || score > bestScore) {
                best = {index};
                bestScore = score;
            } else if (score == bestScore) {
                best.push_back(index);
            }
        }
        if (best.empty()) {
            report(say::noTableFound, settings_.fileRange, {settings_.document});
            return std::nullopt;
        }
        // Taking the first would leave the others' scripts unchecked, and nobody would know.
        if (best.size() > 1 && !settings_.columns.empty() && std::get<0>(bestScore) == std::ssize(hints_.names)) {
            std::string names;
            for (const std::uint32_t index : best) {
                addToList(names, workbook_.sheet(index).name());
            }
            report(say::whichSheet, settings_.fileRange, {settings_.document, names});
        }
        return best.front();
    }

    /// Where a sheet has both Id and ID, the very spelling decides.
    static std::vector<std::uint32_t> columnsCalled(const Sheet& sheet, const SheetLayout& layout,
                                                    std::string_view name) {
        std::vector<CellInRow> headers;
        sheet.cellsOfRow(layout.nameRow, headers);
        std::vector<std::uint32_t> exact;
        std::vector<std::uint32_t> alike;
        for (const auto& [column, header] : headers) {
            if (sameName(header.text, name)) {
                (trimmedCell(header.text) == trimmedCell(name) ? exact : alike).push_back(column);
            }
        }
        return exact.empty() ? alike : exact;
    }

    std::optional<std::uint32_t> findColumn(const Sheet& sheet, const SheetLayout& layout, const ColumnName& name) {
        std::vector<std::uint32_t> found = columnsCalled(sheet, layout, name.text);
        if (const std::optional<std::uint32_t> lettered = letteredColumn(name.text); lettered && found.empty()) {
            found = {*lettered};
        }
        if (found.empty()) {
            reportMissing(sheet, layout, name);
        } else if (found.size() > 1) {
            std::string letters;
            for (const std::uint32_t column : found) {
                addToList(letters, "\"$" + columnLetters(column) + '"');
            }
            report(say::whichColumn, name.range, {name.text, labelOf(sheet), letters});
        } else if (found.front() >= sheet.columnCount()) {
            report(say::columnPastTheEnd, name.range, {name.text, labelOf(sheet)});
        } else if (!taken_.insert(found.front()).second) {
            report(say::columnInUse, name.range, {name.text});
        } else {
            return found.front();
        }
        return std::nullopt;
    }

    void reportMissing(const Sheet& sheet, const SheetLayout& layout, const ColumnName& name) {
        std::vector<CellInRow> headers;
        sheet.cellsOfRow(layout.nameRow, headers);
        std::string names;
        for (const CellInRow& header : headers) {
            addToList(names, trimmedCell(header.cell.text));
        }
        const std::string meant(
            nearestName(name.text, headers, [](const CellInRow& each) { return trimmedCell(each.cell.text); }));
        report(meant.empty() ? say::noSuchColumn : say::misspeltColumn, name.range,
               {name.text, labelOf(sheet), std::to_string(layout.nameRow + 1), meant.empty() ? names : meant});
    }

    const Workbook& workbook_;
    const TableSettings& settings_;
    Diagnostics& problems_;
    LayoutHints hints_;
    std::set<std::uint32_t> taken_;
};

} // namespace

std::string sheetNames(const Workbook& workbook) {
    std::string names;
    for (const SheetPtr& sheet : workbook.sheets()) {
        addToList(names, sheet->name());
    }
    return names;
}

std::optional<FoundTable> findTableIn(const Workbook& workbook, const TableSettings& settings, Diagnostics& problems) {
    return TableFinder(workbook, settings, problems).find();
}

} // namespace cantrip
