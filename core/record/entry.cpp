#include "core/record/entry.h"

#include <algorithm>
#include <utility>

namespace cantrip {

using Kind = RecordedEvent::Kind;

/// Null if the call fell into a gap.
RecordedCall* RunAssembler::renumber(std::uint32_t& call) {
    const auto found = std::ranges::lower_bound(callNumbers_, call);
    if (found == callNumbers_.end() || *found != call) {
        return nullptr;
    }
    call = static_cast<std::uint32_t>(found - callNumbers_.begin());
    return &run_.calls[call];
}

bool RunAssembler::add(Entry entry) {
    RecordedEvent& event = entry.event;
    if (event.kind == Kind::Tick && (event.time < now_ || event.dt < 0)) {
        return false;
    }
    event.time = now_ = event.kind == Kind::Tick ? event.time : now_;
    RecordedCall* const around = event.during ? renumber(*event.during) : nullptr;
    event.during = around != nullptr ? event.during : std::nullopt;

    if (event.kind == Kind::Call) {
        if (!callNumbers_.empty() && event.number <= callNumbers_.back()) {
            return false;
        }
        callNumbers_.push_back(std::exchange(event.number, static_cast<std::uint32_t>(run_.calls.size())));
        run_.calls.push_back({.kind = entry.crossing,
                              .name = std::exchange(event.text, {}),
                              .arguments = std::exchange(event.values, {}),
                              .time = now_,
                              .endTime = now_});
    } else if (event.kind == Kind::Answer || event.kind == Kind::Wake) {
        RecordedCall* const call = renumber(event.number);
        if (call == nullptr) {
            return true;
        }
        call->endTime = now_;
        call->waited = call->waited || event.kind == Kind::Wake;
        if (entry.handsOver) {
            call->answeredBy = AnswerSource::StandIn;
            return true;
        }
        if (event.kind == Kind::Answer) {
            call->outcome = RecordedCall::Outcome::Answered;
            call->answeredBy = call->answeredBy == AnswerSource::StandIn ? call->answeredBy : entry.source;
            call->result = event.values.empty() ? std::nullopt : std::optional(event.values[0]);
            event.values = {};
        }
    } else if (event.kind == Kind::Failure) {
        event.number = static_cast<std::uint32_t>(run_.failures.size());
        run_.failures.push_back(entry.failure.value_or(RecordedFailure()));
        if (around != nullptr) {
            around->outcome = RecordedCall::Outcome::Failed;
            around->failure = event.number;
        }
    }
    run_.events.push_back(std::move(event));
    return true;
}

RecordedRunPtr RunAssembler::finish(bool cut) {
    run_.cut = cut;
    return std::make_shared<const RecordedRun>(std::move(run_));
}

void forEachEntry(const RecordedRun& run, const std::function<void(const Entry&)>& visit) {
    for (const RecordedEvent& event : run.events) {
        Entry entry{event};
        const RecordedCall* call =
            event.kind == Kind::Call || event.kind == Kind::Answer ? &run.calls[event.number] : nullptr;
        if (event.kind == Kind::Call) {
            entry.crossing = call->kind;
            entry.event.text = call->name;
            entry.event.values = call->arguments;
        } else if (event.kind == Kind::Answer) {
            entry.source = call->answeredBy;
            entry.event.values.assign(call->result ? 1 : 0, call->result.value_or(Value()));
        } else if (event.kind == Kind::Failure) {
            entry.failure = run.failures[event.number];
        }
        visit(entry);
        if (event.kind == Kind::Call && call->answeredBy == AnswerSource::StandIn) {
            visit({.event = {.kind = Kind::Answer, .number = event.number}, .handsOver = true});
        }
    }
}

} // namespace cantrip
