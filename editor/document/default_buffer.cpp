#include "editor/document/default_buffer.h"

#include "core/assist/project_file_edits.h"
#include "core/json/json.h"
#include "editor/document/cell_buffer.h"
#include "editor/document/text_document.h"

#include <QScopedValueRollback>

namespace cantrip {

DefaultBuffer::DefaultBuffer(TableDocument& table, TextDocument& projectFile)
    : TextBuffer(projectFile.history(), {}, true), table_(table), projectFile_(projectFile) {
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
    const std::string after =
        std::string(file.text()).replace(found->range.begin, found->range.size(), quoteJson(text()));
    const TextEdit edit = difference(file.text(), after);
    const Range caret{edit.range.begin, edit.range.begin};
    const QScopedValueRollback guard(recording_, true);
    file.apply({edit, caret}, caret, kind);
    emit selectionWanted(insertion.selection);
}

} // namespace cantrip
