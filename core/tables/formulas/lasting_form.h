// A value in a form that outlives another program's save, which may round its last digit the other way, turn a bool or
// a date into a number, or respell its line breaks.
#pragma once

#include "core/tables/cell_text.h"

namespace cantrip::tables {

std::string lastingForm(const Cell& cell, DateSystem dates);

/// Those that it may have had before such a save. There are several for a value on the edge of a rounding.
std::vector<std::string> earlierForms(const Cell& cell, DateSystem dates);

} // namespace cantrip::tables
