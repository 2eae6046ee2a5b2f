// Finds text that was opened with a straight quote and closed with a curly one, or the other way round.
#pragma once

#include "core/base/diagnostic.h"

#include <optional>

namespace cantrip {

/// The mistake, if this string holds a quote of the other kind that has no partner.
std::optional<Diagnostic> wrongClosingQuote(const SourcePtr& source, Range string);

} // namespace cantrip
