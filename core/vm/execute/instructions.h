// The instruction set. Each comment lists the fields: `dest` is a register, `live` how many bytes of the frame to
// keep while waiting, `target` a jump, and the rest are operands unless they say otherwise.
#pragma once

#include "core/check/code.h"
#include "core/vm/execute/instruction.h"

namespace cantrip::vm::op {

// instructions_data.cpp

/// dest, value
Code move(Vm& vm, Slot* frame, Code pc);
/// the first register, how many
Code unsetAll(Vm& vm, Slot* frame, Code pc);
/// dest, value, the type itself. An unset value stays unset.
Handler convertTo(Type type);
/// register, the variable's name, 1 for a common parameter
Code requireSet(Vm& vm, Slot* frame, Code pc);
/// dest, value
Code newCell(Vm& vm, Slot* frame, Code pc);
/// dest, cell, the variable's name
Code loadCell(Vm& vm, Slot* frame, Code pc);
/// dest, cell. Gives an unset value as it is.
Code peekCell(Vm& vm, Slot* frame, Code pc);
/// cell, value
Code storeCell(Vm& vm, Slot* frame, Code pc);
/// dest
Code newTable(Vm& vm, Slot* frame, Code pc);
/// dest, table, name
Code tableCell(Vm& vm, Slot* frame, Code pc);
/// routine (pointer), dest, count, that many values
Code newClosure(Vm& vm, Slot* frame, Code pc);
/// dest, context, the index itself
Code loadCommon(Vm& vm, Slot* frame, Code pc);
/// dest, object, the index itself
Code loadField(Vm& vm, Slot* frame, Code pc);
/// object, value, the index itself
Code storeField(Vm& vm, Slot* frame, Code pc);
/// dest, owner, name
Code loadNamedField(Vm& vm, Slot* frame, Code pc);
/// owner, value, name, 1 in a stand-in
Code storeNamedField(Vm& vm, Slot* frame, Code pc);

// instructions_arithmetic.cpp

/// dest, left, right
Handler arithmeticOn(Op op, Type left, Type right);
/// dest, value
Code negative(Vm& vm, Slot* frame, Code pc);
/// left, right, target
Handler jumpIfCompared(Op op, Type left, Type right);

// instructions_flow.cpp

/// target, which must lie ahead
Code jump(Vm& vm, Slot* frame, Code pc);
/// target. Counts a step.
Code repeat(Vm& vm, Slot* frame, Code pc);
/// Ends a chain of handlers.
Code breathe(Vm& vm, Slot* frame, Code pc);
/// register, target
Handler jumpIfBool(bool when);
Handler jumpIfSet(bool when);
/// counter, target. These three stand at the end of their loop, and jump back if there is another pass.
Code nextCount(Vm& vm, Slot* frame, Code pc);
/// two registers for the list and the index, dest, target
Code nextItem(Vm& vm, Slot* frame, Code pc);
/// two registers for the next number and the end, dest, target
Code nextInRange(Vm& vm, Slot* frame, Code pc);
/// those two registers. Charges for the list that is not made.
Code beginRange(Vm& vm, Slot* frame, Code pc);
/// routine (pointer), dest, where the new frame starts
Code call(Vm& vm, Slot* frame, Code pc);
/// block, the number of arguments, dest, where the new frame starts
Handler invoke(bool onlyIfBlock);
/// value
Code leave(Vm& vm, Slot* frame, Code pc);
Code failNoResult(Vm& vm, Slot* frame, Code pc);

// instructions_time.cpp

/// seconds, live
Code wait(Vm& vm, Slot* frame, Code pc);
/// a register that says whether it has waited before, live
Code waitForCondition(Vm& vm, Slot* frame, Code pc);
/// The registers of a `Loop`: its count, its delay and then its first start's time, its interval, how many starts there
/// have been, and the current start's number.
inline constexpr std::uint32_t loopRegisters = 5;
/// those registers
Code beginLoop(Vm& vm, Slot* frame, Code pc);
/// those registers, live, target for when there are no more starts
Code awaitLoopStart(Vm& vm, Slot* frame, Code pc);
/// block, its argument, live, for a race how far its end is from the next instruction
Handler fork(bool racing);
/// live, 0
Code join(Vm& vm, Slot* frame, Code pc);
/// block
Code pushCleanup(Vm& vm, Slot* frame, Code pc);
Code popCleanup(Vm& vm, Slot* frame, Code pc);

// instructions_machine.cpp

/// board, the index itself of a variable among its slots, dest or value
Code loadVariable(Vm& vm, Slot* frame, Code pc);
Code storeVariable(Vm& vm, Slot* frame, Code pc);
/// board, the first of some registers for cells, count, that many variables' indices themselves
Code bindBoard(Vm& vm, Slot* frame, Code pc);
/// dest, board
Code newMachineTable(Vm& vm, Slot* frame, Code pc);
/// dest, context
Code loadBoard(Vm& vm, Slot* frame, Code pc);
/// dest, the built-in itself, board, the first of the arguments' registers, count
Code askMachine(Vm& vm, Slot* frame, Code pc);
/// the same
Code stateTime(Vm& vm, Slot* frame, Code pc);
/// board, then themselves: the script's role, its place in the chain, and 1 if it cannot wait
Code enterLink(Vm& vm, Slot* frame, Code pc);

// instructions_outside.cpp

/// crossing (pointer), dest or none, live, routine (pointer), target for when it is answered, 1 if its result is
/// needed, the table's register or none, count, that many values
Code recall(Vm& vm, Slot* frame, Code pc);
/// method (pointer), the number of arguments, a `Use`, dest, where the new frame starts
Code callOutside(Vm& vm, Slot* frame, Code pc);

// logging.cpp

/// crossing (pointer), a register for the call's number, the table's register or none, count, that many values
Handler logCall(bool onField, std::size_t arguments, bool usesVariables);
/// that register, the result
Handler logAnswer(Type result);

// instructions_trace.cpp

/// routine (pointer)
Code traceBegin(Vm& vm, Slot* frame, Code pc);
/// dest for the scope of a machine's variables, board
Code traceBoard(Vm& vm, Slot* frame, Code pc);
/// the site's number, a register to keep the enclosing row in, scope
Code traceEnter(Vm& vm, Slot* frame, Code pc);
/// value, the index itself
Code traceArgument(Vm& vm, Slot* frame, Code pc);
/// result, that register
Code traceLeave(Vm& vm, Slot* frame, Code pc);
/// dest for the new scope, the outer scope, cell, the name's number
Code traceDeclare(Vm& vm, Slot* frame, Code pc);

// built_ins.cpp

/// dest, a `Use`, count, that many values. Those on variables take the table first.
Handler builtIn(BuiltIn id);

} // namespace cantrip::vm::op
