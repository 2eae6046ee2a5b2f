#include "editor/debugger/trace_panel.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/panel_view.h"

namespace cantrip {
namespace {

/// Enough to fill a tall window several times; opening every row of a full trace would stall it.
constexpr std::size_t callsOpened = 300;

} // namespace

TracePanel::TracePanel(const Runner& runner, const Theme& theme)
    : theme_(theme), model_(new TraceModel(theme, this)), banner_(new Banner),
      view_(new PanelView(theme, "traceTree", tr("Call trace"))) {
    view_->setModel(model_);
    view_->setColumns({33, 0, 0, 13, 13});
    view_->setExpandsOnDoubleClick(false);
    stack(this, {banner_, view_});
    setFocusProxy(view_);

    const auto idle = [this] { clear(tr("Press F5 to run the open script, and see here every call that it made.")); };
    idle();
    connect(&runner, &Runner::abandoned, this, idle);
    connect(&runner, &Runner::started, this, [this] { clear(tr("Running… The calls appear when the run ends.")); });
    connect(&runner, &Runner::finished, this, &TracePanel::showRun);
    const auto select = [this](const QModelIndex& index) {
        if (index.isValid() && placeAt(index).source) {
            emit callSelected(placeAt(index));
        }
    };
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [select](const QItemSelection& selected) { select(selected.indexes().value(0)); });
    connect(view_, &QTreeView::clicked, this, select);
    connect(view_, &PanelView::confirmed, this, [this](const QModelIndex& index) {
        if (placeAt(index).source) {
            emit placeChosen(placeAt(index));
        }
    });
}

Place TracePanel::placeAt(const QModelIndex& index) const {
    const TracedCall& call = model_->callAt(index);
    return {call.source, call.range};
}

void TracePanel::clear(const QString& message) {
    model_->setRun(nullptr);
    banner_->hide();
    view_->setHeaderHidden(true);
    view_->setEmptyMessage("trace", message);
    emit cleared();
}

void TracePanel::showRun(const FinishedRunPtr& run) {
    const Trace& trace = run->calls.trace();
    clear(run->result.outcome == RehearsalResult::Outcome::HasErrors
              ? tr("The script did not run. Output says why.")
              : tr("The run made no calls. Output shows how it ended."));
    view_->setHeaderHidden(trace.calls.empty());
    model_->setRun(run);
    for (std::uint32_t call = 0; call < std::min(trace.calls.size(), callsOpened); ++call) {
        // What a stand-in does inside is not the script's story.
        if (trace.calls[call].parent && trace.calls[call].source == trace.calls.front().source) {
            view_->expand(model_->indexOf(call).parent());
        }
    }
    if (trace.omitted > 0) {
        banner_->present(theme_.icon(Severity::Warning),
                         tr("The trace holds the first %L1 calls. Later calls left out: %L2")
                             .arg(trace.calls.size())
                             .arg(trace.omitted));
    }
}

} // namespace cantrip
