#include "core/graph/part_ids.h"

#include <algorithm>
#include <charconv>

namespace cantrip {
namespace {

constexpr std::string_view anyStateKey = "anyState";
constexpr std::string_view transitionsKey = ".transitions";

bool isSame(const Json& one, const Json& other) {
    return one.kind == other.kind && one.key == other.key && one.text == other.text &&
           std::ranges::equal(one.items, other.items, isSame);
}

std::vector<const Json*> allButLayout(const MachineModel& machine) {
    std::vector<const Json*> members;
    for (const Json& member : machine.json().items) {
        if (member.key != "layout") {
            members.push_back(&member);
        }
    }
    return members;
}

} // namespace

SourceId idOfPart(const MachineModel& machine, MachinePart part) {
    const std::string& document = machine.file()->id().document;
    if (part.kind != MachinePart::Kind::Transition) {
        return {document, machine.nameOf(part)};
    }
    const std::string list = part.index == MachinePart::ofAnyState
                                 ? std::string(anyStateKey)
                                 : machine.nameOf(part.owner()).append(transitionsKey);
    return {document, list + '[' + std::to_string(part.priority) + ']'};
}

std::optional<MachinePart> findTransition(const MachineModel& machine, std::string_view idPart) {
    const std::size_t bracket = idPart.rfind('[');
    std::size_t priority = 0;
    if (bracket == std::string_view::npos ||
        std::from_chars(idPart.data() + bracket + 1, idPart.data() + idPart.size(), priority).ec != std::errc()) {
        return std::nullopt;
    }
    const std::string_view list = idPart.substr(0, bracket);
    std::optional<MachinePart> owner;
    if (list == anyStateKey) {
        owner = MachinePart::anyState();
    } else if (list.ends_with(transitionsKey)) {
        owner = machine.findState(std::string(list.substr(0, list.size() - transitionsKey.size())));
    }
    return owner && priority < machine.transitionsOf(*owner).size()
               ? std::optional(MachinePart::transition(*owner, priority))
               : std::nullopt;
}

bool behaveAlike(const MachineModel& one, const MachineModel& other) {
    return one.definition().readable && other.definition().readable &&
           std::ranges::equal(allButLayout(one), allButLayout(other),
                              [](const Json* a, const Json* b) { return isSame(*a, *b); });
}

} // namespace cantrip
