// The canvas's commands that need to know where things are.
#include "editor/graph/canvas/board.h"
#include "editor/graph/canvas/machine_canvas.h"

namespace cantrip {
namespace {

constexpr geo::Size newNoteSize{208, 80};
constexpr geo::Size newGroupSize{320, 192};
constexpr double newItemGap = 32;

/// Near the pointer, or else the middle of the view. It keeps clear of labels too.
Spot roomFor(const MachineCanvas& canvas, geo::Size size) {
    const Board& board = canvas.board();
    const QPoint pointer = canvas.mapFromGlobal(QCursor::pos());
    const bool pointed = canvas.underMouse() && canvas.rect().contains(pointer);
    const geo::Point centre = pointed ? board.camera().toScene(pointer) : board.camera().visible().centre();
    std::vector<geo::Box> taken = board.scene().solidBoxes();
    for (const ArrowItem& arrow : board.scene().arrows()) {
        taken.push_back(board.scene().routeOf(arrow).label);
    }
    return spotOf(geo::freeCorner(geo::Box::around(centre, size), taken, newItemGap));
}

} // namespace

Spot MachineCanvas::freeSpot() const {
    return roomFor(*this, newCardSize);
}

void MachineCanvas::addAndName(const QString& stepName, const std::function<MachinePart(MachineDraft&)>& add) {
    if (board_->edit(stepName, {}, [&](MachineDraft& draft) { return MachineParts{add(draft)}; })) {
        beginRename();
    }
}

void MachineCanvas::addState(std::optional<Spot> spot) {
    addAndName(tr("Add State"), [&](MachineDraft& draft) {
        return cantrip::addState(draft, tr("State").toStdString(), spot ? *spot : freeSpot());
    });
}

void MachineCanvas::addNote(std::optional<Spot> spot) {
    const PanelLook look{{}, spot ? *spot : roomFor(*this, newNoteSize), extentOf(geo::Box::at({}, newNoteSize))};
    addAndName(tr("Add Note"), [&](MachineDraft& draft) { return cantrip::addNote(draft, look); });
}

void MachineCanvas::addGroup(std::optional<Spot> spot) {
    const std::optional<geo::Box> selected = board_->scene().boundsOf(board_->document().selection());
    const geo::Box box = selected ? geo::groupAround(*selected)
                                  : geo::Box::at(pointOf(spot ? *spot : roomFor(*this, newGroupSize)), newGroupSize);
    const PanelLook look{tr("Group").toStdString(), spotOf(box.corner()), extentOf(box)};
    addAndName(tr("Add Group"), [&](MachineDraft& draft) { return cantrip::addGroup(draft, look); });
}

void MachineCanvas::selectAll() {
    MachineParts all;
    std::ranges::transform(board_->scene().boxes(), std::back_inserter(all), &BoxItem::part);
    board_->document().select(std::move(all));
}

void MachineCanvas::align(Alignment alignment) {
    const CanvasScene& scene = board_->scene();
    // What lies in a selected group goes with the group, even if it is selected too.
    std::map<int, int> leaderOf;
    for (const MachinePart& part : board_->document().selection()) {
        const BoxItem* item = scene.findBox(part);
        for (const int index : item != nullptr ? scene.withContents({part}) : std::vector<int>()) {
            int& leader = leaderOf.try_emplace(index, scene.indexOf(*item)).first->second;
            if (item->isGroup() && (!scene.box(leader).isGroup() || item->box.contains(scene.box(leader).box))) {
                leader = scene.indexOf(*item);
            }
        }
    }
    std::map<int, std::size_t> rankOf;
    std::vector<geo::Box> leaders;
    for (const auto& [index, leader] : leaderOf) {
        if (rankOf.try_emplace(leader, leaders.size()).second) {
            leaders.push_back(scene.box(leader).box);
        }
    }
    const std::vector<geo::Point> offsets = geo::offsetsToAlign(leaders, alignment);
    std::vector<Placement> placements;
    for (const auto& [index, leader] : leaderOf) {
        if (const geo::Point offset = offsets[rankOf[leader]]; offset != geo::Point{}) {
            placements.push_back({scene.box(index).part, spotOf(scene.box(index).box.corner() + offset)});
        }
    }
    if (!placements.empty()) {
        board_->edit(tr("Align"), std::move(placements));
    }
}

} // namespace cantrip
