#include "editor/graph/canvas/canvas_input.h"
#include "editor/graph/canvas/machine_canvas.h"

namespace cantrip {
namespace {

constexpr double panStep = 80;

std::optional<geo::Point> directionOf(int key) {
    switch (key) {
    case Qt::Key_Left: return geo::Point{-1, 0};
    case Qt::Key_Right: return geo::Point{1, 0};
    case Qt::Key_Up: return geo::Point{0, -1};
    case Qt::Key_Down: return geo::Point{0, 1};
    default: return {};
    }
}

bool isEnter(int key) {
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// The item that an arrow key leads to, among those that suit.
template <class Suits>
const BoxItem* nextItem(const CanvasScene& scene, const geo::Box& from, geo::Point direction, Suits suits) {
    std::vector<const BoxItem*> items;
    std::vector<geo::Box> boxes;
    for (const BoxItem& item : scene.boxes()) {
        if (suits(item)) {
            items.push_back(&item);
            boxes.push_back(item.isGroup() ? item.header() : item.box);
        }
    }
    const std::optional<std::size_t> next = geo::nextTowards(from, direction, boxes);
    return next ? items[*next] : nullptr;
}

} // namespace

std::function<void()> CanvasInput::actionFor(const QKeyEvent& event) {
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const bool shift = modifiers.testFlag(Qt::ShiftModifier);
    const bool control = modifiers.testFlag(Qt::ControlModifier);
    const std::optional<geo::Point> direction = directionOf(event.key());
    if (board_.isOpening()) {
        return event.key() == Qt::Key_Escape ? [this] { board_.cancelLayout(); } : std::function<void()>();
    }
    if (direction && shift && (hold_ == Hold::None || hold_ == Hold::Nudge)) {
        return [=, this] { nudge(*direction * (control ? 1 : geo::gridStep)); };
    }
    if (hold_ != Hold::None) {
        return gestureActionFor(event);
    }
    if (direction && modifiers == Qt::ControlModifier) {
        return [=, this] { board_.moveCamera([&](Camera& camera) { camera.panBy(toQt(*direction * -panStep)); }); };
    }
    if ((modifiers & ~Qt::ShiftModifier) != Qt::NoModifier) {
        return {};
    }
    if (direction) {
        return [=, this] { step(*direction); };
    }
    if (const std::optional<MachinePart> part = onlySelected(); part && isEnter(event.key())) {
        return [=, this] { open(*part, {}); };
    }
    switch (event.key()) {
    case Qt::Key_Escape: return [this] { board_.isLayingOut() ? board_.cancelLayout() : board_.document().select({}); };
    case Qt::Key_Space:
        return [this] {
            spaceHeld_ = true;
            setHover({});
        };
    case Qt::Key_Home: return [this] { selectStart(); };
    case Qt::Key_F2: return shift ? std::function<void()>() : [this] { canvas_.beginRename(); };
    case Qt::Key_N: return [=, this] { shift ? canvas_.addNote() : canvas_.addState(); };
    case Qt::Key_G: return [this] { canvas_.addGroup(); };
    case Qt::Key_C: return [this] { beginConnect(); };
    case Qt::Key_T: return [=, this] { cycleTransitions(shift ? -1 : 1); };
    case Qt::Key_F:
        return [=, this] {
            const std::optional<geo::Box> selected =
                shift ? board_.scene().boundsOf(board_.document().selection()) : std::nullopt;
            selected ? board_.moveCamera([&](Camera& camera) { camera.fit(*selected); }) : board_.fit();
        };
    case Qt::Key_Slash: return [this] { canvas_.search(); };
    case Qt::Key_Plus:
    case Qt::Key_Equal: return [this] { canvas_.zoomIn(); };
    case Qt::Key_Minus: return [this] { canvas_.zoomOut(); };
    case Qt::Key_0: return [this] { canvas_.setZoom(1); };
    default: return {};
    }
}

std::function<void()> CanvasInput::gestureActionFor(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Escape) {
        return [this] { cancel(); };
    }
    if (hold_ != Hold::Aim) {
        return {};
    }
    if (const std::optional<geo::Point> direction = directionOf(event.key())) {
        return [=, this] { aim(*direction); };
    }
    if (isEnter(event.key())) {
        return [this] { finish(); };
    }
    if (const std::optional<MachinePart> part = onlySelected(); part && event.key() == Qt::Key_N) {
        return [=, this] {
            const geo::Box source = *board_.scene().boxOf(part->isCard() ? *part : part->owner());
            const geo::Box below = geo::Box::at({source.left, source.bottom + 96}, newCardSize);
            follow(geo::Box::at(geo::freeCorner(below, board_.scene().solidBoxes(), 64), newCardSize).centre());
            finish();
        };
    }
    return {};
}

void CanvasInput::releaseKey(const QKeyEvent& event) {
    if (event.isAutoRepeat()) {
        return;
    }
    if (event.key() == Qt::Key_Space) {
        spaceHeld_ = false;
        setHover({});
    } else if (hold_ == Hold::Nudge && directionOf(event.key())) {
        finish();
    }
}

void CanvasInput::choose(MachinePart part) {
    board_.document().select({part});
    board_.reveal(part);
}

void CanvasInput::selectStart() {
    const std::vector<BoxItem>& boxes = board_.scene().boxes();
    if (const auto start = std::ranges::find_if(boxes, &BoxItem::isStart); !boxes.empty()) {
        choose((start != boxes.end() ? *start : boxes.front()).part);
    }
}

void CanvasInput::step(geo::Point direction) {
    const CanvasScene& scene = board_.scene();
    const std::optional<geo::Box> from = scene.boundsOf(board_.document().selection());
    const BoxItem* only = scene.findBox(onlySelected().value_or(MachinePart()));
    if (!from) {
        selectStart();
    } else if (const BoxItem* next = nextItem(scene, only != nullptr && only->isGroup() ? only->header() : *from,
                                              direction, [](const BoxItem&) { return true; })) {
        choose(next->part);
    }
}

void CanvasInput::nudge(geo::Point offset) {
    // A key that is held down is one gesture, and so one undo step.
    if (hold_ == Hold::None && board_.isEditable()) {
        gesture_ = startMove(board_, {}, {});
        hold_ = gesture_ ? Hold::Nudge : Hold::None;
        followed_ = {};
    }
    if (gesture_) {
        follow(followed_ + offset);
    }
}

void CanvasInput::aim(geo::Point direction) {
    if (const BoxItem* next = nextItem(board_.scene(), geo::Box::between(followed_, followed_), direction,
                                       std::mem_fn(&BoxItem::takesArrows))) {
        board_.reveal(next->part);
        follow(next->box.centre());
    }
}

void CanvasInput::cycleTransitions(int by) {
    const std::optional<MachinePart> part = onlySelected();
    if (!part) {
        return;
    }
    // The state itself has a turn, after its last transition.
    const bool onTransition = part->kind == MachinePart::Kind::Transition;
    const MachinePart owner = onTransition ? part->owner() : *part;
    const std::size_t count = board_.document().model()->transitionsOf(owner).size();
    const std::size_t next = ((onTransition ? part->priority : count) + (by > 0 ? 1 : count)) % (count + 1);
    choose(next == count ? owner : MachinePart::transition(owner, next));
}

} // namespace cantrip
