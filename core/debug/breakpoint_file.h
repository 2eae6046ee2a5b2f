// One person's breakpoints and watches, kept in `.cantrip/breakpoints.json` from one day to the next.
#pragma once

#include "core/debug/breakpoint.h"
#include "core/project/files.h"

#include <functional>

namespace cantrip {

inline constexpr int breakpointFormat = 1;

struct DebugMarks {
    Breakpoints breakpoints;
    std::vector<std::string> watches;
    /// The JSON of the entries that could not be read, which is written back as it was.
    std::vector<std::string> unreadBreakpoints;
    std::vector<std::string> unreadWatches;

    bool operator==(const DebugMarks&) const = default;
};

/// Gives the text that the offsets are in, or null if there is no such script.
using SourceFinder = std::function<SourcePtr(const SourceId&)>;

/// Finds each breakpoint's place in today's text, as `followChange` does, and leaves out those of scripts that are
/// gone. Those on states and transitions are given as they were stored. No file is no marks; a bad entry is reported,
/// and kept among the unread.
DebugMarks loadDebugMarks(const Path& projectFolder, const SourceFinder& sourceOf, Diagnostics& problems);
/// Refuses to replace a file of a newer format. One that is damaged beyond single entries is first renamed to
/// `breakpoints.damaged.json`, with a number if that is taken.
Result<> saveDebugMarks(const Path& projectFolder, const DebugMarks& marks, const SourceFinder& sourceOf);

} // namespace cantrip
