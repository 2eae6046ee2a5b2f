#include "core/vm/execute/logging.h"

#include "core/vm/execute/instructions.h"
#include "core/vm/execute/operations.h"

#include <algorithm>

namespace cantrip::vm {
namespace {

using Kind = LogEvent::Kind;

bool isOpen(const Vm& vm, const Log* log) {
    return log != nullptr && log->serial >= vm.firstOpenLog && !vm.isHalted();
}

/// Keeps the first half of the events that there is room for, and the last quarter.
[[gnu::noinline]] void cutOutTheMiddle(Log& log, std::size_t room) {
    LogData& data = *log.data;
    const auto from = data.events.begin() + static_cast<std::ptrdiff_t>(room / 2);
    const auto to = data.events.end() - static_cast<std::ptrdiff_t>(room / 4);
    const std::uint32_t dropped = to->firstValue - from->firstValue;
    data.values.erase(data.values.begin() + from->firstValue, data.values.begin() + to->firstValue);
    std::for_each(to, data.events.end(), [&](LogEvent& event) { event.firstValue -= dropped; });
    *from = {
        .kind = Kind::Gap, .detail = static_cast<std::uint8_t>(GapReason::TooLong), .firstValue = from->firstValue};
    data.events.erase(from + 1, to);
    log.hasGap = true;
}

class Writer {
public:
    Writer(Vm& vm, Log& log)
        : vm_(vm), log_(log), data_(*log.data), mostEvents_(vm.logKeeper->mostEvents), streams_(vm.logKeeper->streams) {
    }

    LogEvent& add(Kind kind, std::uint32_t number = 0, std::uint32_t during = noCall) {
        if (data_.events.size() >= mostEvents_) [[unlikely]] {
            cutOutTheMiddle(log_, mostEvents_);
        }
        LogEvent& event = data_.events.emplace_back();
        event.kind = kind;
        event.number = number;
        event.during = during;
        event.firstValue = static_cast<std::uint32_t>(data_.values.size());
        return event;
    }

    void put(const Slot& value) { data_.values.emplace_back().assign(value); }

    /// Must come before the event that holds the value.
    void meet(const Slot& value, std::uint32_t during, bool wantsFields = false) {
        if (value.is(Tag::Object) ? value.as<Object>()->lastLog != log_.serial : value.is(Tag::List)) {
            meetInside(value, during, wantsFields);
        }
    }

    /// Notes what has changed outside since the run last had control.
    void catchUp(std::uint32_t during) {
        if (log_.tick != vm_.clock.ticks() || log_.retirements != vm_.heap.retirements || log_.table != nullptr)
            [[unlikely]] {
            noteChanges(during);
        }
    }

    /// The game is about to have control.
    void handOver() {
        if (log_.table != nullptr) [[unlikely]] {
            data_.knownVariables.clear();
            for (const auto& [name, cell] : *log_.table->cells) {
                data_.knownVariables[cell] = cell->value;
            }
        }
        if (streams_) {
            // The game's callback may destroy the recorder.
            std::shared_ptr(vm_.logKeeper)->drain(vm_, log_);
        }
    }

    /// The call of this run's that the game is in the middle of.
    std::uint32_t callUnderWay() const {
        for (const Activation* each = vm_.activation; each != nullptr; each = each->outer) {
            if (each->log == &log_ && each->openCall != noCall) {
                return each->openCall;
            }
        }
        return noCall;
    }

private:
    void meetObject(const Slot& value, std::uint32_t during, bool wantsFields) {
        Object& object = *value.as<Object>();
        object.lastLog = log_.serial;
        if (object.target == nullptr) {
            add(Kind::Destroyed, 0, during);
            return put(value);
        }
        if (object.isRecord || object.heap != nullptr) {
            data_.objects.push_back(&object);
            // Runs that take turns forget each other's marks on an object.
            if (data_.objects.size() > (data_.objectsAfterTidying * 2) + 32) [[unlikely]] {
                std::ranges::sort(data_.objects, {}, &Object::id);
                data_.objects.erase(std::ranges::unique(data_.objects).begin(), data_.objects.end());
                data_.objectsAfterTidying = data_.objects.size();
            }
        }
        if (wantsFields || object.isRecord || streams_) {
            snapshot(value);
        }
    }

    void snapshot(const Slot& value) {
        const Object& object = *value.as<Object>();
        const std::size_t count = vm_.catalogue().type(object.type).fields.size();
        for (const Slot& inner : object.fields()) {
            meet(inner, noCall);
        }
        add(Kind::Snapshot);
        put(value);
        for (std::uint32_t index = 0; index < count; ++index) {
            try {
                put(object.isRecord ? object.fields()[index] : readField(vm_, value, index));
            } catch (...) {
                // The script may never read this field, so that it cannot be read must not fail the run.
                put(Slot::unset());
            }
        }
    }

