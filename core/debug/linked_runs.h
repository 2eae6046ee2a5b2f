// The runs that one linked game has sent. The oldest make way for new ones, and failures only for other failures.
#pragma once

#include "core/debug/link_server.h"

namespace cantrip {

class LinkedRuns {
public:
    /// `bytes` is what the batch took on the wire.
    void add(link::Runs batch, std::size_t bytes);
    /// The same list until something is added.
    const std::shared_ptr<const std::vector<LinkedRun>>& list();

private:
    struct Kept {
        link::SentRun sent;
        std::size_t bytes = 0;
    };
    struct Shelf {
        std::map<std::uint64_t, Kept> runs;
        /// So that a script which runs all the time pushes out only its own.
        std::map<SourceId, std::set<std::uint64_t>> byScript;
        std::size_t bytes = 0;

        void put(Kept kept, std::size_t mostRuns);
        void remove(std::uint64_t id);
    };

    Shelf failures_;
    Shelf others_;
    std::shared_ptr<const std::vector<LinkedRun>> list_;
};

} // namespace cantrip
