// The edits that add, remove, connect and reorder.
#include "core/graph/file_edit.h"
#include "core/graph/messages.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = graph_messages;
using Kind = MachinePart::Kind;

JsonDraft record(std::string_view key, std::string_view text) {
    JsonDraft object = JsonDraft::container(Json::Kind::Object, JsonDraft::Shape::Usual);
    FileEdit::setText(object, key, text);
    return object;
}

MachinePart addCard(MachineDraft& draft, Kind kind, std::string_view wanted, std::optional<Spot> spot) {
    FileEdit edit(draft);
    const std::string name = FreeNames(edit.model(), kind).take(wanted);
    const MachinePart added = edit.append({kind}, record("name", name));
    if (kind == Kind::State && added.index == 0) {
        FileEdit::setText(edit.root(), "start", name);
    }
    if (spot) {
        FileEdit::setSpot(edit.look(kind, name), *spot);
    }
    edit.commit();
    return added;
}

/// The name that leads to the state; empty for none.
std::string referenceTo(MachineDraft& draft, std::optional<MachinePart> state) {
    std::string name = state ? draft.model()->nameOf(*state) : "";
    if (state && draft.model()->findState(name) != state) {
        draft.refuse({&say::namelessState});
    }
    return name;
}

bool isOwner(const MachineModel& model, MachinePart part) {
    return model.has(part) && (part.kind == Kind::State || part.kind == Kind::AnyState);
}

bool isTarget(const MachineModel& model, std::optional<MachinePart> part) {
    return !part || (model.has(*part) && part->kind == Kind::State);
}

bool isTransition(const MachineModel& model, MachinePart part) {
    return model.has(part) && part.kind == Kind::Transition;
}

void refuseIfFinal(MachineDraft& draft, MachinePart owner) {
    if (owner.kind == Kind::State && draft.model()->definition().states[owner.index].isFinal) {
        draft.refuse({&say::leavesFinalState, {draft.model()->nameOf(owner)}});
    }
}

/// Removes the parts of one kind that are going, and gives those that stay.
std::vector<FileEdit::Survivor> removeNamed(FileEdit& edit, Kind kind, const std::set<MachinePart>& going) {
    std::vector<FileEdit::Survivor> staying = edit.survivors(kind);
    const auto goes = [&](const FileEdit::Survivor& each) {
        const bool found = going.contains({kind, each.index});
        if (found) {
            edit.remove({kind, each.index});
        }
        return found;
    };
    if (std::erase_if(staying, goes) > 0 && kind != Kind::Variable) {
        edit.rekeyLayout(kind, staying);
    }
    return staying;
}

} // namespace

std::string newMachineText(std::string_view stateName) {
    const std::string name = quoteJson(stateName);
    return "{\n  \"format\": 1,\n  \"start\": " + name + ",\n  \"states\": [\n    {\"name\": " + name +
           "}\n  ],\n  \"layout\": {\n    \"states\": {\n      " + name + ": {\"x\": 0, \"y\": 0}\n    }\n  }\n}\n";
}

MachinePart addState(MachineDraft& draft, std::string_view name, std::optional<Spot> spot) {
    return addCard(draft, Kind::State, name, spot);
}

MachinePart addConcurrent(MachineDraft& draft, std::string_view name, std::optional<Spot> spot) {
    return addCard(draft, Kind::Concurrent, name, spot);
}

MachinePart addVariable(MachineDraft& draft, std::string_view name, std::string_view type) {
    FileEdit edit(draft);
    JsonDraft variable = record("name", FreeNames(edit.model(), Kind::Variable).take(name));
    FileEdit::setText(variable, "type", type);
    const MachinePart added = edit.append({Kind::Variable}, std::move(variable));
    edit.commit();
    return added;
}

MachinePart addTransition(MachineDraft& draft, MachinePart from, std::optional<MachinePart> to) {
    FileEdit edit(draft);
    if (!isOwner(edit.model(), from) || !isTarget(edit.model(), to)) {
        return from;
    }
    refuseIfFinal(draft, from);
    const MachinePart added = edit.append(MachinePart::transition(from, 0), record("to", referenceTo(draft, to)));
    edit.commit();
    return added;
}

