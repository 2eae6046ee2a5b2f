// Recordings as tests: each run under `tests/` is replayed against today's script, modules and catalogue, and passes if
// it does what it did. All of it is a worker thread's job.
#pragma once

#include "core/debug/coverage.h"
#include "core/debug/recording_store.h"
#include "core/debug/rehearsal.h"
#include "core/debug/run_comparison.h"

namespace cantrip {

/// The file's name, with the run's number if the file has several.
std::string runName(const std::string& file, std::size_t index, std::size_t count);
/// A warning that what follows the run's gap cannot be replayed. Nothing if it has no gap.
std::optional<Diagnostic> gapWarning(const RecordedRun& run);
/// Enough events to record the replay of a run, even if an edit has made it far longer.
std::size_t replayCapacity(const RecordedRun& run);
/// A replay of the run with that script and the project's library, recorded so that the two can be compared.
Rehearsal replayWith(const Project& project, const ProjectScript& script, const RecordedRunPtr& run);

struct TestResult {
    enum class Outcome : std::uint8_t {
        Passed,
        Differs,
        /// Today's script calls a method that neither the recording, a stand-in nor an example answers.
        NeedsAnswer,
        /// Today's script, a module or the project cannot be run.
        HasErrors,
        ScriptMissing,
        /// The file, or part of it, cannot be read. Runs that can be are results of their own.
        Unreadable,
    };

    Outcome outcome = Outcome::Unreadable;
    RecordingFile file;
    /// Which of how many runs in the file, from 0.
    std::size_t runIndex = 0;
    std::size_t runCount = 0;
    /// Tells whether the file has changed since.
    std::size_t fileHash = 0;
    /// Null if it is unreadable.
    RecordedRunPtr run;
    /// For `Differs` and `NeedsAnswer`.
    std::optional<RunComparison> comparison;
    /// What kept it from running, and warnings: a cut file, a gap, a changed catalogue.
    Diagnostics problems;

    std::string name() const { return runName(file.document, runIndex, runCount); }
    /// One sentence: the first difference, or why there is no telling.
    std::string summary(Language language) const;
};

struct TestOptions {
    /// Only this recording, or those below this folder, in place of `tests/`.
    std::optional<Path> under;
    /// Traces each replay, to fill in the report's `coverage`.
    bool withCoverage = false;
    /// Called on the testing thread, after each file.
    std::function<void(std::size_t done, std::size_t total)> progress;
    /// Another thread may set it.
    const std::atomic<bool>* stop = nullptr;
};

struct TestReport {
    /// By file name, then in each file's order.
    std::vector<TestResult> results;
    Coverage coverage;
};

/// Nothing if it was stopped.
std::optional<TestReport> runTests(const Project& project, const TestOptions& options = {});

/// Makes what today's script does the test's new expectation. A run that shares its file moves to one of its own, so
/// run the tests again afterwards. Refuses, and changes nothing, if the script has errors or needs an answer, or if
/// the script or the file is no longer what gave this result.
Result<> acceptDifference(const Project& project, const TestResult& result);

} // namespace cantrip
