#include "editor/debugger/runs_panel.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/debug_session.h"
#include "editor/debugger/listed_runs.h"
#include "editor/debugger/live_link.h"

#include <QApplication>
#include <QLineEdit>
#include <QScrollBar>

namespace cantrip {
namespace {

using RunNode = RunsModel::Node;

constexpr int groupsOpenedAtFirst = 5;
constexpr int listingMilliseconds = 300;

} // namespace

RunsPanel::RunsPanel(const RunLibrary& library, const LiveLink& live, const DebugSession& session,
                     Presentation presentation)
    : library_(library), live_(live), session_(session), presentation_(presentation),
      model_(new RunsModel(presentation, this)),
      filter_(iconField(presentation.theme->icon("search"), tr("Filter by script or outcome"), "runFilter")),
      banner_(new Banner), view_(new PanelView(*presentation.theme, "runList", tr("Runs"))) {
    view_->setModel(model_);
    view_->setIndentation(12);
    view_->setExpandsOnDoubleClick(false);
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    stack(this, {new PanelBar({filter_}), view_, banner_});
    setFocusProxy(filter_);

    connect(&library, &RunLibrary::changed, this, &RunsPanel::showFiles);
    listing_.setSingleShot(true);
    connect(&listing_, &QTimer::timeout, this, &RunsPanel::showGames);
    connect(&live, &LiveLink::changed, this, [this] {
        if (!listing_.isActive()) {
            listing_.start(listingMilliseconds);
        }
    });
    connect(&library, &RunLibrary::opened, this, &RunsPanel::openFile);
    connect(filter_, &QLineEdit::textChanged, this, [this] {
        showFiles();
        view_->scrollTo(view_->currentIndex(), QAbstractItemView::PositionAtCenter);
    });
    connect(&session, &DebugSession::runChanged, this, [this] {
        if (!session_.run() || session_.run()->request.purpose != RunPurpose::Inspect) {
            shown_.reset();
            explained_.clear();
            showProblems();
        }
        selectShownRun();
    });
    connect(view_, &PanelView::chosen, this, &RunsPanel::choose);
    connect(view_, &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        if (const QModelIndex index = view_->indexAt(position); model_->nodeAt(index).kind == RunNode::Kind::Run) {
            // Without opening the run, which would take the focus and so close the menu.
            emit menuWanted(model_->nodeAt(index).listed().run, view_->viewport()->mapToGlobal(position));
        }
    });
    connect(view_, &QTreeView::expanded, this, [this](const QModelIndex& at) { expanded_[model_->keyOf(at)] = true; });
    connect(view_, &QTreeView::collapsed, this,
            [this](const QModelIndex& at) { expanded_[model_->keyOf(at)] = false; });
    showFiles();
}

void RunsPanel::showGames() {
    if (QApplication::mouseButtons() != Qt::NoButton) {
        listing_.start(listingMilliseconds);
    } else if (std::vector<ListedFilePtr> games = listGames(live_.games(), games_); games != games_) {
        games_ = std::move(games);
        showFiles();
    }
}

void RunsPanel::showFiles() {
    const int scrolled = view_->verticalScrollBar()->value();
    const bool filtered = !filter_->text().trimmed().isEmpty();
    std::vector<ListedFilePtr> files = games_;
    files.append_range(library_.files());
    model_->setFiles(files, filter_->text());
    view_->setEmptyMessage("recording", filtered ? tr("No run matches. Try a script’s name, or “failed”.")
                                                 : tr("Press F5 to run a script, or put a game’s .run.jsonl recording "
                                                      "in the project. Every run is listed here."));
    const std::map<std::string, bool> chosen = expanded_;
    const auto expand = [&](const QModelIndex& group, bool atFirst) {
        const auto choice = chosen.find(model_->keyOf(group));
        view_->setExpanded(group, choice == chosen.end() ? atFirst : choice->second);
    };
    for (int row = 0; row < model_->rowCount(); ++row) {
        const QModelIndex group = model_->index(row, 0);
        const ListedFilePtr& file = model_->nodeAt(group).file;
        expand(group,
               filtered || (row < groupsOpenedAtFirst && (!file || file->file.kind != RecordingFile::Kind::Test)));
        for (int script = 0; script < model_->rowCount(group); ++script) {
            if (const QModelIndex child = model_->index(script, 0, group); model_->hasChildren(child)) {
                expand(child, model_->rowCount(group) == 1);
            }
        }
    }
    // Selecting would open the group that the designer has closed.
    view_->setAutoScroll(false);
    selectShownRun();
    view_->setAutoScroll(true);
    expanded_ = chosen;
    view_->doItemsLayout();
    view_->verticalScrollBar()->setValue(scrolled);
    showProblems();
}

void RunsPanel::selectShownRun() {
    const RecordedRunPtr run = session_.run() ? session_.run()->shown() : nullptr;
    view_->setCurrentIndex(model_->findRun([&](const RunNode& node) {
        return shown_ ? shown_->second == node.run && shown_->first == node.file->file.document
                      : node.listed().run == run;
    }));
}

void RunsPanel::showProblems() {
    const auto file =
        std::ranges::find(library_.files(), explained_, [](const auto& each) { return each->file.document; });
    if (file == library_.files().end() || (*file)->problems.empty()) {
        banner_->hide();
        return;
    }
    banner_->present(presentation_.theme->icon(hasErrors((*file)->problems) ? Severity::Error : Severity::Warning),
                     fileNameOf(explained_) + '\n' + model_->problemsOf(**file));
}

void RunsPanel::choose(const QModelIndex& index) {
    const RunNode node = model_->nodeAt(index);
    explained_ = node.file ? node.file->file.document : std::string();
    showProblems();
    if (node.kind != RunNode::Kind::Run) {
        view_->setExpanded(index, !view_->isExpanded(index));
        return;
    }
    shown_ = {explained_, node.run};
    if (asGame(*node.file) != nullptr) {
        // A game's runs move up as old ones make way.
        shown_.reset();
    }
    emit runChosen(node.listed().run);
}

/// A recording is usually sent because something failed.
void RunsPanel::openFile(const ListedFilePtr& file) {
    filter_->clear();
    explained_ = file->file.document;
    showProblems();
    if (file->runs.empty()) {
        return;
    }
    auto chosen = std::ranges::find(file->runs, RunState::Failed, &ListedRun::outcome);
    chosen = chosen == file->runs.end() ? std::prev(chosen) : chosen;
    shown_ = {file->file.document, static_cast<std::size_t>(chosen - file->runs.begin())};
    selectShownRun();
    view_->scrollTo(view_->currentIndex());
    emit runChosen(chosen->run);
}

} // namespace cantrip
