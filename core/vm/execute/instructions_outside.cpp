// Crossing the seam where there is no game.
#include "core/vm/execute/instructions.h"
#include "core/vm/execute/logging.h"
#include "core/vm/execute/operations.h"
#include "core/vm/execute/pending_call.h"
#include "core/vm/execute/plain_value.h"
#include "core/vm/messages.h"
#include "core/vm/seam.h"

namespace cantrip::vm::op {
namespace {

const Routine* findStandIn(const Program& script, const Method* method) {
    for (const Program* program = &script; program != nullptr; program = program->details->modules) {
        if (const auto found = program->details->standIns.find(method); found != program->details->standIns.end()) {
            return found->second;
        }
    }
    return nullptr;
}

void traceSource(const Vm& vm, AnswerSource source) {
    if (vm.options.tracer != nullptr && vm.activation->traceRow != noRow) {
        vm.options.tracer->answered(vm.activation->traceRow, source);
    }
}

void noteSource(Vm& vm, AnswerSource source) {
    traceSource(vm, source);
    logging::source(vm, source);
}

Slot askSeam(Vm& vm, const Method& method, std::span<const Slot> arguments, bool resultNeeded) {
    std::vector<Value> values;
    for (const Slot& argument : resultNeeded ? arguments : std::span<const Slot>()) {
        values.push_back(toRecordedValue(vm, argument, {.withFields = true}));
    }
    const Answer answer = vm.seam->call(method, values, resultNeeded);
    if (!answer.value && resultNeeded) {
        // A question that was dismissed in order to stop is not a mistake in the script.
        vm.stopIfAsked();
        fail(vm_messages::noStandIn, {method.name});
    }
    noteSource(vm, answer.source);
    return answer.value ? convertFromGame(vm, toSlot(vm, *answer.value), method.resultType()) : Slot::unset();
}

} // namespace

Code recall(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Crossing& crossing = *field<const Crossing*>(pc, 0);
    std::vector<Slot> arguments(field(pc, 9));
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        arguments[index] = operandAt(frame, pc, 10 + index);
    }
    const Code next = after(pc, 10 + arguments.size());
    if (crossing.isField() && !isLiveObject(arguments[0])) {
        return next;
    }
    std::shared_ptr<PendingCall> pending;
    const auto take = [&](AnswerSource source) {
        // A field has no row of its own, and its source is not that of the call around it.
        crossing.isField() ? logging::source(vm, source) : noteSource(vm, source);
        if (field(pc, 2) != noRegister) {
            registerAt(frame, pc, 2) = Slot::unset();
        }
        return pending = PendingCall::begin(vm, pc);
    };
    Table* const variables = field(pc, 8) != noRegister ? registerAt(frame, pc, 8).as<Table>() : nullptr;
    vm.seam->recall({crossing, arguments, field(pc, 7) != 0, variables, take});
    if (!pending) {
        return vm.attention ? vm.attend(next) : next;
    }
    return pending->await(jumpTarget(pc, 6));
}

Code callOutside(Vm& vm, Slot* frame, Code pc) {
    vm.pc = pc;
    const Method& method = *field<const Method*>(pc, 0);
    const std::size_t given = field(pc, 2);
    Slot* const start = &registerAt(frame, pc, 5);
    const Program& script = *start[0].as<Closure>()->routine->program;
    const Routine* standIn = findStandIn(script, &method);
    if (standIn == nullptr) {
        const bool needed = static_cast<Use>(field(pc, 3)) == Use::Needed && method.result.has_value();
        registerAt(frame, pc, 4) = askSeam(vm, method, {start + 1, given}, needed);
        return proceed(vm, frame, after(pc, 6));
    }
    noteSource(vm, AnswerSource::StandIn);
    if (!vm.catalogue().serves(script.domain, standIn->domain)) {
        fail(vm_messages::standInDomain, {vm.catalogue().domain(standIn->domain).name});
    }
    vm.openFrame(vm.beginCall(after(pc, 6)), standIn->frameBytes);
    for (std::size_t index = 1 + given; index < standIn->parameterCount; ++index) {
        start[index] = Slot::null();
    }
    return standIn->entry;
}

} // namespace cantrip::vm::op
