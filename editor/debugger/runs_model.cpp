#include "editor/debugger/runs_model.h"

#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/listed_runs.h"
#include "editor/debugger/virtual_time.h"

#include "editor/document/script_names.h"
#include <ranges>

namespace cantrip {
namespace {

using Kind = RunsModel::Node::Kind;

/// Every script has the same extension, and the panel is narrow. A folder inside another is often one buff or quest,
/// whose scripts are named like all the others'.
QString shortNameOf(const SourceId& id) {
    if (isCell(id)) {
        return shortLabelOf(id);
    }
    const std::string folder = folderOf(id.document);
    const QString name =
        (folderOf(folder).empty() ? QString() : fileNameOf(folder) + '/') + fileNameOf(id.document).section('.', 0, 0);
    return id.part.empty() ? name : name + " › " + toQt(id.part);
}

/// The ending that every recording has counts only for a word that spells out a dot.
bool isInName(const RecordingFile& file, const QString& word) {
    const QString name = fileNameOf(file.document);
    return (word.contains('.') ? name : QString(name).remove(toQt(recordingSuffix)))
        .contains(word, Qt::CaseInsensitive);
}

} // namespace

RunsModel::Outcome RunsModel::outcomeOf(const ListedRun& run) {
    if (run.isContinued && run.outcome != RunState::Failed) {
        return {tr("Continues"), run.run->checkpoint ? "checkpoint" : "chevron-down", Tone::Accent};
    }
    switch (run.outcome) {
    case RunState::Failed: return {tr("Failed"), "error", Tone::Error};
    case RunState::Cancelled: return {tr("Cancelled"), "stop", Tone::Dim};
    case RunState::Waiting: return {run.hasGap ? tr("Gap") : tr("Unfinished"), "unfinished", Tone::Warning};
    case RunState::Finished: break;
    }
    return run.hasGap ? Outcome{tr("Gap"), "warning", Tone::Warning} : Outcome{tr("Finished"), "check", Tone::Success};
}

/// The studio's runs all start at zero, so theirs is the time of day.
QString RunsModel::timeOf(const Node& run) {
    if (run.file->file.kind != RecordingFile::Kind::Recent) {
        return timeText(run.listed().run->startTime);
    }
    const QDateTime& written = run.file->written;
    return written.toString(written.date() == QDate::currentDate() ? "HH:mm:ss" : "MM-dd HH:mm");
}

std::vector<std::size_t> RunsModel::runsThatPass(const ListedFile& file, const QStringList& words) {
    const bool named = file.file.kind != RecordingFile::Kind::Recent;
    // Each script and outcome is worded once, so that a file of many runs filters quickly.
    std::map<std::tuple<const RecordedScript*, RunState, bool, bool>, bool> verdicts;
    std::vector<std::size_t> passing;
    for (std::size_t index = 0; index < file.runs.size(); ++index) {
        const ListedRun& run = file.runs[index];
        const auto [verdict, isNew] =
            verdicts.try_emplace({run.run->script.get(), run.outcome, run.hasGap, run.isContinued});
        if (isNew) {
            const QString text = toQt(run.run->script->source->id().label()) + ' ' + outcomeOf(run).word;
            verdict->second = std::ranges::all_of(words, [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive) || (named && isInName(file.file, word));
            });
        }
        if (verdict->second) {
            passing.push_back(index);
        }
    }
    return passing;
}

std::size_t RunsModel::add(std::size_t parent, Node node) {
    node.parent = parent;
    node.row = static_cast<int>(nodes_[parent].children.size());
    nodes_[parent].children.push_back(nodes_.size());
    nodes_.push_back(std::move(node));
    return nodes_.size() - 1;
}

void RunsModel::addScript(std::size_t parent, const ListedFilePtr& file, std::span<const std::size_t> runs) {
    if (runs.size() == 1) {
        add(parent, {Kind::Run, file, runs.front()});
        return;
    }
    const std::size_t script = add(parent, {Kind::Script, file, runs.front(), runs.size()});
    for (std::size_t at = 0; at < runs.size(); ++at) {
        const bool failed = file->runs[runs[at]].outcome == RunState::Failed;
        if ((failed && ++nodes_[script].failures <= mostOfAScript) || at + mostOfAScript >= runs.size()) {
            add(script, {Kind::Run, file, runs[at]});
        }
    }
}

