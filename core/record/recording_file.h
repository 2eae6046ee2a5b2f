// Recordings as `*.run.jsonl`: one JSON object a line, only ever appended to, so that a crash loses at most one line.
#pragma once

#include "core/record/recording.h"

namespace cantrip {

inline constexpr int recordingFormat = 1;
inline constexpr std::size_t largestRecordingBytes = std::size_t{256} << 20U;

struct Recording {
    /// In the order they started.
    std::vector<RecordedRunPtr> runs;
    /// A file that was cut short gives a warning. One that is empty, foreign, newer or damaged gives an error, and
    /// whatever runs can still be read.
    Diagnostics problems;
};

/// Takes any bytes.
Recording readRecording(const SourcePtr& file);
/// A whole, closed file of runs that share a catalogue, such as those of one recording.
std::string writeRecording(std::span<const RecordedRunPtr> runs);

} // namespace cantrip
