// A library's methods for a view: the tree of finding paths, or a flat list of what a search found.
#pragma once

#include "core/assist/method_tree.h"
#include "core/assist/signature.h"
#include "core/check/library.h"
#include "editor/common/presentation.h"

#include <QAbstractItemModel>

namespace cantrip {

/// A tree, and the library that its methods live in.
struct MethodIndex {
    LibraryPtr library;
    MethodTree tree;
    std::vector<std::string> resultTypes;
};

class MethodModel : public QAbstractItemModel {
public:
    MethodModel(Presentation presentation, QObject* parent) : QAbstractItemModel(parent), presentation_(presentation) {}

    /// Null methods are none, and with nothing `found` it shows the tree.
    void show(std::shared_ptr<const MethodIndex> methods, std::optional<std::vector<MethodTree::NodeId>> found);
    /// By name.
    void setFavourites(const QStringList& favourites) { favourites_ = favourites; }
    const std::shared_ptr<const MethodIndex>& methods() const { return methods_; }
    bool isSearching() const { return found_.has_value(); }

    /// Null for a folder.
    const Method* methodAt(const QModelIndex& index) const;
    std::optional<CallText> callAt(const QModelIndex& index) const;
    /// A folder's whole path, or a method's folder.
    QString pathAt(const QModelIndex& index) const;
    QModelIndex indexOf(std::string_view methodName) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;

private:
    const MethodTree::Node& nodeAt(const QModelIndex& index) const;
    std::span<const MethodTree::NodeId> childrenOf(const QModelIndex& parent) const;
    QString detailOf(const QModelIndex& index) const;

    Presentation presentation_;
    std::shared_ptr<const MethodIndex> methods_;
    std::optional<std::vector<MethodTree::NodeId>> found_;
    QStringList favourites_;
};

} // namespace cantrip