void RunsModel::addFile(const ListedFilePtr& file, const QStringList& words) {
    const std::vector<std::size_t> runs = runsThatPass(*file, words);
    if (runs.empty() && !std::ranges::all_of(words, [&](const QString& word) { return isInName(file->file, word); })) {
        return;
    }
    std::map<SourceId, std::vector<std::size_t>> byScript;
    for (const std::size_t run : runs) {
        byScript[file->runs[run].run->script->source->id()].push_back(run);
    }
    const std::size_t node = add(0, {Kind::File, file, 0, runs.size()});
    std::vector<std::span<const std::size_t>> scripts(std::from_range, std::views::values(byScript));
    if (asGame(*file) != nullptr) {
        std::ranges::stable_partition(scripts, [&](std::span<const std::size_t> ofScript) {
            return std::ranges::contains(ofScript, RunState::Failed,
                                         [&](std::size_t run) { return file->runs[run].outcome; });
        });
    }
    for (const std::span<const std::size_t> ofScript : scripts) {
        addScript(node, file, ofScript);
    }
}

void RunsModel::setFiles(const std::vector<ListedFilePtr>& files, const QString& filter) {
    beginResetModel();
    const QStringList words = filter.simplified().split(' ', Qt::SkipEmptyParts);
    nodes_.assign(1, {});
    std::vector<ListedFilePtr> others;
    std::size_t studio = 0;
    for (const ListedFilePtr& file : files) {
        if (asGame(*file) != nullptr) {
            addFile(file, words);
            continue;
        }
        if (file->file.kind != RecordingFile::Kind::Recent || !file->problems.empty()) {
            others.push_back(file);
            continue;
        }
        for (const std::size_t run : runsThatPass(*file, words)) {
            studio = studio == 0 ? add(0, {Kind::Studio}) : studio;
            add(studio, {Kind::Run, file, run});
        }
    }
    std::ranges::stable_partition(others,
                                  [](const auto& each) { return each->file.kind != RecordingFile::Kind::Test; });
    for (const ListedFilePtr& file : others) {
        addFile(file, words);
    }
    endResetModel();
}

std::string RunsModel::keyOf(const QModelIndex& index) const {
    const Node& node = nodeAt(index);
    const std::string file = node.file ? node.file->file.document : std::string();
    return node.kind == Kind::Script ? file + '\n' + node.listed().run->script->source->id().label() : file;
}

QModelIndex RunsModel::findRun(const std::function<bool(const Node&)>& wanted) const {
    const auto found =
        std::ranges::find_if(nodes_, [&](const Node& each) { return each.kind == Kind::Run && wanted(each); });
    return indexOfNode(found == nodes_.end() ? 0 : static_cast<std::size_t>(found - nodes_.begin()));
}

QString RunsModel::problemsOf(const ListedFile& file) const {
    QStringList sentences;
    for (const Diagnostic& problem : file.problems) {
        sentences << toQt(problem.text(presentation_.language));
    }
    return sentences.join('\n');
}

QModelIndex RunsModel::indexOfNode(std::size_t node) const {
    return node == 0 ? QModelIndex() : createIndex(nodes_[node].row, 0, node);
}

QModelIndex RunsModel::index(int row, int column, const QModelIndex& parent) const {
    return indexOfNode(hasIndex(row, column, parent) ? nodeAt(parent).children[static_cast<std::size_t>(row)] : 0);
}

QModelIndex RunsModel::parent(const QModelIndex& child) const {
    return indexOfNode(nodeAt(child).parent);
}

int RunsModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(nodeAt(parent).children.size());
}

