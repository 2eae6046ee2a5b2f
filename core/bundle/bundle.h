// A project's scripts, cells and machines as the one file that a game ships. It holds their text, and of the tables
// only the cells that scripts read, so a game links no workbook code.
#pragma once

#include "core/base/result.h"
#include "core/check/check.h"

namespace cantrip {

inline constexpr int bundleFormat = 1;

struct BundledScript {
    SourcePtr source;
    /// A cell's row is one from `rowOf`.
    ScriptOptions options;
};

struct Bundle {
    std::string name;
    /// The enabled ones, in the project's order.
    std::vector<SourcePtr> modules;
    /// Files and cells.
    std::vector<BundledScript> scripts;
    std::vector<SourcePtr> machines;
};

/// JSON, one entry a line. The same project always gives the same bytes.
std::string writeBundle(const Bundle& bundle);
/// Refuses one that is cut short, damaged or of a newer format, and never gives a part.
Result<Bundle> readBundle(std::string_view bytes);
/// By its first line alone.
bool looksLikeBundle(std::string_view bytes);

} // namespace cantrip
