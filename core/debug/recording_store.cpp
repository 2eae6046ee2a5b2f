#include "core/debug/recording_store.h"

#include "core/debug/messages.h"
#include "core/project/project_folder.h"
#include "core/project/script_listing.h"
#include "core/project/text_file.h"
#include "core/syntax/lexer.h"

#include <algorithm>
#include <charconv>
#include <format>
#include <map>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view recordingNames = "*.run.jsonl";
constexpr std::string_view recentFolder = ".cantrip/runs/";
/// Follows the stem, which has no dot of its own.
constexpr std::string_view replayMark = ".replay";
constexpr std::string_view commandLineScript = "-e";

RecordingFile fileAt(const Project& project, const Path& path) {
    std::error_code ignored;
    RecordingFile file{RecordingFile::Kind::Other, path, project.documentAt(path), fs::last_write_time(path, ignored)};
    if (file.document.starts_with(recentFolder)) {
        file.kind = RecordingFile::Kind::Recent;
    } else if (file.document.starts_with(std::string(testsFolderName) + '/')) {
        file.kind = RecordingFile::Kind::Test;
    }
    return file;
}

std::vector<RecordingFile> byName(const Project& project, const std::vector<Path>& paths) {
    std::vector<RecordingFile> files;
    std::ranges::transform(paths, std::back_inserter(files), [&](const Path& path) { return fileAt(project, path); });
    std::ranges::sort(files, {}, &RecordingFile::document);
    return files;
}

/// A recent run's name starts with a number that only ever rises, so their order needs no clock. 0 if it has none.
std::uint64_t serialOf(const Path& path) {
    const std::string name = pathToUtf8(path.filename());
    std::uint64_t serial = 0;
    std::from_chars(name.data(), name.data() + name.size(), serial);
    return serial;
}

/// Newest first.
std::vector<Path> recentRuns(const Project& project) {
    std::vector<Path> paths = listFiles(project.folder() / recentFolder, recordingNames).files;
    std::ranges::sort(paths, std::greater(), [](const Path& path) { return std::pair(serialOf(path), path); });
    return paths;
}

/// The script's name, in a form that any file system takes.
std::string stemFor(const RecordedRun& run) {
    constexpr std::size_t longestStem = 80;
    const SourceId& id = run.script->source->id();
    if (id.document == commandLineScript) {
        return "run";
    }
    std::string stem = id.document.substr(id.document.find_last_of('/') + 1);
    stem = stem.substr(0, stem.find('.')) + (id.part.empty() ? "" : '-' + id.part);
    std::ranges::replace_if(
        stem, [](char byte) { return (byte >= 0 && byte < ' ') || std::string_view(R"(<>:"/\|?*.)").contains(byte); },
        '_');
    return stem.empty() || findInvalidUtf8(stem) != std::string_view::npos ? "run" : shorten(stem, longestStem);
}

Result<RecordingFile> saveAs(const Project& project, const Path& folder, const std::string& stem,
                             const RecordedRunPtr& run) {
    const Result<std::string> text = recordingText(run);
    if (!text) {
        return text.refusal();
    }
    if (const Result<> made = makeFolder(folder); !made) {
        return made.refusal();
    }
    Path path = folder / pathFromUtf8(stem + ".run.jsonl");
    std::error_code ignored;
    for (int copy = 2; fs::exists(fs::symlink_status(path, ignored)); ++copy) {
        path = folder / pathFromUtf8(std::format("{}-{}.run.jsonl", stem, copy));
    }
    if (const Result<> written = writeFile(path, *text); !written) {
        return written.refusal();
    }
    return fileAt(project, path);
}

bool isMarkedReplay(const Path& path) {
    return pathToUtf8(path.filename()).contains(std::string(replayMark) + '.');
}

/// A file that somebody else put there, with no number, is left alone.
void removeOldest(const std::vector<Path>& newestFirst) {
    std::uintmax_t bytes = 0;
    // By stem: whether all the runs that stay so far are replays.
    std::map<std::string, bool> lacksOriginal;
    for (std::size_t index = 0; index < newestFirst.size() && serialOf(newestFirst[index]) > 0; ++index) {
        const Path& path = newestFirst[index];
        std::error_code error;
        const std::uintmax_t size = fs::file_size(path, error);
        bytes += error ? 0 : size;
        const std::string name = pathToUtf8(path.filename());
        const std::string stem = name.substr(0, name.find('.')).erase(0, name.find('-'));
        const bool isOld = index >= mostRecentRuns || (index > 0 && bytes > mostRecentRunBytes);
        const bool isReplay = isMarkedReplay(path);
        const bool isAwaited = !isReplay && lacksOriginal.contains(stem) && lacksOriginal[stem];
        if (isOld && !isAwaited) {
            fs::remove(path, error);
        } else if (isReplay) {
            lacksOriginal.try_emplace(stem, true);
        } else {
            lacksOriginal[stem] = false;
        }
    }
}

Result<RecordingFile> saveRecent(const Project& project, const RecordedRunPtr& run, std::string_view mark) {
    if (const Result<Path> made = makePrivateFolder(project.folder()); !made) {
        return made.refusal();
    }
    const std::vector<Path> older = recentRuns(project);
    const std::string stem =
        std::format("{:06}-{}{}", older.empty() ? 1 : serialOf(older.front()) + 1, stemFor(*run), mark);
    Result<RecordingFile> saved = saveAs(project, project.folder() / recentFolder, stem, run);
    if (saved) {
        removeOldest(recentRuns(project));
    }
    return saved;
}

} // namespace

