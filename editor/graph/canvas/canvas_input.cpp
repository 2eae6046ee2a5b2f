#include "editor/graph/canvas/canvas_input.h"

#include "editor/graph/canvas/machine_canvas.h"
#include "editor/graph/canvas/tooltips.h"

#include <QToolTip>

namespace cantrip {

CanvasInput::CanvasInput(MachineCanvas& canvas, Board& board, Minimap& minimap)
    : canvas_(canvas), board_(board), minimap_(minimap) {
    edgeScroll_.setInterval(16);
    connect(&edgeScroll_, &QTimer::timeout, this, &CanvasInput::scrollAtEdge);
    connect(&board, &Board::aboutToRefresh, this, [this] {
        gesture_.reset();
        hold_ = hold_ == Hold::Pan || hold_ == Hold::Map ? hold_ : Hold::None;
    });
}

bool CanvasInput::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress: press(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseMove: move(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseButtonRelease: release(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseButtonDblClick: doubleClick(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::Wheel: wheel(static_cast<QWheelEvent&>(event)); return true;
    case QEvent::ContextMenu: askForMenu(static_cast<QContextMenuEvent&>(event)); return true;
    case QEvent::KeyRelease: releaseKey(static_cast<QKeyEvent&>(event)); return false;
    case QEvent::Leave: setHover({}); return false;
    case QEvent::NativeGesture: {
        const auto& pinch = static_cast<QNativeGestureEvent&>(event);
        if (pinch.gestureType() == Qt::ZoomNativeGesture) {
            board_.moveCamera(
                [&](Camera& camera) { camera.zoomAt(pinch.position(), camera.zoom() * (1 + pinch.value())); });
        }
        return true;
    }
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress: {
        // Keys that a field on the canvas did not want come here too.
        const std::function<void()> action =
            canvas_.focusWidget() != &canvas_ && canvas_.isAncestorOf(canvas_.focusWidget())
                ? nullptr
                : actionFor(static_cast<QKeyEvent&>(event));
        if (!action) {
            return false;
        }
        event.accept();
        if (event.type() == QEvent::KeyPress) {
            action();
        }
        return true;
    }
    case QEvent::FocusOut:
        spaceHeld_ = false;
        hold_ == Hold::Nudge ? finish() : cancel();
        return false;
    case QEvent::ToolTip: {
        const auto& help = static_cast<QHelpEvent&>(event);
        QToolTip::showText(help.globalPos(),
                           hold_ == Hold::None ? tooltipAt(board_, board_.camera().toScene(help.pos())) : QString(),
                           &canvas_);
        return true;
    }
    default: return false;
    }
}

void CanvasInput::follow(geo::Point point) {
    followed_ = point;
    gesture_->moveTo(point, modifiers_);
    emit board_.repaintNeeded();
}

void CanvasInput::finish() {
    const GesturePtr gesture = std::move(gesture_);
    const std::optional<MachinePart> added = gesture ? gesture->finish() : std::nullopt;
    cancel();
    if (added) {
        canvas_.beginRename();
    }
}

void CanvasInput::cancel() {
    gesture_.reset();
    hold_ = Hold::None;
    edgeScroll_.stop();
    board_.endGesture();
    setHover({});
}

void CanvasInput::beginConnect() {
    cancel();
    const std::optional<MachinePart> part = onlySelected();
    const ArrowItem* arrow = part ? board_.scene().findArrow(*part) : nullptr;
    const BoxItem* card = part ? board_.scene().findBox(arrow != nullptr ? part->owner() : *part) : nullptr;
    if (!board_.isEditable() || card == nullptr || (arrow == nullptr && !card->givesArrows())) {
        return;
    }
    canvas_.setFocus();
    canvas_.setCursor(Qt::CrossCursor);
    gesture_ = startConnect(board_, *part, true);
    hold_ = Hold::Aim;
    follow(
        (arrow != nullptr && arrow->link.to != geo::noCard ? board_.scene().box(arrow->link.to) : *card).box.centre());
}

void CanvasInput::open(MachinePart part, std::optional<ScriptSlot::Role> role) {
    const BoxItem* item = board_.scene().findBox(part);
    if (item != nullptr && item->hasSubMachine && !role) {
        emit canvas_.subMachineRequested(part);
    } else if (part.isPanel()) {
        canvas_.beginRename();
    } else {
        emit canvas_.editRequested(part, role);
    }
}

std::optional<MachinePart> CanvasInput::onlySelected() const {
    const MachineParts& selection = board_.document().selection();
    return selection.size() == 1 ? std::optional(selection.front()) : std::nullopt;
}

} // namespace cantrip
