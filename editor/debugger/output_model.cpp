#include "editor/debugger/output_model.h"

#include "core/debug/scene_play.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/virtual_time.h"

#include <set>

namespace cantrip {
namespace {

constexpr std::size_t mostCallersShown = 12;
constexpr std::size_t longestResult = 4000;

QString placeText(const Place& place) {
    return place.source ? toQt(place.source->id().label()) + ':' +
                              QString::number(place.source->position(place.range.begin).line)
                        : QString();
}

} // namespace

void OutputModel::clear() {
    beginResetModel();
    rows_.clear();
    dropped_ = 0;
    endResetModel();
}

void OutputModel::begin(const RunRequest& request) {
    clear();
    const QString played = request.isSimulation() ? tr("Simulating %1") : tr("Running %1");
    const QString wording = request.recording ? tr("Replaying %1") : played;
    addNotice(wording.arg(toQt(request.script->id().label())), std::nullopt, "run", Tone::Dim);
    if (request.recording && request.recording->checkpoint) {
        addNotice(tr("This run starts from a checkpoint. It began at %1, and what it did until now is not part of it.")
                      .arg(timeText(request.recording->beganAt)),
                  request.recording->startTime, "checkpoint", Tone::Accent);
    }
}

void OutputModel::addNotice(const QString& text, std::optional<double> time, const QString& icon, Tone tone) {
    append({{text, time, icon, tone}});
}

void OutputModel::addLoaded(const LoadReport& report, double time) {
    const bool isSeamless = report.startedOver.empty() && report.mismatches.empty();
    addNotice(isSeamless ? tr("Loaded. No script had to start over, and everything still matches.") : tr("Loaded."),
              time, "load", Tone::Accent);
    for (const SourceId& script : report.startedOver) {
        append({{tr("%1 was waiting, and starts over.").arg(toQt(script.part)), std::nullopt, "restart", Tone::Warning,
                 Place{std::make_shared<const Source>(script, ""), {}}}});
    }
    for (const Refusal& mismatch : report.mismatches) {
        addNotice(toQt(mismatch.text(presentation_.language)), std::nullopt, "warning", Tone::Warning);
    }
}

void OutputModel::addFailure(std::vector<Row>& rows, const Failure& failure, std::optional<double> time) const {
    rows.push_back(rowOf(failure.diagnostic, time));
    for (std::size_t depth = 1; depth < std::min(failure.stack.size(), mostCallersShown); ++depth) {
        const StackEntry& caller = failure.stack[depth];
        rows.push_back(
            {caller.function.empty() ? tr("called from the script") : tr("called from %1").arg(toQt(caller.function)),
             std::nullopt, "caller", Tone::Dim, Place{caller.source, caller.range}});
    }
}

void OutputModel::addPrinted(const PrintedLines& output) {
    std::vector<Row> rows;
    for (const auto& [text, time, failure] : output.lines) {
        if (failure) {
            addFailure(rows, *failure, time);
        } else {
            rows.push_back({.text = toQt(text), .time = time});
        }
    }
    dropped_ += output.dropped;
    append(std::move(rows));
}

void OutputModel::addPlayed(const StageOutput& output) {
    std::vector<Row> rows;
    for (const auto& [text, time, place, failure] : output.lines) {
        const std::size_t first = rows.size();
        if (failure) {
            addFailure(rows, *failure, time);
            rows[first].text = text.empty() ? rows[first].text : tr("%1: %2").arg(toQt(text), rows[first].text);
        } else {
            rows.push_back({.text = toQt(text), .time = time, .place = {place.source, place.range}});
        }
    }
    dropped_ += output.dropped;
    append(std::move(rows));
}

void OutputModel::addErrors(const Diagnostics& errors) {
    for (const Diagnostic& error : errors) {
        append({rowOf(error, std::nullopt)});
    }
}

OutputModel::Row OutputModel::rowOf(const Diagnostic& diagnostic, std::optional<double> time) const {
    return {toQt(diagnostic.text(presentation_.language)), time, "error", Tone::Error,
            Place{diagnostic.source, diagnostic.range}};
}

OutputModel::Row OutputModel::lastRowOf(const FinishedRun& run) {
    using enum RehearsalResult::Outcome;
    const RehearsalResult& result = run.result;
    const bool isMachine = !run.machines.empty();
    if (run.isContinued && result.outcome != HasErrors) {
        return {tr("Nothing is lost: it goes on from a checkpoint, as the next run in Runs."), run.endTime(),
                "checkpoint", Tone::Accent};
    }
    if (isMachine && result.outcome == Failed) {
        return {tr("%n failure(s) in all. Each place is listed once; click it to go there.", nullptr,
                   static_cast<int>(result.failures.size())),
                run.endTime(), "stop", Tone::Dim};
    }
    if (result.outcome == Unfinished) {
        return {isMachine ? tr("The recording ends here, with the machine still running.")
                          : tr("The recording ends here, with the script still under way."),
                run.endTime(), "unfinished", Tone::Warning};
    }
    if (result.outcome == Finished) {
        return {result.result ? tr("Finished with the result %1").arg(toQt(shorten(*result.result, longestResult)))
                              : tr("Finished"),
                run.endTime(), "check", Tone::Success};
    }
    if (result.outcome == HasErrors) {
        return {isMachine ? tr("The machine did not run. Click an error to go to it.")
                          : tr("The script did not run. Click an error to go to it."),
                std::nullopt, "stop", Tone::Dim};
    }
    return {result.outcome == Failed ? tr("The run failed. Click the failure to go to it.") : tr("Stopped"),
            run.endTime(), "stop", Tone::Dim};
}

void OutputModel::addOutcome(const FinishedRunPtr& run) {
    const RehearsalResult& result = run->result;
    std::vector<Row> rows;
    for (const Diagnostic& diagnostic : result.diagnostics) {
        if (diagnostic.severity != Severity::Warning) {
            rows.push_back(rowOf(diagnostic, std::nullopt));
        }
    }
    for (const Diagnostic& change : run->catalogueChanges) {
        rows.push_back({toQt(change.text(presentation_.language)), std::nullopt, "warning", Tone::Warning,
                        Place{change.source, change.range}});
    }
    // A machine runs on after a failure, and a simulation has reported each as it happened.
    std::set<std::pair<SourcePtr, std::uint32_t>> places;
    for (const Failure& failure : result.failures) {
        if (run->machines.empty()) {
            addFailure(rows, failure, &failure == result.failures.data() ? run->failureTime() : run->endTime());
        } else if (!run->request.isSimulation() &&
                   places.emplace(failure.diagnostic.source, failure.diagnostic.range.begin).second) {
            addFailure(rows, failure, std::nullopt);
        }
    }
    if (run->gap && !result.failures.empty() && !run->trace().failureStep()) {
        rows.push_back({tr("The failure lies beyond the recording’s gap, so the calls that led to it cannot be shown."),
                        std::nullopt, "warning", Tone::Warning});
    }
    rows.push_back(lastRowOf(*run));
    append(std::move(rows));
}

void OutputModel::append(std::vector<Row> rows) {
    if (const std::size_t total = rows_.size() + rows.size(); total > mostOutputLines && !rows_.empty()) {
        const auto gone = static_cast<int>(std::min(total - mostOutputLines, rows_.size()));
        beginRemoveRows({}, 0, gone - 1);
        dropped_ += static_cast<std::uint64_t>(
            std::count_if(rows_.begin(), rows_.begin() + gone, [](const Row& row) { return row.icon.isEmpty(); }));
        rows_.erase(rows_.begin(), rows_.begin() + gone);
        endRemoveRows();
    }
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
    std::ranges::move(rows, std::back_inserter(rows_));
    endInsertRows();
}

const Place& OutputModel::placeAt(const QModelIndex& index) const {
    return rows_[static_cast<std::size_t>(index.row())].place;
}

int OutputModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

QVariant OutputModel::data(const QModelIndex& index, int role) const {
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    const Theme& theme = *presentation_.theme;
    const bool time = index.column() == 0;
    if (role == Qt::ForegroundRole) {
        return theme.color(time ? Tone::Dim : row.tone);
    }
    if (role == Qt::FontRole && (time || row.icon.isEmpty())) {
        return theme.codeFont();
    }
    if (time) {
        return role == Qt::DisplayRole && row.time ? timeText(*row.time) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
    case Qt::ToolTipRole: return row.text;
    case Qt::DecorationRole: return row.icon.isEmpty() ? QIcon() : theme.icon(row.icon, row.tone);
    case RowRole::detail: return placeText(row.place);
    default: return {};
    }
}

} // namespace cantrip
