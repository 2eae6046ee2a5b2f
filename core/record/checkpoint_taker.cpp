#include "core/record/checkpoint_taker.h"

#include "core/fsm/instance_data.h"
#include "core/record/checkpoint.h"
#include "core/record/machine_journal.h"
#include "core/vm/execute/log_writer.h"
#include "core/vm/execute/pending_call.h"

#include <algorithm>
#include <set>

namespace cantrip::record {
namespace {

using vm::Holding;
using vm::Slot;
using vm::Tag;
/// The order and the time of each one's turn.
using ClockOrder = std::unordered_map<const vm::Fiber*, std::pair<std::uint64_t, double>>;

template <class Item>
std::uint32_t nextIndex(const std::vector<Item>& items) {
    return static_cast<std::uint32_t>(items.size());
}

class Taker {
public:
    Taker(vm::Vm& machine, vm::Log& log) : vm_(machine), log_(log), instance_(static_cast<fsm::Instance*>(log.host)) {
        form_.fieldsOf = [this](const vm::Object& object, Record& record) { meet(object, record); };
        form_.idOf = [this](vm::Closure& block) { return idOf(block); };
    }

    /// Null if some part of the run cannot be described now.
    std::shared_ptr<const Opening> take(std::span<vm::Fiber* const> roots, const ClockOrder& order) {
        RecordedRun& run = opening_.run = {.startTime = vm_.clock.now(),
                                           .dt = vm_.clock.lastDt(),
                                           .withInstance = log_.instance != nullptr,
                                           .beganAt = log_.startTime};
        for (const Slot& common : log_.data->commons) {
            run.commons.push_back(valueOf(common));
        }
        if (instance_ != nullptr && !takeMachine()) {
            return nullptr;
        }
        checkpoint_.instance = log_.instance != nullptr ? std::optional(tableOf(*log_.instance)) : std::nullopt;
        if (!std::ranges::all_of(roots, [&](vm::Fiber* root) { return takeTree(*root); })) {
            return nullptr;
        }
        rankOnClock(order);
        const std::vector<Entry> calls = takeOpenCalls();
        takeBlocks();
        const bool isOver = instance_ == nullptr && checkpoint_.strands.empty() && checkpoint_.blocks.empty();
        if (reachesOutside_ || isOver) {
            return nullptr;
        }
        std::ranges::copy(calls, std::back_inserter(opening_.entries));
        run.checkpoint = std::make_shared<const Checkpoint>(std::move(checkpoint_));
        return std::make_shared<const Opening>(std::move(opening_));
    }

private:
    std::optional<Value> valueOf(const Slot& slot) {
        return slot.is(Tag::Unset) ? std::nullopt : std::optional(vm::toRecordedValue(vm_, slot, form_));
    }

    void meet(const vm::Object& object, Record& record) {
        // Reading fields calls the game, so a long list of objects goes without.
        constexpr std::size_t mostWithFields = 64;
        if (!met_.insert(object.id).second) {
            return;
        }
        const Slot slot = Slot::pointer(Tag::Object, &object);
        if (object.target == nullptr) {
            opening_.entries.push_back({{.kind = RecordedEvent::Kind::Destroyed, .values = {record}}});
            return;
        }
        std::vector<vm::Object*>& watched = log_.data->objects;
        const auto place = std::ranges::lower_bound(watched, object.id, {}, &vm::Object::id);
        if ((object.isRecord || object.heap != nullptr) && (place == watched.end() || *place != &object)) {
            watched.insert(place, slot.as<vm::Object>());
        }
        const std::vector<Field>& fields = vm_.catalogue().type(object.type).fields;
        for (std::uint32_t index = 0; index < fields.size() && met_.size() <= mostWithFields; ++index) {
            try {
                record.fields.emplace_back(fields[index].name,
                                           vm::toRecordedValue(vm_, vm::readField(vm_, slot, index)));
            } catch (...) { // NOLINT(bugprone-empty-catch): the script may never read this field
            }
        }
    }

    /// 0 for another run's, which this one could not be replayed with.
    std::uint64_t idOf(vm::Closure& block) {
        if (block.log != &log_ || !block.routine->map) {
            return 0;
        }
        const auto [entry, isNew] = blockIds_.emplace(&block, blocks_.size() + 1);
        if (isNew) {
            blocks_.push_back(&block);
        }
        return entry->second;
    }

