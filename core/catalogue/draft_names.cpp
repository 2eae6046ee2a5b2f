#include "core/catalogue/draft_names.h"

#include "core/base/spelling.h"
#include "core/catalogue/messages.h"

#include <algorithm>
#include <array>
#include <limits>

namespace cantrip {
namespace {

constexpr std::size_t longestLineage = 64;
constexpr auto ownTypeNames =
    std::to_array<std::string_view>({"int", "float", "bool", "string", "vector", "action", "func", "any", "list"});

/// What differs between types and domains.
struct Family {
    std::size_t most = 0;
    std::span<const std::string_view> ownNames;
    const Message* tooMany = nullptr;
    const Message* unknown = nullptr;
    const Message* misspelt = nullptr;
};

constexpr Family typeFamily{std::numeric_limits<TypeId>::max(), ownTypeNames, &catalogue_messages::tooManyTypes,
                            &catalogue_messages::unknownType, &catalogue_messages::misspeltType};
constexpr Family domainFamily{4096,
                              {},
                              &catalogue_messages::tooManyDomains,
                              &catalogue_messages::unknownDomain,
                              &catalogue_messages::misspeltDomain};

bool isEnum(const TypeDraft& type) {
    return type.values.has_value();
}

bool isEnum(const DomainDraft& /*domain*/) {
    return false;
}

template <class Draft>
void reportUnknown(std::string_view name, const Lineage<Draft>& lineage, const Family& family, const DraftSpot& spot,
                   DraftReporter& reporter) {
    if (lineage.refused.contains(name)) {
        return;
    }
    std::string_view meant = nearestName(name, family.ownNames);
    if (meant.empty() && !reporter.isFull()) {
        meant = nearestName(name, lineage.entries, [](const Draft* each) { return std::string_view(each->name); });
    }
    const bool helps = !meant.empty() && meant != name;
    reporter.report(helps ? *family.misspelt : *family.unknown, spot, {std::string(name), std::string(meant)});
}

template <class Draft>
void acceptNames(const std::vector<Draft>& drafts, const Family& family, Lineage<Draft>& lineage,
                 DraftReporter& reporter) {
    NameSet taken;
    bool overflowed = false;
    for (const Draft& draft : drafts) {
        const DraftSpot spot(draft.place, draft.name);
        if (std::ranges::find(family.ownNames, draft.name) != family.ownNames.end()) {
            reporter.report(catalogue_messages::builtInTypeName, spot.member("name"));
        } else if (lineage.entries.size() == family.most) {
            if (!std::exchange(overflowed, true)) {
                reporter.report(*family.tooMany, spot, {std::to_string(family.most)});
            }
        } else if (reporter.claimName(draft.name, taken, spot)) {
            lineage.ids.emplace(draft.name, lineage.entries.size());
            lineage.entries.push_back(&draft);
            continue;
        }
        lineage.refused.insert(draft.name);
    }
}

template <class Draft>
DraftSpot extendsOf(const Draft& draft) {
    return DraftSpot(draft.place, draft.name).member("extends");
}

template <class Draft>
void findBases(const Family& family, Lineage<Draft>& lineage, DraftReporter& reporter) {
    for (const Draft* draft : lineage.entries) {
        std::optional<std::size_t>& base = lineage.bases.emplace_back();
        if (draft->extends.empty()) {
            continue;
        }
        const auto found = lineage.ids.find(draft->extends);
        if (found == lineage.ids.end()) {
            reportUnknown(draft->extends, lineage, family, extendsOf(*draft), reporter);
        } else if (isEnum(*draft) || isEnum(*lineage.entries[found->second])) {
            reporter.report(catalogue_messages::enumIsNoObject, extendsOf(*draft),
                            {isEnum(*draft) ? draft->name : draft->extends});
        } else {
            base = found->second;
        }
    }
}

/// Cuts each cycle, and each chain that is too long, in one place.
template <class Draft>
void orderBasesFirst(Lineage<Draft>& lineage, DraftReporter& reporter) {
    const auto cut = [&](std::size_t id, const Message& message, std::string detail) {
        reporter.report(message, extendsOf(*lineage.entries[id]), {std::move(detail)});
        lineage.bases[id].reset();
    };
    std::vector<bool> visited(lineage.entries.size());
    std::vector<std::size_t> depths(lineage.entries.size());
    for (std::size_t start = 0; start < lineage.entries.size(); ++start) {
        std::vector<std::size_t> chain;
        for (std::optional at = start; at && !visited[*at]; at = lineage.bases[*at]) {
            visited[*at] = true;
            chain.push_back(*at);
        }
        for (auto id = chain.rbegin(); id != chain.rend(); ++id) {
            const std::optional<std::size_t> base = lineage.bases[*id];
            if (base && depths[*base] == 0) {
                cut(*id, catalogue_messages::extendsItself, lineage.entries[*base]->name);
            } else if (base && depths[*base] > longestLineage) {
                cut(*id, catalogue_messages::extendsTooDeep, std::to_string(longestLineage));
            }
            depths[*id] = base && lineage.bases[*id] ? depths[*base] + 1 : 1;
            lineage.basesFirst.push_back(*id);
        }
    }
}

template <class Draft>
Lineage<Draft> traceLineage(const std::vector<Draft>& drafts, const Family& family, DraftReporter& reporter) {
    Lineage<Draft> lineage;
    acceptNames(drafts, family, lineage, reporter);
    findBases(family, lineage, reporter);
    orderBasesFirst(lineage, reporter);
    return lineage;
}

/// "Unit" for "list<Unit>".
std::string_view innermostName(std::string_view type) {
    const std::size_t open = type.rfind('<');
    const std::size_t close = type.find('>');
    const bool isList = type.starts_with("list") && open < close && close != std::string_view::npos;
    return isList ? type.substr(open + 1, close - open - 1) : type;
}

} // namespace

DraftNames::DraftNames(const CatalogueDraft& draft, DraftReporter& reporter)
    : reporter_(reporter), types_(traceLineage(draft.types, typeFamily, reporter)),
      domains_(traceLineage(draft.domains, domainFamily, reporter)) {
    std::vector<TypeInfo> bare;
    for (const TypeDraft* type : types_.entries) {
        const std::optional<std::size_t> base = types_.bases[bare.size()];
        bare.push_back({type->name, type->help,
                        Type(isEnum(*type) ? TypeKind::Enum : TypeKind::Object, static_cast<TypeId>(bare.size())),
                        base ? std::optional(static_cast<TypeId>(*base)) : std::nullopt});
    }
    bare_ = std::make_shared<const Catalogue>(std::move(bare), std::vector<Domain>(), std::vector<Method>());
}

Type DraftNames::type(std::string_view text, const DraftSpot& spot) const {
    if (const std::optional<Type> found = bare_->parseType(text)) {
        return *found;
    }
    const std::string_view inner = innermostName(text);
    reportUnknown(bare_->parseType(inner) ? text : inner, types_, typeFamily, spot.member("type"), reporter_);
    return {};
}

DomainId DraftNames::domain(std::string_view name, const DraftSpot& spot) const {
    if (const auto found = domains_.ids.find(name); found != domains_.ids.end()) {
        return static_cast<DomainId>(found->second);
    }
    if (!name.empty()) {
        reportUnknown(name, domains_, domainFamily, spot.member("domain"), reporter_);
    }
    return noDomain;
}

} // namespace cantrip
