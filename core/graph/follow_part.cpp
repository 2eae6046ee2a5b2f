// Parts are matched by what they hold, since undo, a reload or an edit of the text says nothing of what moved where.
#include "core/graph/model.h"

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;

template <class Item, class BeforeKey, class AfterKey>
std::optional<std::size_t> followIndex(const std::vector<Item>& before, const std::vector<Item>& after,
                                       std::size_t index, BeforeKey beforeKey, AfterKey afterKey) {
    const auto& wanted = beforeKey(before[index]);
    const bool sameCount = before.size() == after.size();
    if (sameCount) {
        bool restInPlace = true;
        const bool inPlace = afterKey(after[index]) == wanted;
        for (std::size_t other = 0; !inPlace && restInPlace && other < before.size(); ++other) {
            restInPlace = other == index || beforeKey(before[other]) == afterKey(after[other]);
        }
        if (restInPlace) {
            return index;
        }
    }
    std::size_t twinsAhead = 0;
    for (std::size_t other = 0; other < index; ++other) {
        twinsAhead += beforeKey(before[other]) == wanted ? 1U : 0U;
    }
    for (std::size_t other = 0; other < after.size(); ++other) {
        if (afterKey(after[other]) == wanted && twinsAhead-- == 0) {
            return other;
        }
    }
    return sameCount ? std::optional(index) : std::nullopt;
}

template <class Named>
std::optional<std::size_t> followNamed(const std::vector<Named>& before, const std::vector<Named>& after,
                                       std::size_t index) {
    const auto name = [](const Named& each) { return std::string_view(each.name.text); };
    return followIndex(before, after, index, name, name);
}

std::optional<MachinePart> followTransition(const MachineModel& before, const MachineModel& after, MachinePart part) {
    const std::optional<MachinePart> owner = followPart(before, after, part.owner());
    if (!owner) {
        return std::nullopt;
    }
    const auto textIn = [](const MachineModel& model) {
        return [&model](const Transition& each) { return model.file()->text(each.range); };
    };
    const std::optional<std::size_t> priority = followIndex(
        before.transitionsOf(part.owner()), after.transitionsOf(*owner), part.priority, textIn(before), textIn(after));
    return priority ? std::optional(MachinePart::transition(*owner, *priority)) : std::nullopt;
}

} // namespace

std::optional<MachinePart> followPart(const MachineModel& before, const MachineModel& after, MachinePart part) {
    if (!before.has(part) || !after.definition().readable) {
        return std::nullopt;
    }
    const MachineDefinition& was = before.definition();
    const MachineDefinition& is = after.definition();
    const auto panel = [&](const std::vector<PanelLook> MachinePicture::* list) {
        return followIndex(before.picture().*list, after.picture().*list, part.index, std::identity(), std::identity());
    };
    std::optional<std::size_t> index = 0;
    switch (part.kind) {
    case Kind::Transition: return followTransition(before, after, part);
    case Kind::State: index = followNamed(was.states, is.states, part.index); break;
    case Kind::Concurrent: index = followNamed(was.concurrent, is.concurrent, part.index); break;
    case Kind::Variable: index = followNamed(was.variables, is.variables, part.index); break;
    case Kind::Group: index = panel(&MachinePicture::groups); break;
    case Kind::Note: index = panel(&MachinePicture::notes); break;
    default: break;
    }
    return index ? std::optional(MachinePart{part.kind, *index}) : std::nullopt;
}

} // namespace cantrip
