#include "editor/graph/inspector/property_form.h"

#include "editor/common/controls.h"
#include "editor/common/fields.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>

namespace cantrip {

using Kind = MachinePart::Kind;

PropertyForm::PropertyForm(MachineDocument& document, Presentation presentation)
    : document_(document), presentation_(presentation), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setHorizontalSpacing(10);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    addNameRows();
    addMachineRows();
    addStateRows();
    addTransitionRows();
    setEnabled(!document.isFrozen());
}

void PropertyForm::addRow(Kinds kinds, const QString& label, std::initializer_list<QWidget*> inputs,
                          std::function<bool()> present) {
    auto* holder = new QWidget;
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins(0, 0, 0, 0);
    line->setSpacing(4);
    for (QWidget* input : inputs) {
        line->addWidget(input);
    }
    holder->setFocusProxy(*inputs.begin());
    if (!label.isEmpty()) {
        (*inputs.begin())->setAccessibleName(label);
    }
    QLabel* title = plainLabel(label, "dim");
    const auto row = static_cast<int>(rows_.size());
    grid_->addWidget(title, row, 0);
    grid_->addWidget(holder, row, 1);
    rows_.push_back({std::move(kinds), title, holder, std::move(present)});
}

void PropertyForm::present(std::optional<MachinePart> part) {
    part_ = part.value_or(MachinePart());
    bool any = false;
    for (const Row& row : rows_) {
        const bool shown = part && std::ranges::count(row.kinds, part->kind) > 0 && row.present();
        row.label->setVisible(shown);
        row.inputs->setVisible(shown);
        any = any || shown;
    }
    setVisible(any);
}

void PropertyForm::focusFirst() {
    if (const auto row = std::ranges::find_if_not(rows_, &QWidget::isHidden, &Row::inputs); row != rows_.end()) {
        row->inputs->setFocus();
    }
}

void PropertyForm::finishTyping() {
    std::ranges::for_each(findChildren<TextField*>(), &TextField::finishTyping);
    std::ranges::for_each(findChildren<TextArea*>(), &TextArea::finishTyping);
}

void PropertyForm::change(const QString& stepName, const std::function<void(MachineDraft&)>& edits) {
    document_.edit(stepName, edits);
    if (!isHidden() && document_.model()->has(part_)) {
        present(part_);
    }
}

ChoiceBox* PropertyForm::choiceBox(const QString& name, const QString& stepName,
                                   std::function<void(MachineDraft&, int)> choose) {
    auto* box = new ChoiceBox(name);
    connect(box, &QComboBox::activated, this, [this, stepName, choose = std::move(choose)](int index) {
        change(stepName, [&](MachineDraft& draft) { choose(draft, index); });
    });
    return box;
}

QCheckBox* PropertyForm::checkBox(const QString& name, const QString& text,
                                  std::function<void(MachineDraft&, bool)> choose) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setMinimumHeight(box->fontMetrics().height() + 6);
    connect(box, &QCheckBox::clicked, this, [this, text, choose = std::move(choose)](bool on) {
        change(text, [&](MachineDraft& draft) { choose(draft, on); });
    });
    return box;
}

QStringList PropertyForm::stateNames() const {
    QStringList names;
    for (const State& each : document_.definition().states) {
        names << toQt(each.name.text);
    }
    return names;
}

void PropertyForm::addNameRows() {
    const auto rename = [this](const std::string& text) {
        change(tr("Rename"), [&](MachineDraft& draft) { renamePart(draft, part_, text); });
    };
    auto* name = new TextField("partName");
    connect(name, &TextField::entered, this, rename);
    addRow({Kind::State, Kind::Concurrent, Kind::Group}, tr("Name"), {name}, [=, this] {
        name->present(toQt(document_.model()->nameOf(part_)));
        return true;
    });
    auto* note = new TextArea("noteText");
    connect(note, &TextArea::entered, this, rename);
    addRow({Kind::Note}, tr("Text"), {note}, [=, this] {
        note->present(toQt(document_.model()->nameOf(part_)));
        return true;
    });
    QCheckBox* repeats =
        checkBox("repeats", tr("Repeats"), [this](MachineDraft& draft, bool on) { setRepeats(draft, part_, on); });
    repeats->setToolTip(tr("Otherwise it runs once each time the machine starts."));
    addRow({Kind::Concurrent}, {}, {repeats}, [=, this] {
        repeats->setChecked(document_.definition().concurrent[part_.index].repeats);
        return true;
    });
}

