#include "editor/graph/canvas/scene_painting.h"

namespace cantrip {
namespace {

void paintBadge(const ItemPainter& items, const Board& board, MachinePart part, const geo::Box& box) {
    if (const auto found = board.badges().find(part); found != board.badges().end()) {
        items.paintBadge(box, found->second);
    }
}

/// From the back: groups, notes, lines, cards, labels, badges.
void paintItems(const ItemPainter& items, const Board& board, const std::vector<const BoxItem*>& boxes,
                const std::vector<const ArrowItem*>& arrows) {
    const CanvasScene& scene = board.scene();
    const auto paintBoxes = [&](bool cards) {
        for (const BoxItem* box : boxes) {
            if (box->part.isCard() == cards) {
                items.paintBox(*box);
            }
        }
    };
    paintBoxes(false);
    for (const ArrowItem* arrow : arrows) {
        items.paintArrow(*arrow, scene.routeOf(*arrow));
    }
    paintBoxes(true);
    for (const ArrowItem* arrow : arrows) {
        items.paintLabel(*arrow, scene.routeOf(*arrow).label);
        paintBadge(items, board, arrow->part, scene.routeOf(*arrow).label);
    }
    for (const BoxItem* box : boxes) {
        paintBadge(items, board, box->part, box->box);
    }
}

template <class Item>
std::vector<const Item*> allBut(const std::vector<Item>& items, const std::vector<int>& lifted) {
    std::vector<const Item*> chosen;
    for (int i = 0; const Item& item : items) {
        if (!std::ranges::binary_search(lifted, i++)) {
            chosen.push_back(&item);
        }
    }
    return chosen;
}

template <class Item>
std::vector<const Item*> only(const std::vector<Item>& items, const std::vector<int>& lifted) {
    std::vector<const Item*> chosen;
    for (const int i : lifted) {
        chosen.push_back(&items[static_cast<std::size_t>(i)]);
    }
    return chosen;
}

class Overlay {
public:
    Overlay(QPainter& painter, const Board& board, const geo::Box& visible)
        : painter_(painter), board_(board), scene_(board.scene()), style_(board.style()), gesture_(board.gesture),
          zoom_(board.camera().zoom()), visible_(visible), items_(painter, style_, zoom_, visible) {}

    void paint() const {
        if (!gesture_.hidesLifted) {
            paintItems(items_, board_, only(scene_.boxes(), gesture_.liftedBoxes),
                       only(scene_.arrows(), gesture_.liftedArrows));
        }
        paintMatches();
        const MachineParts& selection = gesture_.selection ? *gesture_.selection : board_.document().selection();
        if (selection.size() == 1 && !board_.matches) {
            paintWaysOut(selection.front());
        }
        if (board_.hover.zone != Hit::Zone::Nothing && !std::ranges::binary_search(selection, board_.hover.part)) {
            emphasise(board_.hover.part, mix(style_.line, style_.accent, 0.55), false);
        }
        for (const MachinePart& part : selection) {
            emphasise(part, style_.accent, true);
        }
        paintMarks();
        if (board_.isEditable() && !gesture_.arrow) {
            paintHandles(selection);
        }
        paintGesture();
    }

private:
    void emphasise(MachinePart part, const QColor& color, bool glows) const {
        if (const BoxItem* box = scene_.findBox(part)) {
            items_.paintRing(*box, color, glows && !box->isGroup());
            paintBadge(items_, board_, part, box->box);
        } else if (const ArrowItem* arrow = scene_.findArrow(part); arrow != nullptr && !isHidden(*arrow)) {
            items_.paintArrow(*arrow, scene_.routeOf(*arrow), color);
            items_.paintLabel(*arrow, scene_.routeOf(*arrow).label, color);
            paintBadge(items_, board_, part, scene_.routeOf(*arrow).label);
        }
    }

    /// So that a state's transitions can be followed through a tangle.
    void paintWaysOut(MachinePart card) const {
        const BoxItem* box = scene_.findBox(card);
        if (box == nullptr || scene_.arrowsOf(scene_.indexOf(*box)).size() > geo::Router::mostLaidInDrag) {
            return;
        }
        std::vector<const ArrowItem*> ways = only(scene_.arrows(), scene_.arrowsOf(scene_.indexOf(*box)));
        std::erase_if(ways, [&](const ArrowItem* arrow) { return arrow->part.owner() != card || isHidden(*arrow); });
        const auto lit = [&](const ArrowItem* arrow) { return mix(colorOf(*arrow, style_), style_.text, 0.25); };
        for (const ArrowItem* arrow : ways) {
            items_.paintArrow(*arrow, scene_.routeOf(*arrow), lit(arrow));
        }
        for (const ArrowItem* arrow : ways) {
            items_.paintLabel(*arrow, scene_.routeOf(*arrow).label, lit(arrow));
            paintBadge(items_, board_, arrow->part, scene_.routeOf(*arrow).label);
        }
    }

    bool isHidden(const ArrowItem& arrow) const {
        return gesture_.hidesLifted &&
               std::ranges::binary_search(gesture_.liftedArrows, static_cast<int>(scene_.indexOf(arrow)));
    }

    /// All else fades.
    void paintMatches() const {
        if (!board_.matches) {
            return;
        }
        painter_.fillRect(toQt(visible_.grown(2 / zoom_)), withAlpha(style_.background, 150));
        for (const MachinePart& part : *board_.matches) {
            if (const BoxItem* box = scene_.findBox(part); box != nullptr && !box->isGroup()) {
                items_.paintBox(*box);
            }
            emphasise(part, style_.color(Tint::Yellow), false);
        }
    }

