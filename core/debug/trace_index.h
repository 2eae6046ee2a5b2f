// What it takes to show a trace as a lazy tree and to move about in it. Making an index reads the whole trace, so it
// is a worker thread's job; after that it never changes, threads may share it, and no look-up reads more than
// O(log n) rows besides a row's ancestors.
#pragma once

#include "core/debug/trace.h"

#include <map>

namespace cantrip {

class TraceIndex {
public:
    explicit TraceIndex(Trace trace = {});

    const Trace& trace() const { return trace_; }

    // The tree shows calls, a machine's doings and the blocks that the game ran. Other rows pass their children on to
    // their parent.

    bool isShown(RowId row) const;
    /// In the order they were entered. The children of `noRow` are the tree's top.
    std::span<const RowId> children(RowId parent) const { return shown_.of(parent); }
    /// The nearest shown row above any row, or `noRow`.
    RowId parent(RowId row) const;
    /// Of a shown row among its parent's children.
    std::size_t positionOf(RowId row) const;
    /// The row to select at a step: its own or the nearest shown one above it. `noRow` if there is none.
    RowId shownRowAt(StepId step) const;

    // Places are in the text that ran, which `source` gives. `siteOf` in the trace leads back from a row to its place.

    /// Null if the trace has no site there.
    SourcePtr source(const SourceId& id) const;
    /// In source order, an outer site before those inside it.
    std::span<const SiteId> sitesIn(const SourceId& id) const;
    /// The innermost call around the offset.
    std::optional<SiteId> callAt(const SourceId& id, std::uint32_t offset) const;
    /// The first site that starts on the offset's line.
    std::optional<SiteId> firstOnLine(const SourceId& id, std::uint32_t offset) const;
    /// Every time that the run reached it, in order.
    std::span<const RowId> rowsOf(SiteId site) const;
    /// The last of those that was entered by that step, or else the first. `noRow` if it was never reached.
    RowId rowNear(SiteId site, StepId step) const;

    /// The call of a function or stand-in, or the run of a block, whose code the row is. `noRow` for the script's own.
    RowId activationOf(RowId row) const { return activations_[row]; }
    /// The times that one activation reached the site, in order.
    std::span<const RowId> rowsOf(SiteId site, RowId activation) const;

    // For stepping.h. It pauses on calls, blocks, and statements that made no call.

    bool pausesOn(RowId row) const { return pauses_[row]; }
    RowId pausingParent(RowId row) const;
    /// Those of `noRow` are the script's own, without the blocks that the game ran.
    std::span<const RowId> pausingChildren(RowId parent) const { return pausing_.of(parent); }
    /// Every step that stepping can rest on, in order.
    std::span<const StepId> stops() const { return stops_; }

    /// The memory that it holds, with the trace's.
    std::size_t bytes() const;

private:
    /// Rows grouped by a parent.
    struct Families {
        std::vector<RowId> parents;
        std::vector<RowId> rows;

        void assign(std::vector<std::pair<RowId, RowId>> parentsAndRows);
        std::span<const RowId> of(RowId parent) const;
    };

    void sortSites();
    void findActivations();
    void groupBySite();
    void findPauses();
    void findFamilies();
    void findStops();

    Trace trace_;
    std::map<SourceId, std::vector<SiteId>> sitesBySource_;
    std::vector<RowId> activations_;
    /// Where each site's rows start in the two lists that follow.
    std::vector<std::uint32_t> siteStarts_;
    std::vector<RowId> bySite_;
    std::vector<RowId> bySiteAndActivation_;
    std::vector<bool> pauses_;
    Families shown_;
    Families pausing_;
    std::vector<StepId> stops_;
};

using TraceIndexPtr = std::shared_ptr<const TraceIndex>;

} // namespace cantrip
