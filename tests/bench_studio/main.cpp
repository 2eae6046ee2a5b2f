// Times the canvas on a machine of 50 states and on one of 1,000, side by side. Every figure covers real events and the
// repaint that they cause. It fails if a drag among 1,000 costs over twice as much, or misses a 60 Hz frame.
#include "editor/graph/canvas/board.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "tests/editor/canvas_samples.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>
#include <QUndoStack>

#include <cstdio>

namespace cantrip {
namespace {

constexpr double frameMilliseconds = 1000.0 / 60;
constexpr std::array<std::size_t, 2> sizes{50, 1000};
constexpr int rounds = 5;
/// Has the same arrows and neighbours in both machines.
const MachinePart dragged = MachinePart::state(24);

class Samples {
public:
    void time(const std::function<void()>& work) {
        QElapsedTimer timer;
        timer.start();
        work();
        QApplication::processEvents();
        all_.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }

    double percentile(std::size_t percent) {
        std::ranges::sort(all_);
        return all_[all_.size() * percent / 100];
    }

private:
    std::vector<double> all_;
};

class OpenMachine {
public:
    OpenMachine(const std::string& text, Theme& theme)
        : buffer_(history_, text, false), document_(buffer_, "a.fsm.json"), canvas_(document_, {&theme}) {
        canvas_.resize(1400, 860);
        canvas_.show();
        if (!QTest::qWaitForWindowExposed(&canvas_)) {
            qFatal("The window never appeared.");
        }
    }

    void look(double zoom) {
        canvas_.activateWindow();
        if (!QTest::qWaitForWindowActive(&canvas_)) {
            qFatal("The window never came to the front.");
        }
        canvas_.setZoom(zoom);
        const QPoint middle = canvas_.rect().center();
        const QPoint from = canvas_.rectOf(dragged).center();
        send(QEvent::MouseButtonPress, from, Qt::MiddleButton);
        send(QEvent::MouseMove, middle);
        send(QEvent::MouseButtonRelease, middle, Qt::MiddleButton);
        QApplication::processEvents();
    }

    /// Round a circle and off to one side, so that the drop is an edit.
    void drag(Samples& pickUp, Samples& frames, Samples& drop, int count = 120) {
        const QPoint from = canvas_.rectOf(dragged).center();
        send(QEvent::MouseButtonPress, from, Qt::LeftButton);
        pickUp.time([&] { send(QEvent::MouseMove, from + QPoint(6, 0)); });
        QPoint to;
        for (int frame = 0; frame < count; ++frame) {
            const double angle = frame * 0.075;
            to = from + (QPointF(std::sin(angle), 1 - std::cos(angle)) * 130 * canvas_.zoom()).toPoint();
            frames.time([&] { send(QEvent::MouseMove, to); });
        }
        drop.time([&] { send(QEvent::MouseButtonRelease, to, Qt::LeftButton); });
        if (!history_.canUndo()) {
            qFatal("The drag moved nothing.");
        }
        history_.undo();
        QApplication::processEvents();
    }

    void dragAll(Samples& frames) {
        Samples ignored;
        canvas_.selectAll();
        drag(ignored, frames, ignored, 12);
        document_.select({});
    }

    void pan(Samples& frames) {
        send(QEvent::MouseButtonPress, {700, 400}, Qt::MiddleButton);
        for (int frame = 1; frame <= 40; ++frame) {
            frames.time(
                [&] { send(QEvent::MouseMove, QPoint(700, 400) + QPoint(8, 6) * std::min(frame, 40 - frame)); });
        }
        send(QEvent::MouseButtonRelease, {700, 400}, Qt::MiddleButton);
    }

    void zoom(Samples& frames) {
        for (const double factor : {1.05, 1 / 1.05}) {
            frames.time([&] { canvas_.setZoom(canvas_.zoom() * factor); });
        }
    }

    /// As the inspector does for each key, in a condition, whose label grows.
    void type(Samples& keys) {
        for (std::string script = "hp"; script.size() < 8; script += 'x') {
            keys.time([&] {
                document_.edit("Type", [&](MachineDraft& draft) {
                    setScript(draft, {MachinePart::transition(dragged, 0), ScriptSlot::Role::When}, script);
                });
            });
        }
        history_.setIndex(0);
        QApplication::processEvents();
    }

    void light(Samples& frames) {
        for (std::size_t state = 16; state < 32; ++state) {
            const MachinePart transition = MachinePart::transition(MachinePart::state(state), 0);
            frames.time([&] {
                canvas_.setMarks(
                    {MachinePart::state(state), {dragged}, transition, {}, {dragged}, {{transition, "false"}}});
            });
        }
        canvas_.setMarks({});
    }

