// Checks whole sources: declares their functions, checks each body, and settles what only the bodies together decide,
// which is their domains and whether they wait.
#pragma once

#include "core/check/library.h"

namespace cantrip {

/// Puts the modules' functions on top of `layers`, in order, and checks them against the result.
std::vector<CheckedSource> checkModules(const std::vector<SourcePtr>& sources, Layers& layers,
                                        const Catalogue& catalogue, const LibraryOptions& options);

} // namespace cantrip
