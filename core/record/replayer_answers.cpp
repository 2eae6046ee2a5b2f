// How a replay answers what the script asks.
#include "core/record/messages.h"
#include "core/record/replayer.h"
#include "core/record/script_capture.h"
#include "core/vm/execute/logging.h"
#include "core/vm/execute/pending_call.h"

#include <algorithm>
#include <cmath>

namespace cantrip {
namespace {

/// A recorded failure keeps its own wording, in both languages.
const Message& messageWithCode(std::string_view code) {
    static constexpr auto messages = std::to_array<Message>({{"game", "{1}", "{2}"},
                                                             {"null", "{1}", "{2}"},
                                                             {"overflow", "{1}", "{2}"},
                                                             {"type", "{1}", "{2}"},
                                                             {"range", "{1}", "{2}"},
                                                             {"limit", "{1}", "{2}"},
                                                             {"budget", "{1}", "{2}"},
                                                             {"cannot-wait", "{1}", "{2}"},
                                                             {"divide-by-zero", "{1}", "{2}"},
                                                             {"assert", "{1}", "{2}"},
                                                             {"depth", "{1}", "{2}"},
                                                             {"no-result", "{1}", "{2}"},
                                                             {"unset-variable", "{1}", "{2}"},
                                                             // The stage's.
                                                             {"write", "{1}", "{2}"},
                                                             {"script", "{1}", "{2}"},
                                                             {"override", "{1}", "{2}"},
                                                             {"camera", "{1}", "{2}"},
                                                             {"section", "{1}", "{2}"}});
    const auto* const found = std::ranges::find(messages, code, &Message::code);
    return found != messages.end() ? *found : messages.front();
}

/// An answer that was not the game's in the first place is not shown as if it had been.
AnswerSource sourceOf(const RecordedCall& call, bool parted) {
    if (call.answeredBy >= AnswerSource::Example) {
        return call.answeredBy;
    }
    return parted ? AnswerSource::Stale : AnswerSource::Recorded;
}

/// So that what the script reads or sets without the recording's help agrees with what it was told.
void remember(vm::Vm& machine, const RecordedCall& call, const vm::Slot& result) {
    const bool isGlobal = call.kind == CrossingKind::BuiltIn && call.name.ends_with("Global");
    if (call.kind == CrossingKind::Method || (call.kind == CrossingKind::BuiltIn && !isGlobal)) {
        return;
    }
    const bool reads = call.kind == CrossingKind::ReadField || call.name == "GetGlobal";
    const vm::Slot value = reads ? result : vm::toSlot(machine, call.arguments.back());
    if (!isGlobal) {
        vm::writeNamedField(machine, vm::toSlot(machine, call.arguments[0]), call.name, value, true);
    } else if (!reads || call.arguments.size() == 1) {
        machine.globals->cell(machine.heap, call.arguments[0].asString()).value = value;
    }
}

} // namespace

void Replayer::recall(const vm::Recall& recall) {
    std::vector<Value> arguments;
    for (const vm::Slot& argument : recall.arguments) {
        arguments.push_back(vm::toRecordedValue(*vm_, argument));
    }
    if (brokenOff_ && !book_.hasParted() && book_.isUsedUp()) {
        return breakOff();
    }
    std::optional<std::uint32_t> index =
        book_.match(recall.crossing.kind, recall.crossing.name, arguments, vm_->clock.now());
    if (!index && endless_ && vm_->clock.now() > run_.endTime() - sameTime) {
        // Enough to finish the last tick with.
        index = book_.lastLike(recall.crossing.kind, recall.crossing.name, arguments);
    }
    if (!index) {
        return;
    }
    const RecordedCall& call = run_.calls[*index];
    for (std::size_t argument = 0; argument < std::min(arguments.size(), call.arguments.size()); ++argument) {
        learnBlocks(call.arguments[argument], recall.arguments[argument]);
    }
    const bool hadNoAnswer =
        call.outcome == RecordedCall::Outcome::Failed
            ? run_.failures[call.failure].code == "no-stand-in"
            : call.outcome == RecordedCall::Outcome::Answered && recall.resultNeeded && !call.result;
    if (call.answeredBy == AnswerSource::StandIn || hadNoAnswer) {
        return;
    }

    const Waiting waiting{*index, recall.take(sourceOf(call, book_.hasParted())), recall.crossing.result};
    table_ = recall.variables != nullptr ? vm::Pin(recall.variables) : table_;
    const auto events = callEvents_.find(*index);
    const std::uint32_t wake = events != callEvents_.end() ? events->second.wake : UINT32_MAX;
    applyDuring(*index, wake);
    if (call.outcome == RecordedCall::Outcome::Unanswered || (call.waited && wake == UINT32_MAX)) {
        // It waited until the run was cancelled, or the recording ends in the middle of it.
        if (brokenOff_ && vm_->activation->isCleanup) {
            breakOff();
        }
    } else if (!call.waited) {
        answer(waiting);
    } else if (wake > cursor_ && std::fabs(vm_->clock.now() - call.time) < sameTime) {
        waiting_.emplace(*index, waiting);
    } else {
        moved_.emplace(vm_->clock.now() + call.endTime - call.time, waiting);
    }
}

void Replayer::learnBlocks(const Value& recorded, const vm::Slot& live) {
    if (live.is(vm::Tag::Block)) {
        vm_->blocksById[recorded.asRecord().id] = vm::Pin(live.as<vm::Closure>());
    } else if (live.is(vm::Tag::List) && vm::levelsOf(live) <= 2) {
        for (std::size_t index = 0; index < std::min<std::size_t>(live.extra(), recorded.asList().size()); ++index) {
            learnBlocks(recorded.asList()[index], vm::itemsOf(live)[index]);
        }
    }
}

void Replayer::applyDuring(std::uint32_t call, std::uint32_t before) {
    const auto found = callEvents_.find(call);
    // A state machine may be answered by a call of another time, but what the game did then stays then.
    const bool isBorrowed = run_.script->isMachine && std::fabs(vm_->clock.now() - run_.calls[call].time) > sameTime &&
                            std::fabs(vm_->clock.now() - run_.calls[call].endTime) > sameTime;
    if (found == callEvents_.end() || isBorrowed) {
        return;
    }
    CallEvents& events = found->second;
    while (events.applied < events.during.size() && events.during[events.applied] < before && !isOver()) {
        const std::uint32_t index = events.during[events.applied++];
        // Time never passes in the middle of a call, whatever a file says.
        if (const auto kind = run_.events[index].kind; kind != RecordedEvent::Kind::Tick &&
                                                       kind != RecordedEvent::Kind::Resume &&
                                                       kind != RecordedEvent::Kind::Turn) {
            apply(index);
        }
    }
}

void Replayer::answer(const Waiting& waiting) {
    applyDuring(waiting.call, UINT32_MAX);
    table_ = instance_;
    const RecordedCall& call = run_.calls[waiting.call];
    waiting.pending->finish([&](vm::Vm& machine) {
        if (call.outcome == RecordedCall::Outcome::Failed) {
            const RecordedFailure& failure = run_.failures[call.failure];
            vm::fail(messageWithCode(failure.code), {failure.message.english, failure.message.chinese});
        }
        const bool hasResult = call.result && !waiting.result.is(TypeKind::Nothing);
        const vm::Slot result = hasResult
                                    ? vm::convertFromGame(machine, vm::toSlot(machine, *call.result), waiting.result)
                                    : vm::Slot::unset();
        remember(machine, call, result);
        haltAtGap();
        return result;
    });
}

void Replayer::breakOff() {
    // The replay's own recording must not pass for a run that ended here.
    vm::logging::gap(*vm_, vm_->activation != nullptr ? vm_->activation->log : nullptr, vm::GapReason::Stopped);
    vm_->halt();
}

void Replayer::noteFailure(const Diagnostic& failure) {
    if (failure.code() == "unset-variable" && failure.arguments.size() > 1 &&
        newVariables_.contains(failure.arguments[1])) {
        refusal_ = {&record_messages::checkpointLacks, {failure.arguments[1]}};
    }
}

std::vector<Failure> Replayer::failuresBeyondGap() const {
    std::vector<Failure> failures;
    const std::map<SourceId, SourcePtr> sources = losesEnd_ ? sourcesOf(*run_.script) : std::map<SourceId, SourcePtr>();
    for (const RecordedEvent& event : std::span(run_.events).subspan(usableEvents_)) {
        if (event.kind != RecordedEvent::Kind::Failure) {
            continue;
        }
        const RecordedFailure& failure = run_.failures[event.number];
        const auto source = sources.find(failure.source);
        if (source != sources.end() && failures.size() < maxDiagnosticsPerSource) {
            const bool fits =
                failure.range.begin <= failure.range.end && failure.range.end <= source->second->text().size();
            failures.push_back({{&messageWithCode(failure.code),
                                 source->second,
                                 fits ? failure.range : Range(),
                                 {"", failure.message.english, failure.message.chinese},
                                 Severity::Failure}});
        }
    }
    return failures;
}

void Replayer::notePrint() {
    printsLeft_ -= printsLeft_ > 0 ? 1 : 0;
    haltAtGap();
}

/// Beyond the last thing before a gap, the script might do what the real run did not.
void Replayer::haltAtGap() {
    if (losesEnd_ && !book_.hasParted() && book_.isUsedUp() && printsLeft_ == 0) {
        breakOff();
    }
}

} // namespace cantrip
