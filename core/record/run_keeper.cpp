#include "core/record/run_keeper.h"

#include "core/record/checkpoint_taker.h"
#include "core/record/log_reader.h"
#include "core/record/machine_journal.h"
#include "core/record/recording_file.h"
#include "core/record/script_capture.h"
#include "core/record/streamed_copy.h"
#include "core/vm/compile/compiler.h"
#include "core/vm/execute/log_writer.h"
#include "core/vm/seam.h"

#include <algorithm>

namespace cantrip::record {
namespace {

constexpr std::size_t fewestSlots = 64;

struct Progress {
    LogReader reader{true};
    std::uint32_t run = 0;
    /// For a state machine's log, whose events point into its code.
    std::shared_ptr<const fsm::CompiledMachine> machine;
    std::set<std::pair<const Source*, std::uint32_t>> reportedFailures;
    /// Only while a keeper that streams is tapped.
    std::optional<StreamedCopy> copy;
    bool wantsCopy = false;
};

Progress& progressOf(vm::Log& log) {
    if (!log.data->progress) {
        log.data->progress = std::make_shared<Progress>();
        log.hasExtras = true;
    }
    return *static_cast<Progress*>(log.data->progress.get());
}

vm::Log& newLog(vm::Vm& machine) {
    // Only so that dead logs bring on a collection. What a log holds must not count against the scripts' limit.
    constexpr std::size_t typicalBytes = 1024;
    auto* log = machine.heap.make<vm::Log>();
    machine.heap.charge(*log, typicalBytes);
    return *log;
}

bool isRunning(const vm::Vm& machine, const vm::Log& log) {
    const vm::Activation* each = machine.activation;
    while (each != nullptr && each->log != &log) {
        each = each->outer;
    }
    return each != nullptr;
}

} // namespace

RunKeeper::RunKeeper(vm::Vm& machine, RecorderOptions options)
    : machine_(&machine), options_(std::move(options)), ring_(std::max<std::size_t>(options_.recentRuns, 1)) {
    streams = options_.write != nullptr;
    mostSlots = streams ? SIZE_MAX : std::max(options_.bytesPerRun / sizeof(vm::Slot), fewestSlots);
    streamedSlots = std::max(options_.bytesPerWrittenRun / sizeof(vm::Slot), fewestSlots);
    shareOutRoom();
    flush();
}

void RunKeeper::replaceKeeper(vm::Vm& machine, std::shared_ptr<RunKeeper> next) {
    const auto old = std::dynamic_pointer_cast<RunKeeper>(machine.logKeeper);
    const std::shared_ptr<LogTap> tap = old && !machine.isHalted() ? old->tap_.lock() : nullptr;
    if (tap) {
        tap->leaveKeeper();
    }
    if (old && !next) {
        old->discardRuns();
    }
    machine.setLogKeeper(std::move(next));
    for (vm::Program* program : machine.programs()) {
        vm::chooseRecording(*program);
    }
    if (tap) {
        tap->joinKeeper(machine);
    }
}

void RunKeeper::install() {
    vm::Vm& machine = *machine_;
    replaceKeeper(machine, shared_from_this());
    if (const auto* system = static_cast<const fsm::System*>(machine.tickListener.get())) {
        for (const std::unique_ptr<fsm::Instance>& instance : system->instances()) {
            journalOf(*instance);
        }
    }
}

void RunKeeper::uninstall() {
    if (machine_ != nullptr) {
        replaceKeeper(*machine_, nullptr);
    }
}

/// State machines never leave the ring as runs that end do, so a crowd of them shares as much room again.
void RunKeeper::shareOutRoom() {
    constexpr std::size_t leastShare = 1024;
    const bool isCrowded = !streams && machineLogs_.size() > ring_.size();
    mostMachineSlots = isCrowded
                           ? std::min(std::max(mostSlots / machineLogs_.size() * ring_.size(), leastShare), mostSlots)
                           : mostSlots;
}

bool RunKeeper::hasRoomForMachine() {
    if (mostMachines_ && journals_.size() >= *mostMachines_) {
        std::erase_if(journals_, [](const std::weak_ptr<MachineJournal>& each) { return each.expired(); });
    }
    return !mostMachines_ || journals_.size() < *mostMachines_;
}

MachineJournal* RunKeeper::journalOf(fsm::Instance& instance, bool evenIfTooMany) {
    for (const std::shared_ptr<fsm::Observer>& each : instance.observers) {
        if (auto* journal = dynamic_cast<MachineJournal*>(each.get()); journal != nullptr && !journal->isDone()) {
            return journal;
        }
    }
    const SourcePtr& file = instance.type->file();
    if (!chosenMachines_.contains(file)) {
        chosenMachines_[file] = chooses(file->id());
    }
    if (!chosenMachines_[file] || instance.abandoned || !(hasRoomForMachine() || evenIfTooMany)) {
        return nullptr;
    }
    const auto journal = std::make_shared<MachineJournal>(shared_from_this(), instance);
    instance.observe(journal);
    if (mostMachines_) {
        journals_.push_back(journal);
    }
    return journal.get();
}

void RunKeeper::watch(vm::Vm& /*machine*/, vm::MachineHost& host) {
    if (MachineJournal* journal = journalOf(static_cast<fsm::Instance&>(host))) {
        journal->begin();
    }
}

vm::Log& RunKeeper::openLog(fsm::Instance& instance) {
    vm::Log& log = supply(instance.vm);
    log.ofMachine = log.shared = true;
    log.host = &instance;
    machineLogs_.insert(&log);
    ++machineLogsOpened_;
    shareOutRoom();
    vm::LogWriter(instance.vm, log).open(nullptr, nullptr);
    progressOf(log).machine = instance.type;
    return log;
}

void RunKeeper::closeLog(vm::Log& log) {
    log.host = nullptr;
    log.serial = 0;
    machineLogs_.erase(&log);
    shareOutRoom();
}

vm::Log& RunKeeper::supply(vm::Vm& machine) {
    if (streams && tap_.expired()) {
        return newLog(machine);
    }
    vm::Pin<vm::Log>& oldest = ring_[next_];
    next_ = next_ + 1 == ring_.size() ? 0 : next_ + 1;
    if (streams || oldest.get() == nullptr || oldest.get()->shared || isRunning(machine, *oldest.get())) [[unlikely]] {
        oldest = vm::Pin(&newLog(machine));
    }
    return *oldest.get();
}

void RunKeeper::drain(vm::Vm& machine, vm::Log& log) {
    Progress& progress = progressOf(log);
    if (tap_.expired()) {
        progress.copy.reset();
        progress.wantsCopy = false;
    }
    progress.reader.read(
        machine, log,
        [&](RecordedRun run) {
            run.script = scriptOf(machine, log);
            progress.run = writer_.beginRun(run);
            const bool hasRoom = !log.ofMachine || progress.wantsCopy || machineLogs_.size() <= mostTappedMachines_;
            if (progress.copy.reset(); !tap_.expired() && hasRoom) {
                progress.copy.emplace(std::move(run));
            }
        },
        [&](const Entry& entry) {
            writer_.add(progress.run, entry);
            if (progress.copy) {
                progress.copy->add(entry);
            }
        });
    flush();
}

void RunKeeper::setTap(std::weak_ptr<LogTap> tap, std::size_t runs, std::size_t machines) {
    tap_ = std::move(tap);
    mostTappedMachines_ = machines;
    if (streams && machine_ != nullptr) {
        ring_.assign(std::max<std::size_t>(runs, 1), {});
        next_ = 0;
    }
}

std::pair<std::size_t, std::size_t> RunKeeper::extentOf(vm::Log& log) const {
    if (!streams) {
        return {log.written().size(), log.written().size()};
    }
    constexpr std::size_t slotsPerEntry = 3;
    const std::optional<StreamedCopy>& copy = progressOf(log).copy;
    return {copy ? copy->size() * slotsPerEntry : 0, copy ? copy->added() : 0};
}

void RunKeeper::keepWhole(vm::Log& log) {
    if (!streams) {
        return;
    }
    Progress& progress = progressOf(log);
    progress.wantsCopy = true;
    if ((!progress.copy || progress.copy->hasGap()) && !std::exchange(log.isOverdue, true)) {
        overdue.emplace_back(&log);
    }
}

void RunKeeper::failed(vm::Vm& machine, vm::Log& log) {
    if (const std::shared_ptr<LogTap> tap = tap_.lock()) {
        tap->failed(log);
    }
    if (!options_.onFailure || streams) {
        return;
    }
    if (!log.ofMachine) {
        return reportFailure(machine, log);
    }
    // A state machine goes on, and may fail in the same way every tick.
    bool isNew = false;
    for (const Diagnostic& failure : log.data->failures) {
        isNew = progressOf(log).reportedFailures.emplace(failure.source.get(), failure.range.begin).second || isNew;
    }
    if (isNew && (failedMachines_.empty() || failedMachines_.back().get() != &log)) {
        failedMachines_.emplace_back(&log);
    }
}

void RunKeeper::reportFailure(vm::Vm& machine, vm::Log& log) {
    const std::string file = writeRecording(runs(machine, {&log}));
    machine.guard([&] { options_.onFailure(file); }, StackEntry{.source = scriptOf(machine, log)->source});
}

void RunKeeper::endTick(vm::Vm& machine) {
    for (const vm::Pin<vm::Log>& log : std::exchange(failedMachines_, {})) {
        if (machine_ != nullptr) {
            reportFailure(machine, *log.get());
        }
    }
    if (overdue.empty()) {
        return;
    }
    const std::vector<vm::Pin<vm::Log>> kept = std::exchange(overdue, {});
    std::vector<vm::Log*> logs;
    for (const vm::Pin<vm::Log>& log : kept) {
        logs.emplace_back(log.get())->isOverdue = false;
    }
    takeCheckpoints(machine, logs);
}

void RunKeeper::detach(vm::Vm& /*machine*/) {
    lastRuns_ = recentRuns();
    discardRuns();
    machine_ = nullptr;
    writer_.close();
    flush();
}

std::vector<RecordedRunPtr> RunKeeper::recentRuns() {
    if (machine_ == nullptr || streams) {
        return lastRuns_;
    }
    return runs(*machine_, {machineLogs_.begin(), machineLogs_.end()});
}

void RunKeeper::discardRuns() {
    ring_.clear();
    machineLogs_.clear();
    failedMachines_.clear();
    overdue.clear();
}

std::vector<RecordedRunPtr> RunKeeper::runs(vm::Vm& machine, std::vector<vm::Log*> others) {
    std::vector<vm::Log*> logs = std::move(others);
    std::ranges::transform(ring_, std::back_inserter(logs), &vm::Pin<vm::Log>::get);
    std::erase(logs, nullptr);
    std::ranges::sort(logs, {}, [](const vm::Log* log) { return std::tuple(log->startTime, log->serial, log); });
    logs.erase(std::ranges::unique(logs).begin(), logs.end());
    std::vector<RecordedRunPtr> all;
    for (vm::Log* log : logs) {
        all.append_range(runsOf(machine, *log));
    }
    return all;
}

std::vector<RecordedRunPtr> RunKeeper::runsOf(vm::Vm& machine, vm::Log& log) {
    std::vector<RecordedRunPtr> all;
    if (streams) {
        if (const std::optional<StreamedCopy>& copy = progressOf(log).copy) {
            all.push_back(copy->run());
        }
        return all;
    }
    std::optional<RunAssembler> assembler;
    const auto finish = [&] { assembler ? all.push_back(assembler->finish(false)) : void(); };
    const auto start = [&](RecordedRun run) {
        finish();
        run.script = scriptOf(machine, log);
        assembler.emplace(std::move(run));
    };
    LogReader(false).read(machine, log, start, [&](Entry entry) { assembler->add(std::move(entry)); });
    finish();
    return all;
}

std::shared_ptr<const RecordedScript> RunKeeper::scriptOf(const vm::Vm& machine, vm::Log& log) {
    const auto keep = [&](RecordedScript captured) {
        captured.withGame = machine.seam == nullptr || machine.seam->memory() == Seam::Memory::Game;
        return std::make_shared<const RecordedScript>(std::move(captured));
    };
    if (log.ofMachine) {
        const fsm::CompiledMachine& type = *progressOf(log).machine;
        auto& script = machines_[{type.checked, type.library}];
        return script ? script : script = keep(captureMachine(*type.checked, *type.library));
    }
    const vm::ProgramDetails& details = *log.script->details;
    const LibraryPtr& library = details.modules->details->library;
    auto& script =
        scripts_[{details.source, library, details.options.domain, details.options.returns, details.options.row.table}];
    return script ? script : script = keep(captureScript(details.source, details.options, *library));
}

void RunKeeper::flush() noexcept {
    const std::string lines = writer_.take();
    try {
        if (streams && !lines.empty() && !writeFailed_) {
            options_.write(lines);
        }
    } catch (...) {
        // The game must run on. Writing no more leaves a file that says it was cut, and not one with a hole.
        writeFailed_ = true;
    }
}

} // namespace cantrip::record
