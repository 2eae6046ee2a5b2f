#include "core/debug/coverage.h"

#include "core/debug/breakpoint.h"
#include "core/syntax/tree.h"

#include <algorithm>

namespace cantrip {
namespace {

/// A game never runs them, so there is nothing in them to test.
std::vector<Range> standInsOf(const SyntaxTree& tree) {
    std::vector<Range> ranges;
    for (const NodeId id : tree.children(tree.root())) {
        const Node& node = tree.node(id);
        if (node.kind == NodeKind::Function && tree.token(node.firstToken).kind == TokenKind::StandIn) {
            ranges.push_back(tree.range(id));
        }
    }
    return ranges;
}

} // namespace

void Coverage::add(const Trace& trace) {
    std::vector<bool> entered(trace.sites().size());
    for (RowId row = 0; row < trace.rowCount(); ++row) {
        entered[trace.row(row).site] = true;
    }
    for (SiteId id = 0; id < entered.size(); ++id) {
        const TraceSite& site = trace.sites()[id];
        Reached& reached = reached_[site.source->id()];
        reached.source = site.source;
        reached.complete = reached.complete && trace.omitted() == 0;
        if (entered[id] && site.kind == TraceSite::Kind::Call) {
            reached.calls.insert(site.range.begin);
        }
    }
}

std::optional<std::vector<Range>> Coverage::unreachedCalls(const CheckedSource& checked) const {
    const auto found = reached_.find(checked.source->id());
    const Reached reached = found != reached_.end() ? found->second : Reached{checked.source};
    if (reached.source->text() != checked.source->text()) {
        return std::nullopt;
    }
    const std::vector<Range> standIns = standInsOf(*checked.tree);
    std::vector<Range> unreached;
    for (const CallPlace& call : callsIn(checked)) {
        const auto holdsIt = [&](Range range) { return range.contains(call.range.begin); };
        if (!reached.calls.contains(call.range.begin) && std::ranges::none_of(standIns, holdsIt)) {
            unreached.push_back(call.nameRange);
        }
    }
    return reached.complete || unreached.empty() ? std::optional(std::move(unreached)) : std::nullopt;
}

} // namespace cantrip
