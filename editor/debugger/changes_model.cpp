#include "editor/debugger/changes_model.h"

#include "core/debug/stepping.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/run_wording.h"
#include "editor/debugger/virtual_time.h"

#include <numeric>

namespace cantrip {
namespace {

std::pair<QString, Tone> lookOf(Change change) {
    switch (change) {
    case Change::Added: return {"plus", Tone::Success};
    case Change::Gone: return {"minus", Tone::Error};
    case Change::Retimed: return {"unfinished", Tone::Accent};
    default: return {"changes", Tone::Warning};
    }
}

} // namespace

void ChangesModel::setRun(FinishedRunPtr run, bool onlyDifferences) {
    beginResetModel();
    run_ = std::move(run);
    rows_.clear();
    if (run_ && run_->comparison) {
        const RunComparison& comparison = *run_->comparison;
        if (onlyDifferences || comparison.rows.size() > mostRows) {
            std::copy_n(comparison.differences.begin(), std::min(comparison.differences.size(), mostRows),
                        std::back_inserter(rows_));
        } else {
            rows_.resize(comparison.rows.size());
            std::iota(rows_.begin(), rows_.end(), 0);
        }
    }
    endResetModel();
}

QModelIndex ChangesModel::firstDifference() const {
    const auto first = std::ranges::find_if(
        rows_, [this](std::size_t row) { return run_->comparison->rows[row].change != Change::Same; });
    return index(static_cast<int>(first - rows_.begin()), 0);
}

ComparedLine ChangesModel::lineAt(const QModelIndex& index) const {
    return run_->comparison->line(rows_[static_cast<std::size_t>(index.row())], presentation_.language);
}

double ChangesModel::timeAt(const QModelIndex& index) const {
    const ComparedLine line = lineAt(index);
    return line.after.value_or(line.before.value_or(ComparedSide())).time;
}

std::optional<StepId> ChangesModel::stopAt(const QModelIndex& index) const {
    const RunComparison& comparison = *run_->comparison;
    const std::size_t row = rows_[static_cast<std::size_t>(index.row())];
    if (const RowId traced = comparison.tracedRow(row); traced != noRow) {
        return stopFor(*run_->index, traced);
    }
    const std::optional<std::uint32_t> event = comparison.rows[row].after;
    const RecordedEvent* happened = event ? &comparison.after->events[*event] : nullptr;
    const bool isFirstFailure =
        happened != nullptr && happened->kind == RecordedEvent::Kind::Failure && happened->number == 0;
    return isFirstFailure ? run_->trace().failureStep() : std::nullopt;
}

int ChangesModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant ChangesModel::sideData(const ComparedLine& line, bool after, int role) const {
    const Theme& theme = *presentation_.theme;
    const std::optional<ComparedSide>& side = after ? line.after : line.before;
    if (!side) {
        return role == Qt::BackgroundRole ? QBrush(theme.wash(Tone::Faint, 70), Qt::BDiagPattern) : QVariant();
    }
    const QString text = toQt(side->result.empty() ? side->text : side->text + " = " + side->result);
    const RunWording::Answerer answerer = RunWording::answerer(side->answeredBy);
    // What the recording answered as before needs no remark.
    const bool remarkable = after && side->answeredBy != AnswerSource::Script &&
                            side->answeredBy != AnswerSource::Recorded && side->answeredBy != AnswerSource::Skipped;
    switch (role) {
    case Qt::DisplayRole: return text;
    case Qt::ToolTipRole: return remarkable ? text + '\n' + answerer.explanation : text;
    case Qt::FontRole: return theme.codeFont();
    case Qt::ForegroundRole: return theme.color(line.change == Change::Same ? Tone::Dim : Tone::Text);
    case Qt::BackgroundRole:
        return line.change == Change::Same || line.change == Change::Retimed
                   ? QVariant()
                   : theme.wash(after ? Tone::Success : Tone::Error);
    case RowRole::badge: return remarkable ? answerer.name : QString();
    case RowRole::badgeColor: return theme.color(answerer.tone);
    default: return {};
    }
}

QVariant ChangesModel::data(const QModelIndex& index, int role) const {
    const Theme& theme = *presentation_.theme;
    if (index.column() == Time) {
        if (role == Qt::ForegroundRole) {
            return theme.color(Tone::Dim);
        }
        return role == Qt::DisplayRole ? timeText(timeAt(index)) : QVariant();
    }
    const ComparedLine line = lineAt(index);
    if (index.column() != Summary) {
        return sideData(line, index.column() == After, role);
    }
    const auto [icon, tone] = lookOf(line.change);
    switch (role) {
    case Qt::DisplayRole:
    case Qt::ToolTipRole: return toQt(line.summary);
    case Qt::DecorationRole: return line.change == Change::Same ? QIcon() : theme.icon(icon, tone);
    case Qt::ForegroundRole: return theme.color(tone);
    default: return {};
    }
}

QVariant ChangesModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Time"), tr("As recorded"), tr("Now"), tr("What changed")}.value(section);
}

} // namespace cantrip
