// Records a stage's objects in memory, each in a run of its own, so that the debugger can open any of them. However
// many there are, what it keeps is bounded.
#pragma once

#include "core/record/run_keeper.h"
#include "core/stage/stage.h"

#include <deque>

namespace cantrip {

class SceneRecorder final : public record::RunKeeper {
public:
    /// Of the scene's own objects, the first so many; and the latest so many of the generated ones.
    static constexpr std::size_t mostPlaced = 200;
    static constexpr std::size_t mostGenerated = 50;

    /// `placed` is how many objects the scene's file has. Call `install` before the stage starts.
    SceneRecorder(Stage& stage, const StageFiles& files, std::size_t placed);

    /// After each call of the stage: keeps the runs that have begun since, or stops recording them. That of the
    /// `favoured` object is always kept.
    void sortOut(ThingId favoured);
    /// The latest part of the object's run of that script or machine. Null if it was not recorded.
    RecordedRunPtr runOf(ThingId thing, const std::string& document);

    vm::Log& supply(vm::Vm& machine) override;
    void detach(vm::Vm& machine) override;

private:
    void keep(ThingId thing, vm::Log& log, ThingId favoured);

    std::size_t placed_;
    std::vector<vm::Pin<vm::Log>> fresh_;
    std::map<ThingId, vm::Pin<vm::Log>> scripts_;
    std::deque<ThingId> generated_;
};

} // namespace cantrip
