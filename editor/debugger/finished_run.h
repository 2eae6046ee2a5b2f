// One run as the debugger shows it: what was asked for, and all that came of it. It is made on a worker thread and
// never changes.
#pragma once

#include "core/debug/rehearsal.h"
#include "core/debug/run_comparison.h"
#include "core/debug/simulation.h"
#include "core/debug/timeline.h"
#include "core/debug/trace_folding.h"
#include "core/graph/model.h"
#include "editor/document/text_buffer.h"

namespace cantrip {

/// Calls, tests and statements: enough for a loop that makes a million calls.
inline constexpr std::size_t mostTracedRows = 5'000'000;
inline constexpr std::size_t mostRecordedEvents = 250'000;

enum class RunPurpose : std::uint8_t {
    /// Today's script, with no recording. For a machine that is a simulation.
    Run,
    /// A recording, with its own script, modules and catalogue.
    Inspect,
    /// Today's script, answered by a recording and compared with it.
    Replay,
    /// The same after an edit. It asks nothing, is not kept, and leaves the designer typing.
    ReplayEdit,
    /// The recording so far of a simulation that is paused.
    LookBack,
};

using SavedSimulationPtr = std::shared_ptr<const SavedSimulation>;

struct RunRequest {
    RunPurpose purpose = RunPurpose::Run;
    ProjectPtr project;
    SourcePtr script;
    /// Null for `Run`.
    RecordedRunPtr recording;
    /// In a replay, only those that the designer changed.
    std::map<std::string, Value> commonParameters;
    /// For a simulation: what the game would put in the machine's variables before starting it.
    std::map<std::string, Value> firstValues;
    /// For a simulation that starts by loading a game.
    SavedSimulationPtr saved;

    bool isMachine() const;
    bool isSimulation() const { return purpose == RunPurpose::Run && isMachine(); }
    /// Whether it runs the recording's own texts.
    bool isAsRecorded() const { return purpose == RunPurpose::Inspect || purpose == RunPurpose::LookBack; }
};

struct RanMachine {
    CheckedMachinePtr checked;
    MachineModelPtr model;
};

/// By document: a machine and all its sub-machines.
using RanMachines = std::map<std::string, RanMachine>;

struct RunTexts {
    /// The script or the machines' scripts, and the modules, as they ran.
    std::map<SourceId, AnalysisPtr> texts;
    RanMachines machines;
};

struct FinishedRun : RunTexts {
    /// What a recording lacks, on its clock.
    struct Gap {
        double from = 0;
        double to = 0;
        const Message* reason = nullptr;
    };

    RunRequest request;
    RehearsalResult result;
    TraceIndexPtr index;
    TraceFolding folding;
    Timeline timeline;
    LibraryPtr library;
    ScriptOptions options;
    /// Only for a replay of today's script.
    std::optional<RunComparison> comparison;
    Diagnostics catalogueChanges;
    std::optional<Gap> gap;
    /// If it starts from a checkpoint: from when it really began. This has no reason.
    std::optional<Gap> before;
    /// Its recording goes on as another run.
    bool isContinued = false;

    const Trace& trace() const { return index->trace(); }
    double endTime() const;
    /// Of its first failure, which may lie beyond a gap and so not be in the trace.
    double failureTime() const;
    /// For a `WatchEvaluator`.
    SourcePtr watchedScript() const;
    /// The recording of what is shown. Null if the script did not run.
    const RecordedRunPtr& shown() const { return request.isAsRecorded() ? request.recording : result.recorded; }
    /// What the next replay is compared with: never a replay, so that changes add up from the original.
    const RecordedRunPtr& original() const { return request.recording ? request.recording : result.recorded; }
};

using FinishedRunPtr = std::shared_ptr<const FinishedRun>;

/// Lacks only the callbacks and the stop flag.
Rehearsal rehearsalFor(const RunRequest& request);
RunTexts textsOf(const ProjectPtr& project, const Rehearsal& rehearsal, const ScriptOptions& options);
FinishedRunPtr finishRun(const RunRequest& request, const Rehearsal& rehearsal, RehearsalResult result);

} // namespace cantrip
