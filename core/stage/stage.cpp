#include "core/stage/stage.h"

#include "core/fsm/active_states.h"
#include "core/stage/messages.h"
#include "core/stage/methods.h"
#include "core/stage/stage_limits.h"
#include "core/stage/state.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>

namespace cantrip {
namespace {

using stage::CompiledPtr;
using stage::Thing;

constexpr double markSeconds = 0.5;
/// However long a step is, bodies move in parts of it that are no longer than this.
constexpr double longestPhysicsStep = 1.0 / 60;
constexpr double mostPhysicsSteps = 3600;

void removeRepeats(Diagnostics& problems) {
    std::set<std::tuple<SourceId, std::uint32_t, const Message*>> seen;
    std::erase_if(problems, [&](const Diagnostic& each) {
        return !seen.emplace(each.source->id(), each.range.begin, each.message).second;
    });
}

bool isBusy(const Thing& thing) {
    return thing.enabled && (thing.machine.isRunning() || std::ranges::any_of(thing.runs, &Run::isWaiting));
}

bool isStopped(const StageOptions& options) {
    return options.stop != nullptr && options.stop->load(std::memory_order_relaxed);
}

} // namespace

Stage::State::State(const Scene& scene, StageFiles files, StageOptions chosen)
    : options(std::move(chosen)), sceneFile(scene.file), physics(space, scene.gravity),
      runtime(stage::describeStage(this), {.seed = options.seed,
                                           .print = options.print,
                                           .report = [this](const Failure& failure) { reporter.hold(failure); },
                                           .stop = options.stop}),
      shelf(runtime, std::move(files)), problems(scene.problems) {
    problems.append_range(shelf.modules().problems());
    std::set<std::string> checked;
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        SceneObject object = scene.objects[index];
        const auto check = [&](std::string& path, const auto& compile) {
            path = documentNamed(*sceneFile, path);
            if (path.empty() || !checked.insert(path).second) {
                return;
            }
            if (const auto compiled = compile(path)) {
                problems.append_range(compiled->problems);
            } else {
                const Range place = index < scene.places.size() ? scene.places[index] : Range{};
                problems.push_back({&stage_messages::noSuchFile, sceneFile, place, {object.name, path}});
            }
        };
        check(object.script, [&](const std::string& document) { return shelf.script(document); });
        check(object.machine, [&](const std::string& document) { return shelf.machine(document); });
        add(object);
    }
    removeRepeats(problems);
}

Thing& Stage::State::add(const SceneObject& object) {
    Thing& thing = cast.add(object);
    thing.machineIsDue = !object.machine.empty() && !options.still;
    space.stir(thing);
    physics.add(thing);
    mover.setVelocity(thing, object.velocity);
    return thing;
}

void Stage::State::wake(Thing& thing) {
    thing.started = true;
    if (thing.enabled) {
        director.run(thing, std::exchange(thing.due, {}));
    }
    if (thing.enabled && !thing.deleted && std::exchange(thing.machineIsDue, false)) {
        thing.machine = shelf.machine(thing.machineDocument)->type.create(thing);
        static_cast<void>(thing.machine.start());
    }
}

void Stage::State::step() {
    const bool withBodies = physics.bodyCount() > 0 && !options.still;
    const double parts =
        withBodies ? std::clamp(std::ceil((options.dt / longestPhysicsStep) - 0.01), 1.0, mostPhysicsSteps) : 1;
    const double seconds = options.dt / parts;
    for (int part = 0; part < parts && !isStopped(options); ++part) {
        mover.advanceChanges(seconds);
        if (!options.still) {
            mover.advanceDrifters(seconds);
            physics.step(static_cast<float>(seconds));
        }
    }
    if (physics.wasCrowded() && !std::exchange(crowdingIsReported, true)) {
        reporter.hold(
            {{&stage_messages::crowded, sceneFile, {}, {"", std::to_string(stage_limits::pairs)}, Severity::Failure}});
    }
    runtime.tick(options.dt);
    mover.deliver();
    pace.deliver();
    if (!options.still) {
        pointing.hold();
        director.runLoops();
    }
    while (!marks.empty() && marks.front().time < runtime.time() - markSeconds) {
        marks.pop_front();
    }
    settle();
}

void Stage::State::settle() {
    while (cast.wantsSweeping()) {
        mover.forgetDeleted();
        space.forgetDeleted();
        cast.sweep();
        mover.deliver();
    }
    reporter.flush();
    shelf.forgetWritten();
    writesInStep = 0;
}

Stage::Stage(const Scene& scene, StageFiles files, StageOptions options)
    : state_(std::make_unique<State>(scene, std::move(files), std::move(options))) {}

Stage::~Stage() = default;

const Diagnostics& Stage::problems() const {
    return state_->problems;
}

Runtime& Stage::runtime() {
    return state_->runtime;
}

void Stage::start() {
    State& stage = *state_;
    if (std::exchange(stage.hasStarted, true) || hasErrors(stage.problems)) {
        return;
    }
    stage.playing = true;
    const std::vector<Thing*> things = stage.cast.all();
    for (Thing* thing : things) {
        if (const CompiledPtr script = stage.shelf.script(thing->scriptDocument)) {
            thing->due = stage.director.takeOwn(*thing, script, {.withNow = !stage.options.still});
        }
    }
    for (Thing* thing : things) {
        stage.wake(*thing);
    }
    if (stage.options.still) {
        stage.runtime.cancelAll();
        stage.pace.setSpeed(1);
    }
    stage.settle();
}

void Stage::tick() {
    State& stage = *state_;
    stage.pace.beginFrame();
    while (stage.playing && !isStopped(stage.options) && stage.pace.takeStep()) {
        stage.step();
    }
}

void Stage::finish() {
    State& stage = *state_;
    stage.playing = false;
    for (Thing* thing : stage.cast.all()) {
        thing->machine.stop();
    }
    stage.runtime.cancelAll();
    stage.settle();
}

bool Stage::isAtRest() const {
    State& stage = *state_;
    if (!stage.playing || stage.pace.standsStill()) {
        return true;
    }
    if (!stage.options.still && (!stage.physics.isAtRest() || stage.pointing.isHeld() || stage.mover.anyDrifts() ||
                                 stage.director.anyLoops())) {
        return false;
    }
    for (std::size_t count = 0; count < stage.cast.size(); ++count, ++stage.lastBusy) {
        stage.lastBusy %= stage.cast.size();
        if (isBusy(stage.cast[stage.lastBusy])) {
            return false;
        }
    }
    return true;
}

SourcePtr Stage::scriptOf(ThingId thing) const {
    const Thing* const found = state_->cast.find(thing);
    if (found == nullptr) {
        return nullptr;
    }
    const CompiledPtr script = found->own.script ? found->own.script : state_->shelf.script(found->scriptDocument);
    return script ? script->kept : nullptr;
}

void Stage::point(const Pointer& pointer) {
    if (state_->playing) {
        state_->pointing.point(pointer);
        state_->settle();
    }
}

void Stage::select(ThingId thing) {
    state_->selected = thing;
}

StageView Stage::view() const {
    State& stage = *state_;
    StageView view{stage.runtime.time(), stage.pace.speed(), stage.cast.camera().position()};
    view.things.reserve(stage.cast.size());
    for (Thing* thing : stage.cast.all()) {
        view.things.push_back({thing->id, thing->described(), thing->enabled, stage::Director::isSuspended(*thing),
                               activeStates(thing->machine)});
    }
    view.marks.assign_range(stage.marks);
    return view;
}

} // namespace cantrip
