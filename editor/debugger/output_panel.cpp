#include "editor/debugger/output_panel.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/simulator.h"

#include <QScrollBar>

namespace cantrip {

OutputPanel::OutputPanel(const Runner& runner, const Simulator& simulator, Presentation presentation)
    : theme_(*presentation.theme), model_(new OutputModel(presentation, this)), banner_(new Banner),
      view_(new PanelView(theme_, "outputList", tr("Output"))) {
    view_->setModel(model_);
    view_->setColumns({11, 0});
    view_->setHeaderHidden(true);
    view_->setRootIsDecorated(false);
    view_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view_->setEmptyMessage("output", tr("Press F5 to run the open script. What it prints appears here."));
    stack(this, {banner_, view_});
    setFocusProxy(view_);

    connect(&runner, &Runner::abandoned, model_, &OutputModel::clear);
    connect(&runner, &Runner::abandoned, banner_, &QWidget::hide);
    connect(&runner, &Runner::started, this, [=, this](const RunRequest& request) {
        model_->begin(request);
        view_->scrollToBottom();
    });
    connect(&runner, &Runner::printed, this,
            [=, this](const PrintedLines& lines) { add([&] { model_->addPrinted(lines); }); });
    connect(&runner, &Runner::finished, this,
            [=, this](const FinishedRunPtr& run) { add([&] { model_->addOutcome(run); }); });
    connect(&simulator, &Simulator::loaded, this,
            [=, this](const LoadReport& report, double time) { add([&] { model_->addLoaded(report, time); }); });
    connect(&simulator, &Simulator::refused, this, [=, this](const Refusal& refusal) {
        add([&] {
            model_->addNotice(toQt(refusal.text(presentation.language)), std::nullopt, "warning", Tone::Warning);
        });
    });
    connect(&simulator, &Simulator::filled, this, [=, this](double time) {
        const QString text = tr("The simulation stops here, as its recording can hold no more.");
        add([&] { model_->addNotice(text, time, "warning", Tone::Warning); });
    });
    connect(view_, &PanelView::chosen, this, [this](const QModelIndex& index) {
        if (const Place place = model_->placeAt(index); place.source) {
            emit placeChosen(place);
        }
    });
}

/// The list follows the newest line, unless the designer has scrolled up to read.
void OutputPanel::add(const std::function<void()>& change) {
    const bool atEnd = view_->verticalScrollBar()->value() == view_->verticalScrollBar()->maximum();
    change();
    if (atEnd) {
        view_->scrollToBottom();
    }
    if (model_->droppedLines() > 0) {
        banner_->present(
            theme_.icon(Severity::Warning),
            tr("The run printed too much to keep. Earlier lines left out: %L1").arg(model_->droppedLines()));
    }
}

void OutputPanel::beginPlay(const std::string& scene) {
    model_->clear();
    banner_->hide();
    model_->addNotice(tr("Playing %1").arg(toQt(scene)), std::nullopt, "run", Tone::Dim);
}

void OutputPanel::addPlayed(const StageOutput& output) {
    add([&] { model_->addPlayed(output); });
}

void OutputPanel::addRefusal(const Diagnostics& errors) {
    model_->addErrors(errors);
    model_->addNotice(errors.empty() ? tr("The scene did not play. Problems says why.")
                                     : tr("The scene did not play. Click an error to go to it."),
                      std::nullopt, "stop", Tone::Dim);
}

} // namespace cantrip
