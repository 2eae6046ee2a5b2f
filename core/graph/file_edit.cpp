#include "core/graph/file_edit.h"

#include "core/graph/messages.h"

#include <algorithm>
#include <ranges>

namespace cantrip {
namespace {

namespace say = graph_messages;
using Kind = MachinePart::Kind;
using Shape = JsonDraft::Shape;

/// One order serves every object of the format.
constexpr auto keyOrder = std::to_array<std::string_view>(
    {"format", "domain", "variables", "start",  "onStart",     "onStop",    "name",   "type",       "value",   "to",
     "on",     "when",   "do",        "run",    "mode",        "retrigger", "repeat", "final",      "machine", "check",
     "enter",  "update", "exit",      "resume", "transitions", "anyState",  "states", "concurrent", "groups",  "notes",
     "layout", "text",   "x",         "y",      "width",       "height",    "color"});

bool isString(const JsonDraft& value, std::string_view text) {
    return value.read() != nullptr && value.kind() == Json::Kind::String && value.read()->text == text;
}

void setNumber(JsonDraft& object, std::string_view key, int value) {
    FileEdit::set(object, key, JsonDraft::literal(std::to_string(std::clamp(value, -farthestSpot, farthestSpot))));
}

/// Items that are not text are mistakes, which no editor of the script shows. They stay.
void setLines(JsonDraft& list, std::string_view text) {
    std::vector<JsonDraft*> lines;
    for (const auto& item : list.items()) {
        if (item->kind() == Json::Kind::String) {
            lines.push_back(item.get());
        }
    }
    std::size_t count = 0;
    for (const auto piece : std::views::split(text, '\n')) {
        const std::string_view line(piece.begin(), piece.end());
        if (count >= lines.size()) {
            list.append(JsonDraft::string(line));
        } else if (!isString(*lines[count], line)) {
            lines[count]->assign(JsonDraft::string(line));
        }
        ++count;
    }
    while (count < lines.size()) {
        list.remove(lines[count++]);
    }
}

} // namespace

void MachineDraft::refuse(Refusal refusal) {
    if (!refusal_) {
        refusal_ = std::move(refusal);
    }
}

void MachineDraft::setText(std::string text) {
    if (refusal_ || text == model_->file()->text()) {
        return;
    }
    auto next = std::make_shared<const MachineModel>(makeSource(model_->file()->id().document, std::move(text)));
    if (next->definition().readable) {
        model_ = std::move(next);
    } else {
        const Diagnostic& cause = next->definition().problems.front();
        refuse({cause.message, cause.arguments});
    }
}

std::string_view keyOf(Kind kind) {
    constexpr auto keys = std::to_array<std::string_view>(
        {"", "states", "anyState", "transitions", "concurrent", "onStart", "onStop", "variables", "groups", "notes"});
    return keys.at(static_cast<std::size_t>(kind));
}

FileEdit::FileEdit(MachineDraft& draft)
    : draft_(draft), model_(draft.model()),
      root_(model_->definition().readable ? JsonDraft(model_->json(), model_->file()->text())
                                          : JsonDraft::container(Json::Kind::Object, Shape::Usual)) {
    if (!model_->definition().readable) {
        draft.refuse({&say::unreadable});
    }
}

JsonDraft& FileEdit::node(MachinePart part) {
    return *root_.locate(*model_->jsonOf(part));
}

JsonDraft& FileEdit::container(JsonDraft& parent, std::string_view key, Json::Kind kind, Shape shape) {
    JsonDraft* found = parent.find(key);
    if (found != nullptr && found->kind() == kind) {
        found->reshapeIfEmpty(shape);
        return *found;
    }
    if (found != nullptr && found->read() != nullptr &&
        !(found->read()->text.empty() && found->read()->items.empty())) {
        draft_.refuse({&say::wrongKind, {std::string(key)}});
    }
    return set(parent, key, JsonDraft::container(kind, shape));
}

JsonDraft& FileEdit::layout() {
    return container(root_, "layout", Json::Kind::Object, Shape::Block);
}

JsonDraft& FileEdit::listOf(MachinePart part) {
    if (part.kind == Kind::Transition) {
        const MachinePart owner = part.owner();
        return container(node(owner), keyOf(owner.kind == Kind::State ? part.kind : owner.kind), Json::Kind::List,
                         Shape::Block);
    }
    return container(part.isPanel() ? layout() : root_, keyOf(part.kind), Json::Kind::List, Shape::Block);
}

MachinePart FileEdit::append(MachinePart like, JsonDraft object) {
    const bool isTransition = like.kind == Kind::Transition;
    const MachinePart list{like.kind, isTransition ? like.index : 0};
    const std::size_t place =
        (isTransition ? model_->transitionsOf(like.owner()).size() : model_->count(like.kind)) + appended_[list]++;
    if (const std::size_t most = like.kind == Kind::Variable ? mostMachineVariables : mostMachineEntries;
        place >= most) {
        draft_.refuse({&say::tooMany, {std::to_string(most), std::string(keyOf(like.kind))}});
    }
    listOf(like).append(std::move(object));
    return isTransition ? MachinePart::transition(like.owner(), place) : MachinePart{like.kind, place};
}

void FileEdit::remove(MachinePart part) {
    JsonDraft& list = listOf(part);
    list.remove(&node(part));
    if (list.items().empty() && part.kind != Kind::State) {
        JsonDraft& holder = part.kind == Kind::Transition ? node(part.owner()) : root_;
        (part.isPanel() ? layout() : holder).remove(&list);
    }
}

JsonDraft& FileEdit::set(JsonDraft& object, std::string_view key, JsonDraft value) {
    return object.set(key, std::move(value), keyOrder);
}

void FileEdit::setText(JsonDraft& object, std::string_view key, std::string_view text) {
    if (const JsonDraft* found = object.find(key); text.empty()) {
        object.remove(found);
    } else if (found == nullptr || !isString(*found, text)) {
        set(object, key, JsonDraft::string(text));
    }
}

void FileEdit::setFlag(JsonDraft& object, std::string_view key, bool on) {
    if (on) {
        set(object, key, JsonDraft::literal("true"));
    } else {
        object.remove(key);
    }
}

void FileEdit::setScript(ScriptSlot slot, std::string_view text) {
    const std::string before = model_->scriptText(slot);
    if (text == before) {
        return;
    }
    JsonDraft& owner = node(slot.part);
    const std::string_view key = keyOf(slot.role);
    JsonDraft* written = owner.find(key);
    const bool wasList = written != nullptr && written->kind() == Json::Kind::List;
    // A list of one line, and a string of several, were someone's choice.
    const bool hadLines = before.contains('\n');
    const bool asList = text.contains('\n') ? wasList || !hadLines : wasList && !hadLines;
    const bool holdsMore = wasList && std::ranges::any_of(written->items(), [](const auto& item) {
                               return item->kind() != Json::Kind::String;
                           });
    if ((text.empty() || !asList) && !holdsMore) {
        setText(owner, key, text);
    } else {
        setLines(wasList ? *written : set(owner, key, JsonDraft::container(Json::Kind::List, Shape::Block)), text);
    }
}

JsonDraft& FileEdit::look(MachinePart part) {
    if (part.isPanel()) {
        return node(part);
    }
    if (part.kind != Kind::State && part.kind != Kind::Concurrent) {
        return container(layout(), keyOf(part.kind), Json::Kind::Object, Shape::OneLine);
    }
    std::vector<std::string>& keys = layoutKeys_[part.kind];
    if (keys.empty()) {
        keys = layoutKeys(model_->definition(), part.kind);
    }
    return look(part.kind, keys[part.index]);
}

JsonDraft& FileEdit::look(Kind kind, std::string_view key) {
    JsonDraft& entries = container(layout(), keyOf(kind), Json::Kind::Object, Shape::Block);
    JsonDraft* found = entries.find(key);
    // Not `set`, which would give a state that is called "name" the place of that key.
    return found != nullptr && found->kind() == Json::Kind::Object
               ? *found
               : entries.set(key, JsonDraft::container(Json::Kind::Object, Shape::OneLine));
}

void FileEdit::setSpot(JsonDraft& look, Spot spot) {
    setNumber(look, "x", spot.x);
    setNumber(look, "y", spot.y);
}

void FileEdit::setExtent(JsonDraft& look, Extent extent) {
    setNumber(look, "width", std::max(extent.width, 1));
    setNumber(look, "height", std::max(extent.height, 1));
}

std::vector<FileEdit::Survivor> FileEdit::survivors(Kind kind) const {
    std::vector<Survivor> all;
    for (const MachinePart& part : model_->all(kind)) {
        all.push_back({part.index, model_->nameOf(part)});
    }
    return all;
}

void FileEdit::rekeyLayout(Kind kind, const std::vector<Survivor>& survivors) {
    JsonDraft* const all = root_.find("layout");
    JsonDraft* const entries = all != nullptr ? all->find(keyOf(kind)) : nullptr;
    if (entries == nullptr || entries->kind() != Json::Kind::Object) {
        return;
    }
    std::vector<std::string_view> names;
    std::ranges::transform(survivors, std::back_inserter(names),
                           [](const Survivor& each) { return std::string_view(each.name); });
    const std::vector<std::string> before = layoutKeys(model_->definition(), kind);
    const std::vector<std::string> after = layoutKeys(names);
    std::map<std::string_view, std::string_view> renamed;
    for (std::size_t index = 0; index < survivors.size(); ++index) {
        renamed[before[survivors[index].index]] = after[index];
    }
    // An entry that belongs to nothing stays, unless its key is now wanted.
    std::set<std::string_view> spokenFor(before.begin(), before.end());
    spokenFor.insert(after.begin(), after.end());
    for (std::size_t index = entries->items().size(); index-- > 0;) {
        JsonDraft& entry = *entries->items()[index];
        if (const auto found = renamed.find(entry.key()); found != renamed.end()) {
            entry.rename(std::string(found->second));
        } else if (spokenFor.contains(entry.key())) {
            entries->remove(&entry);
        }
    }
    if (entries->items().empty()) {
        all->remove(entries);
    }
}

void FileEdit::commit() {
    if (!draft_.refusal()) {
        draft_.setText(root_.print());
    }
}

FreeNames::FreeNames(const MachineModel& model, Kind kind) {
    if (kind == Kind::Variable) {
        for (const MachineVariable& variable : model.definition().variables) {
            taken_.insert(variable.name.text);
        }
    } else {
        std::ranges::move(layoutKeys(model.definition(), kind), std::inserter(taken_, taken_.end()));
    }
}

std::string FreeNames::take(std::string_view wanted) {
    std::string name(wanted);
    const std::string stem(wanted.substr(0, wanted.find_last_not_of("0123456789") + 1));
    std::size_t& number = lastNumbers_.try_emplace(stem, 1).first->second;
    while (!taken_.insert(name).second) {
        name = stem + std::to_string(++number);
    }
    return name;
}

} // namespace cantrip
