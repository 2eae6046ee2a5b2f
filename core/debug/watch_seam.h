// Answers a watch's questions to the outside from what the run had learnt by one step, and refuses everything else.
#pragma once

#include "core/debug/trace_index.h"
#include "core/vm/seam.h"

#include <unordered_map>

namespace cantrip {

namespace vm {
class Vm;
}

class WatchSeam final : public Seam {
public:
    explicit WatchSeam(const TraceIndex& index) : index_(index) {}

    /// Before each evaluation.
    void moveTo(vm::Vm& machine, StepId step);
    /// Whether a method's answer has been used since.
    bool usedEarlierAnswer() const { return usedEarlierAnswer_; }

    Memory memory() const override { return Memory::Game; }
    void recall(const vm::Recall& recall) override;
    /// Never reached, as every crossing is recalled or fails.
    Answer call(const Method& /*method*/, std::span<const Value> /*arguments*/, bool /*resultNeeded*/) override {
        return {};
    }

private:
    /// Finished calls by a hash of their arguments, each list in the order they finished.
    using Calls = std::unordered_map<std::uint64_t, std::vector<RowId>>;

    std::optional<TracedValue> learnt(const Crossing& crossing, const std::vector<Value>& arguments);
    std::optional<TracedValue> lastAnswer(const std::string& method, const Value& question);
    const Calls& callsOf(const std::string& method);
    std::optional<Value> questionOf(RowId row) const;

    const TraceIndex& index_;
    vm::Vm* machine_ = nullptr;
    StepId step_ = 0;
    bool usedEarlierAnswer_ = false;
    std::map<std::string, Calls> calls_;
};

} // namespace cantrip
