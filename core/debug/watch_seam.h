// Answers a watch's questions to the outside from what the run had learnt by one step, or lets a stand-in answer,
// and refuses everything else. A stand-in works on the watch's own copies of the objects and globals of that step.
#pragma once

#include "core/debug/trace_index.h"
#include "core/vm/seam.h"

#include <set>
#include <unordered_map>

namespace cantrip {

namespace vm {
class Vm;
}

class WatchSeam final : public Seam {
public:
    explicit WatchSeam(const TraceIndex& index) : index_(index) {}

    /// Which goes first for a call that a stand-in answered in the run.
    enum class Prefer : std::uint8_t { StandIn, EarlierAnswer };

    /// Before each evaluation.
    void moveTo(vm::Vm& machine, StepId step, Prefer prefer);
    /// Whether a stand-in's earlier answer has been passed over since.
    bool passedOverAnswer() const { return passedOverAnswer_; }
    /// Whether a method's answer has been used since.
    bool usedEarlierAnswer() const { return usedEarlierAnswer_; }

    Memory memory() const override { return Memory::Game; }
    void recall(const vm::Recall& recall) override;
    /// Fails: the method has no stand-in either.
    Answer call(const Method& method, std::span<const Value> arguments, bool resultNeeded) override;

private:
    /// Finished calls by a hash of their arguments, each list in the order they finished.
    using Calls = std::unordered_map<std::uint64_t, std::vector<RowId>>;

    std::optional<TracedValue> learnt(const Crossing& crossing, const std::vector<Value>& arguments);
    std::optional<TracedValue> lastAnswer(const std::string& method, const Value& question);
    void prepareForStandIn(const std::vector<Value>& arguments);
    void copyFields(const Value& value);
    void copyGlobals();
    const Calls& callsOf(const std::string& method);
    std::optional<Value> questionOf(RowId row) const;

    const TraceIndex& index_;
    vm::Vm* machine_ = nullptr;
    StepId step_ = 0;
    Prefer prefer_ = Prefer::StandIn;
    bool usedEarlierAnswer_ = false;
    bool passedOverAnswer_ = false;
    bool standsIn_ = false;
    /// The objects whose fields are those of the step, or what a stand-in has made of them since.
    std::set<std::uint64_t> copied_;
    std::map<std::string, Calls> calls_;
};

} // namespace cantrip
