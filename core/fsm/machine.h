// State machines for a game:
//
//     const cantrip::MachineType guardAi(runtime, file, loadFile);    // once
//     cantrip::Machine ai = guardAi.create(guard);                    // for each guard, with its common parameters
//     ai.start();
//     ai.send("Stun", 2.5F);                                          // handled in the runtime's next tick
//
// `Runtime::tick` ticks every running machine, in the order they were created. A machine's scripts, states and
// listeners may do anything to it, even destroy it; what would change its state from inside becomes a request.
#pragma once

#include "core/base/result.h"
#include "core/fsm/machine_check.h"
#include "core/vm/runtime.h"

namespace cantrip {

namespace fsm {
class Instance;
class System;
struct CompiledMachine;
struct LoadedType;
} // namespace fsm

/// A state in game code. It never finishes by itself.
class StateObject {
public:
    virtual ~StateObject() = default;

    /// Each gets the arguments of the change that entered the state; `exit` those of the change that leaves it.
    virtual void enter(std::span<const Value> /*arguments*/) {}
    virtual void update(std::span<const Value> /*arguments*/) {}
    virtual void exit(std::span<const Value> /*arguments*/) {}
};

struct MachineEvent {
    enum class Kind : std::uint8_t { Enter, Update, Exit, Dropped };

    Kind kind = Kind::Enter;
    /// The state, or the event that nothing took.
    std::string_view name;
    /// The machine's file, which tells a sub-machine's events from its parent's.
    std::string_view document;
};

/// One running copy of a machine. Destroying it runs no `exit` or `onStop`, for its owner may be half gone; its
/// waiting scripts stand still at once, and are cancelled in the next tick. It may outlive its runtime.
class Machine {
public:
    Machine() = default;
    Machine(Machine&& other) noexcept;
    Machine& operator=(Machine&& other) noexcept;
    ~Machine();

    /// False if its type has errors, the common parameters did not fit, or the runtime is gone.
    explicit operator bool() const;

    /// In the file's start state, or in the one that is named.
    Result<> start(std::string_view state = {});
    void stop();
    /// Its waits and `StateTime()` stand still, and nothing is left or entered.
    void pause();
    void resume();
    bool isRunning() const;
    bool isPaused() const;
    /// Empty while there is none.
    std::string currentState() const;
    double stateTime() const;
    /// Declared variables keep their types. Scripts read other names that the game sets here with `GetVar`.
    Variables blackboard() const;

    template <class... Arguments>
    Result<> send(std::string_view event, const Arguments&... arguments) {
        return sendPacked(event, vm::Pack(arguments...).arguments());
    }
    /// Fires a normal transition at once. Refuses the current state, which `reenterState` takes.
    template <class... Arguments>
    Result<> changeState(std::string_view state, const Arguments&... arguments) {
        return changePacked(state, vm::Pack(arguments...).arguments(), false);
    }
    template <class... Arguments>
    Result<> reenterState(std::string_view state, const Arguments&... arguments) {
        return changePacked(state, vm::Pack(arguments...).arguments(), true);
    }
    /// For arguments that are only known while running.
    Result<> sendWithValues(std::string_view event, std::span<const Value> arguments);
    Result<> changeStateWithValues(std::string_view state, std::span<const Value> arguments, bool reenter = false);

    /// A new state, for this machine only.
    Result<> addState(std::string name, std::shared_ptr<StateObject> object);
    /// Runs the object in place of the scripts of a state in the file, from its next entry. Its transitions stay.
    Result<> bindState(std::string_view name, std::shared_ptr<StateObject> object);
    /// Transitions to it are passed over from then on, and it is taken off the stack.
    Result<> removeState(std::string_view name);
    /// Hears of its sub-machines too.
    void listen(std::function<void(const MachineEvent&)> listener);

    /// For saved games. Null unless it is usable.
    fsm::Instance* instance() const;

private:
    friend class MachineType;

    Machine(std::shared_ptr<fsm::System> system, fsm::Instance* instance);
    Result<> sendPacked(std::string_view event, const vm::Arguments& arguments);
    Result<> changePacked(std::string_view state, const vm::Arguments& arguments, bool reenter);

    std::shared_ptr<fsm::System> system_;
    fsm::Instance* instance_ = nullptr;
};

/// A checked and compiled machine, with its sub-machines. Copies share the code, and follow a hot reload.
class MachineType {
public:
    /// With no states: the game adds them to each machine.
    explicit MachineType(Runtime& runtime);
    MachineType(Runtime& runtime, const SourcePtr& file, const MachineLoader& loadSubMachine = {});
    /// It must have been checked against the runtime's library.
    MachineType(Runtime& runtime, const CheckedMachinePtr& checked);

    explicit operator bool() const;
    /// Its errors and warnings and its sub-machines', then any errors of the modules.
    const Diagnostics& diagnostics() const;

    /// That of its common parameters, if it has no errors.
    DomainId domain() const;

    /// Stopped. If it cannot be made, the reason is reported.
    template <class... Commons>
    Machine create(const Commons&... commons) const {
        return createPacked(vm::Pack(commons...).arguments());
    }
    /// With no game, some may be missing.
    Machine createFromValues(std::span<const std::optional<Value>> commons) const;

private:
    Machine createPacked(const vm::Arguments& commons) const;

    std::shared_ptr<fsm::System> system_;
    std::shared_ptr<fsm::LoadedType> loaded_;
};

} // namespace cantrip
