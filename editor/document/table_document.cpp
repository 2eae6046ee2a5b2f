#include "editor/document/table_document.h"

#include "core/project/unsaved_copy.h"
#include "core/refactor/project_change.h"

namespace cantrip {
namespace {

/// Delimited text puts a space before a script that a spreadsheet would take for a formula.
bool readsAs(std::string_view cell, std::string_view text) {
    return cell == text || (cell.starts_with(' ') && cell.substr(1) == text);
}

bool continuesWord(const CellTyping& last, const CellTyping& next) {
    const std::string& before = last.insertion.edit.text;
    const std::string& after = next.insertion.edit.text;
    return last.insertion.selection == next.selectionBefore && before.empty() == after.empty() &&
           (!before.ends_with(' ') || after == " ");
}

} // namespace

/// It holds whole texts, so it means the same whatever has been saved since.
class TableDocument::Step : public QUndoCommand {
public:
    struct Change {
        CellSpotPtr spot;
        CellInput before;
        CellInput after;
    };

    Step(TableDocument& document, const QString& name, std::vector<Change> changes, std::optional<CellTyping> typing)
        : QUndoCommand(name), document_(document), changes_(std::move(changes)), typing_(std::move(typing)) {}

    void redo() override {
        // The first time, the views are where the designer wants them.
        turn(&Change::before, &Change::after, std::exchange(done_, true));
    }

    void undo() override { turn(&Change::after, &Change::before, true); }

    int id() const override { return typing_ && typing_->kind == EditKind::Typing ? 3 : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        const CellSpot& spot = *changes_.front().spot;
        if (spot.isLost || spot.changedElsewhere || spot.ref != next.changes_.front().spot->ref ||
            !continuesWord(*typing_, *next.typing_)) {
            return false;
        }
        changes_.front().after = next.changes_.front().after;
        typing_->insertion = next.typing_->insertion;
        return true;
    }

private:
    void turn(CellInput Change::* from, CellInput Change::* to, bool shows) {
        CellEdits edits;
        for (const Change& change : changes_) {
            // What someone else has put there since is not this step's to take back.
            const CellSpot& spot = *change.spot;
            if (!spot.isLost && (!spot.changedElsewhere || document_.cells_.textAt(spot.ref) == (change.*from).text)) {
                edits[spot.ref] = change.*to;
            }
        }
        if (edits.empty()) {
            return;
        }
        document_.put(edits);
        if (shows) {
            document_.select(edits.begin()->first);
        }
        if (shows && typing_) {
            emit document_.caretWanted(to == &Change::after ? typing_->insertion.selection : typing_->selectionBefore);
        }
    }

