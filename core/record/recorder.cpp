#include "core/record/recorder.h"

#include "core/record/run_keeper.h"
#include "core/vm/compile/compiler.h"

namespace cantrip {
namespace {

void setKeeper(vm::Vm& machine, std::shared_ptr<vm::LogKeeper> keeper) {
    machine.setLogKeeper(std::move(keeper));
    for (vm::Program* program : machine.programs()) {
        vm::chooseRecording(*program);
    }
}

} // namespace

Recorder::Recorder(Runtime& runtime, RecorderOptions options)
    : keeper_(std::make_shared<record::RunKeeper>(runtime.machine(), std::move(options))) {
    setKeeper(runtime.machine(), keeper_);
    if (const auto* system = static_cast<const fsm::System*>(runtime.machine().tickListener.get())) {
        for (const std::unique_ptr<fsm::Instance>& instance : system->instances()) {
            keeper_->journalOf(*instance);
        }
    }
}

Recorder::~Recorder() {
    if (vm::Vm* machine = keeper_->machine()) {
        keeper_->discardRuns();
        setKeeper(*machine, nullptr);
    }
}

std::vector<RecordedRunPtr> Recorder::recentRuns() const {
    return keeper_->recentRuns();
}

} // namespace cantrip
