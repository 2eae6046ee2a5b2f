// Two runs side by side: their calls to the game, the fields and globals that they set, their output, failures and
// result, each with its time. Reads and random draws are left out: they change nothing. Objects compare by identity,
// and any block equals any other. Comparing takes about linear time, and rows are worded only when asked for.
#pragma once

#include "core/record/recording.h"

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
    /// Seconds since its run started.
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

    ComparedLine line(std::size_t row, Language language) const;
    /// A sentence, with its time. Empty if there is no difference.
    std::string firstDifference(Language language) const;
};

RunComparison compareRuns(RecordedRunPtr before, RecordedRunPtr after);

} // namespace cantrip
