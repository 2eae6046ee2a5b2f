// Copy and paste. What is copied is itself a machine's file: the original, with everything else taken out.
#include "core/graph/file_edit.h"
#include "core/graph/machine_paths.h"
#include "core/graph/messages.h"
#include "core/graph/uses.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;

/// Sub-machines' paths are relative to it.
constexpr std::string_view originKey = "copiedFrom";
constexpr Spot pasteStep{40, 40};
constexpr auto drawnKinds = std::to_array(
    {Kind::State, Kind::AnyState, Kind::Concurrent, Kind::OnStart, Kind::OnStop, Kind::Group, Kind::Note});

MachineParts unneededVariables(const MachineModel& model) {
    // A sub-machine may share any of them.
    if (!std::ranges::all_of(model.definition().states, &MachineText::empty, &State::machine)) {
        return {};
    }
    const std::set<std::string> used = namesUsed(model, Mention::Kind::Variable);
    MachineParts unneeded = model.all(Kind::Variable);
    std::erase_if(unneeded, [&](MachinePart part) { return used.contains(model.nameOf(part)); });
    return unneeded;
}

std::optional<Spot> spotOf(const MachinePicture& picture, MachinePart part) {
    return part.isPanel() ? picture.panel(part)->spot : picture.card(part)->spot;
}

MachineParts drawnParts(const MachineModel& model) {
    MachineParts parts = model.cards();
    std::ranges::copy(model.all(Kind::Group), std::back_inserter(parts));
    std::ranges::copy(model.all(Kind::Note), std::back_inserter(parts));
    return parts;
}

Spot shiftFor(const MachineModel& copy, const MachineModel& target, std::optional<Spot> corner) {
    std::optional<Spot> least;
    std::optional<Spot> first;
    for (const MachinePart& part : drawnParts(copy)) {
        if (const std::optional<Spot> spot = spotOf(copy.picture(), part)) {
            first = first.value_or(*spot);
            least = Spot{std::min(least.value_or(*spot).x, spot->x), std::min(least.value_or(*spot).y, spot->y)};
        }
    }
    if (!least || !first) {
        return {};
    }
    if (corner) {
        return {corner->x - least->x, corner->y - least->y};
    }
    // Each copy goes a step further than the last, so that none hides another exactly.
    std::set<std::pair<int, int>> taken;
    for (const MachinePart& part : drawnParts(target)) {
        if (const std::optional<Spot> spot = spotOf(target.picture(), part)) {
            taken.emplace(spot->x, spot->y);
        }
    }
    Spot shift = pasteStep;
    while (taken.contains({first->x + shift.x, first->y + shift.y})) {
        shift = {shift.x + pasteStep.x, shift.y + pasteStep.y};
    }
    return shift;
}

/// Null unless the target has a variable of that name.
const MachineVariable* namesake(const MachineModel& target, const std::string& name) {
    const std::vector<MachineVariable>& all = target.definition().variables;
    const auto found = std::ranges::find(all, name, [](const MachineVariable& each) { return each.name.text; });
    return found == all.end() ? nullptr : &*found;
}

/// Gives the copy names that the target lacks, and paths that start from the target.
void fitToTarget(MachineDraft& copy, const MachineDraft& target) {
    FileEdit edit(copy);
    const MachineModel& model = edit.model();
    Renames renames;
    for (const Kind kind : {Kind::State, Kind::Concurrent, Kind::Variable}) {
        const FreeNames targets(*target.model(), kind);
        FreeNames free = targets;
        std::vector<FileEdit::Survivor> all = edit.survivors(kind);
        std::ranges::for_each(all, [&](const FileEdit::Survivor& each) { free.reserve(each.name); });
        if (kind == Kind::Variable) {
            std::ranges::for_each(namesUsed(model, Mention::Kind::Variable),
                                  [&](const auto& each) { free.reserve(each); });
        }
        std::set<std::string> seen;
        for (auto& [index, name] : all) {
            const MachineVariable* same = kind == Kind::Variable ? namesake(*target.model(), name) : nullptr;
            const bool isFirst = seen.insert(name).second;
            const bool isShared = same != nullptr && same->type.text == model.definition().variables[index].type.text;
            if (!isShared && (!isFirst || targets.isTaken(name))) {
                const std::string before = std::exchange(name, free.take(name));
                FileEdit::setText(edit.node({kind, index}), "name", name);
                if (isFirst && kind != Kind::Concurrent && !before.empty()) {
                    renames[{kind == Kind::State ? Mention::Kind::State : Mention::Kind::Variable, before}] = name;
                }
            }
        }
        if (kind != Kind::Variable) {
            edit.rekeyLayout(kind, all);
        }
    }
    renameUses(edit, renames, target.library());
    const Json* origin = model.json().find(originKey);
    const MachineDefinition original{.file = makeSource(origin != nullptr ? origin->text : "", {})};
    for (const MachinePart& part : model.all(Kind::State)) {
        if (const State& state = model.definition().states[part.index]; origin != nullptr && !state.machine.empty()) {
            FileEdit::setText(edit.node(part), "machine",
                              pathBetween(target.model()->file()->id().document, subMachineDocument(original, state)));
        }
    }
    edit.commit();
}

