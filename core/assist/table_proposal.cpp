#include "core/assist/table_proposal.h"

#include "core/assist/table_keys.h"
#include "core/assist/text_search.h"
#include "core/project/files.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <array>

namespace cantrip {
namespace {

constexpr std::uint32_t sampledRows = 400;
constexpr std::size_t mostSamples = 24;
constexpr std::uint32_t mostColumnsTried = 512;

using Samples = std::vector<SourcePtr>;

/// Distinct cells of that kind, from rows all over the sheet.
Samples samplesOf(const Sheet& sheet, const SheetLayout& layout, std::uint32_t column, CellKind kind = CellKind::Text) {
    const std::uint32_t rows = sheet.rowCount() - std::min(sheet.rowCount(), layout.firstDataRow);
    Samples samples;
    for (std::uint32_t step = 0; step < std::min(rows, sampledRows) && samples.size() < mostSamples; ++step) {
        const std::uint32_t row =
            layout.firstDataRow + (rows <= sampledRows ? step : (step * (rows / sampledRows)) + (step % 2));
        const Cell cell = sheet.cell({row, column});
        const std::string_view text = trimmedCell(cell.text);
        if (cell.kind == kind && !text.empty() && isDataRow(sheet, layout, row) &&
            std::ranges::none_of(samples, [&](const SourcePtr& known) { return known->text() == text; })) {
            samples.push_back(makeSource({}, std::string(text)));
        }
    }
    return samples;
}

bool mentions(std::string_view header, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [key = searchKey(header)](std::string_view word) { return key.contains(word); });
}

/// As OnCast does with "On".
bool startsWithWord(std::string_view header, std::string_view word) {
    return header.size() > word.size() && sameName(header.substr(0, word.size()), word) &&
           (header[word.size()] == '_' || (header[word.size()] >= 'A' && header[word.size()] <= 'Z'));
}

std::ptrdiff_t errorsIn(const SourcePtr& sample, const Library& library, const ScriptOptions& options) {
    return std::ranges::count(checkScript(sample, library, options).diagnostics, Severity::Error,
                              &Diagnostic::severity);
}

enum class Likeness : std::uint8_t { Prose, Code, KnownCode };

/// Paths, dates and lists such as `a/b`, `1-2` and `1,2` may well parse, so it takes a call or a sum to be code.
Likeness likenessOf(const SourcePtr& sample, const Library& library) {
    bool hasName = false;
    bool isCode = false;
    Lexer lexer(sample->text());
    Token before;
    for (Token token = lexer.next(); token.kind != TokenKind::End; before = std::exchange(token, lexer.next())) {
        const bool isCall = token.kind == TokenKind::OpenParen && before.kind == TokenKind::Name;
        if (isCall && library.find(normalised(sample->text().substr(before.range.begin, before.range.size())))) {
            return Likeness::KnownCode;
        }
        hasName = hasName || token.kind == TokenKind::Name;
        isCode = isCode || (isCall && !token.respelt && before.range.end == token.range.begin) ||
                 token.kind == TokenKind::Star ||
                 (token.kind >= TokenKind::Equal && token.kind <= TokenKind::GreaterEqual);
    }
    const bool parses = hasName && isCode &&
                        !std::ranges::contains(checkScript(sample, library).diagnostics, "syntax", &Diagnostic::code);
    return parses ? Likeness::Code : Likeness::Prose;
}

bool holdsScripts(const Sheet& sheet, const SheetLayout& layout, std::uint32_t column, const Library& library) {
    const Samples samples = samplesOf(sheet, layout, column);
    if (samples.empty()) {
        const std::string_view header = trimmedCell(sheet.cell({layout.nameRow, column}).text);
        return sheet.cell({layout.firstDataRow, column}).text.empty() &&
               (startsWithWord(header, "On") ||
                (mentions(header, {"script", "脚本"}) && !mentions(header, {"descript"})));
    }
    std::size_t score = 0;
    for (const SourcePtr& sample : samples) {
        const Likeness likeness = likenessOf(sample, library);
        score += likeness == Likeness::KnownCode ? 3 : likeness == Likeness::Code ? 2 : 0;
    }
    return score > samples.size();
}

/// That with the fewest errors; then that with the table's name; then that which offers least.
std::string domainFor(const Samples& samples, std::string_view table, const Library& library) {
    const Domain* best = nullptr;
    std::tuple<std::ptrdiff_t, bool, std::size_t> bestCost;
    std::ptrdiff_t worst = 0;
    for (const Domain& domain : library.catalogue().domains()) {
        std::ptrdiff_t errors = 0;
        for (const SourcePtr& sample : samples) {
            errors += errorsIn(sample, library, {.domain = domain.name});
        }
        worst = std::max(worst, errors);
        const std::tuple cost(errors, !sameName(domain.name, table), domain.parameters.size());
        if (best == nullptr || cost < bestCost) {
            best = &domain;
            bestCost = cost;
        }
    }
    const auto needsOne = [&](const SourcePtr& sample) { return checkScript(sample, library).domain != noDomain; };
    const bool hasReason = best != nullptr && (std::get<0>(bestCost) < worst || sameName(best->name, table) ||
                                               std::ranges::any_of(samples, needsOne));
    return hasReason ? best->name : "";
}

bool holdsConditions(const Samples& samples, std::string_view header, const std::string& domain,
                     const Library& library) {
    std::ptrdiff_t votes = 0;
    for (const SourcePtr& sample : samples) {
        // A result of unknown type passes for both, and so has no say.
        const std::ptrdiff_t asBool = errorsIn(sample, library, {domain, "bool"});
        if (asBool > errorsIn(sample, library, {domain})) {
            --votes;
        } else if (asBool < errorsIn(sample, library, {domain, "int"})) {
            ++votes;
        }
    }
    return votes != 0 ? votes > 0 : mentions(header, {"condition", "条件"}) || startsWithWord(header, "Can");
}

std::string nameFor(const Workbook& workbook, const Sheet& sheet, std::string_view document,
                    const Catalogue& catalogue) {
    const auto isReferredTo = [&](std::string_view name) {
        return std::ranges::any_of(catalogue.methods(), [&](const Method& method) {
            return std::ranges::any_of(method.parameters,
                                       [&](const Parameter& each) { return sameName(each.ref, name); });
        });
    };
    const std::string file = pathToUtf8(pathFromUtf8(document).stem());
    const std::string_view name = trimmedCell(sheet.name());
    const std::string_view word = name.substr(0, name.find_last_not_of("0123456789 ") + 1);
    const bool isGeneric = name.empty() || name.starts_with("__") || sameName(word, "Sheet") || word == "工作表";
    // A workbook that began as a copy of another often keeps that one's sheet name.
    const bool mayBeLeftOver =
        !searchKey(file).contains(searchKey(name)) && sheet.rowCount() > 0 &&
        std::ranges::count_if(workbook.sheets(), [](const SheetPtr& each) { return each->rowCount() > 0; }) == 1;
    return isGeneric || ((mayBeLeftOver || isReferredTo(file)) && !isReferredTo(name)) ? file : std::string(name);
}

bool isNamedAsNotes(std::string_view sheet) {
    constexpr auto names =
        std::to_array<std::string_view>({"Readme", "Notes", "Help", "Changelog", "备注", "注释", "目录"});
    return sheet.starts_with('#') || sheet.starts_with('@') || sheet.starts_with("__") || sheet.ends_with("说明") ||
           std::ranges::any_of(names, [&](std::string_view name) { return sameName(name, sheet); });
}

} // namespace

