// Plays the game's side of a recorded run to a script or a state machine, which need not be the one that was recorded.
// It answers the script's calls, and does again at their times whatever the game did: ticks, callbacks, blocks,
// cancelling, destroying objects and setting variables. It is the seam of a runtime with no game, and plays once.
#pragma once

#include "core/record/answer_book.h"
#include "core/record/checkpoint_values.h"
#include "core/vm/seam.h"

namespace cantrip {

/// With no game to end it, a run that is still waiting after this many seconds is given up on.
inline constexpr double longestVirtualWait = 600;

class Replayer final : public Seam {
public:
    /// What the recording cannot answer, and no stand-in does, goes to `fallback`.
    Replayer(const RecordedRun& run, Seam& fallback, record::Relocate relocate);

    /// `edits` replace common parameters, by name. `dt` is for when an edited script needs ticks that the recording
    /// lacks, if the recording has none to go by.
    Run play(Runtime& runtime, const Script& script, const std::map<std::string, Value>& edits, double dt);
    /// The same for a state machine's run. The observer may be null. The machine lasts as long as the replayer.
    const Machine& play(Runtime& runtime, const MachineType& type, const std::map<std::string, Value>& edits, double dt,
                        std::shared_ptr<fsm::Observer> observer);
    /// Why the replay is of no use, if the run's checkpoint could not be gone on from.
    const std::optional<Refusal>& refusal() const { return refusal_; }
    /// The runtime's `print` and `report` must call these.
    void notePrint();
    void noteFailure(const Diagnostic& failure);
    /// For a script that never ends. If an edit mends the failure that ended its recording, it stops there all the
    /// same.
    void expectNoEnd() { endless_ = true; }
    /// Those that the run had after its gap, which no replay reaches.
    std::vector<Failure> failuresBeyondGap() const;

    Memory memory() const override { return run_.script->withGame ? Memory::Game : Memory::Rehearsal; }
    void recall(const vm::Recall& recall) override;
    Answer call(const Method& method, std::span<const Value> arguments, bool resultNeeded) override {
        return fallback_.call(method, arguments, resultNeeded);
    }

private:
    struct CallEvents {
        /// Indices of what the game did in the middle of the call, or on calling back.
        std::vector<std::uint32_t> during;
        std::size_t applied = 0;
        std::uint32_t wake = UINT32_MAX;
    };

    struct Waiting {
        std::uint32_t call = 0;
        std::shared_ptr<vm::PendingCall> pending;
        Type result;
    };

    // replayer.cpp: the timeline.
    std::vector<std::optional<Value>> commonsFor(DomainId domain, const std::map<std::string, Value>& edits);
    void prepare(Runtime& runtime, double dt);
    void resumeScript(vm::Program& script, std::span<const std::optional<Value>> commons);
    void restore(const record::RestoreTarget& target);
    void playEvents();
    void apply(std::uint32_t index);
    void changeWorld(const RecordedEvent& event);
    void runPart(std::uint32_t part, const std::function<Run()>& start);
    void cancelPart(std::uint32_t part);
    void finishTick();
    void tickUntil(double limit);
    bool isOver() const;

    // replayer_machine.cpp
    void resumeMachine();
    void command(const RecordedEvent& event);
    void obey(fsm::Command command, const std::string& name, std::span<const Value> values);
    void restoreSave(const std::string& saved, const Value& objects);
    void hear(const MachineEvent& event);

    // replayer_answers.cpp
    void learnBlocks(const Value& recorded, const vm::Slot& live);
    void applyDuring(std::uint32_t call, std::uint32_t before);
    void answer(const Waiting& waiting);
    void haltAtGap();
    void breakOff();

    const RecordedRun& run_;
    Seam& fallback_;
    record::Relocate relocate_;
    vm::Vm* vm_ = nullptr;
    Machine machine_;
    std::optional<Refusal> refusal_;
    /// The events before any gap, and how many of them are calls and prints.
    std::uint32_t usableEvents_ = 0;
    std::size_t printsLeft_ = 0;
    /// The file, or what can be replayed of it, stops while the run is under way.
    bool brokenOff_;
    bool losesEnd_;
    bool endless_ = run_.checkpoint != nullptr;
    std::set<std::string> newVariables_;
    AnswerBook book_;
    std::unordered_map<std::uint32_t, CallEvents> callEvents_;
    std::uint32_t cursor_ = 0;
    double dt_ = 0;
    std::size_t extraTicks_ = 0;

    std::unordered_map<std::uint32_t, Run> parts_;
    /// The parts that have not yet ended or waited, each with the activation that it was started from.
    std::vector<std::pair<std::uint32_t, const vm::Activation*>> starting_;
    /// Calls that will be answered at their recorded `Wake`; and, by time, those that an edit has moved.
    std::unordered_map<std::uint32_t, Waiting> waiting_;
    std::multimap<double, Waiting> moved_;
    vm::Pin<vm::Table> instance_;
    vm::Pin<vm::Table> table_;
};

} // namespace cantrip
