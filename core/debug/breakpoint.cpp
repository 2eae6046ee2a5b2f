#include "core/debug/breakpoint.h"

#include "core/syntax/lexer.h"
#include "core/syntax/tree.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = Breakpoint::Kind;

bool isIn(const Breakpoint& breakpoint, const Source& source) {
    return breakpoint.isInText() && breakpoint.source == source.id();
}

/// What a breakpoint holds on to: a call's name, or a line without its indentation.
Range heldText(const Breakpoint& breakpoint, const Source& source) {
    const auto offset = static_cast<std::uint32_t>(std::min<std::size_t>(breakpoint.offset, source.text().size()));
    if (breakpoint.kind == Kind::Call) {
        return {offset, Lexer(source.text(), offset).next().range.end};
    }
    Range line = source.lineAt(offset);
    line.begin +=
        static_cast<std::uint32_t>(std::min<std::size_t>(source.text(line).find_first_not_of(" \t"), line.size()));
    return line;
}

bool hasLineBreak(std::string_view text) {
    return text.find_first_of("\r\n") != std::string_view::npos;
}

/// Nothing if the edit deletes what it is on.
std::optional<std::uint32_t> offsetAfter(const Breakpoint& breakpoint, const Source& before, Range removed,
                                         std::string_view inserted) {
    const Range held = heldText(breakpoint, before);
    const auto insertedEnd = static_cast<std::uint32_t>(removed.begin + inserted.size());
    if (held.begin < removed.begin) {
        return held.begin;
    }
    if (held.begin >= removed.end) {
        // Letters typed straight before a call's name become part of it.
        const bool joins = breakpoint.kind == Kind::Call && held.begin == removed.end && isName(inserted);
        return joins ? removed.begin : held.begin - removed.end + insertedEnd;
    }
    if (removed.end < held.end) {
        return breakpoint.kind == Kind::Call && removed.begin == held.begin ? held.begin : insertedEnd;
    }
    const bool retyped =
        breakpoint.kind == Kind::Call ? removed == held && !inserted.empty() : !hasLineBreak(before.text(removed));
    return retyped ? std::optional(removed.begin) : std::nullopt;
}

} // namespace

void dropRepeats(Breakpoints& breakpoints, const Source& source) {
    std::vector<std::pair<Kind, std::uint32_t>> taken;
    std::erase_if(breakpoints, [&](const Breakpoint& each) {
        if (!isIn(each, source)) {
            return false;
        }
        const std::pair place(each.kind, heldText(each, source).begin);
        const bool repeated = std::ranges::find(taken, place) != taken.end();
        taken.push_back(place);
        return repeated;
    });
}

std::vector<CallPlace> callsIn(const CheckedSource& checked) {
    const SyntaxTree& tree = *checked.tree;
    std::vector<CallPlace> calls;
    for (NodeId id = 0; id < tree.size(); ++id) {
        const Node& node = tree.node(id);
        if ((node.kind != NodeKind::Call && node.kind != NodeKind::Name) || node.token == noToken) {
            continue;
        }
        const Range name = tree.token(node.token).range;
        const auto use = std::ranges::lower_bound(checked.names, name.begin, {},
                                                  [](const NameUse& each) { return each.range.begin; });
        if (use != checked.names.end() && use->range == name && use->method != nullptr) {
            calls.push_back({tree.range(id), name, use->method->name});
        }
    }
    std::ranges::sort(calls, {}, [](const CallPlace& call) { return call.range.begin; });
    return calls;
}

std::optional<CallPlace> callAround(const CheckedSource& checked, std::uint32_t offset) {
    std::optional<CallPlace> innermost;
    for (CallPlace& call : callsIn(checked)) {
        if (call.range.contains(offset)) {
            innermost = std::move(call);
        }
    }
    return innermost;
}

void followEdit(Breakpoints& breakpoints, const Source& before, Range removed, std::string_view inserted) {
    if (std::ranges::none_of(breakpoints, [&](const Breakpoint& each) { return isIn(each, before); })) {
        return;
    }
    const Source after(before.id(), std::string(before.text()).replace(removed.begin, removed.size(), inserted));
    // Pasting over several lines, or formatting, may well put the same code back.
    const bool rewrites = hasLineBreak(inserted) || removed.size() == before.text().size();
    Breakpoints kept;
    for (Breakpoint& each : breakpoints) {
        std::optional<std::uint32_t> offset = each.offset;
        if (isIn(each, before)) {
            offset = offsetAfter(each, before, removed, inserted);
        }
        if (!offset && (rewrites || (each.kind == Kind::Call && !inserted.empty()))) {
            const AnchorPlace place = findAnchor(after, anchorAt(before, each.offset));
            const bool isBack = (each.kind == Kind::Call ? place.wordFound : place.lineFound) &&
                                place.offset >= removed.begin && place.offset < removed.begin + inserted.size();
            offset = isBack ? std::optional(place.offset) : std::nullopt;
        }
        if (offset) {
            each.offset = *offset;
            kept.push_back(std::move(each));
        }
    }
    breakpoints = std::move(kept);
    dropRepeats(breakpoints, after);
}

void followChange(Breakpoints& breakpoints, const Source& before, const Source& after) {
    if (before.text() == after.text()) {
        return;
    }
    for (Breakpoint& each : breakpoints) {
        if (isIn(each, before)) {
            placeAt(each, after, anchorAt(before, each.offset));
        }
    }
}

void placeAt(Breakpoint& breakpoint, const Source& source, const TextAnchor& anchor) {
    const AnchorPlace place = findAnchor(source, anchor);
    breakpoint.offset = place.offset;
    breakpoint.enabled = breakpoint.enabled && (breakpoint.kind == Kind::Call ? place.wordFound : place.lineFound);
}

} // namespace cantrip
