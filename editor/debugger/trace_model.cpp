#include "editor/debugger/trace_model.h"

#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/run_wording.h"
#include "editor/debugger/virtual_time.h"
#include "editor/document/script_names.h"

namespace cantrip {
namespace {

/// An index's id is a row. With this bit it is a group of that row's children.
constexpr quintptr groupBit = quintptr{1} << 32U;

bool isGroup(const QModelIndex& index) {
    return (index.internalId() & groupBit) != 0;
}

QString spanText(double from, double to) {
    return to > from ? QString::number(from, 'f', 2) + "–" + timeText(to) : timeText(from);
}

} // namespace

void TraceModel::setRun(FinishedRunPtr run) {
    beginResetModel();
    run_ = std::move(run);
    position_ = noRow;
    matches_.clear();
    endResetModel();
}

RowId TraceModel::rowAt(const QModelIndex& index) {
    return index.isValid() && !isGroup(index) ? static_cast<RowId>(index.internalId()) : noRow;
}

QModelIndex TraceModel::indexOf(RowId row) const {
    if (row == noRow) {
        return {};
    }
    const std::size_t at = run_->folding.entryOf(row);
    const auto [rows, isInGroup] = run_->folding.entryAt(run_->index->parent(row), at);
    return createIndex(isInGroup ? static_cast<int>(std::ranges::lower_bound(rows, row) - rows.begin())
                                 : static_cast<int>(at),
                       0, row);
}

std::span<const RowId> TraceModel::callsIn(const QModelIndex& group) const {
    return run_->folding.entryAt(static_cast<RowId>(group.internalId()), static_cast<std::size_t>(group.row())).rows;
}

int TraceModel::rowCount(const QModelIndex& parent) const {
    if (!run_ || parent.column() > 0) {
        return 0;
    }
    return static_cast<int>(isGroup(parent) ? callsIn(parent).size() : run_->folding.entryCount(rowAt(parent)));
}

QModelIndex TraceModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    const auto at = static_cast<std::size_t>(row);
    if (isGroup(parent)) {
        return createIndex(row, column, callsIn(parent)[at]);
    }
    const TraceFolding::Entry entry = run_->folding.entryAt(rowAt(parent), at);
    return createIndex(row, column, entry.isGroup ? groupBit | rowAt(parent) : entry.rows.front());
}

QModelIndex TraceModel::parent(const QModelIndex& child) const {
    if (!child.isValid() || isGroup(child)) {
        return child.isValid() ? indexOf(static_cast<RowId>(child.internalId())) : QModelIndex();
    }
    const RowId above = run_->index->parent(rowAt(child));
    const std::size_t at = run_->folding.entryOf(rowAt(child));
    return run_->folding.entryAt(above, at).isGroup ? createIndex(static_cast<int>(at), 0, groupBit | above)
                                                    : indexOf(above);
}

QString TraceModel::textOf(RowId row, int column) const {
    const RowLabel label = labelOf(run_->trace(), row);
    switch (column) {
    case Call: return toQt(label.name);
    case Arguments: return toQt(label.arguments);
    case Result:
        if (label.outcome == TraceRow::Outcome::Dropped) {
            return tr("dropped");
        }
        if (const TraceSite::Kind kind = run_->trace().siteOf(row).kind;
            label.outcome == TraceRow::Outcome::Unfinished && kind >= TraceSite::Kind::Script) {
            return kind == TraceSite::Kind::State ? tr("current") : tr("waiting");
        }
        return toQt(label.outcome == TraceRow::Outcome::Finished ? label.result
                                                                 : wordFor(label.outcome, presentation_.language));
    case Time: return spanText(label.startTime, label.endTime);
    default:
        return run_->trace().siteOf(row).kind >= TraceSite::Kind::Script ? QString()
                                                                         : RunWording::answerer(label.answeredBy).name;
    }
}

/// The calls inside a stand-in or a module's function would otherwise pass for arguments of the call above.
QString TraceModel::whereaboutsOf(RowId row) const {
    const TraceSite& site = run_->trace().siteOf(row);
    const RowId above = run_->index->parent(row);
    if (site.kind >= TraceSite::Kind::Script) {
        return {};
    }
    if (above == noRow) {
        return site.kind == TraceSite::Kind::Block ? tr("run by the game") : QString();
    }
    return run_->trace().siteOf(above).source != site.source ? tr("in %1").arg(shortLabelOf(site.source->id()))
                                                             : QString();
}

