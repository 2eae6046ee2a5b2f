#include "core/record/recording.h"

#include "core/record/checkpoint.h"
#include "core/record/line_words.h"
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

/// A state machine may be stopped and started many times.
RunState ownState(const RecordedRun& run) {
    const auto isWord = [](const RecordedEvent& event, fsm::Command command) {
        return event.text == line_words::commands[static_cast<std::size_t>(command)];
    };
    RunState state = !run.checkpoint || run.checkpoint->goesOn ? RunState::Waiting : RunState::Finished;
    for (const RecordedEvent& event : run.events) {
        if (event.kind == RecordedEvent::Kind::End && event.number == 0) {
            state = event.state;
        } else if (event.kind == RecordedEvent::Kind::Command &&
                   (isWord(event, fsm::Command::Start) || isWord(event, fsm::Command::Restore))) {
            state = RunState::Waiting;
        }
    }
    return state;
}

} // namespace

RunState RecordedRun::outcome() const {
    return failures.empty() ? ownState(*this) : RunState::Failed;
}

bool RecordedRun::hasEnded() const {
    std::ptrdiff_t openBlocks = 0;
    if (checkpoint) {
        openBlocks =
            std::ranges::count_if(checkpoint->strands, [](const auto& each) { return each.part.value_or(0) > 0; });
    }
    for (const RecordedEvent& event : events) {
        openBlocks += event.kind == RecordedEvent::Kind::RunBlock ? 1 : 0;
        openBlocks -= event.kind == RecordedEvent::Kind::End && event.number > 0 ? 1 : 0;
    }
    return gap() == nullptr && openBlocks <= 0 && ownState(*this) != RunState::Waiting;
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
    return gap.text == gap_reasons::continued ? say::gapContinued : say::gapUnknown;
}

} // namespace cantrip
