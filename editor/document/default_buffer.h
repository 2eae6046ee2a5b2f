// A script column's default as a buffer, for a script editor to show. Its edits are edits of the project file, which
// the table's history can undo, and it is checked with the row of the table's current cell.
#pragma once

#include "editor/document/table_document.h"

namespace cantrip {

class TextDocument;

class DefaultBuffer : public TextBuffer {
    Q_OBJECT

public:
    /// Both must outlive it.
    DefaultBuffer(TableDocument& table, TextDocument& projectFile);

    TextDocument& projectFile() const { return projectFile_; }
    /// That of the cell for which it runs. Nothing while it shows no default.
    const std::optional<SourceId>& script() const { return script_; }
    /// Takes the default of the current cell's column, if the project file has one.
    void open();
    void close();

signals:
    /// The project file no longer has it.
    void lost();

protected:
    void record(Insertion insertion, std::optional<Range> selectionBefore, EditKind kind) override;

private:
    void catchUp();
    void analyse();

    TableDocument& table_;
    TextDocument& projectFile_;
    std::optional<SourceId> script_;
    std::string tableName_;
    std::string columnName_;
    bool recording_ = false;
    JobLane lane_;
};

} // namespace cantrip
