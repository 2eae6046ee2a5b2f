#include "editor/graph/canvas/board.h"

#include <set>

namespace cantrip {

namespace {

/// A machine that would be smaller if it were fitted opens at the reading zoom instead, round its start state.
constexpr double leastOpeningZoom = 0.55;
constexpr double readingZoom = 0.66;
/// In pixels of the view.
constexpr double openingMargin = 14;

/// The middle of a view that is near `wanted` and wastes no room beyond the picture, along one axis.
double middleWithin(double wanted, double low, double high, double view) {
    return high - low <= view ? (low + high) / 2 : std::min(std::max(wanted, low + view / 2), high - view / 2);
}

} // namespace

Board::Board(MachineDocument& document, Presentation presentation) : document_(document), style_(presentation) {
    connect(&document, &MachineDocument::changed, this, [this](const MachineModel& before) {
        framing_ = framing_ && (isOpening() || !before.definition().readable);
        refresh(&before);
    });
    connect(&document, &MachineDocument::selectionChanged, this, &Board::repaintNeeded);
    connect(&document, &MachineDocument::problemsChanged, this, &Board::readProblems);
    connect(presentation.theme, &Theme::changed, this, [this] {
        style_.refresh();
        ++revision_;
        emit repaintNeeded();
    });
    refresh();
}

void Board::moveCamera(const std::function<void(Camera&)>& change) {
    const Camera before = camera_;
    change(camera_);
    if (camera_ != before) {
        framing_ = false;
        emit cameraMoved();
        emit repaintNeeded();
    }
}

void Board::fit() {
    moveCamera([&](Camera& camera) { camera.fit(scene_.bounds().value_or(geo::Box::at({}, newCardSize))); });
}

void Board::frame() {
    fit();
    if (const std::optional<geo::Box> bounds = scene_.bounds(); bounds && camera_.zoom() < leastOpeningZoom) {
        const auto start = std::ranges::find_if(scene_.boxes(), &BoxItem::isStart);
        const geo::Point wanted = (start != scene_.boxes().end() ? *start : scene_.boxes().front()).box.centre();
        const geo::Box all = bounds->grown(openingMargin / readingZoom);
        moveCamera([&](Camera& camera) {
            camera.zoomAt({}, readingZoom);
            const geo::Size view = camera.visible().size();
            // What follows the start is mostly below it.
            camera.centreOn({middleWithin(wanted.x, all.left, all.right, view.width),
                             middleWithin(wanted.y + view.height / 4, all.top, all.bottom, view.height)});
        });
    }
    framing_ = true;
}

void Board::resize(QSize size) {
    const bool wasFraming = framing_;
    moveCamera([&](Camera& camera) { camera.resize(size); });
    if (wasFraming) {
        frame();
    }
}

void Board::reveal(MachinePart part) {
    if (isOpening()) {
        awaited_ = part;
    } else if (const std::optional<geo::Box> box = scene_.boxOf(part)) {
        moveCamera([&](Camera& camera) { camera.include(*box); });
    }
}

void Board::refresh(const MachineModel* before) {
    emit aboutToRefresh();
    const MachineModelPtr model = document_.model();
    Items items = readItems(*model, style_);
    if (const std::optional<LayoutPlan> plan = automatic_.fill(items, *model, before)) {
        opening_ = true;
        startLayout(*plan, [this, plan, model](const DotLayout& layout) {
            automatic_.adopt(*plan, layout.corners, *model);
            refresh(model.get());
            if (const std::optional<MachinePart> part = std::exchange(awaited_, std::nullopt)) {
                reveal(*part);
            }
        });
    }
    if (isOpening()) {
        // They would only be laid again.
        items.arrows.clear();
    }
    scene_.reset(std::move(items));
    gesture = {};
    hover = {};
    readProblems();
    if (framing_) {
        frame();
    }
    emit refreshed();
}

void Board::readProblems() {
    badges_.clear();
    for (const PartProblem& problem : document_.problems()) {
        Badge& badge = badges_[problem.part];
        badge.severity = problem.diagnostic.severity == Severity::Warning ? badge.severity : Severity::Error;
        badge.diagnostics.push_back(problem.diagnostic);
    }
    ++revision_;
    emit repaintNeeded();
}

void Board::lift(std::vector<int> boxes, std::vector<int> arrows) {
    for (const int box : boxes) {
        arrows.insert(arrows.end(), scene_.arrowsOf(box).begin(), scene_.arrowsOf(box).end());
    }
    std::ranges::sort(arrows);
    arrows.erase(std::ranges::unique(arrows).begin(), arrows.end());
    gesture.liftedBoxes = std::move(boxes);
    gesture.liftedArrows = std::move(arrows);
    framing_ = false;
    ++revision_;
}

void Board::endGesture() {
    const bool moved = !gesture.liftedBoxes.empty();
    revision_ += gesture.liftedArrows.empty() ? 0 : 1;
    gesture = {};
    if (moved) {
        refresh();
    }
    emit repaintNeeded();
}

std::vector<Placement> Board::unsavedPlacements() const {
    std::vector<Placement> unsaved;
    for (const BoxItem& item : scene_.boxes()) {
        if (item.part.isCard() && !document_.picture().card(item.part)->spot) {
            unsaved.push_back({item.part, spotOf(item.box.corner())});
        }
    }
    return unsaved;
}

bool Board::edit(const QString& stepName, std::vector<Placement> moved,
                 const std::function<MachineParts(MachineDraft&)>& edits) {
    if (!isEditable()) {
        return false;
    }
    std::set<MachinePart> given;
    for (const Placement& each : moved) {
        given.insert(each.part);
    }
    std::ranges::copy_if(unsavedPlacements(), std::back_inserter(moved),
                         [&](const Placement& each) { return !given.contains(each.part); });
    std::ranges::sort(moved, {}, &Placement::part);

    return document_.editAndSelect(stepName, [&](MachineDraft& draft) {
        place(draft, moved);
        const MachineParts made = edits ? edits(draft) : MachineParts();
        return made.empty() ? document_.selection() : made;
    });
}

void Board::startLayout(const LayoutPlan& plan, std::function<void(const DotLayout&)> use) {
    layoutLane_.start([graph = plan.graph](const StopFlag& stop) { return layOutWithDot(graph, stop); },
                      [this, use = std::move(use)](const DotLayout& layout) {
                          emit layingOutChanged();
                          use(layout);
                          if (layout.outcome != DotLayout::Outcome::Done) {
                              emit laidOutPlainly(layout.outcome);
                          }
                      });
    emit layingOutChanged();
}

void Board::cancelLayout() {
    if (isLayingOut()) {
        layoutLane_.discard();
        emit layingOutChanged();
        refresh();
    }
}

void Board::layOutAll() {
    cancelLayout();
    if (!isEditable() || scene_.boxes().empty()) {
        return;
    }
    const LayoutPlan plan = LayoutPlan::ofAll(scene_.items());
    opening_ = false;
    startLayout(plan, [this, plan, model = document_.model()](const DotLayout& layout) {
        placeAll(plan, layout.corners, *model);
    });
}

void Board::placeAll(const LayoutPlan& plan, std::span<const geo::Point> corners, const MachineModel& planned) {
    const MachineModelPtr now = document_.model();
    std::vector<Placement> placements;
    for (std::size_t i = 0; i < plan.nodes.size(); ++i) {
        if (const std::optional<MachinePart> part = followPart(planned, *now, plan.nodes[i])) {
            placements.push_back({*part, spotOf(corners[i])});
        }
    }
    const std::vector<std::optional<geo::Box>> groups = geo::groupBoxes(plan.graph, corners);
    edit(tr("Lay Out"), std::move(placements), [&](MachineDraft& draft) {
        for (std::size_t i = 0; i < groups.size(); ++i) {
            if (const std::optional<MachinePart> part = followPart(planned, *now, plan.groups[i]); part && groups[i]) {
                cantrip::resize(draft, *part, spotOf(groups[i]->corner()), extentOf(*groups[i]));
            }
        }
        return MachineParts();
    });
    fit();
}

} // namespace cantrip
