#include "core/debug/rehearsal.h"

#include "core/debug/messages.h"
#include "core/debug/trace_builder.h"
#include "core/vm/runtime.h"
#include "core/vm/seam.h"

namespace cantrip {
namespace {

constexpr double longestRehearsal = 600;

/// Answers for a game that is not there, once the stand-ins have had their turn.
class Understudy final : public Seam {
public:
    explicit Understudy(const Rehearsal& rehearsal) : rehearsal_(rehearsal) {}

    Answer call(const Method& method, std::span<const ValueView> arguments, bool resultNeeded) override {
        if (method.result && method.result->example) {
            return {AnswerSource::Example, method.result->example};
        }
        if (!resultNeeded || !rehearsal_.ask) {
            return {};
        }
        Question question{&method};
        for (const ValueView& argument : arguments) {
            question.arguments.push_back(argument.describe(describedValueBytes));
        }
        return {AnswerSource::Asked, rehearsal_.ask(question)};
    }

private:
    const Rehearsal& rehearsal_;
};

std::vector<std::optional<Value>> commonValues(const Rehearsal& rehearsal, DomainId domain) {
    std::vector<std::optional<Value>> values;
    for (const Parameter& parameter : rehearsal.library->catalogue().commonParameters(domain)) {
        const auto given = rehearsal.commonParameters.find(parameter.name);
        values.push_back(given == rehearsal.commonParameters.end() ? std::nullopt : std::optional(given->second));
    }
    return values;
}

} // namespace

RehearsalResult rehearse(const Rehearsal& rehearsal) {
    RehearsalResult result;
    TraceBuilder tracer(result.trace, rehearsal.traceCapacity);
    Understudy understudy(rehearsal);
    const auto stopped = [&] { return rehearsal.stop != nullptr && rehearsal.stop->load(); };
    const Runtime* clock = nullptr;

    RuntimeOptions options{
        .limits = rehearsal.library->options().limits, .seed = rehearsal.seed, .stop = rehearsal.stop};
    options.tracer = rehearsal.traceCapacity > 0 ? &tracer : nullptr;
    options.report = [&](const Failure& failure) {
        // A question that was dismissed in order to stop is not a mistake in the script.
        if (!stopped()) {
            result.failures.push_back(failure);
        }
    };
    options.print = [&](std::string_view line) {
        if (rehearsal.print) {
            rehearsal.print(line, clock->time());
        }
    };
    Runtime runtime(rehearsal.library, understudy, std::move(options));
    clock = &runtime;

    const Script script = runtime.load(rehearsal.script, rehearsal.options);
    result.diagnostics = script.diagnostics();
    if (!script) {
        return result;
    }
    const Run run = script.runValues(commonValues(rehearsal, script.domain()));
    for (std::uint64_t ticks = 0; run.isWaiting() && !stopped() && ticks != rehearsal.ticks; ++ticks) {
        if (!rehearsal.ticks && runtime.time() >= longestRehearsal - 0.0001) {
            const StackEntry place = runtime.waiting().front().place;
            result.failures.push_back(
                {{&debug_messages::neverEnds, place.source, place.range, {}, Severity::Failure}, {place}});
            break;
        }
        runtime.tick(rehearsal.dt);
    }
    run.cancel();

    using enum RehearsalResult::Outcome;
    const bool finished = run.state() == RunState::Finished;
    result.outcome = finished ? Finished : Cancelled;
    result.outcome = result.failures.empty() ? result.outcome : Failed;
    result.result = finished && run.hasResult() ? std::optional(run.text()) : std::nullopt;
    result.duration = runtime.time();
    return result;
}

} // namespace cantrip
