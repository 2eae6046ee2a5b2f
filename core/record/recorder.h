// Records a game's runs, for designers to replay with no game:
//
//     std::ofstream file("fight.run.jsonl", std::ios::binary);
//     cantrip::Recorder all(runtime, {.write = [&](std::string_view lines) { file << lines << std::flush; }});
//
//     cantrip::Recorder ring(runtime, {.recentRuns = 64, .onFailure = saveCrashReport});
//
// A runtime has at most one recorder, and a new one takes over. Without one, scripts run code that has no recording
// in it. A recorder may outlive its runtime.
#pragma once

#include "core/record/recording.h"

#include <functional>

namespace cantrip {

class Runtime;

namespace record {
class RunKeeper;
}

struct RecorderOptions {
    /// Which scripts and state machines to record; all, if empty. Asked once for each.
    std::function<bool(const SourceId&)> choose;
    /// Gets the file's lines as things happen, before each call of the game. Append them and flush.
    std::function<void(std::string_view lines)> write;
    /// Without `write`, this many of the most recent runs are kept in memory.
    std::size_t recentRuns = 64;
    /// A kept run that grows beyond this keeps its start, and its end as another run from a checkpoint.
    std::size_t bytesPerRun = std::size_t{256} << 10U;
    /// Gets the kept runs as a whole file each time one has failed. For a state machine that is at the end of the tick,
    /// and only the first time that it fails at each place.
    std::function<void(const std::string& file)> onFailure;
    /// A written run that would take this much memory goes on as another from a checkpoint, to fit the debugger.
    std::size_t bytesPerWrittenRun = std::size_t{16} << 20U;
};

class Recorder {
public:
    Recorder(Runtime& runtime, RecorderOptions options);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// Closes the file. Runs under way go on unrecorded.
    ~Recorder();

    /// The kept runs and those of all state machines that still exist, oldest first.
    std::vector<RecordedRunPtr> recentRuns() const;

private:
    std::shared_ptr<record::RunKeeper> keeper_;
};

} // namespace cantrip
