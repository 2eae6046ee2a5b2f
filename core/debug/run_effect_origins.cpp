#include "core/debug/run_effect_origins.h"

#include "core/debug/run_effect.h"
#include "core/syntax/parser.h"

#include <algorithm>
#include <map>
#include <set>

namespace cantrip {
namespace {

using SiteKind = TraceSite::Kind;

/// How an effect is named in a recording.
using Subject = std::pair<CrossingKind, std::string>;

std::optional<Subject> subjectOf(const TraceSite& site) {
    if (site.callsGame || site.method == "SetGlobal") {
        return Subject(site.callsGame ? CrossingKind::Method : CrossingKind::BuiltIn, site.method);
    }
    if (site.kind != SiteKind::Statement || !site.source->text(site.range).contains('.')) {
        return std::nullopt;
    }
    const SyntaxTree tree = parse(makeSource("", std::string(site.source->text(site.range))));
    const std::span<const NodeId> statements = tree.children(tree.root());
    if (statements.empty() || tree.node(statements[0]).kind != NodeKind::Assign ||
        tree.node(tree.children(statements[0])[0]).kind != NodeKind::Field) {
        return std::nullopt;
    }
    return Subject(CrossingKind::WriteField, tree.spelling(tree.node(statements[0]).token - 1));
}

/// As opposed to a row of the called function's body, or of a block that the call ran.
bool isArgumentOf(const TraceSite& site, const TraceSite& call) {
    return site.kind != SiteKind::Block && site.source == call.source && site.range.begin > call.range.begin &&
           site.range.end <= call.range.end;
}

class Finder {
public:
    explicit Finder(const Trace& trace) : trace_(trace), byStandIn_(trace.rowCount()) {
        std::vector<std::optional<Subject>> subjects;
        std::ranges::transform(trace.sites(), std::back_inserter(subjects), subjectOf);
        for (RowId row = 0; row < trace.rowCount(); ++row) {
            findOwner(row);
            if (trace.siteOf(row).kind == SiteKind::State || trace.row(row).outcome == TraceRow::Outcome::Dropped) {
                machineRows_.push_back(row);
            }
        }
        // Backwards, so that a row's arguments have been seen before it.
        std::map<RowId, StepId> argumentsEnd;
        for (auto row = static_cast<RowId>(trace.rowCount()); row-- > 0;) {
            const TraceRow& each = trace.row(row);
            if (each.parent != noRow && trace.siteOf(each.parent).callsGame &&
                isArgumentOf(trace.siteOf(row), trace.siteOf(each.parent))) {
                argumentsEnd.try_emplace(each.parent, each.left);
            }
            const auto end = argumentsEnd.extract(row);
            if (const std::optional<Subject>& subject = subjects[each.site]) {
                addCrossing(*subject, row, end ? end.mapped() : each.entered);
            }
        }
        for (auto& [subject, crossings] : waiting_) {
            std::ranges::sort(crossings, std::greater());
        }
    }

    EffectOrigin originOf(const RunEffect& effect) {
        if (effect.kind == RunEffect::Kind::Enter || effect.kind == RunEffect::Kind::Drop) {
            return {nextMachineRow(effect.text)};
        }
        const RowId row = effect.call != nullptr                  ? nextCall(*effect.call)
                          : effect.kind == RunEffect::Kind::Print ? nextPrint()
                                                                  : noRow;
        return {row, row != noRow && byStandIn_[row]};
    }

private:
    void findOwner(RowId row) {
        const TraceSite& site = trace_.siteOf(row);
        const RowId parent = trace_.row(row).parent;
        if (site.function.empty()) {
            return;
        }
        if (site.kind == SiteKind::Block || parent == noRow) {
            // A block is the doing of whoever called the function that it is written in.
            RowId maker = parent;
            while (maker != noRow && trace_.siteOf(maker).function != site.function) {
                maker = trace_.row(maker).parent;
            }
            byStandIn_[row] = maker != noRow ? byStandIn_[maker] : lastUsedByStandIn_[site.function];
            return;
        }
        const bool startsStandIn =
            trace_.row(parent).answeredBy == AnswerSource::StandIn && !isArgumentOf(site, trace_.siteOf(parent));
        if (startsStandIn) {
            standIns_.insert(site.function);
        }
        byStandIn_[row] = lastUsedByStandIn_[site.function] = startsStandIn || byStandIn_[parent];
    }

    void addCrossing(const Subject& subject, RowId row, StepId argumentsEnd) {
        const TraceRow& each = trace_.row(row);
        if (subject.first == CrossingKind::Method) {
            if (argumentsEnd != noStep) {
                waiting_[subject].emplace_back(argumentsEnd, row);
            }
        } else if (each.outcome == TraceRow::Outcome::Finished && !standIns_.contains(trace_.siteOf(row).function)) {
            // What a stand-in's own code sets is never recorded.
            waiting_[subject].emplace_back(each.left, row);
        }
    }

    RowId nextCall(const RecordedCall& call) {
        constexpr double slack = 1e-6;
        auto& crossings = waiting_[{call.kind, call.name}];
        while (!crossings.empty() && trace_.timeAt(crossings.back().first) < call.time + slack) {
            const auto [step, row] = crossings.back();
            crossings.pop_back();
            // A call that nobody answered got no further than its arguments, unless that was its failure.
            const bool wasMade = call.kind != CrossingKind::Method || call.outcome == RecordedCall::Outcome::Failed ||
                                 trace_.row(row).answeredBy != AnswerSource::Script;
            if (wasMade && trace_.timeAt(step) > call.time - slack) {
                return row;
            }
        }
        return noRow;
    }

    /// The states that a run begins in at a checkpoint have rows too, but were not entered.
    RowId nextMachineRow(std::string_view name) {
        while (machineRowsUsed_ < machineRows_.size()) {
            if (const RowId row = machineRows_[machineRowsUsed_++]; trace_.siteOf(row).name == name) {
                return row;
            }
        }
        return noRow;
    }

    RowId nextPrint() {
        const std::size_t line = printed_++;
        const StepId step = line < trace_.output().size() ? trace_.output()[line].step : noStep;
        return step < trace_.stepCount() ? trace_.step(step).row : noRow;
    }

    const Trace& trace_;
    std::vector<bool> byStandIn_;
    /// By function.
    std::map<std::string_view, bool> lastUsedByStandIn_;
    std::set<std::string_view> standIns_;
    /// The rows not yet matched with an event, each with the step at which it crossed the seam, last first.
    std::map<Subject, std::vector<std::pair<StepId, RowId>>> waiting_;
    std::size_t printed_ = 0;
    std::vector<RowId> machineRows_;
    std::size_t machineRowsUsed_ = 0;
};

} // namespace

std::vector<EffectOrigin> findOrigins(const RecordedRun& run, const Trace& trace) {
    Finder finder(trace);
    std::vector<EffectOrigin> origins(run.events.size());
    for (std::uint32_t event = 0; event < run.events.size(); ++event) {
        if (const std::optional<RunEffect> effect = effectOf(run, event)) {
            origins[event] = finder.originOf(*effect);
        }
    }
    return origins;
}

} // namespace cantrip
