#include "core/stage/space.h"

#include "core/stage/solid.h"

#include <algorithm>
#include <array>
#include <span>

namespace cantrip::stage {
namespace {

constexpr float roomToSpare = 0.5F;
constexpr std::uint32_t leavesInBranch = 4;
/// Rebuilding costs about this many tries of a stray for each object.
constexpr std::size_t rebuildingCost = 32;

} // namespace

void Space::forgetDeleted() {
    const auto deleted = [](const Thing* thing) { return thing->deleted; };
    std::erase_if(stirred_, deleted);
    std::erase_if(strays_, deleted);
    for (Leaf& leaf : leaves_) {
        leaf.thing = leaf.thing != nullptr && leaf.thing->deleted ? nullptr : leaf.thing;
    }
}

void Space::catchUp() {
    if (!inUse_) {
        inUse_ = true;
        std::ranges::for_each(cast_.all(), [](Thing* thing) { thing->bounds = boundsOf(*thing); });
        rebuild();
    }
    for (Thing* thing : stirred_) {
        thing->stirred = false;
        thing->bounds = boundsOf(*thing);
        if (thing->strays || (thing->leaf && leaves_[*thing->leaf].box.holds(thing->bounds))) {
            continue;
        }
        if (thing->leaf) {
            leaves_[*thing->leaf].thing = nullptr;
        }
        thing->strays = true;
        strays_.push_back(thing);
    }
    stirred_.clear();
    straysTried_ += strays_.size();
    if (straysTried_ > cast_.size() * rebuildingCost) {
        rebuild();
    }
}

void Space::rebuild() {
    leaves_.clear();
    branches_.clear();
    strays_.clear();
    straysTried_ = 0;
    for (Thing* thing : cast_.all()) {
        leaves_.push_back({thing->bounds.grownBy(roomToSpare), thing});
    }
    if (!leaves_.empty()) {
        split(0, static_cast<std::uint32_t>(leaves_.size()));
    }
    for (std::uint32_t index = 0; index < leaves_.size(); ++index) {
        leaves_[index].thing->leaf = index;
        leaves_[index].thing->strays = false;
    }
}

void Space::split(std::uint32_t begin, std::uint32_t end) {
    const std::span<Leaf> leaves = std::span(leaves_).subspan(begin, end - begin);
    const auto middleOf = [](const Leaf& leaf) { return leaf.box.low + leaf.box.high; };
    Box box = leaves[0].box;
    Box middles{middleOf(leaves[0]), middleOf(leaves[0])};
    for (const Leaf& leaf : leaves) {
        box = box.joinedWith(leaf.box);
        middles = middles.joinedWith({middleOf(leaf), middleOf(leaf)});
    }
    const std::size_t index = branches_.size();
    branches_.push_back({box, begin, end});
    if (leaves.size() <= leavesInBranch) {
        return;
    }
    const Vector spread = middles.high - middles.low;
    const auto along = std::ranges::max(vectorParts, {}, [&](auto part) { return spread.*part; });
    const std::uint32_t half = (end - begin) / 2;
    std::ranges::nth_element(leaves, leaves.begin() + half, {},
                             [&](const Leaf& leaf) { return middleOf(leaf).*along; });
    split(begin, begin + half);
    branches_[index].secondHalf = static_cast<std::uint32_t>(branches_.size());
    branches_[index].splitAlong = along;
    split(begin + half, end);
}

template <class Wanted, class Visit>
void Space::search(Vector toward, const Wanted& wanted, const Visit& visit) {
    catchUp();
    const auto offer = [&](Thing* thing) {
        if (thing != nullptr && !thing->deleted && wanted(thing->bounds)) {
            visit(*thing);
        }
    };
    std::array<std::uint32_t, 64> pending{};
    for (std::size_t count = branches_.empty() ? 0 : 1; count > 0;) {
        const std::uint32_t index = pending[--count];
        const Branch& branch = branches_[index];
        if (!wanted(branch.box)) {
            continue;
        }
        if (branch.secondHalf != 0) {
            const bool backwards = toward.*branch.splitAlong < 0;
            pending[count++] = backwards ? index + 1 : branch.secondHalf;
            pending[count++] = backwards ? branch.secondHalf : index + 1;
            continue;
        }
        for (const Leaf& leaf : std::span(leaves_).subspan(branch.begin, branch.end - branch.begin)) {
            offer(wanted(leaf.box) ? leaf.thing : nullptr);
        }
    }
    std::ranges::for_each(strays_, offer);
}

Space::Meeting Space::firstOn(Ray ray, const Thing* ignored) {
    constexpr float slack = 1e-3F;
    Meeting first{nullptr, ray.length};
    Ray left = ray;
    search(
        ray.direction, [&](const Box& box) { return left.spanIn(box.grownBy(slack)).has_value(); },
        [&](Thing& thing) {
            const std::optional<float> distance = &thing != ignored ? distanceAlong(ray, thing) : std::nullopt;
            if (distance && (first.thing == nullptr ||
                             std::pair(*distance, thing.id) < std::pair(first.distance, first.thing->id))) {
                first = {&thing, *distance};
                left.length = *distance + slack;
            }
        });
    return first;
}

void Space::findNear(const Box& box, std::vector<Thing*>& found) {
    found.clear();
    search({}, [&](const Box& other) { return other.overlaps(box); }, [&](Thing& thing) { found.push_back(&thing); });
    // The tree's order differs between standard libraries, and the solver's result depends on it.
    std::ranges::sort(found, {}, &Thing::id);
}

} // namespace cantrip::stage
