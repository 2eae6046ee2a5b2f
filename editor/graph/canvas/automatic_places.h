// The places of cards that the file does not place. They last while the file is open, through renaming, deleting and
// undoing, so that no card jumps and looking at a file never changes it.
#pragma once

#include "core/graph/edits.h"
#include "editor/graph/canvas/layout_plan.h"

#include <map>

namespace cantrip {

class AutomaticPlaces {
public:
    /// Gives every card without a place one that is clear of the rest. `before` is the version that was last shown, if
    /// any. If too many were new to be tucked in beside their neighbours, gives the plan that would do better.
    std::optional<LayoutPlan> fill(Items& items, const MachineModel& model, const MachineModel* before);
    /// Takes the answer to that plan, which was made for `model`.
    void adopt(const LayoutPlan& plan, std::span<const geo::Point> corners, const MachineModel& model);

private:
    using Key = std::pair<MachinePart::Kind, std::string>;
    class Keys;

    void tuckIn(Items& items, std::span<const int> newcomers, std::vector<bool>& placed) const;

    std::map<Key, geo::Point> corners_;
    /// The top left of the free room where the last plan's cards go.
    geo::Point planOrigin_;
};

} // namespace cantrip
