#include "editor/debugger/todays_breakpoints.h"

#include "editor/debugger/part_breakpoints.h"

namespace cantrip {
namespace {

/// A state may have been renamed since, or a transition moved.
void moveInto(Breakpoint& breakpoint, const MachineModel& today, const MachineModel& ran) {
    const std::optional<ScriptSlot> slot =
        breakpoint.isInText() ? today.findSlot(breakpoint.source.part) : std::nullopt;
    const std::optional<MachinePart> now = slot ? slot->part : partOf(breakpoint, today);
    const std::optional<MachinePart> then = now ? followPart(today, ran, *now) : std::nullopt;
    if (then) {
        breakpoint.source = slot ? ran.idOf({*then, slot->role}) : breakpointOn(ran, *then).source;
    } else if (now) {
        breakpoint.source = {};
    }
}

} // namespace

Breakpoint carriedOver(const Breakpoint& breakpoint, const Source& from, const Source& to) {
    Breakpoints one{breakpoint};
    if (from.text() != to.text()) {
        followChange(one, from, to);
    }
    return one.empty() ? Breakpoint{.kind = breakpoint.kind, .source = breakpoint.source, .enabled = false}
                       : one.front();
}

Breakpoints TodaysBreakpoints::placedIn(const RunTexts& ran) const {
    Breakpoints placed = breakpoints;
    for (std::size_t index = 0; index < placed.size(); ++index) {
        Breakpoint& each = placed[index];
        const auto today = machines.find(each.source.document);
        if (const auto then = ran.machines.find(each.source.document);
            today != machines.end() && then != ran.machines.end()) {
            moveInto(each, *today->second, *then->second.model);
        }
        if (const auto text = ran.texts.find(each.source); texts[index] && text != ran.texts.end()) {
            each = carriedOver(each, {each.source, std::string(texts[index]->text())}, *text->second->checked.source);
        }
    }
    return placed;
}

std::optional<BreakpointHits> TodaysBreakpoints::hitsIn(const FinishedRun& run, const std::atomic<bool>& stop) const {
    WatchEvaluator evaluator(run.index, run.library, run.watchedScript(), run.options, &stop);
    return findHits(placedIn(run), evaluator);
}

} // namespace cantrip
