#include "core/graph/copying.h"

#include "core/graph/cut_ties.h"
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
constexpr std::string_view tiesKey = "cutTies";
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

/// A numbered name must be none of these, or it would capture what meant something else.
std::set<std::string> namesMeant(const MachineModel& model, Kind kind) {
    if (kind != Kind::State) {
        return kind == Kind::Variable ? namesUsed(model, Mention::Kind::Variable) : std::set<std::string>();
    }
    std::set<std::string> names = namesUsed(model, Mention::Kind::State);
    for (const MachinePart& part : model.all(Kind::Transition)) {
        names.insert(model.transition(part).to.text);
    }
    return names;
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
        std::ranges::for_each(namesMeant(model, kind), [&](const std::string& each) { free.reserve(each); });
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

/// Removing the other states took the transitions into them along.
void restoreWaysOut(MachineDraft& copy, const MachineModel& original, const std::set<MachinePart>& wanted) {
    FileEdit edit(copy);
    for (std::size_t states = 0; const MachinePart& part : wanted) {
        const bool isState = part.kind == Kind::State;
        const MachinePart owner = isState ? MachinePart::state(states++) : part;
        if (edit.model().has(owner) && edit.model().transitionsOf(owner).size() < original.transitionsOf(part).size()) {
            const std::string_view key = keyOf(isState ? Kind::Transition : Kind::AnyState);
            FileEdit::set(edit.node(owner), key, JsonDraft::copyOf(*original.jsonOf(part)->find(key)));
        }
    }
    edit.commit();
}

std::string copyOf(const MachineModel& model, std::span<const MachinePart> parts, bool isCut) {
    std::set<MachinePart> wanted(parts.begin(), parts.end());
    std::erase_if(wanted, [&](MachinePart part) { return !model.has(part); });
    MachineParts others;
    for (const Kind kind : drawnKinds) {
        std::ranges::copy_if(model.all(kind), std::back_inserter(others),
                             [&](MachinePart part) { return !wanted.contains(part); });
    }
    // The draft borrows the model.
    MachineDraft draft(MachineModelPtr(MachineModelPtr(), &model));
    removeParts(draft, others);
    restoreWaysOut(draft, model, wanted);
    removeParts(draft, unneededVariables(*draft.model()));
    FileEdit edit(draft);
    FileEdit::setText(edit.root(), originKey, model.file()->id().document);
    if (isCut) {
        edit.root().set(tiesKey, tiesOf(model, wanted));
    }
    edit.commit();
    return draft.refusal() || drawnParts(*draft.model()).empty() ? "" : std::string(draft.model()->file()->text());
}

} // namespace

std::string copyParts(const MachineModel& model, std::span<const MachinePart> parts) {
    return copyOf(model, parts, false);
}

std::string copyPartsForCut(const MachineModel& model, std::span<const MachinePart> parts) {
    return copyOf(model, parts, true);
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
        const Json* origin = copy.json().find(originKey);
        const Json* ties = copy.json().find(tiesKey);
        if (ties != nullptr && origin != nullptr && origin->text == edit.model().file()->id().document) {
            restoreTies(edit, *ties);
        }
    }
    if (pasted.empty()) {
        draft.refuse({&graph_messages::nothingToPaste});
    }
    edit.commit();
    return pasted;
}

} // namespace cantrip
