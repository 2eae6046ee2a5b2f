#include "editor/debugger/script_likeness.h"

#include "core/check/row.h"

namespace cantrip {
namespace {

RowValues valuesOf(const TableRow& row, std::string_view script) {
    RowValues values;
    for (std::size_t column = 0; row.table && column < row.table->columns().size(); ++column) {
        if (const std::string& name = row.table->columns()[column].name; script.contains(name)) {
            values.emplace_back(name, row.table->value(row.index, column));
        }
    }
    return values;
}

} // namespace

bool runsAlike(const ProjectScript& one, const ProjectScript& other) {
    const std::string_view text = one.source->text();
    return (one.source == other.source || (one.id() == other.id() && text == other.source->text())) &&
           one.options.domain == other.options.domain && one.options.returns == other.options.returns &&
           valuesOf(one.options.row, text) == valuesOf(other.options.row, text);
}

} // namespace cantrip
