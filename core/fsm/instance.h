// One running machine or sub-machine. Its scripts only ever make requests, so none of these functions is re-entered:
// the outermost instance is `busy` while any of them runs, and `Machine` turns the game's calls into requests
// meanwhile.
#pragma once

#include "core/base/result.h"
#include "core/fsm/compiled_machine.h"
#include "core/fsm/machine.h"
#include "core/fsm/observer.h"

namespace cantrip::fsm {

inline constexpr std::size_t deepestStack = 64;
inline constexpr std::size_t mostRequests = 1024;

struct Request {
    enum class Kind : std::uint8_t { Send, GoTo, Reenter, CheckTransitions, Stop };

    Kind kind = Kind::Stop;
    /// The event or the state.
    Held name;
    Held arguments;
    /// Not 0 if it is dropped once that visit of a state has ended.
    std::uint32_t visit = 0;
};

/// In the order of `Request::Kind`; saved games depend on the spelling.
inline constexpr auto requestWords = std::to_array<std::string_view>({"send", "goTo", "reenter", "check", "stop"});

struct StackedState {
    StateId state = noState;
    Held arguments;
};

/// What the game has done to one machine's states.
struct StateChange {
    /// For an added state.
    Held name;
    std::shared_ptr<StateObject> object;
    bool removed = false;
};

class Instance final : public vm::MachineHost {
public:
    /// A sub-machine takes the first of its parent's common parameters, and shares the variables that both declare.
    Instance(vm::Vm& machine, std::shared_ptr<const CompiledMachine> type, std::span<const vm::Slot> commons,
             Instance* parent = nullptr);
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;
    ~Instance();

    // instance.cpp: entering and leaving.
    void start(StateId first);
    void stop();
    /// With no transition, it is a normal one with no `do`.
    void fire(StateId to, Held arguments, const CompiledTransition* transition = nullptr);
    void setPaused(bool wanted);
    /// Cancels all its scripts, and runs no others.
    void cancelScripts();
    double stateTime() const;
    StateId findState(std::string_view name, bool evenIfRemoved = false) const;
    const Held& nameOf(StateId id) const;
    bool isRemoved(StateId id) const;
    /// Whether one of its waiting scripts, or a sub-machine's, is what is running now.
    bool ownsRunningScript();
    bool isBusy() const { return busy || vm.steadyBoard == board; }
    /// Those of `onStart`, the concurrent scripts, `enter` and `update`, in that order.
    std::size_t runCount() const { return concurrent.size() + 3; }
    Run& runAt(std::size_t index);
    /// The sub-machine that many levels down, or null.
    Instance* atLevel(std::size_t wanted);

    // instance_reload.cpp: of the outermost, while nothing runs.
    /// The common parameters as the game gave them, which may be more than its domain takes.
    std::span<const vm::Slot> givenCommons() const;
    /// Those must fit the new type. Says whether it, or a sub-machine, had to restart because its state is gone.
    bool reload(const std::shared_ptr<const CompiledMachine>& next);

    // instance_telling.cpp
    void notify(const Notice& notice) {
        if (!outermost.observers.empty()) [[unlikely]] {
            notifyAll(notice);
        }
    }
    /// Before it starts.
    void offerToRecorder();
    void observe(std::shared_ptr<Observer> observer);
    void variableWasSet(std::string_view name, const vm::Slot& value) override;
    void cancelling(const vm::Fiber& root) override;

    // instance_tick.cpp
    void tick();
    /// The rest of a tick whose steady chain has run, but was not all there was to it.
    void finishSteadyTick(const Run& chain);
    /// Works out whether the next tick can be a steady one. `disturb` says that it cannot.
    void steady();
    void disturb() { board->steady = nullptr; }
    void addRequest(Request request);
    Result<> requestFromGame(Request::Kind kind, std::string_view name, Held given);
    bool hasRoomForRequest() const { return requests.size() < mostRequests; }
    vm::Slot serve(BuiltIn id, vm::Caller caller, std::span<const vm::Slot> arguments) override;

    vm::Vm& vm;
    const CompiledState* state = nullptr;
    vm::Board* board = nullptr;
    std::uint32_t visit = 0;
    StateId current = noState;
    bool running = false;
    bool paused = false;
    bool busy = false;
    /// Its handle is gone.
    bool abandoned = false;
    bool pauseWanted = false;

    std::shared_ptr<const CompiledMachine> type;
    Instance* parent;
    Instance& outermost;
    /// How many machines it is inside.
    const std::uint32_t level;
    StateId previous = noState;
    double pausedAt = 0;
    Held arguments;
    Run enterRun;
    Run updateRun;
    Run startRun;
    struct Concurrent {
        Run run;
        bool hasRun = false;
    };
    std::vector<Concurrent> concurrent;
    std::unique_ptr<Instance> subMachine;
    std::vector<StackedState> stack;
    std::vector<Request> requests;
    std::map<StateId, StateChange> changes;
    std::shared_ptr<StateObject> object;
    /// Of the outermost. A deque, because a listener may add another.
    std::unique_ptr<std::deque<std::function<void(const MachineEvent&)>>> listeners;
    std::vector<std::shared_ptr<Observer>> observers;
    /// Counts the runtime's machines from 1.
    std::uint64_t serial = 0;
    /// Only if the game gave more than the board holds.
    Held allCommons;

