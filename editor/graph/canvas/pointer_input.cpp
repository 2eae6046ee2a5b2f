#include "editor/graph/canvas/canvas_input.h"
#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/canvas/minimap.h"

#include <QToolTip>

namespace cantrip {
namespace {

using Zone = Hit::Zone;

/// In pixels on the screen.
constexpr double leastDrag = 4;
constexpr double scrollingEdge = 10;
constexpr double zoomPerNotch = 1.15;

bool addsToSelection(Qt::KeyboardModifiers modifiers) {
    return modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

Qt::CursorShape cursorFor(const Hit& hit) {
    switch (hit.zone) {
    case Zone::Rim: return Qt::CrossCursor;
    case Zone::Head:
    case Zone::Tail: return Qt::SizeAllCursor;
    case Zone::Edge:
        if (hit.outwards.x != 0 && hit.outwards.y != 0) {
            return hit.outwards.x == hit.outwards.y ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
        }
        return hit.outwards.x != 0 ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    default: return Qt::ArrowCursor;
    }
}

} // namespace

Hit CanvasInput::hitAt(QPointF position) const {
    if (board_.isOpening() || minimap_.rect().contains(position.toPoint())) {
        return {};
    }
    return board_.scene().hitAt(board_.camera().toScene(position), board_.camera().zoom(),
                                board_.document().selection());
}

void CanvasInput::setHover(const Hit& hit) {
    if (hold_ != Hold::None) {
        return;
    }
    canvas_.setCursor(spaceHeld_ ? Qt::OpenHandCursor : board_.isEditable() ? cursorFor(hit) : Qt::ArrowCursor);
    if (hit.part != board_.hover.part) {
        QToolTip::hideText();
    }
    if (std::exchange(board_.hover, hit) != hit) {
        emit board_.repaintNeeded();
    }
}

void CanvasInput::press(const QMouseEvent& event) {
    canvas_.setFocus(Qt::MouseFocusReason);
    cancelledByClick_ = false;
    if (hold_ == Hold::Aim && event.button() == Qt::LeftButton) {
        follow(board_.camera().toScene(event.position()));
        finish();
        return;
    }
    if (hold_ != Hold::None) {
        if (event.button() == Qt::RightButton) {
            cancel();
            cancelledByClick_ = true;
        }
        return;
    }
    pointer_ = event.position();
    button_ = event.button();
    modifiers_ = event.modifiers();
    if (button_ == Qt::MiddleButton || (button_ == Qt::LeftButton && spaceHeld_)) {
        hold_ = Hold::Pan;
        canvas_.setCursor(Qt::ClosedHandCursor);
    } else if (button_ == Qt::LeftButton && minimap_.rect().contains(pointer_.toPoint())) {
        hold_ = Hold::Map;
        move(event);
    } else if (button_ == Qt::LeftButton && !board_.isOpening()) {
        pressed_ = hitAt(pointer_);
        pressPoint_ = board_.camera().toScene(pointer_);
        hold_ = Hold::Press;
        const bool isSelected = std::ranges::binary_search(board_.document().selection(), pressed_.part);
        if (pressed_.zone != Zone::Nothing && !isSelected && !addsToSelection(modifiers_)) {
            board_.document().select({pressed_.part});
        }
    }
}

void CanvasInput::move(const QMouseEvent& event) {
    const QPointF before = std::exchange(pointer_, event.position());
    if (hold_ == Hold::Press && QLineF(pointer_, board_.camera().toView(pressPoint_)).length() >= leastDrag) {
        startDrag();
    }
    if (hold_ == Hold::None) {
        setHover(hitAt(pointer_));
    } else if (hold_ == Hold::Pan) {
        board_.moveCamera([&](Camera& camera) { camera.panBy(pointer_ - before); });
    } else if (hold_ == Hold::Map) {
        board_.moveCamera([&](Camera& camera) { camera.centreOn(minimap_.toScene(pointer_)); });
    } else if (hold_ == Hold::Drag || hold_ == Hold::Aim) {
        modifiers_ = event.modifiers();
        follow(board_.camera().toScene(pointer_));
    }
}

void CanvasInput::startDrag() {
    const BoxItem* item = board_.scene().findBox(pressed_.part);
    if (pressed_.zone == Zone::Nothing) {
        gesture_ = startBand(board_, pressPoint_,
                             addsToSelection(modifiers_) ? board_.document().selection() : MachineParts());
    } else if (!board_.isEditable()) {
        return;
    } else if (pressed_.zone == Zone::Tail) {
        gesture_ = startChangeOfSource(board_, pressed_.part);
    } else if (pressed_.zone == Zone::Edge) {
        gesture_ = startResize(board_, pressed_, pressPoint_);
    } else if (item == nullptr) {
        // An arrow that leads nowhere has only its label to take it by.
        const bool loose = board_.scene().findArrow(pressed_.part)->link.to == geo::noCard;
        gesture_ = pressed_.zone == Zone::Head || loose ? startConnect(board_, pressed_.part, true) : nullptr;
    } else if (pressed_.zone == Zone::Rim || (item->givesArrows() && modifiers_.testFlag(Qt::ShiftModifier))) {
        gesture_ = startConnect(board_, pressed_.part, false);
    } else {
        MachineParts selection = board_.document().selection();
        if (!std::ranges::binary_search(selection, pressed_.part)) {
            selection.push_back(pressed_.part);
            board_.document().select(std::move(selection));
        }
        gesture_ = startMove(board_, pressed_.part, pressPoint_);
    }
    if (gesture_) {
        board_.hover = {};
        hold_ = Hold::Drag;
        edgeScroll_.start();
    }
}

void CanvasInput::scrollAtEdge() {
    if (hold_ != Hold::Drag) {
        edgeScroll_.stop();
        return;
    }
    const auto speed = [](double at, int size) {
        return std::clamp((std::clamp(at, scrollingEdge, std::max(scrollingEdge, size - scrollingEdge)) - at) / 2,
                          -24.0, 24.0);
    };
    if (const QPointF pan(speed(pointer_.x(), canvas_.width()), speed(pointer_.y(), canvas_.height())); !pan.isNull()) {
        board_.moveCamera([&](Camera& camera) { camera.panBy(pan); });
        follow(board_.camera().toScene(pointer_));
    }
}

void CanvasInput::release(const QMouseEvent& event) {
    if (event.button() != button_ || hold_ == Hold::None || hold_ == Hold::Nudge || hold_ == Hold::Aim) {
        return;
    }
    if (hold_ == Hold::Press) {
        MachineParts selection = addsToSelection(modifiers_) ? board_.document().selection() : MachineParts();
        if (pressed_.zone != Zone::Nothing && std::erase(selection, pressed_.part) == 0) {
            selection.push_back(pressed_.part);
        }
        board_.document().select(std::move(selection));
    }
    finish();
    setHover(hitAt(event.position()));
}

void CanvasInput::doubleClick(const QMouseEvent& event) {
    if (event.button() != Qt::LeftButton || addsToSelection(event.modifiers()) || spaceHeld_ || board_.isOpening() ||
        minimap_.rect().contains(event.pos())) {
        press(event);
        return;
    }
    cancel();
    const Hit hit = hitAt(event.position());
    if (hit.zone == Zone::Nothing) {
        const geo::Box box = geo::Box::around(board_.camera().toScene(event.position()), newCardSize);
        canvas_.addState(spotOf(board_.snaps ? geo::onGrid(box.corner()) : box.corner()));
        return;
    }
    board_.document().select({hit.part});
    const BoxItem* item = board_.scene().findBox(hit.part);
    const bool named = hit.part.kind == MachinePart::Kind::State || hit.part.kind == MachinePart::Kind::Concurrent;
    if (hit.zone == Zone::Title && named && !item->hasSubMachine && board_.isEditable()) {
        canvas_.beginRename();
    } else {
        open(hit.part, hit.role);
    }
}

void CanvasInput::wheel(const QWheelEvent& event) {
    // Two fingers on a touchpad scroll, as they do everywhere else.
    const bool isTouchpad =
        event.phase() != Qt::NoScrollPhase || event.deviceType() == QInputDevice::DeviceType::TouchPad;
    const QPointF delta = event.pixelDelta().isNull() ? QPointF(event.angleDelta()) / 2 : QPointF(event.pixelDelta());
    board_.moveCamera([&](Camera& camera) {
        if (event.modifiers().testFlag(Qt::ShiftModifier)) {
            camera.panBy({delta.x() + delta.y(), 0});
        } else if (!event.modifiers().testFlag(Qt::ControlModifier) && (isTouchpad || delta.y() == 0)) {
            camera.panBy(delta);
        } else {
            camera.zoomAt(event.position(), camera.zoom() * std::pow(zoomPerNotch, event.angleDelta().y() / 120.0));
        }
    });
    if (hold_ == Hold::Drag) {
        follow(board_.camera().toScene(pointer_));
    }
}

void CanvasInput::askForMenu(const QContextMenuEvent& event) {
    if (std::exchange(cancelledByClick_, false)) {
        return;
    }
    cancel();
    const MachineParts selection = board_.document().selection();
    if (event.reason() == QContextMenuEvent::Keyboard) {
        const MachinePart part = selection.empty() ? MachinePart::machine() : selection.front();
        board_.reveal(part);
        const QRect rect = canvas_.rectOf(part);
        emit canvas_.menuRequested(part, canvas_.freeSpot(),
                                   canvas_.mapToGlobal((rect.isNull() ? canvas_.rect() : rect).center()));
        return;
    }
    const Hit hit = hitAt(event.pos());
    if (hit.zone == Zone::Nothing || !std::ranges::binary_search(selection, hit.part)) {
        board_.document().select(hit.zone == Zone::Nothing ? MachineParts() : MachineParts{hit.part});
    }
    emit canvas_.menuRequested(hit.part, spotOf(geo::onGrid(board_.camera().toScene(event.pos()))), event.globalPos());
}

} // namespace cantrip
