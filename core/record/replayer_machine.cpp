// How a replay plays the game's side to a state machine.
#include "core/fsm/saved_game.h"
#include "core/record/line_words.h"
#include "core/record/machine_journal.h"
#include "core/record/replayer.h"
#include "core/record/run_keeper.h"
#include "core/vm/compile/compiler.h"
#include "core/vm/run_control.h"

#include <algorithm>

namespace cantrip {
namespace {

using fsm::Command;

void gatherScripts(const fsm::CompiledMachine& machine, std::set<const fsm::CompiledMachine*>& seen, bool recorded,
                   std::vector<vm::Program*>& scripts) {
    if (!seen.insert(&machine).second) {
        return;
    }
    for (const Script& script : machine.scripts) {
        scripts.push_back(&vm::variantOf(*script.program(), {.recorded = recorded}));
    }
    for (const fsm::CompiledState& state : machine.states) {
        if (state.subMachine) {
            gatherScripts(*state.subMachine, seen, recorded, scripts);
        }
    }
}

} // namespace

const Machine& Replayer::play(Runtime& runtime, const MachineType& type, const std::map<std::string, Value>& edits,
                              double dt, std::shared_ptr<fsm::Observer> observer) {
    prepare(runtime, dt);
    machine_ = type.createFromValues(commonsFor(type.domain(), edits));
    if (!machine_) {
        return machine_;
    }
    if (observer) {
        machine_.instance()->observe(std::move(observer));
    }
    machine_.listen([this](const MachineEvent& event) { hear(event); });
    if (run_.checkpoint) {
        resumeMachine();
    }
    playEvents();
    return machine_;
}

void Replayer::resumeMachine() {
    for (const auto& [change, state] : run_.checkpoint->stateChanges) {
        if (change >= Command::Add && change <= Command::Remove) {
            obey(change, state, {});
        }
    }
    fsm::Instance& instance = *machine_.instance();
    const std::span<const vm::Slot> commons = instance.board->contents().first(instance.board->commonCount);
    record::RestoreTarget target{
        *vm_, run_, relocate_, {}, {commons.begin(), commons.end()}, instance.type->checked->domain, &instance};
    auto* const keeper = dynamic_cast<record::RunKeeper*>(vm_->logKeeper.get());
    if (record::MachineJournal* journal = keeper != nullptr ? keeper->journalOf(instance) : nullptr) {
        target.log = &journal->open();
    }
    std::set<const fsm::CompiledMachine*> seen;
    gatherScripts(*instance.type, seen, target.log != nullptr, target.scripts);
    restore(target);
}

/// The game's listeners and state objects had control here, and what they did to the machine is done again.
void Replayer::hear(const MachineEvent& event) {
    const std::string name(line_words::tellings[static_cast<std::size_t>(event.kind)]);
    const std::vector<Value> arguments{std::string(event.name),
                                       event.document == machine_.instance()->type->file()->id().document
                                           ? run_.script->source->id().document
                                           : std::string(event.document)};
    const bool isAlwaysRecorded = event.kind == MachineEvent::Kind::Enter || event.kind == MachineEvent::Kind::Dropped;
    if (!book_.hasParted() && !book_.comesNext(CrossingKind::Machine, name, arguments, vm_->clock.now())) {
        if (!isAlwaysRecorded) {
            return;
        }
        if (brokenOff_ && book_.isUsedUp()) {
            return breakOff();
        }
    }
    if (const std::optional<std::uint32_t> call =
            book_.match(CrossingKind::Machine, name, arguments, vm_->clock.now())) {
        applyDuring(*call, UINT32_MAX);
    }
}

void Replayer::command(const RecordedEvent& event) {
    const auto* const word = std::ranges::find(line_words::commands, event.text);
    if (!run_.script->isMachine && event.values.size() == 2 && (event.text == "pause" || event.text == "resume")) {
        const auto part = parts_.find(static_cast<std::uint32_t>(event.values[1].asInt()));
        return part != parts_.end() ? setPaused(part->second, event.text == "pause") : void();
    }
    if (!machine_ || word == line_words::commands.end() || event.values.empty()) {
        return;
    }
    const std::string& name = event.values[0].asString();
    const std::span<const Value> values = std::span(event.values).subspan(1);
    try {
        if (word != &line_words::commands.back()) {
            obey(static_cast<Command>(word - line_words::commands.begin()), name, values);
        } else if (!values.empty()) {
            vm_->globals->cell(vm_->heap, name).value = vm::toSlot(*vm_, values[0]);
        }
    } catch (const vm::Fault&) {
        // Today's catalogue lacks the value's type.
        book_.part();
    }
}

/// An edited machine may refuse any of these, as it would have refused the game.
void Replayer::obey(Command command, const std::string& name, std::span<const Value> values) {
    const auto at = [&](std::size_t index) { return index < values.size() ? values[index] : Value(); };
    const auto number = [&](std::size_t index) { return static_cast<std::size_t>(at(index).asInt()); };
    fsm::Instance& instance = *machine_.instance();
    fsm::Instance* const level = instance.atLevel(number(0));
    switch (command) {
    case Command::Start: return static_cast<void>(machine_.start(name));
    case Command::Restore: return restoreSave(name, at(0));
    case Command::Stop: return machine_.stop();
    case Command::Pause: return machine_.pause();
    case Command::Resume: return machine_.resume();
    case Command::Change:
        return static_cast<void>(machine_.changeStateWithValues(name, at(0).asList(), at(1).asBool()));
    case Command::Add: return static_cast<void>(machine_.addState(name, nullptr));
    case Command::Bind: return static_cast<void>(machine_.bindState(name, std::make_shared<StateObject>()));
    case Command::Unbind: return static_cast<void>(machine_.bindState(name, nullptr));
    case Command::Remove: return static_cast<void>(machine_.removeState(name));
    case Command::Request:
        if (instance.running && number(0) < fsm::requestWords.size()) {
            const fsm::Held arguments(at(1).asList().empty() ? vm::Slot::null() : vm::toSlot(*vm_, at(1)));
            static_cast<void>(instance.requestFromGame(static_cast<fsm::Request::Kind>(number(0)), name, arguments));
        }
        return;
    case Command::Set:
        if (level != nullptr) {
            const Variables blackboard(*vm_, vm::Slot::pointer(vm::Tag::Table, level->board->table));
            values.size() > 1 ? static_cast<void>(blackboard.set(name, values[1])) : blackboard.remove(name);
        }
        return;
    case Command::Cancel:
        return level != nullptr && number(1) < level->runCount() ? level->runAt(number(1)).cancel() : void();
    case Command::Field: return vm::writeNamedField(*vm_, vm::toSlot(*vm_, at(0)), name, vm::toSlot(*vm_, at(1)), true);
    case Command::Destroy: machine_ = {}; return vm_->halt();
    }
}

void Replayer::restoreSave(const std::string& saved, const Value& objects) {
    ObjectIds ids;
    if (run_.script->withGame) {
        ids.objectWith = [&](std::string_view type, std::uint64_t id) {
            const auto found = std::ranges::find_if(objects.asList(), [&](const Value& each) {
                const std::vector<Value>& entry = each.asList();
                return entry.size() == 3 && entry[0].asString() == type &&
                       static_cast<std::uint64_t>(entry[1].asInt()) == id;
            });
            return found != objects.asList().end() ? found->asList()[2] : Value();
        };
    }
    static_cast<void>(restoreMachine(machine_, saved, ids));
}

} // namespace cantrip