    bool takeMachine() {
        const auto change = instance_->changes.find(instance_->current);
        if (instance_->paused ||
            instance_->object != (change != instance_->changes.end() ? change->second.object : nullptr)) {
            return false;
        }
        for (const fsm::Instance* each = instance_; each != nullptr; each = each->subMachine.get()) {
            for (const auto& [name, cell] : *each->board->table->cells) {
                onBlackboard_.emplace(cell, Checkpoint::Cell{.level = each->level, .name = name});
            }
        }
        fsm::ValueSaver saver(vm_, form_);
        const Result<std::string> data = saver.finish(fsm::saveData(*instance_, saver));
        checkpoint_.machine = data ? *data : "";
        checkpoint_.stateChanges = stateChangesOf(*instance_);
        checkpoint_.goesOn = instance_->running;
        return static_cast<bool>(data);
    }

    /// Null once that machine or sub-machine is gone.
    const fsm::Instance* ownerOf(const vm::Board* board) const {
        const auto* owner = board != nullptr ? static_cast<const fsm::Instance*>(board->host) : nullptr;
        return owner != nullptr && &owner->outermost == instance_ ? owner : nullptr;
    }

    std::uint32_t cellOf(const vm::Cell& cell) {
        const auto [entry, isNew] = cellIds_.emplace(&cell, nextIndex(checkpoint_.cells));
        if (isNew) {
            const auto declared = onBlackboard_.find(&cell);
            checkpoint_.cells.push_back(declared != onBlackboard_.end() ? declared->second
                                                                        : Checkpoint::Cell{valueOf(cell.value)});
        }
        return entry->second;
    }

    std::uint32_t tableOf(const vm::Table& table) {
        const auto [entry, isNew] = tableIds_.emplace(&table, nextIndex(checkpoint_.tables));
        if (isNew) {
            const fsm::Instance* owner = table.outer != nullptr ? ownerOf(table.outer->board) : nullptr;
            reachesOutside_ = reachesOutside_ || (table.outer != nullptr && owner == nullptr);
            Checkpoint::Table taken{.level = owner != nullptr ? std::optional(owner->level) : std::nullopt};
            for (const auto& [name, cell] : std::map(table.cells->begin(), table.cells->end())) {
                taken.variables.push_back({name, cellOf(*cell)});
            }
            checkpoint_.tables.push_back(std::move(taken));
        }
        return entry->second;
    }

    void expectCommon(std::size_t index, const Slot& held) {
        const std::vector<Slot>& own = log_.data->commons;
        reachesOutside_ =
            reachesOutside_ || index >= own.size() || own[index].bits != held.bits || own[index].meta != held.meta;
    }

    bool isOwn(const vm::Program& program) const {
        if (instance_ == nullptr) {
            return &program == log_.script || &program == log_.script->details->modules;
        }
        const std::vector<const CheckedMachine*> family = instance_->type->checked->family();
        return program.details->library == instance_->type->library ||
               std::ranges::count(family, program.details->options.machine, &CheckedMachine::context) > 0;
    }

    void takeCaller(const Slot& board, Checkpoint::Frame& frame) {
        const vm::Board* const own = board.is(Tag::Board) ? board.as<vm::Board>() : nullptr;
        reachesOutside_ = reachesOutside_ || (own != nullptr && own->host != nullptr && ownerOf(own) == nullptr);
        if (const fsm::Instance* owner = ownerOf(own)) {
            frame.level = owner->level;
            frame.role = vm::callerOf(board).role;
            frame.ofThisVisit = vm::callerOf(board).visit == owner->visit;
        }
    }

