// Works out the domain of code that does not state one.
#pragma once

#include "core/catalogue/catalogue.h"

namespace cantrip {

/// A call of a method, or a name that can only be a common parameter.
struct DomainUse {
    std::uint32_t offset = 0;
    const Method* method = nullptr;
    std::string parameter;
};

/// The smallest domain that serves all the uses; of equals, the catalogue's first. A use that conflicts with those
/// before it is passed over, so that checking against the result reports that use.
DomainId smallestDomain(std::span<const DomainUse> uses, const Catalogue& catalogue);

/// The first domain that has a common parameter of this name.
DomainId domainWithParameter(std::string_view name, const Catalogue& catalogue);

} // namespace cantrip
