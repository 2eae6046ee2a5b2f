// Runs one script at a time with no game, on a thread of its own. However much the script prints, the window hears of
// it only a few times a second, and of no more lines than it can show.
#pragma once

#include "editor/common/job_lane.h"
#include "editor/debugger/finished_run.h"

#include <QTimer>

#include <deque>

namespace cantrip {

inline constexpr std::size_t mostOutputLines = 10'000;

struct PrintedLines {
    struct Line {
        std::string text;
        double time = 0;
    };

    std::deque<Line> lines;
    /// How many came before these and were not kept.
    std::uint64_t dropped = 0;
};

class Runner : public QObject {
    Q_OBJECT

public:
    Runner();
    ~Runner() override;

    /// Abandons any run under way.
    void start(const RunRequest& request);
    /// The run still finishes, as cancelled, with its trace so far.
    void stop();
    /// Nothing more is heard of the run.
    void abandon();
    bool isRunning() const { return lane_.isBusy(); }

    /// Lets the run go on after `asked`. With `always`, it is not asked about that method again.
    void answer(Value value, bool always);

signals:
    void started(const cantrip::RunRequest& request);
    void printed(const cantrip::PrintedLines& output);
    /// The run waits for `answer` or `stop`.
    void asked(const cantrip::Question& question, const cantrip::LibraryPtr& library);
    void finished(const cantrip::FinishedRunPtr& run);
    void abandoned();

private:
    class Mailbox;

    void collect();

    std::shared_ptr<Mailbox> mailbox_;
    LibraryPtr library_;
    QTimer collecting_;
    JobLane lane_;
};

} // namespace cantrip