void removeParts(MachineDraft& draft, std::span<const MachinePart> parts) {
    FileEdit edit(draft);
    const MachineModel& model = edit.model();
    std::set<MachinePart> going;
    std::ranges::copy_if(parts, std::inserter(going, going.end()), [&](MachinePart part) { return model.has(part); });
    std::set<std::string> namesLeft;
    for (const MachinePart& state : model.all(Kind::State)) {
        if (!going.contains(state)) {
            namesLeft.insert(model.nameOf(state));
        }
    }
    const auto vanishes = [&](const MachineText& name) {
        return model.findState(name.text) && !namesLeft.contains(name.text);
    };
    for (const MachinePart& part : model.all(Kind::Transition)) {
        if (going.contains(part) || going.contains(part.owner()) || vanishes(model.transition(part).to)) {
            edit.remove(part);
        }
    }
    const std::vector<FileEdit::Survivor> states = removeNamed(edit, Kind::State, going);
    if (vanishes(model.definition().start)) {
        FileEdit::setText(edit.root(), "start", states.empty() ? "" : states.front().name);
    }
    removeNamed(edit, Kind::Concurrent, going);
    removeNamed(edit, Kind::Variable, going);
    for (const MachinePart& part : going) {
        if (part.isPanel()) {
            edit.remove(part);
        } else if (part.kind == Kind::OnStart || part.kind == Kind::OnStop) {
            edit.root().remove(keyOf(part.kind));
        }
        JsonDraft* layout = edit.root().find("layout");
        if (layout != nullptr && part.isCard() && part.kind != Kind::State && part.kind != Kind::Concurrent) {
            layout->remove(keyOf(part.kind));
        }
    }
    edit.commit();
}

void setStart(MachineDraft& draft, MachinePart state) {
    if (FileEdit edit(draft); isTarget(edit.model(), state)) {
        FileEdit::setText(edit.root(), "start", referenceTo(draft, state));
        edit.commit();
    }
}

void setTarget(MachineDraft& draft, MachinePart transition, std::optional<MachinePart> state) {
    if (FileEdit edit(draft); isTransition(edit.model(), transition) && isTarget(edit.model(), state)) {
        FileEdit::setText(edit.node(transition), "to", referenceTo(draft, state));
        edit.commit();
    }
}

MachinePart setSource(MachineDraft& draft, MachinePart transition, MachinePart from) {
    FileEdit edit(draft);
    if (!isTransition(edit.model(), transition) || !isOwner(edit.model(), from) || from == transition.owner()) {
        return transition;
    }
    refuseIfFinal(draft, from);
    const MachinePart moved =
        edit.append(MachinePart::transition(from, 0), JsonDraft::copyOf(*edit.model().jsonOf(transition)));
    edit.remove(transition);
    edit.commit();
    return moved;
}

MachinePart reorder(MachineDraft& draft, MachinePart part, std::size_t place) {
    FileEdit edit(draft);
    MachinePart there = part;
    (part.kind == Kind::Transition ? there.priority : there.index) = place;
    const bool ordered = part.kind == Kind::Transition || part.kind == Kind::Concurrent || part.kind == Kind::Variable;
    if (!ordered || !edit.model().has(part) || !edit.model().has(there) || there == part) {
        return part;
    }
    edit.listOf(part).move(&edit.node(part), &edit.node(there));
    if (part.kind == Kind::Concurrent) {
        std::vector<FileEdit::Survivor> all = edit.survivors(part.kind);
        const FileEdit::Survivor moved = all[part.index];
        all.erase(all.begin() + static_cast<std::ptrdiff_t>(part.index));
        all.insert(all.begin() + static_cast<std::ptrdiff_t>(place), moved);
        edit.rekeyLayout(part.kind, all);
    }
    edit.commit();
    return there;
}

} // namespace cantrip
