#include "core/record/run_feed.h"

#include "core/vm/execute/plain_value.h"

#include <algorithm>
#include <utility>

namespace cantrip::record {
namespace {

constexpr std::size_t ringSize = 512;
constexpr std::size_t bytesPerRun = std::size_t{128} << 10U;
constexpr std::size_t mostUrgent = 128;
constexpr std::size_t mostFollowed = 256;
constexpr std::size_t mostFailedMachines = 16'384;
/// Turning logs into plain data is the game's thread's work, so each frame gets only so much.
constexpr std::size_t bytesPerTake = std::size_t{256} << 10U;
constexpr double secondsBetweenLooks = 0.25;

bool gaveABlock(const RecordedRun& run) {
    return std::ranges::any_of(
        run.calls, [](const RecordedCall& call) { return std::ranges::any_of(call.arguments, vm::isBlockRecord); });
}

} // namespace

RunFeed::RunFeed(std::function<bool(const SourceId&)> choose) : choose_(std::move(choose)) {}

std::shared_ptr<RunFeed> RunFeed::start(vm::Vm& machine, std::function<bool(const SourceId&)> choose) {
    std::shared_ptr<RunFeed> feed(new RunFeed(std::move(choose)));
    feed->joinKeeper(machine);
    return feed;
}

void RunFeed::joinKeeper(vm::Vm& machine) {
    keeper_ = std::dynamic_pointer_cast<RunKeeper>(machine.logKeeper);
    ownsKeeper_ = !keeper_;
    logsSeen_ = machine.logsStarted;
    machineLogsSeen_ = ownsKeeper_ ? 0 : keeper_->machineLogsOpened();
    if (ownsKeeper_) {
        keeper_ = std::make_shared<RunKeeper>(
            machine, RecorderOptions{.choose = choose_, .recentRuns = ringSize, .bytesPerRun = bytesPerRun});
        keeper_->limitMachines(mostMachines);
        keeper_->install();
    }
    keeper_->setTap(weak_from_this(), ringSize, mostMachines);
}

void RunFeed::leaveKeeper() {
    nextLook_ = 0;
    carried_ = take(now_, room_);
    // Runs under way go on unrecorded, so how they end is left out.
    const auto unended = std::ranges::count_if(followed_, [](const auto& each) { return !each.second.hasEnded; });
    carried_.dropped += urgent_.size() + static_cast<std::uint64_t>(unended);
    urgent_.clear();
    followed_.clear();
    followedMachine_ = {};
}

RunFeed::~RunFeed() {
    if (ownsKeeper_) {
        keeper_->uninstall();
    } else {
        keeper_->setTap({}, 0, 0);
    }
}

bool RunFeed::isChosen(const vm::Log& log) {
    if (!choose_ || ownsKeeper_) {
        return true;
    }
    const SourcePtr& source =
        log.ofMachine ? static_cast<const fsm::Instance*>(log.host)->type->file() : log.script->details->source;
    if (!chosen_.contains(source->id())) {
        chosen_[source->id()] = choose_(source->id());
    }
    return chosen_[source->id()];
}

std::pair<std::size_t, std::uint64_t> RunFeed::extentOf(vm::Log& log) const {
    return {keeper_->extentOf(log).second, log.tick};
}

void RunFeed::hurry(vm::Log& log) {
    if (!std::ranges::contains(urgent_, log.serial, &Kept::id)) {
        // So that the ring does not write over it.
        log.shared = true;
        urgent_.push_back({vm::Pin(&log), log.serial});
    }
}

void RunFeed::failed(vm::Log& log) {
    if (!isChosen(log)) {
        return;
    }
    const void* script = log.script;
    if (log.ofMachine) {
        // It goes on, and may fail in the same way every tick.
        if (failedPlaces_.size() > mostFailedMachines) {
            failedPlaces_.clear();
        }
        if (std::exchange(failedPlaces_[log.serial], log.data->failures.size()) == log.data->failures.size()) {
            return;
        }
        script = static_cast<const fsm::Instance*>(log.host)->type.get();
    }
    if (urgent_.size() < mostUrgent && spent_[script].failures++ < quota) {
        hurry(log);
    } else if (log.ofMachine) {
        ++lateDrops_;
    }
}

void RunFeed::favour(std::uint64_t id) {
    for (std::size_t age = 0; age < keeper_->ringSize() && urgent_.size() < 2 * mostUrgent; ++age) {
        if (vm::Log* log = keeper_->recentLog(age); log != nullptr && log->serial == id) {
            return hurry(*log);
        }
    }
}

void RunFeed::followMachine(vm::Log* log) {
    log = log != nullptr && log->host != nullptr && isChosen(*log) ? log : nullptr;
    if (log != nullptr) {
        keeper_->keepWhole(*log);
    }
    if (log != followedMachine_.log.get()) {
        followedMachine_ = {vm::Pin(log), log != nullptr ? log->serial : 0};
    }
}

void RunFeed::handOver(Kept kept, bool isUrgent, Harvest& harvest, std::size_t& room) {
    constexpr std::size_t overhead = 4096;
    constexpr std::size_t bytesPerSlot = 64;
    vm::Log& log = *kept.log.get();
    FedRun run{kept.id, ++revisions_, isUrgent, keeper_->runsOf(*keeper_->machine(), log),
               overhead + (keeper_->extentOf(log).first * bytesPerSlot)};
    room -= std::min(room, run.bytes);
    if (run.pieces.empty()) {
        return;
    }
    kept.extent = extentOf(log);
    kept.hasEnded = run.pieces.back()->hasEnded();
    if (log.ofMachine || (kept.hasEnded && !gaveABlock(*run.pieces.front()))) {
        followed_.erase(kept.id);
    } else {
        followed_.insert_or_assign(kept.id, std::move(kept));
    }
    harvest.runs.push_back(std::move(run));
}

void RunFeed::takeFresh(Harvest& harvest, std::size_t& room) {
    const std::uint64_t started =
        std::min<std::uint64_t>(keeper_->machine()->logsStarted - logsSeen_, keeper_->ringSize());
    for (std::size_t age = started; age-- > 0 && room > 0;) {
        vm::Log* log = keeper_->recentLog(age);
        if (log != nullptr && !log->ofMachine && log->data->failures.empty() && isChosen(*log) &&
            spent_[log->script].runs++ < quota && !std::ranges::contains(harvest.runs, log->serial, &FedRun::id)) {
            handOver({vm::Pin(log), log->serial}, false, harvest, room);
            ++harvest.fresh;
        }
    }
}

void RunFeed::takeGrown(Kept& kept, Harvest& harvest, std::size_t& room) {
    if (vm::Log* log = kept.log.get(); log != nullptr && room > 0 && kept.extent != extentOf(*log)) {
        kept.extent = extentOf(*log);
        handOver(kept, !log->data->failures.empty(), harvest, room);
    }
}

RunFeed::Harvest RunFeed::take(double now, Room room) {
    Harvest harvest;
    // Those that are urgent are no drops, even if they must wait for room.
    const auto urgentAndFresh = static_cast<std::uint64_t>(std::ranges::count_if(
        urgent_, [&](const Kept& each) { return each.id > logsSeen_ && !each.log.get()->ofMachine; }));
    std::size_t left = std::min(room.forUrgent, bytesPerTake);
    for (; !urgent_.empty() && left > 0; urgent_.pop_front()) {
        handOver(std::move(urgent_.front()), true, harvest, left);
    }
    left = std::min(left, room.forOthers);
    if (now >= nextLook_) {
        nextLook_ = now + secondsBetweenLooks;
        // Half of the room at most, so that long runs cannot keep new ones out.
        std::size_t share = left / 2;
        left -= share;
        for (auto next = followed_.begin(); next != followed_.end();) {
            takeGrown((next++)->second, harvest, share);
        }
        // Those that there was no room for are looked at again in the next frame.
        nextLook_ = share == 0 && left > 0 ? now : nextLook_;
        left += share;
    }
    takeFresh(harvest, left);
    if (now >= nextSecond_) {
        nextSecond_ = now + 1;
        spent_.clear();
        takeGrown(followedMachine_, harvest, left);
    }
    while (followed_.size() > mostFollowed) {
        const auto ended = std::ranges::find_if(followed_, [](const auto& each) { return each.second.hasEnded; });
        followed_.erase(ended != followed_.end() ? ended : followed_.begin());
    }
    const std::uint64_t logs = keeper_->machine()->logsStarted;
    const std::uint64_t machineLogs = keeper_->machineLogsOpened();
    const std::uint64_t scripts =
        (logs - std::exchange(logsSeen_, logs)) - (machineLogs - std::exchange(machineLogsSeen_, machineLogs));
    harvest.fresh += urgentAndFresh;
    harvest.dropped = scripts - std::min(scripts, harvest.fresh) + std::exchange(lateDrops_, 0);

    now_ = now;
    room_ = room;
    for (const FedRun& run : harvest.runs) {
        room_.forUrgent -= std::min(room_.forUrgent, run.bytes);
        room_.forOthers -= std::min(room_.forOthers, run.bytes);
    }
    const Harvest earlier = std::exchange(carried_, {});
    harvest.runs.insert_range(harvest.runs.begin(), earlier.runs);
    harvest.fresh += earlier.fresh;
    harvest.dropped += earlier.dropped;
    return harvest;
}

} // namespace cantrip::record