void PropertyForm::addMachineRows() {
    auto* domain = new ChoiceBox("machineDomain");
    connect(domain, &QComboBox::activated, this, [=, this](int index) {
        change(tr("Set Domain"), [&](MachineDraft& draft) { setDomain(draft, domain->valueAt(index)); });
    });
    addRow({Kind::Machine}, tr("Domain"), {domain}, [=, this] {
        QStringList names;
        if (const AnalysisPtr& analysis = document_.lastAnalysis()) {
            for (const Domain& each : analysis->library().catalogue().domains()) {
                names << toQt(each.name);
            }
        }
        domain->present(tr("Whatever its scripts need"), names, toQt(document_.definition().domain.text));
        return true;
    });
    ChoiceBox* start = choiceBox("machineStart", tr("Set Start"), [](MachineDraft& draft, int index) {
        setStart(draft, MachinePart::state(static_cast<std::size_t>(index)));
    });
    addRow({Kind::Machine}, tr("Starts in"), {start}, [=, this] {
        const QStringList names = stateNames();
        start->present(names, names.indexOf(toQt(document_.definition().start.text)));
        return true;
    });
}

void PropertyForm::addStateRows() {
    QCheckBox* start =
        checkBox("isStart", tr("Start"), [this](MachineDraft& draft, bool /*on*/) { setStart(draft, part_); });
    start->setToolTip(tr("The machine starts in this state."));
    QCheckBox* isFinal =
        checkBox("isFinal", tr("Final"), [this](MachineDraft& draft, bool on) { setFinal(draft, part_, on); });
    isFinal->setToolTip(tr("Nothing leaves it, and the machine stops once it has finished."));
    addRow({Kind::State}, {}, {start, isFinal}, [=, this] {
        start->setChecked(document_.model()->findState(document_.definition().start.text) == part_);
        isFinal->setChecked(state().isFinal);
        return true;
    });

    auto* machine = new ChoiceBox("subMachine");
    connect(machine, &QComboBox::activated, this, [=, this](int index) {
        change(tr("Set Sub-Machine"),
               [&](MachineDraft& draft) { setSubMachine(draft, part_, machine->valueAt(index)); });
    });
    QToolButton* enter =
        iconButton(presentation_.theme->icon("chevron-right"), tr("Open the sub-machine"), "openSubMachine");
    connect(enter, &QToolButton::clicked, this, [this] { emit subMachineWanted(part_); });
    addRow({Kind::State}, tr("Sub-machine"), {machine, enter}, [=, this] {
        QStringList others;
        if (const AnalysisPtr& analysis = document_.lastAnalysis(); analysis && analysis->project) {
            for (const ProjectMachine& each : analysis->project->machines()) {
                others << toQt(each.document());
            }
        }
        others.removeAll(toQt(document_.name()));
        machine->present(tr("None"), others, toQt(subMachineDocument(document_.definition(), state())));
        enter->setVisible(!state().machine.empty());
        return true;
    });

    ChoiceBox* check = choiceBox("stateCheck", tr("Set Checking"), [this](MachineDraft& draft, int index) {
        setCheck(draft, part_, static_cast<State::Check>(index));
    });
    check->setToolTip(tr("When this state’s own transitions may be taken."));
    addRow({Kind::State}, tr("Leaves"), {check}, [=, this] {
        check->present({tr("At any tick"), tr("Once it has finished"), tr("On CheckTransitions()")},
                       static_cast<int>(state().check));
        return !state().isFinal;
    });
}

void PropertyForm::addTransitionRows() {
    ChoiceBox* to = choiceBox("transitionTo", tr("Set Target"), [this](MachineDraft& draft, int index) {
        setTarget(draft, part_,
                  index == 0 ? std::nullopt : std::optional(MachinePart::state(static_cast<std::size_t>(index - 1))));
    });
    addRow({Kind::Transition}, tr("To"), {to}, [=, this] {
        to->present(tr("Nowhere: only takes the event"), stateNames(), toQt(transition().to.text));
        return true;
    });

    auto* event = new TextField("transitionEvent");
    event->setPlaceholderText(tr("None"));
    connect(event, &TextField::entered, this, [this](const std::string& text) {
        change(tr("Set Event"), [&](MachineDraft& draft) { setEvent(draft, part_, text); });
    });
    QToolButton* rename =
        iconButton(presentation_.theme->icon("edit"), tr("Rename this event everywhere"), "renameEvent");
    connect(rename, &QToolButton::clicked, this, [this] { emit eventRenameWanted(std::string(transition().on.text)); });
    addRow({Kind::Transition}, tr("On event"), {event, rename}, [=, this] {
        event->present(toQt(transition().on.text));
        rename->setVisible(!transition().on.empty());
        return true;
    });

    ChoiceBox* mode = choiceBox("transitionMode", tr("Set Mode"), [this](MachineDraft& draft, int index) {
        setMode(draft, part_, static_cast<Transition::Mode>(index));
    });
    addRow({Kind::Transition}, tr("Mode"), {mode}, [=, this] {
        mode->present({tr("Normal"), tr("Stacked: comes back afterwards"), tr("Clean: empties the stack")},
                      static_cast<int>(transition().mode));
        return true;
    });

    QCheckBox* retrigger = checkBox("retrigger", tr("Even if its target is current"),
                                    [this](MachineDraft& draft, bool on) { setRetrigger(draft, part_, on); });
    addRow({Kind::Transition}, {}, {retrigger}, [=, this] {
        retrigger->setChecked(transition().retrigger);
        return part_.owner().kind == Kind::AnyState;
    });
}

} // namespace cantrip
