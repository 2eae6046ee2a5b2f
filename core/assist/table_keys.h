// Keys for new rows.
#pragma once

#include "core/tables/sheet.h"

#include <span>

namespace cantrip {

/// For a copy of each row, what to put in the last key column so that no other row or copy has its key: 102 after 101,
/// S010 after S009, Fire2 after Fire. Takes one pass over the key columns.
std::vector<std::string> nextFreeKeys(const Sheet& sheet, std::span<const std::uint32_t> keyColumns,
                                      std::span<const std::uint32_t> rows);

} // namespace cantrip
