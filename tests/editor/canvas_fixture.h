// A canvas in a window of its own, on a machine's text, worked by real mouse and key events.
#pragma once

#include "editor/graph/canvas/board.h"
#include "editor/graph/canvas/machine_canvas.h"

#include <QEvent>
#include <QUndoStack>

#include <gmock/gmock.h>

namespace cantrip {

/// Idle, Walk and Run in a row, with Dead (final) below Walk. Idle leads to Walk, and Walk to Run.
extern const std::string placedMachine;
/// One of every kind of card and arrow, and no layout.
extern const std::string richMachine;

class CanvasTest : public testing::Test {
protected:
    static inline const MachinePart idle = MachinePart::state(0);
    static inline const MachinePart walk = MachinePart::state(1);
    static inline const MachinePart run = MachinePart::state(2);
    static inline const MachinePart dead = MachinePart::state(3);
    static inline const MachinePart idleToWalk = MachinePart::transition(idle, 0);

    ~CanvasTest() override;

    /// Waits until it is laid out, unless told not to.
    void open(const std::string& text, bool wait = true);
    void awaitLayout() const;

    QPoint titleOf(MachinePart part) const;
    /// A point on its bottom edge where no arrow is.
    QPoint rimOf(MachinePart part) const;
    QPoint inView(geo::Point point) const { return canvas->board().camera().toView(point).toPoint(); }
    const geo::Route& routeOf(MachinePart transition) const { return scene().routeOf(*scene().findArrow(transition)); }
    geo::Box boxOf(MachinePart part) const { return scene().boxOf(part).value(); }
    Spot spotInFile(MachinePart card) const { return document->picture().card(card)->spot.value(); }
    const CanvasScene& scene() const { return canvas->board().scene(); }
    const std::string& text() const { return buffer->text(); }
    /// "Idle>Walk" for each transition, in the file's order.
    std::vector<std::string> transitions() const;

    void click(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(QPoint point);
    void hover(QPoint point);
    /// Presses at the first point and moves through the others, keeping the button down.
    void hold(std::initializer_list<QPoint> points, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    void release();
    void drag(std::initializer_list<QPoint> points, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);
    /// To whatever has the focus. A sequence such as "Shift+Left".
    void press(const char* keys);
    void type(const char* words);
    QString tooltipAt(QPoint point);
    QImage picture() const;

    Theme theme{"dark"};
    QUndoStack history;
    std::unique_ptr<TextBuffer> buffer;
    std::unique_ptr<MachineDocument> document;
    std::unique_ptr<MachineCanvas> canvas;

private:
    void send(QEvent::Type type, QPoint point, Qt::MouseButton button);

    QPoint pointer_;
    Qt::MouseButton held_ = Qt::NoButton;
    Qt::KeyboardModifiers modifiers_;
};

} // namespace cantrip
