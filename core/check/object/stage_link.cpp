#include "core/check/object/stage_link.h"

#include "core/check/stage_names.h"

#include <algorithm>
#include <array>

namespace cantrip {

std::optional<StageLink> StageLink::of(const Catalogue& catalogue) {
    const Method* marker = catalogue.findMethod(stage_names::runOverride);
    if (marker == nullptr || marker->domain == noDomain) {
        return std::nullopt;
    }
    const Domain& domain = catalogue.domain(marker->domain);
    if (domain.name != stage_names::domain || domain.parameters.empty() ||
        domain.parameters[0].name != stage_names::object || !domain.parameters[0].type.is(TypeKind::Object)) {
        return std::nullopt;
    }
    return StageLink{marker->domain, domain.parameters[0].type};
}

const Method* StageLink::operationOf(const Method& method) const {
    if (method.origin == Origin::Function) {
        return static_cast<const Function&>(method).operation;
    }
    const bool operates = method.origin == Origin::Game && method.domain == domain && !method.parameters.empty() &&
                          isThing(method.parameters[0].type) && !method.parameters.back().variadic &&
                          method.name != stage_names::hasOverride && method.name != stage_names::runOverride;
    return operates ? &method : nullptr;
}

std::optional<ThingField> thingField(std::string_view name) {
    static constexpr auto fields = std::to_array<std::pair<std::string_view, ThingField>>({
        {"x", {"position", stage_names::move, 0}},
        {"y", {"position", stage_names::move, 1}},
        {"z", {"position", stage_names::move, 2}},
        {"position", {"position", stage_names::move}},
        {"rotate", {"rotate", stage_names::rotate}},
        {"scale", {"scale", stage_names::scale}},
        {"v", {"v"}},
        {"enabled", {"enabled"}},
    });
    const auto* const found = std::ranges::find(fields, name, [](const auto& each) { return each.first; });
    return found == fields.end() ? std::nullopt : std::optional(found->second);
}

} // namespace cantrip
