#include "core/graph/model.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = MachinePart::Kind;
using Role = ScriptSlot::Role;

/// The item of a list whose text holds the offset.
template <class Item>
const Item* holding(const std::vector<Item>& items, std::uint32_t offset) {
    const auto found = std::ranges::partition_point(items, [&](const Item& each) { return each.range.end <= offset; });
    return found != items.end() && found->range.contains(offset) ? &*found : nullptr;
}

const Json* itemAt(const Json* list, Range range) {
    return list != nullptr ? holding(list->items, range.begin) : nullptr;
}

const Json* nthObject(const Json* list, std::size_t index) {
    for (const Json& item : list->items) {
        if (item.kind == Json::Kind::Object && index-- == 0) {
            return &item;
        }
    }
    return nullptr;
}

template <class Item>
std::size_t indexIn(const std::vector<Item>& items, const Item* item) {
    return static_cast<std::size_t>(item - items.data());
}

} // namespace

std::string_view keyOf(Role role) {
    constexpr auto keys = std::to_array<std::string_view>(
        {"onStart", "onStop", "enter", "update", "exit", "resume", "when", "do", "run"});
    return keys.at(static_cast<std::size_t>(role));
}

MachineModel::MachineModel(const SourcePtr& file) : definition_(readMachine(file)) {
    if (Diagnostics known; definition_.readable) {
        json_ = parseJson(file, known).value_or(Json());
    }
    picture_ = readPicture(json_, definition_);
    for (std::size_t index = 0; index < definition_.states.size(); ++index) {
        statesByName_.emplace(definition_.states[index].name.text, index);
    }
    for (const ScriptSlot& slot : filledSlots()) {
        slotsById_.emplace(script(slot)->id().part, slot);
    }
}

std::size_t MachineModel::count(Kind kind) const {
    switch (kind) {
    case Kind::State: return definition_.states.size();
    case Kind::Concurrent: return definition_.concurrent.size();
    case Kind::Variable: return definition_.variables.size();
    case Kind::Group: return picture_.groups.size();
    case Kind::Note: return picture_.notes.size();
    case Kind::Transition: return 0;
    default: return definition_.readable ? 1 : 0;
    }
}

MachineParts MachineModel::all(Kind kind) const {
    MachineParts parts;
    if (kind != Kind::Transition) {
        for (std::size_t index = 0; index < count(kind); ++index) {
            parts.push_back({kind, index});
        }
        return parts;
    }
    MachineParts owners = all(Kind::State);
    owners.push_back(MachinePart::anyState());
    for (const MachinePart& owner : owners) {
        for (std::size_t priority = 0; priority < transitionsOf(owner).size(); ++priority) {
            parts.push_back(MachinePart::transition(owner, priority));
        }
    }
    return parts;
}

bool MachineModel::has(MachinePart part) const {
    return part.kind == Kind::Transition ? part.priority < transitionsOf(part.owner()).size()
                                         : part.index < count(part.kind);
}

MachineParts MachineModel::cards() const {
    MachineParts parts = all(Kind::State);
    if (!definition_.anyState.empty() || picture_.anyState.spot) {
        parts.push_back(MachinePart::anyState());
    }
    std::ranges::copy(all(Kind::Concurrent), std::back_inserter(parts));
    if (definition_.onStart || picture_.onStart.spot) {
        parts.push_back(MachinePart::onStart());
    }
    if (definition_.onStop || picture_.onStop.spot) {
        parts.push_back(MachinePart::onStop());
    }
    return parts;
}

const std::vector<Transition>& MachineModel::transitionsOf(MachinePart owner) const {
    static const std::vector<Transition> none;
    if (owner.kind == Kind::AnyState) {
        return definition_.anyState;
    }
    return owner.kind == Kind::State && owner.index < definition_.states.size()
               ? definition_.states[owner.index].transitions
               : none;
}

std::optional<MachinePart> MachineModel::findState(const std::string& name) const {
    const auto found = statesByName_.find(name);
    return found == statesByName_.end() || name.empty() ? std::nullopt
                                                        : std::optional(MachinePart::state(found->second));
}

std::string MachineModel::nameOf(MachinePart part) const {
    switch (has(part) ? part.kind : Kind::Machine) {
    case Kind::State: return definition_.states[part.index].name.text;
    case Kind::Concurrent: return definition_.concurrent[part.index].name.text;
    case Kind::Variable: return definition_.variables[part.index].name.text;
    case Kind::Group:
    case Kind::Note: return picture_.panel(part)->text;
    default: return {};
    }
}

