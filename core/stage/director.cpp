#include "core/stage/director.h"

#include "core/stage/messages.h"
#include "core/stage/prefetch.h"
#include "core/vm/run_control.h"

#include <algorithm>
#include <span>
#include <utility>

namespace cantrip::stage {
namespace {

bool isLooping(const Section& section) {
    return !section.dropped && section.owner->enabled && section.owner->started &&
           section.run.state() != RunState::Failed;
}

void noteReads(Section& section, const vm::Slot& block) {
    std::size_t count = 0;
    section.reads[count++] = block.as();
    for (const vm::Slot& captured : block.as<vm::Closure>()->captures()) {
        if (captured.isInHeap() && count < section.reads.size()) {
            section.reads[count++] = captured.as();
        }
    }
}

void prefetchFor(const Section& section) {
    prefetch(section.owner, 2);
    prefetch(section.lastFiber);
    prefetch(section.reads[0], 2);
    for (const void* read : std::span(section.reads).subspan(1)) {
        prefetch(read);
    }
}

/// Takes out of `before` the first section that reads the same.
SectionPtr takeSame(Part& before, const ObjectSection& wanted) {
    for (std::size_t index = 0; index < before.sections.size(); ++index) {
        const ObjectSection& had = before.script->sections[index];
        if (before.sections[index] && had.heading == wanted.heading && had.fingerprint == wanted.fingerprint) {
            return std::move(before.sections[index]);
        }
    }
    return nullptr;
}

} // namespace

Part Director::setUp(Thing& thing, const CompiledPtr& script) {
    if (!thing.variables) {
        thing.variables = runtime_.makeInstance();
    }
    registrant_ = &thing;
    registered_ = {script};
    const Run top = script->code.runWith(*thing.variables, thing);
    registrant_ = nullptr;
    watch(thing, top);
    return std::move(registered_);
}

Part& Director::registering(const Thing& caller) {
    if (registrant_ != &caller) {
        vm::fail(stage_messages::notForScripts);
    }
    return registered_;
}

void Director::addSection(Thing& caller, WrittenTo heading, const Action<>& body) {
    Part& part = registering(caller);
    if (part.sections.size() == part.script->sections.size() || heading == WrittenTo::AsWritten) {
        vm::fail(stage_messages::notForScripts);
    }
    part.sections.push_back(std::make_shared<Section>(
        Section{.owner = &caller, .body = body, .heading = static_cast<Heading>(heading), .ownerId = caller.id}));
    noteReads(*part.sections.back(), body.slot(runtime_.machine()));
}

void Director::addOverride(Thing& caller, const std::string& operation, const Func<std::vector<Value>>& body) {
    std::vector<Override>& overrides = registering(caller).overrides;
    overrides.insert(overrides.begin(), {operation, body});
}

void Director::addHandler(Thing& caller, PointerEvent event, const Action<>& body) {
    std::vector<HandlerPtr>& handlers = registrant_ == &caller ? registered_.handlers : caller.handlers;
    std::erase_if(handlers, [&](const HandlerPtr& each) { return each->event == event; });
    handlers.push_back(std::make_shared<Handler>(event, body));
}

Sections Director::takeOwn(Thing& thing, const CompiledPtr& script, Taking how) {
    return replace(thing, thing.own, setUp(thing, script), how);
}

Sections Director::takeBefore(Thing& thing, const CompiledPtr& script, Taking how) {
    Part next = setUp(thing, script);
    auto part = std::ranges::find_if(thing.taken, [&](const Part& each) {
        return each.script->source->id().document == script->source->id().document;
    });
    if (part == thing.taken.end()) {
        part = thing.taken.emplace(thing.taken.begin());
    }
    return replace(thing, *part, std::move(next), how);
}

Sections Director::replace(Thing& thing, Part& part, Part next, Taking how) {
    Part before = std::exchange(part, std::move(next));
    Sections toRun;
    for (std::size_t index = 0; index < part.sections.size(); ++index) {
        SectionPtr& section = part.sections[index];
        if (section->heading == Heading::Now) {
            if (const SectionPtr now = std::exchange(section, nullptr); how.withNow) {
                toRun.push_back(now);
            }
        } else if (SectionPtr same = takeSame(before, part.script->sections[index])) {
            same->body = section->body;
            same->reads = section->reads;
            if (how.afresh && !same->run.isWaiting()) {
                same->run = {};
            }
            section = std::move(same);
        } else {
            (section->heading == Heading::Once ? toRun : loops_).push_back(section);
        }
    }
    for (const HandlerPtr& handler : part.handlers) {
        const auto had = std::ranges::find(before.handlers, handler->event, &Handler::event);
        if (how.afresh || had == before.handlers.end()) {
            std::erase_if(thing.handlers, [&](const HandlerPtr& each) { return each->event == handler->event; });
        } else {
            handler->run = (*had)->run;
        }
    }
    for (const HandlerPtr& handler : thing.handlers) {
        handler->run = how.afresh && !handler->run.isWaiting() ? Run() : handler->run;
    }

    std::uint32_t rank = 0;
    thing.hasOverrides = false;
    for (const Part* each : thing.parts()) {
        thing.hasOverrides = thing.hasOverrides || !each->overrides.empty();
        for (const SectionPtr& section : each->sections) {
            if (section) {
                section->rank = rank++;
            }
        }
    }
    // The first loops of the newest object are in order where they were put.
    const bool isNewest = std::exchange(newest_, std::max(newest_, thing.id)) < thing.id;
    unsorted_ = unsorted_ || !isNewest;
    // Last, since a cleanup may do anything.
    for (const SectionPtr& section : before.sections) {
        if (section) {
            section->dropped = anyDropped_ = true;
            section->run.cancel();
        }
    }
    return toRun;
}

void Director::run(Thing& thing, const Sections& sections) {
    for (const SectionPtr& section : sections) {
        if (thing.deleted) {
            return;
        }
        // A `Now` runs even in a disabled object, which it may be meant to enable.
        const bool isEarly = !thing.started && !thing.due.empty();
        if (isEarly || (!thing.enabled && section->heading != Heading::Now)) {
            thing.due.push_back(section);
        } else if (!section->dropped) {
            section->run = section->body();
            watch(thing, section->run);
        }
    }
}

void Director::runLoops() {
    if (std::exchange(anyDropped_, false)) {
        std::erase_if(loops_, [](const SectionPtr& each) { return each->dropped; });
    }
    if (std::exchange(unsorted_, false)) {
        std::ranges::stable_sort(loops_, {},
                                 [](const SectionPtr& each) { return std::pair(each->ownerId, each->rank); });
    }
    // Those that are added meanwhile begin in the next step.
    for (std::size_t index = 0, count = loops_.size(); index < count; ++index) {
        if (index + (2 * lookAhead) < count) {
            prefetch(loops_[index + (2 * lookAhead)].get(), 3);
            prefetchFor(*loops_[index + lookAhead]);
        }
        Section& section = *loops_[index];
        if (isLooping(section) && !section.run.isWaiting()) {
            if (const Run run = section.body(); run.state() != RunState::Finished) {
                section.run = run;
                section.lastFiber = run.fiber();
                keep(*section.owner, run);
            }
        }
    }
}

void Director::keep(Thing& owner, const Run& run) {
    if (!run.isWaiting()) {
        return reporter_.claim(run, owner.name);
    }
    run.onEnd([this, id = owner.id](const Run& ended) {
        if (ended.state() == RunState::Failed) {
            const Thing* const thing = cast_.find(id);
            reporter_.claim(ended, thing != nullptr ? std::string_view(thing->name) : std::string_view());
        }
    });
    if (owner.deleted) {
        return run.cancel();
    }
    if (owner.runs.size() == owner.runs.capacity()) {
        std::erase_if(owner.runs, [](const Run& each) { return !each.isWaiting(); });
        owner.runs.reserve(owner.runs.size() * 2);
    }
    owner.runs.push_back(run);
    if (!owner.enabled) {
        setPaused(run, true);
    }
}

void Director::cancelRuns(Thing& thing) {
    for (const Run& run : std::exchange(thing.runs, {})) {
        run.cancel();
    }
}

void Director::dismiss(Thing& thing) {
    for (const Part* part : thing.parts()) {
        for (const SectionPtr& section : part->sections) {
            if (section) {
                section->dropped = anyDropped_ = true;
            }
        }
    }
    cancelRuns(thing);
}

bool Director::anyLoops() const {
    return std::ranges::any_of(loops_, [](const SectionPtr& each) { return isLooping(*each); });
}

bool Director::isSuspended(Thing& thing) {
    return std::ranges::any_of(thing.parts(), [](const Part* part) {
        return std::ranges::any_of(part->sections, [](const SectionPtr& each) {
            return each && each->heading == Heading::Loop && each->run.state() == RunState::Failed;
        });
    });
}

} // namespace cantrip::stage
