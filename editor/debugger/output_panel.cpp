#include "editor/debugger/output_panel.h"

#include "editor/common/banner.h"
#include "editor/common/controls.h"
#include "editor/common/panel_view.h"
#include "editor/common/strings.h"
#include "editor/debugger/simulator.h"

#include <QScrollBar>

namespace cantrip {

OutputPanel::OutputPanel(const Runner& runner, const Simulator& simulator, Presentation presentation) {
    auto* model = new OutputModel(presentation, this);
    auto* banner = new Banner;
    auto* view = new PanelView(*presentation.theme, "outputList", tr("Output"));
    view->setModel(model);
    view->setColumns({11, 0});
    view->setHeaderHidden(true);
    view->setRootIsDecorated(false);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setEmptyMessage("output", tr("Press F5 to run the open script. What it prints appears here."));
    stack(this, {banner, view});
    setFocusProxy(view);

    // The list follows the newest line, unless the designer has scrolled up to read.
    const auto add = [=](const auto& change) {
        const bool atEnd = view->verticalScrollBar()->value() == view->verticalScrollBar()->maximum();
        change();
        if (atEnd) {
            view->scrollToBottom();
        }
        if (model->droppedLines() > 0) {
            banner->present(
                presentation.theme->icon(Severity::Warning),
                tr("The run printed too much to keep. Earlier lines left out: %L1").arg(model->droppedLines()));
        }
    };
    connect(&runner, &Runner::abandoned, model, &OutputModel::clear);
    connect(&runner, &Runner::abandoned, banner, &QWidget::hide);
    connect(&runner, &Runner::started, this, [=](const RunRequest& request) {
        model->begin(request);
        view->scrollToBottom();
    });
    connect(&runner, &Runner::printed, this,
            [=](const PrintedLines& lines) { add([&] { model->addPrinted(lines); }); });
    connect(&runner, &Runner::finished, this, [=](const FinishedRunPtr& run) { add([&] { model->addOutcome(run); }); });
    connect(&simulator, &Simulator::loaded, this,
            [=](const LoadReport& report, double time) { add([&] { model->addLoaded(report, time); }); });
    connect(&simulator, &Simulator::refused, this, [=](const Refusal& refusal) {
        add([&] {
            model->addNotice(toQt(refusal.text(presentation.language)), std::nullopt, "warning", Tone::Warning);
        });
    });
    connect(&simulator, &Simulator::filled, this, [=](double time) {
        const QString text = tr("The simulation stops here, as its recording can hold no more.");
        add([&] { model->addNotice(text, time, "warning", Tone::Warning); });
    });
    connect(view, &PanelView::chosen, this, [this, model](const QModelIndex& index) {
        if (const Place place = model->placeAt(index); place.source) {
            emit placeChosen(place);
        }
    });
}

} // namespace cantrip
