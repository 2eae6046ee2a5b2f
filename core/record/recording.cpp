#include "core/record/recording.h"

#include "core/record/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

const RecordedEvent* endOfScript(const RecordedRun& run) {
    const auto found = std::ranges::find_if(run.events, [](const RecordedEvent& each) {
        return each.kind == RecordedEvent::Kind::End && each.number == 0;
    });
    return found == run.events.end() ? nullptr : &*found;
}

} // namespace

RunState RecordedRun::outcome() const {
    if (!failures.empty()) {
        return RunState::Failed;
    }
    const RecordedEvent* end = endOfScript(*this);
    return end != nullptr ? end->state : RunState::Waiting;
}

bool RecordedRun::hasEnded() const {
    const auto count = [&](RecordedEvent::Kind kind) { return std::ranges::count(events, kind, &RecordedEvent::kind); };
    return gap() == nullptr && count(RecordedEvent::Kind::End) > count(RecordedEvent::Kind::RunBlock);
}

const Value* RecordedRun::result() const {
    const RecordedEvent* end = endOfScript(*this);
    return end != nullptr && !end->values.empty() ? end->values.data() : nullptr;
}

const RecordedEvent* RecordedRun::gap() const {
    const auto found = std::ranges::find(events, RecordedEvent::Kind::Gap, &RecordedEvent::kind);
    return found == events.end() ? nullptr : &*found;
}

const Message& explainGap(const RecordedEvent& gap) {
    namespace say = record_messages;
    if (gap.text == gap_reasons::tooLong || gap.text == gap_reasons::sharedBlock) {
        return gap.text == gap_reasons::tooLong ? say::gapTooLong : say::gapSharedBlock;
    }
    if (gap.text == gap_reasons::stopped || gap.text == gap_reasons::largeValue) {
        return gap.text == gap_reasons::stopped ? say::gapStopped : say::gapLargeValue;
    }
    return say::gapUnknown;
}

} // namespace cantrip
