// A project's outline for a tree view.
#pragma once

#include "editor/common/theme.h"
#include "editor/document/project_outline.h"

#include <QAbstractItemModel>

namespace cantrip {

class ProjectModel : public QAbstractItemModel {
    Q_OBJECT

public:
    ProjectModel(const Theme& theme, QObject* parent) : QAbstractItemModel(parent), theme_(theme) {}

    void setEntries(const std::vector<OutlineEntry>& entries);
    /// Changes only badges, so the view need only repaint.
    void setProblems(ProblemReportPtr problems) { problems_ = std::move(problems); }

    const OutlineEntry& entryAt(const QModelIndex& index) const { return nodes_[index.internalId()].entry; }
    QModelIndex indexOf(const std::string& path) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Node {
        OutlineEntry entry;
        std::size_t parent = 0;
        int row = 0;
        std::vector<std::size_t> children;
    };

    QModelIndex indexOfNode(std::size_t node) const;
    QIcon iconOf(OutlineEntry::Kind kind) const;

    const Theme& theme_;
    /// The first is the project itself.
    std::vector<Node> nodes_{1};
    std::unordered_map<std::string, std::size_t> nodesByPath_;
    ProblemReportPtr problems_;
};

} // namespace cantrip
