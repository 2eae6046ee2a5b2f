#include "core/vm/execute/logging.h"

#include "core/vm/execute/instructions.h"
#include "core/vm/execute/log_writer.h"

#include <algorithm>

namespace cantrip::vm {

using Kind = LogEvent::Kind;

namespace logging {
namespace {

std::uint8_t midTick(const Vm& vm) {
    return vm.clock.hasMoreDue() ? 1 : 0;
}

} // namespace

void begin(Vm& vm, Program& script, std::span<const Slot> commons, Table* instance) {
    if (vm.logKeeper != nullptr && !vm.isHalted()) {
        vm.activation->log = &vm.logKeeper->supply(vm);
        LogWriter writer(vm, *vm.activation->log);
        writer.open(&script, instance);
        writer.start(commons);
    }
}

void runBlock(Vm& vm, Closure& block, std::span<const Slot> arguments) {
    if (!isOpen(vm, block.log)) {
        return;
    }
    LogWriter writer(vm, *block.log);
    const std::uint32_t during = writer.callUnderWay();
    writer.catchUp(during);
    std::vector<Slot> values{Slot::pointer(Tag::Block, &block)};
    for (const Slot& argument : arguments) {
        writer.meet(values.emplace_back(argument), during);
    }
    vm.activation->log = block.log;
    vm.activation->part = ++block.log->parts;
    writer.add({Kind::RunBlock, vm.activation->part, during, midTick(vm)}, values);
}

bool turn(Vm& vm, Log& log) {
    if (!isOpen(vm, &log)) {
        return false;
    }
    LogWriter writer(vm, log);
    writer.catchUp(noCall);
    writer.add({Kind::Turn});
    return true;
}

void resume(Vm& vm, std::uint32_t call) {
    if (isOpen(vm, vm.activation->log)) {
        LogWriter writer(vm, *vm.activation->log);
        writer.catchUp(noCall);
        writer.add(call == noCall ? LogEvent{Kind::Resume} : LogEvent{Kind::Wake, call, noCall, midTick(vm)});
        vm.activation->openCall = call;
    }
}

void cancel(Vm& vm, const Fiber& root, RunState outcome) {
    if (isOpen(vm, root.log) && root.part == machinePart) {
        root.log->host->cancelling(root);
    } else if (isOpen(vm, root.log)) {
        LogWriter writer(vm, *root.log);
        const std::uint32_t during = writer.callUnderWay();
        writer.catchUp(during);
        writer.add({Kind::Cancel, root.part, during, outcome == RunState::Failed ? LogEvent::givenUp : midTick(vm)});
    }
}

void leave(Vm& vm) {
    const Activation& run = *vm.activation;
    if (run.isCleanup || !isOpen(vm, run.log)) {
        return;
    }
    LogWriter writer(vm, *run.log);
    if (run.state != RunState::Waiting && run.part != machinePart) {
        writer.add({Kind::End, run.part, noCall, static_cast<std::uint8_t>(run.state)}, run.result);
    }
    if (run.log->plainEnd == nullptr) {
        writer.handOver();
    }
    if (run.state == RunState::Failed && isOpen(vm, run.log)) {
        std::shared_ptr(vm.logKeeper)->failed(vm, *run.log);
    }
}

void source(Vm& vm, AnswerSource source) {
    Activation& run = *vm.activation;
    if (isOpen(vm, run.log) && run.openCall != noCall) {
        LogWriter(vm, *run.log).add({Kind::Source, run.openCall, noCall, static_cast<std::uint8_t>(source)});
        // What happens inside a stand-in is the script's own doing.
        run.openCall = source == AnswerSource::StandIn ? noCall : run.openCall;
    }
}

void variable(Vm& vm, Log* log, std::string_view name, const Slot& value) {
    if (isOpen(vm, log)) {
        LogWriter writer(vm, *log);
        writer.meet(value, writer.callUnderWay());
        writer.add({.kind = Kind::Variable, .during = writer.callUnderWay()},
                   std::array{makeString(vm.heap, name), value});
    }
}

void print(Vm& vm, std::string_view line) {
    if (isOpen(vm, vm.activation->log)) {
        LogWriter(vm, *vm.activation->log).add({Kind::Print}, makeString(vm.heap, line));
    }
}

void failure(Vm& vm, Log* log, const Diagnostic& failure, std::uint32_t call) {
    if (!isOpen(vm, log)) {
        return;
    }
    LogWriter writer(vm, *log);
    writer.catchUp(call);
    // A block that fails every frame must not grow its log for ever, so failures share entries.
    constexpr std::size_t mostKept = 256;
    std::vector<Diagnostic>& kept = log->data->failures;
    auto found = std::ranges::find_if(kept, [&](const Diagnostic& each) {
        return each.message == failure.message && each.source == failure.source && each.range == failure.range &&
               (each.arguments == failure.arguments || kept.size() >= mostKept);
    });
    found = found != kept.end() ? found : kept.emplace(kept.end());
    *found = failure;
    log->hasExtras = true;
    writer.add({Kind::Failure, static_cast<std::uint32_t>(found - kept.begin()), call});
}

void machineFailure(Vm& vm, Log* log, const Diagnostic& reason) {
    failure(vm, log, reason, noCall);
    if (isOpen(vm, log)) {
        std::shared_ptr(vm.logKeeper)->failed(vm, *log);
    }
}

void gap(Vm& vm, Log* log, GapReason reason) {
    if (isOpen(vm, log) && !std::exchange(log->hasGap, true)) {
        LogWriter writer(vm, *log);
        writer.add({.kind = Kind::Gap, .detail = static_cast<std::uint8_t>(reason)});
        writer.handOver();
    }
}

} // namespace logging

namespace op {
namespace {

/// Whether that many slots can simply be written at the cursor.
bool isPlain(const Vm& vm, const Log* log, std::size_t slots) {
    return isOpen(vm, log) && log->plainEnd != nullptr &&
           static_cast<std::size_t>(log->plainEnd - log->cursor) >= slots;
}

[[gnu::noinline]] Code logAnyCall(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const auto* crossing = field<const Crossing*>(pc, 0);
    std::vector<Slot> arguments(std::min<std::size_t>(field(pc, 4), LogEvent::mostValues));
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        arguments[index] = operandAt(frame, pc, 5 + index);
    }
    std::uint32_t number = noCall;
    if (Log* const log = vm.activation->log; isOpen(vm, log) && (!crossing->isField() || isLiveObject(arguments[0]))) {
        LogWriter writer(vm, *log);
        number = vm.activation->openCall = log->calls++;
        writer.add({.kind = Kind::Call, .number = number, .crossing = crossing}, arguments);
        if (field(pc, 3) != noRegister) {
            writer.expose(registerAt(frame, pc, 3).as<Table>());
        }
        writer.handOver();
    }
    registerAt(frame, pc, 2).assign(Slot::of(Tag::Raw, number));
    return after(pc, 5 + field(pc, 4));
}

template <bool OnField, std::size_t... Index>
Code logPlainCall(Vm& vm, Slot* frame, Code pc) {
    constexpr std::size_t count = sizeof...(Index);
    Log* const log = vm.activation->log;
    if (!isPlain(vm, log, 1 + count) || (OnField && !isLiveObject(operandAt(frame, pc, 5)))) [[unlikely]] {
        return logAnyCall(vm, frame, pc);
    }
    const std::uint32_t number = vm.activation->openCall = log->calls++;
    Slot* const event = std::exchange(log->cursor, log->cursor + 1 + count);
    event->assign(
        LogEvent{.kind = Kind::Call, .number = number, .crossing = field<const Crossing*>(pc, 0)}.pack(count));
    (event[1 + Index].assign(operandAt(frame, pc, 5 + Index)), ...);
    registerAt(frame, pc, 2).assign(Slot::of(Tag::Raw, number));
    return dispatch(vm, frame, after(pc, 5 + count));
}

[[gnu::noinline]] Code logAnyAnswer(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const auto number = static_cast<std::uint32_t>(registerAt(frame, pc, 0).bits);
    if (Log* const log = vm.activation->log; isOpen(vm, log) && number != noCall) {
        LogWriter writer(vm, *log);
        // After a stand-in, whatever changed was the script's own doing.
        if (std::exchange(vm.activation->openCall, noCall) != noCall) {
            writer.catchUp(number);
        }
        writer.expose(log->instance);
        writer.meet(operandAt(frame, pc, 1), number);
        writer.add({Kind::Answer, number}, operandAt(frame, pc, 1));
    }
    return proceed(vm, frame, after(pc, 2));
}

} // namespace

Handler logCall(bool onField, std::size_t arguments, bool usesVariables) {
    constexpr std::array<Handler, 5> ofMethods{logPlainCall<false>, logPlainCall<false, 0>, logPlainCall<false, 0, 1>,
                                               logPlainCall<false, 0, 1, 2>, logPlainCall<false, 0, 1, 2, 3>};
    if (onField) {
        return arguments == 1 ? logPlainCall<true, 0> : logPlainCall<true, 0, 1>;
    }
    return arguments < ofMethods.size() && !usesVariables ? ofMethods[arguments] : logAnyCall;
}

template <bool InHeap>
Code logPlainAnswer(Vm& vm, Slot* frame, Code pc) {
    Log* const log = vm.activation->log;
    const auto number = static_cast<std::uint32_t>(registerAt(frame, pc, 0).bits);
    const Slot& result = operandAt(frame, pc, 1);
    if (!isPlain(vm, log, 2) || log->retirements != vm.heap.retirements || number == noCall ||
        (InHeap && (result.is(Tag::List) || (result.is(Tag::Object) && isNull(result))))) [[unlikely]] {
        return logAnyAnswer(vm, frame, pc);
    }
    vm.activation->openCall = noCall;
    Slot* const event = std::exchange(log->cursor, log->cursor + 2);
    event[0].assign(LogEvent{Kind::Answer, number}.pack(1));
    event[1].assign(result);
    return dispatch(vm, frame, after(pc, 2));
}

Handler logAnswer(Type result) {
    const bool scalar = result.isNumeric() || result.is(TypeKind::Bool) || result.is(TypeKind::Nothing);
    return scalar ? logPlainAnswer<false> : logPlainAnswer<true>;
}

} // namespace op
} // namespace cantrip::vm
