#include "core/check/domain_inference.h"

#include <algorithm>
#include <numeric>

namespace cantrip {

DomainId smallestDomain(std::span<const DomainUse> uses, const Catalogue& catalogue) {
    std::vector<DomainId> candidates(catalogue.domains().size() + 1);
    std::iota(candidates.begin(), candidates.end(), noDomain);
    for (const DomainUse& use : uses) {
        const auto cannotServe = [&](DomainId domain) {
            if (use.method != nullptr) {
                return !catalogue.serves(domain, use.method->domain);
            }
            return domain == noDomain || !indexOfName(catalogue.domain(domain).parameters, use.parameter);
        };
        if (!std::ranges::all_of(candidates, cannotServe)) {
            std::erase_if(candidates, cannotServe);
        }
    }
    return *std::ranges::min_element(candidates, {},
                                     [&](DomainId id) { return catalogue.commonParameters(id).size(); });
}

DomainId domainWithParameter(std::string_view name, const Catalogue& catalogue) {
    const auto domains = catalogue.domains();
    const auto found = std::ranges::find_if(
        domains, [&](const Domain& domain) { return indexOfName(domain.parameters, name).has_value(); });
    return found == domains.end() ? noDomain : static_cast<DomainId>(found - domains.begin());
}

} // namespace cantrip
