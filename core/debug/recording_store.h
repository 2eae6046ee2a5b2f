// Where a project keeps recordings: anywhere in its folder, as tests in `tests/`, and one person's recent runs in
// `.cantrip/runs/`. Everything here touches the disk, so it is a worker thread's job.
#pragma once

#include "core/project/project.h"
#include "core/record/recording_file.h"

namespace cantrip {

inline constexpr std::string_view testsFolderName = "tests";
/// Beyond either, the oldest recent runs are removed; never the newest, nor the original of a replay that stays.
inline constexpr std::size_t mostRecentRuns = 50;
inline constexpr std::uintmax_t mostRecentRunBytes = std::uintmax_t{64} << 20U;

struct RecordingFile {
    enum class Kind : std::uint8_t { Recent, Test, Other };

    Kind kind = Kind::Other;
    Path path;
    /// Relative to the project.
    std::string document;
    std::filesystem::file_time_type modified;
};

/// The recent runs, newest first, then the others by name.
std::vector<RecordingFile> findRecordings(const Project& project);
/// A file itself, or the recordings below a folder, by name. Refuses if it or a folder in it cannot be listed.
Result<std::vector<RecordingFile>> findRecordings(const Project& project, const Path& under);
/// Refuses only a file that cannot be read; whatever is wrong inside it is among the recording's `problems`, which
/// call it `document`.
Result<Recording> loadRecording(const Path& file, const std::string& document);
/// The two halves of that. A recording with no run is an error here, as there is nothing to replay.
Result<SourcePtr> readRecordingText(const Path& file, const std::string& document);
Recording readRuns(const SourcePtr& file);

/// The run as a whole file. Refuses one that would be too large to read back.
Result<std::string> recordingText(const RecordedRunPtr& run);
Result<RecordingFile> saveRecentRun(const Project& project, const RecordedRunPtr& run);
Result<RecordingFile> saveRecentReplay(const Project& project, const RecordedRunPtr& run);
/// Whether another recording gave some of its answers, as happens only in a replay.
bool hasReplayedAnswers(const RecordedRun& run);
/// Whether a run of this file is one of the studio's replays.
bool isRecentReplay(const RecordingFile& file, const RecordedRun& run);

/// What replays a run today: the project's script of that name, or the recorded text of a run of `cantrip run -e`,
/// which is kept nowhere else. Nothing if the script is gone, or has become a module.
std::optional<ProjectScript> todaysScript(const Project& project, const RecordedRun& run);
/// Writes it to a new file in `tests/`, named after its script. Refuses a run whose script is not in the project.
Result<RecordingFile> keepAsTest(const Project& project, const RecordedRunPtr& run);
/// The same, in any folder.
Result<RecordingFile> saveInFolder(const Project& project, const Path& folder, const RecordedRunPtr& run);

} // namespace cantrip
