#include "editor/debugger/finished_run.h"

#include "core/debug/catalogue_changes.h"
#include "core/debug/recorded_tests.h"

namespace cantrip {

Rehearsal rehearsalFor(const RunRequest& request) {
    const Project& project = *request.project;
    const ScriptOptions options = project.optionsFor(request.script->id());
    Rehearsal rehearsal;
    if (request.purpose == RunPurpose::Run) {
        rehearsal = {.library = project.library(), .script = request.script, .options = options};
        rehearsal.recordCapacity = mostRecordedEvents;
    } else if (request.purpose == RunPurpose::Inspect) {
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
    run->timeline = Timeline(result.trace);
    run->library = rehearsal.library;
    run->options = result.recorded ? result.recorded->script->options : rehearsal.options;
    run->result = std::move(result);

    const auto keep = [&](const CheckedSource& checked) {
        run->texts[checked.source->id()] =
            std::make_shared<const Analysis>(Analysis{request.project, checked, run->library});
    };
    std::ranges::for_each(run->library->modules(), keep);
    keep(checkScript(rehearsal.script, *run->library, run->options));

    if (request.recording) {
        run->catalogueChanges = catalogueChanges(*request.recording, request.project->library()->catalogue());
        if (request.purpose != RunPurpose::Inspect && run->result.recorded) {
            run->comparison = compareRuns(request.recording, run->result.recorded, &run->trace());
        }
        if (const RecordedEvent* gap = request.recording->gap()) {
            run->gap = {gap->time, request.recording->endTime(), &explainGap(*gap)};
        }
    }
    return run;
}

} // namespace cantrip
