#include "core/record/checkpoint_values.h"

#include "core/record/messages.h"
#include "core/record/script_capture.h"
#include "core/vm/execute/operations.h"

#include <algorithm>
#include <set>

namespace cantrip::record {
namespace {

namespace say = record_messages;
using vm::Holding;
using vm::Slot;
using vm::Tag;

} // namespace

CheckpointValues::CheckpointValues(const RestoreTarget& target)
    : target_(target), vm_(target.vm), checkpoint_(*target.run.checkpoint),
      recordedSources_(sourcesOf(*target.run.script)), homes_(checkpoint_.cells.size()),
      tables_(checkpoint_.tables.size()), noBoard_(vm_.heap.make<vm::Board>()) {
    noBoard_->table = vm_.heap.make<vm::Table>();
    // The text that is replayed may go by another name than the one that was recorded.
    const SourcePtr today =
        target.instance != nullptr ? target.instance->type->file() : target.scripts[0]->details->source;
    std::set<const vm::Program*> programs(target.scripts.begin(), target.scripts.end());
    for (const vm::Program* script : target.scripts) {
        programs.insert(script->details->modules);
    }
    for (const vm::Program* program : programs) {
        for (const vm::Routine& routine : program->details->routines) {
            SourceId id = routine.source->id();
            id.document = id.document == today->id().document ? target.run.script->source->id().document : id.document;
            routines_.emplace(std::move(id), &routine);
        }
    }
    for (const Checkpoint::Frame& block : checkpoint_.blocks) {
        const vm::Routine& routine = findRoutine(
            block, [](const vm::FrameMap& map, std::uint32_t offset) { return map.isBlock && map.offset == offset; });
        blocks_.push_back(&newBlock(routine, routine.map->captures));
        vm_.blocksById[blocks_.size()] = vm::Pin(blocks_.back());
    }
}

template <class Matches>
const vm::Routine& CheckpointValues::findRoutine(const Checkpoint::Frame& frame, const Matches& matches) const {
    const auto then = recordedSources_.find(frame.source);
    if (then == recordedSources_.end() || frame.offset > then->second->text().size()) {
        throw Misfit{&say::checkpointDamaged};
    }
    const auto [first, last] = routines_.equal_range(frame.source);
    std::optional<std::uint32_t> offset = frame.offset;
    if (first != last && first->second->source->text() != then->second->text()) {
        offset = target_.relocate(*then->second, *first->second->source, frame.offset);
    }
    for (auto each = first; offset && each != last; ++each) {
        const vm::Routine& routine = *each->second;
        if (matches(*routine.map, *offset) && vm_.catalogue().serves(target_.domain, routine.domain)) {
            return routine;
        }
    }
    throw Misfit{&say::checkpointPlace, placeOf(frame)};
}

std::string CheckpointValues::placeOf(const Checkpoint::Frame& frame) const {
    const Position place = recordedSources_.at(frame.source)->position(frame.offset);
    return frame.source.label() + ':' + std::to_string(place.line) + ':' + std::to_string(place.column);
}

std::pair<const vm::Routine*, const vm::RestPoint*> CheckpointValues::findRest(const Checkpoint::Frame& frame) const {
    const vm::RestPoint* point = nullptr;
    const vm::Routine& routine = findRoutine(frame, [&](const vm::FrameMap& map, std::uint32_t offset) {
        const auto found = std::ranges::find_if(
            map.points, [&](const vm::RestPoint& each) { return each.offset == offset && each.kind == frame.awaits; });
        point = found != map.points.end() ? &*found : nullptr;
        return point != nullptr;
    });
    return {&routine, point};
}

vm::Closure& CheckpointValues::newBlock(const vm::Routine& routine, std::size_t captures) const {
    auto* block = vm_.heap.make<vm::Closure>(captures * sizeof(Slot));
    block->routine = &routine;
    block->count = static_cast<std::uint32_t>(captures);
    block->log = target_.log;
    std::ranges::fill(block->captures(), Slot::unset());
    return *block;
}

void CheckpointValues::showFlatVariables(const Checkpoint::Frame& saved, const vm::Routine& routine,
                                         std::span<const Holding* const> held) {
    if (vm_.options.tracer == nullptr || !routine.function.empty()) {
        return;
    }
    Filling filling = beginFilling(saved, routine, nullptr);
    for (const Holding* holding : held) {
        if (holding->kind == Holding::Kind::Variable && holding->isFlat) {
            slotFor(*holding, filling);
        }
    }
    flatScopes_[routine.source.get()] = filling.scope;
}

void CheckpointValues::fillBlocks() {
    for (const Checkpoint::Strand& strand : checkpoint_.strands) {
        for (const Checkpoint::Frame& frame : strand.frames) {
            const auto [routine, point] = findRest(frame);
            showFlatVariables(frame, *routine, routine->map->heldUpTo(point->held));
        }
    }
    for (std::size_t index = 0; index < blocks_.size(); ++index) {
        const vm::FrameMap& map = *blocks_[index]->routine->map;
        showFlatVariables(checkpoint_.blocks[index], *blocks_[index]->routine, map.heldUpTo(map.captures - 1));
    }
    for (std::size_t index = 0; index < blocks_.size(); ++index) {
        vm::Closure& block = *blocks_[index];
        Filling filling = beginFilling(checkpoint_.blocks[index], *block.routine, nullptr);
        for (std::size_t capture = 0; capture < block.count; ++capture) {
            block.captures()[capture] = slotFor(block.routine->map->holdings[capture], filling);
        }
    }
}

vm::Closure& CheckpointValues::blockIn(const vm::Routine& routine, Filling& filling) {
    vm::Closure& block = newBlock(routine, routine.map->captures);
    for (std::size_t capture = 0; capture < block.count; ++capture) {
        block.captures()[capture] = slotFor(routine.map->holdings[capture], filling);
    }
    return block;
}

fsm::Instance* CheckpointValues::levelAt(std::optional<std::uint32_t> level) const {
    return level && target_.instance != nullptr ? target_.instance->atLevel(*level) : nullptr;
}

Filling CheckpointValues::beginFilling(const Checkpoint::Frame& saved, const vm::Routine& routine,
                                       const Slot* inherited) {
    Filling filling{saved, routine,
                    inherited != nullptr && !routine.map->isBlock ? *inherited : boardSlot(*noBoard_, {})};
    if (const fsm::Instance* owner = levelAt(saved.level)) {
        filling.board = boardSlot(*owner->board, {saved.role, saved.ofThisVisit ? owner->visit : UINT32_MAX});
    }
    if (routine.function.empty()) {
        const auto flat = flatScopes_.find(routine.source.get());
        filling.scope = flat != flatScopes_.end() ? flat->second : filling.board.as<vm::Board>()->traceScope;
    }
    return filling;
}

Slot CheckpointValues::fitted(const Value& value, Type type, std::string_view what) const {
    const Slot slot = vm::convertOutsideRun(vm_, vm::toSlot(vm_, value), type.kind > TypeKind::Number ? Type() : type);
    if (slot.is(Tag::Unset)) {
        throw Misfit{&say::checkpointVariable, std::string(what)};
    }
    return slot;
}

vm::Cell& CheckpointValues::cellAt(std::uint32_t index, Type type, const std::string& name) {
    if (index >= homes_.size()) {
        throw Misfit{&say::checkpointDamaged};
    }
    Home& home = homes_[index];
    const Checkpoint::Cell& saved = checkpoint_.cells[index];
    if (const fsm::Instance* owner = home.cell == nullptr ? levelAt(saved.level) : nullptr) {
        const Parameter* declared = owner->board->table->declaration(saved.name);
        home = {&owner->board->table->cell(vm_.heap, saved.name), declared != nullptr ? declared->type : Type()};
    } else if (home.cell == nullptr) {
        home = {vm_.heap.make<vm::Cell>(), type};
        home.cell->value = saved.value ? fitted(*saved.value, type, name) : Slot::unset();
    }
    // Each of those who share it may store what its own type allows.
    if (home.type != type) {
        throw Misfit{&say::checkpointVariable, name};
    }
    return *home.cell;
}

vm::Table& CheckpointValues::tableAt(std::uint32_t index) {
    if (index >= tables_.size()) {
        throw Misfit{&say::checkpointDamaged};
    }
    if (tables_[index] == nullptr) {
        tables_[index] = vm_.heap.make<vm::Table>();
        const fsm::Instance* owner = levelAt(checkpoint_.tables[index].level);
        tables_[index]->outer = owner != nullptr ? owner->board->table : nullptr;
        for (const Checkpoint::Variable& variable : checkpoint_.tables[index].variables) {
            tables_[index]->cells->emplace(variable.name, &cellAt(variable.cell, Type(), variable.name));
        }
    }
    return *tables_[index];
}

vm::Cell& CheckpointValues::cellFor(const Holding& holding, Filling& filling) {
    std::size_t earlier = filling.seen[holding.name]++;
    const auto saved = std::ranges::find_if(filling.saved.variables, [&](const Checkpoint::Variable& each) {
        return each.name == holding.name && earlier-- == 0;
    });
    vm::Cell* cell =
        saved != filling.saved.variables.end() ? &cellAt(saved->cell, holding.type, holding.name) : nullptr;
    if (vm::Table& blackboard = *filling.board.as<vm::Board>()->table; cell == nullptr && holding.onBlackboard) {
        const Parameter* declared = blackboard.declaration(holding.name);
        cell =
            declared != nullptr && declared->type == holding.type ? &blackboard.cell(vm_.heap, holding.name) : nullptr;
    }
    // Any other variable is checked for a value when it is read.
    if (holding.onBlackboard && (cell == nullptr || cell->value.is(Tag::Unset))) {
        throw Misfit{&say::checkpointVariable, holding.name};
    }
    if (cell == nullptr) {
        newVariables_.insert(holding.name);
    }
    return cell != nullptr ? *cell : *vm_.heap.make<vm::Cell>();
}

Slot CheckpointValues::contextFor(const Filling& filling) const {
    const vm::Program* script =
        filling.routine.program->entry != nullptr ? filling.routine.program : target_.scripts[0];
    vm::Closure& context =
        newBlock(script->details->routines.front(), target_.commons.size() + (target_.instance != nullptr ? 1 : 0));
    std::ranges::fill(context.captures(), filling.board);
    std::ranges::copy(target_.commons, context.captures().begin());
    return Slot::pointer(Tag::Block, &context);
}

Slot CheckpointValues::slotFor(const Holding& holding, Filling& filling) {
    switch (holding.kind) {
    case Holding::Kind::Common: return target_.commons.at(holding.index);
    case Holding::Kind::Board: return filling.board;
    case Holding::Kind::Context: return contextFor(filling);
    case Holding::Kind::Scope: return Slot::of(Tag::Raw, filling.scope);
    case Holding::Kind::Table:
        if (filling.table == nullptr) {
            filling.table = filling.saved.table ? &tableAt(*filling.saved.table) : vm_.heap.make<vm::Table>();
        }
        return Slot::pointer(Tag::Table, filling.table);
    default: break;
    }
    vm::Cell*& cell = filling.cells[holding.index];
    if (cell == nullptr) {
        cell = &cellFor(holding, filling);
        if (vm::Tracer* tracer = vm_.options.tracer; tracer != nullptr && !holding.name.empty()) {
            filling.scope = tracer->declare(vm_, filling.scope, tracer->addName({holding.name, holding.type}), *cell);
        }
    }
    return Slot::pointer(Tag::Cell, cell);
}

} // namespace cantrip::record
