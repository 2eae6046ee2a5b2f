#include "core/record/checkpoint_restorer.h"

#include "core/fsm/instance_data.h"
#include "core/record/messages.h"
#include "core/vm/execute/operations.h"

#include <algorithm>

namespace cantrip::record {
namespace {

namespace say = record_messages;
using vm::Awaited;
using vm::Fiber;
using vm::Holding;
using vm::Slot;
using vm::Tag;

void require(bool fits) {
    if (!fits) {
        throw Misfit{&say::checkpointDamaged};
    }
}

class Restorer {
public:
    explicit Restorer(const RestoreTarget& target)
        : target_(target), vm_(target.vm), checkpoint_(*target.run.checkpoint), values_(target) {}

    RestoredRun restore() {
        if (target_.instance != nullptr) {
            restoreMachine();
        } else if (vm_.options.tracer != nullptr) {
            vm_.options.tracer->begin(vm_, target_.domain, target_.commons);
        }
        values_.fillBlocks();
        restored_.instance = checkpoint_.instance ? &values_.tableAt(*checkpoint_.instance) : nullptr;
        std::ranges::for_each(checkpoint_.strands, [&](const Checkpoint::Strand& strand) { build(strand); });
        schedule();
        restored_.newVariables = values_.newVariables();
        return std::move(restored_);
    }

private:
    struct Placed {
        const vm::Routine* routine = nullptr;
        const vm::RestPoint* point = nullptr;
        /// In slots from the fiber's first frame.
        std::uint32_t start = 0;

        vm::Code code(std::uint32_t offset) const { return routine->program->code() + routine->codeOffset + offset; }
        std::uint32_t size() const { return routine->frameBytes / sizeof(Slot); }
    };

    void requirePlace(bool fits, const Checkpoint::Frame& frame) const {
        if (!fits) {
            throw Misfit{&say::checkpointPlace, values_.placeOf(frame)};
        }
    }

    void restoreMachine() {
        Diagnostics problems;
        const std::optional<Json> data = parseJson(makeSource({}, checkpoint_.machine), problems);
        require(data.has_value());
        fsm::restoreData(*target_.instance, data.value_or(Json()), {});
        for (const fsm::Instance* each = target_.instance; each != nullptr; each = each->subMachine.get()) {
            if (each->running && each->current == fsm::noState) {
                throw Misfit{&say::checkpointState};
            }
        }
    }

    std::vector<Placed> place(const Checkpoint::Strand& strand) const {
        require(!strand.frames.empty() && strand.frames.size() <= vm_.limits().callDepth + 1);
        std::vector<Placed> frames;
        for (const Checkpoint::Frame& frame : strand.frames) {
            const auto [routine, point] = values_.findRest(frame);
            std::uint32_t start = 0;
            if (!frames.empty()) {
                const Placed& caller = frames.back();
                require(caller.point->kind == Awaited::Call &&
                        (caller.point->callee != nullptr ? caller.point->callee == routine : routine->map->isBlock));
                start = caller.start + (vm::fieldFromEnd(caller.code(caller.point->next), 1) / sizeof(Slot));
            }
            frames.push_back({routine, point, start});
        }
        require(frames.back().point->kind != Awaited::Call);
        return frames;
    }

    /// Which of its machine's runs a script's is.
    static std::size_t runOf(const fsm::Instance& owner, const vm::Program& script) {
        const auto is = [&](const vm::Link& link) {
            return link.program != nullptr && (link.program == &script || link.program == script.details->plain);
        };
        const std::vector<fsm::CompiledConcurrent>& concurrent = owner.type->concurrent;
        const auto found = std::ranges::find_if(concurrent, is, &fsm::CompiledConcurrent::run);
        if (found != concurrent.end() || is(owner.type->onStart)) {
            return found != concurrent.end() ? static_cast<std::size_t>(found - concurrent.begin()) + 1 : 0;
        }
        if (owner.state == nullptr ||
            (!is(owner.state->enter) && !is(owner.state->resume) && !is(owner.state->update))) {
            throw Misfit{&say::checkpointDamaged};
        }
        return concurrent.size() + (is(owner.state->update) ? 2 : 1);
    }

