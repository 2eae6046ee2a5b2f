// Adds a state machine's own doings to a trace, as rows around those of its scripts, and keeps its history.
#pragma once

#include "core/debug/machine_history_data.h"
#include "core/debug/trace_builder.h"
#include "core/fsm/instance.h"

namespace cantrip {

class MachineTracer final : public fsm::Observer {
public:
    explicit MachineTracer(TraceBuilder& builder) : builder_(builder) {}

    void notice(fsm::Instance& instance, const fsm::Notice& notice) override;
    MachineHistory history(Trace trace) const { return {data_->ticks.empty() ? nullptr : data_, std::move(trace)}; }

private:
    using Happening = MachineHistoryData::Happening;

    /// Of the machine that runs at one level.
    struct Rows {
        RowId visit = noRow;
        /// The event or the transition that is under way.
        RowId open = noRow;
        /// A transition with no target, inside its event.
        RowId taking = noRow;
        /// The next row when the last test of a transition ended.
        RowId tested = 0;
        std::optional<TransitionId> lastTransition;
    };

    void begin(fsm::Instance& instance);
    void beginTick(const fsm::Instance& instance);
    void fire(fsm::Instance& instance, const fsm::Notice& notice);
    void test(const fsm::Instance& instance, const fsm::Notice& notice);
    RowId enter(const fsm::Instance& instance, RowId parent, TraceSite::Kind kind, const std::string& part,
                const std::string& name, std::span<const vm::Slot> arguments);
    void leave(const fsm::Instance& instance, RowId& row);
    void add(const fsm::Instance& instance, Happening happening);
    void noteSituation(const fsm::Instance& instance);
    std::uint32_t numberOf(const fsm::Instance& instance);
    std::uint32_t numberOf(std::string_view name);

    TraceBuilder& builder_;
    std::shared_ptr<MachineHistoryData> data_ = std::make_shared<MachineHistoryData>();
    std::vector<Rows> levels_;
    std::map<std::tuple<std::uint32_t, std::string, std::string, std::size_t>, SiteId> sites_;
    std::map<const CheckedMachine*, std::uint32_t> machines_;
    std::map<std::string, std::uint32_t, std::less<>> names_{{"", 0}};
};

} // namespace cantrip
