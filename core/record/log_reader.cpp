#include "core/record/log_reader.h"

#include "core/record/line_words.h"
#include "core/vm/execute/plain_value.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = vm::LogEvent::Kind;

static_assert(static_cast<int>(Kind::Command) == static_cast<int>(RecordedEvent::Kind::Command),
              "The two lists start alike");

RecordedFailure plainFailure(const Diagnostic& diagnostic) {
    return {std::string(diagnostic.code()),
            {diagnostic.text(Language::English), diagnostic.text(Language::Chinese)},
            diagnostic.source->id(),
            diagnostic.range};
}

} // namespace

Value LogReader::valueOf(const vm::Vm& machine, const vm::Slot& slot) {
    if (!slot.isInHeap()) {
        return vm::toRecordedValue(machine, slot);
    }
    const auto fieldsOf = [this](const vm::Object& object, Record& record) {
        if (auto snapshot = snapshots_.extract(object.id)) {
            record.fields = std::move(snapshot.mapped());
        }
    };
    const auto idOf = [this](const vm::Closure& block) {
        return blockIds_.emplace(&block, blockIds_.size() + 1).first->second;
    };
    return vm::toRecordedValue(machine, slot, {.fieldsOf = fieldsOf, .idOf = idOf});
}

void LogReader::keepSnapshot(const vm::Vm& machine, std::span<const vm::Slot> values) {
    const vm::Object& object = *values[0].as<vm::Object>();
    std::vector<std::pair<std::string, Value>> fields;
    for (std::size_t index = 1; index < values.size(); ++index) {
        if (!values[index].is(vm::Tag::Unset)) {
            fields.emplace_back(machine.catalogue().type(object.type).fields[index - 1].name,
                                valueOf(machine, values[index]));
        }
    }
    snapshots_[object.id] = std::move(fields);
}

Entry LogReader::entryOf(const vm::Vm& machine, const vm::Log& log, const vm::LogEvent& logged,
                         std::span<const vm::Slot> values) {
    Entry entry{{.kind = static_cast<RecordedEvent::Kind>(logged.kind), .number = logged.number}};
    RecordedEvent& event = entry.event;
    event.during = logged.during != vm::noCall ? std::optional(logged.during) : std::nullopt;
    switch (logged.kind) {
    case Kind::Call:
        entry.crossing = logged.crossing->kind;
        event.text = logged.crossing->name;
        break;
    case Kind::Answer:
        if (const auto source = sources_.extract(logged.number)) {
            entry.source = source.mapped();
        }
        break;
    case Kind::Tick:
        event.time = std::bit_cast<double>(values[0].bits);
        event.dt = std::bit_cast<double>(values[1].bits);
        return entry;
    case Kind::Variable:
    case Kind::Print:
        event.text = vm::textOf(values[0]);
        values = values.subspan(1);
        break;
    case Kind::Wake:
    case Kind::RunBlock:
    case Kind::Cancel:
        event.midTick = logged.detail == 1;
        event.state = logged.detail == vm::LogEvent::givenUp ? RunState::Failed : event.state;
        break;
    case Kind::End: event.state = static_cast<RunState>(logged.detail); break;
    case Kind::Failure: entry.failure = plainFailure(log.data->failures[logged.number]); break;
    case Kind::Command:
        event.text = line_words::commands[std::exchange(event.number, 0)];
        event.midTick = logged.detail == 1;
        break;
    case Kind::Gap:
        afterGap_ = true;
        event.text = std::array{gap_reasons::tooLong, gap_reasons::sharedBlock, gap_reasons::stopped}[logged.detail];
        break;
    default: break;
    }
    for (const vm::Slot& value : values) {
        if (!value.is(vm::Tag::Unset)) {
            event.values.push_back(valueOf(machine, value));
        }
    }
    return entry;
}

void LogReader::passCheckpoint(const record::Opening& opening, const std::function<void(RecordedRun)>& start,
                               const std::function<void(Entry)>& add) {
    if (started_ && !afterGap_) {
        if (!streams_) {
            return;
        }
        add({{.kind = RecordedEvent::Kind::Gap, .text = std::string(gap_reasons::continued)}});
    }
    *this = LogReader(streams_);
    started_ = true;
    for (const vm::Closure* block : opening.blocks) {
        blockIds_.emplace(block, blockIds_.size() + 1);
    }
    start(opening.run);
    std::ranges::for_each(opening.entries, add);
}

void LogReader::read(const vm::Vm& machine, const vm::Log& log, const std::function<void(RecordedRun)>& start,
                     const std::function<void(Entry)>& add) {
    for (const vm::Slot* at = log.written().data(); at < log.cursor; at = vm::LogEvent::next(at)) {
        const vm::LogEvent event = vm::LogEvent::unpack(*at);
        const std::span<const vm::Slot> values = vm::LogEvent::valuesAfter(at);
        if (event.kind == Kind::Snapshot) {
            keepSnapshot(machine, values);
        } else if (event.kind == Kind::Source && static_cast<AnswerSource>(event.detail) == AnswerSource::StandIn) {
            add({.event = {.kind = RecordedEvent::Kind::Answer, .number = event.number}, .handsOver = true});
        } else if (event.kind == Kind::Source) {
            sources_[event.number] = static_cast<AnswerSource>(event.detail);
        } else if (event.kind == Kind::Checkpoint) {
            passCheckpoint(*static_cast<const record::Opening*>(log.data->checkpoints.at(event.number).get()), start,
                           add);
        } else if (event.kind == Kind::Start) {
            RecordedRun run{.startTime = log.startTime, .dt = log.startDt, .withInstance = log.instance != nullptr};
            for (const vm::Slot& common : values) {
                run.commons.push_back(common.is(vm::Tag::Unset) ? std::nullopt
                                                                : std::optional(valueOf(machine, common)));
            }
            start(std::move(run));
            started_ = true;
            for (Entry& entry : std::exchange(early_, {})) {
                add(std::move(entry));
            }
        } else if (started_) {
            add(entryOf(machine, log, event, values));
        } else {
            early_.push_back(entryOf(machine, log, event, values));
        }
    }
}

} // namespace cantrip
