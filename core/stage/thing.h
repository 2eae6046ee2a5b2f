// An object while its scene plays, with the scripts that it carries.
#pragma once

#include "core/fsm/machine.h"
#include "core/stage/geometry.h"
#include "core/stage/stage.h"
#include "core/syntax/object_text.h"

namespace cantrip::stage {

enum class Motion : std::uint8_t { Instant, Smooth, Easing };
enum class PushPoint : std::uint8_t { Center, Close };
enum class WrittenTo : std::uint8_t { Now, Once, Loop, AsWritten };
enum class Aspect : std::uint8_t { Position, Rotation, Scale };
enum class PointerEvent : std::uint8_t { ClickLeft, ClickRight, Hold, Drag, HoldOutside, DragOutside };

struct Thing;
struct Body;

/// One text of an object script, for all who carry it.
struct CompiledScript {
    SourcePtr source;
    /// Without its `Now` sections.
    SourcePtr kept;
    Script code;
    std::vector<ObjectSection> sections;
    Diagnostics problems;
    /// It was submitted, so its `Now` sections have had their one run.
    bool nowIsSpent = false;
    /// How much of it `Write` has added.
    std::size_t writtenBytes = 0;
    std::size_t writtenSections = 0;
};
using CompiledPtr = std::shared_ptr<const CompiledScript>;

struct Section {
    Thing* owner = nullptr;
    Action<> body;
    /// Its last run, unless that finished at once. A `Loop` whose run has failed is suspended.
    Run run;
    /// It is no longer in the script, or its owner is gone.
    bool dropped = false;
    Heading heading = Heading::Now;
    /// Among its owner's sections.
    std::uint32_t rank = 0;
    ThingId ownerId = noThing;
    /// For `prefetch` only: its last run that waited, its block, and the first things that the block holds.
    const void* lastFiber = nullptr;
    std::array<const void*, 4> reads{};
};
using SectionPtr = std::shared_ptr<Section>;

struct Override {
    std::string operation;
    Func<std::vector<Value>> body;
};

struct Handler {
    PointerEvent event = PointerEvent::ClickLeft;
    Action<> body;
    Run run;
};
using HandlerPtr = std::shared_ptr<Handler>;

/// What one script has given an object.
struct Part {
    CompiledPtr script;
    /// One for each of the script's; null for a `Now`.
    std::vector<SectionPtr> sections;
    std::vector<Override> overrides;
    std::vector<HandlerPtr> handlers;
};

/// What scripts know as an object's `Script`.
struct ThingScript : GameObject {
    Thing* owner = nullptr;

    std::string name() const;
    std::string text() const;
};

/// A position, rotation or scale.
struct Quantity {
    Vector now;
    /// Without the smooth changes that are under way. Each is added to this whole, and so lands exactly.
    Vector settled;

    Quantity(Vector value = {}) : now(value), settled(value) {}
    void moveTo(Vector value) {
        settled = now == settled ? value : bounded(settled + (value - now));
        now = value;
    }
};

struct Thing : GameObject {
    // What every step touches comes first.
    bool enabled = true;
    bool started = false;
    bool deleted = false;
    bool hasOverrides = false;
    /// `Space` has yet to see where it is now.
    bool stirred = false;
    /// In the list of those that `Mover` moves by their velocity.
    bool drifting = false;
    /// A smooth move holds it against gravity in this step.
    bool carried = false;
    std::array<Quantity, 3> aspects;

    ThingId id = noThing;
    Shape shape = Shape::Box;
    float mass = 0;
    Vector velocity;
    /// In radians a second.
    Vector spin;
    /// How far smooth moves have taken a body in this step.
    Vector glide;
    /// `Space`'s: what it fills, and its place in the tree if it has one.
    Box bounds;
    std::optional<std::uint32_t> leaf;
    bool strays = false;
    /// `Physics`'s. One with no mass has it only while a body is near.
    Body* body = nullptr;

    std::string name;
    std::string color;
    std::string scriptDocument;
    std::string machineDocument;

    ThingScript script;
    std::optional<Variables> variables;
    /// Those that it took with a name, the last taken first.
    std::vector<Part> taken;
    Part own;
    /// Those that its sections and machine have set, which hide those of its scripts' top levels.
    std::vector<HandlerPtr> handlers;
    /// Sections that run when it has started and is enabled.
    std::vector<SectionPtr> due;
    /// All that wait, and some that have ended.
    std::vector<Run> runs;
    Machine machine;
    bool machineIsDue = false;

    Quantity& of(Aspect aspect) { return aspects[static_cast<std::size_t>(aspect)]; }
    Vector position() const { return aspects[0].now; }
    Vector rotation() const { return aspects[1].now; }
    Vector scale() const { return aspects[2].now; }
    bool isCamera() const { return id == noThing; }

    /// In the order that they run.
    std::vector<Part*> parts();
    const Override* overrideOf(std::string_view operation) const {
        return hasOverrides ? findOverride(operation) : nullptr;
    }
    HandlerPtr handlerOf(PointerEvent event) const;
    SceneObject described() const;

private:
    const Override* findOverride(std::string_view operation) const;
};

} // namespace cantrip::stage
