#include "core/debug/understudy.h"

#include "core/debug/describe.h"

namespace cantrip {

Answer Understudy::call(const Method& method, std::span<const Value> arguments, bool resultNeeded) {
    if (method.result && method.result->example) {
        return {AnswerSource::Example, method.result->example};
    }
    if (!resultNeeded || !rehearsal_.ask) {
        return {};
    }
    Question question{&method};
    for (const Value& argument : arguments) {
        question.arguments.push_back(describe(argument));
    }
    return {AnswerSource::Asked, rehearsal_.ask(question)};
}

RuntimeOptions Understudy::runtimeOptions(RehearsalResult& result) const {
    // A machine goes on after a failure, and may have the same one every tick.
    constexpr std::size_t mostFailures = maxDiagnosticsPerSource;
    const auto report = [&result](const Failure& failure) {
        if (result.failures.size() < mostFailures) {
            result.failures.push_back(failure);
        }
    };
    return {.limits = rehearsal_.library->options().limits,
            .seed = rehearsal_.seed,
            .report = report,
            .stop = rehearsal_.stop};
}

std::vector<std::optional<Value>> Understudy::commonParameters(DomainId domain) const {
    std::vector<std::optional<Value>> commons;
    for (const Parameter& parameter : rehearsal_.library->catalogue().commonParameters(domain)) {
        const auto given = rehearsal_.commonParameters.find(parameter.name);
        commons.push_back(given == rehearsal_.commonParameters.end() ? std::nullopt : std::optional(given->second));
    }
    return commons;
}

} // namespace cantrip
