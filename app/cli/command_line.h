// Turns the program's arguments into one request, or says what is wrong with them.
#pragma once

#include "app/cli/commands.h"
#include "app/cli/format_command.h"
#include "app/cli/table_commands.h"

#include <variant>

namespace cantrip {

/// The help or the version.
struct TextRequest {
    std::string text;
};

using Request = std::variant<TextRequest, NewRequest, CheckRequest, RunRequest, ReplayRequest, TestRequest,
                             FormatRequest, RenameRequest, DocsRequest, ExportRequest, TableRequest>;

struct CommandLine {
    Language language = Language::English;
    bool verbose = false;
    Result<Request> request;
};

CommandLine parseCommandLine(int argc, const char* const* argv);

} // namespace cantrip
