#include "core/record/replayer.h"

#include "core/record/checkpoint_restorer.h"
#include "core/record/checkpoint_taker.h"
#include "core/vm/compile/compiler.h"
#include "core/vm/execute/log_writer.h"

#include <algorithm>
#include <cmath>

namespace cantrip {
namespace {

using Kind = RecordedEvent::Kind;

std::uint32_t eventsBeforeGap(const RecordedRun& run) {
    return static_cast<std::uint32_t>(run.gap() != nullptr ? run.gap() - run.events.data() : std::ssize(run.events));
}

std::size_t countBeforeGap(const RecordedRun& run, Kind kind) {
    const auto usable = std::span(run.events).first(eventsBeforeGap(run));
    return static_cast<std::size_t>(std::ranges::count(usable, kind, &RecordedEvent::kind));
}

void findLastId(const Value& value, std::uint64_t& last, std::set<const void*>& seen) {
    const bool nests = value.kind() == Value::Kind::List || !value.asRecord().fields.empty();
    last = std::max(last, value.asRecord().id);
    if (nests && seen.insert(value.identity()).second) {
        std::ranges::for_each(value.asList(), [&](const Value& item) { findLastId(item, last, seen); });
        std::ranges::for_each(value.asRecord().fields,
                              [&](const auto& field) { findLastId(field.second, last, seen); });
    }
}

std::uint64_t lastObjectId(const RecordedRun& run) {
    std::uint64_t last = 0;
    std::set<const void*> seen;
    const auto visit = [&](const Value& value) { findLastId(value, last, seen); };
    for (const std::optional<Value>& common : run.commons) {
        visit(common.value_or(Value()));
    }
    for (const RecordedCall& call : run.calls) {
        std::ranges::for_each(call.arguments, visit);
        visit(call.result.value_or(Value()));
    }
    for (const RecordedEvent& event : run.events) {
        std::ranges::for_each(event.values, visit);
    }
    return last;
}

bool losesEnd(const RecordedRun& run) {
    return run.gap() != nullptr && run.gap()->text != gap_reasons::continued;
}

bool changesWorld(const RecordedEvent& event) {
    return event.kind == Kind::Destroyed || event.kind == Kind::Variable;
}

} // namespace

Replayer::Replayer(const RecordedRun& run, Seam& fallback, record::Relocate relocate)
    : run_(run), fallback_(fallback), relocate_(std::move(relocate)), usableEvents_(eventsBeforeGap(run)),
      printsLeft_(countBeforeGap(run, Kind::Print)), brokenOff_((run.cut || losesEnd(run)) && !run.hasEnded()),
      losesEnd_(losesEnd(run)), book_(run, countBeforeGap(run, Kind::Call)) {
    for (std::uint32_t index = 0; index < usableEvents_; ++index) {
        const RecordedEvent& event = run.events[index];
        if (event.kind == Kind::Wake) {
            callEvents_[event.number].wake = index;
        } else if (event.during && event.kind != Kind::Failure) {
            callEvents_[*event.during].during.push_back(index);
        }
    }
}

std::vector<std::optional<Value>> Replayer::commonsFor(DomainId domain, const std::map<std::string, Value>& edits) {
    const Catalogue& then = *run_.script->catalogue;
    const std::span<const Parameter> recordedParameters =
        then.commonParameters(then.findDomain(run_.script->options.domain));
    std::vector<std::optional<Value>> commons;
    for (const Parameter& parameter : vm_->catalogue().commonParameters(domain)) {
        const auto index = static_cast<std::size_t>(
            std::ranges::find(recordedParameters, parameter.name, &Parameter::name) - recordedParameters.begin());
        std::optional<Value>& value =
            commons.emplace_back(index < run_.commons.size() ? run_.commons[index] : std::nullopt);
        const auto edit = edits.find(parameter.name);
        if (edit == edits.end() || value == edit->second) {
            continue;
        }
        const Record before = value.value_or(Value()).asRecord();
        Record after = edit->second.asRecord();
        if (before.id == 0 || after.type != before.type || (after.id != 0 && after.id != before.id)) {
            book_.part();
            value = edit->second;
            continue;
        }
        after.id = before.id;
        for (const auto& field : after.fields) {
            if (std::ranges::find(before.fields, field) == before.fields.end()) {
                book_.overrule(after.id, field.first);
            }
        }
        // The run may have met the object's other fields only here.
        after.fields.insert(after.fields.end(), before.fields.begin(), before.fields.end());
        value = std::move(after);
    }
    return commons;
}

void Replayer::prepare(Runtime& runtime, double dt) {
    vm_ = &runtime.machine();
    dt_ = run_.dt > 0 ? run_.dt : dt;
    vm_->reserveObjectIds(lastObjectId(run_));
    vm_->clock.advanceTo(run_.startTime, run_.dt);
    if (run_.withInstance && !run_.checkpoint) {
        table_ = instance_ = vm::Pin(vm_->heap.make<vm::Table>());
    }
    for (; cursor_ < usableEvents_ && changesWorld(run_.events[cursor_]) && !run_.events[cursor_].during; ++cursor_) {
        if (run_.checkpoint && run_.events[cursor_].kind == Kind::Variable) {
            break;
        }
        changeWorld(run_.events[cursor_]);
    }
}

Run Replayer::play(Runtime& runtime, const Script& script, const std::map<std::string, Value>& edits, double dt) {
    prepare(runtime, dt);
    const std::vector<std::optional<Value>> commons = commonsFor(script.domain(), edits);
    if (run_.checkpoint) {
        resumeScript(*script.program(), commons);
    } else {
        runPart(0, [&] {
            const Variables instance(*vm_, vm::Slot::pointer(vm::Tag::Table, instance_.get()));
            return script.runValues(commons, run_.withInstance ? &instance : nullptr);
        });
    }
    playEvents();
    // If the recording stops while the run is under way, nobody knows what the game would have done next.
    if (run_.hasEnded()) {
        finishTick();
        tickUntil(vm_->clock.now() + (endless_ ? 0 : longestVirtualWait));
    }
    return parts_.try_emplace(0, nullptr, RunState::Finished).first->second;
}

void Replayer::playEvents() {
    for (; cursor_ < usableEvents_ && !isOver(); ++cursor_) {
        if (!run_.events[cursor_].during) {
            apply(cursor_);
        }
    }
}

void Replayer::resumeScript(vm::Program& script, std::span<const std::optional<Value>> commons) {
    vm::Program& variant = vm::variantOf(script, {run_.withInstance, vm_->logKeeper != nullptr});
    record::RestoreTarget target{*vm_, run_, relocate_, {&variant}, {}, script.domain};
    try {
        for (const std::optional<Value>& common : commons) {
            const Type type = script.commonTypes[target.commons.size()];
            target.commons.push_back(common ? vm::convertOutsideRun(*vm_, vm::toSlot(*vm_, *common), type)
                                            : vm::Slot::unset());
        }
    } catch (const vm::Fault&) { // NOLINT(bugprone-empty-catch): restoring refuses when some are missing
    }
    if (vm_->logKeeper) {
        target.log = &vm_->logKeeper->supply(*vm_);
        vm::LogWriter(*vm_, *target.log).open(&variant, nullptr);
        target.log->shared = true;
        target.log->data->commons = target.commons;
    }
    restore(target);
}

void Replayer::restore(const record::RestoreTarget& target) {
    const Result<record::RestoredRun> restored = record::restoreCheckpoint(target);
    if (!restored) {
        refusal_ = restored.refusal();
        return vm_->halt();
    }
    newVariables_ = restored->newVariables;
    parts_.insert(restored->parts.begin(), restored->parts.end());
    table_ = instance_ = vm::Pin(restored->instance);
    for (const record::RestoredRun::OpenCall& call : restored->calls) {
        table_ = call.variables != nullptr ? vm::Pin(call.variables) : table_;
        if (run_.calls[call.index].outcome != RecordedCall::Outcome::Unanswered) {
            waiting_.emplace(call.index, Waiting{call.index, call.pending, call.result});
        }
    }
    book_.passOver(restored->calls.size());
    if (vm::Log* const log = target.log) {
        vm::LogWriter writer(*vm_, *log);
        log->startTime = run_.beganAt;
        log->instance = instance_.get();
        writer.expose(table_.get());
        writer.handOver();
        for (const auto& [id, block] : vm_->blocksById) {
            log->data->blocks.push_back(block.get());
        }
        record::takeCheckpoints(*vm_, {&log, 1});
    }
}

bool Replayer::isOver() const {
    return vm_->isHalted() || (vm_->options.stop != nullptr && vm_->options.stop->load());
}

void Replayer::apply(std::uint32_t index) {
    const RecordedEvent& event = run_.events[index];
    const bool fromGame = event.kind == Kind::Wake || event.kind == Kind::RunBlock || event.kind == Kind::Cancel ||
                          event.kind == Kind::Command;
    if (event.kind == Kind::Tick || (event.kind == Kind::Turn && !event.during) ||
        (fromGame && !event.midTick && !event.during)) {
        finishTick();
    }
    const vm::Vm::Visit visit(*vm_);
    if (changesWorld(event)) {
        changeWorld(event);
    } else if (event.kind == Kind::Tick) {
        dt_ = event.dt > 0 ? event.dt : dt_;
        tickUntil(event.time - event.dt);
        vm_->clock.advanceTo(event.time, event.dt);
    } else if (event.kind == Kind::Resume) {
        // A turn that came too early for a run that had been paused was not recorded.
        for (vm::Fiber* fiber = vm_->clock.nextDue(); fiber != nullptr && !vm_->resume(*fiber);) {
            fiber = vm_->clock.nextDue();
        }
    } else if (event.kind == Kind::Turn && vm_->tickListener) {
        vm_->tickListener->tick();
        vm_->collectIfDue();
    } else if (event.kind == Kind::Command) {
        command(event);
    } else if (event.kind == Kind::Cancel && event.state == RunState::Failed) {
        if (vm_->firstRun() != nullptr) {
            vm_->giveUp(*vm_->firstRun());
        }
    } else if (event.kind == Kind::Cancel) {
        cancelPart(event.number);
    } else if (event.kind == Kind::Wake) {
        if (const auto waiting = waiting_.extract(event.number)) {
            answer(waiting.mapped());
        }
    } else if (event.kind == Kind::RunBlock && !event.values.empty()) {
        // An edited script may not have given the game this block.
        if (const auto block = vm_->blocksById.find(event.values[0].asRecord().id); block != vm_->blocksById.end()) {
            const std::span<const Value> arguments = std::span(event.values).subspan(1);
            const auto convert = [](vm::Vm& machine, vm::Slot* slots, const void* values, const vm::Program*) {
                for (const Value& value : *static_cast<const decltype(arguments)*>(values)) {
                    *slots++ = vm::toSlot(machine, value);
                }
            };
            runPart(event.number,
                    [&] { return vm_->runBlock(*block->second.get(), {arguments.size(), convert, &arguments}); });
        }
    }
}

void Replayer::changeWorld(const RecordedEvent& event) {
    try {
        const vm::Slot value = event.values.empty() ? vm::Slot::unset() : vm::toSlot(*vm_, event.values[0]);
        if (event.kind == Kind::Variable && table_.get() != nullptr) {
            vm::storeFromGame(*vm_, *table_.get(), event.text, value);
        } else if (event.kind == Kind::Destroyed && value.is(vm::Tag::Object)) {
            value.as<vm::Object>()->target = nullptr;
            ++vm_->heap.retirements;
        }
    } catch (const vm::Fault&) {
        // Today's catalogue lacks the value's type. A script that goes on to use it fails, with its place.
        book_.part();
    }
}

void Replayer::runPart(std::uint32_t part, const std::function<Run()>& start) {
    starting_.emplace_back(part, vm_->activation);
    Run run = start();
    starting_.pop_back();
    if (run.isWaiting() || part == 0) {
        parts_[part] = std::move(run);
    }
}

void Replayer::cancelPart(std::uint32_t part) {
    const auto starting = std::ranges::find(starting_, part, [](const auto& each) { return each.first; });
    for (vm::Activation* each = vm_->activation; starting != starting_.end() && each != nullptr; each = each->outer) {
        if (each->outer == starting->second && each->root != nullptr) {
            return vm_->cancel(*each->root);
        }
    }
    if (const auto found = parts_.find(part); found != parts_.end()) {
        found->second.cancel();
    }
}

/// Only an edited script has anything left to do here.
void Replayer::finishTick() {
    for (vm::Fiber* fiber = nullptr; !isOver() && (fiber = vm_->clock.nextDue()) != nullptr;) {
        const vm::Vm::Visit visit(*vm_);
        vm_->resume(*fiber);
    }
    while (!isOver() && !moved_.empty() && vm_->clock.isDue(moved_.begin()->first)) {
        answer(moved_.extract(moved_.begin()).mapped());
    }
}

/// A recording has only the ticks in which the run did something. An edited script may want others.
void Replayer::tickUntil(double limit) {
    constexpr std::size_t mostExtraTicks = 1'000'000;
    vm::Clock& clock = vm_->clock;
    while (!isOver() && clock.now() < limit - sameTime && ++extraTicks_ < mostExtraTicks) {
        const double wanted =
            std::min(clock.nextWanted(), moved_.empty() ? INFINITY : moved_.begin()->first - sameTime);
        if (wanted > limit) {
            return;
        }
        const double ticks = std::max(std::ceil((wanted - clock.now()) / dt_), 1.0);
        clock.advanceTo(std::min(clock.now() + (ticks * dt_), limit), dt_);
        finishTick();
    }
}

} // namespace cantrip
