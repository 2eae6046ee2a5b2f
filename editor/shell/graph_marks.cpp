#include "editor/shell/graph_marks.h"

#include "core/graph/part_ids.h"
#include "editor/common/strings.h"
#include "editor/debugger/live_link.h"
#include "editor/debugger/machine_wording.h"
#include "editor/debugger/simulation_bar.h"
#include "editor/debugger/simulation_panel.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/machine_page.h"
#include "editor/shell/docks.h"
#include "editor/shell/document_tabs.h"
#include "editor/shell/picked_machine_bar.h"

#include <QApplication>

namespace cantrip {

MachinePage* showMachineOf(const FinishedRun& run, const std::string& document, const ShellParts& parts) {
    const auto ran = run.machines.find(document);
    if (ran == run.machines.end()) {
        return nullptr;
    }
    const auto inView = [&]() -> MachinePage* {
        MachinePage* page = parts.tabs.currentMachine();
        return page != nullptr && page->document().name() == document &&
                       behaveAlike(*page->document().model(), *ran->second.model)
                   ? page
                   : nullptr;
    };
    MachinePage* page = inView();
    if (const MachineModelPtr today = page == nullptr ? parts.workspace.machineOf(document) : nullptr;
        today && behaveAlike(*today, *ran->second.model)) {
        parts.tabs.open(document, false);
        page = inView();
    }
    page = page != nullptr ? page : parts.tabs.showAsItRan(ran->second.checked, run.library);
    if (page != nullptr && page->showsText()) {
        page->setShowsText(false);
    }
    return page;
}

GraphMarks::GraphMarks(const ShellParts& parts, Debugger& debugger, SimulationPanel& panel, LiveLink& live)
    : QObject(&parts.window), parts_(parts), debugger_(debugger), panel_(panel), live_(live) {
    revealing_.setSingleShot(true);
    connect(&revealing_, &QTimer::timeout, this, &GraphMarks::revealCurrent);
    connect(&parts.tabs, &DocumentTabs::machineAdded, this, &GraphMarks::adopt);
    connect(&parts.tabs, &DocumentTabs::currentDocumentChanged, this, &GraphMarks::refresh);
    connect(&debugger.simulator, &Simulator::changed, this, &GraphMarks::refresh);
    connect(&debugger.session, &DebugSession::moved, this, &GraphMarks::refresh);
    connect(&debugger.session, &DebugSession::hitsChanged, this, &GraphMarks::refresh);
    connect(&debugger.marks, &MarkStore::breakpointsChanged, this, &GraphMarks::refresh);
    connect(&live, &LiveLink::changed, this, &GraphMarks::refresh);
    connect(parts.presentation.theme, &Theme::changed, this, &GraphMarks::refresh);
    connect(&panel, &SimulationPanel::transitionChosen, this, [this](const std::string& document, MachinePart part) {
        if (MachinePage* page = parts_.tabs.currentMachine();
            page != nullptr && page->document().name() == document && showsRun(*page)) {
            page->document().select({part});
            page->canvas().reveal(part);
        }
    });
}

void GraphMarks::adopt(MachinePage& page) {
    page.canvas().installEventFilter(this);
    page.addBar(new SimulationBar(parts_.actions, debugger_.simulator, *parts_.presentation.theme));
    page.addBar(new PickedMachineBar(live_, *parts_.presentation.theme));
    connect(&page.document(), &MachineDocument::changed, this, &GraphMarks::refresh);
    connect(&page.document(), &MachineDocument::selectionChanged, &page, [this, &page] { followSelection(page); });
}

bool GraphMarks::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        revealing_.start();
    }
    return false;
}

/// The view follows the machine, but not from under a drag on the canvas.
void GraphMarks::revealCurrent() const {
    const MachinePage* page = parts_.tabs.currentMachine();
    if (page == nullptr || !current_) {
        return;
    }
    MachineCanvas& canvas = page->canvas();
    const bool isHeld = canvas.underMouse() && QApplication::mouseButtons() != Qt::NoButton;
    if (!isHeld && !canvas.rect().contains(canvas.rectOf(*current_))) {
        canvas.reveal(*current_);
    }
}

bool GraphMarks::showsRun(const MachinePage& page) {
    const auto ran = debugger_.machines().find(page.document().name());
    if (ran == debugger_.machines().end()) {
        return false;
    }
    const MachineModelPtr& shown = page.document().model();
    if (compared_.shown != shown || compared_.ran != ran->second.model) {
        compared_ = {shown, ran->second.model, behaveAlike(*shown, *ran->second.model)};
    }
    return compared_.alike;
}

void GraphMarks::followSelection(const MachinePage& page) {
    const MachineParts& selected = page.document().selection();
    const bool isTransition = selected.size() == 1 && selected[0].kind == MachinePart::Kind::Transition;
    if (&page == parts_.tabs.currentMachine() && showsRun(page) &&
        panel_.select(isTransition ? selected[0] : MachinePart()) && page.canvas().hasFocus()) {
        parts_.docks.raise("simulation");
    }
}

void GraphMarks::light(CanvasMarks& marks, const MachineModel& machine, const MachineSight& sight) const {
    const std::string& document = machine.file()->id().document;
    const Language language = parts_.presentation.language;
    for (const Verdict& verdict : sight.verdictsIn(document)) {
        marks.remarks.push_back({partOf(verdict.transition), toQt(verdict.brief.in(language)),
                                 MachineWording::detailOf(verdict, language)});
    }
    const MachineLevel* level = sight.levelOf(document);
    if (level == nullptr) {
        return;
    }
    marks.current = machine.findState(level->state);
    for (const std::string& name : level->stack) {
        if (const std::optional<MachinePart> state = machine.findState(name)) {
            marks.stack.push_back(*state);
        }
    }
    if (level->lastTransition) {
        marks.lastTransition = partOf(*level->lastTransition);
    }
    for (const std::uint32_t script : level->runningConcurrent) {
        marks.running.push_back(MachinePart::concurrent(script));
    }
}

void GraphMarks::refresh() {
    MachinePage* page = parts_.tabs.currentMachine();
    panel_.present(page == nullptr ? std::string() : page->document().name());
    if (page == nullptr) {
        return;
    }
    const MachineModel& machine = *page->document().model();
    CanvasMarks marks;
    for (const auto& [part, index] : debugger_.marks.partsIn(machine)) {
        if (debugger_.marks.breakpoints()[index].enabled) {
            marks.breakpoints.push_back(part);
        }
    }
    const bool isTextThatRan = showsRun(*page);
    auto* pickedBar = page->findChild<PickedMachineBar*>();
    if (const MachineSight* sight = debugger_.sight(); sight != nullptr && isTextThatRan) {
        light(marks, machine, *sight);
        pickedBar->hide();
    } else {
        pickedBar->light(marks, machine);
    }
    if (std::exchange(current_, marks.current) != marks.current) {
        revealing_.start();
    }
    page->canvas().setMarks(std::move(marks));

    auto* bar = page->findChild<SimulationBar*>();
    const Simulator& simulator = debugger_.simulator;
    const std::string& document = page->document().name();
    if (debugger_.machines().contains(document) && (pickedBar->isHidden() || simulator.isActive())) {
        const auto [text, tone] = MachineWording::position(debugger_, document, isTextThatRan);
        bar->present(text, tone);
    } else if (simulator.isActive() && simulator.machines().empty()) {
        // It is starting, and a bar that went meanwhile would make the canvas jump.
        if (simulator.request().script->id().document == document) {
            bar->present(tr("Starting…"), Tone::Dim);
        }
    } else {
        bar->hide();
    }
}

} // namespace cantrip
