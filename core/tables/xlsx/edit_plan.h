// Decides what each edit of a worksheet becomes: text, a number, a bool or a date, and in which style.
#pragma once

#include "core/tables/table_file.h"
#include "core/tables/xlsx/sheet_reader.h"

namespace cantrip::tables {

WrittenCells planEdits(const Sheet& saved, const SheetShape& shape, const NumberFormats& formats,
                       const SheetInputs& inputs);

} // namespace cantrip::tables
