#include "core/debug/recorded_tests.h"

#include "core/base/worded_argument.h"
#include "core/debug/catalogue_changes.h"
#include "core/debug/messages.h"
#include "core/debug/row_label.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = debug_messages;
using enum TestResult::Outcome;

constexpr std::size_t coverageRows = 4'000'000;

std::size_t hashOf(const Source& file) {
    return std::hash<std::string_view>()(file.text());
}

Diagnostic problemWith(const std::string& document, const Refusal& refusal) {
    return {refusal.message, makeSource(document, ""), {}, refusal.arguments};
}

bool isOutOfAnswers(const Failure& failure) {
    return failure.diagnostic.code() == "no-stand-in";
}

/// Why the project cannot run that script at all. Empty if it can try.
Diagnostics obstaclesTo(const Project& project, const ProjectScript& script) {
    if (script.unreadable) {
        return {*script.unreadable};
    }
    if (project.libraryIsComplete()) {
        return {};
    }
    Diagnostics problems = project.problems();
    for (const ProjectScript& each : project.scripts()) {
        if (each.role == ProjectScript::Role::Module && each.unreadable) {
            problems.push_back(*each.unreadable);
        }
    }
    return problems;
}

/// Fills in a result that has its run. `coverage` may be null.
void replay(const Project& project, TestResult& result, const std::atomic<bool>* stop, Coverage* coverage) {
    const RecordedRun& run = *result.run;
    const auto report = [&](const Diagnostics& more) { std::ranges::copy(more, std::back_inserter(result.problems)); };
    const std::optional<ProjectScript> script = todaysScript(project, run);
    if (!script) {
        result.outcome = ScriptMissing;
        return;
    }
    result.outcome = HasErrors;
    if (const Diagnostics obstacles = obstaclesTo(project, *script); !obstacles.empty()) {
        return report(obstacles);
    }
    report(catalogueChanges(run, project.library()->catalogue()));
    if (const std::optional<Diagnostic> warning = gapWarning(run)) {
        report({*warning});
    }

    Rehearsal rehearsal = replayWith(project, *script, result.run);
    rehearsal.stop = stop;
    rehearsal.traceCapacity = coverage != nullptr ? coverageRows : 0;
    const RehearsalResult replayed = rehearse(rehearsal);
    if (replayed.recorded == nullptr) {
        return report(replayed.diagnostics);
    }
    if (coverage != nullptr) {
        coverage->add(replayed.trace);
    }
    result.comparison = compareRuns(result.run, replayed.recorded);
    result.outcome = result.comparison->differences.empty() ? Passed : Differs;
    const auto unanswered = std::ranges::find_if(replayed.failures, isOutOfAnswers);
    if (result.outcome == Differs && unanswered != replayed.failures.end()) {
        result.outcome = NeedsAnswer;
        report({unanswered->diagnostic});
    }
}

void testFile(const Project& project, const RecordingFile& file, const TestOptions& options, TestReport& report) {
    const Result<SourcePtr> text = readRecordingText(file.path, file.document);
    Recording recording = text ? readRuns(*text) : Recording{{}, {problemWith(file.document, text.refusal())}};
    if (hasErrors(recording.problems)) {
        report.results.push_back(
            {.outcome = Unreadable, .file = file, .problems = std::exchange(recording.problems, {})});
    }
    const std::size_t hash = text ? hashOf(**text) : 0;
    for (std::size_t index = 0; index < recording.runs.size(); ++index) {
        if (options.stop != nullptr && options.stop->load()) {
            return;
        }
        TestResult result{.file = file,
                          .runIndex = index,
                          .runCount = recording.runs.size(),
                          .fileHash = hash,
                          .run = recording.runs[index],
                          .problems = std::exchange(recording.problems, {})};
        replay(project, result, options.stop, options.withCoverage ? &report.coverage : nullptr);
        report.results.push_back(std::move(result));
    }
}

/// The new expectation, once it is known to be what the designer saw and to pass.
Result<RecordedRunPtr> expectationFor(const Project& project, const TestResult& seen) {
    TestResult today{.run = seen.run};
    if (seen.run != nullptr) {
        replay(project, today, nullptr, nullptr);
    }
    switch (today.outcome) {
    case HasErrors: return Refusal{&say::acceptHasErrors, {seen.name()}};
    case NeedsAnswer: return Refusal{&say::acceptNeedsAnswer, {seen.name()}};
    case ScriptMissing: return Refusal{&say::scriptMissing, {seen.run->script->source->id().label()}};
    case Unreadable: return Refusal{&say::acceptDamaged, {seen.file.document}};
    default: break;
    }
    const RecordedRunPtr expected = today.comparison->after;
    if (!seen.comparison || !compareRuns(seen.comparison->after, expected).differences.empty()) {
        return Refusal{&say::acceptOutdated, {seen.name()}};
    }
    TestResult again{.run = expected};
    replay(project, again, nullptr, nullptr);
    if (again.outcome != Passed || (expected->gap() != nullptr && seen.run->gap() == nullptr)) {
        return Refusal{&say::acceptUnrepeatable, {seen.name()}};
    }
    return expected;
}

} // namespace

