#include "core/debug/run_comparison.h"

#include "core/debug/alignment.h"
#include "core/debug/rehearsal.h"
#include "core/debug/run_effect.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace cantrip {
namespace {

/// The scheduler's own slack: times nearer than this are the same moment.
constexpr double sameMoment = 0.0001;

enum Likeness : std::uint8_t { ContentAndTime, Content, SubjectAndTime, Subject, LikenessCount };

/// Effects are matched by each of these in turn, each time within the stretches that are left over.
using Strategy = std::span<const Likeness>;
constexpr auto keepingTime = std::to_array({ContentAndTime, Content, SubjectAndTime, Subject});
constexpr auto ignoringTime = std::to_array({Content, Subject});

/// Empty if no stand-in ran.
std::vector<EffectOrigin> originsByReplay(const RecordedRunPtr& run) {
    constexpr std::size_t tracedRows = 5'000'000;
    if (std::ranges::find(run->calls, AnswerSource::StandIn, &RecordedCall::answeredBy) == run->calls.end()) {
        return {};
    }
    Rehearsal rehearsal = asRecorded(run);
    rehearsal.traceCapacity = tracedRows;
    return findOrigins(*run, rehearse(rehearsal).trace);
}

struct Side {
    /// Leaves out whatever the origins, if there are any, put down to a stand-in.
    Side(const RecordedRun& of, std::span<const EffectOrigin> origins) : run(of) {
        std::uint32_t event = 0;
        for (; event < run.events.size() && run.events[event].kind != RecordedEvent::Kind::Gap; ++event) {
            const std::optional<RunEffect> effect = effectOf(run, event);
            if (effect && (origins.empty() || !origins[event].byStandIn)) {
                const auto moment = static_cast<std::uint64_t>(std::llround(effect->time / sameMoment));
                events.push_back(event);
                keys[Content].push_back(effect->contentHash());
                keys[Subject].push_back(effect->subjectHash());
                keys[ContentAndTime].push_back(mixHash(keys[Content].back(), moment));
                keys[SubjectAndTime].push_back(mixHash(keys[Subject].back(), moment));
            }
        }
        breaksOff = event < run.events.size() || run.cut;
        lastTime = event == 0 ? 0 : run.events[event - 1].time - run.startTime;
    }

    const RecordedRun& run;
    std::vector<std::uint32_t> events;
    std::array<std::vector<std::uint64_t>, LikenessCount> keys;
    /// More may have happened than it has.
    bool breaksOff = false;
    /// Of its last event before any gap.
    double lastTime = 0;
};

class Aligner {
public:
    Aligner(const Side& before, const Side& after, std::vector<ComparedRow>& rows)
        : before_(before), after_(after), rows_(rows) {}

    void alignBetween(Match from, Match to, Strategy strategy) {
        if (strategy.empty() || from.left == to.left || from.right == to.right) {
            return addUnmatched(from, to);
        }
        const Likeness likeness = strategy.front();
        const Match start = from;
        for (const Match& found : align(std::span(before_.keys[likeness]).subspan(from.left, to.left - from.left),
                                        std::span(after_.keys[likeness]).subspan(from.right, to.right - from.right))) {
            const Match match{start.left + found.left, start.right + found.right};
            alignBetween(from, match, strategy.subspan(1));
            addPair(before_.events[match.left], after_.events[match.right]);
            from = {match.left + 1, match.right + 1};
        }
        alignBetween(from, to, strategy.subspan(1));
    }

private:
    /// Hashes only propose a pair; whether it differs is decided here.
    void addPair(std::uint32_t before, std::uint32_t after) {
        const RunEffect old = *effectOf(before_.run, before);
        const RunEffect now = *effectOf(after_.run, after);
        const Change timing = std::abs(old.time - now.time) < sameMoment ? Change::Same : Change::Retimed;
        rows_.push_back({old.hasContentOf(now) ? timing : Change::Changed, before, after});
    }

