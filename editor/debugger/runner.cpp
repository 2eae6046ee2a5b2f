#include "editor/debugger/runner.h"

namespace cantrip {
namespace {

constexpr int collectingMilliseconds = 50;

} // namespace

Runner::Runner() {
    collecting_.setInterval(collectingMilliseconds);
    connect(&collecting_, &QTimer::timeout, this, &Runner::collect);
}

Runner::~Runner() {
    stop();
}

void Runner::prepare(const RunRequest& request) {
    abandon();
    mailbox_ = std::make_shared<RunMailbox>();
    library_ = request.project->library();
    collecting_.start();
}

void Runner::start(const RunRequest& request) {
    prepare(request);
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
        [this](const FinishedRunPtr& run) { conclude(run); });
    emit started(request);
}

std::shared_ptr<RunMailbox> Runner::host(const RunRequest& request) {
    prepare(request);
    isHosting_ = true;
    emit started(request);
    return mailbox_;
}

void Runner::conclude(const FinishedRunPtr& run) {
    isHosting_ = false;
    collecting_.stop();
    collect();
    emit finished(run);
}

void Runner::stop() {
    if (isHosting_) {
        emit stopWanted();
        return;
    }
    lane_.interrupt();
    if (mailbox_) {
        mailbox_->close();
    }
}

void Runner::abandon() {
    stop();
    isHosting_ = false;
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
