#include "core/record/machine_journal.h"

#include "core/record/checkpoint_taker.h"
#include "core/record/line_words.h"
#include "core/record/run_keeper.h"
#include "core/vm/execute/log_writer.h"
#include "core/vm/execute/logging.h"

#include <algorithm>

namespace cantrip::record {
namespace {

using Kind = vm::LogEvent::Kind;
using fsm::Command;
using vm::Slot;

const Crossing& crossingFor(std::size_t telling) {
    static const auto crossings = [] {
        std::array<Crossing, line_words::tellings.size()> all;
        std::ranges::transform(line_words::tellings, all.begin(), [](std::string_view name) {
            return Crossing{CrossingKind::Machine, std::string(name), TypeKind::Nothing};
        });
        return all;
    }();
    return crossings[telling];
}

bool hasWaitingScript(fsm::Instance& instance) {
    bool waits = instance.subMachine && hasWaitingScript(*instance.subMachine);
    for (std::size_t index = 0; index < instance.runCount(); ++index) {
        waits = waits || instance.runAt(index).isWaiting();
    }
    return waits;
}

} // namespace

std::vector<std::pair<Command, std::string>> stateChangesOf(const fsm::Instance& instance) {
    std::vector<std::pair<Command, std::string>> changes;
    for (const auto& [id, change] : instance.changes) {
        const std::string name(vm::textOf(instance.nameOf(id).slot));
        const bool isAdded = static_cast<std::size_t>(id) >= instance.type->states.size();
        if (isAdded) {
            changes.emplace_back(Command::Add, name);
        }
        if (change.removed) {
            changes.emplace_back(Command::Remove, name);
        } else if (isAdded != (change.object != nullptr)) {
            changes.emplace_back(isAdded ? Command::Unbind : Command::Bind, name);
        }
    }
    return changes;
}

MachineJournal::MachineJournal(std::shared_ptr<RunKeeper> keeper, fsm::Instance& instance)
    : keeper_(std::move(keeper)), instance_(instance), vm_(instance.vm) {}

MachineJournal::~MachineJournal() {
    close();
}

bool MachineJournal::isOpen() const {
    return vm::isOpen(vm_, log_.get());
}

bool MachineJournal::isDone() const {
    return keeper_->machine() == nullptr || instance_.abandoned;
}

bool MachineJournal::allowsChains() const {
    return isOpen() && !keeper_->streams;
}

vm::Log& MachineJournal::open() {
    close();
    vm::Log& log = keeper_->openLog(instance_);
    log_ = vm::Pin(&log);
    for (fsm::Instance* each = &instance_; each != nullptr; each = each->subMachine.get()) {
        each->board->log = &log;
    }
    const std::span<const Slot> commons = instance_.board->contents().first(instance_.board->commonCount);
    log.data->commons.assign(commons.begin(), commons.end());
    return log;
}

void MachineJournal::close() {
    if (vm::Log* log = log_.get()) {
        keeper_->closeLog(*log);
    }
    log_ = {};
}

void MachineJournal::begin() {
    if (isOpen() || vm_.isHalted()) {
        return;
    }
    vm::Log& log = open();
    vm::LogWriter(vm_, log).start(instance_.board->contents().first(instance_.board->commonCount));
    const vm::Table& blackboard = *instance_.board->table;
    // Only those that were changed, so that a replay follows an edit of a variable's first value.
    for (const auto& [name, cell] : std::map(blackboard.cells->begin(), blackboard.cells->end())) {
        const Parameter* declared = blackboard.declaration(name);
        if (declared == nullptr || vm::toRecordedValue(vm_, cell->value) != declared->defaultValue.value_or(Value())) {
            command(static_cast<std::size_t>(Command::Set), name, std::array{Slot::integer(0), cell->value});
        }
    }
    for (const auto& [change, state] : stateChangesOf(instance_)) {
        command(static_cast<std::size_t>(change), state, {});
    }
    if (!vm_.bindings) {
        for (const auto& [name, cell] : std::map(vm_.globals->cells->begin(), vm_.globals->cells->end())) {
            command(line_words::commands.size() - 1, name, {&cell->value, 1});
        }
    }
}

void MachineJournal::join() {
    if (vm_.bindings && !vm_.isHalted() && !isDone() && !hasWaitingScript(instance_)) {
        vm::Log* const log = &open();
        takeCheckpoints(vm_, {&log, 1});
        if (log->data->checkpoints.empty()) {
            close();
        }
    }
}

void MachineJournal::command(std::size_t number, std::string_view name, std::span<const Slot> values) {
    vm::LogWriter writer(vm_, *log_.get());
    const std::uint32_t during = writer.callUnderWay();
    writer.catchUp(during);
    std::vector<Slot> all{vm::makeString(vm_.heap, name)};
    // The game's getters may lead to a collection.
    const fsm::Held kept(all.front());
    for (const Slot& value : values) {
        writer.meet(all.emplace_back(value), during);
    }
    const std::uint8_t midTick = vm_.clock.hasMoreDue() ? 1 : 0;
    writer.add({Kind::Command, static_cast<std::uint32_t>(number), during, midTick}, all);
}

void MachineJournal::end(RunState state) {
    vm::LogWriter(vm_, *log_.get()).add({Kind::End, 0, vm::noCall, static_cast<std::uint8_t>(state)});
}

void MachineJournal::beginTelling(const fsm::Instance& instance, const fsm::Notice& notice) {
    vm::Log& log = *log_.get();
    const bool ofState = notice.number != static_cast<std::size_t>(MachineEvent::Kind::Dropped);
    log.machineCall = log.calls++;
    vm::LogWriter(vm_, log).add(
        {.kind = Kind::Call, .number = log.machineCall, .crossing = &crossingFor(notice.number)},
        std::array{ofState ? instance.nameOf(instance.current).slot : vm::makeString(vm_.heap, notice.name),
                   instance.type->document.slot});
}

void MachineJournal::endTelling() {
    vm::Log& log = *log_.get();
    if (const std::uint32_t call = std::exchange(log.machineCall, vm::noCall); call != vm::noCall) {
        vm::LogWriter writer(vm_, log);
        writer.catchUp(call);
        writer.add({Kind::Answer, call});
    }
}

void MachineJournal::notice(fsm::Instance& instance, const fsm::Notice& notice) {
    using enum fsm::Notice::Kind;
    const bool isOutermost = &instance == &instance_;
    if (notice.kind == Turn && isOutermost && !isOpen()) {
        join();
    }
    if (!isOpen()) {
        return;
    }
    if (notice.kind == Reloading) {
        // The log is of the old code. The machine joins again, as another run.
        vm::logging::gap(vm_, log_.get(), vm::GapReason::Stopped);
        return close();
    }
    const auto is = [&](fsm::Command wanted) {
        return notice.kind == Command && notice.number == static_cast<std::size_t>(wanted);
    };
    if (notice.kind == Turn && isOutermost) {
        vm::logging::turn(vm_, *log_.get());
    } else if (notice.kind == Command) {
        command(notice.number, notice.name, notice.values);
    } else if (notice.kind == Telling || notice.kind == Told) {
        notice.kind == Telling ? beginTelling(instance, notice) : endTelling();
    } else if (notice.kind != Stopped || !isOutermost) {
        return;
    }
    if (notice.kind == Stopped || (is(fsm::Command::Restore) && !instance.running)) {
        end(RunState::Finished);
    } else if (is(fsm::Command::Destroy) && instance.running) {
        end(RunState::Cancelled);
    }
    vm::LogWriter(vm_, *log_.get()).handOver();
    if (is(fsm::Command::Destroy)) {
        close();
    }
}

} // namespace cantrip::record
