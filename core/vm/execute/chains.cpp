// The ways into the machine for a state machine's scripts.
#include "core/vm/execute/scope.h"

namespace cantrip::vm {
namespace {

[[gnu::always_inline]] inline Code enter(Vm& vm, Slot* base, const Program& program, Board& board, Caller caller) {
    vm.pc = program.entry;
    vm.openFrame(base, program.frameBytes);
    const Slot* const commons = board.contents().data();
    for (std::size_t index = 0; index < program.commonsRead; ++index) {
        base[index].assign(commons[index]);
    }
    base[board.commonCount].assign(boardSlot(board, caller));
    return program.entry;
}

/// A crowd does not fit the cache, so each board is asked for well ahead, and then what it points to.
[[gnu::always_inline]] inline void prefetchAhead([[maybe_unused]] Board* const* boards) {
#ifdef __GNUC__
    __builtin_prefetch(&boards[8]->steady);
    __builtin_prefetch(boards[8]->contents().data() + 3);
    if (const Log* log = boards[2]->log; log != nullptr) {
        __builtin_prefetch(log->cursor);
        __builtin_prefetch(log->cursor + 4);
        __builtin_prefetch(log->data.get());
    }
    __builtin_prefetch(boards[4]->log);
    if (const std::span<const Slot> slots = boards[4]->contents(); !slots.empty()) {
        __builtin_prefetch(slots.front().as());
        __builtin_prefetch(slots.back().as());
    }
#endif
}

} // namespace

Run Vm::runLink(const Link& link, Board& board, std::uint32_t visit) {
    const Scope scope(*this);
    pc = link.program->entry;
    activation->cannotWait = link.program->cannotWait;
    // Only a script that may outlast the state's visit has its row outside that one's.
    const bool mayOutlast = link.role == Role::Machine && !link.program->cannotWait;
    activation->traceRow = activation->baseRow = mayOutlast ? board.machineRow : board.stateRow;
    activation->log = board.log;
    activation->part = machinePart;
    execute([&] { return enter(*this, activation->base, *link.program, board, {link.role, visit}); });
    return outcome();
}

std::optional<Run> Vm::runSteady(const std::vector<Board*>& boards, std::size_t& index, std::size_t end) {
    const Scope scope(*this);
    Activation& run = *activation;
    pc = boards[index]->steady->entry;
    run.part = machinePart;
    execute([&]() -> Code {
        for (; index < end && boards[index]->steady != nullptr; ++index) {
            if (index + 8 < end) {
                prefetchAhead(&boards[index]);
            }
            Board& board = *boards[index];
            if ((run.log = board.log) != nullptr && !logging::turn(*this, *board.log)) {
                board.steady = nullptr;
                break;
            }
            steadyBoard = &board;
            renewBudget();
            Code next = enter(*this, run.base, *board.steady, board, {Role::State, board.visit});
            while (next != nullptr) {
                next = dispatch(*this, frame, next);
            }
            if (!run.result.is(Tag::Unset) || run.root != nullptr || board.steady == nullptr || hasChores_) {
                return nullptr;
            }
        }
        steadyBoard = nullptr;
        run.log = nullptr;
        return nullptr;
    });
    return std::exchange(steadyBoard, nullptr) != nullptr ? std::optional(outcome()) : std::nullopt;
}

} // namespace cantrip::vm
