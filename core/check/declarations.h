// Reads the headings of a source's functions and stand-ins, so that any body can call them whatever their order.
#pragma once

#include "core/check/check.h"
#include "core/check/layers.h"

namespace cantrip {

/// Adds the functions to `code` and puts them on top of the layers. Mistakes and names go to `checked`.
void declareFunctions(CheckedSource& checked, CheckedCode& code, Layers& layers, const Catalogue& catalogue,
                      bool withStandIns);

} // namespace cantrip
