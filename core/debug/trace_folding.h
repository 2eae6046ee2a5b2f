// How a trace's tree keeps its lists short. A long list is cut into groups. In a machine's, the conditions and updates
// of tick after tick are folded away, which leaves its states, transitions and events in view.
#pragma once

#include "core/debug/trace_index.h"

namespace cantrip {

class TraceFolding {
public:
    static constexpr std::size_t mostInAGroup = 1000;

    /// One line under a parent: a row, or a group of its children.
    struct Entry {
        std::span<const RowId> rows;
        bool isGroup = false;
    };

    TraceFolding() = default;
    /// Reads the whole trace.
    explicit TraceFolding(TraceIndexPtr index);

    std::size_t entryCount(RowId parent) const;
    Entry entryAt(RowId parent, std::size_t at) const;
    /// Under the parent of a shown row: the entry that is it or holds it.
    std::size_t entryOf(RowId row) const;
    /// Whether its groups are of a machine's routine scripts.
    bool foldsScripts(RowId parent) const { return starts_.contains(parent); }
    /// A machine's, in order.
    std::span<const RowId> events() const { return events_; }

private:
    void fold(RowId parent, const std::vector<bool>& isRoutine);

    TraceIndexPtr index_;
    /// For a machine and its states: where each entry starts among the children, then how many those are.
    std::map<RowId, std::vector<std::uint32_t>> starts_;
    std::vector<RowId> events_;
};

} // namespace cantrip
