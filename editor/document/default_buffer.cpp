#include "editor/document/default_buffer.h"

#include "core/assist/project_file_edits.h"
#include "core/json/json.h"
#include "editor/document/cell_buffer.h"
#include "editor/document/text_document.h"

#include <QPointer>
#include <QScopedValueRollback>

#include <utility>

namespace cantrip {
namespace {

/// The edit of the project file that gives the default that script.
TextEdit editOfDefault(const TextBuffer& file, const ColumnDefault& found, std::string_view script) {
    return difference(file.text(),
                      std::string(file.text()).replace(found.range.begin, found.range.size(), quoteJson(script)));
}

/// Stands in the table's history for the step that the project file's has just taken.
class DefaultStep : public QUndoCommand {
public:
    DefaultStep(TextDocument& file, std::string table, std::string column, std::string before, std::string after)
        : file_(&file), index_(file.history().index() - 1), twin_(file.history().command(index_)),
          table_(std::move(table)), column_(std::move(column)), before_(std::move(before)), after_(std::move(after)) {}

    void redo() override { turn(before_, after_, index_, index_ + 1); }
    void undo() override { turn(after_, before_, index_ + 1, index_); }
    int id() const override { return 4; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const DefaultStep&>(*other);
        if (next.twin_ != twin_ || next.index_ != index_ || next.before_ != after_) {
            return false;
        }
        after_ = next.after_;
        return true;
    }

private:
    std::optional<ColumnDefault> find() const {
        return file_ ? findDefault(file_->buffer().text(), table_, column_) : std::nullopt;
    }

    /// A default that has been changed elsewhere since is left alone.
    void turn(const std::string& from, const std::string& to, int fromIndex, int toIndex) {
        std::optional<ColumnDefault> found = find();
        if (!found || found->script != from) {
            return;
        }
        // By the file's own history if it can, so that the file is unmodified again.
        if (QUndoStack& history = file_->history(); history.index() == fromIndex && history.command(index_) == twin_) {
            history.setIndex(toIndex);
            found = find();
        }
        if (found && found->script != to) {
            const TextEdit edit = editOfDefault(file_->buffer(), *found, to);
            const Range caret{edit.range.begin, edit.range.begin};
            file_->buffer().apply({edit, caret}, caret, EditKind::Whole);
        }
    }

    QPointer<TextDocument> file_;
    int index_;
    /// Only for comparing, since it may be gone.
    const QUndoCommand* twin_;
    std::string table_;
    std::string column_;
    std::string before_;
    std::string after_;
};

} // namespace

DefaultBuffer::DefaultBuffer(TableDocument& table, TextDocument& projectFile)
    : TextBuffer(table.history(), {}, true), table_(table), projectFile_(projectFile) {
    connect(&projectFile, &Document::edited, this, &DefaultBuffer::catchUp);
    connect(&table, &TableDocument::adopted, this, &DefaultBuffer::analyse);
}

void DefaultBuffer::open() {
    close();
    const std::optional<CellRef> ref = table_.current();
    const ProjectTablePtr table = ref ? table_.scriptTableAt(*ref) : nullptr;
    if (!table) {
        return;
    }
    const ScriptColumn& column = *table->scriptColumn(ref->at.column);
    tableName_ = table->name();
    columnName_ = column.name;
    if (const std::optional<ColumnDefault> found = findDefault(projectFile_.buffer().text(), tableName_, columnName_)) {
        script_ = table->idOf(ref->at.row, column);
        replace({0, static_cast<std::uint32_t>(text().size())}, found->script);
        analyse();
    }
}

void DefaultBuffer::close() {
    lane_.discard();
    script_.reset();
}

void DefaultBuffer::catchUp() {
    if (!script_ || recording_) {
        return;
    }
    const std::optional<ColumnDefault> found = findDefault(projectFile_.buffer().text(), tableName_, columnName_);
    if (!found) {
        close();
        emit lost();
    } else if (found->script != text()) {
        lane_.discard();
        const TextEdit edit = difference(text(), found->script);
        replace(edit.range, edit.text);
        const std::uint32_t end = edit.range.begin + static_cast<std::uint32_t>(edit.text.size());
        emit selectionWanted({end, end});
    }
}

void DefaultBuffer::analyse() {
    const std::optional<CellRef> ref = script_ && table_.tablesFit() ? table_.current() : std::nullopt;
    if (const ProjectTablePtr table = ref ? table_.scriptTableAt(*ref) : nullptr) {
        script_ = table->idOf(ref->at.row, *table->scriptColumn(ref->at.column));
        lane_.start([project = table_.project(), table, at = ref->at,
                     text = text()](const StopFlag& /*stop*/) { return analyseCell(project, *table, at, text); },
                    [this](AnalysisPtr analysis) { setAnalysis(std::move(analysis)); });
    }
}

void DefaultBuffer::record(Insertion insertion, std::optional<Range> /*selectionBefore*/, EditKind kind) {
    TextBuffer& file = projectFile_.buffer();
    const std::optional<ColumnDefault> found = findDefault(file.text(), tableName_, columnName_);
    if (!script_ || !found) {
        return;
    }
    lane_.discard();
    replace(insertion.edit.range, insertion.edit.text);
    const TextEdit edit = editOfDefault(file, *found, text());
    const Range caret{edit.range.begin, edit.range.begin};
    const QScopedValueRollback guard(recording_, true);
    file.apply({edit, caret}, caret, kind);
    history().push(new DefaultStep(projectFile_, tableName_, columnName_, found->script, text()));
    emit selectionWanted(insertion.selection);
}

} // namespace cantrip
