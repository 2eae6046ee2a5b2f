// A trace over time, in lanes: a machine's states, the script's own, then those of its branches and of the blocks that
// the game ran. Making one reads the whole trace. Painting costs O(log n) a pixel, however many rows share that pixel.
#pragma once

#include "core/debug/trace.h"

namespace cantrip {

/// Runs of one block share a lane unless they overlap.
struct TimelineLane {
    enum class Kind : std::uint8_t {
        /// For a machine: all its scripts that took no time.
        Script,
        Branch,
        LaterBlock,
        /// Of the machine, or of the sub-machines at one level inside it.
        States,
        /// A machine's scripts of one kind, where they waited.
        Slot,
    };

    Kind kind = Kind::Script;
    /// The start of the block's text, on one line. Empty for the script. For a machine, its file's name or the kind of
    /// script.
    std::string label;
    /// The block's place. Null for the script.
    SourcePtr source;
    Range range;
};

struct TimelineMark {
    /// In the order to paint them.
    enum class Kind : std::uint8_t { Visit, Running, Wait, Call, Failure };

    Kind kind = Kind::Running;
    /// Both are included.
    int firstPixel = 0;
    int lastPixel = 0;
    /// The state or the block that runs (`noRow` for the script), the call that waits, or the pixel's first call.
    RowId row = noRow;
};

class Timeline {
public:
    /// Overlapping runs of one block beyond this many share the last of its lanes.
    static constexpr std::size_t mostLanesOfABlock = 8;

    explicit Timeline(Trace trace = {});

    double startTime() const;
    double endTime() const;
    /// None for an empty trace.
    std::span<const TimelineLane> lanes() const { return lanes_; }
    std::size_t laneOf(RowId row) const;
    /// What to paint when the times `from` to `to` are spread over that many pixels: at most one mark of each kind
    /// starts in a pixel. If the two times are equal, everything at that time is in the first pixel.
    std::vector<TimelineMark> marks(std::size_t lane, double from, double to, int pixels) const;

    /// The memory that it holds, without the trace's.
    std::size_t bytes() const;

private:
    struct Span {
        StepId from = 0;
        StepId to = 0;
        RowId row = noRow;
    };

    /// Each in order of time, and no two spans of a list overlap.
    struct Content {
        std::vector<Span> runs;
        std::vector<Span> waits;
        std::vector<RowId> calls;
    };

    void addStateLanes();
    void assignLanes();
    void findWaits();

    Trace trace_;
    std::vector<TimelineLane> lanes_;
    /// The one of kind `Script`.
    std::uint32_t ownLane_ = 0;
    std::vector<Content> contents_;
    /// The blocks that are in a lane, in order, each with its lane.
    std::vector<std::pair<RowId, std::uint32_t>> blockLanes_;
};

} // namespace cantrip