ColumnPlan proposeColumn(const Sheet& sheet, const TablePlan& table, std::uint32_t column, const Library& library) {
    const Samples samples = samplesOf(sheet, table.layout(), column);
    ColumnPlan plan{domainFor(samples, table.name, library)};
    if (samplesOf(sheet, table.layout(), column, CellKind::Number).empty() &&
        holdsConditions(samples, trimmedCell(sheet.cell({table.nameRow, column}).text), plan.domain, library)) {
        plan.returns = "bool";
    }
    return plan;
}

bool mayBeNotes(const Sheet& sheet, const TablePlan& plan) {
    if (isNamedAsNotes(trimmedCell(sheet.name())) || plan.keyColumns.empty()) {
        return true;
    }
    const std::uint32_t key = plan.keyColumns.front();
    const bool hasIds = mentions(sheet.cell({plan.nameRow, key}).text, {"id", "key", "code", "编号"}) ||
                        sheet.cell({plan.firstDataRow, key}).kind == CellKind::Number;
    const bool hasTypeRows = plan.nameRow == 0 && plan.firstDataRow > 1;
    return !hasIds && !hasTypeRows && plan.columns.empty();
}

TablePlan proposeTable(const Workbook& workbook, std::uint32_t sheet, std::string_view document,
                       const Library& library) {
    const Sheet& cells = workbook.sheet(sheet);
    TablePlan plan{.sheet = sheet, .name = nameFor(workbook, cells, document, library.catalogue())};
    const std::optional<SheetLayout> layout = detectLayout(cells);
    if (!layout) {
        return plan;
    }
    plan.included = !cells.isHidden() && layout->keyColumn;
    plan.nameRow = layout->nameRow;
    plan.firstDataRow = layout->firstDataRow;
    if (layout->keyColumn) {
        plan.keyColumns = proposeKey(cells, *layout);
    }
    for (std::uint32_t column = 0; column < std::min(cells.columnCount(), mostColumnsTried); ++column) {
        if (!std::ranges::contains(plan.keyColumns, column) && holdsScripts(cells, *layout, column, library)) {
            plan.columns.emplace(column, proposeColumn(cells, plan, column, library));
        }
    }
    return plan;
}

} // namespace cantrip
