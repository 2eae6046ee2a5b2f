// The parts of a stage, and what its methods do that takes several of them.
#pragma once

#include "core/stage/mover.h"
#include "core/stage/pace.h"
#include "core/stage/pointing.h"
#include "core/stage/shelf.h"

#include <deque>

namespace cantrip {

struct Stage::State {
    using Thing = stage::Thing;

    State(const Scene& scene, StageFiles files, StageOptions chosen);

    // stage.cpp
    void step();
    /// When no script is running.
    void settle();
    Thing& add(const SceneObject& object);
    /// Runs what is due, then starts its machine.
    void wake(Thing& thing);

    // In each of the rest, `caller` is the calling script's object, or null if that is gone.

    // life.cpp
    Thing* generate(const Thing* caller, Thing& original, Vector at);
    void remove(const Thing* caller, Thing& thing);
    void setEnabled(Thing& thing, bool enabled);
    void write(const Thing* caller, Thing& thing, std::string_view text, stage::WrittenTo section);
    void rename(Thing& thing, const std::string& name);
    std::vector<Thing*> carriersLike(Thing& thing) const;
    /// For running other scripts from inside a method.
    void nest(const Thing* caller, const std::function<void()>& work);
    /// On a still stage, only the `Now` among them.
    void runSections(Thing& thing, stage::Sections sections);

    // overriding.cpp
    void runOverride(const Completion<Value>& done, const Thing* caller, Thing& thing, std::string_view operation,
                     const std::vector<Value>& arguments);
    /// These two are for a field of a value whose type the checker did not know, so they look for overrides themselves.
    void assign(Thing& thing, stage::Aspect aspect, Vector value);
    void assignEnabled(Thing& thing, bool enabled);
    /// Says false if nothing overrides the operation.
    bool divert(Thing& thing, std::string_view operation, std::optional<Vector> by);

    // sensing.cpp
    Vector pointOf(const Value& place);
    Thing* meet(const Thing* caller, Vector direction, float distance, const Value& origin);
    void push(const Thing* caller, Thing& thing, Vector force, stage::PushPoint at);
    void mark(StageMark::Kind kind, Vector from, Vector to, const Thing* by);

    const StageOptions options;
    const SourcePtr sceneFile;
    stage::Cast cast;
    stage::Reporter reporter{options, cast};
    stage::Space space{cast};
    stage::Physics physics;
    stage::Mover mover{space, physics};
    stage::Pace pace{options.dt};
    Runtime runtime;
    stage::Shelf shelf;
    stage::Director director{runtime, cast, reporter};
    stage::Pointing pointing{cast, director};

    Diagnostics problems;
    bool playing = false;
    bool hasStarted = false;
    bool crowdingIsReported = false;
    ThingId selected = noThing;
    std::deque<StageMark> marks;
    /// Where the last search for a busy object found one.
    std::size_t lastBusy = 0;

    int writesInStep = 0;
    int nesting = 0;
    bool nestedTooDeep = false;
    /// The overrides that are on the C++ stack, and the modules' that `divert` is running.
    std::vector<std::pair<const Thing*, std::string_view>> overriding;
    std::vector<std::pair<const Thing*, std::string_view>> diverting;
    /// For `divert`: the next `HasOverride` says no, so that the call goes to the modules.
    bool passOverOwn = false;
    std::map<std::string_view, stage::CompiledScript> diversions;
};

} // namespace cantrip
