#include "core/debug/row_label.h"

#include "core/debug/describe.h"
#include "core/debug/messages.h"

#include <algorithm>
#include <format>
#include <ranges>

namespace cantrip {
namespace {

namespace say = debug_messages;

char folded(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool holds(std::string_view text, std::string_view part) {
    return !std::ranges::search(text, part, {}, folded, folded).empty();
}

std::string lineOf(const RowLabel& label, std::size_t depth, Language language) {
    std::string line = std::format("{:>8}  {:{}}{}", secondsText(label.startTime), "", depth * 2, label.call());
    if (!label.result.empty()) {
        line += " => " + label.result;
    }
    const std::string until =
        label.endTime > label.startTime ? say::until.format(language, {{secondsText(label.endTime)}}) : "";
    std::string notes;
    for (const std::string& note : {wordFor(label.answeredBy, language), wordFor(label.outcome, language), until}) {
        notes += note.empty() || notes.empty() ? note : ", " + note;
    }
    return line + (notes.empty() ? "\n" : "  [" + notes + "]\n");
}

} // namespace

std::string describeTraced(const TracedValue& value) {
    const std::string text = describe(value.value);
    return value.whole || text.ends_with("…") ? text : text + "…";
}

RowLabel labelOf(const Trace& trace, RowId row) {
    const TraceRow& traced = trace.row(row);
    const TraceSite& site = trace.siteOf(row);
    RowLabel label{.name = site.kind == TraceSite::Kind::Block ? "{…}" : site.name,
                   .outcome = traced.outcome,
                   .answeredBy = traced.answeredBy,
                   .startTime = trace.timeAt(traced.entered),
                   .endTime = traced.left == noStep ? trace.endTime() : trace.timeAt(traced.left),
                   .isBare = site.kind > TraceSite::Kind::Block};
    for (std::size_t index = 0; index < site.arguments.size(); ++index) {
        const std::optional<TracedValue> argument = trace.argument(row, index);
        label.arguments += index > 0 ? ", " : "";
        label.arguments += argument ? describeTraced(*argument) : site.arguments[index].placeholder;
    }
    if (const std::optional<TracedValue> result = trace.result(row)) {
        label.result = describeTraced(*result);
    }
    return label;
}

std::string withOperands(const Trace& trace, RowId row) {
    const TraceSite& site = trace.siteOf(row);
    if (site.kind == TraceSite::Kind::Call) {
        return labelOf(trace, row).call();
    }
    const auto operand = [&](std::size_t index) {
        const std::optional<TracedValue> value = trace.argument(row, index);
        return value ? describeTraced(*value) : site.arguments[index].placeholder;
    };
    return operand(0) + ' ' + site.name + ' ' + operand(1);
}

std::string wordFor(AnswerSource source, Language language) {
    switch (source) {
    case AnswerSource::Script: break;
    case AnswerSource::Game: return say::fromGame.format(language);
    case AnswerSource::Recorded: return say::fromRecording.format(language);
    case AnswerSource::Stale: return say::fromStaleRecording.format(language);
    case AnswerSource::StandIn: return say::fromStandIn.format(language);
    case AnswerSource::Example: return say::fromExample.format(language);
    case AnswerSource::Asked: return say::fromDesigner.format(language);
    case AnswerSource::Skipped: return say::skipped.format(language);
    }
    return {};
}

std::string wordFor(TraceRow::Outcome outcome, Language language) {
    switch (outcome) {
    case TraceRow::Outcome::Finished: break;
    case TraceRow::Outcome::Failed: return say::failed.format(language);
    case TraceRow::Outcome::Cancelled: return say::cancelled.format(language);
    case TraceRow::Outcome::Unfinished: return say::unfinished.format(language);
    case TraceRow::Outcome::Dropped: return say::dropped.format(language);
    }
    return {};
}

std::string secondsText(double seconds) {
    std::string text = std::format("{:.3f}", seconds);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::vector<RowId> searchRows(const TraceIndex& index, std::string_view text, std::size_t most,
                              const std::atomic<bool>* stop) {
    std::vector<std::string_view> words;
    for (const auto word : std::views::split(text, ' ')) {
        if (!word.empty()) {
            words.emplace_back(word.begin(), word.end());
        }
    }
    std::vector<RowId> found;
    for (RowId row = 0; row < index.trace().rowCount() && found.size() < most && !words.empty(); ++row) {
        if (stop != nullptr && stop->load()) {
            break;
        }
        if (index.isShown(row)) {
            const RowLabel label = labelOf(index.trace(), row);
            const std::string line = label.call() + ' ' + label.result;
            if (std::ranges::all_of(words, [&](std::string_view word) { return holds(line, word); })) {
                found.push_back(row);
            }
        }
    }
    return found;
}

void writeTrace(const TraceIndex& index, Language language, const std::function<void(std::string_view)>& write) {
    // What is left to write at each depth.
    std::vector<std::span<const RowId>> pending{index.children(noRow)};
    while (!pending.empty()) {
        if (pending.back().empty()) {
            pending.pop_back();
            continue;
        }
        const RowId row = pending.back().front();
        pending.back() = pending.back().subspan(1);
        write(lineOf(labelOf(index.trace(), row), pending.size() - 1, language));
        pending.push_back(index.children(row));
    }
    if (index.trace().omitted() > 0) {
        write(say::traceFull.format(language, {{std::to_string(index.trace().omitted())}}) + '\n');
    }
}

} // namespace cantrip
