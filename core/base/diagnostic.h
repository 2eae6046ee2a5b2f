// A designer's mistake is data: a message, a place and arguments. It is worded only when shown, in the reader's
// language. Each module keeps the wording of its own messages in its messages.h.
#pragma once

#include "core/base/source.h"

#include <span>

namespace cantrip {

/// Wording in both languages. `{0}`, `{1}` and so on stand for the arguments; a literal brace is doubled.
struct Message {
    std::string_view code;
    std::string_view english;
    std::string_view chinese;

    std::string format(Language language, std::span<const std::string> arguments = {}) const;
};

/// An error is found by checking and keeps a script from running. A failure happens while it runs.
enum class Severity : std::uint8_t { Warning, Error, Failure };

struct Diagnostic {
    const Message* message = nullptr;
    SourcePtr source;
    Range range;
    std::vector<std::string> arguments;
    Severity severity = Severity::Error;

    std::string_view code() const { return message->code; }
    std::string text(Language language) const;
    Position position() const { return source->position(range.begin); }
};

using Diagnostics = std::vector<Diagnostic>;

/// One source reports no more than this, so that a file of noise is refused as quickly as any other.
inline constexpr std::size_t maxDiagnosticsPerSource = 200;

bool hasErrors(const Diagnostics& diagnostics);
/// "warning", "error" or "failure": part of the command line's format, so never translated.
std::string_view severityName(Severity severity);

/// `file:line:column: severity: message [code]`, then the source line with the place marked. Ends in a line break.
std::string render(const Diagnostic& diagnostic, Language language);

/// A call that was under way when a run failed.
struct StackEntry {
    /// The function that holds the call; empty for the script itself.
    std::string function;
    SourcePtr source;
    Range range;
};

struct Failure {
    Diagnostic diagnostic;
    /// Innermost first. The first entry is the failing place itself.
    std::vector<StackEntry> stack;
};

/// The diagnostic, then the calls that led to it.
std::string render(const Failure& failure, Language language);

} // namespace cantrip
