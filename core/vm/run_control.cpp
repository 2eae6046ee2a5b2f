#include "core/vm/run_control.h"

#include "core/vm/execute/log_writer.h"
#include "core/vm/runtime.h"

#include <array>

namespace cantrip {
namespace {

/// As a state machine's pause is recorded, with the part's number after the empty name.
void recordPause(vm::Vm& machine, const vm::Fiber& root, bool paused) {
    constexpr std::uint32_t pauseCommand = 3;
    constexpr std::uint32_t resumeCommand = 4;
    if (!vm::isOpen(machine, root.log) || root.part == vm::machinePart) {
        return;
    }
    vm::LogWriter writer(machine, *root.log);
    const std::uint32_t during = writer.callUnderWay();
    writer.catchUp(during);
    const std::uint8_t midTick = machine.clock.hasMoreDue() ? 1 : 0;
    writer.add({vm::LogEvent::Kind::Command, paused ? pauseCommand : resumeCommand, during, midTick},
               std::array{vm::makeText(machine, ""), vm::Slot::integer(root.part)});
}

} // namespace

void setPaused(const Run& run, bool paused) {
    if (!run.isWaiting()) {
        return;
    }
    vm::Fiber& root = *run.fiber();
    vm::Vm& machine = *root.vm;
    const vm::Vm::Visit visit(machine);
    recordPause(machine, root, paused);
    paused ? machine.pause(root) : machine.unpause(root);
}

void cancelCallingRun(Runtime& runtime) {
    vm::Vm& machine = runtime.machine();
    if (machine.activation != nullptr && !machine.activation->isCleanup) {
        machine.cancel(machine.currentFiber().root());
    }
}

} // namespace cantrip
