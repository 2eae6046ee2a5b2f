// What is drawn for each part of a machine: its words, its colour and its size. An item knows its part only by id.
#pragma once

#include "core/graph/geometry/route.h"
#include "core/graph/model.h"
#include "editor/graph/canvas/canvas_style.h"

namespace cantrip {

/// A line of a card's body or of a transition's label.
struct ItemRow {
    enum class Kind : std::uint8_t { Code, Event, SubMachine, Remark, Missing };

    Kind kind = Kind::Code;
    QString caption;
    /// On one line, and not much longer than can be shown.
    std::string text;
    std::optional<ScriptSlot::Role> role;

    Face face() const { return kind == Kind::Code ? Face::Code : kind == Kind::Remark ? Face::Caption : Face::Event; }
};

/// A card, a group or a note.
struct BoxItem {
    MachinePart part;
    geo::Box box;
    /// All of a note's text.
    QString title;
    Tint tint = Tint::None;
    /// A word at the right of a card's title.
    QString tag;
    std::vector<ItemRow> rows;
    bool isStart = false;
    bool isFinal = false;
    bool hasSubMachine = false;

    bool isGroup() const { return part.kind == MachinePart::Kind::Group; }
    bool takesArrows() const { return part.kind == MachinePart::Kind::State; }
    bool givesArrows() const { return (takesArrows() && !isFinal) || part.kind == MachinePart::Kind::AnyState; }
    geo::Box header() const { return {box.left, box.top, box.right, box.top + metrics::headerHeight}; }
    geo::Box rowBox(std::size_t row) const;
    /// Where arrows stop: outside a final state's ring, and the cards behind a sub-machine.
    geo::Box outline() const;
};

struct ArrowItem {
    MachinePart part;
    /// Its ends are places among the boxes.
    geo::Link link;
    std::vector<ItemRow> rows;
    Transition::Mode mode = Transition::Mode::Normal;
    /// Its `to` names no state.
    bool dangles = false;
};

struct Items {
    /// Sorted by part. A card that the file does not place is at the origin.
    std::vector<BoxItem> boxes;
    /// Sorted by part.
    std::vector<ArrowItem> arrows;
};

Items readItems(const MachineModel& model, const CanvasStyle& style);

/// Of a state with a short name and no scripts.
inline constexpr geo::Size newCardSize{metrics::cardWidth, metrics::headerHeight + 6};
inline constexpr geo::Size smallestPanel{96, 48};

} // namespace cantrip
