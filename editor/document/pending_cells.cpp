#include "editor/document/pending_cells.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

/// Each keeps a whole workbook alive.
constexpr std::size_t mostVersionsLookedIn = 3;

} // namespace

std::string_view PendingCells::textAt(CellRef ref) const {
    const auto edit = workbook_->edits().find(ref);
    return edit != workbook_->edits().end() ? edit->second.text : workbook_->cell(ref).text;
}

CellInput PendingCells::inputAt(CellRef ref) const {
    if (const auto edit = workbook_->edits().find(ref); edit != workbook_->edits().end()) {
        return edit->second;
    }
    return workbook_->inputFrom(ref);
}

CellSpotPtr PendingCells::spotAt(CellRef ref) {
    if (spots_.size() == spots_.capacity()) {
        std::erase_if(spots_, [](const auto& each) { return each.expired(); });
        spots_.reserve(2 * spots_.size());
    }
    const auto spot = std::make_shared<CellSpot>(ref);
    spots_.push_back(spot);
    return spot;
}

void PendingCells::start(const WorkbookPtr& workbook) {
    workbook_ = saved_ = workbook->edits().empty() ? workbook : workbook->withEdits({});
}

void PendingCells::put(const CellEdits& edits) {
    CellEdits all = workbook_->edits();
    for (const auto& [ref, input] : edits) {
        all[ref] = input;
    }
    adopt(std::move(all));
}

void PendingCells::adopt(CellEdits edits) {
    std::erase_if(edits, [this](const auto& edit) { return edit.second.matches(saved_->cell(edit.first)); });
    const WorkbookPtr before = workbook_;
    // From the last one if it is of the same file, so that the sheets without new edits stay the same objects.
    workbook_ = (&before->bytes() == &saved_->bytes() ? before : saved_)->withEdits(std::move(edits));
    objections_.clear();
    for (const auto& [ref, input] : workbook_->edits()) {
        if (std::optional<Refusal> objection = saved_->objectionTo(ref, input)) {
            objections_.emplace(ref, *std::move(objection));
        }
    }
    std::erase_if(conflicts_, [this](const Conflict& each) {
        const CellRef ref = each.spot->ref;
        return !each.spot->isLost && (!workbook_->edits().contains(ref) || saved_->cell(ref).text == each.original);
    });
    for (Conflict& conflict : conflicts_) {
        if (!conflict.spot->isLost) {
            conflict.mine = inputAt(conflict.spot->ref);
        }
    }
}

void PendingCells::addConflict(const CellConflict& conflict, std::string label) {
    const CellSpotPtr spot = conflict.now ? spotAt(*conflict.now) : std::make_shared<CellSpot>(conflict.was, true);
    conflicts_.push_back({spot, conflict.mine, conflict.original, std::move(label)});
}

void PendingCells::forget(std::span<const Conflict> settled) {
    std::set<CellSpotPtr> spots;
    std::ranges::transform(settled, std::inserter(spots, spots.end()), &Conflict::spot);
    std::erase_if(conflicts_, [&](const Conflict& each) { return spots.contains(each.spot); });
}

WorkbookPtr PendingCells::writable() const {
    CellEdits edits = workbook_->edits();
    std::erase_if(edits, [this](const auto& edit) { return objections_.contains(edit.first); });
    for (const Conflict& conflict : conflicts_) {
        if (!conflict.spot->isLost) {
            edits.erase(conflict.spot->ref);
        }
    }
    return edits.size() == workbook_->edits().size() ? workbook_ : workbook_->withEdits(std::move(edits));
}

void PendingCells::noteSaved(const Workbook& written, WorkbookPtr saved) {
    CellEdits edits = workbook_->edits();
    for (const auto& [ref, input] : written.edits()) {
        if (CellInput now = inputAt(ref); now == input) {
            edits.erase(ref);
        } else {
            edits[ref] = std::move(now);
        }
    }
    saved_ = std::move(saved);
    adopt(std::move(edits));
}

std::vector<WorkbookPtr> PendingCells::versions() const {
    std::vector<WorkbookPtr> all{workbook_};
    all.append_range(lostIn_);
    return all;
}

void PendingCells::carry(std::span<const CellMover> movers, const std::function<std::string(CellRef)>& labelOf) {
    std::set<CellRef> known;
    for (const Conflict& conflict : conflicts_) {
        if (!conflict.spot->isLost) {
            known.insert(conflict.spot->ref);
        }
    }
    CarriedEdits carried = carryEdits(movers.front());
    for (CellConflict& each : carried.conflicts) {
        if (!known.contains(each.was)) {
            conflicts_.push_back({spotAt(each.was), std::move(each.mine), std::move(each.original), labelOf(each.was)});
        }
    }
    moveSpots(movers);
    // The designer's text stays in view, and is kept from the file, until they have chosen.
    for (const Conflict& conflict : conflicts_) {
        if (!conflict.spot->isLost) {
            carried.edits[conflict.spot->ref] = conflict.mine;
        }
    }
    saved_ = movers.front().after().withEdits({});
    adopt(std::move(carried.edits));
}

void PendingCells::moveSpots(std::span<const CellMover> movers) {
    std::vector<std::shared_ptr<CellSpot>> lost;
    for (const std::weak_ptr<CellSpot>& each : spots_) {
        const std::shared_ptr<CellSpot> spot = each.lock();
        if (!spot || (spot->isLost && !spot->lostIn)) {
            continue;
        }
        const WorkbookPtr from = spot->isLost ? spot->lostIn : workbook_;
        const CellMover& mover = *std::ranges::find(movers, from.get(), [](const auto& one) { return &one.before(); });
        if (const std::optional<CellRef> now = mover.follow(spot->ref)) {
            const bool differs = from->savedCell(spot->ref).text != mover.after().cell(*now).text;
            *spot = {.ref = *now, .changedElsewhere = spot->changedElsewhere || differs};
        } else {
            spot->isLost = true;
            spot->lostIn = from;
            lost.push_back(spot);
        }
    }
    lostIn_.push_back(workbook_);
    std::erase_if(lostIn_,
                  [&](const WorkbookPtr& each) { return !std::ranges::contains(lost, each, &CellSpot::lostIn); });
    if (lostIn_.size() > mostVersionsLookedIn) {
        lostIn_.erase(lostIn_.begin());
    }
    for (const std::shared_ptr<CellSpot>& spot : lost) {
        if (!std::ranges::contains(lostIn_, spot->lostIn)) {
            spot->lostIn.reset();
        }
    }
}

} // namespace cantrip
