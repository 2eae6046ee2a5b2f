#include "editor/debugger/changes_panel.h"

#include "core/debug/recording_store.h"
#include "editor/common/controls.h"
#include "editor/common/panel_bar.h"
#include "editor/common/panel_view.h"
#include "editor/debugger/debug_session.h"

namespace cantrip {

ChangesPanel::ChangesPanel(DebugSession& session, Presentation presentation)
    : session_(session), model_(new ChangesModel(presentation, this)),
      summary_(new LineLabel(*presentation.theme, "changesSummary")), bar_(new PanelBar({summary_})),
      view_(new PanelView(*presentation.theme, "changeList", tr("Changes"))) {
    view_->setModel(model_);
    view_->setColumns({9, 0, 0, 32});
    view_->setRootIsDecorated(false);
    stack(this, {bar_, view_});
    setFocusProxy(view_);
    connect(&session, &DebugSession::runChanged, this, &ChangesPanel::showRun);
    connect(view_, &PanelView::chosen, this, [this](const QModelIndex& at) {
        const std::optional<StepId> stop = model_->stopAt(at);
        stop ? session_.goTo(*stop) : session_.goToTime(model_->timeAt(at));
    });
    showRun();
}

void ChangesPanel::setOnlyDifferences(bool only) {
    onlyDifferences_ = only;
    showRun();
}

void ChangesPanel::showRun() {
    const FinishedRunPtr& run = session_.run();
    model_->setRun(run, onlyDifferences_);
    view_->setHeaderHidden(model_->rowCount() == 0);
    if (!run || !run->comparison) {
        const bool broken = run && run->result.outcome == RehearsalResult::Outcome::HasErrors;
        summary_->present({});
        view_->setEmptyMessage("changes", broken ? tr("The script has errors. Fix them, and it can be replayed.")
                                                 : tr("Edit a script that has run, then press F6 to replay the same "
                                                      "situation. What it does differently appears here."));
        return;
    }
    const RunComparison& comparison = *run->comparison;
    const std::size_t count = comparison.differences.size();
    QStringList summary{count == 0 ? tr("No differences from the recording")
                                   : tr("%n difference(s) from the recording", nullptr, static_cast<int>(count))};
    if (hasReplayedAnswers(*comparison.before)) {
        summary << tr("that recording is an earlier replay, not the original run");
    }
    if (comparison.partial) {
        summary << tr("compared only as far as both runs were recorded");
    }
    if (count > 0 && comparison.rows.size() > ChangesModel::mostRows) {
        summary << tr("a long run lists only its differences, up to %L1").arg(ChangesModel::mostRows);
    }
    summary_->present(summary.join("  ·  "), count == 0 ? Tone::Success : Tone::Warning);
    view_->setEmptyMessage("check", tr("The script does just what was recorded. Edit it, and press F6 again."));
    view_->scrollTo(model_->firstDifference(), QAbstractItemView::PositionAtCenter);
}

} // namespace cantrip
