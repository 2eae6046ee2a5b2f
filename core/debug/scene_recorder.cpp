#include "core/debug/scene_recorder.h"

#include "core/vm/runtime.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

namespace cantrip {
namespace {

constexpr std::size_t mostMachines = 128;

RecorderOptions optionsFor(const StageFiles& files, std::size_t placed) {
    constexpr std::size_t bytesInAll = std::size_t{64} << 20U;
    std::set<std::string> documents;
    for (const auto* sources : {&files.objectScripts, &files.machines}) {
        for (const SourcePtr& source : *sources) {
            documents.insert(source->id().document);
        }
    }
    RecorderOptions options;
    options.choose = [documents](const SourceId& id) { return documents.contains(id.document); };
    options.bytesPerRun = bytesInAll / (std::min(placed, SceneRecorder::mostPlaced) + SceneRecorder::mostGenerated);
    return options;
}

ThingId ownerOf(const RecordedRun& run) {
    const Value object = run.commons.empty() ? Value() : run.commons.front().value_or(Value());
    const auto& fields = object.asRecord().fields;
    const auto id = std::ranges::find(fields, "id", &std::pair<std::string, Value>::first);
    return id == fields.end() ? noThing : static_cast<ThingId>(id->second.asInt());
}

} // namespace

SceneRecorder::SceneRecorder(Stage& stage, const StageFiles& files, std::size_t placed)
    : RunKeeper(stage.runtime().machine(), optionsFor(files, placed)), placed_(placed) {
    limitMachines(mostMachines);
}

vm::Log& SceneRecorder::supply(vm::Vm& machine) {
    vm::Log& log = RunKeeper::supply(machine);
    // Or the ring would use it again for a later run.
    log.shared = true;
    fresh_.emplace_back(&log);
    return log;
}

void SceneRecorder::sortOut(ThingId favoured) {
    for (const vm::Pin<vm::Log>& each : std::exchange(fresh_, {})) {
        if (vm::Log& log = *each.get(); !log.ofMachine && machine() != nullptr) {
            const std::vector<RecordedRunPtr> runs = runsOf(*machine(), log);
            keep(runs.empty() ? noThing : ownerOf(*runs.front()), log, favoured);
        }
    }
}

void SceneRecorder::keep(ThingId thing, vm::Log& log, ThingId favoured) {
    const bool isNew = !scripts_.contains(thing) && thing != favoured;
    if (thing == noThing || (isNew && thing <= placed_ && scripts_.size() - generated_.size() >= mostPlaced)) {
        closeLog(log);
        return;
    }
    scripts_[thing] = vm::Pin(&log);
    if (isNew && thing > placed_) {
        generated_.push_back(thing);
    }
    if (generated_.size() > mostGenerated) {
        if (generated_.front() != favoured) {
            closeLog(*scripts_.extract(generated_.front()).mapped().get());
        }
        generated_.pop_front();
    }
}

RecordedRunPtr SceneRecorder::runOf(ThingId thing, const std::string& document) {
    const auto isOfDocument = [&](const RecordedRunPtr& run) { return run->script->source->id().document == document; };
    if (const auto kept = scripts_.find(thing); kept != scripts_.end() && machine() != nullptr) {
        if (const auto runs = runsOf(*machine(), *kept->second.get()); !runs.empty() && isOfDocument(runs.back())) {
            return runs.back();
        }
    }
    const std::vector<RecordedRunPtr> recent = recentRuns();
    for (const RecordedRunPtr& run : std::views::reverse(recent)) {
        // A machine with no domain does not know whose it is.
        if (run->script->isMachine && isOfDocument(run) && (ownerOf(*run) == thing || run->commons.empty())) {
            return run;
        }
    }
    return nullptr;
}

void SceneRecorder::detach(vm::Vm& machine) {
    fresh_.clear();
    scripts_.clear();
    discardRuns();
    RunKeeper::detach(machine);
}

} // namespace cantrip
