#include "editor/shell/project_panel.h"

#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/shell/project_model.h"

#include <QScrollBar>

namespace cantrip {
namespace {

/// A project with no more entries than this starts with all its folders open.
constexpr std::size_t mostOpenedAtFirst = 30;

} // namespace

ProjectPanel::ProjectPanel(const Workspace& workspace, const Theme& theme)
    : PanelView(theme, "projectTree", tr("Project")), workspace_(workspace), model_(new ProjectModel(theme, this)) {
    setModel(model_);
    setExpandsOnDoubleClick(false);
    setContextMenuPolicy(Qt::CustomContextMenu);
    setEmptyMessage("folder", tr("There are no scripts here yet. Right-click to make one."));
    const auto showProblems = [this] {
        model_->setProblems(workspace_.problems());
        viewport()->update();
    };
    connect(&workspace, &Workspace::outlineChanged, this, &ProjectPanel::showOutline);
    connect(&workspace, &Workspace::problemsChanged, this, showProblems);
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& at) { openFolders_ << toQt(model_->entryAt(at).path); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& at) { openFolders_ -= toQt(model_->entryAt(at).path); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        selected_ = selectedEntry().value_or(OutlineEntry()).path;
        emit selectedEntryChanged();
    });
    connect(this, &PanelView::chosen, this, [this](const QModelIndex& index) {
        if (const OutlineEntry entry = model_->entryAt(index); entry.kind == OutlineEntry::Kind::Folder) {
            setExpanded(index, !isExpanded(index));
        } else {
            emit documentChosen(entry.path, false);
        }
    });
    connect(this, &PanelView::confirmed, this, [this] {
        if (workspace_.findDocument(selected_) != nullptr) {
            emit documentChosen(selected_, true);
        }
    });
    showOutline();
    showProblems();
}

std::optional<OutlineEntry> ProjectPanel::selectedEntry() const {
    const QModelIndexList selection = selectedIndexes();
    return selection.isEmpty() ? std::nullopt : std::optional(model_->entryAt(selection.front()));
}

void ProjectPanel::select(const std::string& path) {
    const QModelIndex index = model_->indexOf(path);
    setCurrentIndex(index);
    scrollTo(index);
    selected_ = path;
}

void ProjectPanel::showOutline() {
    const std::vector<OutlineEntry>& entries = workspace_.outline().entries;
    const bool first = model_->rowCount() == 0;
    const bool arrives = !model_->indexOf(selected_).isValid();
    const int scrolled = verticalScrollBar()->value();
    const std::string selected = selected_;
    model_->setEntries(entries);
    if (entries.empty()) {
        openFolders_.clear();
    }
    for (const OutlineEntry& entry : entries) {
        if (entry.kind == OutlineEntry::Kind::Folder &&
            (openFolders_.contains(toQt(entry.path)) || (first && entries.size() <= mostOpenedAtFirst))) {
            expand(model_->indexOf(entry.path));
        }
    }
    select(selected);
    if (!arrives || !currentIndex().isValid()) {
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
    emit selectedEntryChanged();
}

} // namespace cantrip
