#include "core/debug/scene_replay.h"

#include "core/check/stage_names.h"
#include "core/json/json.h"

#include <algorithm>
#include <optional>
#include <ranges>

namespace cantrip {
namespace {

/// The run of each `print` line. Each start of the game that wrote the file counts its runs from 0.
std::vector<std::size_t> printersIn(const Source& file) {
    std::vector<std::size_t> printers;
    std::size_t runs = 0;
    std::size_t firstRun = 0;
    for (const auto piece : std::views::split(file.text(), '\n')) {
        const std::string_view line(piece);
        firstRun = line.contains(R"({"is":"cantrip-recording")") ? runs : firstRun;
        runs += line.starts_with(R"({"is":"start")") ? 1 : 0;
        if (line.starts_with(R"({"is":"print")")) {
            Diagnostics ignored;
            const std::optional<Json> json = parseJson(makeSource({}, std::string(line)), ignored);
            if (const Json* run = json ? json->find("run") : nullptr) {
                printers.push_back(firstRun + static_cast<std::size_t>(run->toInt().value_or(0)));
            }
        }
    }
    return printers;
}

} // namespace

bool isOfScene(const Recording& recording) {
    return std::ranges::any_of(
        recording.runs, [](const RecordedRunPtr& run) { return run->script->options.domain == stage_names::domain; });
}

std::string interleaveOutput(const Source& file, const std::vector<std::vector<std::string>>& linesByRun) {
    std::vector<std::size_t> printers = printersIn(file);
    std::erase_if(printers, [&](std::size_t run) { return run >= linesByRun.size(); });
    std::vector<std::size_t> turnsLeft(linesByRun.size());
    std::ranges::for_each(printers, [&](std::size_t run) { ++turnsLeft[run]; });

    std::string output;
    std::vector<std::size_t> written(linesByRun.size());
    const auto writeUpTo = [&](std::size_t run, std::size_t count) {
        for (; written[run] < std::min(count, linesByRun[run].size()); ++written[run]) {
            output.append(linesByRun[run][written[run]]).append("\n");
        }
    };
    for (const std::size_t run : printers) {
        writeUpTo(run, --turnsLeft[run] == 0 ? SIZE_MAX : written[run] + 1);
    }
    for (std::size_t run = 0; run < linesByRun.size(); ++run) {
        writeUpTo(run, SIZE_MAX);
    }
    return output;
}

} // namespace cantrip
