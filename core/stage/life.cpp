// Making, removing, suspending, rewriting and renaming objects.
#include "core/stage/messages.h"
#include "core/stage/stage_limits.h"
#include "core/stage/state.h"
#include "core/vm/run_control.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace cantrip {
namespace {

using namespace stage;
namespace say = stage_messages;

void refuseCamera(const Thing& thing) {
    if (thing.isCamera()) {
        vm::fail(say::notForCamera);
    }
}

bool carries(Thing& thing, const std::string& document) {
    return std::ranges::any_of(thing.parts(), [&](const Part* part) {
        return part->script && part->script->source->id().document == document;
    });
}

} // namespace

void Stage::State::nest(const Thing* caller, const std::function<void()>& work) {
    nestedTooDeep = nestedTooDeep || nesting == stage_limits::nesting;
    if (!nestedTooDeep) {
        ++nesting;
        work();
        --nesting;
    }
    // Only the outermost script fails. Those inside it just end, or each would go on to start as many again.
    if (nestedTooDeep && nesting == 0) {
        nestedTooDeep = false;
        vm::failWithNumber(say::nestedTooDeep, stage_limits::nesting);
    }
    if (nestedTooDeep || (caller != nullptr && caller->deleted)) {
        cancelCallingRun(runtime);
    }
}

void Stage::State::runSections(Thing& thing, Sections sections) {
    if (options.still) {
        std::erase_if(sections, [](const SectionPtr& each) { return each->heading != Heading::Now; });
    }
    director.run(thing, sections);
}

Thing* Stage::State::generate(const Thing* caller, Thing& original, Vector at) {
    refuseCamera(original);
    if (cast.size() >= stage_limits::things) {
        vm::failWithNumber(say::tooManyThings, stage_limits::things);
    }
    if (original.mass > 0 && physics.bodyCount() >= stage_limits::bodies) {
        vm::failWithNumber(say::tooManyBodies, stage_limits::bodies);
    }
    Thing* copy = nullptr;
    nest(caller, [&] {
        SceneObject object = original.described();
        object.position = at;
        copy = &add(object);
        if (original.own.script) {
            copy->due = director.takeOwn(*copy, original.own.script, {});
        }
        for (const Part& part : std::views::reverse(original.taken)) {
            copy->due.insert_range(copy->due.begin(), director.takeBefore(*copy, part.script, {}));
        }
        if (options.still) {
            copy->due.clear();
        }
        wake(*copy);
    });
    return copy != nullptr && !copy->deleted ? copy : nullptr;
}

void Stage::State::remove(const Thing* caller, Thing& thing) {
    refuseCamera(thing);
    // While its cleanups can still use it. They may even delete it.
    director.cancelRuns(thing);
    if (!thing.deleted) {
        thing.machine = {};
        physics.remove(thing);
        cast.remove(thing);
        director.dismiss(thing);
    }
    if (caller != nullptr && caller->deleted) {
        cancelCallingRun(runtime);
    }
}

void Stage::State::setEnabled(Thing& thing, bool enabled) {
    if (std::exchange(thing.enabled, enabled) == enabled) {
        return;
    }
    physics.disturb();
    for (const Run& run : std::vector(thing.runs)) {
        setPaused(run, !enabled);
    }
    enabled ? thing.machine.resume() : thing.machine.pause();
    if (enabled && thing.started && (!thing.due.empty() || thing.machineIsDue)) {
        nest(nullptr, [&] { wake(thing); });
    }
}

void Stage::State::write(const Thing* caller, Thing& thing, std::string_view text, WrittenTo section) {
    refuseCamera(thing);
    if (++writesInStep > stage_limits::writesInStep) {
        vm::failWithNumber(say::tooManyWrites, stage_limits::writesInStep);
    }
    const CompiledPtr script = shelf.withWritten(thing, text, section);
    nest(caller, [&] { runSections(thing, director.takeOwn(thing, script, {.withNow = true})); });
}

void Stage::State::rename(Thing& thing, const std::string& name) {
    refuseCamera(thing);
    if (name.empty()) {
        vm::fail(say::emptyNewName);
    }
    const CompiledPtr script = shelf.scriptNamed(name);
    const bool takesIt = script && !carries(thing, script->source->id().document);
    if (takesIt && hasErrors(script->problems)) {
        vm::fail(say::namedHasErrors, {name, firstErrorOf(script->problems)});
    }
    cast.rename(thing, name);
    if (takesIt) {
        const Director::Taking how{.withNow = !script->nowIsSpent && !options.still};
        nest(nullptr, [&] { runSections(thing, director.takeBefore(thing, script, how)); });
    }
}

std::vector<Thing*> Stage::State::carriersLike(Thing& thing) const {
    if (thing.scriptDocument.empty()) {
        return {&thing};
    }
    std::vector<Thing*> carriers = cast.all();
    std::erase_if(carriers, [&](Thing* each) { return !carries(*each, thing.scriptDocument); });
    return carriers;
}

} // namespace cantrip
