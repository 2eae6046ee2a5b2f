#include "core/debug/machine_history_data.h"

#include <algorithm>

namespace cantrip {
namespace {

using Situation = MachineHistoryData::Situation;

MachineMoment momentOf(const MachineHistoryData& data, const Trace& trace, const Situation* situation, StepId step,
                       MachineMoment moment) {
    for (const MachineHistoryData::Level& level :
         situation != nullptr ? std::span(situation->levels) : std::span<const MachineHistoryData::Level>()) {
        MachineLevel shown{.document = data.machines[level.machine]->definition.file->id().document,
                           .state = data.names[level.state],
                           .stateTime = level.state != 0 ? moment.time - level.enteredAt : 0,
                           .lastTransition = level.lastTransition};
        for (const std::uint32_t stacked : level.stack) {
            shown.stack.push_back(data.names[stacked]);
        }
        for (auto each = data.concurrentRuns.lower_bound({level.machine, 0});
             each != data.concurrentRuns.end() && each->first.first == level.machine; ++each) {
            const auto later = std::ranges::partition_point(
                each->second, [&](RowId row) { return row < trace.rowCount() && trace.row(row).entered <= step; });
            if (later != each->second.begin() && trace.row(later[-1]).left > step) {
                shown.runningConcurrent.push_back(each->first.second);
            }
        }
        moment.levels.push_back(std::move(shown));
    }
    return moment;
}

} // namespace

const Situation* MachineHistoryData::situationAfter(std::size_t tick) const {
    const auto later = std::ranges::upper_bound(situations, tick, {}, &Situation::tick);
    return later == situations.begin() ? nullptr : &later[-1];
}

MachineHistory::MachineHistory(std::shared_ptr<const MachineHistoryData> data, Trace trace)
    : data_(std::move(data)), trace_(std::move(trace)) {}

std::size_t MachineHistory::tickCount() const {
    return data_ ? data_->ticks.size() : 0;
}

double MachineHistory::timeOf(std::size_t tick) const {
    return tick < tickCount() ? data_->ticks[tick].time : 0;
}

std::size_t MachineHistory::tickAt(double time) const {
    if (!data_) {
        return 0;
    }
    const auto later = std::ranges::upper_bound(data_->ticks, time, {}, &MachineHistoryData::Tick::time);
    return std::max<std::size_t>(static_cast<std::size_t>(later - data_->ticks.begin()), 1) - 1;
}

StepId MachineHistory::lastStepOf(std::size_t tick) const {
    return trace_.stepAt(timeOf(tick));
}

MachineMoment MachineHistory::momentAt(StepId step) const {
    if (!data_) {
        return {};
    }
    const auto later = std::ranges::upper_bound(data_->situations, step, {}, &Situation::step);
    const double time = trace_.timeAt(step);
    return momentOf(*data_, trace_, later == data_->situations.begin() ? nullptr : &later[-1], step,
                    {tickAt(time), time});
}

MachineMoment MachineHistory::momentAfter(std::size_t tick) const {
    if (tick >= tickCount()) {
        return {};
    }
    return momentOf(*data_, trace_, data_->situationAfter(tick), lastStepOf(tick), {tick, timeOf(tick)});
}

} // namespace cantrip
