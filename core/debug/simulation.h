// A state machine run with no game, one tick at a time, while the designer plays the game's part. It belongs to one
// thread at a time, and any call that runs a script may block in the rehearsal's `ask`.
#pragma once

#include "core/base/result.h"
#include "core/debug/rehearsal.h"

namespace cantrip {

struct SavedSimulation {
    std::string machine;
    std::string runtime;
    /// With the fields that they had then.
    std::map<std::string, Value> commonParameters;
    double time = 0;
};

struct LoadReport {
    /// Scripts that were waiting when it was saved.
    std::vector<SourceId> startedOver;
    std::vector<Refusal> mismatches;
};

struct LiveVariable {
    std::string name;
    Type type;
    /// An object comes with its fields.
    Value value;
};

class Simulation {
public:
    /// The rehearsal must have a `machine`, and no `replay`. Why-not needs its `traceCapacity`.
    explicit Simulation(Rehearsal rehearsal);
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    ~Simulation();

    /// If there are errors among them, nothing else does anything.
    const Diagnostics& diagnostics() const;
    /// With these in its variables, as a game sets them first. Any that no longer fits is left out.
    void start(const std::map<std::string, Value>& firstValues = {});
    void tick();
    bool isRunning() const;
    /// The trace or the recording has nearly reached its capacity.
    bool isFull() const;
    double time() const;

    /// Handled in the next tick.
    Result<> send(std::string_view event, const std::vector<Value>& arguments = {});
    /// `level` is an index among the moment's levels.
    Result<> set(std::size_t level, std::string_view variable, const Value& value);
    std::vector<LiveVariable> variables(std::size_t level) const;
    /// Those that were given.
    std::vector<LiveVariable> commonParameters() const;
    /// Of the object that a common parameter, or a variable of that level, holds.
    Result<> setField(std::size_t level, std::string_view owner, std::string_view field, const Value& value);

    Result<SavedSimulation> save();
    /// On a new simulation in place of `start`, as a game would after loading. The save may be of an earlier version of
    /// the machine.
    Result<LoadReport> load(const SavedSimulation& saved);

    /// These two look into what is still being written: use them at once, on this thread. The trace has no variables.
    MachineHistory history() const;
    Trace trace() const;
    /// Those since the last time.
    std::vector<Failure> takeFailures();
    /// All of it so far, for the debugger. Null unless it was asked for and has started.
    RecordedRunPtr recording() const;
    /// Stops the machine. The result has all the failures.
    RehearsalResult finish();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace cantrip
