// The cells that a script reads from its row, as bundles and recordings store them: {"Damage": 40, "Speed": 1.0}.
#pragma once

#include "core/check/check.h"
#include "core/json/json.h"

namespace cantrip {

/// Every column, so the row should be one from `rowOf`.
std::string rowToJson(const TableRow& row);
std::optional<TableRow> rowFromJson(const Json& object);

} // namespace cantrip
