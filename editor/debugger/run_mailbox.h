// All that a run's thread and the window's share: what it printed, and the question that it waits on.
#pragma once

#include "core/debug/rehearsal.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace cantrip {

inline constexpr std::size_t mostOutputLines = 10'000;

struct PrintedLines {
    struct Line {
        std::string text;
        double time = 0;
        /// In place of a text. A machine runs on after one.
        std::shared_ptr<const Failure> failure;
    };

    std::deque<Line> lines;
    /// How many came before these and were not kept.
    std::uint64_t dropped = 0;
};

class RunMailbox {
public:
    // On the run's thread.

    void print(std::string_view line, double time);
    void report(Failure failure, double time);
    /// Waits for `answer` or `close`.
    std::optional<Value> ask(const Question& question);

    // On the window's.

    std::pair<PrintedLines, std::optional<Question>> take();
    bool isAsking();
    void answer(Value value, bool always);
    void close();

private:
    void add(PrintedLines::Line line);

    std::mutex mutex_;
    std::condition_variable answered_;
    PrintedLines output_;
    std::optional<Question> question_;
    /// Null unless it waits.
    const Method* askedAbout_ = nullptr;
    std::optional<Value> answer_;
    std::map<const Method*, Value> standingAnswers_;
    bool closed_ = false;
};

} // namespace cantrip
