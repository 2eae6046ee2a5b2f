// A designer's new text for a script, while the scene plays.
#include "core/stage/state.h"

#include <algorithm>
#include <map>
#include <utility>

namespace cantrip {
namespace {

using namespace stage;

/// Gives each object the script that `next` has in place of one that it carries, if any.
template <class Next>
void replaceScripts(Stage::State& stage, const Thing* passedOver, Director::Taking how, const Next& next) {
    for (Thing* thing : stage.cast.all()) {
        std::vector<CompiledPtr> taken;
        std::ranges::transform(thing->taken, std::back_inserter(taken), &Part::script);
        for (const CompiledPtr& had : taken) {
            if (const CompiledPtr script = next(had); script && !thing->deleted) {
                stage.runSections(*thing, stage.director.takeBefore(*thing, script, how));
            }
        }
        if (thing == passedOver || !thing->own.script || thing->deleted) {
            continue;
        }
        if (const CompiledPtr script = next(thing->own.script)) {
            stage.runSections(*thing, stage.director.takeOwn(*thing, script, how));
        }
    }
}

/// So that they call its new functions. One that no longer checks keeps the old.
void refreshImporters(Stage::State& stage, const std::string& document) {
    std::map<CompiledPtr, CompiledPtr> refreshed;
    const auto refresh = [&](const CompiledPtr& had) {
        const auto [entry, isNew] = refreshed.try_emplace(had);
        if (isNew && had->source->id().document != document && had->source->text().contains(scriptNameOf(document))) {
            entry->second = stage.shelf.recompile(had);
        }
        return entry->second;
    };
    replaceScripts(stage, nullptr, {.afresh = true}, refresh);
}

} // namespace

Diagnostics Stage::submit(ThingId id, const SourcePtr& source) {
    State& stage = *state_;
    Thing* const thing = stage.cast.find(id);
    const std::string& document = source->id().document;
    const SourcePtr running = scriptOf(id);
    if (thing == nullptr || (running && thing->scriptDocument == document && running->text() == source->text())) {
        return {};
    }
    if (!stage.playing) {
        return hasErrors(stage.problems) ? stage.problems : Diagnostics();
    }
    const CompiledPtr script = stage.shelf.submit(source);
    if (hasErrors(script->problems)) {
        return script->problems;
    }
    stage.reporter.startAfresh();
    if (stage.shelf.isImported(document)) {
        refreshImporters(stage, document);
    }
    thing->scriptDocument = document;
    // Its overrides are in place before any other carrier's `Once` runs.
    Sections own = stage.director.takeOwn(*thing, script, {.withNow = true, .afresh = true});
    replaceScripts(stage, thing, {.afresh = true},
                   [&](const CompiledPtr& had) { return had->source->id().document == document ? script : nullptr; });
    stage.runSections(*thing, std::move(own));
    stage.settle();
    return script->problems;
}

} // namespace cantrip
