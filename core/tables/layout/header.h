// Finds a table's header: the rows of names, types and descriptions between any titles and the first record. A row
// below the first of them counts as header only on evidence, since a record that is taken for one goes unchecked.
#pragma once

#include "core/tables/layout/sample.h"

namespace cantrip::tables {

/// The index of its first row. Nothing if the rows hold no table.
std::optional<std::size_t> findHeaderStart(Rows rows);
/// How many rows the header has, if it starts with the first of these.
std::size_t headerLength(Rows rows);
/// The index, among a header's rows, of the one that names the columns.
std::size_t chooseNameRow(Rows header);

} // namespace cantrip::tables