    /// `held` points at the holding's first register.
    void takeHolding(const Holding& holding, const Slot* held, bool ofBlock, Checkpoint::Frame& frame) {
        const auto values = [&](std::initializer_list<std::size_t> indices) {
            std::vector<Value> taken;
            for (const std::size_t index : indices) {
                taken.push_back(vm::toRecordedValue(vm_, held[index], form_));
            }
            return taken;
        };
        switch (holding.kind) {
        case Holding::Kind::Variable:
            frame.variables.push_back(
                {holding.name, holding.inCell ? cellOf(*held->as<vm::Cell>()) : nextIndex(checkpoint_.cells)});
            if (!holding.inCell) {
                checkpoint_.cells.push_back({valueOf(*held)});
            }
            break;
        case Holding::Kind::Common: expectCommon(holding.index, *held); break;
        case Holding::Kind::Pending: frame.operands.push_back(valueOf(*held).value_or(Value())); break;
        case Holding::Kind::Table: frame.table = tableOf(*held->as<vm::Table>()); break;
        case Holding::Kind::Board: takeCaller(*held, frame); break;
        case Holding::Kind::Context:
            // A function's is its caller's, and is not even passed unless it is needed.
            if (ofBlock && held->is(Tag::Block)) {
                for (std::size_t index = 0; const Slot& each : held->as<vm::Closure>()->captures()) {
                    each.is(Tag::Board) ? takeCaller(each, frame) : expectCommon(index++, each);
                }
            }
            break;
        case Holding::Kind::Count: frame.loops.push_back({values({0})}); break;
        case Holding::Kind::Items:
        case Holding::Kind::Numbers: frame.loops.push_back({values({0, 1})}); break;
        case Holding::Kind::Loop:
            frame.loops.push_back({values({0, 2, 3}), std::bit_cast<double>(held[1].bits)});
            break;
        default: break;
        }
    }

    /// `next` is where its code goes on.
    bool takeFrame(Slot* registers, vm::Code next, std::vector<Checkpoint::Frame>& frames) {
        vm::Program& program = *vm_.programAt(next - 1);
        const vm::Routine& routine = *program.routineAt(next - 1);
        if (!routine.map || !isOwn(program)) {
            return false;
        }
        const auto offset = static_cast<std::uint32_t>(next - program.code()) - routine.codeOffset;
        const auto point = std::ranges::lower_bound(routine.map->points, offset, {}, &vm::RestPoint::next);
        if (point == routine.map->points.end() || point->next != offset) {
            return false;
        }
        Checkpoint::Frame frame{routine.source->id(), point->offset, point->kind};
        for (const Holding* holding : routine.map->heldUpTo(point->held)) {
            takeHolding(*holding, vm::offsetBy(registers, holding->at), routine.map->isBlock, frame);
        }
        frames.push_back(std::move(frame));
        return true;
    }

    bool takeStrand(vm::Fiber& fiber) {
        Checkpoint::Strand strand{.due = fiber.due == vm::Fiber::everyTick ? 0 : fiber.due};
        const vm::FiberExtras* const extras = fiber.extras.get();
        if (extras != nullptr && (extras->pausedSince || (extras->pendingCall && !extras->pendingCall->isWaiting()))) {
            return false;
        }
        if (fiber.parent != nullptr) {
            strand.parent = strandIds_.at(fiber.parent);
        } else if (fiber.part != vm::machinePart) {
            strand.part = fiber.part;
            checkpoint_.goesOn = checkpoint_.goesOn || fiber.part == 0;
        }
        strand.pausedFor = extras != nullptr ? extras->pausedFor : 0;
        strand.turn = strand.due;
        Slot* registers = fiber.frames->data() + fiber.frameStart;
        bool isClear = takeFrame(registers, fiber.pc, strand.frames);
        vm::forEachCaller(fiber.frames->data(), registers, [&](vm::Code call) {
            registers = vm::offsetBy(registers, -static_cast<std::ptrdiff_t>(vm::fieldFromEnd(call + 1, 1)));
            isClear = isClear && takeFrame(registers, call + 1, strand.frames);
        });
        std::ranges::reverse(strand.frames);
        if (extras != nullptr && extras->pendingCall) {
            awaiting_.emplace(extras->pendingCall->logNumber(), nextIndex(checkpoint_.strands));
            isClear = isClear && std::ranges::count(log_.data->openCalls, extras->pendingCall->logNumber(),
                                                    &vm::LoggedCall::number) == 1;
        }
        strandIds_.emplace(&fiber, nextIndex(checkpoint_.strands));
        checkpoint_.strands.push_back(std::move(strand));
        return isClear;
    }

    bool takeTree(vm::Fiber& root) {
        bool isClear = true;
        forEachInTree(root, [&](vm::Fiber& fiber) { isClear = isClear && takeStrand(fiber); });
        return isClear;
    }

    void rankOnClock(const ClockOrder& order) {
        std::map<std::uint64_t, std::uint32_t> byOrder;
        for (const auto& [fiber, strand] : strandIds_) {
            if (const auto found = order.find(fiber); found != order.end()) {
                byOrder.emplace(found->second.first, strand);
                checkpoint_.strands[strand].turn = found->second.second;
            }
        }
        for (std::uint32_t rank = 0; const auto& [place, strand] : byOrder) {
            checkpoint_.strands[strand].order = rank++;
        }
    }

