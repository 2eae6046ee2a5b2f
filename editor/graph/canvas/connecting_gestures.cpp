#include "core/graph/geometry/arrow_shapes.h"
#include "editor/graph/canvas/gesture.h"

namespace cantrip {
namespace {

/// How far from a card the pointer is still on it, and how far it must go before a slip becomes a new state.
constexpr double cardReach = 8;
constexpr double leastDrag = 24;

geo::Box pointBox(geo::Point point) {
    return geo::Box::between(point, point);
}

void hideArrow(Board& board, const ArrowItem& arrow) {
    board.lift({}, {static_cast<int>(board.scene().indexOf(arrow))});
    board.gesture.hidesLifted = true;
}

class Connect : public Gesture {
public:
    Connect(Board& board, MachinePart part, bool mayLoop) : board_(board), part_(part) {
        const ArrowItem* arrow = board.scene().findArrow(part);
        if (arrow != nullptr) {
            hideArrow(board, *arrow);
        }
        source_ = board.scene().findBox(arrow != nullptr ? part.owner() : part);
        mayLoop_ = mayLoop || arrow != nullptr;
    }

    void moveTo(geo::Point point, Qt::KeyboardModifiers /*modifiers*/) override {
        GestureView& view = board_.gesture;
        const BoxItem* card = board_.scene().cardAt(point, cardReach);
        const bool away = !source_->box.grown(leastDrag).contains(point);
        mayLoop_ = mayLoop_ || away;
        view.target.reset();
        view.ghost.reset();
        view.guides.clear();
        geo::Box end = pointBox(point);
        if (card != nullptr && card->takesArrows() && (card != source_ || mayLoop_)) {
            view.target = card->part;
            end = card->box;
        } else if (card == nullptr && away) {
            view.ghost = end = roomAt(point);
        }
        view.arrow = geo::sweepBetween(source_->box, end);
    }

    std::optional<MachinePart> finish() override {
        std::optional<MachinePart> target = board_.gesture.target;
        const std::optional<geo::Box> ghost = board_.gesture.ghost;
        const bool isNew = part_.kind != MachinePart::Kind::Transition;
        const ArrowItem* arrow = board_.scene().findArrow(part_);
        const bool unchanged = arrow != nullptr && target && static_cast<int>(target->index) == arrow->link.to;
        if ((!target && !ghost) || unchanged) {
            return {};
        }
        const bool done =
            board_.edit(isNew ? Board::tr("Add Transition") : Board::tr("Change Target"), {}, [&](MachineDraft& draft) {
                if (ghost) {
                    target = addState(draft, Board::tr("State").toStdString(), spotOf(ghost->corner()));
                }
                const MachinePart transition = isNew ? addTransition(draft, part_, target) : part_;
                if (!isNew) {
                    setTarget(draft, part_, target);
                }
                return MachineParts{ghost ? *target : transition};
            });
        return done && ghost ? target : std::nullopt;
    }

private:
    geo::Box roomAt(geo::Point point) const {
        geo::Box box = geo::Box::around(point, newCardSize);
        if (board_.snaps) {
            geo::Snapped snapped = geo::snap(box, std::span(&source_->box, 1), 12 / board_.camera().zoom());
            box = box.moved(snapped.offset);
        }
        const std::vector<geo::Box> others = board_.scene().solidBoxes();
        const bool crowded =
            std::ranges::any_of(others, [&](const geo::Box& other) { return other.grown(leastDrag).overlaps(box); });
        return crowded ? geo::Box::at(geo::freeCorner(box, others, leastDrag), newCardSize) : box;
    }

    Board& board_;
    MachinePart part_;
    const BoxItem* source_;
    bool mayLoop_;
};

class ChangeOfSource : public Gesture {
public:
    ChangeOfSource(Board& board, const ArrowItem& arrow)
        : board_(board), part_(arrow.part), end_(arrow.link.to == geo::noCard ? board.scene().routeOf(arrow).label
                                                                              : board.scene().box(arrow.link.to).box) {
        hideArrow(board, arrow);
    }

    void moveTo(geo::Point point, Qt::KeyboardModifiers /*modifiers*/) override {
        const BoxItem* card = board_.scene().cardAt(point, cardReach);
        const bool suits = card != nullptr && card->givesArrows();
        board_.gesture.target = suits ? std::optional(card->part) : std::nullopt;
        board_.gesture.arrow = geo::sweepBetween(suits ? card->box : pointBox(point), end_);
    }

    std::optional<MachinePart> finish() override {
        if (const std::optional<MachinePart> source = board_.gesture.target; source && source != part_.owner()) {
            board_.edit(Board::tr("Change Source"), {},
                        [&](MachineDraft& draft) { return MachineParts{setSource(draft, part_, *source)}; });
        }
        return {};
    }

private:
    Board& board_;
    MachinePart part_;
    geo::Box end_;
};

} // namespace

GesturePtr startConnect(Board& board, MachinePart cardOrTransition, bool mayLoopAtOnce) {
    return std::make_unique<Connect>(board, cardOrTransition, mayLoopAtOnce);
}

GesturePtr startChangeOfSource(Board& board, MachinePart transition) {
    return std::make_unique<ChangeOfSource>(board, *board.scene().findArrow(transition));
}

} // namespace cantrip
