#include "editor/debugger/run_mailbox.h"

namespace cantrip {
namespace {

constexpr std::size_t longestLine = 4000;

} // namespace

void RunMailbox::print(std::string_view line, double time) {
    add({shorten(line, longestLine), time});
}

void RunMailbox::report(Failure failure, double time) {
    add({{}, time, std::make_shared<const Failure>(std::move(failure))});
}

void RunMailbox::add(PrintedLines::Line line) {
    const std::scoped_lock lock(mutex_);
    output_.lines.push_back(std::move(line));
    if (output_.lines.size() > mostOutputLines) {
        output_.lines.pop_front();
        ++output_.dropped;
    }
}

std::optional<Value> RunMailbox::ask(const Question& question) {
    std::unique_lock lock(mutex_);
    if (const auto standing = standingAnswers_.find(question.method); standing != standingAnswers_.end()) {
        return standing->second;
    }
    question_ = question;
    askedAbout_ = question.method;
    answered_.wait(lock, [this] { return answer_ || closed_; });
    question_.reset();
    askedAbout_ = nullptr;
    return std::exchange(answer_, std::nullopt);
}

std::pair<PrintedLines, std::optional<Question>> RunMailbox::take() {
    const std::scoped_lock lock(mutex_);
    return {std::exchange(output_, {}), std::exchange(question_, std::nullopt)};
}

bool RunMailbox::isAsking() {
    const std::scoped_lock lock(mutex_);
    return askedAbout_ != nullptr;
}

void RunMailbox::answer(Value value, bool always) {
    const std::scoped_lock lock(mutex_);
    if (always) {
        standingAnswers_[askedAbout_] = value;
    }
    answer_ = std::move(value);
    answered_.notify_one();
}

void RunMailbox::close() {
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    answered_.notify_one();
}

} // namespace cantrip