    void paintMarks() const {
        const CanvasMarks& marks = board_.marks;
        const QColor lit = style_.color(Tint::Yellow);
        if (marks.lastTransition) {
            emphasise(*marks.lastTransition, lit, true);
        }
        for (const MachinePart& part : marks.running) {
            emphasise(part, style_.color(Tint::Teal), true);
        }
        // A state may be on the stack more than once.
        std::map<MachinePart, QStringList> depths;
        for (std::size_t i = 0; i < marks.stack.size(); ++i) {
            depths[marks.stack[i]] << QString::number(i + 1);
        }
        for (const auto& [part, numbers] : depths) {
            emphasise(part, style_.color(Tint::Blue), false);
            paintChip(part, Board::tr("Stack %1").arg(numbers.join(", ")), style_.color(Tint::Blue), true, true);
        }
        if (marks.current) {
            emphasise(*marks.current, lit, true);
            paintChip(*marks.current, Board::tr("Current"), lit, true, false);
        }
        for (const TransitionRemark& remark : marks.remarks) {
            paintChip(remark.transition, remark.brief, style_.dim, false, true);
        }
        for (const MachinePart& part : marks.breakpoints) {
            if (const std::optional<geo::Box> box = scene_.boxOf(part); box && items_.shows(*box)) {
                dot(box->corner() + geo::Point{2, 1}, std::max(6.0, 3.5 / zoom_), style_.error, style_.background);
            }
        }
    }

    /// Astride the top or bottom edge. It shrinks less than the graph, to be read while all of a machine is in view.
    void paintChip(MachinePart part, const QString& text, const QColor& color, bool filled, bool below) const {
        const double scale = std::max(0.88 / zoom_, 1.0);
        const std::optional<geo::Box> box = scene_.boxOf(part);
        if (!box || text.isEmpty() || zoom_ < 0.3 || !items_.shows(box->grown(120 * scale))) {
            return;
        }
        const double width = std::min(std::ceil(style_.widthOf(text, Face::Tag)) + 14, 240.0);
        const QRectF chip(-width / 2, below ? -3 / scale : -11, width, 15);
        painter_.save();
        painter_.translate(box->centre().x, below ? box->bottom : box->top);
        painter_.scale(scale, scale);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(filled ? color : mix(style_.background, color, 0.34));
        painter_.drawRoundedRect(chip, 7.5, 7.5);
        style_.drawText(painter_, chip.adjusted(6, 0, -6, 0), text, Face::Tag, filled ? style_.background : style_.text,
                        Qt::AlignHCenter);
        painter_.restore();
    }

    void dot(geo::Point centre, double radius, const QColor& inside, const QColor& edge) const {
        painter_.setPen(QPen(edge, radius / 3));
        painter_.setBrush(inside);
        painter_.drawEllipse(toQt(centre), radius, radius);
    }

    void paintHandles(const MachineParts& selection) const {
        if (detailAt(zoom_) == Detail::Shapes) {
            return;
        }
        const double radius = 4.5 / std::clamp(zoom_, 0.4, 1.0);
        if (const ArrowItem* arrow = selection.size() == 1 ? scene_.findArrow(selection.front()) : nullptr) {
            dot(scene_.routeOf(*arrow).tail.point, radius, style_.card, style_.accent);
            dot(scene_.routeOf(*arrow).head.point, radius, style_.card, style_.accent);
        }
        if (const BoxItem* card = scene_.findBox(board_.hover.part); card != nullptr && card->givesArrows()) {
            for (const geo::Side side : geo::allSides) {
                const geo::Point middle = card->box.centre();
                const geo::Port port = geo::portAt(card->box, side, geo::dot(middle, geo::tangentOf(side)), middle);
                dot(port.point, radius, board_.hover.zone == Hit::Zone::Rim ? style_.accent : style_.card,
                    style_.accent);
            }
        }
    }

    void paintGesture() const {
        painter_.setPen(QPen(style_.color(Tint::Red), 0, Qt::DashLine));
        for (const geo::Guide& guide : gesture_.guides) {
            painter_.drawLine(toQt(guide.from), toQt(guide.to));
        }
        if (gesture_.band) {
            painter_.setPen(QPen(style_.accent, 0));
            painter_.setBrush(withAlpha(style_.accent, 26));
            painter_.drawRect(toQt(*gesture_.band).intersected(toQt(visible_.grown(4 / zoom_))));
        }
        if (gesture_.target) {
            emphasise(*gesture_.target, style_.accent, true);
        }
        if (gesture_.ghost) {
            painter_.setPen(QPen(style_.accent, items_.thickness(1.25), Qt::DashLine));
            painter_.setBrush(withAlpha(style_.accent, 22));
            painter_.drawRoundedRect(toQt(*gesture_.ghost), metrics::cardRadius, metrics::cardRadius);
            style_.drawText(painter_, toQt(*gesture_.ghost), Board::tr("New state"), Face::Text, style_.accent,
                            Qt::AlignHCenter);
        }
        if (gesture_.arrow) {
            items_.paintArrow({.link = {0, 0}}, *gesture_.arrow, style_.accent);
        }
    }

    QPainter& painter_;
    const Board& board_;
    const CanvasScene& scene_;
    const CanvasStyle& style_;
    const GestureView& gesture_;
    double zoom_;
    geo::Box visible_;
    ItemPainter items_;
};

} // namespace

void paintStillItems(const ItemPainter& items, const Board& board) {
    paintItems(items, board, allBut(board.scene().boxes(), board.gesture.liftedBoxes),
               allBut(board.scene().arrows(), board.gesture.liftedArrows));
}

void paintOverlay(QPainter& painter, const Board& board, const geo::Box& visible) {
    Overlay(painter, board, visible).paint();
}

} // namespace cantrip
