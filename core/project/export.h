// From a project to the bundle that its game loads.
#pragma once

#include "core/bundle/bundle.h"
#include "core/project/project.h"

namespace cantrip {

/// The project must have been checked and have no errors. Each formula that a script, a key or a `row.` takes its value
/// from, and that Excel has yet to calculate, is an error among `problems`: the bundle must then not be shipped.
Bundle bundleOf(const Project& project, Diagnostics& problems);

/// As safely as `writeFile`. Refuses to replace a file that is not a bundle.
Result<> saveBundle(const Path& file, const Bundle& bundle);

} // namespace cantrip
