// What every run with no game is made of: a runtime, whoever answers for the game, a tracer and a recorder.
#pragma once

#include "core/debug/machine_tracer.h"
#include "core/debug/understudy.h"
#include "core/record/recorder.h"
#include "core/record/replayer.h"

namespace cantrip {

class Performance {
public:
    /// The rehearsal must outlive it.
    explicit Performance(const Rehearsal& rehearsal);

    /// If the rehearsal asks for it. Whatever runs from here on is recorded.
    void beginRecording();
    RecordedRunPtr recording() const;
    /// For a state machine. Null unless the rehearsal is traced.
    std::shared_ptr<MachineTracer> machineTracer() const { return machineTracer_; }
    /// `outcome` is what it was if nothing failed.
    RehearsalResult finish(RehearsalResult::Outcome outcome);

    RehearsalResult result;
    TraceBuilder tracer;
    Understudy understudy;
    /// Null unless it is a replay.
    std::unique_ptr<Replayer> replayer;
    Runtime runtime;

private:
    RuntimeOptions options(const Rehearsal& rehearsal);

    const Rehearsal& rehearsal_;
    std::shared_ptr<MachineTracer> machineTracer_;
    std::optional<Recorder> recorder_;
};

} // namespace cantrip
