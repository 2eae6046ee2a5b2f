// Reads the texts that a workbook's cells share, with rich text as plain text and phonetic runs left out.
#pragma once

#include "core/tables/cell_store.h"
#include "core/tables/xlsx/package.h"

namespace cantrip::tables {

/// `part` is empty if the workbook has none.
Result<std::shared_ptr<const SharedStrings>> readSharedStrings(const Package& package, const std::string& part);

} // namespace cantrip::tables
