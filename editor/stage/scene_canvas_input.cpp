// What the mouse and the keys do on a scene's picture.
#include "editor/stage/scene_canvas.h"
#include "editor/stage/scene_painter.h"

#include <QApplication>
#include <QtEvents>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cantrip {
namespace {

constexpr double slackPixels = 3;

} // namespace

const ThingView* SceneCanvas::thingUnder(QPointF point) const {
    return thingAt(player_.view().things, viewpoint_, camera().toScene(point), slackPixels / camera().zoom);
}

Vector SceneCanvas::dragged() const {
    if (!gesture_ || gesture_->kind != Gesture::Kind::Move || !gesture_->hasMoved) {
        return {};
    }
    const geo::Point by = gesture_->to - gesture_->from;
    const double step = snaps_ ? snapStep : 0.01;
    return unflattened({std::round(by.x / step) * step, std::round(by.y / step) * step}, viewpoint_);
}

void SceneCanvas::sendPointer(Pointer::Action action, QPointF at) {
    const ThingView* over = thingUnder(at);
    Vector level = over != nullptr ? over->object.position : Vector();
    if (gesture_ && gesture_->kind == Gesture::Kind::Point) {
        level = gesture_->level;
    }
    player_.point({action, unflattened(camera().toScene(at), viewpoint_, level), over != nullptr ? over->id : noThing});
}

void SceneCanvas::mousePressEvent(QMouseEvent* event) {
    if (gesture_) {
        return;
    }
    const ThingView* thing = thingUnder(event->position());
    const geo::Point at = camera().toScene(event->position());
    Gesture gesture{.button = event->button(), .pressedAt = event->position(), .from = at, .to = at};
    gesture.thing = thing != nullptr ? thing->id : noThing;
    gesture.level = thing != nullptr ? thing->object.position : Vector();
    gesture.adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (event->button() != Qt::LeftButton) {
        gesture.kind = Gesture::Kind::Pan;
    } else if (player_.isActive()) {
        gesture.kind = Gesture::Kind::Point;
        // A click on the floor is part of the game, and must not take away the graph that is being watched.
        const ThingView* watched = player_.onlySelected();
        if (watched == nullptr || watched->object.machine.empty() || (thing != nullptr && !isScenery(thing->object))) {
            document_.select(thing != nullptr ? ThingIds{gesture.thing} : ThingIds());
        }
        sendPointer(Pointer::Action::PressLeft, event->position());
    } else if (thing == nullptr || gesture.adds) {
        gesture.kind = Gesture::Kind::Frame;
    } else if (!std::ranges::binary_search(document_.selection(), gesture.thing)) {
        document_.select({gesture.thing});
    }
    gesture_ = gesture;
}

void SceneCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    if (player_.isActive() || event->button() != Qt::LeftButton || player_.onlySelected() == nullptr) {
        mousePressEvent(event);
    } else {
        emit scriptWanted();
    }
}

void SceneCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (player_.isActive()) {
        sendPointer(Pointer::Action::Move, event->position());
    }
    if (!gesture_) {
        return;
    }
    gesture_->to = camera().toScene(event->position());
    gesture_->hasMoved = gesture_->hasMoved || (event->position() - gesture_->pressedAt).manhattanLength() >=
                                                   QApplication::startDragDistance() / 2.0;
    if (gesture_->kind == Gesture::Kind::Pan && gesture_->hasMoved) {
        SceneCamera& moved = movedCamera();
        moved.centre = moved.centre - (gesture_->to - gesture_->from);
    }
    update();
}

void SceneCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!gesture_ || event->button() != gesture_->button) {
        return;
    }
    if (gesture_->kind == Gesture::Kind::Point) {
        sendPointer(Pointer::Action::ReleaseLeft, event->position());
    }
    const Gesture ended = *gesture_;
    const Vector by = dragged();
    gesture_.reset();
    finish(ended, by, event->position());
    update();
}

void SceneCanvas::finish(const Gesture& gesture, Vector by, QPointF at) {
    ThingIds selected = gesture.adds ? document_.selection() : ThingIds();
    const bool wasSelected = std::ranges::binary_search(document_.selection(), gesture.thing);
    switch (gesture.kind) {
    case Gesture::Kind::Move: return gesture.hasMoved ? moveSelection(by) : document_.select({gesture.thing});
    case Gesture::Kind::Frame:
        if (gesture.hasMoved) {
            selected.append_range(
                thingsWithin(player_.view().things, viewpoint_, geo::Box::between(gesture.from, gesture.to)));
        } else if (std::erase(selected, gesture.thing) == 0 && gesture.thing != noThing) {
            selected.push_back(gesture.thing);
        }
        return document_.select(std::move(selected));
    case Gesture::Kind::Pan:
        if (gesture.hasMoved || gesture.button != Qt::RightButton) {
            return;
        }
        if (player_.isActive()) {
            return sendPointer(Pointer::Action::PressRight, at);
        }
        if (!wasSelected) {
            document_.select(gesture.thing != noThing ? ThingIds{gesture.thing} : ThingIds());
        }
        return emit menuWanted(at.toPoint());
    case Gesture::Kind::Point: return;
    }
}

void SceneCanvas::wheelEvent(QWheelEvent* event) {
    // Two fingers on a touchpad scroll, as they do everywhere else.
    const bool isTouchpad =
        event->phase() != Qt::NoScrollPhase || event->deviceType() == QInputDevice::DeviceType::TouchPad;
    QPointF delta = event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        delta = {delta.x() + delta.y(), 0};
    }
    SceneCamera& moved = movedCamera();
    if (!event->modifiers().testFlag(Qt::ControlModifier) && (isTouchpad || delta.y() == 0)) {
        moved.centre = moved.centre - geo::Point{delta.x(), delta.y()} * (1 / moved.zoom);
    } else {
        moved.zoomAt(event->position(), moved.zoom * std::pow(1.2, event->angleDelta().y() / 120.0));
    }
}

void SceneCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const auto axis = [key](Qt::Key less, Qt::Key more) {
        return (key == more ? 1.0 : 0.0) - (key == less ? 1.0 : 0.0);
    };
    const geo::Point arrow{axis(Qt::Key_Left, Qt::Key_Right), axis(Qt::Key_Up, Qt::Key_Down)};
    if (key == Qt::Key_Escape && gesture_ && gesture_->kind != Gesture::Kind::Point) {
        gesture_.reset();
        update();
    } else if (key == Qt::Key_Escape) {
        document_.select({});
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit scriptWanted();
    } else if (arrow == geo::Point() || gesture_) {
        QWidget::keyPressEvent(event);
    } else if (player_.isActive() || document_.selection().empty()) {
        SceneCamera& moved = movedCamera();
        moved.centre = moved.centre + arrow * (40 / moved.zoom);
    } else {
        moveSelection(unflattened(arrow * (event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : snapStep), viewpoint_));
    }
}

} // namespace cantrip
