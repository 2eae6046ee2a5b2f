#include "core/debug/trace_folding.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = TraceSite::Kind;

constexpr std::size_t fewestFolded = 4;

} // namespace

TraceFolding::TraceFolding(TraceIndexPtr index) : index_(std::move(index)) {
    const Trace& trace = index_->trace();
    std::vector<bool> isRoutine;
    for (const TraceSite& site : trace.sites()) {
        isRoutine.push_back(site.kind == Kind::Script &&
                            (site.name.ends_with(".when") || site.name.ends_with(".update")));
    }
    if (std::ranges::none_of(trace.sites(), [](const TraceSite& site) { return site.kind >= Kind::Script; })) {
        return;
    }
    fold(noRow, isRoutine);
    for (RowId row = 0; row < trace.rowCount(); ++row) {
        if (const Kind kind = trace.siteOf(row).kind; kind == Kind::State) {
            fold(row, isRoutine);
        } else if (kind == Kind::Event) {
            events_.push_back(row);
        }
    }
}

void TraceFolding::fold(RowId parent, const std::vector<bool>& isRoutine) {
    const std::span<const RowId> children = index_->children(parent);
    const auto folds = [&](RowId id) {
        const TraceRow& row = index_->trace().row(id);
        return isRoutine[row.site] && row.outcome != TraceRow::Outcome::Failed;
    };
    std::vector<std::uint32_t>& starts = starts_[parent];
    for (std::size_t at = 0; at < children.size();) {
        starts.push_back(static_cast<std::uint32_t>(at));
        const std::span<const RowId> next = children.subspan(at, std::min(mostInAGroup, children.size() - at));
        const auto routine = static_cast<std::size_t>(std::ranges::find_if_not(next, folds) - next.begin());
        at += routine >= fewestFolded ? routine : 1;
    }
    starts.push_back(static_cast<std::uint32_t>(children.size()));
}

std::size_t TraceFolding::entryCount(RowId parent) const {
    if (const auto found = starts_.find(parent); found != starts_.end()) {
        return found->second.size() - 1;
    }
    const std::size_t count = index_->children(parent).size();
    return count > mostInAGroup ? (count + mostInAGroup - 1) / mostInAGroup : count;
}

TraceFolding::Entry TraceFolding::entryAt(RowId parent, std::size_t at) const {
    const std::span<const RowId> children = index_->children(parent);
    if (const auto found = starts_.find(parent); found != starts_.end()) {
        const std::size_t count = found->second[at + 1] - found->second[at];
        return {children.subspan(found->second[at], count), count > 1};
    }
    if (children.size() <= mostInAGroup) {
        return {children.subspan(at, 1)};
    }
    const std::span<const RowId> rest = children.subspan(at * mostInAGroup);
    return {rest.first(std::min(rest.size(), mostInAGroup)), true};
}

std::size_t TraceFolding::entryOf(RowId row) const {
    const RowId parent = index_->parent(row);
    const std::size_t position = index_->positionOf(row);
    if (const auto found = starts_.find(parent); found != starts_.end()) {
        return static_cast<std::size_t>(std::ranges::upper_bound(found->second, position) - found->second.begin()) - 1;
    }
    return index_->children(parent).size() > mostInAGroup ? position / mostInAGroup : position;
}

} // namespace cantrip
