// What a machine's `layout` says: where its cards are, their colours, and its groups and notes. It is only a picture,
// so whatever is wrong in it counts as left out.
#pragma once

#include "core/graph/part.h"
#include "core/json/json.h"

#include <array>

namespace cantrip {

/// No coordinate or size is further from zero, in a picture that was read or in one that is written.
inline constexpr int farthestSpot = 10'000'000;

/// In pixels at full size; y grows downwards.
struct Spot {
    int x = 0;
    int y = 0;

    bool operator==(const Spot&) const = default;
};

struct Extent {
    int width = 0;
    int height = 0;

    bool operator==(const Extent&) const = default;
};

/// By name, so that each theme can choose its own shade.
enum class Tint : std::uint8_t { None, Red, Orange, Yellow, Green, Teal, Blue, Purple, Gray };
inline constexpr auto tintNames =
    std::to_array<std::string_view>({"", "red", "orange", "yellow", "green", "teal", "blue", "purple", "gray"});

struct CardLook {
    /// Its top left corner. Nothing until it has been placed.
    std::optional<Spot> spot;
    Tint tint = Tint::None;

    bool operator==(const CardLook&) const = default;
};

/// A group, which holds the cards that lie inside it, or a note.
struct PanelLook {
    /// A group's title, or all of a note.
    std::string text;
    Spot spot;
    Extent extent{200, 100};
    Tint tint = Tint::None;

    bool operator==(const PanelLook&) const = default;
};

struct MachinePicture {
    /// One for each of the definition's.
    std::vector<CardLook> states;
    std::vector<CardLook> concurrent;
    CardLook anyState;
    CardLook onStart;
    CardLook onStop;
    std::vector<PanelLook> groups;
    std::vector<PanelLook> notes;

    /// Null unless the part is one of its cards.
    const CardLook* card(MachinePart part) const;
    /// Null unless the part is one of its groups or notes.
    const PanelLook* panel(MachinePart part) const;

    bool operator==(const MachinePicture&) const = default;
};

MachinePicture readPicture(const Json& file, const MachineDefinition& machine);

/// The key of each state's, or each concurrent script's, entry in the layout: its name, then "#2" if that is taken.
std::vector<std::string> layoutKeys(const MachineDefinition& machine, MachinePart::Kind kind);
std::vector<std::string> layoutKeys(const std::vector<std::string_view>& names);

} // namespace cantrip