    void attachToMachine(Fiber& root, const Checkpoint::Frame& first, const vm::Program& script) const {
        fsm::Instance* const owner = values_.levelAt(first.level);
        if (owner == nullptr || !owner->running) {
            throw Misfit{&say::checkpointDamaged};
        }
        const std::size_t index = runOf(*owner, script);
        const bool ofState = index > owner->concurrent.size();
        if (index > 0 && !ofState) {
            owner->notify({fsm::Notice::Kind::Concurrent, index - 1});
        }
        root.baseRow = ofState ? owner->board->stateRow : owner->board->machineRow;
        owner->runAt(index) = Run(&root, RunState::Waiting);
    }

    void attach(Fiber& fiber, const Checkpoint::Strand& strand, const vm::Routine& first) {
        const bool isScript = first.entry == first.program->entry;
        if (strand.parent) {
            require(*strand.parent < fibers_.size() && first.map->isBlock);
            const Awaited awaits = checkpoint_.strands[*strand.parent].frames.back().awaits;
            require(awaits == Awaited::Join || awaits == Awaited::Loop);
            fiber.parent = fibers_[*strand.parent];
            fiber.baseRow = fiber.parent->traceRow;
            fiber.depth = fiber.parent->depth;
            return fiber.joinRing(fiber.parent->firstBranch);
        }
        require(strand.part.value_or(0) > 0 ? first.map->isBlock
                                            : isScript && strand.part.has_value() == (target_.instance == nullptr));
        fiber.part = strand.part.value_or(vm::machinePart);
        fiber.log = target_.log;
        fiber.depth = isScript ? 0 : 1;
        if (strand.pausedFor > 0) {
            fiber.extra().pausedFor = strand.pausedFor;
        }
        vm_.adoptRun(fiber);
        if (strand.part) {
            restored_.parts[*strand.part] = Run(&fiber, RunState::Waiting);
        } else {
            attachToMachine(fiber, strand.frames.front(), *first.program);
        }
    }

    /// A replay's code goes through a range as through any list.
    void fillItems(const Holding& holding, const std::vector<Value>& saved, Slot* registers) const {
        require(saved.size() == 2);
        std::vector<Value> items = saved[0].asList();
        std::int64_t next = saved[1].asInt();
        if (saved[0].kind() == Value::Kind::Int) {
            for (std::int64_t each = saved[0].asInt(); each < saved[1].asInt(); ++each) {
                require(items.size() < vm_.limits().listItems);
                items.emplace_back(each);
            }
            next = 0;
        }
        require(next >= 0 && next <= std::ssize(items));
        registers[0] = values_.fitted(items, holding.type, "for");
        require(registers[0].is(Tag::List));
        registers[1] = Slot::integer(next);
    }

    void fillLoop(const Holding& holding, const Checkpoint::Loop& saved, Slot* registers) const {
        if (holding.kind == Holding::Kind::Items) {
            return fillItems(holding, saved.values, registers);
        }
        require(saved.values.size() == (holding.kind == Holding::Kind::Count ? 1 : 3));
        registers[0] = Slot::integer(saved.values[0].asInt());
        if (holding.kind == Holding::Kind::Loop) {
            require(saved.values[1].asFloat() > 0 && saved.values[2].asInt() > 0);
            registers[1] = Slot::of(Tag::Raw, std::bit_cast<std::uint64_t>(saved.start));
            registers[2] = Slot::real(saved.values[1].asFloat());
            registers[3] = Slot::integer(saved.values[2].asInt());
            registers[4] = Slot::integer(saved.values[2].asInt() - 1);
        }
    }

