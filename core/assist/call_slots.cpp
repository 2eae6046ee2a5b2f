#include "core/assist/call_slots.h"

#include "core/assist/surroundings.h"
#include "core/project/text_file.h"
#include "core/syntax/lexer.h"

#include <algorithm>

namespace cantrip {
namespace {

bool covers(Range outer, Range inner) {
    return outer.begin <= inner.begin && inner.end <= outer.end;
}

std::uint32_t sizeOf(std::string_view text) {
    return static_cast<std::uint32_t>(text.size());
}

/// The first is the call's selection. The others are the names and empty braces after it.
std::vector<Range> stopsOf(const CallText& call) {
    if (call.selection.begin >= call.text.size()) {
        return {};
    }
    std::vector<Range> stops{call.selection};
    Lexer lexer(call.text, call.selection.end);
    TokenKind before = TokenKind::End;
    for (Token token = lexer.next(); token.kind != TokenKind::End; before = token.kind, token = lexer.next()) {
        if (before == TokenKind::Comma) {
            const Range inBraces{token.range.end + 1, token.range.end + 1};
            stops.push_back(token.kind == TokenKind::OpenBrace ? inBraces : token.range);
        }
    }
    stops.push_back({sizeOf(call.text), sizeOf(call.text)});
    return stops;
}

} // namespace

SlottedInsertion withSlots(Range range, const CallText& call, std::string_view before, std::string_view after) {
    const std::uint32_t begin = range.begin + sizeOf(before);
    const auto placed = [&](Range part) { return Range{begin + part.begin, begin + part.end}; };
    SlottedInsertion result{{{range, std::string(before) + call.text + std::string(after)}, placed(call.selection)},
                            stopsOf(call)};
    std::ranges::transform(result.stops, result.stops.begin(), placed);
    return result;
}

SlottedInsertion placeCall(std::string_view text, Range selection, const CallText& call) {
    const Range indent = indentationAt(text, selection.begin);
    const std::string newLine = std::string(lineEndOf(text)).append(text.substr(indent.begin, indent.size()));
    if (selection.size() == 0) {
        const Surroundings first(text, selection.begin);
        if (const std::optional<Range>& comment = first.comment()) {
            return withSlots({comment->end, comment->end}, call, newLine);
        }
        selection.begin = selection.end = first.word() != nullptr ? first.word()->range.end : selection.end;
    }
    // A mark in the call's place keeps the words on either side of it apart.
    const std::string marked = std::string(text).replace(selection.begin, selection.size(), "*");
    const Surroundings around(marked, selection.begin);
    const std::size_t here = around.here() + (around.word() != nullptr ? 1 : 0);
    if (here + 1 >= around.tokens().size() || around.comment()) {
        return withSlots(selection, call);
    }
    const bool inList = !around.open().empty() && around.open().back().kind == OpenBracket::Kind::Call;
    const std::string apart = inList ? ", " : newLine;
    const bool touches = here > 0 && around.tokens()[here - 1].range.end == selection.begin;
    const TokenKind previous = around.kindBefore(here);
    std::string before;
    if (endsValue(previous) && (inList || !around.tokens()[here].startsLine)) {
        before = apart;
    } else if (touches && (isKeyword(previous) || previous == TokenKind::Comma)) {
        before = " ";
    }
    const Token& next = around.tokens()[here + 1];
    const bool crowds = beginsValue(next.kind) || (next.kind >= TokenKind::If && next.kind <= TokenKind::StandIn);
    return withSlots(selection, call, before, crowds && !next.startsLine ? apart : "");
}

void SlotTour::add(std::span<const Range> stops) {
    if (stops.empty()) {
        return;
    }
    const Range whole{stops.front().begin, stops.back().end};
    const auto host = std::ranges::find_if(stops_, [&](Range slot) { return covers(slot, whole); });
    if (host == stops_.end()) {
        stops_.assign(stops.begin(), stops.end());
    } else {
        stops_.insert(stops_.erase(host), stops.begin(), stops.end() - 1);
    }
}

void SlotTour::followEdit(Range replaced, std::uint32_t insertedBytes) {
    bool taken = false;
    for (Range& stop : stops_) {
        const bool isSlot = &stop != &stops_.back();
        if (!taken && isSlot && covers(stop, replaced)) {
            stop.end = stop.end - replaced.size() + insertedBytes;
            taken = true;
        } else if (replaced.size() > 0 &&
                   (covers(replaced, stop) || (replaced.begin < stop.end && stop.begin < replaced.end))) {
            return end();
        } else if (replaced.end <= stop.begin) {
            stop = {stop.begin - replaced.size() + insertedBytes, stop.end - replaced.size() + insertedBytes};
        }
    }
}

void SlotTour::followCaret(std::uint32_t caret) {
    if (isUnderWay() && (caret < stops_.front().begin || caret >= stops_.back().end)) {
        end();
    }
}

std::optional<Range> SlotTour::step(std::uint32_t caret, bool forwards) {
    followCaret(caret);
    if (!isUnderWay()) {
        return std::nullopt;
    }
    if (!forwards) {
        const auto after = std::ranges::find_if(stops_, [&](Range stop) { return stop.end >= caret; });
        return after == stops_.begin() ? *after : *std::prev(after);
    }
    const Range next = *std::ranges::find_if(stops_, [&](Range stop) { return stop.begin > caret; });
    followCaret(next.begin);
    return next;
}

bool SlotTour::stepsOver(std::string_view text, std::uint32_t caret, char mark) const {
    const std::optional<Range> slot = slotAt(caret);
    if (!slot || slot->end != caret || caret >= text.size() || text[caret] != mark) {
        return false;
    }
    // Not from inside a call or a string that was typed in the slot.
    const Surroundings inside(text.substr(slot->begin, slot->size()), slot->size());
    const bool inString = inside.word() != nullptr && inside.word()->kind == TokenKind::String;
    const bool isLast = *slot == argumentSlots().back();
    return inside.open().empty() && !inString && (mark == ',' || (isLast && caret + 1 == stops_.back().begin));
}

std::optional<Range> SlotTour::slotAt(std::uint32_t offset) const {
    const std::span<const Range> all = argumentSlots();
    const auto found = std::ranges::find_if(all, [&](Range slot) { return covers(slot, {offset, offset}); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

} // namespace cantrip
