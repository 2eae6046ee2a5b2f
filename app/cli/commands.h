// The commands. Each takes what the command line asked for, hands it to the core and shows what comes back.
#pragma once

#include "app/cli/console.h"

#include <optional>

namespace cantrip {

struct NewRequest {
    std::string folder;
};

struct CheckRequest {
    /// If empty, the whole project around the current folder.
    std::string path;
    std::vector<std::string> catalogues;
    std::string format = "text";
};

struct RunRequest {
    /// Exactly one of these two is given.
    std::optional<std::string> file;
    std::optional<std::string> text;
    std::vector<std::string> catalogues;
    /// Each is NAME=JSON.
    std::vector<std::string> commonParameters;
    /// For a machine: each is TICK:NAME=JSON, and TICK:EVENT.
    std::vector<std::string> sets;
    std::vector<std::string> sends;
    std::optional<double> dt;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> ticks;
    std::optional<std::string> record;
    bool trace = false;
};

struct ReplayRequest {
    std::string recording;
    std::optional<std::string> script;
    std::vector<std::string> catalogues;
    bool trace = false;
};

struct TestRequest {
    /// If empty, the project around the current folder.
    std::string path;
    std::vector<std::string> catalogues;
};

struct RenameRequest {
    std::string oldName;
    std::string newName;
    /// If empty, the whole project around the current folder.
    std::string path;
    std::vector<std::string> catalogues;
    bool dryRun = false;
};

struct DocsRequest {
    /// If empty, the project around the current folder.
    std::string path;
    std::vector<std::string> catalogues;
    std::string folder;
};

ExitStatus execute(const NewRequest& request, Console& console);
ExitStatus execute(const CheckRequest& request, Console& console);
ExitStatus execute(const RunRequest& request, Console& console);
ExitStatus execute(const ReplayRequest& request, Console& console);
ExitStatus execute(const TestRequest& request, Console& console);
ExitStatus execute(const RenameRequest& request, Console& console);
ExitStatus execute(const DocsRequest& request, Console& console);

} // namespace cantrip