    void fill(Fiber& fiber, const Checkpoint::Strand& strand, const Placed& placed, Filling& filling) {
        std::size_t loops = 0;
        std::size_t operands = 0;
        for (const Holding* holding : placed.routine->map->heldUpTo(placed.point->held)) {
            Slot* const at = vm::offsetBy(fiber.frames->data() + placed.start, holding->at);
            switch (holding->kind) {
            case Holding::Kind::Count:
            case Holding::Kind::Items:
            case Holding::Kind::Loop:
                requirePlace(loops < filling.saved.loops.size(), filling.saved);
                fillLoop(*holding, filling.saved.loops[loops++], at);
                break;
            case Holding::Kind::Pending:
            case Holding::Kind::Constant: {
                const bool isSaved = holding->kind == Holding::Kind::Pending;
                requirePlace(!isSaved || operands < filling.saved.operands.size(), filling.saved);
                *at = isSaved ? values_.fitted(filling.saved.operands[operands++], holding->type,
                                               values_.placeOf(filling.saved))
                              : holding->constant;
                if (holding->index != vm::noHolding && fiber.traceRow != vm::noRow) {
                    vm_.options.tracer->argument(vm_, fiber.traceRow, holding->index, *at);
                }
                break;
            }
            case Holding::Kind::Again: *at = Slot::boolean(true); break;
            case Holding::Kind::CallNumber: *at = Slot::of(Tag::Raw, strand.call); break;
            case Holding::Kind::Body:
                *at = Slot::pointer(Tag::Block, &values_.blockIn(*holding->block, filling));
                break;
            case Holding::Kind::Cleanup: {
                auto* cleanup = vm_.heap.make<vm::Cleanup>();
                cleanup->traceRow = fiber.traceRow;
                cleanup->block = &values_.blockIn(*holding->block, filling);
                cleanup->outer = std::exchange(fiber.cleanups, cleanup);
                break;
            }
            case Holding::Kind::OuterRow:
                *at = Slot::of(Tag::Raw, fiber.traceRow);
                fiber.traceRow = vm_.options.tracer->enter(vm_, fiber.traceRow, holding->index, filling.scope);
                break;
            default: *at = values_.slotFor(*holding, filling);
            }
        }
        requirePlace(loops == filling.saved.loops.size() && operands == filling.saved.operands.size(), filling.saved);
    }

    void awaitGame(Fiber& fiber, const Checkpoint::Strand& strand, const Placed& last) {
        constexpr std::size_t tableField = 8;
        const vm::Code asked = last.code(last.point->asked);
        const Crossing& crossing = *vm::field<const Crossing*>(asked, 0);
        const std::vector<RecordedCall>& calls = target_.run.calls;
        if (strand.call >= calls.size() && target_.run.cut) {
            // The file stops before it says which call this was.
            return;
        }
        require(strand.call < calls.size() && calls[strand.call].kind == CrossingKind::Method &&
                calls[strand.call].name == crossing.name &&
                std::ranges::count(restored_.calls, strand.call, &RestoredRun::OpenCall::index) == 0);
        const bool usesVariables = vm::field(asked, tableField) != vm::noRegister;
        restored_.calls.push_back(
            {strand.call, vm::PendingCall::awaited(vm_, fiber, asked, strand.call), crossing.result,
             usesVariables ? vm::registerAt(fiber.frames->data() + last.start, asked, tableField).as<vm::Table>()
                           : nullptr});
        if (vm::Log* log = target_.log) {
            vm::LoggedCall& logged = log->data->openCalls.emplace_back(vm::LoggedCall{strand.call, &crossing});
            for (const Value& argument : calls[strand.call].arguments) {
                logged.arguments.push_back(vm::toSlot(vm_, argument));
            }
            log->calls = std::max(log->calls, strand.call + 1);
            std::ranges::sort(log->data->openCalls, {}, &vm::LoggedCall::number);
        }
        if (vm_.options.tracer != nullptr && fiber.traceRow != vm::noRow) {
            vm_.options.tracer->answered(fiber.traceRow, AnswerSource::Recorded);
        }
    }

