#include "app/cli/table_commands.h"

#include "app/cli/messages.h"
#include "app/cli/running.h"
#include "core/json/json.h"
#include "core/project/export.h"
#include "core/project/project_checker.h"
#include "core/project/project_file.h"
#include "core/project/project_folder.h"
#include "core/project/table_files.h"
#include "core/project/table_finder.h"
#include "core/project/table_messages.h"
#include "core/project/text_file.h"
#include "core/tables/stale_formulas.h"

#include <algorithm>
#include <format>

namespace cantrip {
namespace {

constexpr Message notACell{"usage", "{0} is not a cell. Write its column and its row, as in F12.",
                           "{0} 不是单元格。请写出列和行，例如 F12。"};
constexpr Message notText{"usage", "The text to write is not UTF-8.", "要写入的文字不是 UTF-8。"};
constexpr Message noneStale{"", "No formula in {0} is out of date.", "{0} 中没有过时的公式。"};
constexpr Message staleCleared{"", "Emptied the formulas that were out of date: {1}. Now open {0} and save it.",
                               "已清空 {1} 个过时的公式结果。请打开 {0} 并保存。"};
constexpr Message notExported{"", "Nothing was exported, because of the errors above.", "因为有上述错误，没有导出。"};
constexpr Message nothingToExport{"usage", "There is no project at {0}.", "{0} 处没有项目。"};
constexpr Message exported{"", "Wrote {0} scripts and {1} machines to {2}.",
                           "已把 {0} 个脚本和 {1} 个状态机写入 {2}。"};

void printCells(const Sheet& sheet, Console& console) {
    const std::string opening = R"({"sheet": )" + quoteJson(sheet.name()) + R"(, "cell": ")";
    std::vector<CellInRow> cells;
    std::string lines;
    for (std::uint32_t row = 0; row < sheet.rowCount(); ++row) {
        sheet.cellsOfRow(row, cells);
        lines.clear();
        for (const auto& [column, cell] : cells) {
            if (!cell.text.empty()) {
                lines.append(opening).append(CellAddress{row, column}.name()).append(R"(", "text": )");
                lines.append(quoteJson(cell.text)).append("}\n");
            }
        }
        console.write(lines);
    }
}

void printLayout(const Sheet& sheet, Console& console) {
    const std::optional<SheetLayout> layout = detectLayout(sheet);
    console.write(std::format(R"({{"sheet": {}, "nameRow": {}, "firstDataRow": {}, "keyColumn": {}}})"
                              "\n",
                              quoteJson(sheet.name()), layout ? std::to_string(layout->nameRow + 1) : "null",
                              layout ? std::to_string(layout->firstDataRow + 1) : "null",
                              layout && layout->keyColumn ? quoteJson(columnLetters(*layout->keyColumn)) : "null"));
}

/// What the project around a file, if there is one, says about it.
std::vector<TableSettings> settingsFor(const Path& file) {
    const std::optional<Path> folder = findProjectFolder(file);
    const Result<TextFile> text = folder ? readTextFile(*folder / projectFileName) : TextFile();
    Diagnostics ignored;
    std::vector<TableSettings> tables = readProjectFile(makeSource({}, text ? text->text : ""), ignored).tables;
    std::erase_if(tables, [&](const TableSettings& table) {
        std::error_code absent;
        return !std::filesystem::equivalent(*folder / pathFromUtf8(table.document), file, absent);
    });
    return tables;
}

bool holdsScript(const Workbook& workbook, CellRef ref, std::span<const TableSettings> tables) {
    return std::ranges::any_of(tables, [&](const TableSettings& table) {
        Diagnostics ignored;
        const std::optional<FoundTable> found = findTableIn(workbook, table, ignored);
        return found && found->sheet == ref.sheet && ref.at.row >= found->layout.firstDataRow &&
               std::ranges::contains(found->columns, ref.at.column);
    });
}

Result<> setCell(const TableRequest& request, const Workbook& workbook, std::uint32_t sheet,
                 std::span<const TableSettings> tables) {
    const std::optional<CellAddress> at = parseCellAddress(request.cell);
    if (!at) {
        return Refusal{&notACell, {request.cell}};
    }
    if (findInvalidUtf8(request.text) != std::string_view::npos) {
        return Refusal{&notText, {}};
    }
    const CellRef ref{sheet, *at};
    const CellInput input{request.text, holdsScript(workbook, ref, tables)};
    if (std::optional<Refusal> objection = workbook.objectionTo(ref, input)) {
        return *std::move(objection);
    }
    const WorkbookPtr edited = workbook.withEdits({{ref, input}});
    const Result<WorkbookPtr> saved =
        edited->edits().empty() ? edited : saveTableFile(pathFromUtf8(request.file), request.file, *edited);
    return saved ? Result<>() : saved.refusal();
}

ExitStatus clearStale(const TableRequest& request, const Workbook& workbook, Console& console) {
    const std::size_t count = staleFormulas(workbook).size();
    if (count > 0) {
        const Result<WorkbookPtr> saved =
            replaceTableFile(pathFromUtf8(request.file), request.file, workbook, withoutStaleValues(workbook));
        if (!saved) {
            return console.refuse(saved.refusal());
        }
    }
    console.tell(count > 0 ? staleCleared : noneStale, {request.file, std::to_string(count)});
    return ExitStatus::Fine;
}

} // namespace

