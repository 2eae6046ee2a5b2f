#include "core/debug/breakpoint_history.h"

#include <algorithm>

namespace cantrip {
namespace {

std::size_t hashOf(const Source& source) {
    return std::hash<std::string_view>()(source.text());
}

Breakpoints movedThrough(const Breakpoints& breakpoints, const Source& before, const Source& after, Range removed) {
    const std::string_view inserted =
        after.text().substr(removed.begin, after.text().size() + removed.size() - before.text().size());
    Breakpoints moved = breakpoints;
    followEdit(moved, before, removed, inserted);
    // A reload or a Replace All comes as one edit from its first change to its last, though most of that stayed.
    const bool spansLines = before.text(removed).contains('\n');
    if (inserted.size() > 1 && (spansLines || moved.size() < breakpoints.size())) {
        moved = breakpoints;
        followChange(moved, before, after);
    }
    return moved;
}

} // namespace

void BreakpointHistory::follow(Breakpoints& breakpoints, const Source& before, const Source& after, Range removed) {
    const Breakpoints old = std::exchange(breakpoints, movedThrough(breakpoints, before, after, removed));
    auto& places = places_[{before.id(), hashOf(before)}];
    places.clear();
    for (const Breakpoint& each : old) {
        if (each.isInText() && each.source == before.id()) {
            places.push_back({each.serial, each.offset, each.enabled});
        }
    }
    noteLosses(old, breakpoints);
    restore(breakpoints, after);
}

void BreakpointHistory::noteLosses(const Breakpoints& before, const Breakpoints& after) {
    for (const Breakpoint& each : before) {
        if (const auto now = std::ranges::find(after, each.serial, &Breakpoint::serial); now == after.end()) {
            deleted_[each.serial] = each;
        } else if (each.enabled && !now->enabled) {
            switchedOff_.insert(each.serial);
        }
    }
}

void BreakpointHistory::restore(Breakpoints& breakpoints, const Source& source) {
    const auto places = places_.find({source.id(), hashOf(source)});
    if (places == places_.end()) {
        return;
    }
    for (const auto& [serial, offset, enabled] : places->second) {
        if (const auto deleted = deleted_.extract(serial)) {
            breakpoints.insert(std::ranges::upper_bound(breakpoints, serial, {}, &Breakpoint::serial),
                               deleted.mapped());
        }
        const auto found = std::ranges::find(breakpoints, serial, &Breakpoint::serial);
        if (found == breakpoints.end()) {
            continue;
        }
        found->offset = offset;
        found->enabled = found->enabled || (enabled && switchedOff_.erase(serial) > 0);
    }
    const Breakpoints all = breakpoints;
    dropRepeats(breakpoints, source);
    noteLosses(all, breakpoints);
}

bool BreakpointHistory::hasDeletedIn(const SourceId& script) const {
    return std::ranges::any_of(deleted_, [&](const auto& each) { return each.second.source == script; });
}

} // namespace cantrip
