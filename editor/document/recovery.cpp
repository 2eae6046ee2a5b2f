#include "editor/document/recovery.h"

#include "editor/document/table_document.h"
#include "editor/document/workspace.h"

#include <spdlog/spdlog.h>

namespace cantrip {
namespace {

/// From the first edit, not the last, so that steady typing is copied too.
constexpr int delayMilliseconds = 500;
constexpr int tableWaitMilliseconds = 20;
/// Labels are for reading, and a paste may have changed a million cells.
constexpr std::size_t mostCellsLabelled = 500;

UnsavedCopy copyOf(const TableDocument& table) {
    const PendingCells& cells = table.cells();
    UnsavedCopy copy{.document = table.name(), .baseTable = cells.saved()};
    std::map<CellRef, std::string> originals;
    for (const PendingCells::Conflict& each : cells.conflicts()) {
        if (each.spot->isLost) {
            copy.cells.push_back({{}, each.mine, each.label, each.original, true});
        } else {
            originals[each.spot->ref] = each.original;
        }
    }
    for (const auto& [ref, input] : cells.workbook()->edits()) {
        UnsavedCell& cell = copy.cells.emplace_back(ref, input);
        if (copy.cells.size() <= mostCellsLabelled) {
            cell.label = table.describe(ref);
        }
        if (const auto original = originals.find(ref); original != originals.end()) {
            cell.original = original->second;
        }
    }
    return copy;
}

std::vector<UnsavedCopy> copiesOf(const Workspace& workspace) {
    std::vector<UnsavedCopy> copies;
    for (const auto& document : workspace.documents()) {
        if (const auto* text = qobject_cast<const TextDocument*>(document.get())) {
            if (!text->history().isClean()) {
                copies.push_back({text->name(), text->saved(), text->buffer().text()});
            }
        } else if (const auto& table = static_cast<const TableDocument&>(*document); !table.cells().isEmpty()) {
            copies.push_back(copyOf(table));
        }
    }
    return copies;
}

} // namespace

struct Recovery::Restoring {
    std::shared_ptr<AbandonedCopies> from;
    std::vector<std::string> done;
    std::vector<std::string> failed;
};

Recovery::Recovery(Workspace& workspace) : QObject(&workspace), workspace_(workspace) {
    delay_.setSingleShot(true);
    delay_.setInterval(delayMilliseconds);
    connect(&delay_, &QTimer::timeout, this, &Recovery::copyNow);
    connect(&workspace, &Workspace::opened, this, &Recovery::begin);
    connect(&workspace, &Workspace::closing, this, &Recovery::end);
    connect(&workspace, &Workspace::documentClosing, this, &Recovery::noteChange);
    // Which also follows the removal of `.cantrip/`.
    connect(&workspace, &Workspace::projectChanged, this, &Recovery::noteChange);
    connect(&workspace, &Workspace::documentOpened, this, [this](const Document& document) {
        connect(&document, &Document::edited, this, &Recovery::noteChange);
        connect(&document, &Document::stateChanged, this, &Recovery::noteChange);
    });
}

bool Recovery::isBusy() const {
    return isBehind_ || copyLane_.isBusy() || restoreLane_.isBusy() || restoring_;
}

void Recovery::begin() {
    store_ = std::make_shared<RecoveryStore>(workspace_.project()->folder());
    restoreLane_.start([project = workspace_.project()](
                           const StopFlag& /*stop*/) { return std::make_shared<AbandonedCopies>(*project); },
                       [this](std::shared_ptr<AbandonedCopies> abandoned) {
                           if (!abandoned->copies().empty()) {
                               abandoned_ = std::move(abandoned);
                               emit found();
                           }
                       });
}

void Recovery::end() {
    delay_.stop();
    copyLane_.discard();
    restoreLane_.discard();
    store_.reset();
    abandoned_.reset();
    restoring_.reset();
    superseded_.clear();
    hasCopies_ = isBehind_ = isFailing_ = false;
}

void Recovery::noteChange() {
    isBehind_ = store_ != nullptr;
    if (isBehind_ && !delay_.isActive()) {
        delay_.start();
    }
}

void Recovery::copyNow() {
    if (copyLane_.isBusy()) {
        return;
    }
    isBehind_ = false;
    std::vector<UnsavedCopy> copies = copiesOf(workspace_);
    if (!std::exchange(hasCopies_, !copies.empty()) && copies.empty() && superseded_.empty()) {
        return;
    }
    const auto keep = [store = store_, copies = std::move(copies), superseded = superseded_](const StopFlag& /*stop*/) {
        Result<> kept = store->keep(copies);
        for (const auto& each : kept ? superseded : decltype(superseded)()) {
            each->from->remove(each->done);
        }
        return kept;
    };
    copyLane_.start(keep, [this, count = std::ssize(superseded_)](const Result<>& kept) {
        if (kept) {
            superseded_.erase(superseded_.begin(), superseded_.begin() + count);
        } else if (!isFailing_) {
            spdlog::warn("{}", kept.refusal().text(Language::English));
            emit copyFailed(kept.refusal());
        }
        isFailing_ = !kept;
        if (isBehind_ && !delay_.isActive()) {
            copyNow();
        }
    });
}

std::span<const UnsavedCopy> Recovery::offered() const {
    return abandoned_ ? std::span(abandoned_->copies()) : std::span<const UnsavedCopy>();
}

void Recovery::discard() {
    if (const std::shared_ptr<AbandonedCopies> abandoned = std::exchange(abandoned_, nullptr)) {
        std::vector<std::string> documents;
        std::ranges::transform(abandoned->copies(), std::back_inserter(documents), &UnsavedCopy::document);
        abandoned->remove(documents);
    }
}

void Recovery::restore() {
    if (abandoned_) {
        restoring_ = std::make_shared<Restoring>(std::exchange(abandoned_, nullptr));
        restoreNext();
    }
}

void Recovery::restoreNext() {
    const std::shared_ptr<Restoring> all = restoring_;
    for (const UnsavedCopy& copy : std::span(all->from->copies()).subspan(all->done.size() + all->failed.size())) {
        if (copy.baseTable && workspace_.holdsTable(copy.document)) {
            restoreTable(copy);
            return;
        }
        (!copy.baseTable && restoreText(copy) ? all->done : all->failed).push_back(copy.document);
    }
    superseded_.push_back(std::exchange(restoring_, nullptr));
    isBehind_ = true;
    copyNow();
    emit restored(all->done, all->failed);
}

bool Recovery::restoreText(const UnsavedCopy& copy) {
    if (!workspace_.openDocument(copy.document)) {
        const Path file = workspace_.project()->pathOf(copy.document);
        workspace_.addDocument(std::make_unique<TextDocument>(file, copy.document, copy.base));
    }
    TextDocument* document = workspace_.findText(copy.document);
    if (document != nullptr) {
        document->restore(copy.text, copy.base);
    }
    return document != nullptr;
}

void Recovery::restoreTable(const UnsavedCopy& copy) {
    const auto* table = qobject_cast<TableDocument*>(*workspace_.openDocument(copy.document));
    if (table != nullptr && table->isBusy()) {
        QTimer::singleShot(tableWaitMilliseconds, this, [this, all = std::weak_ptr(restoring_)] {
            if (!all.expired()) {
                restoreNext();
            }
        });
        return;
    }
    if (table == nullptr || !table->workbook()) {
        restoring_->failed.push_back(copy.document);
        restoreNext();
        return;
    }
    const WorkbookPtr saved = table->cells().saved();
    restoreLane_.start([copy, saved, settings = tableSettingsOf(*workspace_.project(), copy.document)](
                           const StopFlag& /*stop*/) { return restoreCells(copy, saved, settings); },
                       [this, saved, name = copy.document](const RestoredCells& cells) {
                           // If the file has changed once more, it is this one's turn again.
                           if (TableDocument* now = workspace_.findTable(name);
                               now != nullptr && now->cells().saved() == saved) {
                               now->restore(cells);
                               restoring_->done.push_back(name);
                           }
                           restoreNext();
                       });
}

} // namespace cantrip
