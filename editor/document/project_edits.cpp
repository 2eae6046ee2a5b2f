#include "editor/document/project_edits.h"

#include "core/project/staged_file.h"
#include "core/project/table_files.h"
#include "core/project/table_messages.h"
#include "core/refactor/messages.h"
#include "editor/document/table_document.h"
#include "editor/document/workspace.h"

namespace cantrip {
namespace {

DocumentChange turned(const DocumentChange& change, bool forwards) {
    return forwards ? change : reversed({change}).front();
}

/// A table with other edits is saved after the other files, when it would be too late to find that it cannot be.
std::optional<Refusal> objectionToSaving(const Project& project, std::span<const DocumentChange> changes) {
    for (const DocumentChange& change : changes) {
        if (change.cells.empty()) {
            continue;
        }
        const Path file = project.pathOf(change.document);
        if (std::optional<Refusal> refusal = openElsewhere(file, change.document)) {
            return refusal;
        }
        if (const Result<Path> target = writableTarget(file); !target) {
            return target.refusal();
        }
    }
    return std::nullopt;
}

/// Whether the change is all that lies between the document and its file.
bool isOnlyEdit(const Document& document, const DocumentChange& change) {
    if (document.diskState() != Document::DiskState::Unchanged || document.isSaving()) {
        return false;
    }
    if (const auto* text = qobject_cast<const TextDocument*>(&document)) {
        return text->saved().text == change.before;
    }
    const auto& table = static_cast<const TableDocument&>(document);
    return table.cells().conflicts().empty() && table.workbook()->edits().size() == change.cells.size() &&
           std::ranges::all_of(change.cells, [&](const CellChange& each) {
               const std::optional<CellRef> ref = table.locate(each.id);
               const std::string_view saved = ref ? table.cells().saved()->cell(*ref).text : "";
               return ref && (saved == each.before || saved == ' ' + each.before);
           });
}

} // namespace

ProjectEdits::ProjectEdits(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    const auto watch = [this](Document& document) {
        // Queued, because a history must not be worked from inside its own step.
        connect(
            &document.history(), &QUndoStack::indexChanged, this,
            [this, open = QPointer(&document)] {
                const auto* table = qobject_cast<const TableDocument*>(open.get());
                if (table != nullptr && !table->tablesFit() && !steps_.empty()) {
                    // Just after a reload, its cells cannot be found.
                    workspace_.whenCurrent(this, [this, open](const ProjectPtr& /*project*/) {
                        if (open) {
                            follow(*open);
                        }
                    });
                } else if (open) {
                    follow(*open);
                }
            },
            Qt::QueuedConnection);
    };
    for (const auto& document : workspace.documents()) {
        watch(*document);
    }
    connect(&workspace, &Workspace::documentOpened, this, watch);
    connect(&workspace, &Workspace::closing, this, [this] {
        lane_.discard();
        steps_.clear();
        done_ = 0;
        emit historyChanged();
    });
}

void ProjectEdits::follow(const Document& document) {
    const QUndoStack& history = document.history();
    const auto isAt = [&](const Step& step, bool done) {
        const auto mark = step.marks.find(document.name());
        return mark != step.marks.end() && mark->second.history == &history &&
               history.index() == mark->second.indexAfter - (done ? 0 : 1) &&
               history.count() >= mark->second.indexAfter &&
               document.isReadyFor(
                   turned(*std::ranges::find(step.changes, document.name(), &DocumentChange::document), !done));
    };
    if (lane_.isBusy()) {
        return;
    }
    if (done_ > 0 && isAt(steps_[done_ - 1], false)) {
        undo();
    } else if (done_ < steps_.size() && isAt(steps_[done_], true)) {
        redo();
    }
}

void ProjectEdits::make(const QString& name, std::vector<DocumentChange> changes) {
    if (lane_.isBusy()) {
        emit refused({&refactor_messages::stillWriting, {}});
    } else if (workspace_.project()) {
        start({name, std::move(changes)}, Move::Made);
    }
}

void ProjectEdits::move(Move how) {
    if (!lane_.isBusy() && (how == Move::Undone ? done_ > 0 : done_ < steps_.size())) {
        start(steps_[how == Move::Undone ? done_ - 1 : done_], how);
    }
}

void ProjectEdits::start(Step step, Move how) {
    const bool forwards = how != Move::Undone;
    std::vector<DocumentChange> closed;
    // Without any that the designer has just turned by hand: putting that back would bar the way through its history.
    std::vector<DocumentChange> open;
    std::vector<DocumentChange> turnedByHand;
    for (const DocumentChange& change : forwards ? step.changes : reversed(step.changes)) {
        const Document* document = workspace_.findDocument(change.document);
        if (document == nullptr) {
            closed.push_back(change);
        } else if (document->isReadyFor(change)) {
            open.push_back(turned(change, forwards));
        } else if (!document->isReadyFor(turned(change, false))) {
            emit refused({&refactor_messages::changedSince, {change.document}});
            return;
        } else if (how != Move::Made) {
            turnedByHand.push_back(turned(change, forwards));
        }
    }
    turnOpenDocuments(step, forwards);
    closed.append_range(takeOpenFiles(step, forwards));
    const auto progress = [this, total = closed.size()](std::size_t files) {
        QMetaObject::invokeMethod(this, [=, this] { emit progressed(files, total); }, Qt::QueuedConnection);
    };
    const auto write = [project = workspace_.project(), closed = std::move(closed), open, turnedByHand, progress,
                        untried = how == Move::Made ? open : std::vector<DocumentChange>()](const StopFlag& /*stop*/) {
        // An open table would keep a text that its file cannot take, while the other files changed.
        const std::optional<Refusal> objection =
            objectionTo(*project, {.documents = untried})
                .or_else([&] { return objectionToSaving(*project, open); })
                .or_else([&] { return objectionToSaving(*project, turnedByHand); });
        return objection ? *objection : writeChanges(*project, closed, progress);
    };
    lane_.start(write, [this, step = std::move(step), open = std::move(open), turnedByHand = std::move(turnedByHand),
                        how, forwards](const Result<>& written) {
        Step current = step;
        if (written) {
            finish(std::move(current), how);
        } else {
            current.changes = open;
            // That bars the way only until the table is closed there.
            if (written.refusal().message == &project_messages::openElsewhere) {
                current.changes.append_range(turnedByHand);
            }
            turnOpenDocuments(current, !forwards);
            emit refused(written.refusal());
        }
    });
}

void ProjectEdits::turnOpenDocuments(Step& step, bool forwards) {
    for (const DocumentChange& change : step.changes) {
        Document* document = workspace_.findDocument(change.document);
        if (document == nullptr || !document->isReadyFor(turned(change, forwards))) {
            continue;
        }
        QUndoStack& history = document->history();
        Mark& mark = step.marks[change.document];
        mark.saves = mark.saves || !document->isModified() || document->isSaving();
        if (mark.history == &history && history.index() == mark.indexAfter - (forwards ? 1 : 0)) {
            history.setIndex(mark.indexAfter - (forwards ? 0 : 1));
        }
        if (!document->isReadyFor(turned(change, !forwards))) {
            document->make(turned(change, forwards));
            mark = {forwards ? &history : nullptr, history.index(), mark.saves};
        }
    }
}

std::vector<DocumentChange> ProjectEdits::takeOpenFiles(Step& step, bool forwards) const {
    std::vector<DocumentChange> files;
    for (const DocumentChange& change : step.changes) {
        const Document* document = workspace_.findDocument(change.document);
        Mark& mark = step.marks[change.document];
        mark.isWritten = document != nullptr && mark.saves && isOnlyEdit(*document, turned(change, forwards));
        if (mark.isWritten) {
            files.push_back(turned(change, forwards));
        }
    }
    return files;
}

void ProjectEdits::finish(Step step, Move how) {
    for (const DocumentChange& change : step.changes) {
        Document* document = workspace_.findDocument(change.document);
        if (step.marks[change.document].isWritten) {
            // A table will find its edits in the file, and drop them.
            if (TextDocument* text = workspace_.findText(change.document)) {
                text->noteWritten(how == Move::Undone ? change.before : change.after);
            }
        } else if (document != nullptr && step.marks[change.document].saves &&
                   document->isReadyFor(turned(change, how == Move::Undone))) {
            // One that cannot be saved keeps the change, and its page says why.
            document->save();
        }
    }
    if (how == Move::Made) {
        steps_.resize(done_);
        steps_.emplace_back();
    }
    const Step& kept = steps_[how == Move::Undone ? --done_ : done_++] = std::move(step);
    workspace_.refresh();
    emit historyChanged();
    emit moved(how, kept.name, kept.changes.size());
    // The designer may have undone or redone another step while the files were written.
    for (const auto& document : workspace_.documents()) {
        follow(*document);
    }
}

} // namespace cantrip
