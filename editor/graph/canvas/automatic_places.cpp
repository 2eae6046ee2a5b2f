#include "editor/graph/canvas/automatic_places.h"

#include "core/graph/geometry/arranging.h"
#include "editor/graph/canvas/qt_shapes.h"

namespace cantrip {
namespace {

constexpr std::size_t mostTuckedIn = 6;
/// Room for an arrow and its label.
constexpr double gap = 88;

std::vector<geo::Box> placedBoxes(const Items& items, const std::vector<bool>& placed, bool withGroups) {
    std::vector<geo::Box> boxes;
    for (std::size_t i = 0; i < placed.size(); ++i) {
        if (placed[i] && (withGroups || !items.boxes[i].isGroup())) {
            boxes.push_back(items.boxes[i].box);
        }
    }
    return boxes;
}

} // namespace

/// Names cards in a way that outlasts their places in the file's lists.
class AutomaticPlaces::Keys {
public:
    explicit Keys(const MachineModel& model) : model_(model) {}

    Key of(MachinePart part) {
        if (part.kind != MachinePart::Kind::State && part.kind != MachinePart::Kind::Concurrent) {
            return {part.kind, {}};
        }
        std::vector<std::string>& keys = keys_[part.kind];
        if (keys.empty()) {
            keys = layoutKeys(model_.definition(), part.kind);
        }
        return {part.kind, keys[part.index]};
    }

private:
    const MachineModel& model_;
    std::map<MachinePart::Kind, std::vector<std::string>> keys_;
};

std::optional<LayoutPlan> AutomaticPlaces::fill(Items& items, const MachineModel& model, const MachineModel* before) {
    Keys keys(model);
    Keys earlierKeys(before != nullptr ? *before : model);
    const auto remembered = [&](MachinePart part) -> std::optional<geo::Point> {
        const std::optional<MachinePart> was = before != nullptr ? followPart(model, *before, part) : std::nullopt;
        for (const Key& key : {was ? earlierKeys.of(*was) : keys.of(part), keys.of(part)}) {
            if (const auto found = corners_.find(key); found != corners_.end()) {
                return found->second;
            }
        }
        // Renamed in the text, it has left its entry behind.
        const std::optional<Spot> spot = was ? before->picture().card(*was)->spot : std::nullopt;
        return spot ? std::optional(pointOf(*spot)) : std::nullopt;
    };

    std::vector<bool> placed(items.boxes.size(), true);
    std::vector<int> automatic;
    std::vector<int> newcomers;
    for (std::size_t i = 0; i < items.boxes.size(); ++i) {
        BoxItem& item = items.boxes[i];
        if (!item.part.isCard() || model.picture().card(item.part)->spot) {
            continue;
        }
        automatic.push_back(static_cast<int>(i));
        if (const std::optional<geo::Point> corner = remembered(item.part)) {
            item.box = geo::Box::at(*corner, item.box.size());
        } else {
            placed[i] = false;
            newcomers.push_back(static_cast<int>(i));
        }
    }

    std::optional<LayoutPlan> plan;
    const std::vector<geo::Box> others = newcomers.empty() ? std::vector<geo::Box>() : placedBoxes(items, placed, true);
    if (newcomers.size() > (others.empty() ? 1 : mostTuckedIn)) {
        const geo::Box taken = others.empty() ? geo::Box{} : geo::boundsOf(others);
        planOrigin_ = others.empty() ? geo::Point{} : geo::onGrid({taken.right + 2 * gap, taken.top});
        plan = LayoutPlan::ofCards(items, newcomers);
        const std::vector<geo::Point> corners = geo::plainLayout(plan->graph);
        for (std::size_t i = 0; i < newcomers.size(); ++i) {
            geo::Box& box = items.boxes[static_cast<std::size_t>(newcomers[i])].box;
            box = geo::Box::at(planOrigin_ + corners[i], box.size());
        }
    } else {
        tuckIn(items, newcomers, placed);
    }
    for (const int index : automatic) {
        const BoxItem& item = items.boxes[static_cast<std::size_t>(index)];
        corners_[keys.of(item.part)] = item.box.corner();
    }
    return plan;
}

void AutomaticPlaces::tuckIn(Items& items, std::span<const int> newcomers, std::vector<bool>& placed) const {
    for (const int index : newcomers) {
        geo::Box& box = items.boxes[static_cast<std::size_t>(index)].box;
        const std::vector<geo::Box> others = placedBoxes(items, placed, false);
        geo::Point wanted =
            others.empty() ? geo::Point{} : geo::boundsOf(others).corner() - geo::Point{box.width() + gap, 0};
        for (const ArrowItem& arrow : items.arrows) {
            const int other = arrow.link.to == index     ? arrow.link.from
                              : arrow.link.from == index ? arrow.link.to
                                                         : geo::noCard;
            if (other != geo::noCard && placed[static_cast<std::size_t>(other)]) {
                const geo::Box& neighbour = items.boxes[static_cast<std::size_t>(other)].box;
                wanted = {neighbour.left,
                          other == arrow.link.from ? neighbour.bottom + gap : neighbour.top - gap - box.height()};
                break;
            }
        }
        box = geo::Box::at(geo::freeCorner(geo::Box::at(wanted, box.size()), others, gap * 0.75), box.size());
        placed[static_cast<std::size_t>(index)] = true;
    }
}

void AutomaticPlaces::adopt(const LayoutPlan& plan, std::span<const geo::Point> corners, const MachineModel& model) {
    Keys keys(model);
    const geo::Point shift = planOrigin_ - geo::Point{std::ranges::min(corners, {}, &geo::Point::x).x, 0};
    for (std::size_t i = 0; i < plan.nodes.size(); ++i) {
        corners_[keys.of(plan.nodes[i])] = corners[i] + shift;
    }
}

} // namespace cantrip
