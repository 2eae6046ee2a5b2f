// Work off the window's thread. A lane runs one job at a time, and only its newest job is ever heard from.
#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace cantrip {

using StopFlag = std::atomic<bool>;

class JobLane : public QObject {
public:
    JobLane();
    /// Asks the job under way to stop, and waits for it.
    ~JobLane() override;

    /// Calls `work(stop)` on the lane's thread, then `done(result)` on this one, unless the job is discarded first.
    /// A discarded job may never start.
    template <class Work, class Done>
    void start(Work work, Done done) {
        discard();
        stop_ = std::make_shared<StopFlag>(false);
        pool_.start([this, stop = stop_, work = std::move(work), done = std::move(done)] {
            auto deliver = [this, stop, done, result = work(*stop)]() mutable {
                if (stop == stop_) {
                    stop_.reset();
                    done(std::move(result));
                }
            };
            QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
        });
    }

    /// Asks the job to end early. It is still heard from.
    void interrupt();
    void discard();
    bool isBusy() const { return stop_ != nullptr; }

private:
    QThreadPool pool_;
    std::shared_ptr<StopFlag> stop_;
};

} // namespace cantrip
