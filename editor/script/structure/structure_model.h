// The rows of a script's structure that are not folded away, as a flat list.
#pragma once

#include "core/assist/structure/rows.h"
#include "editor/document/text_buffer.h"

#include <QAbstractListModel>

#include <set>

namespace cantrip {

/// A structure, with the analysis that it points into and the names for its slots.
struct AnalysedStructure : Structure {
    AnalysisPtr analysis;
    Vocabulary vocabulary;
};

using StructurePtr = std::shared_ptr<const AnalysedStructure>;

class StructureModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// May be null.
    const StructurePtr& structure() const { return structure_; }
    void setStructure(StructurePtr structure);

    /// `noRow` for an invalid index.
    RowId rowOf(const QModelIndex& index) const;
    /// Of the row, or of the one that it is folded into.
    QModelIndex indexOf(RowId row) const;

    bool isFolded(RowId row) const;
    void setFolded(RowId row, bool folded);
    /// Keeps what is folded so for the next structure.
    void followEdit(Range replaced, std::uint32_t insertedBytes);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    /// A chain starts where its first operand does, so it takes the depth to tell them apart.
    using Fold = std::pair<std::uint32_t, std::uint32_t>;

    Fold foldOf(RowId row) const { return {structure_->rows[row].range.begin, structure_->rows[row].depth}; }

    StructurePtr structure_;
    std::vector<RowId> shown_;
    std::set<Fold> folds_;
};

} // namespace cantrip
