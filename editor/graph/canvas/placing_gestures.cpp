#include "editor/graph/canvas/gesture.h"

namespace cantrip {
namespace {

/// On the screen.
constexpr double snapReach = 6;
constexpr std::size_t mostSnappedTo = 48;

bool wantsSnap(const Board& board, Qt::KeyboardModifiers modifiers) {
    return board.snaps != modifiers.testFlag(Qt::AltModifier);
}

class Move : public Gesture {
public:
    Move(Board& board, std::vector<int> boxes, std::optional<geo::Box> grabbed, geo::Point from)
        : board_(board), boxes_(std::move(boxes)), grabbed_(grabbed), from_(from) {
        board.lift(boxes_, {});
    }

    void moveTo(geo::Point point, Qt::KeyboardModifiers modifiers) override {
        geo::Point offset = pointOf(spotOf(point - from_));
        board_.gesture.guides.clear();
        if (grabbed_ && wantsSnap(board_, modifiers)) {
            const geo::Box moved = grabbed_->moved(offset);
            geo::Snapped snapped = geo::snap(moved, neighboursOf(moved), snapReach / board_.camera().zoom());
            offset = offset + snapped.offset;
            board_.gesture.guides = std::move(snapped.guides);
        }
        if (offset != offset_) {
            board_.scene().move(boxes_, offset - std::exchange(offset_, offset));
        }
    }

    std::optional<MachinePart> finish() override {
        std::vector<Placement> placements;
        for (const int index : boxes_) {
            const BoxItem& item = board_.scene().box(index);
            placements.push_back({item.part, spotOf(item.box.corner())});
        }
        if (offset_ != geo::Point{}) {
            board_.edit(Board::tr("Move"), std::move(placements));
        }
        return {};
    }

private:
    /// The nearest in view that stay where they are.
    std::vector<geo::Box> neighboursOf(const geo::Box& moved) const {
        const geo::Box visible = board_.camera().visible();
        std::vector<geo::Box> near;
        for (const BoxItem& item : board_.scene().boxes()) {
            if (item.box.overlaps(visible) && !std::ranges::binary_search(boxes_, board_.scene().indexOf(item))) {
                near.push_back(item.box);
            }
        }
        if (near.size() > mostSnappedTo) {
            std::ranges::nth_element(near, near.begin() + mostSnappedTo, {},
                                     [&](const geo::Box& box) { return geo::length(box.centre() - moved.centre()); });
            near.resize(mostSnappedTo);
        }
        return near;
    }

    Board& board_;
    std::vector<int> boxes_;
    std::optional<geo::Box> grabbed_;
    geo::Point from_;
    geo::Point offset_;
};

class Resize : public Gesture {
public:
    Resize(Board& board, const BoxItem& item, geo::Point outwards, geo::Point from)
        : board_(board), index_(board.scene().indexOf(item)), original_(item.box), outwards_(outwards), from_(from) {
        board.lift({index_}, {});
    }

    void moveTo(geo::Point point, Qt::KeyboardModifiers modifiers) override {
        const auto dragged = [&](geo::Point corner) {
            corner = corner + point - from_;
            return wantsSnap(board_, modifiers) ? geo::onGrid(corner) : pointOf(spotOf(corner));
        };
        const geo::Point low = dragged(original_.corner());
        const geo::Point high = dragged({original_.right, original_.bottom});
        geo::Box box = original_;
        box.left = outwards_.x < 0 ? std::min(low.x, box.right - smallestPanel.width) : box.left;
        box.right = outwards_.x > 0 ? std::max(high.x, box.left + smallestPanel.width) : box.right;
        box.top = outwards_.y < 0 ? std::min(low.y, box.bottom - smallestPanel.height) : box.top;
        box.bottom = outwards_.y > 0 ? std::max(high.y, box.top + smallestPanel.height) : box.bottom;
        board_.scene().reshape(index_, box);
    }

    std::optional<MachinePart> finish() override {
        if (const BoxItem item = board_.scene().box(index_); item.box != original_) {
            board_.edit(Board::tr("Resize"), {}, [&](MachineDraft& draft) {
                resize(draft, item.part, spotOf(item.box.corner()), extentOf(item.box));
                return MachineParts();
            });
        }
        return {};
    }

private:
    Board& board_;
    int index_;
    geo::Box original_;
    geo::Point outwards_;
    geo::Point from_;
};

class Band : public Gesture {
public:
    Band(Board& board, geo::Point from, MachineParts kept) : board_(board), from_(from), kept_(std::move(kept)) {}

    void moveTo(geo::Point point, Qt::KeyboardModifiers /*modifiers*/) override {
        const CanvasScene& scene = board_.scene();
        const geo::Box band = geo::Box::between(from_, point);
        MachineParts caught;
        for (const BoxItem& item : scene.boxes()) {
            if (item.isGroup() ? band.contains(item.box) : band.overlaps(item.box)) {
                caught.push_back(item.part);
            }
        }
        // Deleting cards must not take along some other arrow whose label happened to be among them.
        const bool takesLabels = caught.empty();
        for (const ArrowItem& arrow : takesLabels ? std::span(scene.arrows()) : std::span<const ArrowItem>()) {
            if (band.overlaps(scene.routeOf(arrow).label)) {
                caught.push_back(arrow.part);
            }
        }
        MachineParts all;
        std::ranges::set_union(kept_, caught, std::back_inserter(all));
        board_.gesture.band = band;
        board_.gesture.selection = std::move(all);
    }

    std::optional<MachinePart> finish() override {
        board_.document().select(board_.gesture.selection.value_or(kept_));
        return {};
    }

private:
    Board& board_;
    geo::Point from_;
    MachineParts kept_;
};

} // namespace

GesturePtr startMove(Board& board, std::optional<MachinePart> grabbed, geo::Point from) {
    std::vector<int> boxes = board.scene().withContents(board.document().selection());
    if (boxes.empty()) {
        return nullptr;
    }
    return std::make_unique<Move>(board, std::move(boxes), grabbed ? board.scene().boxOf(*grabbed) : std::nullopt,
                                  from);
}

GesturePtr startResize(Board& board, const Hit& edge, geo::Point from) {
    return std::make_unique<Resize>(board, *board.scene().findBox(edge.part), edge.outwards, from);
}

GesturePtr startBand(Board& board, geo::Point from, MachineParts kept) {
    return std::make_unique<Band>(board, from, std::move(kept));
}

} // namespace cantrip
