// Chooses the column whose cells name a table's records.
#pragma once

#include "core/tables/layout/sample.h"

namespace cantrip::tables {

std::optional<std::uint32_t> chooseKeyColumn(const SampleRow& names, Rows records);

} // namespace cantrip::tables
