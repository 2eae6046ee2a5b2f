#include "editor/debugger/runner.h"

#include <condition_variable>
#include <mutex>

namespace cantrip {
namespace {

constexpr int collectingMilliseconds = 50;
constexpr std::size_t longestLine = 4000;

} // namespace

/// All that the run's thread and the window's share.
class Runner::Mailbox {
public:
    void print(std::string_view line, double time) {
        std::string text = shorten(line, longestLine);
        const std::scoped_lock lock(mutex_);
        output_.lines.push_back({std::move(text), time});
        if (output_.lines.size() > mostOutputLines) {
            output_.lines.pop_front();
            ++output_.dropped;
        }
    }

    std::optional<Value> ask(const Question& question) {
        std::unique_lock lock(mutex_);
        if (const auto standing = standingAnswers_.find(question.method); standing != standingAnswers_.end()) {
            return standing->second;
        }
        question_ = question;
        askedAbout_ = question.method;
        answered_.wait(lock, [this] { return answer_ || closed_; });
        question_.reset();
        return std::exchange(answer_, std::nullopt);
    }

    std::pair<PrintedLines, std::optional<Question>> take() {
        const std::scoped_lock lock(mutex_);
        return {std::exchange(output_, {}), std::exchange(question_, std::nullopt)};
    }

    void answer(Value value, bool always) {
        const std::scoped_lock lock(mutex_);
        if (always) {
            standingAnswers_[askedAbout_] = value;
        }
        answer_ = std::move(value);
        answered_.notify_one();
    }

    void close() {
        const std::scoped_lock lock(mutex_);
        closed_ = true;
        answered_.notify_one();
    }

private:
    std::mutex mutex_;
    std::condition_variable answered_;
    PrintedLines output_;
    std::optional<Question> question_;
    const Method* askedAbout_ = nullptr;
    std::optional<Value> answer_;
    std::map<const Method*, Value> standingAnswers_;
    bool closed_ = false;
};

Runner::Runner() {
    collecting_.setInterval(collectingMilliseconds);
    connect(&collecting_, &QTimer::timeout, this, &Runner::collect);
}

Runner::~Runner() {
    stop();
}

void Runner::start(const RunRequest& request) {
    abandon();
    mailbox_ = std::make_shared<Mailbox>();
    library_ = request.project->library();
    lane_.start(
        [request, mailbox = mailbox_](const StopFlag& stop) {
            Rehearsal rehearsal = rehearsalFor(request);
            rehearsal.stop = &stop;
            rehearsal.print = [&](std::string_view line, double time) { mailbox->print(line, time); };
            if (request.purpose == RunPurpose::Run || request.purpose == RunPurpose::Replay) {
                rehearsal.ask = [&](const Question& question) { return mailbox->ask(question); };
            }
            return finishRun(request, rehearsal, rehearse(rehearsal));
        },
        [this](const FinishedRunPtr& run) {
            collecting_.stop();
            collect();
            emit finished(run);
        });
    collecting_.start();
    emit started(request);
}

void Runner::stop() {
    lane_.interrupt();
    if (mailbox_) {
        mailbox_->close();
    }
}

void Runner::abandon() {
    stop();
    lane_.discard();
    collecting_.stop();
    emit abandoned();
}

void Runner::answer(Value value, bool always) {
    mailbox_->answer(std::move(value), always);
}

void Runner::collect() {
    const auto [output, question] = mailbox_->take();
    if (!output.lines.empty()) {
        emit printed(output);
    }
    if (question) {
        emit asked(*question, library_);
    }
}

} // namespace cantrip
