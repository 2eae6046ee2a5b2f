#include "core/project/unsaved_copy.h"

#include "core/json/json_reader.h"
#include "core/tables/encoding.h"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

namespace cantrip {
namespace {

constexpr int copyFormat = 1;
/// Two texts of the largest size, with room for their escapes.
constexpr std::size_t maxCopyBytes = 8 * maxTextFileBytes;

/// In the order of `CellKind`.
constexpr auto kindNames = std::to_array<std::string_view>({"empty", "text", "number", "bool", "date", "error"});

std::string cellEntry(const UnsavedCell& cell) {
    std::string entry = std::format(R"({{"sheet": {}, "cell": "{}", "text": {})", cell.ref.sheet, cell.ref.at.name(),
                                    quoteJson(cell.input.text));
    entry += cell.input.isScript ? R"(, "script": true)" : "";
    entry += cell.input.kind ? R"(, "kind": )" + quoteJson(kindNames[std::to_underlying(*cell.input.kind)]) : "";
    entry += cell.label.empty() ? "" : R"(, "label": )" + quoteJson(cell.label);
    entry += cell.original ? R"(, "original": )" + quoteJson(*cell.original) : "";
    return entry + (cell.isLost ? R"(, "lost": true})" : "}");
}

std::optional<UnsavedCell> readCell(std::string_view line, const Workbook& base) {
    Diagnostics problems;
    JsonReader reader(makeSource({}, std::string(line)), problems);
    const Json entry = parseJson(reader.source(), problems).value_or(Json());
    const std::optional<CellAddress> at = parseCellAddress(reader.text(entry, "cell"));
    const std::int64_t sheet = entry.find("sheet") != nullptr ? entry.find("sheet")->toInt().value_or(-1) : -1;
    UnsavedCell cell{{static_cast<std::uint32_t>(sheet), at.value_or(CellAddress())},
                     {reader.text(entry, "text"), reader.flag(entry, "script")},
                     reader.text(entry, "label")};
    if (const auto* kind = std::ranges::find(kindNames, reader.text(entry, "kind")); kind != kindNames.end()) {
        cell.input.kind = static_cast<CellKind>(kind - kindNames.begin());
    }
    cell.isLost = reader.flag(entry, "lost");
    if (cell.isLost || entry.find("original") != nullptr) {
        cell.original = reader.text(entry, "original");
    }
    const bool isThere = at && sheet >= 0 && std::cmp_less(sheet, base.sheets().size());
    return problems.empty() && (cell.isLost || isThere) ? std::optional(std::move(cell)) : std::nullopt;
}

WorkbookPtr readBaseTable(JsonReader& reader, const Json& head, const Path& folder, const std::string& document) {
    const Path name = pathFromUtf8(reader.text(head, "table"));
    Result<std::string> bytes = readFile(folder / name.filename(), maxTableFileBytes);
    const TableOptions options{reader.text(head, "encoding"), reader.text(head, "delimiter")};
    const Result<WorkbookPtr> read = bytes ? Workbook::read(std::move(*bytes), document, options) : bytes.refusal();
    return read ? *read : nullptr;
}

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return line;
}

} // namespace

bool UnsavedCopy::operator==(const UnsavedCopy& other) const {
    return document == other.document && base.text == other.base.text && base.encoding == other.base.encoding &&
           text == other.text && baseTable == other.baseTable && cells == other.cells;
}

std::string writeUnsavedCopy(const UnsavedCopy& copy, std::string_view baseTableFile) {
    std::string text = std::format(R"({{"format": {}, "document": {}, )", copyFormat, quoteJson(copy.document));
    if (!copy.baseTable) {
        return text + std::format(R"("encoding": {}, "mark": {}, "text": {}, "base": {}}})"
                                  "\n",
                                  quoteJson(copy.base.encoding.name), copy.base.encoding.byteOrderMark,
                                  quoteJson(copy.text), quoteJson(copy.base.text));
    }
    const TableOptions& options = copy.baseTable->options();
    text += std::format(R"("table": {}, "encoding": {}, "delimiter": {}}})"
                        "\n",
                        quoteJson(baseTableFile), quoteJson(options.encoding), quoteJson(options.delimiter));
    // A line each, so that no paste is too large to read back.
    for (const UnsavedCell& cell : copy.cells) {
        text += cellEntry(cell) + '\n';
    }
    return text;
}

std::optional<UnsavedCopy> readUnsavedCopy(const Path& file) {
    const Result<std::string> bytes = readFile(file, maxCopyBytes);
    std::string_view rest = bytes ? std::string_view(*bytes) : std::string_view();
    Diagnostics problems;
    JsonReader reader(makeSource({}, std::string(takeLine(rest))), problems);
    const std::optional<Json> head = reader.readDocument(copyFormat);
    if (!head) {
        return std::nullopt;
    }
    UnsavedCopy copy{reader.text(*head, "document")};
    if (head->find("table") == nullptr) {
        reader.required(*head, "text", Json::Kind::String);
        copy.base = {reader.text(*head, "base"), {reader.text(*head, "encoding"), reader.flag(*head, "mark")}};
        copy.text = reader.text(*head, "text");
        return problems.empty() && isKnownEncoding(copy.base.encoding.name) ? std::optional(std::move(copy))
                                                                            : std::nullopt;
    }
    copy.baseTable = readBaseTable(reader, *head, file.parent_path(), copy.document);
    while (copy.baseTable && !rest.empty()) {
        std::optional<UnsavedCell> cell = readCell(takeLine(rest), *copy.baseTable);
        if (!cell) {
            return std::nullopt;
        }
        copy.cells.push_back(*std::move(cell));
    }
    return copy.baseTable ? std::optional(std::move(copy)) : std::nullopt;
}

std::string labelOf(const UnsavedCopy& copy, const UnsavedCell& cell) {
    return !cell.label.empty() || cell.isLost ? cell.label
                                              : copy.baseTable->sheet(cell.ref.sheet).name() + '!' + cell.ref.at.name();
}

RestoredCells restoreCells(const UnsavedCopy& copy, const WorkbookPtr& now, std::span<const TableSettings> tables) {
    CellEdits edits;
    for (const UnsavedCell& cell : copy.cells) {
        if (!cell.isLost) {
            edits[cell.ref] = cell.input;
        }
    }
    const CellMover mover(copy.baseTable->withEdits(std::move(edits)), now, tables);
    const bool isSameFile = copy.baseTable->bytes() == now->bytes() && copy.baseTable->options() == now->options();
    RestoredCells restored;
    for (const UnsavedCell& cell : copy.cells) {
        std::optional<CellRef> ref;
        if (!cell.isLost) {
            ref = isSameFile ? cell.ref : mover.follow(cell.ref);
        }
        const std::string theirs(ref ? now->cell(*ref).text : "");
        const std::string original = cell.original ? *cell.original : std::string(copy.baseTable->cell(cell.ref).text);
        // A save may have respelt it, as 1.50 becomes 1.5.
        if (ref && (cell.input.matches(now->cell(*ref)) ||
                    (theirs != original && theirs == mover.before().cell(cell.ref).text))) {
            continue;
        }
        if (ref) {
            restored.edits[*ref] = cell.input;
        }
        if (!ref || theirs != original) {
            restored.conflicts.emplace_back(CellConflict{cell.ref, ref, cell.input, original, theirs},
                                            labelOf(copy, cell));
        }
    }
    return restored;
}

} // namespace cantrip
