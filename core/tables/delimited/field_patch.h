// Puts edited fields into delimited text, in the manner of those that are there.
#pragma once

#include "core/tables/delimited/dialect.h"
#include "core/tables/splice.h"
#include "core/tables/table_file.h"

namespace cantrip::tables {

enum class Quoting : std::uint8_t { AsTheFileDoes, Always };

/// In order. A field that was quoted stays so, and new rows are as wide as the widest.
std::vector<Splice> fieldSplices(std::string_view text, const Dialect& dialect, const WrittenCells& cells,
                                 Quoting quoting);

} // namespace cantrip::tables