std::vector<ScriptSlot> MachineModel::slotsOf(MachinePart part) {
    switch (part.kind) {
    case Kind::State: return {{part, Role::Enter}, {part, Role::Update}, {part, Role::Exit}, {part, Role::Resume}};
    case Kind::Transition: return {{part, Role::When}, {part, Role::Do}};
    case Kind::Concurrent: return {{part, Role::When}, {part, Role::Run}};
    case Kind::OnStart: return {{part, Role::OnStart}};
    case Kind::OnStop: return {{part, Role::OnStop}};
    default: return {};
    }
}

std::vector<ScriptSlot> MachineModel::filledSlots() const {
    std::vector<ScriptSlot> filled;
    for (const Kind kind : {Kind::OnStart, Kind::OnStop, Kind::State, Kind::Transition, Kind::Concurrent}) {
        for (const MachinePart& part : all(kind)) {
            std::ranges::copy_if(slotsOf(part), std::back_inserter(filled),
                                 [this](const ScriptSlot& slot) { return script(slot) != nullptr; });
        }
    }
    return filled;
}

MachineScript MachineModel::script(ScriptSlot slot) const {
    const MachinePart part = slot.part;
    switch (has(part) ? part.kind : Kind::Machine) {
    case Kind::OnStart: return definition_.onStart;
    case Kind::OnStop: return definition_.onStop;
    case Kind::Transition: return slot.role == Role::When ? transition(part).when : transition(part).action;
    case Kind::Concurrent: {
        const ConcurrentScript& concurrent = definition_.concurrent[part.index];
        return slot.role == Role::When ? concurrent.when : concurrent.run;
    }
    case Kind::State: {
        const State& state = definition_.states[part.index];
        if (slot.role == Role::Enter || slot.role == Role::Update) {
            return slot.role == Role::Enter ? state.enter : state.update;
        }
        return slot.role == Role::Exit ? state.exit : state.resume;
    }
    default: return nullptr;
    }
}

std::string MachineModel::scriptText(ScriptSlot slot) const {
    const Json* owner = jsonOf(slot.part);
    const Json* written = owner != nullptr ? owner->find(keyOf(slot.role)) : nullptr;
    if (written == nullptr || written->kind != Json::Kind::List) {
        return written != nullptr && written->kind == Json::Kind::String ? written->text : "";
    }
    std::string text;
    std::string_view separator;
    for (const Json& line : written->items) {
        if (line.kind == Json::Kind::String) {
            text.append(std::exchange(separator, "\n")).append(line.text);
        }
    }
    return text;
}

SourceId MachineModel::idOf(ScriptSlot slot) const {
    if (const MachineScript found = script(slot)) {
        return found->id();
    }
    const MachinePart part = slot.part;
    std::string prefix;
    if (part.kind == Kind::Transition) {
        prefix = part.owner().kind == Kind::AnyState ? "anyState" : nameOf(part.owner()) + ".transitions";
        prefix += '[' + std::to_string(part.priority) + "].";
    } else if (part.kind == Kind::State || part.kind == Kind::Concurrent) {
        prefix = nameOf(part) + '.';
    }
    return {file()->id().document, prefix + std::string(keyOf(slot.role))};
}

std::optional<ScriptSlot> MachineModel::findSlot(const std::string& idPart) const {
    const auto found = slotsById_.find(idPart);
    return found == slotsById_.end() ? std::nullopt : std::optional(found->second);
}

MachinePart MachineModel::partAt(std::uint32_t offset) const {
    const State* state = holding(definition_.states, offset);
    const MachinePart owner =
        state != nullptr ? MachinePart::state(indexIn(definition_.states, state)) : MachinePart::anyState();
    if (const Transition* found = holding(transitionsOf(owner), offset)) {
        return MachinePart::transition(owner, indexIn(transitionsOf(owner), found));
    }
    if (state != nullptr) {
        return owner;
    }
    if (const ConcurrentScript* found = holding(definition_.concurrent, offset)) {
        return MachinePart::concurrent(indexIn(definition_.concurrent, found));
    }
    if (const MachineVariable* found = holding(definition_.variables, offset)) {
        return MachinePart::variable(indexIn(definition_.variables, found));
    }
    return MachinePart::machine();
}

const Json* MachineModel::jsonOf(MachinePart part) const {
    if (!has(part)) {
        return nullptr;
    }
    switch (part.kind) {
    case Kind::State: return itemAt(json_.find("states"), definition_.states[part.index].range);
    case Kind::Concurrent: return itemAt(json_.find("concurrent"), definition_.concurrent[part.index].range);
    case Kind::Variable: return itemAt(json_.find("variables"), definition_.variables[part.index].range);
    case Kind::Transition:
        return itemAt(jsonOf(part.owner())->find(part.owner().kind == Kind::State ? "transitions" : "anyState"),
                      transition(part).range);
    case Kind::Group: return nthObject(json_.find("layout")->find("groups"), part.index);
    case Kind::Note: return nthObject(json_.find("layout")->find("notes"), part.index);
    default: return &json_;
    }
}

} // namespace cantrip