std::optional<Diagnostic> gapWarning(const RecordedRun& run) {
    const RecordedEvent* gap = run.gap();
    if (gap == nullptr || gap->text == gap_reasons::continued) {
        return std::nullopt;
    }
    const Message& reason = explainGap(*gap);
    return Diagnostic{
        &say::hasGap, run.script->source, {}, {secondsText(gap->time), wordedArgument(reason)}, Severity::Warning};
}

std::size_t replayCapacity(const RecordedRun& run) {
    return 1'000'000 + (2 * run.events.size());
}

Rehearsal replayWith(const Project& project, const ProjectScript& script, const RecordedRunPtr& run) {
    Rehearsal rehearsal = asRecorded(run);
    rehearsal.library = project.library();
    rehearsal.script = script.source;
    const TableRow recordedRow = std::exchange(rehearsal.options, script.options).row;
    // A file may be tried in place of a cell.
    rehearsal.options.row = script.options.row.table ? script.options.row : recordedRow;
    if (run->script->isMachine) {
        CheckedMachines family;
        rehearsal.machine = project.check(ProjectMachine{script.source}, family);
    }
    rehearsal.recordCapacity = replayCapacity(*run);
    return rehearsal;
}

std::string runName(const std::string& file, std::size_t index, std::size_t count) {
    return count > 1 ? file + " #" + std::to_string(index + 1) : file;
}

std::string TestResult::summary(Language language) const {
    const std::vector<std::string> script{run != nullptr ? run->script->source->id().label() : ""};
    switch (outcome) {
    case Passed: return (comparison && comparison->partial ? say::passedSoFar : say::passed).format(language);
    case Differs: return comparison->firstDifference(language);
    case NeedsAnswer: return say::testNeedsAnswer.format(language, script);
    case HasErrors: return say::testHasErrors.format(language, script);
    case ScriptMissing: return say::scriptMissing.format(language, script);
    case Unreadable: break;
    }
    return say::testUnreadable.format(language);
}

std::optional<TestReport> runTests(const Project& project, const TestOptions& options) {
    TestReport report;
    const Path under = options.under.value_or(project.folder() / testsFolderName);
    if (std::error_code error; !options.under && !std::filesystem::exists(under, error) && !error) {
        return report;
    }
    const Result<std::vector<RecordingFile>> files = findRecordings(project, under);
    if (!files) {
        const RecordingFile folder{.path = under, .document = project.documentAt(under)};
        report.results.push_back({.file = folder, .problems = {problemWith(folder.document, files.refusal())}});
        return report;
    }
    for (std::size_t done = 0; done < files->size();) {
        testFile(project, (*files)[done++], options, report);
        if (options.stop != nullptr && options.stop->load()) {
            return std::nullopt;
        }
        if (options.progress) {
            options.progress(done, files->size());
        }
    }
    return report;
}

Result<> acceptDifference(const Project& project, const TestResult& result) {
    const Result<RecordedRunPtr> expected = expectationFor(project, result);
    if (!expected) {
        return expected.refusal();
    }
    const Result<SourcePtr> text = readRecordingText(result.file.path, result.file.document);
    if (!text) {
        return text.refusal();
    }
    if (hashOf(**text) != result.fileHash) {
        return Refusal{&say::acceptOutdated, {result.name()}};
    }
    Recording recording = readRecording(*text);
    if (hasErrors(recording.problems)) {
        return Refusal{&say::acceptDamaged, {result.file.document}};
    }
    if (recording.runs.size() == 1) {
        const Result<std::string> replacement = recordingText(*expected);
        return replacement ? writeFile(result.file.path, *replacement) : replacement.refusal();
    }
    // A file has one catalogue, and the other runs keep theirs. The new file comes first, so that nothing is ever lost.
    const Result<RecordingFile> moved = saveInFolder(project, result.file.path.parent_path(), *expected);
    if (!moved) {
        return moved.refusal();
    }
    recording.runs.erase(recording.runs.begin() + static_cast<std::ptrdiff_t>(result.runIndex));
    Result<> written = writeFile(result.file.path, writeRecording(recording.runs));
    if (std::error_code ignored; !written) {
        std::filesystem::remove(moved->path, ignored);
    }
    return written;
}

} // namespace cantrip
