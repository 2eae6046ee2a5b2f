#include "editor/shell/watched_machine.h"

#include "editor/common/controls.h"
#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/document/workspace.h"
#include "editor/graph/canvas/machine_canvas.h"

#include <QLabel>
#include <QUndoStack>

#include <algorithm>
#include <utility>

namespace cantrip {
namespace {

/// The stage tells only the states, so nothing is lit where two transitions could have led there.
std::optional<MachinePart> onlyTransition(const MachineModel& machine, MachinePart from, const std::string& to) {
    MachineParts ways;
    const auto search = [&](MachinePart owner, const std::vector<Transition>& transitions) {
        for (std::size_t index = 0; index < transitions.size(); ++index) {
            if (transitions[index].to.text == to) {
                ways.push_back(MachinePart::transition(owner, index));
            }
        }
    };
    search(from, machine.definition().states.at(from.index).transitions);
    search(MachinePart::anyState(), machine.definition().anyState);
    return ways.size() == 1 ? std::optional(ways.front()) : std::nullopt;
}

} // namespace

/// A copy of the machine that cannot be edited.
struct WatchedMachine::Graph {
    Graph(SourcePtr machine, Presentation presentation)
        : source(std::move(machine)), buffer(history, std::string(source->text()), false),
          document(buffer, source->id().document), canvas(document, presentation) {
        buffer.freeze();
        canvas.setMinimapShown(false);
        canvas.setReadOnly(true);
    }

    SourcePtr source;
    QUndoStack history;
    TextBuffer buffer;
    MachineDocument document;
    MachineCanvas canvas;
    ThingId thing = noThing;
    CanvasMarks marks;
};

WatchedMachine::WatchedMachine(const ScenePlayer& player, const Workspace& workspace, Presentation presentation)
    : player_(player), workspace_(workspace), presentation_(presentation), absence_(wrappedLabel({}, "dim")) {
    setObjectName("watchedMachine");
    absence_->setAlignment(Qt::AlignCenter);
    stack(this, {absence_});
    connect(&player, &ScenePlayer::changed, this, &WatchedMachine::refresh);
    connect(&player.document(), &SceneDocument::selectionChanged, this, &WatchedMachine::refresh);
    connect(&workspace, &Workspace::projectChanged, this, &WatchedMachine::refresh);
}

WatchedMachine::~WatchedMachine() = default;

void WatchedMachine::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void WatchedMachine::resizeEvent(QResizeEvent* /*event*/) {
    if (graph_) {
        QTimer::singleShot(0, &graph_->canvas, &MachineCanvas::fit);
    }
}

void WatchedMachine::refresh() {
    const ThingView* thing = player_.onlySelected();
    const ProjectPtr& project = player_.project() ? player_.project() : workspace_.project();
    if (!isVisible() || thing == nullptr || !project) {
        return;
    }
    const ProjectMachine* machine = project->findMachine(thing->object.machine);
    turnTo(machine != nullptr ? machine->source : nullptr);
    const bool isReadable = graph_ && graph_->document.definition().readable;
    absence_->setVisible(!isReadable);
    if (graph_) {
        graph_->canvas.setVisible(isReadable);
    }
    if (isReadable) {
        light(*thing);
    } else {
        absence_->setText(tr("%1 cannot be read. Problems says why.").arg(toQt(thing->object.machine)));
    }
}

void WatchedMachine::turnTo(const SourcePtr& machine) {
    if (graph_ && graph_->source == machine) {
        return;
    }
    graph_ = machine ? std::make_unique<Graph>(machine, presentation_) : nullptr;
    if (!graph_) {
        return;
    }
    MachineCanvas* canvas = &graph_->canvas;
    layout()->addWidget(canvas);
    // Later, since opening a tab may replace this canvas.
    const auto open = [this, document = machine->id().document] {
        QTimer::singleShot(0, this, [this, document] { emit machineWanted(document); });
    };
    connect(canvas, &MachineCanvas::editRequested, this, open);
    connect(canvas, &MachineCanvas::subMachineRequested, this, open);
    // Every state must be in view, however small that makes them.
    connect(canvas, &MachineCanvas::layingOutChanged, canvas, &MachineCanvas::fit, Qt::QueuedConnection);
    QTimer::singleShot(0, canvas, &MachineCanvas::fit);
}

void WatchedMachine::light(const ThingView& thing) {
    const MachineModel& machine = *graph_->document.model();
    CanvasMarks marks = std::exchange(graph_->thing, thing.id) == thing.id ? graph_->marks : CanvasMarks();
    const std::optional<MachinePart> now =
        thing.states.empty() ? std::nullopt : machine.findState(thing.states.front());
    if (const std::optional<MachinePart> before = std::exchange(marks.current, now); before != now) {
        marks.lastTransition = before && now ? onlyTransition(machine, *before, thing.states.front()) : std::nullopt;
    }
    if (marks != graph_->marks) {
        graph_->canvas.setMarks(graph_->marks = marks);
    }
}

} // namespace cantrip
