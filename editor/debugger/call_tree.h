// A trace with each call's children listed, so that a view can reach any row at once. It never changes.
#pragma once

#include "core/debug/trace.h"

#include <span>

namespace cantrip {

class CallTree {
public:
    CallTree() : CallTree(Trace()) {}
    explicit CallTree(Trace trace);

    const Trace& trace() const { return trace_; }
    /// In the order they started. With no call, those at the top.
    std::span<const std::uint32_t> childrenOf(std::optional<std::uint32_t> call) const;
    /// A call's place among its parent's children.
    std::uint32_t rowOf(std::uint32_t call) const { return rows_[call]; }

private:
    Trace trace_;
    /// Where each call's children start in `children_`, after one entry for the top.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> children_;
    std::vector<std::uint32_t> rows_;
};

} // namespace cantrip
