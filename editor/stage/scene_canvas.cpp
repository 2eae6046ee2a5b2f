#include "editor/stage/scene_canvas.h"

#include "editor/common/rich_text.h"
#include "editor/common/strings.h"
#include "editor/stage/scene_painter.h"

#include <QHelpEvent>
#include <QToolTip>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cantrip {

SceneCanvas::SceneCanvas(ScenePlayer& player, const Theme& theme)
    : player_(player), document_(player.document()), theme_(theme) {
    setObjectName("sceneCanvas");
    setAccessibleName(tr("Scene"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(200, 150);
    cameras_[1].viewpoint = Viewpoint::Side;
    connect(&player, &ScenePlayer::changed, this, &SceneCanvas::followPlayer);
    connect(&player, &ScenePlayer::stateChanged, this, &SceneCanvas::followPlayer);
    connect(&document_, &SceneDocument::changed, this, [this] { gesture_.reset(); });
    connect(&document_, &SceneDocument::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&theme, &Theme::changed, this, qOverload<>(&QWidget::update));
}

/// The picture moves as far as scripts move the `Camera`, and back when the play ends.
void SceneCanvas::followPlayer() {
    const Vector was = std::exchange(scriptCamera_, player_.view().camera);
    if (!std::isfinite(scriptCamera_.x + scriptCamera_.y + scriptCamera_.z)) {
        scriptCamera_ = was;
    }
    for (SceneCamera& each : cameras_) {
        each.centre = each.centre + (flattened(scriptCamera_, each.viewpoint) - flattened(was, each.viewpoint));
    }
    if (std::exchange(wasActive_, player_.isActive()) != player_.isActive()) {
        gesture_.reset();
    }
    update();
}

SceneCamera& SceneCanvas::movedCamera() {
    update();
    fitted_[static_cast<std::size_t>(viewpoint_)] = false;
    return cameras_[static_cast<std::size_t>(viewpoint_)];
}

void SceneCanvas::setViewpoint(Viewpoint viewpoint) {
    viewpoint_ = viewpoint;
    gesture_.reset();
    resizeEvent(nullptr);
}

void SceneCanvas::resizeEvent(QResizeEvent* /*event*/) {
    for (SceneCamera& each : cameras_) {
        each.size = size();
    }
    if (fitted_[static_cast<std::size_t>(viewpoint_)]) {
        fit();
    }
    update();
}

void SceneCanvas::fit() {
    movedCamera().fit(boundsOf(player_.view().things, viewpoint_).value_or(geo::Box::around({}, {12, 8})));
    fitted_[static_cast<std::size_t>(viewpoint_)] = true;
}

void SceneCanvas::zoomBy(int steps) {
    movedCamera().zoomAt(QRectF(rect()).center(), camera().zoom * std::pow(1.25, steps));
}

void SceneCanvas::reveal(ThingId thing) {
    const ThingView* found = player_.find(thing);
    const std::optional<geo::Box> box = found != nullptr ? boundsOf(std::span(found, 1), viewpoint_) : std::nullopt;
    if (box && !box->overlaps(camera().visible())) {
        movedCamera().centre = box->centre();
    }
}

void SceneCanvas::add(Shape shape, const QString& name, std::optional<QPointF> at) {
    const geo::Point wanted = at ? camera().toScene(*at) : camera().centre;
    geo::Point place{std::round(wanted.x * 2) / 2, std::round(wanted.y * 2) / 2};
    const auto isTaken = [&] {
        return std::ranges::any_of(thingsSeenIn(player_.view().things, viewpoint_, geo::Box::around(place, {0.5, 0.5})),
                                   [](const SeenThing& each) { return each.bounds.width() < 3; });
    };
    for (int tries = 0; !at && tries < 8 && isTaken(); ++tries) {
        place.x += 1.5;
    }
    const SceneObject object{
        .name = name.toStdString(), .shape = shape, .position = unflattened(place, viewpoint_, {0, 0.5F, 0})};
    if (document_.editAndSelect(tr("Add"), [&](SceneDraft& draft) { return ThingIds{draft.add(object)}; })) {
        reveal(document_.selection().front());
    }
}

void SceneCanvas::duplicate() {
    const Vector offset = unflattened({1, viewpoint_ == Viewpoint::Top ? 1.0 : 0.0}, viewpoint_);
    document_.editAndSelect(tr("Duplicate"), [&](SceneDraft& draft) {
        ThingIds copies;
        for (const ThingId id : document_.selection()) {
            copies.push_back(draft.duplicate(id, offset));
        }
        return copies;
    });
}

void SceneCanvas::remove() {
    document_.editAndSelect(tr("Delete"), [&](SceneDraft& draft) {
        std::ranges::for_each(document_.selection(), [&](ThingId id) { draft.remove(id); });
        return ThingIds();
    });
}

void SceneCanvas::moveSelection(Vector by) {
    document_.edit(tr("Move"), [&](SceneDraft& draft) {
        std::ranges::for_each(document_.selection(), [&](ThingId id) { draft.move(id, by); });
    });
}

void SceneCanvas::selectAll() {
    ThingIds all;
    std::ranges::transform(player_.view().things, std::back_inserter(all), &ThingView::id);
    document_.select(std::move(all));
}

bool SceneCanvas::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const ThingView* thing = gesture_ ? nullptr : thingUnder(help->pos());
    QToolTip::showText(help->globalPos(), thing != nullptr ? htmlText(toQt(thing->object.name)) : QString(), this);
    return true;
}

void SceneCanvas::paintEvent(QPaintEvent* /*event*/) {
    const StageView& view = player_.view();
    std::vector<ThingView> moved;
    if (const Vector by = dragged(); by != Vector()) {
        moved = view.things;
        for (const ThingId id : document_.selection()) {
            Vector& at = moved[id - 1].object.position;
            at = {at.x + by.x, at.y + by.y, at.z + by.z};
        }
    }
    QPainter painter(this);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    ScenePainter(painter, theme_, camera(), document_.selection())
        .paint(moved.empty() ? view.things : moved, view.marks, view.time);
    if (gesture_ && gesture_->kind == Gesture::Kind::Frame && gesture_->hasMoved) {
        painter.setPen(theme_.color(Tone::Accent));
        painter.setBrush(theme_.wash(Tone::Accent));
        painter.drawRect(camera().toView(geo::Box::between(gesture_->from, gesture_->to)));
    }
    if (player_.isActive()) {
        // So that nobody takes the play for the scene.
        painter.setPen(QPen(theme_.wash(player_.isPlaying() ? Tone::Success : Tone::Warning, 150), 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect());
    } else if (view.things.empty()) {
        painter.setFont(font());
        painter.setPen(theme_.color(Tone::Dim));
        painter.drawText(rect(), Qt::AlignCenter, tr("This scene is empty. Right-click to add an object."));
    }
}

} // namespace cantrip
