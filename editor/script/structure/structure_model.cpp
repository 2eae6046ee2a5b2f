#include "editor/script/structure/structure_model.h"

#include "editor/common/strings.h"

namespace cantrip {

void StructureModel::setStructure(StructurePtr structure) {
    beginResetModel();
    structure_ = std::move(structure);
    shown_.clear();
    if (!structure_) {
        folds_.clear();
    }
    for (RowId row = 0; structure_ && row < structure_->rows.size();) {
        shown_.push_back(row);
        row = isFolded(row) ? structure_->rows[row].end : row + 1;
    }
    endResetModel();
}

RowId StructureModel::rowOf(const QModelIndex& index) const {
    return index.isValid() ? shown_[static_cast<std::size_t>(index.row())] : noRow;
}

QModelIndex StructureModel::indexOf(RowId row) const {
    return row == noRow ? QModelIndex()
                        : index(static_cast<int>(std::ranges::upper_bound(shown_, row) - shown_.begin()) - 1);
}

bool StructureModel::isFolded(RowId row) const {
    return structure_->rows[row].end > row + 1 && folds_.contains(foldOf(row));
}

void StructureModel::setFolded(RowId row, bool folded) {
    if (folded) {
        folds_.insert(foldOf(row));
    } else {
        folds_.erase(foldOf(row));
    }
    setStructure(structure_);
}

void StructureModel::followEdit(Range replaced, std::uint32_t insertedBytes) {
    std::set<Fold> moved;
    for (const auto& [offset, depth] : folds_) {
        if (!replaced.contains(offset)) {
            moved.emplace(offset < replaced.begin ? offset : offset - replaced.size() + insertedBytes, depth);
        }
    }
    folds_ = std::move(moved);
}

int StructureModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(shown_.size());
}

QVariant StructureModel::data(const QModelIndex& index, int role) const {
    if (role != Qt::DisplayRole || !index.isValid()) {
        return {};
    }
    const StructureRow& row = structure_->rows[rowOf(index)];
    const std::string_view text = row.kind == StructureRow::Kind::Empty ? emptySlot : row.text;
    return toQt((row.label.empty() ? "" : row.label + ": ") + std::string(text) + ' ' + row.note).trimmed();
}

} // namespace cantrip
