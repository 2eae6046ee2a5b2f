// Runs real programs, as a user's shell would.
#pragma once

#include "tests/support/scratch_folder.h"

#include <sys/wait.h>

namespace cantrip {

struct ShellOutcome {
    int status = 0;
    std::string out;
    std::string err;

    bool operator==(const ShellOutcome&) const = default;
};

inline void PrintTo(const ShellOutcome& outcome, std::ostream* stream) {
    *stream << "status " << outcome.status << ", stdout: " << outcome.out << ", stderr: " << outcome.err;
}

/// In the folder and the C locale, with `programs` first on the search path.
inline ShellOutcome runShell(const ScratchFolder& folder, const std::filesystem::path& programs,
                             const std::string& command) {
    const std::string line = "cd '" + folder.path().string() + "' && export LC_ALL=C PATH='" + programs.string() +
                             "':\"$PATH\" && { " + command + "; } >.out 2>.err";
    const int status = std::system(line.c_str());
    return {WEXITSTATUS(status), folder.read(".out"), folder.read(".err")};
}

} // namespace cantrip
