// Where the commands write, in the reader's language. Stdout holds results only. Progress and summaries go to stderr,
// and only if that is a terminal, so that a pipe gets nothing but diagnostics and what was asked for.
#pragma once

#include "core/base/result.h"

#include <chrono>

namespace cantrip {

enum class ExitStatus : std::uint8_t { Fine, BadContent, CannotProceed };

/// The worst that the problems call for.
ExitStatus exitStatusFor(const Diagnostics& problems);

class Console {
public:
    explicit Console(Language language);

    Language language() const { return language_; }

    void write(std::string_view result);
    void report(const Diagnostics& problems);
    void report(const Failure& failure);
    /// Names each source that has as many problems as are ever listed.
    void reportCutLists(const Diagnostics& problems);
    /// A line on stderr, terminal or not.
    void tell(const Message& message, const std::vector<std::string>& arguments);
    /// For what is neither a result nor a diagnostic, such as a trace. It goes to stderr, terminal or not.
    void writeError(std::string_view text);
    /// `subject` is the argument at fault, if the refusal does not name it.
    ExitStatus refuse(const Refusal& refusal, std::string_view subject = {});

    /// Shows nothing during the first moments, so quick work stays quiet.
    void showProgress(const Message& message, std::size_t done, std::size_t total);
    void showSummary(const Message& message, const std::vector<std::string>& arguments);

    /// Flushes, and makes it a fault if any result was lost, as on a full disk.
    ExitStatus finish(ExitStatus status);

private:
    void clearProgress();

    Language language_;
    bool onTerminal_;
    std::chrono::steady_clock::time_point nextProgress_;
    std::size_t progressWidth_ = 0;
};

} // namespace cantrip
