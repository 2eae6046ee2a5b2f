// Runs one script at a time with no game, on a thread of its own. However much the script prints, the window hears of
// it only a few times a second, and of no more lines than it can show.
#pragma once

#include "editor/common/job_lane.h"
#include "editor/debugger/finished_run.h"
#include "editor/debugger/run_mailbox.h"

#include <QTimer>

namespace cantrip {

class Runner : public QObject {
    Q_OBJECT

public:
    Runner();
    ~Runner() override;

    /// Abandons any run under way.
    void start(const RunRequest& request);
    /// The same for a run on another's thread, who ends it when `stopWanted`, and then calls `conclude`.
    std::shared_ptr<RunMailbox> host(const RunRequest& request);
    void conclude(const FinishedRunPtr& run);
    /// The run still finishes, as cancelled, with its trace so far.
    void stop();
    /// Nothing more is heard of the run.
    void abandon();
    bool isRunning() const { return isHosting_ || lane_.isBusy(); }
    bool isHosting() const { return isHosting_; }

    /// Lets the run go on after `asked`. With `always`, it is not asked about that method again.
    void answer(Value value, bool always);

signals:
    void started(const cantrip::RunRequest& request);
    void printed(const cantrip::PrintedLines& output);
    /// The run waits for `answer` or `stop`.
    void asked(const cantrip::Question& question, const cantrip::LibraryPtr& library);
    void finished(const cantrip::FinishedRunPtr& run);
    void abandoned();
    void stopWanted();
    /// Said by whoever it hosts.
    void pausedChanged(bool paused);

private:
    void prepare(const RunRequest& request);
    void collect();

    std::shared_ptr<RunMailbox> mailbox_;
    bool isHosting_ = false;
    LibraryPtr library_;
    QTimer collecting_;
    JobLane lane_;
};

} // namespace cantrip
