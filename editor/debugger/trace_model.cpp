#include "editor/debugger/trace_model.h"

#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/virtual_time.h"

namespace cantrip {
namespace {

std::uint32_t idOf(const QModelIndex& index) {
    return static_cast<std::uint32_t>(index.internalId());
}

Style styleOfCall(const TracedCall& call) {
    if (call.answeredBy != AnswerSource::Script) {
        return Style::GameMethod;
    }
    return findBuiltIn(call.name) != nullptr ? Style::BuiltIn : Style::Function;
}

/// In brief, an object is only its name, since its fields would crowd out the arguments after it.
QString argumentsOf(const TracedCall& call, bool inFull) {
    QStringList arguments;
    for (const std::string& argument : call.arguments) {
        const bool brief = !inFull && !argument.starts_with('"') && !argument.starts_with('[');
        arguments << (argument.empty() ? "…" : toQt(brief ? argument.substr(0, argument.find(" {")) : argument));
    }
    return arguments.join(inFull ? "\n" : ", ");
}

} // namespace

void TraceModel::setRun(FinishedRunPtr run) {
    beginResetModel();
    run_ = std::move(run);
    endResetModel();
}

const TracedCall& TraceModel::callAt(const QModelIndex& index) const {
    return run_->calls.trace().calls[idOf(index)];
}

QModelIndex TraceModel::indexOf(std::uint32_t call) const {
    return createIndex(static_cast<int>(run_->calls.rowOf(call)), 0, call);
}

std::span<const std::uint32_t> TraceModel::childrenOf(const QModelIndex& parent) const {
    if (!run_ || parent.column() > 0) {
        return {};
    }
    return run_->calls.childrenOf(parent.isValid() ? std::optional(idOf(parent)) : std::nullopt);
}

QModelIndex TraceModel::index(int row, int column, const QModelIndex& parent) const {
    const std::span<const std::uint32_t> children = childrenOf(parent);
    const auto at = static_cast<std::size_t>(row);
    return at < children.size() && column >= 0 && column < ColumnCount ? createIndex(row, column, children[at])
                                                                       : QModelIndex();
}

QModelIndex TraceModel::parent(const QModelIndex& child) const {
    const std::optional<std::uint32_t> parent = child.isValid() ? callAt(child).parent : std::nullopt;
    return parent ? indexOf(*parent) : QModelIndex();
}

int TraceModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(childrenOf(parent).size());
}

TraceModel::SourceWording TraceModel::wordingOf(AnswerSource source) {
    switch (source) {
    case AnswerSource::Game: return {tr("Game"), tr("The game answered."), Tone::Success};
    case AnswerSource::StandIn:
        return {tr("Stand-in"), tr("A stand-in from the project played the game's part."), Tone::Success};
    case AnswerSource::Example: return {tr("Example"), tr("This is the catalogue's example result."), Tone::Accent};
    case AnswerSource::Asked: return {tr("You"), tr("You gave this result when asked."), Tone::Warning};
    case AnswerSource::Skipped:
        return {tr("Skipped"), tr("Only the game can do this, and the script needed no result."), Tone::Dim};
    case AnswerSource::Script: break;
    }
    return {tr("Script"), tr("A built-in or a function worked it out."), Tone::Dim};
}

QString TraceModel::resultOf(const TracedCall& call) {
    if (call.outcome == TracedCall::Outcome::Finished) {
        return toQt(call.result.value_or(""));
    }
    return call.outcome == TracedCall::Outcome::Failed ? tr("failed") : tr("cancelled");
}

QString TraceModel::textOf(const TracedCall& call, int column) {
    switch (column) {
    case Call: return toQt(call.name);
    case Arguments: return argumentsOf(call, false);
    case Result: return resultOf(call);
    case Time:
        return call.endTime > call.startTime ? QString::number(call.startTime, 'f', 2) + "–" + secondsText(call.endTime)
                                             : secondsText(call.startTime);
    default: return wordingOf(call.answeredBy).name;
    }
}

/// The calls inside a stand-in or a module's function would otherwise pass for arguments of the call above.
QString TraceModel::whereaboutsOf(const QModelIndex& index) const {
    const SourcePtr& source = callAt(index).source;
    const QModelIndex above = parent(index);
    return source && above.isValid() && callAt(above).source != source
               ? tr("in %1").arg(fileNameOf(source->id().label()))
               : QString();
}

QColor TraceModel::colorOf(const TracedCall& call, int column) const {
    if (column == Call) {
        return theme_.color(styleOfCall(call));
    }
    if (column == Result && call.outcome != TracedCall::Outcome::Finished) {
        return theme_.color(call.outcome == TracedCall::Outcome::Failed ? Tone::Error : Tone::Dim);
    }
    return theme_.color(column >= Time ? Tone::Dim : Tone::Text);
}

QVariant TraceModel::data(const QModelIndex& index, int role) const {
    const TracedCall& call = callAt(index);
    const int column = index.column();
    const bool badged = column == AnsweredBy && call.answeredBy != AnswerSource::Script;
    switch (role) {
    case Qt::DisplayRole: return textOf(call, column);
    case Qt::ToolTipRole:
        if (column == Arguments) {
            return argumentsOf(call, true);
        }
        return column == AnsweredBy ? wordingOf(call.answeredBy).explanation : textOf(call, column);
    case Qt::ForegroundRole: return colorOf(call, column);
    case Qt::FontRole: return column <= Result ? theme_.codeFont() : QVariant();
    case Qt::DecorationRole:
        return column == Call && call.outcome == TracedCall::Outcome::Failed ? theme_.icon(Severity::Failure) : QIcon();
    case RowRole::detail: return column == Call ? whereaboutsOf(index) : QString();
    case RowRole::badge: return badged ? wordingOf(call.answeredBy).name : QString();
    case RowRole::badgeColor: return theme_.color(wordingOf(call.answeredBy).tone);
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
