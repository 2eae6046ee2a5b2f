#include "editor/shell/project_model.h"

#include "core/graph/machine_paths.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/document/scene_document.h"

namespace cantrip {

void ProjectModel::setEntries(const std::vector<OutlineEntry>& entries) {
    beginResetModel();
    nodes_.assign(1, {});
    nodesByPath_.clear();
    for (const OutlineEntry& entry : entries) {
        const auto folder = nodesByPath_.find(folderOf(entry.path));
        const std::size_t parent = folder == nodesByPath_.end() ? 0 : folder->second;
        nodes_[parent].children.push_back(nodes_.size());
        nodesByPath_[entry.path] = nodes_.size();
        nodes_.push_back({entry, parent, static_cast<int>(nodes_[parent].children.size()) - 1});
    }
    endResetModel();
}

QModelIndex ProjectModel::indexOfNode(std::size_t node) const {
    return node == 0 ? QModelIndex() : createIndex(nodes_[node].row, 0, node);
}

QModelIndex ProjectModel::indexOf(const std::string& path) const {
    const auto found = nodesByPath_.find(path);
    return indexOfNode(found == nodesByPath_.end() ? 0 : found->second);
}

QModelIndex ProjectModel::index(int row, int column, const QModelIndex& parent) const {
    return indexOfNode(
        hasIndex(row, column, parent) ? nodes_[parent.internalId()].children[static_cast<std::size_t>(row)] : 0);
}

QModelIndex ProjectModel::parent(const QModelIndex& child) const {
    return indexOfNode(nodes_[child.internalId()].parent);
}

int ProjectModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(nodes_[parent.internalId()].children.size());
}

QIcon ProjectModel::iconOf(OutlineEntry::Kind kind) const {
    switch (kind) {
    case OutlineEntry::Kind::Folder: return theme_.icon("folder");
    case OutlineEntry::Kind::Script: return theme_.icon("script", Tone::Accent);
    case OutlineEntry::Kind::Module: return theme_.icon("module", Style::Function);
    case OutlineEntry::Kind::DisabledModule: return theme_.icon("module", Tone::Faint);
    case OutlineEntry::Kind::Machine: return theme_.icon("machine", Style::BuiltIn);
    case OutlineEntry::Kind::Scene: return theme_.icon("scene", Style::Number);
    case OutlineEntry::Kind::Table: return theme_.icon("table", Tone::Success);
    case OutlineEntry::Kind::Recording: return theme_.icon("recording", Style::CommonParameter);
    case OutlineEntry::Kind::Settings: break;
    }
    return theme_.icon("settings");
}

QVariant ProjectModel::data(const QModelIndex& index, int role) const {
    const OutlineEntry& entry = entryAt(index);
    const ProblemCount count = problems_ ? problems_->countFor(entry.path) : ProblemCount();
    const QString name = fileNameOf(entry.path);
    switch (role) {
    case Qt::DisplayRole:
        if (entry.kind == OutlineEntry::Kind::Recording) {
            return name.chopped(std::ssize(recordingSuffix));
        }
        if (entry.kind == OutlineEntry::Kind::Machine && isMachineFile(entry.path)) {
            return name.chopped(std::ssize(machineSuffix));
        }
        if (entry.kind == OutlineEntry::Kind::Scene && isSceneFile(entry.path)) {
            return name.chopped(std::ssize(sceneFileSuffix));
        }
        // A script's icon tells its extension, and the panel is narrow.
        return entry.kind != OutlineEntry::Kind::Folder && isScriptFile(entry.path) ? name.section('.', 0, -2) : name;
    case Qt::DecorationRole:
        return entry.kind == OutlineEntry::Kind::Script && isObjectFile(entry.path)
                   ? theme_.icon("object", Style::GameMethod)
                   : iconOf(entry.kind);
    case Qt::ToolTipRole:
        return toQt(entry.path) + (count.errors > 0 ? '\n' + tr("%n error(s)", nullptr, count.errors) : QString()) +
               (count.warnings > 0 ? '\n' + tr("%n warning(s)", nullptr, count.warnings) : QString());
    case RowRole::detail: return entry.kind == OutlineEntry::Kind::DisabledModule ? tr("switched off") : QString();
    case RowRole::badge:
        if (count.errors > 0) {
            return QString("× %1").arg(count.errors);
        }
        return count.warnings > 0 ? QString("! %1").arg(count.warnings) : QString();
    case RowRole::badgeColor: return theme_.color(count.errors > 0 ? Tone::Error : Tone::Warning);
    default: return {};
    }
}

} // namespace cantrip
