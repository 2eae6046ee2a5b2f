// One run as the debugger shows it: what was asked for, and all that came of it. It is made on a worker thread and
// never changes.
#pragma once

#include "core/debug/rehearsal.h"
#include "core/debug/run_comparison.h"
#include "core/debug/timeline.h"
#include "core/debug/trace_index.h"
#include "editor/document/text_buffer.h"

namespace cantrip {

/// Calls, tests and statements: enough for a loop that makes a million calls.
inline constexpr std::size_t mostTracedRows = 5'000'000;
inline constexpr std::size_t mostRecordedEvents = 250'000;

enum class RunPurpose : std::uint8_t {
    /// Today's script, with no recording.
    Run,
    /// A recording, with its own script, modules and catalogue.
    Inspect,
    /// Today's script, answered by a recording and compared with it.
    Replay,
    /// The same after an edit. It asks nothing, is not kept, and leaves the designer typing.
    ReplayEdit,
};

struct RunRequest {
    RunPurpose purpose = RunPurpose::Run;
    ProjectPtr project;
    SourcePtr script;
    /// Null for `Run`.
    RecordedRunPtr recording;
    /// In a replay, only those that the designer changed.
    std::map<std::string, Value> commonParameters;
};

struct FinishedRun {
    /// What a recording lacks, on its clock.
    struct Gap {
        double from = 0;
        double to = 0;
        const Message* reason = nullptr;
    };

    RunRequest request;
    RehearsalResult result;
    TraceIndexPtr index;
    Timeline timeline;
    LibraryPtr library;
    ScriptOptions options;
    /// The script and the modules, as they ran.
    std::map<SourceId, AnalysisPtr> texts;
    /// Only for a replay of today's script.
    std::optional<RunComparison> comparison;
    Diagnostics catalogueChanges;
    std::optional<Gap> gap;

    const Trace& trace() const { return index->trace(); }
    double endTime() const { return (request.recording ? request.recording->startTime : 0) + result.duration; }
    /// The recording of what is shown. Null if the script did not run.
    const RecordedRunPtr& shown() const {
        return request.purpose == RunPurpose::Inspect ? request.recording : result.recorded;
    }
    /// What the next replay is compared with: never a replay, so that changes add up from the original.
    const RecordedRunPtr& original() const { return request.recording ? request.recording : result.recorded; }
};

using FinishedRunPtr = std::shared_ptr<const FinishedRun>;

/// Lacks only the callbacks and the stop flag.
Rehearsal rehearsalFor(const RunRequest& request);
FinishedRunPtr finishRun(const RunRequest& request, const Rehearsal& rehearsal, RehearsalResult result);

} // namespace cantrip
