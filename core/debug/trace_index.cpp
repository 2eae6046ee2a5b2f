#include "core/debug/trace_index.h"

#include <algorithm>
#include <numeric>

namespace cantrip {
namespace {

using Kind = TraceSite::Kind;

/// A call's children are its arguments and then its body, and only the arguments stand inside its parentheses.
bool isInArguments(const TraceSite& child, const TraceSite& call) {
    return child.source == call.source && child.range.begin > call.range.begin && child.range.end <= call.range.end;
}

template <class Item>
std::size_t bytesOf(const std::vector<Item>& items) {
    return items.capacity() * sizeof(Item);
}

} // namespace

TraceIndex::TraceIndex(Trace trace) : trace_(std::move(trace)) {
    sortSites();
    findActivations();
    groupBySite();
    findPauses();
    findFamilies();
    findStops();
}

void TraceIndex::sortSites() {
    const std::span<const TraceSite> sites = trace_.sites();
    for (SiteId id = 0; id < sites.size(); ++id) {
        sitesBySource_[sites[id].source->id()].push_back(id);
    }
    for (auto& [source, ids] : sitesBySource_) {
        // Of sites with one range, a block holds a statement, which holds the rest: the reverse of the kinds' order.
        std::ranges::stable_sort(ids, [&](SiteId left, SiteId right) {
            return std::tuple(sites[left].range.begin, sites[right].range.end, sites[right].kind) <
                   std::tuple(sites[right].range.begin, sites[left].range.end, sites[left].kind);
        });
    }
}

void TraceIndex::findActivations() {
    activations_.resize(trace_.rowCount(), noRow);
    for (RowId row = 0; row < activations_.size(); ++row) {
        if (const RowId above = trace_.row(row).parent; above != noRow) {
            const TraceSite& site = trace_.siteOf(above);
            const bool runsIt =
                site.holdsBody() || (site.kind == Kind::Call && !isInArguments(trace_.siteOf(row), site));
            activations_[row] = runsIt ? above : activations_[above];
        }
    }
}

void TraceIndex::groupBySite() {
    siteStarts_.resize(trace_.sites().size() + 1);
    bySite_.resize(trace_.rowCount());
    for (RowId row = 0; row < bySite_.size(); ++row) {
        ++siteStarts_[trace_.row(row).site + 1];
    }
    std::partial_sum(siteStarts_.begin(), siteStarts_.end(), siteStarts_.begin());
    std::vector<std::uint32_t> next = siteStarts_;
    for (RowId row = 0; row < bySite_.size(); ++row) {
        bySite_[next[trace_.row(row).site]++] = row;
    }
    bySiteAndActivation_ = bySite_;
    for (std::size_t site = 0; site + 1 < siteStarts_.size(); ++site) {
        std::ranges::stable_sort(bySiteAndActivation_.begin() + siteStarts_[site],
                                 bySiteAndActivation_.begin() + siteStarts_[site + 1], {},
                                 [&](RowId row) { return activations_[row]; });
    }
}

void TraceIndex::findPauses() {
    pauses_.resize(trace_.rowCount());
    std::vector<bool> holdsPause(pauses_.size());
    for (auto row = static_cast<RowId>(pauses_.size()); row-- > 0;) {
        const Kind kind = trace_.siteOf(row).kind;
        const RowId above = trace_.row(row).parent;
        // A condition that is a whole statement has no other row to stand for it.
        const bool isStatement = kind == Kind::Statement || (kind == Kind::Operator && above == activations_[row]);
        pauses_[row] = kind == Kind::Call || trace_.siteOf(row).holdsBody() || (isStatement && !holdsPause[row]);
        if (above != noRow && (pauses_[row] || holdsPause[row])) {
            holdsPause[above] = true;
        }
    }
}

void TraceIndex::findFamilies() {
    std::vector<std::pair<RowId, RowId>> shown;
    std::vector<std::pair<RowId, RowId>> pausing;
    for (RowId row = 0; row < trace_.rowCount(); ++row) {
        if (isShown(row)) {
            shown.emplace_back(parent(row), row);
        }
        if (pauses_[row] && (trace_.row(row).parent != noRow || trace_.siteOf(row).kind != Kind::Block)) {
            pausing.emplace_back(pausingParent(row), row);
        }
    }
    shown_.assign(std::move(shown));
    pausing_.assign(std::move(pausing));
}

void TraceIndex::findStops() {
    const std::optional<StepId> failure = trace_.failureStep();
    const std::span<const RowId> top = pausingChildren(noRow);
    const StepId scriptEnd = top.empty() ? noStep : trace_.row(top.back()).left;
    for (StepId id = 0; id < trace_.stepCount(); ++id) {
        const auto [row, leaving] = trace_.step(id);
        const Kind kind = trace_.siteOf(row).kind;
        const bool endsSomething = id == failure || id == scriptEnd || id + 1 == trace_.stepCount();
        if (endsSomething || (pauses_[row] && (!leaving || kind == Kind::Call || trace_.siteOf(row).holdsBody()))) {
            stops_.push_back(id);
        }
    }
    stops_.shrink_to_fit();
}

void TraceIndex::Families::assign(std::vector<std::pair<RowId, RowId>> parentsAndRows) {
    std::ranges::stable_sort(parentsAndRows, {}, &std::pair<RowId, RowId>::first);
    parents.reserve(parentsAndRows.size());
    rows.reserve(parentsAndRows.size());
    for (const auto& [parent, row] : parentsAndRows) {
        parents.push_back(parent);
        rows.push_back(row);
    }
}

std::span<const RowId> TraceIndex::Families::of(RowId parent) const {
    const auto found = std::ranges::equal_range(parents, parent);
    return {rows.begin() + (found.begin() - parents.begin()), found.size()};
}

bool TraceIndex::isShown(RowId row) const {
    const Kind kind = trace_.siteOf(row).kind;
    return kind == Kind::Call || kind > Kind::Block || (kind == Kind::Block && trace_.row(row).parent == noRow);
}

RowId TraceIndex::parent(RowId row) const {
    do {
        row = trace_.row(row).parent;
    } while (row != noRow && !isShown(row));
    return row;
}

RowId TraceIndex::pausingParent(RowId row) const {
    do {
        row = trace_.row(row).parent;
    } while (row != noRow && !pauses_[row]);
    return row;
}

std::size_t TraceIndex::positionOf(RowId row) const {
    const std::span<const RowId> family = children(parent(row));
    return static_cast<std::size_t>(std::ranges::lower_bound(family, row) - family.begin());
}

RowId TraceIndex::shownRowAt(StepId step) const {
    if (step >= trace_.stepCount()) {
        return noRow;
    }
    const RowId row = trace_.step(step).row;
    return isShown(row) ? row : parent(row);
}

SourcePtr TraceIndex::source(const SourceId& id) const {
    const std::span<const SiteId> sites = sitesIn(id);
    return sites.empty() ? nullptr : trace_.sites()[sites.front()].source;
}

std::span<const SiteId> TraceIndex::sitesIn(const SourceId& id) const {
    const auto found = sitesBySource_.find(id);
    return found == sitesBySource_.end() ? std::span<const SiteId>() : found->second;
}

std::optional<SiteId> TraceIndex::callAt(const SourceId& id, std::uint32_t offset) const {
    std::optional<SiteId> innermost;
    for (const SiteId each : sitesIn(id)) {
        if (const TraceSite& site = trace_.sites()[each]; site.kind == Kind::Call && site.range.contains(offset)) {
            innermost = each;
        }
    }
    return innermost;
}

std::optional<SiteId> TraceIndex::firstOnLine(const SourceId& id, std::uint32_t offset) const {
    const SourcePtr text = source(id);
    if (text == nullptr || offset > text->text().size()) {
        return std::nullopt;
    }
    const Range line = text->lineAt(offset);
    const auto beginOf = [&](SiteId site) { return trace_.sites()[site].range.begin; };
    const std::span<const SiteId> sites = sitesIn(id);
    const auto found = std::ranges::lower_bound(sites, line.begin, {}, beginOf);
    return found != sites.end() && line.contains(beginOf(*found)) ? std::optional(*found) : std::nullopt;
}

std::span<const RowId> TraceIndex::rowsOf(SiteId site) const {
    return {bySite_.begin() + siteStarts_[site], bySite_.begin() + siteStarts_[site + 1]};
}

std::span<const RowId> TraceIndex::rowsOf(SiteId site, RowId activation) const {
    return std::ranges::equal_range(bySiteAndActivation_.begin() + siteStarts_[site],
                                    bySiteAndActivation_.begin() + siteStarts_[site + 1], activation, {},
                                    [&](RowId row) { return activations_[row]; });
}

RowId TraceIndex::rowNear(SiteId site, StepId step) const {
    const std::span<const RowId> rows = rowsOf(site);
    if (rows.empty()) {
        return noRow;
    }
    const auto later = std::ranges::upper_bound(rows, step, {}, [&](RowId row) { return trace_.row(row).entered; });
    return later == rows.begin() ? rows.front() : later[-1];
}

std::size_t TraceIndex::bytes() const {
    return trace_.bytes() + bytesOf(activations_) + bytesOf(siteStarts_) + bytesOf(bySite_) +
           bytesOf(bySiteAndActivation_) + (pauses_.capacity() / 8) + bytesOf(shown_.parents) + bytesOf(shown_.rows) +
           bytesOf(pausing_.parents) + bytesOf(pausing_.rows) + bytesOf(stops_) +
           (trace_.sites().size() * sizeof(SiteId));
}

} // namespace cantrip
