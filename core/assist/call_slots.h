// Putting a call into a script, and the tour of its argument slots that Tab makes afterwards.
#pragma once

#include "core/assist/signature.h"
#include "core/assist/text_edit.h"

namespace cantrip {

/// An edit that leaves slots to fill. It selects the first.
struct SlottedInsertion {
    Insertion insertion;
    /// In order, in the text after the edit. If there are any, the last is empty: where the caret goes at the end.
    std::vector<Range> stops;
};

/// Replaces the range with `before`, the call and `after`.
SlottedInsertion withSlots(Range range, const CallText& call, std::string_view before = {},
                           std::string_view after = {});

/// Replaces the selection, adding the comma, space or line break that keeps the call apart from its neighbours. From
/// inside a word, string or comment, it goes after that.
SlottedInsertion placeCall(std::string_view text, Range selection, const CallText& call);

class SlotTour {
public:
    /// If they lie in a slot, they take its place in the tour; otherwise they start a new one.
    void add(std::span<const Range> stops);
    void end() { stops_.clear(); }
    bool isUnderWay() const { return !stops_.empty(); }

    /// A slot grows with what is typed in it. An edit across a slot's border ends the tour.
    void followEdit(Range replaced, std::uint32_t insertedBytes);
    /// Leaving the call ends the tour.
    void followCaret(std::uint32_t caret);
    /// What to select. Reaching the last stop ends the tour.
    std::optional<Range> step(std::uint32_t caret, bool forwards);
    /// Whether typing this `,` or `)` would only repeat what already leads to the next stop.
    bool stepsOver(std::string_view text, std::uint32_t caret, char mark) const;

    std::span<const Range> argumentSlots() const {
        return std::span(stops_).first(stops_.empty() ? 0 : stops_.size() - 1);
    }
    std::optional<Range> slotAt(std::uint32_t offset) const;

private:
    std::vector<Range> stops_;
};

} // namespace cantrip
