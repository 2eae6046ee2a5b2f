#include "editor/common/job_lane.h"

namespace cantrip {
namespace {

/// As much as a main thread has. Some platforms give other threads a sixteenth of that.
constexpr uint stackBytes = 8U << 20U;

} // namespace

JobLane::JobLane() {
    pool_.setMaxThreadCount(1);
    pool_.setStackSize(stackBytes);
}

JobLane::~JobLane() {
    discard();
    pool_.waitForDone();
}

void JobLane::interrupt() {
    if (stop_) {
        *stop_ = true;
    }
}

void JobLane::discard() {
    interrupt();
    stop_.reset();
    pool_.clear();
}

} // namespace cantrip
