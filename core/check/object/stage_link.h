// What the checker knows of a catalogue's stage, whether that is the studio's or a game's own.
#pragma once

#include "core/catalogue/catalogue.h"
#include "core/check/code.h"

namespace cantrip {

struct StageLink {
    DomainId domain = noDomain;
    /// The type of `Object`.
    Type thing;

    static std::optional<StageLink> of(const Catalogue& catalogue);

    bool isThing(Type type) const { return type == thing; }
    /// The stage's method that this one is or overrides, if that is done to an object: one that objects may override.
    const Method* operationOf(const Method& method) const;
};

/// A field of a thing that is written by way of an operation, or one axis of it.
struct ThingField {
    std::string_view name;
    /// Empty if nothing can override the write.
    std::string_view operation;
    std::optional<std::uint32_t> axis;

    bool isEnabled() const { return name == "enabled"; }
};

std::optional<ThingField> thingField(std::string_view name);

/// How an operation is called.
struct Operating {
    Range range;
    /// The call that a trace shows.
    std::optional<NodeId> node;
    Use use = Use::Dropped;
    /// An override passes the operation on to the layers below it.
    bool passedOn = false;
    /// What to do instead of calling the stage's own method.
    std::optional<ExprId> shortcut;
};

/// Stands among a call's values for an argument that is left out.
inline constexpr ExprId omitted = UINT32_MAX;

} // namespace cantrip
