// A table's script cell as a buffer, for a script editor to show. Its edits are edits of the table, on that file's
// history. It has its text checked with the cell's row, off the window's thread.
#pragma once

#include "editor/document/table_document.h"

namespace cantrip {

class CellBuffer : public TextBuffer {
    Q_OBJECT

public:
    enum class Shows : std::uint8_t {
        OwnScript,
        /// Which cannot be edited here.
        ColumnDefault,
    };

    /// The document must outlive it.
    CellBuffer(TableDocument& document, Shows shows);

    /// Nothing while it is empty.
    const std::optional<SourceId>& script() const { return script_; }
    /// Takes the document's current cell, which must be a place for a script. `anew` says that it is another cell than
    /// before, and not the same one edited or moved.
    void follow(bool anew);
    void clear();

protected:
    void record(Insertion insertion, std::optional<Range> selectionBefore, EditKind kind) override;

private:
    void analyse(const ProjectTablePtr& table, CellAddress at);

    TableDocument& document_;
    std::optional<SourceId> script_;
    /// An editor that is handing over an edit does not listen, so the text must stay as it was typed.
    bool recording_ = false;
    JobLane lane_;
};

/// Checks the text as the script of that cell. Not for the window's thread.
AnalysisPtr analyseCell(const ProjectPtr& project, const ProjectTable& table, CellAddress at, const std::string& text);

} // namespace cantrip