    // Also for restoring a saved game.
    void becomeCurrent(StateId id, Held entering);
    void enter(StateId id, Held entering);
    void makeSubMachine();
    Run run(const vm::Link& script) { return run(script, visit); }
    void runUpdate();

private:
    /// How far a chain has taken a tick.
    struct Progress {
        /// Among the state's `polled`.
        std::uint32_t next = 0;
        bool nextHolds = false;
        bool updated = false;
    };

    bool needsMoreThanSwap(const CompiledMachine& next) const;
    bool leaveWhatIsGone(const CompiledMachine& next);
    bool keepsState(const CompiledMachine& next) const;
    const CompiledMachine* subMachineIn(const CompiledMachine& next) const;
    void swapType(const std::shared_ptr<const CompiledMachine>& next, std::span<const vm::Slot> commons);
    void swapStates(const std::shared_ptr<const CompiledMachine>& next);
    void enterWhatIsNew();
    /// Lays out the board for `type`, with the variables that the table already has.
    void furnishBoard(std::span<const vm::Slot> commons, vm::Table& table);

    bool isGone() const { return outermost.abandoned || vm.isHalted(); }
    Run run(const vm::Link& script, std::uint32_t inVisit);
    vm::Link variantFor(const vm::Link& script) const;
    bool allowsChains() const;
    void cancel(const Run& own);
    void leave(const Held& next);
    void notifyAll(const Notice& notice);
    /// Gives the state's object, if the kind has a function of one, and then the listeners their turn.
    void tell(MachineEvent::Kind kind, std::string_view name, const Held& given = {});
    void callObject(void (StateObject::*function)(std::span<const Value>), const Held& given);
    void guard(const std::function<void()>& gameCode);

    bool isFinished() const;
    bool isOpen() const;
    bool holds(const CompiledTransition& transition);
    Trial judge(const CompiledTransition& transition, bool held);
    void startConcurrent();
    /// These say whether a transition fired.
    bool handleRequests();
    bool handleEvent(const Request& event);
    bool poll(Progress progress);
    Progress progressOf(const Run& chain, bool withUpdate);
    void finishTick(Progress progress, bool fired);
    void settle();
    vm::Slot argumentFor(vm::Caller caller, std::int64_t index) const;

    vm::Pin<vm::Board> boardPin_;
    /// Those from before a reload changed the variables, which old runs and blocks may still use.
    std::vector<vm::Pin<vm::Board>> oldBoards_;
    std::uint32_t visits_ = 0;
    /// The visit that a `CheckTransitions` has opened, for this tick.
    std::uint32_t opened_ = 0;
    /// Of the event being handled.
    const Held* eventArguments_ = nullptr;
    std::vector<Request> handling_;
    /// The run that it is cancelling itself.
    const vm::Fiber* cancelled_ = nullptr;
};

/// Marks the outermost instance busy, as a call from the game or a tick must before it runs anything.
class Busy {
public:
    explicit Busy(Instance& instance) : instance_(instance) { instance_.busy = true; }
    Busy(const Busy&) = delete;
    Busy& operator=(const Busy&) = delete;
    ~Busy() {
        instance_.busy = false;
        if (instance_.pauseWanted != instance_.paused) [[unlikely]] {
            instance_.setPaused(instance_.pauseWanted);
        }
        instance_.steady();
    }

private:
    Instance& instance_;
};

/// All the machines of one runtime.
class System final : public vm::TickListener {
public:
    explicit System(vm::Vm& machine) : vm_(&machine) {}

    /// Null once the runtime is gone.
    vm::Vm* machine() const { return vm_ != nullptr && !vm_->isHalted() ? vm_ : nullptr; }
    Instance& add(std::unique_ptr<Instance> instance);
    std::span<const std::unique_ptr<Instance>> instances() const { return instances_; }
    void abandon(Instance& instance);
    void addType(const std::shared_ptr<LoadedType>& type);
    /// Those that the game still holds.
    std::vector<std::shared_ptr<LoadedType>> types() const;
    /// After a reload has given it another board.
    void refreshBoard(const Instance& instance);
    /// Null if it is gone.
    Instance* find(std::uint64_t serial) const;

    void tick() override;
    void detach() override { vm_ = nullptr; }

private:
    void bury();

    vm::Vm* vm_;
    std::vector<std::unique_ptr<Instance>> instances_;
    /// One for each: a steady tick reads nothing else.
    std::vector<vm::Board*> boards_;
    bool hasAbandoned_ = false;
    std::uint64_t made_ = 0;
    std::vector<std::weak_ptr<LoadedType>> types_;
};

} // namespace cantrip::fsm
