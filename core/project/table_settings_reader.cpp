#include "core/project/table_settings_reader.h"

#include "core/json/messages.h"
#include "core/project/files.h"
#include "core/project/table_messages.h"
#include "core/tables/layout.h"

namespace cantrip {
namespace {

namespace say = project_messages;
using Kind = Json::Kind;

std::optional<std::uint32_t> readRow(JsonReader& reader, const Json& table, std::string_view key) {
    const Json* json = reader.member(table, key, Kind::Number);
    if (json == nullptr) {
        return std::nullopt;
    }
    const std::int64_t number = json->toInt().value_or(0);
    if (number < 1 || number > mostRows) {
        reader.report(say::notARowNumber, json->range, {std::string(key), std::to_string(mostRows)});
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(number - 1);
}

std::vector<ColumnName> readKey(JsonReader& reader, const Json& table) {
    const Json* key = table.find("key");
    std::vector<ColumnName> columns;
    if (key == nullptr || key->kind == Kind::Null) {
        return columns;
    }
    for (const Json& column : key->kind == Kind::List && !key->items.empty() ? key->items : std::span(key, 1)) {
        if (column.kind != Kind::String || trimmedCell(column.text).empty()) {
            reader.report(say::notAKey, column.range);
        }
        columns.push_back({column.text, column.range});
    }
    return columns;
}

std::vector<ColumnSettings> readColumns(JsonReader& reader, const Json& table) {
    std::vector<ColumnSettings> columns;
    const Json* all = reader.member(table, "columns", Kind::Object);
    for (const Json& json : all != nullptr ? all->items : std::span<const Json>()) {
        if (json.kind != Kind::Object) {
            reader.report(json_messages::needsObject, json.range, {quoteJson(json.key)});
            continue;
        }
        reader.warnOfMisspeltKeys(json, {"domain", "returns", "default"});
        columns.push_back({readScriptKind(reader, json), {std::string(trimmedCell(json.key)), json.keyRange}});
        if (const Json* fallback = reader.member(json, "default", Kind::String)) {
            columns.back().fallback = fallback->text;
            columns.back().fallbackRange = fallback->range;
        }
    }
    return columns;
}

} // namespace

ScriptKind readScriptKind(JsonReader& reader, const Json& json) {
    ScriptKind kind;
    if (const Json* domain = reader.member(json, "domain", Kind::String)) {
        kind.options.domain = domain->text;
        kind.domainRange = domain->range;
    }
    if (const Json* returns = reader.member(json, "returns", Kind::String)) {
        kind.options.returns = returns->text;
        kind.returnsRange = returns->range;
    }
    return kind;
}

std::optional<TableSettings> readTableSettings(JsonReader& reader, const Json& json, const std::string& document,
                                               std::span<const TableSettings> earlier) {
    const std::size_t before = reader.errorCount();
    reader.warnOfMisspeltKeys(
        json, {"name", "file", "sheet", "nameRow", "firstDataRow", "key", "columns", "encoding", "delimiter"});
    TableSettings table{.name = reader.text(json, "name"),
                        .document = document,
                        .fileRange = json.find("file")->range,
                        .options = {reader.text(json, "encoding"), reader.text(json, "delimiter")},
                        .nameRow = readRow(reader, json, "nameRow"),
                        .firstDataRow = readRow(reader, json, "firstDataRow"),
                        .key = readKey(reader, json),
                        .columns = readColumns(reader, json)};
    if (const Json* sheet = reader.member(json, "sheet", Kind::String)) {
        table.sheet = sheet->text;
        table.sheetRange = sheet->range;
    }
    if (table.name.empty()) {
        table.name = pathToUtf8(pathFromUtf8(document).stem());
    }
    if (table.firstDataRow && table.firstDataRow <= table.nameRow.value_or(0)) {
        reader.report(say::dataAboveNames, json.find("firstDataRow")->range);
    }
    for (const TableSettings& other : earlier) {
        if (sameName(other.name, table.name)) {
            reader.report(say::tableNamedTwice, table.fileRange, {table.name});
        } else if (other.document == document && other.options != table.options) {
            reader.report(say::readTwoWays, table.fileRange, {document});
        }
    }
    return reader.errorCount() == before ? std::optional(std::move(table)) : std::nullopt;
}

} // namespace cantrip
