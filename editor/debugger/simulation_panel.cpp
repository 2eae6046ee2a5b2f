#include "editor/debugger/simulation_panel.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/debugger/blackboard_view.h"
#include "editor/debugger/debugger.h"
#include "editor/debugger/machine_wording.h"

#include <QHeaderView>
#include <QLabel>
#include <QSplitter>

namespace cantrip {

SimulationPanel::SimulationPanel(Debugger& debugger, Presentation presentation)
    : debugger_(debugger), presentation_(presentation),
      blackboard_(new BlackboardView(debugger.simulator, presentation)), model_(new QStandardItemModel(0, 1, this)),
      view_(new PanelView(*presentation.theme, "verdictList", tr("Transitions"))),
      explanation_(wrappedLabel({}, "dim")) {
    model_->setHorizontalHeaderLabels({tr("Transitions in this tick")});
    view_->setModel(model_);
    view_->setColumns({0});
    view_->setIndentation(14);
    view_->setRootIsDecorated(false);
    view_->setItemsExpandable(false);
    view_->header()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    explanation_->setObjectName("verdictExplanation");
    explanation_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* transitions = new QWidget;
    stack(transitions, {view_, explanation_})->setStretchFactor(view_, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(blackboard_);
    splitter->addWidget(transitions);
    splitter->setSizes({5000, 5000});
    stack(this, {splitter});
    setFocusProxy(view_);

    connect(blackboard_, &BlackboardView::mistyped, this, &SimulationPanel::mistyped);
    connect(view_, &PanelView::chosen, this, [this](const QModelIndex& index) {
        const auto row = static_cast<std::size_t>(index.parent().isValid() ? index.parent().row() : index.row());
        const MachinePart transition = partOf(verdicts_[row].transition);
        select(transition);
        emit transitionChosen(document_, transition);
    });
    present({});
}

void SimulationPanel::showVerdict(QStandardItem& item, const Verdict& verdict, const MachineModel& machine) const {
    using Reason = Verdict::Reason;
    const Theme& theme = *presentation_.theme;
    const MachinePart part = partOf(verdict.transition);
    const Transition& transition = machine.transition(part);
    const bool passed = verdict.reason == Reason::Fired || verdict.reason == Reason::Took;
    const char* kind = verdict.transition.state ? "transition" : "any-state";
    const Tone tone = verdict.reason == Reason::ConditionFailed ? Tone::Error : Tone::Dim;
    item.setIcon(passed ? theme.icon("check", Tone::Success) : theme.icon(kind, tone));
    // In a tick that changed the state, two states have had a say.
    const bool needsSource = verdict.transition.state && std::ranges::any_of(verdicts_, [&](const Verdict& other) {
                                 return other.transition.state && other.transition.state != verdict.transition.state;
                             });
    item.setText(needsSource ? MachineWording::nameOf(machine, part)
                             : toQt(transition.to.empty() ? transition.on.text : transition.to.text));
    item.setData(toQt(verdict.brief.in(presentation_.language)), RowRole::detail);
    item.setToolTip(MachineWording::nameOf(machine, part) + '\n' +
                    MachineWording::detailOf(verdict, presentation_.language));
    item.setColumnCount(1);
    item.setRowCount(static_cast<int>(verdict.parts.size()));
    for (int row = 0; row < item.rowCount(); ++row) {
        const ConditionPart& each = verdict.parts[static_cast<std::size_t>(row)];
        QStandardItem* child = model_->itemFromIndex(model_->index(row, 0, item.index()));
        child->setText(toQt(each.workedOut.empty() ? each.written : each.workedOut));
        child->setFont(theme.codeFont());
        child->setData(theme.color(each.value ? Tone::Text : Tone::Dim), Qt::ForegroundRole);
        child->setToolTip(MachineWording::sentenceOf(each));
        child->setData(each.value ? QString(*each.value ? "true" : "false") : tr("not tested"), RowRole::badge);
        const Tone outcome = each.value == true ? Tone::Success : Tone::Warning;
        child->setData(theme.color(each.value ? outcome : Tone::Dim), RowRole::badgeColor);
    }
}

void SimulationPanel::present(const std::string& document) {
    const MachineSight* sight = debugger_.sight();
    const RanMachines& machines = debugger_.machines();
    const bool hasLevels = sight != nullptr && !sight->moment.levels.empty();
    const std::string shown = machines.contains(document) || !hasLevels ? document : sight->moment.levels[0].document;
    if (std::exchange(document_, shown) != shown) {
        chosen_.reset();
    }
    const auto machine = machines.find(shown);
    const auto verdicts =
        sight != nullptr && machine != machines.end() ? sight->verdictsIn(shown) : std::span<const Verdict>();
    verdicts_.assign(verdicts.begin(), verdicts.end());
    model_->setRowCount(static_cast<int>(verdicts_.size()));
    for (int row = 0; row < model_->rowCount(); ++row) {
        showVerdict(*model_->itemFromIndex(model_->index(row, 0)), verdicts_[static_cast<std::size_t>(row)],
                    *machine->second.model);
    }
    view_->setHeaderHidden(sight == nullptr);
    view_->setEmptyMessage(
        "machine", sight == nullptr ? tr("Press F5 on a machine to simulate it. Its variables appear here, and why "
                                         "each transition does or does not fire.")
                                    : tr("No transition could fire in this tick."));
    blackboard_->present(sight);
    blackboard_->setVisible(sight != nullptr && (!sight->blackboard.empty() || hasLevels));
    explain();
}

bool SimulationPanel::select(MachinePart transition) {
    chosen_ = transition;
    explain();
    view_->scrollTo(view_->currentIndex());
    return !explanation_->isHidden();
}

void SimulationPanel::explain() {
    bool found = false;
    for (int row = 0; row < model_->rowCount(); ++row) {
        const Verdict& verdict = verdicts_[static_cast<std::size_t>(row)];
        const bool isChosen = partOf(verdict.transition) == chosen_;
        const QModelIndex index = model_->index(row, 0);
        if (isChosen && (!view_->isExpanded(index) || !view_->selectionModel()->hasSelection())) {
            view_->setCurrentIndex(index);
        }
        view_->setExpanded(index, isChosen);
        if (isChosen) {
            found = true;
            // The rows above have the parts of its condition.
            const QString whole = toQt(verdict.explanation.in(presentation_.language));
            explanation_->setText(verdict.parts.empty() ? whole : whole.section('\n', 0, 0));
        }
    }
    if (!found) {
        view_->clearSelection();
    }
    explanation_->setVisible(found);
}

} // namespace cantrip
