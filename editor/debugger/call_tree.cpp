#include "editor/debugger/call_tree.h"

#include <numeric>

namespace cantrip {
namespace {

std::size_t groupOf(std::optional<std::uint32_t> parent) {
    return parent ? *parent + 1 : 0;
}

} // namespace

CallTree::CallTree(Trace trace)
    : trace_(std::move(trace)), starts_(trace_.calls.size() + 2), children_(trace_.calls.size()) {
    rows_.reserve(trace_.calls.size());
    for (const TracedCall& call : trace_.calls) {
        rows_.push_back(starts_[groupOf(call.parent) + 1]++);
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (std::uint32_t call = 0; call < rows_.size(); ++call) {
        children_[starts_[groupOf(trace_.calls[call].parent)] + rows_[call]] = call;
    }
}

std::span<const std::uint32_t> CallTree::childrenOf(std::optional<std::uint32_t> call) const {
    const std::size_t group = groupOf(call);
    return std::span(children_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
}

} // namespace cantrip
