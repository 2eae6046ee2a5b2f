// Writes to the running activation's log. Each does nothing if there is none, or it is closed.
#pragma once

#include "core/vm/execute/vm.h"

namespace cantrip::vm::logging {

void begin(Vm& vm, Program& script, std::span<const Slot> commons, Table* instance);
void runBlock(Vm& vm, Closure& block, std::span<const Slot> arguments);
/// A state machine has its turn. Says false if its log is closed.
bool turn(Vm& vm, Log& log);
/// `call` is the one that the game has called back for, or `noCall`.
void resume(Vm& vm, std::uint32_t call);
void cancel(Vm& vm, const Fiber& root, RunState outcome);
/// The activation is ending, whether or not its run has.
void leave(Vm& vm);

void source(Vm& vm, AnswerSource source);
void variable(Vm& vm, Log* log, std::string_view name, const Slot& value);
void print(Vm& vm, std::string_view line);
/// `call` is the one that failed, or `noCall`.
void failure(Vm& vm, Log* log, const Diagnostic& failure, std::uint32_t call);
/// One of the state machine itself, outside any script.
void machineFailure(Vm& vm, Log* log, const Diagnostic& reason);
void gap(Vm& vm, Log* log, GapReason reason);

} // namespace cantrip::vm::logging