/// Gives what the part has become; nothing if the target has no room for it.
std::optional<MachinePart> addCopy(FileEdit& edit, const MachineModel& copy, MachinePart part, Spot shift) {
    const MachineModel& target = edit.model();
    const std::optional<Spot> spot = spotOf(copy.picture(), part);
    const auto placed = [&](JsonDraft& look) { FileEdit::setSpot(look, {spot->x + shift.x, spot->y + shift.y}); };
    if (part.isPanel()) {
        JsonDraft panel = JsonDraft::copyOf(*copy.jsonOf(part));
        placed(panel);
        return edit.append(part, std::move(panel));
    }
    const bool isNamed = part.kind == Kind::State || part.kind == Kind::Concurrent;
    MachinePart added = part;
    if (isNamed) {
        added = edit.append(part, JsonDraft::copyOf(*copy.jsonOf(part)));
    } else if (part.kind == Kind::AnyState && !copy.definition().anyState.empty()) {
        for (std::size_t index = 0; index < copy.definition().anyState.size(); ++index) {
            const MachinePart transition = MachinePart::transition(part, index);
            edit.append(transition, JsonDraft::copyOf(*copy.jsonOf(transition)));
        }
    } else if (const auto slots = MachineModel::slotsOf(part); !slots.empty() && !target.script(slots[0])) {
        edit.setScript(slots[0], copy.scriptText(slots[0]));
    } else {
        return std::nullopt;
    }
    const Tint tint = copy.picture().card(part)->tint;
    if ((spot || tint != Tint::None) && (isNamed || !target.picture().card(part)->spot)) {
        JsonDraft& look = isNamed ? edit.look(part.kind, copy.nameOf(part)) : edit.look(part);
        if (spot) {
            placed(look);
        }
        FileEdit::setText(look, "color", tintNames.at(static_cast<std::size_t>(tint)));
    }
    return added;
}

} // namespace

std::string copyParts(const MachineModel& model, std::span<const MachinePart> parts) {
    const std::set<MachinePart> wanted(parts.begin(), parts.end());
    MachineParts others;
    for (const Kind kind : drawnKinds) {
        std::ranges::copy_if(model.all(kind), std::back_inserter(others),
                             [&](MachinePart part) { return !wanted.contains(part); });
    }
    // The draft borrows the model.
    MachineDraft draft(MachineModelPtr(MachineModelPtr(), &model));
    removeParts(draft, others);
    removeParts(draft, unneededVariables(*draft.model()));
    FileEdit edit(draft);
    FileEdit::setText(edit.root(), originKey, model.file()->id().document);
    edit.commit();
    return draft.refusal() || drawnParts(*draft.model()).empty() ? "" : std::string(draft.model()->file()->text());
}

MachineParts pasteParts(MachineDraft& draft, std::string_view copied, std::optional<Spot> corner) {
    MachineDraft fitted(std::make_shared<const MachineModel>(makeSource({}, std::string(copied))));
    MachineParts pasted;
    FileEdit edit(draft);
    if (fitted.model()->definition().readable && !draft.refusal()) {
        fitToTarget(fitted, draft);
        const MachineModel& copy = *fitted.model();
        const Spot shift = shiftFor(copy, edit.model(), corner);
        for (const MachinePart& part : drawnParts(copy)) {
            if (const std::optional<MachinePart> added = addCopy(edit, copy, part, shift)) {
                pasted.push_back(*added);
            }
        }
        for (const MachinePart& part : copy.all(Kind::Variable)) {
            if (namesake(edit.model(), copy.nameOf(part)) == nullptr) {
                edit.append(part, JsonDraft::copyOf(*copy.jsonOf(part)));
            }
        }
        if (edit.model().count(Kind::State) == 0 && copy.count(Kind::State) > 0) {
            FileEdit::setText(edit.root(), "start", copy.definition().start.text);
        }
    }
    if (pasted.empty()) {
        draft.refuse({&graph_messages::nothingToPaste});
    }
    edit.commit();
    return pasted;
}

} // namespace cantrip
