// A change to many scripts at once, as plain data: it can be shown first, is made wholly or not at all, and its reverse
// undoes it.
#pragma once

#include "core/assist/text_edit.h"
#include "core/refactor/project_scripts.h"

namespace cantrip {

struct ScriptEdits {
    SourcePtr source;
    /// In order, and not overlapping.
    std::vector<TextEdit> edits;
};

struct DocumentChange {
    std::string document;
    std::string before;
    std::string after;
};

struct ProjectChange {
    /// What to show.
    std::vector<ScriptEdits> scripts;
    /// What to write.
    std::vector<DocumentChange> documents;
    /// What to know before agreeing to it.
    std::vector<Refusal> cautions;

    std::size_t editCount() const;
};

std::string edited(std::string_view text, std::span<const TextEdit> edits);
ProjectChange changeOf(const Project& project, std::vector<ScriptEdits> scripts);
/// The project as it would be afterwards. It writes nothing.
ProjectPtr projectAfter(const Project& project, const ProjectChange& change);
std::vector<DocumentChange> reversed(std::vector<DocumentChange> changes);

/// Each file keeps its encoding. Refuses if one no longer holds `before`, and if one cannot be written, puts the others
/// back.
Result<> writeChanges(const Project& project, std::span<const DocumentChange> changes);

} // namespace cantrip
