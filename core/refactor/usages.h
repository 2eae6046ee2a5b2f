// Finding things across a project: what a name stands for, where that is defined and used, and plain text. All of it
// is a worker thread's job.
#pragma once

#include "core/assist/text_search.h"
#include "core/refactor/project_change.h"
#include "core/refactor/symbols.h"

#include <set>

namespace cantrip {

struct Usage {
    SourcePtr source;
    Range range;
    Occurrence::Role role = Occurrence::Role::Use;
};

/// The name that a caret is on.
struct Subject {
    Symbol symbol;
    std::string spelling;
    /// The script that the caret is in.
    SourceId script;
    /// The function that this very call reaches, or where the variable first gets a value. Absent for what the game or
    /// the language defines.
    std::optional<Usage> definition;
};

enum class Reach : std::uint8_t {
    Name,
    /// The method that the caret is on, or else the innermost whose arguments it is among.
    Call,
};

std::optional<Subject> subjectAt(const Project& project, const SourceId& script, std::uint32_t offset,
                                 Reach reach = Reach::Name);
/// In the order of the documents, definitions included.
std::vector<Usage> usagesOf(const Project& project, const Subject& subject, StopSignal stop = nullptr);

/// The machine, and all that it is joined to through sub-machines, since those share variables by name.
std::set<std::string> relativesOf(const Project& project, const std::string& machine);
/// Whether it is a cell other than the one that a script's own symbol belongs to.
bool isAnotherCell(const Source& script, const Symbol& symbol);
/// A quick test, which is true of every script that has the name.
bool mayMention(const Source& script, std::string_view name);

std::vector<Usage> findText(const Project& project, std::string_view wanted, SearchOptions options,
                            StopSignal stop = nullptr);
/// The places are in the order that `findText` gives them.
ProjectChange replacePlaces(const Project& project, std::span<const Usage> places, const std::string& replacement);

/// "skills/a.pseudo:3".
std::string placeOf(const Source& source, Range range);

/// A place with some of its line round it, for a list.
struct Excerpt {
    std::string before;
    std::string found;
    std::string after;
};

Excerpt excerptOf(const Source& source, Range range);

/// The calls of each method, by the name of its symbol.
using MethodUses = std::map<std::string, std::vector<Usage>, std::less<>>;

/// From one snapshot to the next, it looks again only at what changed. One thread at a time may use it.
class UseCounter {
public:
    MethodUses count(const Project& project, StopSignal stop = nullptr);

private:
    using Calls = std::vector<std::pair<std::string, Usage>>;

    LibraryPtr library_;
    std::map<SourcePtr, Calls> known_;
};

} // namespace cantrip
