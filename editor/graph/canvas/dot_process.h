// Runs Graphviz's `dot` on a graph. It blocks, so it is for a job's thread.
#pragma once

#include "core/graph/geometry/layout.h"
#include "editor/common/job_lane.h"

namespace cantrip {

struct DotLayout {
    enum class Outcome : std::uint8_t { Done, Missing, Failed };

    Outcome outcome = Outcome::Done;
    /// One for each node. Without `dot`'s answer, they are the plain layout's.
    std::vector<geo::Point> corners;
};

/// Ends the process soon after `stop` is set.
DotLayout layOutWithDot(const geo::LayoutGraph& graph, const StopFlag& stop);

} // namespace cantrip
