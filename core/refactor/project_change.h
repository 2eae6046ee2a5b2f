// A change to many scripts at once, as plain data: it can be shown first, is made wholly or not at all, and its reverse
// undoes it.
#pragma once

#include "core/assist/text_edit.h"
#include "core/refactor/project_scripts.h"

#include <functional>

namespace cantrip {

struct ScriptEdits {
    SourcePtr source;
    /// In order, and not overlapping.
    std::vector<TextEdit> edits;
};

struct CellChange {
    SourceId id;
    std::string before;
    std::string after;
};

struct DocumentChange {
    std::string document;
    std::string before;
    std::string after;
    /// For a table, in place of the two texts.
    std::vector<CellChange> cells;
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

/// A table's workbook with those cells changed too, as edits. Refuses if one is gone, no longer holds `before` or
/// cannot be edited.
Result<std::shared_ptr<const Workbook>> workbookAfter(const Project& project, const DocumentChange& change);

/// Why it cannot be made, as when a script is the result of a formula.
std::optional<Refusal> objectionTo(const Project& project, const ProjectChange& change);

/// All or nothing, even if the process dies. Each file keeps its encoding. Refuses if one no longer holds `before`.
/// `progress` hears how many are ready, on the calling thread.
Result<> writeChanges(const Project& project, std::span<const DocumentChange> changes,
                      const std::function<void(std::size_t)>& progress = {});

} // namespace cantrip
