#include "core/debug/machine_tracer.h"

namespace cantrip {
namespace {

using SiteKind = TraceSite::Kind;

std::string nameOf(const fsm::Instance& instance, fsm::StateId state) {
    return std::string(vm::textOf(instance.nameOf(state).slot));
}

TransitionId idOf(const fsm::CompiledTransition& transition) {
    const bool isOwn = transition.from != fsm::noState;
    return {isOwn ? std::optional(static_cast<std::uint32_t>(transition.from)) : std::nullopt, transition.index};
}

std::string partOf(const fsm::Instance& instance, const fsm::CompiledTransition& transition) {
    return (transition.from == fsm::noState ? "anyState" : nameOf(instance, transition.from) + ".transitions") + '[' +
           std::to_string(transition.index) + ']';
}

} // namespace

std::uint32_t MachineTracer::numberOf(const fsm::Instance& instance) {
    const auto [entry, isNew] = machines_.emplace(instance.type->checked.get(), machines_.size());
    if (isNew) {
        data_->machines.push_back(instance.type->checked);
    }
    return entry->second;
}

std::uint32_t MachineTracer::numberOf(std::string_view name) {
    auto found = names_.find(name);
    if (found == names_.end()) {
        found = names_.emplace(data_->names.emplace_back(name), names_.size()).first;
    }
    return found->second;
}

RowId MachineTracer::enter(const fsm::Instance& instance, RowId parent, SiteKind kind, const std::string& part,
                           const std::string& name, std::span<const vm::Slot> arguments) {
    const auto [site, isNew] = sites_.try_emplace({numberOf(instance), part, name, arguments.size()});
    if (isNew) {
        site->second = builder_.addSite(
            {.kind = kind,
             .name = name,
             .source = std::make_shared<const Source>(SourceId{instance.type->file()->id().document, part}, name),
             .range = {0, static_cast<std::uint32_t>(name.size())},
             .arguments = std::vector<TraceSite::Argument>(arguments.size())});
    }
    const RowId row = builder_.enter(instance.vm, parent, site->second, instance.board->traceScope);
    for (std::uint32_t index = 0; row != noRow && index < arguments.size(); ++index) {
        builder_.argument(instance.vm, row, index, arguments[index]);
    }
    return row;
}

void MachineTracer::leave(const fsm::Instance& instance, RowId& row) {
    if (row != noRow) {
        builder_.leave(instance.vm, std::exchange(row, noRow), vm::Slot::unset());
    }
}

void MachineTracer::add(const fsm::Instance& instance, Happening happening) {
    happening.machine = numberOf(instance);
    if (!builder_.isFull()) {
        data_->happenings.push_back(happening);
    }
    levels_[instance.level].tested = builder_.nextRow();
}

void MachineTracer::noteSituation(const fsm::Instance& instance) {
    if (builder_.isFull()) {
        return;
    }
    // It holds from the step that has just been taken.
    MachineHistoryData::Situation situation{std::max<StepId>(builder_.nextStep(), 1) - 1, data_->ticks.size() - 1};
    for (const fsm::Instance* each = &instance.outermost; each != nullptr && each->running;
         each = each->subMachine.get()) {
        MachineHistoryData::Level level{numberOf(*each), numberOf(nameOf(*each, each->current)),
                                        each->board->enteredAt};
        for (const fsm::StackedState& stacked : each->stack) {
            level.stack.push_back(numberOf(nameOf(*each, stacked.state)));
        }
        level.lastTransition = each->level < levels_.size() ? levels_[each->level].lastTransition : std::nullopt;
        situation.levels.push_back(std::move(level));
    }
    data_->situations.push_back(std::move(situation));
}

void MachineTracer::begin(fsm::Instance& instance) {
    vm::Board& board = *instance.board;
    if (data_->ticks.empty()) {
        builder_.begin(instance.vm, instance.type->checked->domain, board.contents().first(board.commonCount));
        beginTick(instance);
    }
    levels_.resize(instance.level + 1);
    levels_.back() = {};
    board.machineRow = board.stateRow = instance.level > 0 ? levels_[instance.level - 1].visit : noRow;
    board.traceScope = 0;
    // Last first, because a scope lists its innermost variable first.
    const std::vector<Parameter>& variables = *instance.type->variables;
    for (std::size_t index = variables.size(); index-- > 0;) {
        board.traceScope = builder_.declare(instance.vm, board.traceScope,
                                            builder_.addName({variables[index].name, variables[index].type}),
                                            *board.contents()[board.commonCount + index].as<vm::Cell>());
    }
}

void MachineTracer::beginTick(const fsm::Instance& instance) {
    if (!builder_.isFull() || data_->ticks.empty()) {
        data_->ticks.push_back({instance.vm.clock.now(), data_->happenings.size()});
        builder_.noteTick(instance.vm.clock.now());
    }
}

void MachineTracer::fire(fsm::Instance& instance, const fsm::Notice& notice) {
    Rows& rows = levels_[instance.level];
    const fsm::CompiledTransition* const transition = notice.transition;
    const std::string part = transition != nullptr ? partOf(instance, *transition) : "→" + std::string(notice.name);
    rows.lastTransition = transition != nullptr ? std::optional(idOf(*transition)) : std::nullopt;
    rows.open = enter(instance, instance.board->machineRow, SiteKind::Transition, part,
                      nameOf(instance, instance.previous) + " → " + std::string(notice.name), {});
    instance.board->stateRow = rows.open;
    noteSituation(instance);
}

void MachineTracer::test(const fsm::Instance& instance, const fsm::Notice& notice) {
    const RowId first = levels_[instance.level].tested;
    const bool ranCondition = notice.transition->when.program != nullptr && first < builder_.nextRow();
    add(instance, {.kind = Happening::Kind::Tested,
                   .trial = static_cast<fsm::Trial>(notice.number),
                   .transition = idOf(*notice.transition),
                   .condition = ranCondition ? first : noRow});
}

void MachineTracer::notice(fsm::Instance& instance, const fsm::Notice& notice) {
    using enum fsm::Notice::Kind;
    if (notice.kind == Starting) {
        begin(instance);
    }
    if (instance.level >= levels_.size()) {
        return;
    }
    vm::Board& board = *instance.board;
    Rows& rows = levels_[instance.level];
    const std::string name(notice.kind == Entered ? nameOf(instance, instance.current) : notice.name);
    switch (notice.kind) {
    case Turn: return instance.level == 0 ? beginTick(instance) : void();
    case Entered:
        board.stateRow = rows.visit = enter(instance, board.machineRow, SiteKind::State, name, name, notice.values);
        add(instance, {.kind = Happening::Kind::Entered, .name = numberOf(name)});
        return noteSituation(instance);
    case Left:
        leave(instance, rows.visit);
        board.stateRow = board.machineRow;
        return;
    case Event:
        board.stateRow = rows.open = enter(instance, rows.visit, SiteKind::Event, "⚡" + name, name, notice.values);
        return add(instance, {.kind = Happening::Kind::Event, .name = numberOf(name)});
    case Taking: {
        const std::string part = partOf(instance, *notice.transition);
        board.stateRow = rows.taking = enter(instance, rows.open, SiteKind::Transition, part, part, {});
        return;
    }
    case Handled: {
        leave(instance, rows.taking);
        const RowId event = rows.open;
        leave(instance, rows.open);
        if (event != noRow && static_cast<fsm::Fate>(notice.number) == fsm::Fate::Dropped) {
            builder_.setOutcome(event, TraceRow::Outcome::Dropped);
        }
        board.stateRow = rows.visit;
        return;
    }
    case Concurrent: return data_->concurrentRuns[{numberOf(instance), notice.number}].push_back(builder_.nextRow());
    case Polling: return add(instance, {Happening::Kind::Polling});
    case Closed: return add(instance, {Happening::Kind::Closed});
    case Tested: return test(instance, notice);
    case Firing: return fire(instance, notice);
    case Fired: return leave(instance, rows.open);
    case Starting:
    case Stopped:
    case Restored: return noteSituation(instance);
    default: return;
    }
}

} // namespace cantrip