    TableDocument& document_;
    std::vector<Change> changes_;
    std::optional<CellTyping> typing_;
    bool done_ = false;
};

TableDocument::TableDocument(const ProjectPtr& project, const std::string& name)
    : Document(project->pathOf(name), name), project_(project) {
    patience_.setSingleShot(true);
    connect(&patience_, &QTimer::timeout, this, &TableDocument::checkDisk);
    followSettings();
    if (const WorkbookPtr known = project->workbook(name)) {
        cells_.start(known);
        // It may still have the edits that were dropped as this file was last closed.
        checked_ = tablesFit_ = known->edits().empty();
    }
    wantsLook_ = true;
    proceed();
}

void TableDocument::followSettings() {
    tables_.clear();
    std::ranges::copy_if(project_->tables(), std::back_inserter(tables_),
                         [this](const ProjectTablePtr& each) { return each->document() == name(); });
    if (!tables_.empty()) {
        settings_.clear();
        std::ranges::transform(tables_, std::back_inserter(settings_), &ProjectTable::settings);
    }
}

void TableDocument::adopt(const ProjectPtr& project) {
    const TableOptions before = settings_.front().options;
    project_ = project;
    followSettings();
    checked_ = tablesFit_ = workbook() && project->workbook(name()) == workbook();
    if (settings_.front().options != before) {
        checkDisk();
    }
    emit adopted();
}

ProjectTablePtr TableDocument::scriptTableAt(CellRef ref) const {
    for (const ProjectTablePtr& table : tables_) {
        if (!workbook() || !table->rows || table->sheet != ref.sheet || table->scriptColumn(ref.at.column) == nullptr ||
            ref.at.row < table->rows->layout().firstDataRow) {
            continue;
        }
        std::vector<CellInRow> filled;
        workbook()->sheet(ref.sheet).cellsOfRow(ref.at.row, filled);
        // A new row may get its script first, and a comment there does not make it a comment row.
        const CellInput input = cells_.inputAt(ref);
        const bool isNew =
            filled.empty() || (workbook()->edits().contains(ref) && (input.isScript || input.kind == CellKind::Text));
        if (isNew || isDataRow(workbook()->sheet(ref.sheet), table->rows->layout(), ref.at.row)) {
            return table;
        }
    }
    return nullptr;
}

SourcePtr TableDocument::defaultAt(CellRef ref) const {
    const ProjectTablePtr table = scriptTableAt(ref);
    const auto isFilled = [&](std::uint32_t column) {
        return !isBlankCell(cells_.textAt({ref.sheet, {ref.at.row, column}}));
    };
    return table && !isFilled(ref.at.column) && std::ranges::any_of(table->rows->keyColumns(), isFilled)
               ? table->scriptColumn(ref.at.column)->fallback
               : nullptr;
}

std::optional<CellRef> TableDocument::locate(const SourceId& script) const {
    for (const ProjectTablePtr& table : tables_) {
        if (const std::optional<CellAddress> at = tablesFit_ && workbook() ? table->locate(script) : std::nullopt) {
            return CellRef{table->sheet, *at};
        }
    }
    return std::nullopt;
}

std::string TableDocument::describe(CellRef ref) const {
    const auto textOf = [&](CellAddress at) { return shorten(trimmedCell(cells_.textAt({ref.sheet, at})), 40); };
    for (const ProjectTablePtr& table : tables_) {
        if (!table->rows || table->sheet != ref.sheet || ref.at.row < table->rows->layout().firstDataRow) {
            continue;
        }
        std::string key;
        for (const std::uint32_t column : table->rows->keyColumns()) {
            key += (key.empty() ? "" : ", ") + textOf({ref.at.row, column});
        }
        if (const std::string header = textOf({table->rows->layout().nameRow, ref.at.column}); !key.empty()) {
            const std::string_view title = tablesFit_ ? table->rows->titleOf(ref.at.row) : "";
            // A table with no column of names may offer a script for one.
            const bool isName =
                !title.empty() && !sameName(title, key) && !title.contains('(') && !title.contains('\n');
            return table->name() + " › " + key + (isName ? " (" + shorten(title, 40) + ')' : "") + " › " +
                   (header.empty() ? columnLetters(ref.at.column) : header);
        }
    }
    return workbook()->sheet(ref.sheet).name() + '!' + ref.at.name();
}

std::optional<CellRef> TableDocument::current() const {
    return current_ && !current_->isLost ? std::optional(current_->ref) : std::nullopt;
}

void TableDocument::select(CellRef ref) {
    if (ref != current()) {
        current_ = cells_.spotAt(ref);
        emit currentChanged();
    }
}

void TableDocument::edit(const QString& stepName, const CellEdits& edits) {
    push(stepName, edits, std::nullopt);
}

void TableDocument::editScript(CellRef ref, std::string text, CellTyping typing) {
    push(tr("Edit Script"), {{ref, {std::move(text), true}}}, std::move(typing));
}

void TableDocument::push(const QString& stepName, const CellEdits& edits, std::optional<CellTyping> typing) {
    std::vector<Step::Change> changes;
    for (const auto& [ref, input] : edits) {
        if (!input.matches({cells_.textAt(ref), workbook()->cell(ref).kind})) {
            changes.push_back({cells_.spotAt(ref), cells_.inputAt(ref), input});
        }
    }
    if (!changes.empty()) {
        history().push(new Step(*this, stepName, std::move(changes), std::move(typing)));
    }
}

void TableDocument::put(const CellEdits& edits) {
    cells_.put(edits);
    announce();
}

void TableDocument::announce() {
    checked_ = false;
    if (!isModified()) {
        setRefusal(std::nullopt);
    }
    emit edited();
    emit stateChanged();
}

void TableDocument::settle(std::size_t count, Side side) {
    std::vector<PendingCells::Conflict> settled;
    CellEdits theirs;
    std::vector<Step::Change> overridden;
    for (const PendingCells::Conflict& each : std::span(cells_.conflicts()).first(count)) {
        if (!each.spot->isLost) {
            theirs[each.spot->ref] = cells_.saved()->inputFrom(each.spot->ref);
            theirs[each.spot->ref].isScript = each.mine.isScript && workbook()->isDelimited();
            overridden.push_back({each.spot, theirs[each.spot->ref], each.mine});
        }
        if (!each.spot->isLost || side == Side::Theirs) {
            settled.push_back(each);
        }
    }
    cells_.forget(settled);
    if (side == Side::Theirs) {
        edit(tr("Take Theirs"), theirs);
    } else if (!overridden.empty()) {
        // So that undoing brings back their text, and not the one that both sides started from.
        history().push(new Step(*this, tr("Keep Mine"), std::move(overridden), std::nullopt));
    }
    announce();
}

void TableDocument::restore(const RestoredCells& restored) {
    edit(tr("Restore Edits"), restored.edits);
    for (const auto& [conflict, label] : restored.conflicts) {
        cells_.addConflict(conflict, label);
    }
    announce();
}

bool TableDocument::isReadyFor(const DocumentChange& change) const {
    return std::ranges::all_of(change.cells, [this](const CellChange& each) {
        const std::optional<CellRef> ref = locate(each.id);
        return ref && readsAs(cells_.textAt(*ref), each.before);
    });
}

void TableDocument::make(const DocumentChange& change) {
    CellEdits edits;
    for (const CellChange& each : change.cells) {
        if (const std::optional<CellRef> ref = locate(each.id)) {
            edits[*ref] = {each.after, true};
        }
    }
    edit(tr("Edit Script"), edits);
}

} // namespace cantrip