    /// In order of time, so that the first difference is the earliest.
    void addUnmatched(Match from, Match to) {
        const auto timeOf = [](const Side& side, std::size_t index) {
            return effectOf(side.run, side.events[index])->time;
        };
        while (from != to) {
            if (from.right == to.right ||
                (from.left < to.left && timeOf(before_, from.left) < timeOf(after_, from.right) + sameMoment)) {
                rows_.push_back({Change::Gone, before_.events[from.left++], std::nullopt});
            } else {
                rows_.push_back({Change::Added, std::nullopt, after_.events[from.right++]});
            }
        }
    }

    const Side& before_;
    const Side& after_;
    std::vector<ComparedRow>& rows_;
};

/// Drops what the other side did after everything that `known` has, and no earlier than `from`.
void dropBeyond(std::vector<ComparedRow>& rows, std::optional<std::uint32_t> ComparedRow::* known,
                std::optional<std::uint32_t> ComparedRow::* other, const RecordedRun& otherRun, double from) {
    const auto tail =
        std::find_if(rows.rbegin(), rows.rend(), [&](const ComparedRow& row) { return row.*known; }).base();
    rows.erase(std::find_if(tail, rows.end(),
                            [&](const ComparedRow& row) { return effectOf(otherRun, *(row.*other))->time > from; }),
               rows.end());
}

std::vector<ComparedRow> rowsOf(const Side& old, const Side& now, Strategy strategy) {
    std::vector<ComparedRow> rows;
    Aligner(old, now, rows).alignBetween({}, {old.events.size(), now.events.size()}, strategy);
    if (old.breaksOff || !old.run.hasEnded()) {
        // A recording that was closed while its script waited is whole up to and including its last moment.
        const double from = old.lastTime + (old.breaksOff ? -sameMoment : sameMoment);
        dropBeyond(rows, &ComparedRow::before, &ComparedRow::after, now.run, from);
    }
    if (now.breaksOff) {
        dropBeyond(rows, &ComparedRow::after, &ComparedRow::before, old.run, now.lastTime - sameMoment);
    }
    return rows;
}

/// How much there is to explain. A move is the least.
std::size_t costOf(const std::vector<ComparedRow>& rows) {
    const auto count = [&](Change change) {
        return static_cast<std::size_t>(std::ranges::count(rows, change, &ComparedRow::change));
    };
    return (2 * (rows.size() - count(Change::Same))) - count(Change::Retimed);
}

} // namespace

RowId RunComparison::tracedRow(std::size_t row) const {
    const auto next = std::find_if(rows.begin() + static_cast<std::ptrdiff_t>(row), rows.end(),
                                   [](const ComparedRow& each) { return each.after.has_value(); });
    if (origins.empty() || next == rows.end()) {
        return noRow;
    }
    const bool isThere = rows[row].after || std::abs(effectOf(*before, *rows[row].before)->time -
                                                     effectOf(*after, *next->after)->time) < sameMoment;
    return isThere ? origins[*next->after].row : noRow;
}

RunComparison compareRuns(RecordedRunPtr before, RecordedRunPtr after, const Trace* afterTrace) {
    RunComparison comparison{std::move(before), std::move(after)};
    if (afterTrace != nullptr) {
        comparison.origins = findOrigins(*comparison.after, *afterTrace);
    }
    // A game's recording does not hold what the game did inside a call, so its stand-in's doings have no counterpart.
    std::vector<EffectOrigin> oldOrigins;
    std::vector<EffectOrigin> newOrigins;
    if (comparison.before->script->withGame) {
        oldOrigins = originsByReplay(comparison.before);
        newOrigins = afterTrace != nullptr ? comparison.origins : originsByReplay(comparison.after);
    }
    const Side old(*comparison.before, oldOrigins);
    const Side now(*comparison.after, newOrigins);
    comparison.partial = old.breaksOff || now.breaksOff;
    std::vector<ComparedRow>& rows = comparison.rows = rowsOf(old, now, keepingTime);
    // Times tell a loop's passes apart, but mislead where its interval has changed.
    if (const std::size_t cost = costOf(rows); cost > 0) {
        if (std::vector<ComparedRow> other = rowsOf(old, now, ignoringTime); costOf(other) < cost) {
            rows = std::move(other);
        }
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].change != Change::Same) {
            comparison.differences.push_back(row);
        }
    }
    return comparison;
}

} // namespace cantrip
