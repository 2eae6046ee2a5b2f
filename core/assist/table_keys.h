// Keys: for a new table, and for new rows.
#pragma once

#include "core/tables/layout.h"

#include <span>

namespace cantrip {

/// The layout's key column, which it must have. If that repeats in the first rows, also as few of the columns of digits
/// after it as tell those rows apart, as with Id and Level.
std::vector<std::uint32_t> proposeKey(const Sheet& sheet, const SheetLayout& layout);

/// For a copy of each row, what to put in the last key column so that no other row or copy has its key: 102 after 101,
/// S010 after S009, Fire2 after Fire. Takes one pass over the key columns.
std::vector<std::string> nextFreeKeys(const Sheet& sheet, std::span<const std::uint32_t> keyColumns,
                                      std::span<const std::uint32_t> rows);

} // namespace cantrip
