#include "app/cli/console.h"

#include "app/cli/messages.h"
#include "core/fsm/run_messages.h"
#include "core/project/files.h"
#include "core/vm/messages.h"

#include <spdlog/details/os.h>

#include <algorithm>
#include <cstdio>
#include <map>

namespace cantrip {

using namespace std::chrono_literals;

ExitStatus exitStatusFor(const Diagnostics& problems) {
    const bool unreadable = std::ranges::any_of(problems, [](const Diagnostic& each) {
        return each.severity != Severity::Warning && isAccessProblem(*each.message);
    });
    if (unreadable) {
        return ExitStatus::CannotProceed;
    }
    return hasErrors(problems) ? ExitStatus::BadContent : ExitStatus::Fine;
}

Console::Console(Language language)
    : language_(language), onTerminal_(spdlog::details::os::in_terminal(stderr)),
      nextProgress_(std::chrono::steady_clock::now() + 300ms) {}

void Console::write(std::string_view result) {
    clearProgress();
    std::fwrite(result.data(), 1, result.size(), stdout);
}

void Console::report(const Diagnostics& problems) {
    for (const Diagnostic& problem : problems) {
        writeError(render(problem, language_));
    }
    reportCutLists(problems);
}

void Console::reportCutLists(const Diagnostics& problems) {
    std::map<std::string, std::pair<std::size_t, std::size_t>> counts;
    for (const Diagnostic& problem : problems) {
        auto& [all, warnings] = counts[problem.source->label()];
        ++all;
        warnings += problem.severity == Severity::Warning ? 1 : 0;
    }
    for (const auto& [label, count] : counts) {
        // The checker stops listing warnings at half the limit.
        if (count.first >= maxDiagnosticsPerSource || count.second >= maxDiagnosticsPerSource / 2) {
            tell(cli_messages::moreProblems, {label, std::to_string(count.first)});
        }
    }
}

void Console::tell(const Message& message, const std::vector<std::string>& arguments) {
    writeError(message.format(language_, arguments) + '\n');
}

void Console::report(const Failure& failure) {
    // The core's wording also serves the studio, so it names no options.
    Failure shown = failure;
    if (failure.diagnostic.message == &vm_messages::neverEnds) {
        shown.diagnostic.message = &cli_messages::neverEnds;
    } else if (failure.diagnostic.message == &fsm_run_messages::neverStops) {
        shown.diagnostic.message = &cli_messages::neverStops;
    } else if (failure.diagnostic.message == &vm_messages::unsetCommon) {
        shown.diagnostic.message = &cli_messages::unsetCommon;
    }
    writeError(render(shown, language_));
}

ExitStatus Console::refuse(const Refusal& refusal, std::string_view subject) {
    writeError("cantrip: " + (subject.empty() ? "" : shorten(subject, 80) + ": ") + refusal.text(language_) + '\n');
    return ExitStatus::CannotProceed;
}

void Console::showProgress(const Message& message, std::size_t done, std::size_t total) {
    if (!onTerminal_ || std::chrono::steady_clock::now() < nextProgress_) {
        return;
    }
    nextProgress_ = std::chrono::steady_clock::now() + 100ms;
    const std::string line = message.format(language_, {{std::to_string(done), std::to_string(total)}});
    writeError(line);
    progressWidth_ = line.size();
}

void Console::showSummary(const Message& message, const std::vector<std::string>& arguments) {
    if (onTerminal_) {
        tell(message, arguments);
    }
}

ExitStatus Console::finish(ExitStatus status) {
    clearProgress();
    const bool lost = std::fflush(stdout) != 0 || std::ferror(stdout) != 0;
    return lost ? refuse({&cli_messages::outputLost, {}}) : status;
}

void Console::writeError(std::string_view text) {
    clearProgress();
    // Where both streams go to one place, this keeps them in order.
    std::fflush(stdout);
    std::fwrite(text.data(), 1, text.size(), stderr);
}

void Console::clearProgress() {
    if (progressWidth_ > 0) {
        std::fputs(('\r' + std::string(progressWidth_, ' ') + '\r').c_str(), stderr);
        progressWidth_ = 0;
    }
}

} // namespace cantrip
