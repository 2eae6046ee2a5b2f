#include "editor/debugger/part_breakpoints.h"

#include "core/graph/part_ids.h"

#include <algorithm>

namespace cantrip {
namespace {

std::pair<std::string, std::size_t> versionOf(const MachineModel& machine) {
    return {machine.file()->id().document, std::hash<std::string_view>()(machine.file()->text())};
}

void moveTo(Breakpoint& breakpoint, const MachineModel& machine, MachinePart part) {
    const Breakpoint there = breakpointOn(machine, part);
    breakpoint.source = there.source;
    breakpoint.target = there.target;
}

/// Its list may have been reordered, or its target renamed, while the studio was closed.
std::optional<MachinePart> findStored(const Breakpoint& breakpoint, const MachineModel& machine) {
    if (breakpoint.kind == Breakpoint::Kind::State) {
        return machine.findState(breakpoint.source.part);
    }
    const std::string& id = breakpoint.source.part;
    const std::optional<MachinePart> inPlace = findTransition(machine, id);
    const std::optional<MachinePart> first = findTransition(machine, id.substr(0, id.rfind('[')) + "[0]");
    if (!first || (inPlace && machine.transition(*inPlace).to.text == breakpoint.target)) {
        return inPlace;
    }
    const std::vector<Transition>& all = machine.transitionsOf(first->owner());
    const auto moved = std::ranges::find(all, breakpoint.target, [](const Transition& each) { return each.to.text; });
    if (moved != all.end()) {
        return MachinePart::transition(first->owner(), static_cast<std::size_t>(moved - all.begin()));
    }
    return machine.findState(breakpoint.target) ? std::nullopt : inPlace;
}

} // namespace

Breakpoint breakpointOn(const MachineModel& machine, MachinePart part) {
    if (part.kind == MachinePart::Kind::State) {
        return {.kind = Breakpoint::Kind::State, .source = idOfPart(machine, part)};
    }
    return {.kind = Breakpoint::Kind::Transition,
            .source = idOfPart(machine, part),
            .target = machine.transition(part).to.text};
}

std::optional<MachinePart> partOf(const Breakpoint& breakpoint, const MachineModel& machine) {
    if (!breakpoint.isOnPart() || breakpoint.source.document != machine.file()->id().document) {
        return std::nullopt;
    }
    if (breakpoint.kind == Breakpoint::Kind::State) {
        return machine.findState(breakpoint.source.part);
    }
    const std::optional<MachinePart> found = findTransition(machine, breakpoint.source.part);
    return found && machine.transition(*found).to.text == breakpoint.target ? found : std::nullopt;
}

void PartBreakpoints::adopt(Breakpoints& breakpoints, const MachineModelPtr& machine) {
    const std::string& document = machine->file()->id().document;
    machines_[document] = machine;
    for (Breakpoint& each : breakpoints) {
        if (!each.isOnPart() || each.source.document != document || !machine->definition().readable) {
            continue;
        }
        if (const std::optional<MachinePart> part = findStored(each, *machine)) {
            moveTo(each, *machine, *part);
        } else {
            each.enabled = false;
        }
    }
}

void PartBreakpoints::follow(Breakpoints& breakpoints, const std::string& document, const MachineModelPtr& after) {
    const auto known = machines_.find(document);
    if (known == machines_.end() || known->second == after || !after->definition().readable) {
        return;
    }
    const MachineModelPtr before = known->second;
    Breakpoints kept;
    for (Breakpoint& each : breakpoints) {
        const std::optional<MachinePart> was = partOf(each, *before);
        const std::optional<MachinePart> now = was ? followPart(*before, *after, *was) : std::nullopt;
        if (was && !now) {
            deleted_.emplace(versionOf(*before), each);
            continue;
        }
        if (now) {
            moveTo(each, *after, *now);
        } else if (each.isOnPart() && each.source.document == document) {
            each.source.document = after->file()->id().document;
        }
        kept.push_back(std::move(each));
    }
    while (const auto back = deleted_.extract(versionOf(*after))) {
        kept.insert(std::ranges::upper_bound(kept, back.mapped().serial, {}, &Breakpoint::serial), back.mapped());
    }
    breakpoints = std::move(kept);
    machines_.erase(known);
    machines_[after->file()->id().document] = after;
    if (!before->definition().readable) {
        adopt(breakpoints, after);
    }
}

} // namespace cantrip