    void awaitLayout() const {
        while (!QTest::qWaitFor([&] { return !canvas_.isLayingOut(); })) {
        }
    }

private:
    void send(QEvent::Type type, QPoint point, Qt::MouseButton button = Qt::NoButton) {
        held_ = type == QEvent::MouseButtonPress ? button : type == QEvent::MouseButtonRelease ? Qt::NoButton : held_;
        QMouseEvent event(type, point, canvas_.mapToGlobal(point), button, held_, {});
        QApplication::sendEvent(&canvas_, &event);
    }

    QUndoStack history_;
    TextBuffer buffer_;
    MachineDocument document_;
    MachineCanvas canvas_;
    Qt::MouseButton held_ = Qt::NoButton;
};

using Pair = std::array<Samples, 2>;

double report(const std::string& name, Pair& pair) {
    const double ratio = pair[1].percentile(50) / pair[0].percentile(50);
    std::printf("%-34s %8.2f %8.2f %8.2f %8.2f %7.2f\n", name.c_str(), pair[0].percentile(50), pair[0].percentile(99),
                pair[1].percentile(50), pair[1].percentile(99), ratio);
    return ratio;
}

/// In a tangled machine, transitions lead anywhere at all.
void compareOpening(bool tangled, Theme& theme) {
    Pair placed, bare;
    for (std::size_t turn = 0; turn < 2 * rounds; ++turn) {
        const std::size_t which = turn % 2;
        const std::uint64_t reach = tangled ? sizes[which] : 12;
        const std::string withLayout = sampleMachine(sizes[which], 7, reach);
        const std::string without = sampleMachine(sizes[which], 0, reach);
        std::optional<OpenMachine> machine;
        placed[which].time([&] { machine.emplace(withLayout, theme); });
        machine.reset();
        bare[which].time([&] { machine.emplace(without, theme).awaitLayout(); });
    }
    report(tangled ? "Opening a tangled machine" : "Opening", placed);
    report("  with no layout, dot included", bare);
}

bool compareAt(double zoom, std::array<OpenMachine, 2>& machines) {
    Pair pickUp, frames, drop, all, pans, zooms, keys, marks;
    // In turns, so that a busy moment costs both alike.
    for (std::size_t turn = 0; turn < 2 * rounds; ++turn) {
        const std::size_t which = turn % 2;
        machines[which].look(zoom);
        machines[which].drag(pickUp[which], frames[which], drop[which]);
        machines[which].dragAll(all[which]);
        machines[which].pan(pans[which]);
        machines[which].zoom(zooms[which]);
        machines[which].type(keys[which]);
        machines[which].light(marks[which]);
    }
    std::printf("At %.0f%%\n", zoom * 100);
    const double ratio = report("  a frame of a drag", frames);
    report("  its first frame", pickUp);
    report("  the drop", drop);
    report("  a frame of dragging every state", all);
    report("  a frame of a pan", pans);
    report("  a step of zoom", zooms);
    report("  a key typed in a condition", keys);
    report("  a frame of a running machine", marks);
    return ratio <= 2 && frames[1].percentile(99) <= frameMilliseconds;
}

/// Every state leads to the one that is dragged.
void compareHubs(Theme& theme) {
    Pair ignored, frames;
    for (std::size_t which = 0; which < sizes.size(); ++which) {
        const QString list = R"("transitions": [)";
        const QString toHub = QString(R"({"to": "%1", "on": "Die"}, )").arg(sampleStateName(dragged.index).c_str());
        OpenMachine machine(
            QString::fromStdString(sampleMachine(sizes[which], 7)).replace(list, list + toHub).toStdString(), theme);
        machine.look(1);
        machine.drag(ignored[which], frames[which], ignored[which]);
    }
    report("A frame of dragging a hub", frames);
}

int compare() {
    Theme theme("dark");

    std::printf("%-34s %17s %17s\n%-34s %8s %8s %8s %8s %7s\n", "Milliseconds", "50 states", "1,000 states", "",
                "median", "99%", "median", "99%", "ratio");
    for (const bool tangled : {false, true}) {
        compareOpening(tangled, theme);
    }

    std::array<OpenMachine, 2> machines{{{sampleMachine(sizes[0], 7), theme}, {sampleMachine(sizes[1], 7), theme}}};
    bool met = true;
    for (const double zoom : {1.0, 0.5, 0.2, 0.05}) {
        met = compareAt(zoom, machines) && met;
    }
    compareHubs(theme);
    // Its dragged state has other arrows in each machine, so it sets no target.
    std::puts("Tangled");
    std::array<OpenMachine, 2> tangled{
        {{sampleMachine(sizes[0], 7, sizes[0]), theme}, {sampleMachine(sizes[1], 7, sizes[1]), theme}}};
    compareAt(1, tangled);
    compareAt(0.2, tangled);
    std::puts(met ? "Dragging meets its targets." : "Dragging misses a target.");
    return met ? 0 : 1;
}

} // namespace
} // namespace cantrip

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    return cantrip::compare();
}
