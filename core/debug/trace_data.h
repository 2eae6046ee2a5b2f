// How a trace is stored: flat arrays of small entries, because a trace may hold millions of rows.
#pragma once

#include "core/debug/trace.h"
#include "core/vm/memory/slot.h"

#include <map>

namespace cantrip {

/// Like a slot, but pointing into the trace: a string's bits are its offset in `text` and a list's its index in
/// `lists`, each with its length as `extra`. An object's are its id, with its type as `extra`.
struct StoredValue {
    std::uint64_t bits = 0;
    std::uint32_t extra = 0;
    vm::Tag tag = vm::Tag::Unset;
    bool whole = true;
};

/// A variable, or a field of an object, took this value just before that step.
struct StoredWrite {
    std::uint32_t place = 0;
    StepId step = 0;
    StoredValue value;
};

/// One variable on top of an outer scope. Scope 0 is empty.
struct StoredScope {
    std::uint32_t outer = 0;
    std::uint32_t name = 0;
    std::uint32_t place = 0;
};

struct TraceData {
    CataloguePtr catalogue;
    std::vector<TraceSite> sites;
    std::vector<TraceName> names;

    std::vector<TraceRow> rows;
    std::uint64_t omitted = 0;
    /// Twice the row, plus one for leaving it.
    std::vector<std::uint32_t> steps;
    /// Each time, with the first step that happened at it.
    std::vector<std::pair<StepId, double>> times;
    double lastTick = 0;
    std::optional<StepId> failureStep;
    std::vector<TracedLine> output;

    /// From a row's `firstValue`: its result, then its arguments.
    std::vector<StoredValue> values;
    std::string text;
    std::vector<std::vector<StoredValue>> lists;

    std::vector<StoredScope> scopes{{}};
    /// By place, then by step.
    std::vector<StoredWrite> writes;
    /// By object id and field index.
    std::map<std::pair<std::uint64_t, std::uint32_t>, std::uint32_t> fieldPlaces;
    DomainId domain = noDomain;
    std::vector<StoredValue> commons;
};

} // namespace cantrip
