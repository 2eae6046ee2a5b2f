// Lays a script out in the one usual way. Only white space and the width of marks change: every token and comment
// stays, in order. Formatting what was formatted changes nothing.
#pragma once

#include "core/base/diagnostic.h"
#include "core/syntax/token.h"

namespace cantrip {

struct Formatted {
    /// The text as it was, if there are mistakes.
    std::string text;
    /// Those of syntax, which keep a script from being formatted.
    Diagnostics mistakes;
};

/// Keeps the kind of line end, and whether there is a last one. A script that is part of a document, such as a
/// machine's slot, stays on one line if it is on one and fits.
Formatted formatScript(const SourcePtr& source);

/// Where a place in a text is once that has been formatted.
std::uint32_t followFormat(std::string_view before, std::string_view after, std::uint32_t offset,
                           Dialect dialect = Dialect::Plain);

} // namespace cantrip