    void build(const Checkpoint::Strand& strand) {
        const std::vector<Placed> frames = place(strand);
        const Placed& last = frames.back();
        Fiber& fiber = *vm_.heap.make<Fiber>();
        fiber.vm = &vm_;
        fiber.phase = last.point->kind == Awaited::Join ? Fiber::Phase::Joining : Fiber::Phase::Waiting;
        fiber.racing = last.point->racing;
        fiber.pc = last.code(last.point->next);
        fiber.frameStart = last.start;
        fiber.frameEnd = last.start + last.size();
        fiber.waitingSince = vm_.clock.now();
        fiber.due = last.point->kind == Awaited::Condition ? Fiber::everyTick : strand.due;

        std::uint32_t size = 0;
        std::ranges::for_each(frames, [&](const Placed& each) { size = std::max(size, each.start + each.size()); });
        // A fiber is resumed without asking for room, as one that had run before would have made it.
        Slot* const bottom = vm_.top;
        vm_.openFrame(bottom + 1, size * sizeof(Slot));
        vm_.frame = vm_.top = bottom;
        fiber.frames = &vm::makeListItems(vm_.heap, size);
        fiber.frames->used = size;
        std::fill_n(fiber.frames->data(), size, Slot::unset());

        attach(fiber, strand, *frames.front().routine);
        fiber.depth += static_cast<std::uint32_t>(frames.size() - 1);
        fiber.traceRow = fiber.baseRow;
        std::optional<Slot> board;
        std::uint32_t scope = 0;
        for (std::size_t index = 0; index < frames.size(); ++index) {
            if (index > 0) {
                const Placed& caller = frames[index - 1];
                fiber.frames->data()[frames[index].start - 1] =
                    Slot::pointer(Tag::Raw, caller.code(caller.point->next), caller.size());
            }
            Filling filling =
                values_.beginFilling(strand.frames[index], *frames[index].routine, board ? &*board : nullptr);
            if (index == 0 && strand.parent) {
                filling.scope = scopes_[*strand.parent];
            }
            fill(fiber, strand, frames[index], filling);
            scope = filling.scope;
            board = filling.board;
        }
        if (last.point->kind == Awaited::Game) {
            awaitGame(fiber, strand, last);
        }
        if (target_.log != nullptr) {
            target_.log->parts = std::max(target_.log->parts, strand.part.value_or(0));
        }
        fibers_.push_back(&fiber);
        scopes_.push_back(scope);
    }

    void schedule() {
        std::multimap<std::uint32_t, std::size_t> byOrder;
        for (std::size_t index = 0; index < fibers_.size(); ++index) {
            byOrder.emplace(checkpoint_.strands[index].order, index);
        }
        for (const auto& [order, index] : byOrder) {
            Fiber& fiber = *fibers_[index];
            const Awaited awaits = checkpoint_.strands[index].frames.back().awaits;
            if (awaits == Awaited::Condition) {
                vm_.clock.addCondition(fiber, true);
            } else if (awaits == Awaited::Timer || awaits == Awaited::Loop) {
                vm_.clock.addTimer(fiber, checkpoint_.strands[index].turn);
            }
        }
    }

    const RestoreTarget& target_;
    vm::Vm& vm_;
    const Checkpoint& checkpoint_;
    CheckpointValues values_;
    /// By strand, each with the variables that a trace shows where it waits.
    std::vector<Fiber*> fibers_;
    std::vector<std::uint32_t> scopes_;
    RestoredRun restored_;
};

} // namespace

Result<RestoredRun> restoreCheckpoint(const RestoreTarget& target) {
    try {
        require(target.commons.size() == target.vm.commonTypes(target.domain).size() &&
                std::ranges::count(target.commons, Tag::Unset, &Slot::tag) == 0);
        return Restorer(target).restore();
    } catch (const Misfit& misfit) {
        return Refusal{misfit.message, {misfit.argument}};
    } catch (const vm::Fault&) {
        return Refusal{&say::checkpointDamaged};
    }
}

} // namespace cantrip::record
