#include "core/debug/rehearsal.h"

#include "core/debug/trace_builder.h"
#include "core/debug/understudy.h"
#include "core/record/recorder.h"
#include "core/record/replayer.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::size_t typicalEventBytes = 48;

class Performance {
public:
    explicit Performance(const Rehearsal& rehearsal)
        : rehearsal_(rehearsal), tracer_(rehearsal.library->sharedCatalogue(), rehearsal.traceCapacity),
          understudy_(rehearsal),
          replayer_(rehearsal.replay ? std::make_unique<Replayer>(*rehearsal.replay, understudy_) : nullptr),
          runtime_(rehearsal.library, replayer_ ? static_cast<Seam&>(*replayer_) : understudy_, options()) {}

    RehearsalResult perform() {
        const Script script = runtime_.load(rehearsal_.script, scriptOptions());
        result_.diagnostics = script.diagnostics();
        if (!script) {
            return std::move(result_);
        }
        std::optional<Recorder> recorder;
        if (rehearsal_.recordCapacity > 0) {
            recorder.emplace(runtime_, RecorderOptions{.recentRuns = 1,
                                                       .bytesPerRun = rehearsal_.recordCapacity * typicalEventBytes});
        }
        const Run run = replayer_ ? replayer_->play(runtime_, script, rehearsal_.commonParameters, rehearsal_.dt)
                                  : runAfresh(script);
        if (!replayer_ || understudy_.isStopped()) {
            runtime_.cancelAll();
        }

        result_.outcome = outcomeOf(run);
        if (run.state() == RunState::Finished && run.hasResult()) {
            result_.result = run.text();
        }
        result_.duration = runtime_.time() - (rehearsal_.replay ? rehearsal_.replay->startTime : 0);
        if (const auto runs = recorder ? recorder->recentRuns() : std::vector<RecordedRunPtr>(); !runs.empty()) {
            result_.recorded = runs.front();
        }
        result_.trace = tracer_.finish();
        return std::move(result_);
    }

private:
    RuntimeOptions options() {
        RuntimeOptions options = understudy_.runtimeOptions(result_);
        options.tracer = rehearsal_.traceCapacity > 0 ? &tracer_ : nullptr;
        options.print = [this](std::string_view line) {
            tracer_.print(line);
            if (rehearsal_.print) {
                rehearsal_.print(line, runtime_.time());
            }
            if (replayer_) {
                replayer_->notePrint();
            }
        };
        return options;
    }

    /// A script that states no domain is replayed in the one that it was recorded in, if that will do.
    ScriptOptions scriptOptions() const {
        ScriptOptions options = rehearsal_.options;
        if (rehearsal_.replay && options.domain.empty()) {
            options.domain = rehearsal_.replay->script->options.domain;
            if (hasErrors(checkScript(rehearsal_.script, *rehearsal_.library, options).diagnostics)) {
                options.domain.clear();
            }
        }
        return options;
    }

    Run runAfresh(const Script& script) {
        // So that a recording knows the tick's length even if the script never waits.
        runtime_.machine().clock.advanceTo(0, rehearsal_.dt);
        Run run = script.runValues(understudy_.commonParameters(script.domain()));
        for (std::uint64_t ticks = 0; run.isWaiting() && !understudy_.isStopped() && ticks != rehearsal_.ticks;
             ++ticks) {
            if (!rehearsal_.ticks && runtime_.machine().clock.isDue(longestVirtualWait)) {
                const vm::Vm::Visit visit(runtime_.machine());
                runtime_.machine().giveUp(*runtime_.machine().firstRun());
                break;
            }
            runtime_.tick(rehearsal_.dt);
        }
        return run;
    }

    RehearsalResult::Outcome outcomeOf(const Run& run) const {
        using enum RehearsalResult::Outcome;
        if (!result_.failures.empty()) {
            return Failed;
        }
        if (run.isWaiting() || (runtime_.machine().isHalted() && run.state() != RunState::Finished)) {
            return Unfinished;
        }
        return run.state() == RunState::Finished ? Finished : Cancelled;
    }

    const Rehearsal& rehearsal_;
    RehearsalResult result_;
    TraceBuilder tracer_;
    Understudy understudy_;
    std::unique_ptr<Replayer> replayer_;
    Runtime runtime_;
};

} // namespace

Rehearsal asRecorded(const RecordedRunPtr& run) {
    const RecordedScript& script = *run->script;
    const bool usedStandIns = !script.withGame || std::ranges::any_of(run->calls, [](const RecordedCall& call) {
        return call.answeredBy == AnswerSource::StandIn;
    });
    return {.library = std::make_shared<const Library>(script.catalogue, script.modules,
                                                       LibraryOptions{script.limits, usedStandIns}),
            .script = script.source,
            .options = script.options,
            .replay = run};
}

RehearsalResult rehearse(const Rehearsal& rehearsal) {
    return Performance(rehearsal).perform();
}

} // namespace cantrip
