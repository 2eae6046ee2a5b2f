// How a comparison's rows are worded.
#include "core/debug/describe.h"
#include "core/debug/messages.h"
#include "core/debug/row_label.h"
#include "core/debug/run_comparison.h"
#include "core/debug/run_effect.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = debug_messages;
using Kind = RunEffect::Kind;

/// An object is told by its identity alone: only one of the two runs may have its fields.
Value withoutFields(const Value& value) {
    if (value.kind() == Value::Kind::List) {
        std::vector<Value> items;
        std::ranges::transform(value.asList(), std::back_inserter(items), withoutFields);
        return items;
    }
    return value.kind() == Value::Kind::Record ? Record{value.asRecord().type, {}, value.asRecord().id} : value;
}

std::string textOf(const Value& value) {
    return describe(withoutFields(value));
}

std::string listOf(std::span<const Value> values) {
    std::string text;
    for (const Value& value : values) {
        text += (text.empty() ? "" : ", ") + textOf(value);
    }
    return text;
}

std::string fieldOf(const RunEffect& effect) {
    return listOf(effect.values.first(std::min<std::size_t>(effect.values.size(), 1))) + '.' + std::string(effect.name);
}

std::string textOf(const RunEffect& effect, Language language) {
    switch (effect.kind) {
    case Kind::Call: return std::string(effect.name) + '(' + listOf(effect.values) + ')';
    case Kind::SetField: return fieldOf(effect) + " = " + (effect.values.empty() ? "" : textOf(effect.values.back()));
    case Kind::Print: return "Print(" + describe(std::string(effect.text)) + ')';
    case Kind::Enter: return say::entersState.format(language, {{std::string(effect.text)}});
    case Kind::Drop: return say::dropsEvent.format(language, {{std::string(effect.text)}});
    case Kind::Stop: return say::machineStops.format(language);
    case Kind::Result: return effect.values.empty() ? say::scriptEnds.format(language) : "=> " + listOf(effect.values);
    case Kind::Cancelled: return say::scriptCancelled.format(language);
    case Kind::Failure: break;
    }
    return say::scriptFails.format(language, {{effect.failure->message.in(language), effect.failure->code}});
}

/// Long texts are shown from just before the place where they part.
std::string textChange(std::string_view old, std::string_view now) {
    constexpr std::size_t context = 40;
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(old, now).in1 - old.begin());
    std::size_t from = shared > 2 * context ? shared - context : 0;
    while (from > 0 && !codePointAt(old, from).valid) {
        --from;
    }
    const std::string skipped = from > 0 ? "…" : "";
    return describe(skipped + std::string(old.substr(from))) + " → " +
           describe(skipped + std::string(now.substr(from)));
}

std::string valueChange(const Value& old, const Value& now) {
    if (old.kind() == Value::Kind::String && now.kind() == Value::Kind::String) {
        return textChange(old.asString(), now.asString());
    }
    const std::string oldText = textOf(old);
    const std::string nowText = textOf(now);
    if (oldText != nowText) {
        return oldText + " → " + nowText;
    }
    // They part beyond what a line shows, or one is an int and the other a float.
    const auto [oldItem, nowItem] = std::ranges::mismatch(old.asList(), now.asList(), sameValue);
    if (old.kind() != Value::Kind::List) {
        const auto marked = [&](const Value& value) {
            return oldText + (value.kind() == Value::Kind::Float ? ".0" : "");
        };
        return marked(old) + " → " + marked(now);
    }
    if (oldItem == old.asList().end() || nowItem == now.asList().end()) {
        return "Count " + std::to_string(old.asList().size()) + " → " + std::to_string(now.asList().size());
    }
    return '[' + std::to_string(oldItem - old.asList().begin()) + "] " + valueChange(*oldItem, *nowItem);
}

std::string changeOf(const RunEffect& old, const RunEffect& now, Language language) {
    if (old.kind == Kind::Print && now.kind == Kind::Print) {
        return "Print " + textChange(old.text, now.text);
    }
    const bool sameShape = old.kind == now.kind && old.values.size() == now.values.size() && !old.values.empty();
    if (!sameShape || (old.kind == Kind::SetField && !sameValue(old.values[0], now.values[0]))) {
        return textOf(old, language) + " → " + textOf(now, language);
    }
    std::string changes;
    for (std::size_t index = 0; index < old.values.size(); ++index) {
        if (!sameValue(old.values[index], now.values[index])) {
            changes += (changes.empty() ? " " : ", ") + valueChange(old.values[index], now.values[index]);
        }
    }
    if (old.kind == Kind::Result) {
        return say::result.format(language) + changes;
    }
    return (old.kind == Kind::SetField ? fieldOf(old) : std::string(old.name)) + changes;
}

ComparedSide sideOf(const RunEffect& effect, double startTime, Language language) {
    ComparedSide side{.text = textOf(effect, language), .time = startTime + effect.time};
    if (effect.call != nullptr) {
        side.result = effect.call->result ? textOf(*effect.call->result) : "";
        side.answeredBy = effect.call->answeredBy;
    }
    return side;
}

} // namespace

ComparedLine RunComparison::line(std::size_t row, Language language) const {
    const ComparedRow& compared = rows[row];
    const std::optional<RunEffect> old = compared.before ? effectOf(*before, *compared.before) : std::nullopt;
    const std::optional<RunEffect> now = compared.after ? effectOf(*after, *compared.after) : std::nullopt;
    ComparedLine line{compared.change, old ? std::optional(sideOf(*old, before->startTime, language)) : std::nullopt,
                      now ? std::optional(sideOf(*now, before->startTime, language)) : std::nullopt};
    switch (compared.change) {
    case Change::Same: break;
    case Change::Retimed:
        line.summary = say::retimed.format(
            language, {{line.after->text, secondsText(line.before->time), secondsText(line.after->time)}});
        break;
    case Change::Changed: line.summary = changeOf(*old, *now, language); break;
    case Change::Added: line.summary = say::added.format(language, {{line.after->text}}); break;
    case Change::Gone: line.summary = say::gone.format(language, {{line.before->text}}); break;
    }
    return line;
}

std::string RunComparison::firstDifference(Language language) const {
    if (differences.empty()) {
        return {};
    }
    const ComparedLine first = line(differences.front(), language);
    const double time = std::min(first.before.value_or(first.after.value_or(ComparedSide())).time,
                                 first.after.value_or(first.before.value_or(ComparedSide())).time);
    return say::firstDifference.format(language, {{secondsText(time), first.summary}});
}

} // namespace cantrip
