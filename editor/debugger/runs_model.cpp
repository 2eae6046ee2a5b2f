#include "editor/debugger/runs_model.h"

#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/virtual_time.h"

namespace cantrip {
namespace {

/// Every script has the same extension, and the panel is narrow.
QString shortNameOf(const SourceId& id) {
    const QString name = fileNameOf(id.document).section('.', 0, 0);
    return id.part.empty() ? name : name + " › " + toQt(id.part);
}

} // namespace

RunsModel::Outcome RunsModel::outcomeOf(const ListedRun& run) {
    switch (run.outcome) {
    case RunState::Failed: return {tr("Failed"), "error", Tone::Error};
    case RunState::Cancelled: return {tr("Cancelled"), "stop", Tone::Dim};
    case RunState::Waiting: return {run.hasGap ? tr("Gap") : tr("Unfinished"), "unfinished", Tone::Warning};
    case RunState::Finished: break;
    }
    return run.hasGap ? Outcome{tr("Gap"), "warning", Tone::Warning} : Outcome{tr("Finished"), "check", Tone::Success};
}

/// The studio's runs all start at zero, so theirs is the time of day.
QString RunsModel::timeOf(const Entry& entry) {
    if (entry.file->file.kind != RecordingFile::Kind::Recent) {
        return timeText(entry.listed().run->startTime);
    }
    const QDateTime& written = entry.file->written;
    return written.toString(written.date() == QDate::currentDate() ? "HH:mm:ss" : "MM-dd HH:mm");
}

void RunsModel::addRuns(Group& group, const ListedFilePtr& file, const QStringList& words) {
    // Each script and outcome is worded once, so that a file of many runs filters quickly.
    std::map<std::tuple<const RecordedScript*, RunState, bool>, bool> verdicts;
    const auto passes = [&](const ListedRun& run) {
        const auto [verdict, isNew] = verdicts.try_emplace({run.run->script.get(), run.outcome, run.hasGap});
        if (isNew) {
            const QString text = toQt(run.run->script->source->id().label()) + ' ' + outcomeOf(run).word + ' ' +
                                 (group.file ? fileNameOf(file->file.document).section('.', 0, 0) : QString());
            verdict->second = std::ranges::all_of(
                words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
        }
        return verdict->second;
    };
    for (std::size_t index = file->runs.size(); index-- > 0 && !group.hasMore;) {
        if (passes(file->runs[index])) {
            group.hasMore = group.entries.size() == mostInAGroup;
            if (!group.hasMore) {
                group.entries.push_back({file, index});
            }
        }
    }
}

void RunsModel::setFiles(const std::vector<ListedFilePtr>& files, const QString& filter) {
    beginResetModel();
    const QStringList words = filter.simplified().split(' ', Qt::SkipEmptyParts);
    groups_.assign(1, {});
    for (const ListedFilePtr& file : files) {
        if (file->file.kind == RecordingFile::Kind::Recent && file->problems.empty()) {
            addRuns(groups_.front(), file, words);
        } else {
            addRuns(groups_.emplace_back(Group{file}), file, words);
            std::ranges::reverse(groups_.back().entries);
        }
    }
    std::erase_if(groups_,
                  [&](const Group& group) { return group.entries.empty() && (!group.file || !words.isEmpty()); });
    std::ranges::stable_partition(
        groups_, [](const Group& group) { return !group.file || group.file->file.kind != RecordingFile::Kind::Test; });
    endResetModel();
}

/// An entry's id is its group's number from 1, and a group's is 0.
const RunsModel::Group& RunsModel::groupAt(const QModelIndex& index) const {
    return groups_[index.internalId() == 0 ? static_cast<std::size_t>(index.row()) : index.internalId() - 1];
}

const RunsModel::Entry* RunsModel::entryAt(const QModelIndex& index) const {
    return index.internalId() == 0 ? nullptr : &groupAt(index).entries[static_cast<std::size_t>(index.row())];
}

QModelIndex RunsModel::find(const std::function<bool(const Entry&)>& wanted) const {
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        const std::vector<Entry>& entries = groups_[group].entries;
        if (const auto found = std::ranges::find_if(entries, wanted); found != entries.end()) {
            return createIndex(static_cast<int>(found - entries.begin()), 0, group + 1);
        }
    }
    return {};
}

QString RunsModel::problemsOf(const ListedFile& file) const {
    QStringList sentences;
    for (const Diagnostic& problem : file.problems) {
        sentences << toQt(problem.text(presentation_.language));
    }
    return sentences.join('\n');
}

QModelIndex RunsModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row() + 1))
                                         : QModelIndex();
}

QModelIndex RunsModel::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId() - 1), 0);
}

int RunsModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(groups_.size());
    }
    return parent.internalId() == 0 ? static_cast<int>(groupAt(parent).entries.size()) : 0;
}

QVariant RunsModel::groupData(const Group& group, int role) const {
    const Theme& theme = *presentation_.theme;
    if (!group.file) {
        if (role == Qt::DecorationRole) {
            return theme.icon("run", Tone::Accent);
        }
        return role == Qt::DisplayRole ? tr("Run in the studio") : QVariant();
    }
    const ListedFile& file = *group.file;
    const bool isTest = file.file.kind == RecordingFile::Kind::Test;
    switch (role) {
    case Qt::DisplayRole: return fileNameOf(file.file.document).remove(toQt(recordingSuffix));
    case Qt::DecorationRole:
        if (!file.problems.empty()) {
            return theme.icon(hasErrors(file.problems) ? Severity::Error : Severity::Warning);
        }
        return theme.icon(isTest ? "test" : "recording", Tone::Accent);
    case RowRole::detail:
        if (group.hasMore) {
            return tr("the last %L1").arg(group.entries.size());
        }
        return isTest ? tr("test") : tr("%n run(s)", nullptr, static_cast<int>(group.entries.size()));
    case Qt::ToolTipRole: return (toQt(file.file.document) + '\n' + problemsOf(file)).trimmed();
    default: return {};
    }
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
    const Entry* entry = entryAt(index);
    if (entry == nullptr) {
        return groupData(groupAt(index), role);
    }
    const RecordedRun& run = *entry->listed().run;
    const Outcome outcome = outcomeOf(entry->listed());
    switch (role) {
    case Qt::DisplayRole: return shortNameOf(run.script->source->id());
    case Qt::DecorationRole: return presentation_.theme->icon(outcome.icon, outcome.tone);
    case RowRole::detail: return timeOf(*entry);
    case Qt::AccessibleDescriptionRole: return outcome.word;
    case Qt::ToolTipRole:
        return toQt(run.script->source->id().label()) + '\n' + timeOf(*entry) + "  ·  " + outcome.word +
               (run.failures.empty() ? QString()
                                     : '\n' + toQt(run.failures.front().message.in(presentation_.language)));
    default: return {};
    }
}

} // namespace cantrip
