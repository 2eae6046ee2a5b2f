// Keeps what a runtime's tracer hears, up to a number of rows.
#pragma once

#include "core/debug/trace_data.h"
#include "core/vm/tracer.h"

namespace cantrip {

class TraceBuilder final : public vm::Tracer {
public:
    TraceBuilder(CataloguePtr catalogue, std::size_t capacity);

    void print(std::string_view line);
    Trace finish();
    /// Its variables and fields cannot be looked up until it is finished.
    Trace soFar() const { return Trace(data_); }
    bool isFull() const;
    StepId nextStep() const { return static_cast<StepId>(data_->steps.size()); }
    RowId nextRow() const { return static_cast<RowId>(data_->rows.size()); }
    void noteTick(double time) { data_->lastTick = time; }
    void setOutcome(RowId row, TraceRow::Outcome outcome) { data_->rows[row].outcome = outcome; }

    std::uint32_t addSite(TraceSite site) override;
    std::uint32_t addName(TraceName name) override;
    void begin(const vm::Vm& machine, DomainId domain, std::span<const vm::Slot> commons) override;
    vm::Row enter(const vm::Vm& machine, vm::Row parent, std::uint32_t site, std::uint32_t scope) override;
    void argument(const vm::Vm& machine, vm::Row row, std::uint32_t index, const vm::Slot& value) override;
    void answered(vm::Row row, AnswerSource source) override;
    void leave(const vm::Vm& machine, vm::Row row, const vm::Slot& result) override;
    void abandon(const vm::Vm& machine, vm::Row row, vm::Row until, bool failed) override;
    std::uint32_t declare(const vm::Vm& machine, std::uint32_t outer, std::uint32_t name, vm::Cell& cell) override;
    void assigned(const vm::Vm& machine, const vm::Cell& cell) override;
    void fieldSet(const vm::Vm& machine, const vm::Object& object, std::uint32_t index) override;

private:
    StepId addStep(const vm::Vm& machine, RowId row, bool leaving);
    StoredValue store(const vm::Vm& machine, const vm::Slot& value);
    StoredValue storeString(const vm::Slot& string);
    StoredValue storeList(const vm::Vm& machine, const vm::Slot& list);

    std::shared_ptr<TraceData> data_ = std::make_shared<TraceData>();
    std::size_t capacity_;
    /// A script may be compiled in more than one way.
    std::map<std::tuple<const Source*, std::uint32_t, std::uint32_t, TraceSite::Kind>, std::uint32_t> siteIds_;
    std::uint32_t places_ = 0;
    std::size_t contentBytes_ = 0;
    /// The strings and lists that are stored, by their address, which holds only until the heap's next sweep.
    std::unordered_map<const vm::HeapObject*, std::uint64_t> stored_;
    std::uint64_t sweeps_ = 0;
};

} // namespace cantrip
