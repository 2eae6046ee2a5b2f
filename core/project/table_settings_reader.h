// Reads the entries of "tables" in cantrip.json.
#pragma once

#include "core/json/json_reader.h"
#include "core/project/table_settings.h"

namespace cantrip {

/// An object's "domain" and "returns".
ScriptKind readScriptKind(JsonReader& reader, const Json& json);

/// Nothing if it has a mistake, since a table that is half understood would be checked wrongly.
std::optional<TableSettings> readTableSettings(JsonReader& reader, const Json& json, const std::string& document,
                                               std::span<const TableSettings> earlier);

} // namespace cantrip