    /// The other calls with no answer failed or were cancelled.
    std::vector<Entry> takeOpenCalls() {
        std::vector<vm::LoggedCall>& open = log_.data->openCalls;
        std::erase_if(open, [&](const vm::LoggedCall& call) { return !awaiting_.contains(call.number); });
        std::vector<Entry> entries;
        for (const vm::LoggedCall& call : open) {
            checkpoint_.strands[awaiting_.at(call.number)].call = nextIndex(entries);
            Entry entry{{.kind = RecordedEvent::Kind::Call, .number = call.number, .text = call.crossing->name}};
            for (const Slot& argument : call.arguments) {
                entry.event.values.push_back(valueOf(argument).value_or(Value()));
            }
            entries.push_back(std::move(entry));
        }
        return entries;
    }

    /// Those that the game or a global holds, and all that have turned up in values, which may turn up more.
    void takeBlocks() {
        for (vm::Closure* given : log_.data->blocks) {
            static_cast<void>(given->holders > 1 ? idOf(*given) : 0);
        }
        for (const auto& [name, cell] : *vm_.globals->cells) {
            static_cast<void>(cell->value.is(Tag::Block) ? idOf(*cell->value.as<vm::Closure>()) : 0);
        }
        while (checkpoint_.blocks.size() < blocks_.size()) {
            vm::Closure& block = *blocks_[checkpoint_.blocks.size()];
            const vm::FrameMap& map = *block.routine->map;
            Checkpoint::Frame frame{block.routine->source->id(), map.offset};
            for (std::uint32_t index = 0; index < map.captures; ++index) {
                takeHolding(map.holdings[index], &block.captures()[index], true, frame);
            }
            checkpoint_.blocks.push_back(std::move(frame));
            opening_.blocks.push_back(&block);
        }
    }

    vm::Vm& vm_;
    vm::Log& log_;
    /// Null for a script's run.
    const fsm::Instance* instance_;
    vm::RecordedForm form_;
    Checkpoint checkpoint_;
    Opening opening_;
    /// It is inside another run's block, or can reach by name the variables of a sub-machine that has gone.
    bool reachesOutside_ = false;
    std::set<std::uint64_t> met_;
    std::vector<vm::Closure*> blocks_;
    std::unordered_map<const vm::Closure*, std::uint64_t> blockIds_;
    std::unordered_map<const vm::Cell*, Checkpoint::Cell> onBlackboard_;
    std::unordered_map<const vm::Cell*, std::uint32_t> cellIds_;
    std::unordered_map<const vm::Table*, std::uint32_t> tableIds_;
    std::unordered_map<const vm::Fiber*, std::uint32_t> strandIds_;
    /// The strand that waits on each call, by its number in the log.
    std::map<std::uint32_t, std::uint32_t> awaiting_;
};

} // namespace

void takeCheckpoints(vm::Vm& machine, std::span<vm::Log* const> logs) {
    std::unordered_map<const vm::Log*, std::vector<vm::Fiber*>> roots;
    for (vm::Log* log : logs) {
        log->isBeingTaken = true;
    }
    bool orderMatters = false;
    forEachInRing(machine.firstRun(), [&](vm::Fiber& root) {
        if (root.log != nullptr && root.log->isBeingTaken) {
            roots[root.log].push_back(&root);
            orderMatters = orderMatters || roots[root.log].size() > 1 || root.firstBranch != nullptr ||
                           (root.extras && root.extras->pausedFor > 0);
        }
    });
    ClockOrder order;
    if (orderMatters) {
        machine.clock.forEachWaiting([&](vm::Fiber& fiber, std::uint64_t place, double due) {
            const vm::Log* const log = fiber.phase == vm::Fiber::Phase::Waiting ? fiber.root().log : nullptr;
            if (log != nullptr && log->isBeingTaken) {
                order[&fiber] = {place, due};
            }
        });
    }
    for (vm::Log* log : logs) {
        log->isBeingTaken = false;
        if (!isOpen(machine, log)) {
            continue;
        }
        vm::LogWriter writer(machine, *log);
        writer.scan();
        if (std::shared_ptr<const Opening> opening = Taker(machine, *log).take(roots[log], order)) {
            writer.catchUp(vm::noCall);
            writer.addCheckpoint(std::move(opening));
        }
        writer.handOver();
    }
}

} // namespace cantrip::record
