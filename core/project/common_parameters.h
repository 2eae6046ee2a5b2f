// Common parameters as people give them where there is no game: `NAME=JSON`.
#pragma once

#include "core/base/result.h"
#include "core/catalogue/catalogue.h"

#include <map>

namespace cantrip {

/// Fits the value to that parameter of the domain and puts it among `values`. A name that only other domains have is
/// ignored, so that one set of values can serve many scripts. A name that no domain has is refused.
Result<> assignCommonParameter(std::string_view assignment, DomainId domain, const Catalogue& catalogue,
                               std::map<std::string, Value>& values);

} // namespace cantrip
