// Turns the widget's mouse and key events into gestures and commands. At most one gesture is under way, and any change
// to the document from elsewhere cancels it.
#pragma once

#include "editor/graph/canvas/gesture.h"

#include <QTimer>
#include <QtEvents>

namespace cantrip {

class MachineCanvas;
class Minimap;

class CanvasInput : public QObject {
public:
    CanvasInput(MachineCanvas& canvas, Board& board, Minimap& minimap);

    /// False if the event is none of its business.
    bool handle(QEvent& event);
    void cancel();
    /// From the selected card or transition, with no button held.
    void beginConnect();

private:
    /// What holds a gesture, and so what ends it.
    enum class Hold : std::uint8_t { None, Press, Drag, Pan, Map, Nudge, Aim };

    // pointer_input.cpp
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void doubleClick(const QMouseEvent& event);
    void wheel(const QWheelEvent& event);
    void askForMenu(const QContextMenuEvent& event);
    void startDrag();
    void scrollAtEdge();
    void setHover(const Hit& hit);
    Hit hitAt(QPointF position) const;

    // key_input.cpp
    /// Empty for a key that the canvas leaves to others.
    std::function<void()> actionFor(const QKeyEvent& event);
    std::function<void()> gestureActionFor(const QKeyEvent& event);
    void releaseKey(const QKeyEvent& event);
    void step(geo::Point direction);
    void nudge(geo::Point offset);
    void aim(geo::Point direction);
    void cycleTransitions(int by);
    void selectStart();
    void choose(MachinePart part);

    void open(MachinePart part, std::optional<ScriptSlot::Role> role);
    void follow(geo::Point point);
    void finish();
    std::optional<MachinePart> onlySelected() const;

    MachineCanvas& canvas_;
    Board& board_;
    Minimap& minimap_;
    Hold hold_ = Hold::None;
    GesturePtr gesture_;
    Hit pressed_;
    Qt::MouseButton button_ = Qt::NoButton;
    Qt::KeyboardModifiers modifiers_;
    geo::Point pressPoint_;
    /// In the widget.
    QPointF pointer_;
    /// Where the gesture was last sent, in the scene.
    geo::Point followed_;
    bool spaceHeld_ = false;
    /// The right button cancelled a gesture, so it brings no menu.
    bool cancelledByClick_ = false;
    QTimer edgeScroll_;
};

} // namespace cantrip
