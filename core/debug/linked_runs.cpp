#include "core/debug/linked_runs.h"

#include <algorithm>

namespace cantrip {
namespace {

const SourceId& scriptOf(const link::SentRun& run) {
    return run.pieces.front()->script->source->id();
}

} // namespace

void LinkedRuns::Shelf::remove(std::uint64_t id) {
    if (const auto kept = runs.extract(id)) {
        bytes -= kept.mapped().bytes;
        const auto ofScript = byScript.find(scriptOf(kept.mapped().sent));
        ofScript->second.erase(id);
        if (ofScript->second.empty()) {
            byScript.erase(ofScript);
        }
    }
}

void LinkedRuns::Shelf::put(Kept kept, std::size_t mostRuns) {
    const std::uint64_t id = kept.sent.id;
    bytes += kept.bytes;
    byScript[scriptOf(kept.sent)].insert(id);
    runs.emplace(id, std::move(kept));
    while (runs.size() > mostRuns || (bytes > LinkedGame::mostRunBytes / 2 && runs.size() > 1)) {
        const auto busiest = std::ranges::max_element(
            byScript, {}, [](const auto& each) { return std::pair(each.second.size(), ~*each.second.begin()); });
        remove(*busiest->second.begin());
    }
}

void LinkedRuns::add(link::Runs batch, std::size_t bytes) {
    for (link::SentRun& run : batch.runs) {
        const auto hasLater = [&](const Shelf& shelf) {
            const auto found = shelf.runs.find(run.id);
            return found != shelf.runs.end() && found->second.sent.revision > run.revision;
        };
        if (hasLater(failures_) || hasLater(others_)) {
            continue;
        }
        failures_.remove(run.id);
        others_.remove(run.id);
        const bool failed =
            std::ranges::any_of(run.pieces, [](const RecordedRunPtr& piece) { return !piece->failures.empty(); });
        (failed ? failures_ : others_)
            .put({std::move(run), bytes / batch.runs.size()},
                 failed ? LinkedGame::mostFailures : LinkedGame::mostOtherRuns);
    }
    list_ = nullptr;
}

const std::shared_ptr<const std::vector<LinkedRun>>& LinkedRuns::list() {
    if (!list_) {
        std::vector<LinkedRun> all;
        for (const Shelf* shelf : {&failures_, &others_}) {
            for (const auto& [id, kept] : shelf->runs) {
                for (const RecordedRunPtr& piece : kept.sent.pieces) {
                    all.push_back({id, piece});
                }
            }
        }
        std::ranges::stable_sort(all, {}, &LinkedRun::id);
        list_ = std::make_shared<const std::vector<LinkedRun>>(std::move(all));
    }
    return list_;
}

} // namespace cantrip
