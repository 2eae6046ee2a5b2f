// What a `Recorder` is inside: it hands out logs, keeps the recent ones or streams them, and has checkpoints taken.
#pragma once

#include "core/fsm/instance.h"
#include "core/record/recorder.h"
#include "core/record/recording_writer.h"

namespace cantrip::record {

class MachineJournal;

/// Reads a keeper's logs besides whoever the keeper is for.
class LogTap {
public:
    virtual ~LogTap() = default;

    virtual void failed(vm::Log& log) = 0;
    /// Just before the keeper gives way to another, or to none, and just after.
    virtual void leaveKeeper() = 0;
    virtual void joinKeeper(vm::Vm& machine) = 0;
};

class RunKeeper : public vm::LogKeeper, public std::enable_shared_from_this<RunKeeper> {
public:
    RunKeeper(vm::Vm& machine, RecorderOptions options);

    /// Takes over from any other keeper.
    void install();
    /// Runs under way go on unrecorded.
    void uninstall();

    /// Null once it has been detached.
    vm::Vm* machine() const { return machine_; }
    /// Null if the state machine is not one that is chosen, or too many are recorded already.
    MachineJournal* journalOf(fsm::Instance& instance, bool evenIfTooMany = false);
    vm::Log& openLog(fsm::Instance& instance);
    void closeLog(vm::Log& log);
    std::vector<RecordedRunPtr> recentRuns();
    void discardRuns();
    /// Without this, there is no limit.
    void limitMachines(std::size_t most) { mostMachines_ = most; }

    // For a tap, of which there is one at a time.
    /// A keeper that streams then keeps that many recent runs too, and as many machines as `machines`.
    void setTap(std::weak_ptr<LogTap> tap, std::size_t runs, std::size_t machines);
    std::size_t ringSize() const { return ring_.size(); }
    /// The log that was supplied that many before the last, which must be less than the ring's size.
    vm::Log* recentLog(std::size_t age) const { return ring_[(next_ + ring_.size() - 1 - age) % ring_.size()].get(); }
    std::uint64_t machineLogsOpened() const { return machineLogsOpened_; }
    std::vector<RecordedRunPtr> runsOf(vm::Vm& machine, vm::Log& log);
    /// Roughly how many slots `runsOf` would read, and a number that changes as the log grows.
    std::pair<std::size_t, std::size_t> extentOf(vm::Log& log) const;
    /// If a streamed log is no longer whole in memory, it goes on from a checkpoint so that it is.
    void keepWhole(vm::Log& log);

    bool chooses(const SourceId& script) override { return !options_.choose || options_.choose(script); }
    void watch(vm::Vm& machine, vm::MachineHost& host) override;
    vm::Log& supply(vm::Vm& machine) override;
    void drain(vm::Vm& machine, vm::Log& log) override;
    void failed(vm::Vm& machine, vm::Log& log) override;
    void endTick(vm::Vm& machine) override;
    void detach(vm::Vm& machine) override;

private:
    static void replaceKeeper(vm::Vm& machine, std::shared_ptr<RunKeeper> next);
    bool hasRoomForMachine();
    /// Those of the ring, and of `others`, which are under way though they may have left it.
    std::vector<RecordedRunPtr> runs(vm::Vm& machine, std::vector<vm::Log*> others);
    std::shared_ptr<const RecordedScript> scriptOf(const vm::Vm& machine, vm::Log& log);
    void reportFailure(vm::Vm& machine, vm::Log& log);
    void shareOutRoom();
    void flush() noexcept;

    vm::Vm* machine_;
    RecorderOptions options_;
    std::vector<vm::Pin<vm::Log>> ring_;
    std::size_t next_ = 0;
    std::uint64_t machineLogsOpened_ = 0;
    std::optional<std::size_t> mostMachines_;
    /// Only if there is a limit.
    std::vector<std::weak_ptr<MachineJournal>> journals_;
    /// Their journals keep them alive.
    std::set<vm::Log*> machineLogs_;
    std::vector<vm::Pin<vm::Log>> failedMachines_;
    std::vector<RecordedRunPtr> lastRuns_;
    std::map<SourcePtr, bool> chosenMachines_;
    using ScriptIdentity = std::tuple<SourcePtr, LibraryPtr, std::string, std::string, std::shared_ptr<const Rows>>;
    std::map<ScriptIdentity, std::shared_ptr<const RecordedScript>> scripts_;
    std::map<std::pair<CheckedMachinePtr, LibraryPtr>, std::shared_ptr<const RecordedScript>> machines_;
    std::weak_ptr<LogTap> tap_;
    std::size_t mostTappedMachines_ = 0;
    RecordingWriter writer_;
    bool writeFailed_ = false;
};

} // namespace cantrip::record
