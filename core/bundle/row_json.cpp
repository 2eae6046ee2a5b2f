#include "core/bundle/row_json.h"

#include "core/check/row.h"
#include "core/vm/tagged_json.h"

namespace cantrip {

std::string rowToJson(const TableRow& row) {
    std::string json = "{";
    const RowColumns& columns = row.table->columns();
    for (std::size_t column = 0; column < columns.size(); ++column) {
        std::string value;
        appendValue(value, row.table->value(row.index, column));
        json.append(column == 0 ? "" : ",").append(quoteJson(columns[column].name)).append(":").append(value);
    }
    return json + '}';
}

std::optional<TableRow> rowFromJson(const Json& object) {
    RowValues values;
    for (const Json& cell : object.items) {
        values.emplace_back(cell.key, valueFromJson(cell).value_or(Value()));
    }
    return rowOf(std::move(values));
}

} // namespace cantrip
