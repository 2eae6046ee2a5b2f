// Inside the simulator: what it shares with its thread, and how it hands that thread work.
#pragma once

#include "editor/debugger/simulator.h"

namespace cantrip {

struct Simulator::Live {
    std::shared_ptr<RunMailbox> mailbox;
    StopFlag stop = false;
    /// Counts what has changed it, so that no replay is made of a past that has grown since.
    std::atomic<std::uint64_t> version = 0;
    /// The project or the window is closing, so nobody else will add it to the recent runs.
    std::atomic<bool> keepsItself = false;
    bool isPaused = false;
    bool isEnding = false;
    /// Only for its thread.
    std::optional<SimulationDriver> driver;

    void cancel() {
        stop = true;
        mailbox->close();
    }
};

template <class Work, class Done>
void Simulator::post(Work work, Done done) {
    if (!live_ || live_->isEnding) {
        return;
    }
    ++jobs_;
    thread_.start([this, live = live_, work = std::move(work), done = std::move(done)] {
        auto deliver = [this, live, done, result = work(*live->driver)]() mutable {
            --jobs_;
            if (live == live_ && !live->isEnding) {
                done(std::move(result));
            }
        };
        QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    });
}

} // namespace cantrip
