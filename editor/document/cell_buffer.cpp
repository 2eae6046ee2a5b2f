#include "editor/document/cell_buffer.h"

#include <QScopedValueRollback>

namespace cantrip {

CellBuffer::CellBuffer(TableDocument& document, Shows shows)
    : TextBuffer(document.history(), {}, true), document_(document) {
    if (shows == Shows::ColumnDefault) {
        freeze();
    }
}

void CellBuffer::clear() {
    lane_.discard();
    if (std::exchange(script_, std::nullopt)) {
        replace({0, static_cast<std::uint32_t>(text().size())}, {});
    }
}

void CellBuffer::follow(bool anew) {
    lane_.discard();
    const CellRef ref = *document_.current();
    anew = anew || !script_;
    // Just after a reload, the tables do not know yet where this cell's row and column have gone.
    const ProjectTablePtr table = anew || document_.tablesFit() ? document_.scriptTableAt(ref) : nullptr;
    std::string_view now = isFrozen() ? std::string_view(text()) : document_.cells().textAt(ref);
    if (table) {
        const ScriptColumn& column = *table->scriptColumn(ref.at.column);
        script_ = table->idOf(ref.at.row, column);
        now = isFrozen() ? column.fallback->text() : now;
    }
    if (anew) {
        // All of it, so that nothing of the last script's marks is left.
        replace({0, static_cast<std::uint32_t>(text().size())}, now);
        emit selectionWanted({});
    } else if (now != text() && !recording_) {
        const TextEdit edit = difference(text(), now);
        replace(edit.range, edit.text);
    }
    if (table && document_.isChecked()) {
        analyse(table, ref.at);
    }
}

AnalysisPtr analyseCell(const ProjectPtr& project, const ProjectTable& table, CellAddress at, const std::string& text) {
    Analysis analysis{project, project->check(table.scriptAt(at.row, *table.scriptColumn(at.column), text))};
    // An empty cell is no script, so it lacks no result.
    if (text.empty()) {
        analysis.checked.diagnostics.clear();
    }
    return std::make_shared<const Analysis>(std::move(analysis));
}

void CellBuffer::analyse(const ProjectTablePtr& table, CellAddress at) {
    lane_.start([project = document_.project(), table, at,
                 text = text()](const StopFlag& /*stop*/) { return analyseCell(project, *table, at, text); },
                [this](AnalysisPtr analysis) { setAnalysis(std::move(analysis)); });
}

void CellBuffer::record(Insertion insertion, std::optional<Range> selectionBefore, EditKind kind) {
    const std::optional<CellRef> ref = document_.current();
    if (!script_ || !ref) {
        return;
    }
    lane_.discard();
    replace(insertion.edit.range, insertion.edit.text);
    const Range selection = insertion.selection;
    const QScopedValueRollback guard(recording_, true);
    document_.editScript(*ref, text(), {std::move(insertion), selectionBefore.value_or(selection), kind});
    emit selectionWanted(selection);
}

} // namespace cantrip
