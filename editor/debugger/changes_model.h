// A replay beside its recording, for a list view: a row for each thing that either did to the game.
#pragma once

#include "editor/common/presentation.h"
#include "editor/debugger/finished_run.h"

#include <QAbstractTableModel>

namespace cantrip {

class ChangesModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Time, Before, After, Summary, ColumnCount };
    /// A longer comparison lists only its differences, and no more than this.
    static constexpr std::size_t mostRows = 5000;

    ChangesModel(Presentation presentation, QObject* parent)
        : QAbstractTableModel(parent), presentation_(presentation) {}

    /// Null, or a run that was not compared, for none.
    void setRun(FinishedRunPtr run, bool onlyDifferences);
    /// Not valid if there is none.
    QModelIndex firstDifference() const;
    /// On the run's clock.
    double timeAt(const QModelIndex& index) const;
    /// The very call, assignment or failure in the replay. Nothing if the row has only a time.
    std::optional<StepId> stopAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ComparedLine lineAt(const QModelIndex& index) const;
    QVariant sideData(const ComparedLine& line, bool after, int role) const;

    Presentation presentation_;
    FinishedRunPtr run_;
    /// Indexes in the comparison's rows.
    std::vector<std::size_t> rows_;
};

} // namespace cantrip