    void meetInside(const Slot& value, std::uint32_t during, bool wantsFields) {
        if (value.is(Tag::Object)) {
            return meetObject(value, during, wantsFields);
        }
        for (const Slot& item : itemsOf(value)) {
            // Lists that share their items can be astronomically large, and too large to write in any case.
            if (++itemsMet_ > vm_.limits().listItems) {
                return;
            }
            meet(item, during);
        }
    }

    [[gnu::noinline]] void noteChanges(std::uint32_t during) {
        if (std::exchange(log_.tick, vm_.clock.ticks()) != vm_.clock.ticks()) {
            add(Kind::Tick);
            put(Slot::of(Tag::Raw, std::bit_cast<std::uint64_t>(vm_.clock.now())));
            put(Slot::of(Tag::Raw, std::bit_cast<std::uint64_t>(vm_.clock.lastDt())));
        }
        if (std::exchange(log_.retirements, vm_.heap.retirements) != vm_.heap.retirements) {
            std::erase_if(data_.objects, [&](const Object* object) {
                if (object->target == nullptr) {
                    add(Kind::Destroyed, 0, during);
                    put(Slot::pointer(Tag::Object, object));
                }
                return object->target == nullptr;
            });
        }
        if (log_.table == nullptr) {
            return;
        }
        for (const auto& [name, cell] : *log_.table->cells) {
            Slot& known = data_.knownVariables[cell];
            if (known.bits != cell->value.bits || known.meta != cell->value.meta) {
                known = cell->value;
                meet(known, during);
                add(Kind::Variable, 0, during);
                put(makeString(vm_.heap, name));
                put(known);
            }
        }
    }

