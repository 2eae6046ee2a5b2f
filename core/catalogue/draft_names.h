// The types and domains that a draft declares: which are accepted, what extends what, and what a name refers to.
#pragma once

#include "core/catalogue/draft_reporter.h"

namespace cantrip {

/// Accepted types or domains, in the draft's order. An entry's index here is its id.
template <class Draft>
struct Lineage {
    std::vector<const Draft*> entries;
    std::unordered_map<std::string_view, std::size_t> ids;
    /// With no cycles.
    std::vector<std::optional<std::size_t>> bases;
    /// Every id, each after its base's.
    std::vector<std::size_t> basesFirst;
    /// Already reported, so a mention of one is not a second mistake.
    NameSet refused;
};

class DraftNames {
public:
    DraftNames(const CatalogueDraft& draft, DraftReporter& reporter);

    const Lineage<TypeDraft>& types() const { return types_; }
    const Lineage<DomainDraft>& domains() const { return domains_; }
    /// Each with its name, id and base, but no members yet.
    std::span<const TypeInfo> bareTypes() const { return bare_->types(); }

    /// An unknown one is reported, and gives `any`.
    Type type(std::string_view text, const DraftSpot& spot) const;
    /// An unknown one is reported, and gives `noDomain`.
    DomainId domain(std::string_view name, const DraftSpot& spot) const;

private:
    DraftReporter& reporter_;
    Lineage<TypeDraft> types_;
    Lineage<DomainDraft> domains_;
    CataloguePtr bare_;
};

} // namespace cantrip