QIcon TraceModel::iconOf(RowId row) const {
    const Theme& theme = *presentation_.theme;
    switch (run_->trace().siteOf(row).kind) {
    case TraceSite::Kind::Script: return theme.icon("script");
    case TraceSite::Kind::State: return theme.icon("state", Tone::Accent);
    case TraceSite::Kind::Transition: return theme.icon("transition", Tone::Success);
    case TraceSite::Kind::Event: return theme.icon("event", Tone::Warning);
    default: return {};
    }
}

QColor TraceModel::colorOf(RowId row, int column) const {
    const Theme& theme = *presentation_.theme;
    const TraceSite& site = run_->trace().siteOf(row);
    const TraceRow::Outcome outcome = run_->trace().row(row).outcome;
    if (column == Call && site.kind == TraceSite::Kind::Call) {
        const Style own = findBuiltIn(site.method) != nullptr ? Style::BuiltIn : Style::Function;
        return theme.color(site.callsGame ? Style::GameMethod : own);
    }
    if (column == Result && outcome == TraceRow::Outcome::Dropped) {
        return theme.color(Tone::Warning);
    }
    if (column == Result && outcome != TraceRow::Outcome::Finished) {
        return theme.color(outcome == TraceRow::Outcome::Failed ? Tone::Error : Tone::Dim);
    }
    return theme.color(column >= Time ? Tone::Dim : Tone::Text);
}

QVariant TraceModel::backgroundOf(RowId row) const {
    const Theme& theme = *presentation_.theme;
    if (run_->trace().row(row).outcome == TraceRow::Outcome::Failed) {
        return theme.wash(Tone::Error);
    }
    if (row == position_) {
        return theme.wash(Tone::Accent);
    }
    return std::ranges::binary_search(matches_, row) ? theme.wash(Tone::Warning) : QVariant();
}

QVariant TraceModel::groupData(const QModelIndex& index, int role) const {
    const std::span<const RowId> calls = callsIn(index);
    if (role == Qt::ForegroundRole) {
        return presentation_.theme->color(Tone::Dim);
    }
    if (role == Qt::DisplayRole && index.column() == Call) {
        if (run_->folding.foldsScripts(static_cast<RowId>(index.internalId()))) {
            return tr("%L1 tests and updates").arg(calls.size());
        }
        const std::size_t before = static_cast<std::size_t>(index.row()) * TraceFolding::mostInAGroup;
        return tr("Calls %L1–%L2").arg(before + 1).arg(before + calls.size());
    }
    if (role == Qt::DisplayRole && index.column() == Time) {
        const Trace& trace = run_->trace();
        return spanText(trace.timeAt(trace.row(calls.front()).entered), trace.timeAt(trace.row(calls.back()).entered));
    }
    return {};
}

QVariant TraceModel::data(const QModelIndex& index, int role) const {
    if (isGroup(index)) {
        return groupData(index, role);
    }
    const Theme& theme = *presentation_.theme;
    const RowId row = rowAt(index);
    const int column = index.column();
    const AnswerSource source = run_->trace().row(row).answeredBy;
    switch (role) {
    case Qt::DisplayRole: return textOf(row, column);
    case Qt::ToolTipRole:
        if (run_->trace().row(row).outcome == TraceRow::Outcome::Dropped) {
            return tr("No transition took this event, so it was dropped.");
        }
        return column == AnsweredBy ? RunWording::answerer(source).explanation : textOf(row, column);
    case Qt::DecorationRole: return column == Call ? iconOf(row) : QIcon();
    case Qt::ForegroundRole: return colorOf(row, column);
    case Qt::BackgroundRole: return backgroundOf(row);
    case Qt::FontRole: return column <= Result ? theme.codeFont() : QVariant();
    case RowRole::detail: return column == Call ? whereaboutsOf(row) : QString();
    case RowRole::badge:
        return column == AnsweredBy && source != AnswerSource::Script ? RunWording::answerer(source).name : QString();
    case RowRole::badgeColor: return theme.color(RunWording::answerer(source).tone);
    default: return {};
    }
}

QVariant TraceModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Call"), tr("Arguments"), tr("Result"), tr("Time"), tr("Answered by")}.value(section);
}

} // namespace cantrip
