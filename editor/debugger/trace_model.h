// A run's calls for a tree view. Rows are worded only when they are shown.
#pragma once

#include "editor/common/theme.h"
#include "editor/debugger/runner.h"

#include <QAbstractItemModel>

namespace cantrip {

class TraceModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Call, Arguments, Result, Time, AnsweredBy, ColumnCount };

    TraceModel(const Theme& theme, QObject* parent) : QAbstractItemModel(parent), theme_(theme) {}

    /// Null for none.
    void setRun(FinishedRunPtr run);
    const TracedCall& callAt(const QModelIndex& index) const;
    QModelIndex indexOf(std::uint32_t call) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/) const override { return ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct SourceWording {
        QString name;
        QString explanation;
        Tone tone = Tone::Dim;
    };

    std::span<const std::uint32_t> childrenOf(const QModelIndex& parent) const;
    static SourceWording wordingOf(AnswerSource source);
    static QString resultOf(const TracedCall& call);
    static QString textOf(const TracedCall& call, int column);
    QString whereaboutsOf(const QModelIndex& index) const;
    QColor colorOf(const TracedCall& call, int column) const;

    const Theme& theme_;
    FinishedRunPtr run_;
};

} // namespace cantrip