QVariant RunsModel::fileData(const Node& node, int role) const {
    const Theme& theme = *presentation_.theme;
    const ListedFile& file = *node.file;
    const bool isTest = file.file.kind == RecordingFile::Kind::Test;
    if (const ListedGame* game = asGame(file); game != nullptr && role != RowRole::detail) {
        switch (role) {
        case Qt::DisplayRole: return game->name;
        case Qt::DecorationRole: return theme.icon("game", game->isAttached ? Tone::Success : Tone::Dim);
        case Qt::ToolTipRole:
            return game->isAttached ? tr("Its runs arrive as they happen.") : tr("This game has left.");
        default: return {};
        }
    }
    switch (role) {
    case Qt::DisplayRole: return fileNameOf(file.file.document).remove(toQt(recordingSuffix));
    case Qt::DecorationRole:
        if (!file.problems.empty()) {
            return theme.icon(hasErrors(file.problems) ? Severity::Error : Severity::Warning);
        }
        return isTest ? theme.icon("test", Tone::Accent) : theme.icon("recording", Style::CommonParameter);
    case RowRole::detail: return isTest ? tr("test") : tr("%n run(s)", nullptr, static_cast<int>(node.count));
    case Qt::ToolTipRole: return (toQt(file.file.document) + '\n' + problemsOf(file)).trimmed();
    default: return {};
    }
}

QVariant RunsModel::scriptData(const Node& node, int role) const {
    const Theme& theme = *presentation_.theme;
    const SourceId& id = node.listed().run->script->source->id();
    const QString unlisted = tr("The last %L1 are listed, and the failures.").arg(mostOfAScript);
    switch (role) {
    case Qt::DisplayRole: return shortNameOf(id);
    case Qt::DecorationRole:
        return theme.icon(node.listed().run->script->isMachine ? "machine" : "script",
                          node.failures > 0 ? Tone::Error : Tone::Accent);
    case RowRole::badge: return QString("%L1").arg(node.count);
    case RowRole::badgeColor: return theme.color(node.failures > 0 ? Tone::Error : Tone::Dim);
    case Qt::ToolTipRole:
        return toQt(id.label()) + '\n' + tr("%n run(s)", nullptr, static_cast<int>(node.count)) +
               (node.count > node.children.size() ? '\n' + unlisted : QString());
    default: return {};
    }
}

QVariant RunsModel::runData(const Node& node, int role) const {
    const RecordedRun& run = *node.listed().run;
    const Outcome outcome = outcomeOf(node.listed());
    const bool underScript = nodes_[node.parent].kind == Kind::Script;
    // There is room for the badge or for a word, and the icon says the other.
    const bool hasBadge = run.checkpoint && outcome.icon != "checkpoint";
    switch (role) {
    case Qt::DisplayRole: return underScript ? timeOf(node) : shortNameOf(run.script->source->id());
    case Qt::DecorationRole: return presentation_.theme->icon(outcome.icon, outcome.tone);
    case RowRole::detail:
        if (underScript && hasBadge) {
            return {};
        }
        return underScript ? node.listed().result.value_or(outcome.word) : timeOf(node);
    case RowRole::badge: return hasBadge ? tr("checkpoint") : QString();
    case RowRole::badgeColor: return presentation_.theme->color(Tone::Accent);
    case Qt::AccessibleDescriptionRole: return outcome.word;
    case Qt::ToolTipRole:
        return toQt(run.script->source->id().label()) + '\n' + timeOf(node) + "  ·  " + outcome.word +
               (run.checkpoint ? '\n' + tr("It starts from a checkpoint, and began at %1.").arg(timeText(run.beganAt))
                               : QString()) +
               (run.failures.empty() ? QString()
                                     : '\n' + toQt(run.failures.front().message.in(presentation_.language)));
    default: return {};
    }
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
    const Node& node = nodeAt(index);
    switch (node.kind) {
    case Kind::File: return fileData(node, role);
    case Kind::Script: return scriptData(node, role);
    case Kind::Run: return runData(node, role);
    case Kind::Studio: break;
    }
    if (role == Qt::DecorationRole) {
        return presentation_.theme->icon("run", Tone::Accent);
    }
    return role == Qt::DisplayRole ? tr("Run in the studio") : QVariant();
}

} // namespace cantrip
