// The stage plays a scene. It is an ordinary game on the runtime's public interface, with a fixed step, so the same
// scene, seed and pointer give the same run every time. It belongs to one thread, and never changes a file.
#pragma once

#include "core/stage/scene.h"

#include <atomic>
#include <functional>
#include <optional>

namespace cantrip {

class Runtime;

/// Those of a scene's objects count from 1 in the file's order, and generated ones follow. None is used twice.
using ThingId = std::uint32_t;
inline constexpr ThingId noThing = 0;

/// What a scene's scripts may need. A source's text never changes, so any thread may have made these.
struct StageFiles {
    /// The enabled modules, in the project's order.
    std::vector<SourcePtr> modules;
    /// Every object script and machine of the project.
    std::vector<SourcePtr> objectScripts;
    std::vector<SourcePtr> machines;
};

struct StageOptions {
    double dt = 1.0 / 60;
    std::uint64_t seed = 0;
    std::function<void(std::string_view line)> print;
    /// Gets each failure, with the name of the object whose script it ended, if that is known.
    std::function<void(const Failure&, std::string_view object)> report;
    /// Another thread may set it, to cancel whatever is running within moments.
    const std::atomic<bool>* stop = nullptr;
    /// For submitting to a scene that is not playing. There is no physics, velocity, `Loop` or machine. `start` runs
    /// each `Once` up to its first wait, and after that only `Now` sections run.
    bool still = false;
};

struct ThingView {
    ThingId id = noThing;
    /// As it is now. Its `script` and `machine` are documents.
    SceneObject object;
    bool enabled = true;
    /// One of its `Loop` sections has failed, and waits for the script to be submitted again.
    bool suspended = false;
    /// The names of its machine's active states, outermost first.
    std::vector<std::string> states;
};

/// A ray or a force, to be drawn for a moment.
struct StageMark {
    enum class Kind : std::uint8_t { RayMissed, RayMet, Force };

    Kind kind = Kind::RayMissed;
    Vector from;
    /// Where a ray ended; for a force, `from` plus the force.
    Vector to;
    ThingId by = noThing;
    double time = 0;
};

/// Plain data, for another thread to draw.
struct StageView {
    double time = 0;
    float timeSpeed = 1;
    Vector camera;
    /// In the order of their ids.
    std::vector<ThingView> things;
    /// Those of the last half second.
    std::vector<StageMark> marks;
};

struct Pointer {
    enum class Action : std::uint8_t { Move, PressLeft, ReleaseLeft, PressRight };

    Action action = Action::Move;
    Vector position;
    ThingId over = noThing;
};

class Stage {
public:
    /// Builds the scene and checks its scripts, but runs nothing.
    Stage(const Scene& scene, StageFiles files, StageOptions options = {});
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

    /// Those of the scene, its scripts and machines, and the modules. With an error among them nothing runs.
    const Diagnostics& problems() const;
    /// For a recorder, which must be made before `start`.
    Runtime& runtime();

    /// Sets up every object's overrides, then starts the objects in order. No time passes.
    void start();
    /// One frame: as many fixed steps as `TimeSpeed` and any running ahead call for.
    void tick();
    /// Stops the machines and cancels what waits, so that cleanups run.
    void finish();
    /// Nothing loops, waits or moves, so more ticks would change nothing.
    bool isAtRest() const;

    /// Gives that object this text as its script, and runs its `Now` and changed `Once` sections. Others that carry the
    /// same document take it too, without the `Now`. With errors it gives those, and changes nothing.
    Diagnostics submit(ThingId thing, const SourcePtr& script);
    /// Its running copy, with what `Write` has added and without `Now`. Null if it has none or is gone.
    SourcePtr scriptOf(ThingId thing) const;

    void point(const Pointer& pointer);
    void select(ThingId thing);
    StageView view() const;

    struct State;

private:
    std::unique_ptr<State> state_;
};

/// The stage's types, domain and methods, as the text of a catalogue file.
const SourcePtr& stageCatalogue();

} // namespace cantrip
