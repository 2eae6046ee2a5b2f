#include "core/record/recording_writer.h"

#include "core/bundle/row_json.h"
#include "core/catalogue/catalogue_file.h"
#include "core/record/checkpoint_json.h"
#include "core/record/line_words.h"
#include "core/record/recording_file.h"
#include "core/vm/tagged_json.h"

namespace cantrip {
namespace {

using Kind = RecordedEvent::Kind;
using record::Line;

Line lineOf(std::uint32_t run, const Entry& entry) {
    const RecordedEvent& event = entry.event;
    Line line(entry.handsOver ? line_words::standIn : line_words::events[static_cast<std::size_t>(event.kind)]);
    line.number("run", run);
    if (event.number != 0 && event.kind != Kind::Failure) {
        line.number("n", event.number);
    }
    line.number("during", event.during);
    if (event.kind == Kind::Tick) {
        line.seconds("time", event.time).seconds("dt", event.dt);
    }
    line.flag("midTick", event.midTick)
        .word("state", line_words::states, event.state, RunState::Finished)
        .word("kind", line_words::crossings, entry.crossing, CrossingKind::Method)
        .word("by", line_words::sources, entry.source, AnswerSource::Game)
        .text("text", event.text);
    line.values("values", event.values);
    if (const auto& failure = entry.failure) {
        line.text("code", failure->code).text("en", failure->message.english).text("zh", failure->message.chinese);
        line.text("document", failure->source.document).text("part", failure->source.part);
        line.number("begin", failure->range.begin).number("end", failure->range.end);
    }
    return line;
}

Entry largeValueGap() {
    return {{.kind = Kind::Gap, .text = std::string(gap_reasons::largeValue)}};
}

} // namespace

RecordingWriter::RecordingWriter() : text_(Line(line_words::fileMark).number("format", recordingFormat).closed()) {}

std::size_t RecordingWriter::sourceNumber(const SourcePtr& source) {
    const auto [entry, isNew] = sources_.emplace(source, sources_.size());
    if (isNew) {
        text_ += Line("source")
                     .text("document", source->id().document)
                     .text("part", source->id().part)
                     .text("cell", source->cell())
                     .json("text", quoteJson(source->text()))
                     .closed();
    }
    return entry->second;
}

std::size_t RecordingWriter::scriptNumber(const std::shared_ptr<const RecordedScript>& script) {
    const auto [entry, isNew] = scripts_.emplace(script, scripts_.size());
    if (!isNew) {
        return entry->second;
    }
    std::vector<const Method*> unwritten;
    std::vector<Value> methods;
    for (const std::string& name : script->methods) {
        methods.emplace_back(name);
        if (const Method* method = script->catalogue->findMethod(name);
            method != nullptr && methods_.insert(name).second) {
            unwritten.push_back(method);
        }
    }
    const std::size_t declarations = script->catalogue->types().size() + script->catalogue->domains().size();
    const bool withTypes = entry->second == 0 || declarations > declarations_;
    declarations_ = std::max(declarations_, declarations);
    if (withTypes || !unwritten.empty()) {
        text_ +=
            Line("catalogue").json("entries", writeCataloguePart(*script->catalogue, withTypes, unwritten)).closed();
    }
    const auto numbersOf = [&](const std::vector<SourcePtr>& sources) {
        std::vector<Value> numbers;
        numbers.reserve(sources.size());
        for (const SourcePtr& source : sources) {
            numbers.emplace_back(static_cast<std::int64_t>(sourceNumber(source)));
        }
        return numbers;
    };
    const std::vector<Value> modules = numbersOf(script->modules);
    Line line("script");
    line.number("source", sourceNumber(script->source))
        .text("domain", script->options.domain)
        .text("returns", script->options.returns);
    line.value("modules", modules).value("methods", methods).flag("noGame", !script->withGame);
    if (script->options.row.table) {
        line.json("row", rowToJson(script->options.row));
    }
    if (script->isMachine) {
        line.flag("machine", true).value("subMachines", numbersOf(script->subMachines));
    }
    line.number("steps", static_cast<std::uint64_t>(script->limits.steps)).number("depth", script->limits.callDepth);
    text_ += line.closed();
    return entry->second;
}

std::uint32_t RecordingWriter::beginRun(const RecordedRun& run) {
    const Catalogue& catalogue = *run.script->catalogue;
    const std::span<const Parameter> parameters =
        catalogue.commonParameters(catalogue.findDomain(run.script->options.domain));
    Line line("start");
    line.number("script", scriptNumber(run.script))
        .seconds("time", run.startTime)
        .seconds("dt", run.dt)
        .flag("instance", run.withInstance);
    std::string commons;
    for (std::size_t index = 0; index < std::min(run.commons.size(), parameters.size()); ++index) {
        if (const std::optional<Value>& value = run.commons[index]) {
            appendValue(
                commons.append(commons.empty() ? "" : ",").append(quoteJson(parameters[index].name)).append(":"),
                *value);
        }
    }
    const std::string checkpoint = run.checkpoint ? record::lineOf(*run.checkpoint).object() : "";
    const bool fits = commons.size() + checkpoint.size() <= longestValueBytes;
    if (run.checkpoint) {
        line.seconds("began", run.beganAt).json("checkpoint", fits ? checkpoint : "{}");
    }
    text_ += line.json("commons", fits ? '{' + commons + '}' : "{}").closed();
    if (!fits) {
        add(runs_, largeValueGap());
    }
    return runs_++;
}

void RecordingWriter::add(std::uint32_t run, const Entry& entry) {
    const Line line = lineOf(run, entry);
    text_ += line.isTooLong() ? lineOf(run, largeValueGap()).closed() : line.closed();
}

void RecordingWriter::close() {
    text_ += Line("closed").closed();
}

std::string writeRecording(std::span<const RecordedRunPtr> runs) {
    RecordingWriter writer;
    for (const RecordedRunPtr& run : runs) {
        const std::uint32_t number = writer.beginRun(*run);
        forEachEntry(*run, [&](const Entry& entry) { writer.add(number, entry); });
        if (run->cut && run->gap() == nullptr && !run->hasEnded()) {
            // The file is closed, so this is what says that the run did not end where its entries do.
            writer.add(number, {{.kind = Kind::Gap, .text = std::string(gap_reasons::stopped)}});
        }
    }
    writer.close();
    return writer.take();
}

} // namespace cantrip
