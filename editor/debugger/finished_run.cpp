#include "editor/debugger/finished_run.h"

#include "core/debug/catalogue_changes.h"
#include "core/debug/recorded_tests.h"

namespace cantrip {
namespace {

void addMachine(RanMachines& machines, const CheckedMachinePtr& machine) {
    const SourcePtr file = machine ? machine->definition.file : nullptr;
    if (file && !machines.contains(file->id().document)) {
        machines[file->id().document] = {machine, std::make_shared<const MachineModel>(file)};
        for (const CheckedMachinePtr& inner : machine->subMachines) {
            addMachine(machines, inner);
        }
    }
}

void noteWhatIsMissing(FinishedRun& run, const RecordedRun& recording) {
    if (const RecordedEvent* gap = recording.gap(); gap != nullptr && gap->text == gap_reasons::continued) {
        run.isContinued = true;
    } else if (gap != nullptr) {
        run.gap = {gap->time, recording.endTime(), &explainGap(*gap)};
    }
    if (recording.checkpoint) {
        run.before = {recording.beganAt, recording.startTime};
    }
}

} // namespace

bool RunRequest::isMachine() const {
    return recording ? recording->script->isMachine : project->findMachine(script->id().document) != nullptr;
}

double FinishedRun::endTime() const {
    const MachineHistory& history = result.history;
    if (!history.isEmpty() && history.tickCount() > 0) {
        return history.timeOf(history.tickCount() - 1);
    }
    return (request.recording ? request.recording->startTime : 0) + result.duration;
}

double FinishedRun::failureTime() const {
    if (const std::optional<StepId> step = trace().failureStep()) {
        return trace().timeAt(*step);
    }
    const std::span<const RecordedEvent> events = shown() ? shown()->events : std::span<const RecordedEvent>();
    const auto failure = std::ranges::find(events, RecordedEvent::Kind::Failure, &RecordedEvent::kind);
    return failure == events.end() ? endTime() : failure->time;
}

SourcePtr FinishedRun::watchedScript() const {
    return machines.empty() ? request.script : std::make_shared<const Source>(request.script->id(), "");
}

RunTexts textsOf(const ProjectPtr& project, const Rehearsal& rehearsal, const ScriptOptions& options) {
    RunTexts ran;
    const auto keep = [&](const CheckedSource& checked) {
        ran.texts[checked.source->id()] =
            std::make_shared<const Analysis>(Analysis{project, checked, rehearsal.library});
    };
    std::ranges::for_each(rehearsal.library->modules(), keep);
    addMachine(ran.machines, rehearsal.machine);
    for (const auto& [document, machine] : ran.machines) {
        for (const auto& [part, slot] : machine.checked->parts) {
            keep(slot.checked);
        }
    }
    if (!rehearsal.machine) {
        keep(checkScript(rehearsal.script, *rehearsal.library, options));
    }
    return ran;
}

Rehearsal rehearsalFor(const RunRequest& request) {
    const Project& project = *request.project;
    const ScriptOptions options = project.optionsFor(request.script->id());
    Rehearsal rehearsal;
    if (request.purpose == RunPurpose::Run) {
        rehearsal = {.library = project.library(), .script = request.script, .options = options};
        rehearsal.recordCapacity = mostRecordedEvents;
        if (const ProjectMachine* machine = project.findMachine(request.script->id().document)) {
            CheckedMachines known;
            rehearsal.machine = project.check(*machine, known);
        }
    } else if (request.isAsRecorded()) {
        rehearsal = asRecorded(request.recording);
    } else {
        rehearsal = replayWith(project, {.source = request.script, .options = options}, request.recording);
    }
    rehearsal.commonParameters = request.commonParameters;
    rehearsal.traceCapacity = mostTracedRows;
    return rehearsal;
}

FinishedRunPtr finishRun(const RunRequest& request, const Rehearsal& rehearsal, RehearsalResult result) {
    auto run = std::make_shared<FinishedRun>();
    run->request = request;
    run->index = std::make_shared<const TraceIndex>(result.trace);
    run->folding = TraceFolding(run->index);
    run->timeline = Timeline(result.trace);
    run->library = rehearsal.library;
    run->options = result.recorded ? result.recorded->script->options : rehearsal.options;
    run->result = std::move(result);
    if (rehearsal.machine && rehearsal.machine->domain != noDomain) {
        run->options.domain = run->library->catalogue().domain(rehearsal.machine->domain).name;
    }
    static_cast<RunTexts&>(*run) = textsOf(request.project, rehearsal, run->options);

    if (request.recording) {
        run->catalogueChanges = catalogueChanges(*request.recording, request.project->library()->catalogue());
        if (!request.isAsRecorded() && run->result.recorded) {
            run->comparison = compareRuns(request.recording, run->result.recorded, &run->trace());
        }
        noteWhatIsMissing(*run, *request.recording);
    }
    return run;
}

} // namespace cantrip
