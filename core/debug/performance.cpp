#include "core/debug/performance.h"

#include "core/debug/text_anchor.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::size_t typicalEventBytes = 48;

std::optional<std::uint32_t> relocate(const Source& then, const Source& now, std::uint32_t offset) {
    const AnchorPlace place = findAnchor(now, anchorAt(then, offset));
    return place.wordFound ? std::optional(place.offset) : std::nullopt;
}

} // namespace

Performance::Performance(const Rehearsal& rehearsal)
    : tracer(rehearsal.library->sharedCatalogue(), rehearsal.traceCapacity), understudy(rehearsal),
      replayer(rehearsal.replay ? std::make_unique<Replayer>(*rehearsal.replay, understudy, relocate) : nullptr),
      runtime(rehearsal.library, replayer ? static_cast<Seam&>(*replayer) : understudy, options(rehearsal)),
      rehearsal_(rehearsal),
      machineTracer_(rehearsal.machine && rehearsal.traceCapacity > 0 ? std::make_shared<MachineTracer>(tracer)
                                                                      : nullptr) {}

RuntimeOptions Performance::options(const Rehearsal& rehearsal) {
    RuntimeOptions options = understudy.runtimeOptions(result);
    options.tracer = rehearsal.traceCapacity > 0 ? &tracer : nullptr;
    options.report = [this, keep = std::move(options.report)](const Failure& failure) {
        keep(failure);
        if (replayer) {
            replayer->noteFailure(failure.diagnostic);
        }
    };
    options.print = [this](std::string_view line) {
        tracer.print(line);
        if (rehearsal_.print) {
            rehearsal_.print(line, runtime.time());
        }
        if (replayer) {
            replayer->notePrint();
        }
    };
    return options;
}

void Performance::beginRecording() {
    if (rehearsal_.recordCapacity > 0) {
        recorder_.emplace(
            runtime, RecorderOptions{.recentRuns = 1, .bytesPerRun = rehearsal_.recordCapacity * typicalEventBytes});
    }
}

RecordedRunPtr Performance::recording() const {
    const std::vector<RecordedRunPtr> runs = recorder_ ? recorder_->recentRuns() : std::vector<RecordedRunPtr>();
    return runs.empty() ? nullptr : runs.front();
}

RehearsalResult Performance::finish(RehearsalResult::Outcome outcome) {
    if (const std::optional<Refusal> refusal = replayer ? replayer->refusal() : std::nullopt) {
        result.diagnostics.push_back({refusal->message, rehearsal_.script, {}, refusal->arguments});
        result.failures.clear();
        return std::move(result);
    }
    if (replayer && rehearsal_.script == rehearsal_.replay->script->source) {
        std::ranges::copy(replayer->failuresBeyondGap(), std::back_inserter(result.failures));
    }
    result.outcome = result.failures.empty() ? outcome : RehearsalResult::Outcome::Failed;
    result.duration = runtime.time() - (rehearsal_.replay ? rehearsal_.replay->startTime : 0);
    result.recorded = recording();
    result.trace = tracer.finish();
    result.history = machineTracer_ ? machineTracer_->history(result.trace) : MachineHistory();
    return std::move(result);
}

} // namespace cantrip
