#include "app/cli/command_line.h"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace cantrip {
namespace {

ExitStatus execute(const TextRequest& request, Console& console) {
    console.write(request.text);
    return ExitStatus::Fine;
}

ExitStatus dispatch(const Result<Request>& request, Console& console) {
    if (!request) {
        return console.refuse(request.refusal());
    }
    return std::visit([&](const auto& chosen) { return execute(chosen, console); }, *request);
}

} // namespace
} // namespace cantrip

int main(int argc, char** argv) {
    const cantrip::CommandLine commandLine = cantrip::parseCommandLine(argc, argv);
    spdlog::set_default_logger(spdlog::stderr_logger_mt("cantrip"));
    spdlog::set_pattern("[%T.%e] %v");
    spdlog::set_level(commandLine.verbose ? spdlog::level::debug : spdlog::level::warn);

    cantrip::Console console(commandLine.language);
    return static_cast<int>(console.finish(cantrip::dispatch(commandLine.request, console)));
}
