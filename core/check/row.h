// What a cell's script sees as `row`: the other cells of its row. They are constants, compiled into the script, so a
// game needs no table to run it.
#pragma once

#include "core/check/check.h"

#include <map>

namespace cantrip {

inline constexpr std::string_view rowName = "row";

struct RowColumn {
    std::string name;
    /// bool, int, float or string.
    Type type;
    /// Another column has the same name, so neither can be read.
    bool repeated = false;
    /// If it is text although most of its cells are not: a cell that made it so, as in `D17 "12a"`.
    std::string oddCell;
    /// That cell may be a number with a decimal comma, or with its thousands marked.
    bool mayBeNumbers = false;
    /// The cells that hold a spreadsheet's error, as in `D17 (#N/A)`, by row.
    std::map<std::uint32_t, std::string> errors;

    bool operator==(const RowColumn&) const = default;
};

using RowColumns = std::vector<RowColumn>;

/// It never changes, so threads may share it.
class Rows {
public:
    virtual ~Rows() = default;

    virtual const RowColumns& columns() const = 0;
    /// Of the column's type; zero or empty for an empty cell.
    virtual Value value(std::uint32_t row, std::size_t column) const = 0;
};

using RowValues = std::vector<std::pair<std::string, Value>>;

/// The cells of its row that a script reads, in the order of the columns.
RowValues valuesRead(const CheckedSource& checked, const TableRow& row);
/// A row with only these cells, as a bundle or a recording holds it. Nothing if a value is of no column's type.
std::optional<TableRow> rowOf(RowValues values);

} // namespace cantrip
