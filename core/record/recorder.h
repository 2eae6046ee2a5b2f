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

struct RecorderOptions {
    /// Which scripts to record; all, if empty. Asked once for each script.
    std::function<bool(const SourceId&)> choose;
    /// Gets the file's lines as things happen, before each call of the game. Append them and flush.
    std::function<void(std::string_view lines)> write;
    /// Without `write`, this many of the most recent runs are kept in memory.
    std::size_t recentRuns = 64;
    /// A kept run that grows beyond this keeps its start and its end, with a gap between them.
    std::size_t bytesPerRun = std::size_t{256} << 10U;
    /// Gets the kept runs as a whole file each time one of them has failed.
    std::function<void(const std::string& file)> onFailure;
};

class Recorder {
public:
    Recorder(Runtime& runtime, RecorderOptions options);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// Closes the file. Runs under way go on unrecorded.
    ~Recorder();

    /// The kept runs, oldest first.
    std::vector<RecordedRunPtr> recentRuns() const;

private:
    class State;
    std::shared_ptr<State> state_;
};

} // namespace cantrip