ExitStatus execute(const TableRequest& request, Console& console) {
    const Path file = pathFromUtf8(request.file);
    const std::vector<TableSettings> tables = settingsFor(file);
    TableOptions options = tables.empty() ? TableOptions() : tables.front().options;
    options.encoding = request.encoding.empty() ? options.encoding : request.encoding;
    const Result<WorkbookPtr> read = readTableFile(file, request.file, options);
    if (!read) {
        return console.refuse(read.refusal());
    }
    const Workbook& workbook = **read;
    if (request.action == TableRequest::Action::ClearStale) {
        return clearStale(request, workbook, console);
    }
    const bool named = !request.sheet.empty() && !workbook.isDelimited();
    const std::optional<std::uint32_t> sheet = named ? workbook.findSheet(request.sheet) : 0;
    if (!sheet || (workbook.sheets().empty() && request.action == TableRequest::Action::Set)) {
        return console.refuse({&project_messages::noSuchSheet, {request.file, request.sheet, sheetNames(workbook)}});
    }
    if (request.action == TableRequest::Action::Set) {
        const Result<> written = setCell(request, workbook, *sheet, tables);
        return written ? ExitStatus::Fine : console.refuse(written.refusal());
    }
    for (const SheetPtr& each : named ? std::span(workbook.sheets()).subspan(*sheet, 1) : workbook.sheets()) {
        (request.action == TableRequest::Action::Cells ? printCells : printLayout)(*each, console);
    }
    return ExitStatus::Fine;
}

ExitStatus execute(const ExportRequest& request, Console& console) {
    const std::string path = request.path.empty() ? "." : request.path;
    const Result<ProjectPtr> opened = openProject(path, request.catalogues, OpenOptions::Scripts::All);
    if (!opened) {
        return console.refuse(opened.refusal());
    }
    const Project& project = **opened;
    if (!project.hasProjectFile() && project.scripts().empty() && project.machines().empty()) {
        return console.refuse({&nothingToExport, {path}});
    }
    const CheckWatcher watcher{
        [&](std::size_t done, std::size_t total) { console.showProgress(cli_messages::checking, done, total); }};
    Diagnostics problems = ProjectChecker().check(project, watcher).value();
    const Bundle bundle = hasErrors(problems) ? Bundle() : bundleOf(project, problems);
    console.report(problems);
    if (hasErrors(problems)) {
        console.tell(notExported, {});
        return exitStatusFor(problems);
    }
    const Path file = absolutePath(pathFromUtf8(request.bundle));
    const Result<> made = makeFolder(file.parent_path());
    if (const Result<> saved = made ? saveBundle(file, bundle) : made; !saved) {
        return console.refuse(saved.refusal());
    }
    console.showSummary(
        exported, {std::to_string(bundle.scripts.size()), std::to_string(bundle.machines.size()), request.bundle});
    return ExitStatus::Fine;
}

} // namespace cantrip
