// The catalogue as JSON: what a game writes and the tools read.
#pragma once

#include "core/catalogue/draft.h"

namespace cantrip {

inline constexpr int catalogueFormat = 1;

/// Adds the file's entries to the draft, and says what is wrong with any that it cannot read. Takes any bytes, and
/// gives false if they are no catalogue at all.
bool readCatalogue(const SourcePtr& file, CatalogueDraft& draft, Diagnostics& problems);

/// In a stable order and one entry a line, so that one change makes one small diff.
std::string writeCatalogue(const Catalogue& catalogue);
/// On one line: these methods and, if asked for, all the types and domains.
std::string writeCataloguePart(const Catalogue& catalogue, bool withTypes, std::span<const Method* const> methods);

} // namespace cantrip
