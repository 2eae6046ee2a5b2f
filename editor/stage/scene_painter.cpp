#include "editor/stage/scene_painter.h"

#include <algorithm>
#include <cmath>

namespace cantrip {
namespace {

/// With more in view, objects lose their soft edges and round ones their finer outline.
constexpr std::size_t mostPaintedFinely = 600;
constexpr std::size_t mostMarks = 1500;
constexpr double markSeconds = 0.5;
/// In square units. Anything larger is a floor or a wall, which the grid shows through.
constexpr double largestSolid = 12;

QColor withAlpha(QColor color, double alpha) {
    color.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return color;
}

QColor ownColorOr(const SceneObject& object, const QColor& active, const QColor& scenery) {
    if (const QColor own = object.color.empty() ? QColor() : QColor(QLatin1String(object.color.c_str()));
        own.isValid()) {
        return own;
    }
    return isScenery(object) ? scenery : active;
}

} // namespace

ScenePainter::ScenePainter(QPainter& painter, const Theme& theme, const SceneCamera& camera,
                           std::span<const ThingId> selection)
    : painter_(painter), theme_(theme), camera_(camera), selection_(selection), background_(theme.color(Tone::Editor)),
      accent_(theme.color(Tone::Accent)), scenery_(theme.color(Tone::Faint)), isDark_(background_.lightness() < 128) {}

bool ScenePainter::isSelected(const ThingView& thing) const {
    return std::ranges::binary_search(selection_, thing.id);
}

void ScenePainter::paint(std::span<const ThingView> things, std::span<const StageMark> marks, double time) {
    paintGrid();
    const std::vector<SeenThing> seen = thingsSeenIn(things, camera_.viewpoint, camera_.visible());
    const bool plainly = seen.size() > mostPaintedFinely;
    painter_.setRenderHint(QPainter::Antialiasing, !plainly);
    for (const SeenThing& each : seen) {
        paintThing(each, plainly);
    }
    painter_.setRenderHint(QPainter::Antialiasing, marks.size() <= mostPaintedFinely);
    for (const StageMark& mark : marks.last(std::min(marks.size(), mostMarks))) {
        paintMark(mark, (time - mark.time) / markSeconds);
    }
    painter_.setRenderHint(QPainter::Antialiasing);
    paintCompass();
    paintLabels(seen);
}

double ScenePainter::gridStep() const {
    constexpr double leastPixels = 12;
    return std::pow(10.0, std::ceil(std::log10(leastPixels / camera_.zoom)));
}

void ScenePainter::paintGrid() {
    const QRectF all({}, camera_.size);
    painter_.fillRect(all, background_);
    const double step = gridStep();
    const geo::Box visible = camera_.visible();
    const QColor line = theme_.color(Tone::Border);
    const auto paintLines = [&](double from, double to, bool upright) {
        const double first = std::ceil(from / step);
        for (int count = 0; count <= (to - from) / step; ++count) {
            const double index = first + count;
            const QPointF at = camera_.toView(geo::Point{index * step, index * step});
            const double strength = std::fmod(index, 5) == 0 ? 0.8 : 0.35;
            painter_.fillRect(upright ? QRectF(std::floor(at.x()), 0, 1, all.height())
                                      : QRectF(0, std::floor(at.y()), all.width(), 1),
                              index == 0 ? withAlpha(scenery_, 0.6) : withAlpha(line, strength));
        }
    };
    paintLines(visible.left, visible.right, true);
    paintLines(visible.top, visible.bottom, false);
}

void ScenePainter::paintThing(const SeenThing& seen, bool plainly) {
    const ThingView& thing = *seen.thing;
    const SceneObject& object = thing.object;
    const bool selected = isSelected(thing);
    const QColor color = ownColorOr(object, accent_, scenery_);
    const QRectF box = camera_.toView(seen.bounds);
    QColor edge = isDark_ ? color.lighter(125) : color.darker(130);
    if (thing.suspended || selected) {
        edge = thing.suspended ? theme_.color(Tone::Error) : theme_.color(Tone::Text);
    }
    if (std::max(box.width(), box.height()) < (plainly ? 10 : 3)) {
        const QSizeF size = (box.size() - QSizeF(1, 1)).expandedTo({2, 2});
        painter_.fillRect(QRectF(box.topLeft(), size), selected || thing.suspended ? edge : color);
        return;
    }

    QPolygonF outline;
    for (const geo::Point corner : silhouetteOf(object, camera_.viewpoint)) {
        outline << camera_.toView(corner);
    }
    const bool isLarge = seen.bounds.width() * seen.bounds.height() > largestSolid;
    const double body = isLarge ? 0.16 : 0.62;
    if (selected && !plainly) {
        painter_.setPen(QPen(withAlpha(accent_, 0.5), 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawPolygon(outline);
    }
    const double width = selected || thing.suspended ? 1.8 : 1.2;
    painter_.setPen(QPen(withAlpha(edge, thing.enabled && (selected || !isLarge) ? 1 : 0.5), plainly ? 0 : width,
                         Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.setBrush(withAlpha(color, thing.enabled ? body : body / 4));
    painter_.drawConvexPolygon(outline);

    // Which way it faces, where that is likely to matter.
    const QPointF centre = camera_.toView(object.position);
    const QPointF ahead = camera_.toView(frontOf(object, camera_.viewpoint)) - centre;
    const double reach = std::hypot(ahead.x(), ahead.y());
    if (!plainly && reach > 7 && (object.rotation != Vector() || !object.machine.empty())) {
        const QPointF along = ahead / reach * std::min(reach * 0.45, 8.0);
        const QPointF across(-along.y() * 0.7, along.x() * 0.7);
        const QPointF tip = centre + ahead - (along * 0.25);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(withAlpha(theme_.color(Tone::Text), 0.85));
        painter_.drawPolygon(QPolygonF{tip, tip - along + across, tip - along - across});
    }
}

void ScenePainter::paintArrow(QPointF from, QPointF to) {
    const QLineF shaft(to, from);
    for (const double turn : {-28.0, 28.0}) {
        painter_.drawLine(QLineF::fromPolar(std::min(7.0, shaft.length()), shaft.angle() + turn).translated(to));
    }
    painter_.drawLine(shaft);
}

void ScenePainter::paintMark(const StageMark& mark, double age) {
    const QPointF from = camera_.toView(mark.from);
    QLineF line(from, camera_.toView(mark.to));
    if (!std::isfinite(line.length())) {
        return;
    }
    // A ray that is cast every tick leaves a faint trail behind a bright line.
    const double strength = age < 0.02 ? 0.95 : 0.3 * std::pow(std::max(1 - age, 0.0), 2);
    painter_.setBrush(Qt::NoBrush);
    if (mark.kind == StageMark::Kind::Force) {
        painter_.setPen(QPen(withAlpha(theme_.color(Style::Number), 1 - age), 2.2, Qt::SolidLine, Qt::RoundCap));
        if (line.length() < 0.01) {
            painter_.drawEllipse(from, 6, 6);
            return;
        }
        // Forces range too widely to be drawn to scale.
        line.setLength(std::min(20 + (12 * std::log1p(line.length() / camera_.zoom)), 110.0));
        paintArrow(from, line.p2());
        return;
    }
    const bool met = mark.kind == StageMark::Kind::RayMet;
    const QColor color = withAlpha(met ? theme_.color(Tone::Warning) : theme_.color(Style::BuiltIn), strength);
    painter_.setPen(QPen(color, 1));
    painter_.drawLine(line);
    if (met) {
        painter_.setBrush(color);
        painter_.drawEllipse(line.p2(), 2.5, 2.5);
    }
}

} // namespace cantrip
