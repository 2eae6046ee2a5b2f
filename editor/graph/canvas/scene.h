// The items of a machine in their places, with their arrows laid. It says what is where, and neither paints nor edits.
#pragma once

#include "core/graph/geometry/router.h"
#include "editor/graph/canvas/items.h"

namespace cantrip {

/// What lies under a point.
struct Hit {
    enum class Zone : std::uint8_t {
        Nothing,
        Title,
        Body,
        /// The edge of a card, where a transition starts.
        Rim,
        /// The edge of a group or note, where it is resized.
        Edge,
        Line,
        Label,
        Tail,
        Head,
    };

    Zone zone = Zone::Nothing;
    MachinePart part;
    std::optional<ScriptSlot::Role> role;
    /// Of an `Edge`: -1, 0 or 1 on each axis.
    geo::Point outwards;

    bool operator==(const Hit&) const = default;
};

class CanvasScene {
public:
    explicit CanvasScene(const CanvasStyle& style) : style_(style) {}

    void reset(Items items);
    /// For a drag, until the next `reset`.
    void move(std::span<const int> boxes, geo::Point offset);
    void reshape(int box, const geo::Box& to) { items_.boxes[static_cast<std::size_t>(box)].box = to; }

    const Items& items() const { return items_; }
    const std::vector<BoxItem>& boxes() const { return items_.boxes; }
    const std::vector<ArrowItem>& arrows() const { return items_.arrows; }
    const BoxItem& box(int index) const { return boxes()[static_cast<std::size_t>(index)]; }
    const geo::Route& routeOf(const ArrowItem& arrow) const { return router_.routes()[indexOf(arrow)]; }
    const std::vector<int>& arrowsOf(int box) const { return router_.linksOf(box); }
    int indexOf(const BoxItem& item) const { return static_cast<int>(&item - boxes().data()); }
    std::size_t indexOf(const ArrowItem& arrow) const { return static_cast<std::size_t>(&arrow - arrows().data()); }

    const BoxItem* findBox(MachinePart part) const;
    const ArrowItem* findArrow(MachinePart part) const;
    /// For a transition, its label.
    std::optional<geo::Box> boxOf(MachinePart part) const;
    /// Of all that is drawn; nothing if the scene is empty.
    std::optional<geo::Box> bounds() const;
    std::optional<geo::Box> boundsOf(const MachineParts& parts) const;
    /// The boxes among the parts, and all that lies in the groups among them.
    std::vector<int> withContents(const MachineParts& parts) const;
    /// Those of the cards and notes.
    std::vector<geo::Box> solidBoxes() const;

    /// The ends of `selected` arrows are within reach before anything else.
    Hit hitAt(geo::Point point, double zoom, const MachineParts& selected) const;
    /// The topmost card within `reach`.
    const BoxItem* cardAt(geo::Point point, double reach) const;

private:
    Hit arrowEndAt(geo::Point point, double reach, const ArrowItem& arrow) const;
    Hit boxAt(geo::Point point, double reach) const;
    Hit groupAt(geo::Point point, double reach) const;

    const CanvasStyle& style_;
    Items items_;
    geo::Router router_;
};

} // namespace cantrip
