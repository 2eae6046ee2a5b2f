// The words in a scene's picture. Those that matter most are placed first, and none covers another.
#include "editor/common/strings.h"
#include "editor/stage/scene_painter.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace cantrip {
namespace {

/// With more in view, only the selected one is named.
constexpr std::size_t mostLabelled = 300;
constexpr int widestLabel = 150;

} // namespace

void ScenePainter::paintLabels(std::span<const SeenThing> seen) {
    std::vector<const SeenThing*> wanted;
    for (const SeenThing& each : std::views::reverse(seen)) {
        if (seen.size() <= mostLabelled || (selection_.size() == 1 && isSelected(*each.thing))) {
            wanted.push_back(&each);
        }
    }
    std::ranges::stable_sort(wanted, {}, [this](const SeenThing* each) {
        const SceneObject& object = each->thing->object;
        return std::pair(!isSelected(*each->thing), object.script.empty() && object.machine.empty());
    });
    for (const SeenThing* each : wanted) {
        QStringList states;
        std::ranges::transform(each->thing->states, std::back_inserter(states), toQt);
        const QRectF box = camera_.toView(each->bounds);
        if (each->thing->suspended) {
            paintPill(box, tr("Suspended"), Tone::Error);
        }
        if (!states.isEmpty()) {
            paintPill(each->thing->suspended ? taken_.back() : box, states.join(" › "), Tone::Success);
        }
    }
    for (const SeenThing* each : wanted) {
        paintName(*each, std::span(each + 1, seen.data() + seen.size()));
    }
}

void ScenePainter::paintPill(const QRectF& above, const QString& text, Tone tone) {
    const QFontMetricsF metrics(painter_.font());
    const QString shown = metrics.elidedText(text, Qt::ElideLeft, widestLabel);
    QRectF pill(0, 0, metrics.horizontalAdvance(shown) + 14, metrics.height() + 2);
    pill.moveCenter({above.center().x(), above.top() - 5 - (pill.height() / 2)});
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(theme_.color(tone));
    painter_.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2);
    painter_.setPen(background_);
    painter_.drawText(pill, Qt::AlignCenter | Qt::TextSingleLine, shown);
    taken_.push_back(pill);
}

void ScenePainter::paintName(const SeenThing& seen, std::span<const SeenThing> inFront) {
    const SceneObject& object = seen.thing->object;
    const QFontMetricsF metrics(painter_.font());
    const QString name = metrics.elidedText(toQt(object.name), Qt::ElideRight, widestLabel);
    const QRectF all({}, camera_.size);
    const QRectF box = camera_.toView(seen.bounds) & all;
    const bool selected = isSelected(*seen.thing);
    if (!selected && std::max(box.width(), box.height()) < 6) {
        return;
    }
    QRectF label(0, 0, metrics.horizontalAdvance(name) + 8, metrics.height());
    const QPointF half(label.width() / 2, label.height() / 2);
    const QPointF middle = box.center();
    std::vector<QPointF> places;
    if (box.width() > 3 * label.width() && box.height() > 5 * label.height()) {
        // Others stand on its middle.
        places.push_back(box.bottomLeft() + QPointF(half.x() + 24, -half.y() - 24));
    } else if (box.width() > label.width() && box.height() > label.height() && object.machine.empty()) {
        places.push_back(middle);
    }
    // Beside a wall, its name would seem to be another's.
    const bool isQuiet = isScenery(object) && !selected;
    if (!isQuiet || std::max(box.width(), box.height()) < 1.5 * std::min(box.width(), box.height())) {
        places.append_range(std::array{
            QPointF(middle.x(), box.bottom() + half.y() + 3), QPointF(middle.x(), box.top() - half.y() - 3),
            QPointF(box.right() + half.x() + 3, middle.y()), QPointF(box.left() - half.x() - 3, middle.y())});
    }
    const auto isFree = [&](QPointF place) {
        label.moveCenter(place);
        return all.contains(label) &&
               std::ranges::none_of(taken_, [&](const QRectF& other) { return other.intersects(label); });
    };
    const auto isClear = [&](QPointF place) {
        return isFree(place) && std::ranges::none_of(inFront, [&](const SeenThing& other) {
                   return camera_.toView(other.bounds).intersects(label);
               });
    };
    if (std::ranges::none_of(places, isClear) && (isQuiet || std::ranges::none_of(places, isFree))) {
        return;
    }
    QColor backing = background_;
    backing.setAlpha(190);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(backing);
    painter_.drawRoundedRect(label, 4, 4);
    painter_.setPen(theme_.color(!isQuiet && seen.thing->enabled ? Tone::Text : Tone::Dim));
    painter_.drawText(label, Qt::AlignCenter | Qt::TextSingleLine, name);
    taken_.push_back(label);
}

void ScenePainter::paintCompass() {
    const QFontMetricsF metrics(painter_.font());
    const QString upwards = camera_.viewpoint == Viewpoint::Top ? tr("z north") : tr("y up");
    const QString scale = tr("x east · grid %1").arg(gridStep());
    const QPointF corner(12, camera_.size.height() - 12);
    constexpr double arm = 20;
    painter_.setPen(QPen(scenery_, 1.2, Qt::SolidLine, Qt::RoundCap));
    paintArrow(corner, corner + QPointF(arm, 0));
    paintArrow(corner, corner - QPointF(0, arm));
    painter_.setPen(theme_.color(Tone::Dim));
    const QPointF baseline(0, metrics.capHeight() / 2);
    for (const auto& [text, at] :
         {std::pair(scale, corner + QPointF(arm + 5, 0)), std::pair(upwards, corner + QPointF(8, 2 - arm))}) {
        painter_.drawText(at + baseline, text);
        taken_.push_back(metrics.boundingRect(text).translated(at + baseline));
    }
}

} // namespace cantrip
