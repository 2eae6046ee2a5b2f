// Hands over between ticks as many recorded runs as there is room for: failures first, then a fair share of each
// script's. A run that goes on is handed over again as it grows. All that it keeps is bounded. It taps the game's own
// recorder if there is one, and else records in memory itself.
#pragma once

#include "core/record/run_keeper.h"

#include <deque>

namespace cantrip::record {

/// Plain data, for any thread.
struct FedRun {
    /// The same each time that the run is handed over, while the revision rises.
    std::uint64_t id = 0;
    std::uint64_t revision = 0;
    /// It failed, or was asked for.
    bool isUrgent = false;
    /// A long run is its start and its end.
    std::vector<RecordedRunPtr> pieces;
    /// Roughly.
    std::size_t bytes = 0;
};

class RunFeed final : public LogTap, public std::enable_shared_from_this<RunFeed> {
public:
    /// Of one script in a second, this many runs, and as many again that fail.
    static constexpr std::uint32_t quota = 20;
    /// Recording a whole crowd would cost a game its frame rate, above all when their checkpoints fall due together.
    static constexpr std::size_t mostMachines = 128;

    struct Room {
        std::size_t forUrgent = 0;
        std::size_t forOthers = 0;
    };
    struct Harvest {
        std::vector<FedRun> runs;
        /// How many are handed over for the first time, and how many were passed over.
        std::uint64_t fresh = 0;
        std::uint64_t dropped = 0;
    };

    static std::shared_ptr<RunFeed> start(vm::Vm& machine, std::function<bool(const SourceId&)> choose);
    RunFeed(const RunFeed&) = delete;
    RunFeed& operator=(const RunFeed&) = delete;
    ~RunFeed() override;

    /// It goes on as the game makes and ends recorders, but not once the runtime is gone.
    bool isFeeding() const { return keeper_->machine() != nullptr; }
    /// Even if there are too many already.
    void record(fsm::Instance& instance) { keeper_->journalOf(instance, true); }

    /// While no script runs. `now` is in real seconds.
    Harvest take(double now, Room room);
    /// Has the run with this id, which began since the last `take`, handed over whatever the quota.
    void favour(std::uint64_t id);
    /// A state machine is handed over only when it fails, or while it is the one that is followed.
    void followMachine(vm::Log* log);

    void failed(vm::Log& log) override;
    void leaveKeeper() override;
    void joinKeeper(vm::Vm& machine) override;

private:
    struct Kept {
        vm::Pin<vm::Log> log;
        std::uint64_t id = 0;
        /// How it stood when it was last handed over.
        std::pair<std::size_t, std::uint64_t> extent;
        bool hasEnded = false;
    };
    struct Spent {
        std::uint32_t runs = 0;
        std::uint32_t failures = 0;
    };

    explicit RunFeed(std::function<bool(const SourceId&)> choose);

    bool isChosen(const vm::Log& log);
    std::pair<std::size_t, std::uint64_t> extentOf(vm::Log& log) const;
    void hurry(vm::Log& log);
    void takeFresh(Harvest& harvest, std::size_t& room);
    void takeGrown(Kept& kept, Harvest& harvest, std::size_t& room);
    void handOver(Kept kept, bool isUrgent, Harvest& harvest, std::size_t& room);

    std::shared_ptr<RunKeeper> keeper_;
    bool ownsKeeper_ = false;
    std::function<bool(const SourceId&)> choose_;
    std::map<SourceId, bool> chosen_;
    std::deque<Kept> urgent_;
    /// By id, those that may yet grow.
    std::map<std::uint64_t, Kept> followed_;
    Kept followedMachine_;
    /// By script, or by a machine's type.
    std::unordered_map<const void*, Spent> spent_;
    /// By a state machine's id: at how many places it had failed when it was last handed over.
    std::unordered_map<std::uint64_t, std::size_t> failedPlaces_;
    /// What earlier keepers had since the last `take`.
    Harvest carried_;
    /// As the last `take` was given, less what has been taken since.
    Room room_;
    double now_ = 0;
    std::uint64_t logsSeen_ = 0;
    std::uint64_t machineLogsSeen_ = 0;
    std::uint64_t revisions_ = 0;
    std::uint64_t lateDrops_ = 0;
    double nextSecond_ = 0;
    double nextLook_ = 0;
};

} // namespace cantrip::record