    Vm& vm_;
    Log& log_;
    LogData& data_;
    std::size_t mostEvents_;
    bool streams_;
    std::size_t itemsMet_ = 0;
};

} // namespace

namespace logging {

void begin(Vm& vm, Program& script, std::span<const Slot> commons, Table* instance) {
    if (vm.logKeeper == nullptr) {
        return;
    }
    Log& log = vm.logKeeper->supply(vm);
    LogData& data = *log.data;
    data.events.clear();
    data.values.clear();
    data.failures.clear();
    data.objects.clear();
    data.objectsAfterTidying = 0;
    if (!data.knownVariables.empty()) {
        data.knownVariables.clear();
    }
    log.hasGap = false;
    log.serial = ++vm.logsStarted;
    log.script = &script;
    log.startTime = vm.clock.now();
    log.startDt = vm.clock.lastDt();
    log.tick = vm.clock.ticks();
    log.retirements = vm.heap.retirements;
    log.calls = log.parts = 0;
    log.instance = log.table = instance;
    vm.activation->log = &log;

    Writer writer(vm, log);
    for (const Slot& common : commons) {
        writer.meet(common, noCall, true);
    }
    writer.add(Kind::Start);
    for (const Slot& common : commons) {
        writer.put(common);
    }
    writer.catchUp(noCall);
}

void runBlock(Vm& vm, Closure& block, std::span<const Slot> arguments) {
    if (!isOpen(vm, block.log)) {
        return;
    }
    Writer writer(vm, *block.log);
    const std::uint32_t during = writer.callUnderWay();
    writer.catchUp(during);
    for (const Slot& argument : arguments) {
        writer.meet(argument, during);
    }
    vm.activation->log = block.log;
    vm.activation->part = ++block.log->parts;
    writer.add(Kind::RunBlock, vm.activation->part, during).midTick = vm.clock.hasMoreDue();
    writer.put(Slot::pointer(Tag::Block, &block));
    for (const Slot& argument : arguments) {
        writer.put(argument);
    }
}

void resume(Vm& vm, std::uint32_t call) {
    if (isOpen(vm, vm.activation->log)) {
        Writer writer(vm, *vm.activation->log);
        writer.catchUp(noCall);
        writer.add(call == noCall ? Kind::Resume : Kind::Wake, call == noCall ? 0 : call).midTick =
            call != noCall && vm.clock.hasMoreDue();
        vm.activation->openCall = call;
    }
}

void cancel(Vm& vm, const Fiber& root) {
    if (isOpen(vm, root.log)) {
        Writer writer(vm, *root.log);
        const std::uint32_t during = writer.callUnderWay();
        writer.catchUp(during);
        writer.add(Kind::Cancel, root.part, during).midTick = vm.clock.hasMoreDue();
    }
}

void leave(Vm& vm) {
    const Activation& run = *vm.activation;
    if (run.isCleanup || !isOpen(vm, run.log)) {
        return;
    }
    Writer writer(vm, *run.log);
    if (run.state != RunState::Waiting) {
        writer.add(Kind::End, run.part).detail = static_cast<std::uint8_t>(run.state);
        writer.put(run.result);
    }
    writer.handOver();
    if (run.state == RunState::Failed && isOpen(vm, run.log)) {
        std::shared_ptr(vm.logKeeper)->failed(vm, *run.log);
    }
}

void source(Vm& vm, AnswerSource source) {
    Activation& run = *vm.activation;
    if (isOpen(vm, run.log) && run.openCall != noCall) {
        Writer(vm, *run.log).add(Kind::Source, run.openCall).detail = static_cast<std::uint8_t>(source);
        // What happens inside a stand-in is the script's own doing.
        run.openCall = source == AnswerSource::StandIn ? noCall : run.openCall;
    }
}

void print(Vm& vm, std::string_view line) {
    if (isOpen(vm, vm.activation->log)) {
        Writer writer(vm, *vm.activation->log);
        writer.add(Kind::Print);
        writer.put(makeString(vm.heap, line));
    }
}

void failure(Vm& vm, const Failure& failure) {
    if (Log* log = vm.activation->log; isOpen(vm, log)) {
        Writer writer(vm, *log);
        const std::uint32_t call = std::exchange(vm.activation->openCall, noCall);
        writer.catchUp(call);
        // A block that fails every frame must not grow its log for ever, so later failures share an entry.
        std::vector<Failure>& kept = log->data->failures;
        constexpr std::size_t mostKept = 256;
        kept.resize(std::min(kept.size(), mostKept - 1));
        kept.push_back({failure.diagnostic});
        writer.add(Kind::Failure, static_cast<std::uint32_t>(kept.size() - 1), call);
    }
}

void gap(Vm& vm, Log* log, GapReason reason) {
    if (isOpen(vm, log) && !std::exchange(log->hasGap, true)) {
        Writer writer(vm, *log);
        writer.add(Kind::Gap).detail = static_cast<std::uint8_t>(reason);
        if (vm.logKeeper->streams) {
            std::shared_ptr(vm.logKeeper)->drain(vm, *log);
        }
    }
}

} // namespace logging

namespace op {

Code beginLog(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    Program& script = *field<const Routine*>(pc, 0)->program;
    const std::size_t count = script.commonTypes.size();
    logging::begin(vm, script, {frame, count}, field(pc, 2) != 0 ? frame[count].as<Table>() : nullptr);
    return proceed(vm, frame, after(pc, 3));
}

Code logCall(Vm& vm, Slot* frame, Code pc) {
    const auto* crossing = field<const Crossing*>(pc, 0);
    const std::uint32_t count = field(pc, 4);
    Log* const log = vm.activation->log;
    std::uint32_t number = noCall;
    if (isOpen(vm, log) && (!crossing->isField() || isLiveObject(operandAt(frame, pc, 5)))) [[likely]] {
        vm.pc = pc;
        Writer writer(vm, *log);
        number = vm.activation->openCall = log->calls++;
        writer.add(Kind::Call, number).crossing = crossing;
        for (std::size_t index = 0; index < count; ++index) {
            writer.put(operandAt(frame, pc, 5 + index));
        }
        if (field(pc, 3) != noRegister) [[unlikely]] {
            log->table = registerAt(frame, pc, 3).as<Table>();
        }
        writer.handOver();
    }
    registerAt(frame, pc, 2).assign(Slot::of(Tag::Raw, number));
    return dispatch(vm, frame, after(pc, 5 + count));
}

Code logAnswer(Vm& vm, Slot* frame, Code pc) {
    const auto number = static_cast<std::uint32_t>(registerAt(frame, pc, 0).bits);
    if (Log* const log = vm.activation->log; isOpen(vm, log) && number != noCall) [[likely]] {
        vm.pc = pc;
        Writer writer(vm, *log);
        const Slot& result = operandAt(frame, pc, 1);
        // After a stand-in, whatever changed was the script's own doing.
        if (std::exchange(vm.activation->openCall, noCall) != noCall) {
            writer.catchUp(number);
        }
        log->table = log->instance;
        writer.meet(result, number);
        writer.add(Kind::Answer, number);
        writer.put(result);
    }
    return proceed(vm, frame, after(pc, 2));
}

} // namespace op
} // namespace cantrip::vm
