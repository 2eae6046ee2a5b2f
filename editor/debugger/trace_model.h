// A run's calls for a tree view. Rows are worded only when they are shown. A view lays out every child of an open row,
// so long lists are folded into groups.
#pragma once

#include "core/debug/row_label.h"
#include "editor/common/presentation.h"
#include "editor/debugger/finished_run.h"

#include <QAbstractItemModel>

namespace cantrip {

class TraceModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Call, Arguments, Result, Time, AnsweredBy, ColumnCount };

    TraceModel(Presentation presentation, QObject* parent) : QAbstractItemModel(parent), presentation_(presentation) {}

    /// Null for none.
    void setRun(FinishedRunPtr run);
    /// These two change only how rows look: the view must repaint. The matches are in order.
    void setPosition(RowId row) { position_ = row; }
    void setMatches(std::vector<RowId> rows) { matches_ = std::move(rows); }
    const std::vector<RowId>& matches() const { return matches_; }

    /// `noRow` for a group.
    static RowId rowAt(const QModelIndex& index);
    QModelIndex indexOf(RowId row) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::span<const RowId> callsIn(const QModelIndex& group) const;
    QVariant groupData(const QModelIndex& index, int role) const;
    QString textOf(RowId row, int column) const;
    QString whereaboutsOf(RowId row) const;
    QIcon iconOf(RowId row) const;
    QColor colorOf(RowId row, int column) const;
    QVariant backgroundOf(RowId row) const;

    Presentation presentation_;
    FinishedRunPtr run_;
    RowId position_ = noRow;
    std::vector<RowId> matches_;
};

} // namespace cantrip
