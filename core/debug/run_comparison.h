// Two runs side by side: their calls to the game, the fields and globals that they set, their output, failures and
// result, and a machine's states, each with its time. Reads and random draws are left out: they change nothing. Objects
// compare by identity, and any block equals any other. Comparing takes about linear time, and rows are worded only when
// asked for.
#pragma once

#include "core/debug/run_effect_origins.h"

namespace cantrip {

enum class Change : std::uint8_t {
    Same,
    /// The same thing, at another time.
    Retimed,
    /// Other arguments, text or result, and perhaps another time too.
    Changed,
    Added,
    Gone,
};

struct ComparedRow {
    Change change = Change::Same;
    /// Indexes in each run's `events`.
    std::optional<std::uint32_t> before;
    std::optional<std::uint32_t> after;
};

struct ComparedSide {
    /// "Damage(Unit#2, 30)", "Unit#2.hp = 5", "Print(…)" or "=> 14".
    std::string text;
    /// A call's result; empty if it has none.
    std::string result;
    /// `Stale` marks an answer that may no longer hold.
    AnswerSource answeredBy = AnswerSource::Script;
    /// On the clock of the run that is compared with.
    double time = 0;
};

struct ComparedLine {
    Change change = Change::Same;
    std::optional<ComparedSide> before;
    std::optional<ComparedSide> after;
    /// Just what changed, as in "Damage 30 → 45". Empty for `Same`.
    std::string summary;
};

struct RunComparison {
    RecordedRunPtr before;
    RecordedRunPtr after;
    std::vector<ComparedRow> rows;
    /// The rows that are not `Same`, in order.
    std::vector<std::size_t> differences;
    /// One of the two is cut short or has a gap, so what came after that is left out.
    bool partial = false;
    /// For each event of `after`, if its trace was given.
    std::vector<EffectOrigin> origins;

    ComparedLine line(std::size_t row, Language language) const;
    /// The row of that trace to show for a row: its own, or for one that is gone, the next at the same moment.
    /// `noRow` if there is none.
    RowId tracedRow(std::size_t row) const;
    /// A sentence, with its time. Empty if there is no difference.
    std::string firstDifference(Language language) const;
};

/// Where `before` had a game, or is a replay of a run that had, the doings of stand-ins are left out. Finding them
/// takes a trace, so a run that used stand-ins is replayed once more unless its trace is given.
RunComparison compareRuns(RecordedRunPtr before, RecordedRunPtr after, const Trace* afterTrace = nullptr);

} // namespace cantrip
