#include "core/record/recorder.h"

#include "core/record/run_keeper.h"

namespace cantrip {

Recorder::Recorder(Runtime& runtime, RecorderOptions options)
    : keeper_(std::make_shared<record::RunKeeper>(runtime.machine(), std::move(options))) {
    keeper_->install();
}

Recorder::~Recorder() {
    keeper_->uninstall();
}

std::vector<RecordedRunPtr> Recorder::recentRuns() const {
    return keeper_->recentRuns();
}

} // namespace cantrip