std::vector<RecordingFile> findRecordings(const Project& project) {
    std::vector<RecordingFile> files;
    for (const Path& path : recentRuns(project)) {
        files.push_back(fileAt(project, path));
    }
    std::ranges::move(byName(project, listFiles(project.folder(), recordingNames).files), std::back_inserter(files));
    return files;
}

Result<std::vector<RecordingFile>> findRecordings(const Project& project, const Path& under) {
    if (std::error_code ignored; !fs::is_directory(under, ignored)) {
        return byName(project, {absolutePath(under)});
    }
    const ScriptListing listing = listFiles(absolutePath(under), recordingNames);
    if (!listing.unreadableFolders.empty()) {
        return listing.unreadableFolders.front().second;
    }
    return byName(project, listing.files);
}

Result<SourcePtr> readRecordingText(const Path& file, const std::string& document) {
    Result<std::string> bytes = readFile(file, largestRecordingBytes);
    if (!bytes) {
        return bytes.refusal();
    }
    // A crash may cut a character in two, so bytes that do not decode are left for the reader to judge line by line.
    DecodedText decoded = decodeText(*bytes, document);
    return makeSource(document, std::move(decoded.mistake ? *bytes : decoded.file.text));
}

Recording readRuns(const SourcePtr& file) {
    Recording recording = readRecording(file);
    if (recording.runs.empty() && !hasErrors(recording.problems)) {
        recording.problems.push_back({&debug_messages::noRuns, file, {}, {file->id().document}});
    }
    return recording;
}

Result<Recording> loadRecording(const Path& file, const std::string& document) {
    const Result<SourcePtr> text = readRecordingText(file, document);
    return text ? Result(readRuns(*text)) : text.refusal();
}

Result<std::string> recordingText(const RecordedRunPtr& run) {
    std::string text = writeRecording({&run, 1});
    if (text.size() > largestRecordingBytes) {
        return Refusal{&debug_messages::runTooLong, {std::to_string(largestRecordingBytes >> 20U)}};
    }
    return text;
}

Result<RecordingFile> saveRecentRun(const Project& project, const RecordedRunPtr& run) {
    return saveRecent(project, run, {});
}

Result<RecordingFile> saveRecentReplay(const Project& project, const RecordedRunPtr& run) {
    return saveRecent(project, run, replayMark);
}

bool hasReplayedAnswers(const RecordedRun& run) {
    return std::ranges::any_of(run.calls, [](const RecordedCall& call) {
        return call.answeredBy == AnswerSource::Recorded || call.answeredBy == AnswerSource::Stale;
    });
}

bool isRecentReplay(const RecordingFile& file, const RecordedRun& run) {
    // Earlier versions did not mark the name.
    return file.kind == RecordingFile::Kind::Recent && (isMarkedReplay(file.path) || hasReplayedAnswers(run));
}

std::optional<ProjectScript> todaysScript(const Project& project, const RecordedRun& run) {
    const SourcePtr& recorded = run.script->source;
    // An object's running copy, with what `Write` added, is in no file either.
    const bool isRunningCopy = dialectOf(recorded->id().document) == Dialect::Object && !recorded->id().part.empty();
    if (recorded->id().document == commandLineScript || isRunningCopy) {
        return ProjectScript{recorded};
    }
    if (run.script->isMachine) {
        const ProjectMachine* machine = project.findMachine(recorded->id().document);
        return machine != nullptr
                   ? std::optional(ProjectScript{.source = machine->source, .unreadable = machine->unreadable})
                   : std::nullopt;
    }
    const ProjectScript* script = project.find(recorded->id());
    return script == nullptr || script->isModule() ? std::nullopt : std::optional(*script);
}

Result<RecordingFile> keepAsTest(const Project& project, const RecordedRunPtr& run) {
    if (!todaysScript(project, *run)) {
        return Refusal{&debug_messages::scriptMissing, {run->script->source->id().label()}};
    }
    return saveInFolder(project, project.folder() / testsFolderName, run);
}

Result<RecordingFile> saveInFolder(const Project& project, const Path& folder, const RecordedRunPtr& run) {
    return saveAs(project, folder, stemFor(*run), run);
}

} // namespace cantrip
