#include "core/graph/scene_edits.h"

#include "core/assist/project_file_edits.h"
#include "core/graph/machine_paths.h"
#include "core/graph/messages.h"
#include "core/project/files.h"
#include "core/stage/messages.h"
#include "core/stage/stage_limits.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <optional>
#include <utility>

namespace cantrip {
namespace {

using Kind = Json::Kind;
using Layout = JsonDraft::Shape;

constexpr auto keyOrder =
    std::to_array<std::string_view>({"format", "gravity", "objects", "name", "shape", "position", "rotation", "scale",
                                     "velocity", "mass", "color", "script", "machine"});
constexpr auto shapeNames = std::to_array<std::string_view>({"box", "sphere", "cylinder"});
constexpr std::array components{&Vector::x, &Vector::y, &Vector::z};
constexpr std::array vectorKeys{std::pair{"position", &SceneObject::position},
                                std::pair{"rotation", &SceneObject::rotation}, std::pair{"scale", &SceneObject::scale},
                                std::pair{"velocity", &SceneObject::velocity}};
constexpr std::array textKeys{std::pair{"color", &SceneObject::color}, std::pair{"script", &SceneObject::script},
                              std::pair{"machine", &SceneObject::machine}};

JsonDraft number(float value) {
    return JsonDraft::literal(value == 0 ? "0" : std::format("{}", value));
}

/// A sum as a person would write it: 0.1 and 0.2 make 0.3.
float tidySum(float value, double change) {
    constexpr double places = 10'000;
    return change == 0 ? value
                       : static_cast<float>(std::round((static_cast<double>(value) + change) * places) / places);
}

const ThingView* findThing(std::span<const ThingView> things, ThingId id) {
    const auto found = std::ranges::lower_bound(things, id, {}, &ThingView::id);
    return found != things.end() && found->id == id ? &*found : nullptr;
}

} // namespace

SceneDraft::SceneDraft(const Scene& scene) : scene_(scene), objects_(scene.objects), entries_(objects_.size()) {
    Diagnostics ignored;
    json_ = scene.readable ? parseJson(scene.file, ignored) : std::nullopt;
    if (!json_) {
        refusal_ = Refusal{&graph_messages::unreadableScene, {}};
        return;
    }
    JsonDraft* list = root_.emplace(*json_, scene.file->text()).find("objects");
    for (std::size_t index = 0; index < objects_.size(); ++index) {
        names_.insert(objects_[index].name);
        entries_[index] = list->items()[index].get();
    }
}

std::string SceneDraft::freshName(const std::string& wanted) {
    std::string name = wanted;
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::size_t& last = lastNumbers_.try_emplace(stem, 1).first->second;
    while (!names_.insert(name).second) {
        name = stem + std::to_string(++last);
    }
    return name;
}

ThingId SceneDraft::append(JsonDraft entry, SceneObject object) {
    JsonDraft* list = root_ ? root_->find("objects") : nullptr;
    if (root_ && (list == nullptr || list->kind() == Kind::Null)) {
        list = &root_->set("objects", JsonDraft::container(Kind::List, Layout::Block), keyOrder);
    }
    if (list != nullptr && list->items().size() >= stage_limits::things) {
        refusal_ = Refusal{&stage_messages::tooManyEntries, {std::to_string(stage_limits::things)}};
    }
    if (list != nullptr) {
        list->reshapeIfEmpty(Layout::Block);
    }
    entries_.push_back(list != nullptr ? &list->append(std::move(entry)) : nullptr);
    objects_.push_back(std::move(object));
    return static_cast<ThingId>(objects_.size());
}

ThingId SceneDraft::add(SceneObject object) {
    const ThingId id = append(JsonDraft::container(Kind::Object, Layout::Usual), {});
    object.name = freshName(object.name);
    set(id, object);
    return id;
}

ThingId SceneDraft::duplicate(ThingId id, Vector offset) {
    SceneObject copy = object(id);
    const JsonDraft* entry = entries_[id - 1];
    const Json* read = entry != nullptr ? entry->read() : nullptr;
    const ThingId made = read != nullptr ? append(JsonDraft(*read, scene_.file->text()), scene_.objects[id - 1])
                                         : append(JsonDraft::container(Kind::Object, Layout::Usual), {});
    copy.name = freshName(copy.name);
    set(made, copy);
    move(made, offset);
    return made;
}

void SceneDraft::remove(ThingId id) {
    if (const JsonDraft* entry = std::exchange(entries_.at(id - 1), nullptr); entry != nullptr && root_) {
        root_->find("objects")->remove(entry);
    }
}

void SceneDraft::move(ThingId id, Vector by) {
    SceneObject moved = object(id);
    for (const auto component : components) {
        moved.position.*component = tidySum(moved.position.*component, by.*component);
    }
    set(id, moved);
}

void SceneDraft::setVector(JsonDraft& holder, std::string_view key, Vector was, Vector wanted) {
    if (was == wanted) {
        return;
    }
    JsonDraft* list = holder.find(key);
    const auto isNumber = [](const auto& item) { return item->read() == nullptr || item->read()->toFloat(); };
    const bool isSound = list != nullptr && list->kind() == Kind::List && list->items().size() == components.size() &&
                         std::ranges::all_of(list->items(), isNumber);
    if (!isSound) {
        list = &holder.set(key, JsonDraft::container(Kind::List, Layout::OneLine), keyOrder);
    }
    for (std::size_t index = 0; index < components.size(); ++index) {
        const float value = wanted.*components[index];
        if (!std::isfinite(value)) {
            refusal_ = Refusal{&graph_messages::notFinite, {std::string(key)}};
        }
        if (!isSound) {
            list->append(number(value));
        } else if (value != was.*components[index]) {
            list->items()[index]->assign(number(value));
        }
    }
}

void SceneDraft::set(ThingId id, const SceneObject& wanted) {
    const SceneObject was = std::exchange(objects_.at(id - 1), wanted);
    JsonDraft* entry = entries_[id - 1];
    if (entry == nullptr || was == objects_[id - 1]) {
        return;
    }
    if (entry->kind() != Kind::Object) {
        refusal_ = Refusal{&graph_messages::wrongKind, {"objects"}};
        return;
    }
    if (wanted.name != was.name) {
        entry->set("name", JsonDraft::string(wanted.name), keyOrder);
        if (wanted.name.empty()) {
            refusal_ = Refusal{&graph_messages::blankName, {}};
        }
    }
    if (wanted.shape != was.shape) {
        entry->set("shape", JsonDraft::string(shapeNames.at(std::to_underlying(wanted.shape))), keyOrder);
    }
    for (const auto& [key, member] : vectorKeys) {
        setVector(*entry, key, was.*member, wanted.*member);
    }
    if (const bool fits = wanted.mass >= 0.001F && wanted.mass <= 1e6F; !fits && wanted.mass != 0) {
        refusal_ = Refusal{&stage_messages::badMass, {}};
    } else if (wanted.mass != was.mass) {
        wanted.mass == 0 ? entry->remove("mass") : void(entry->set("mass", number(wanted.mass), keyOrder));
    }
    for (const auto& [key, member] : textKeys) {
        if (const std::string& text = wanted.*member; text != was.*member) {
            text.empty() ? entry->remove(key) : void(entry->set(key, JsonDraft::string(text), keyOrder));
        }
    }
}

void SceneDraft::setGravity(Vector gravity) {
    if (root_) {
        setVector(*root_, "gravity", scene_.gravity, gravity);
    }
}

void SceneDraft::follow(std::span<const ThingView> before, std::span<const ThingView> after) {
    for (const ThingView& old : before) {
        if (old.id > scene_.objects.size()) {
            continue;
        }
        const ThingView* now = findThing(after, old.id);
        if (now == nullptr) {
            remove(old.id);
            continue;
        }
        // Only the change counts: the stage may have moved it before the first view.
        SceneObject changed = object(old.id);
        for (const auto& [key, member] : vectorKeys) {
            for (const auto component : components) {
                float& value = changed.*member.*component;
                value = tidySum(value, static_cast<double>(now->object.*member.*component) -
                                           static_cast<double>(old.object.*member.*component));
            }
        }
        for (const auto member : {&SceneObject::name, &SceneObject::color}) {
            changed.*member = now->object.*member != old.object.*member ? now->object.*member : changed.*member;
        }
        changed.mass = now->object.mass != old.object.mass ? now->object.mass : changed.mass;
        set(old.id, changed);
    }
    for (const ThingView& made : after) {
        if (findThing(before, made.id) == nullptr) {
            SceneObject copy = made.object;
            for (std::string* path : {&copy.script, &copy.machine}) {
                *path = path->empty() ? *path : pathBetween(scene_.file->id().document, *path);
            }
            add(std::move(copy));
        }
    }
}

void SceneDraft::followRenamedPath(std::string_view from, std::string_view to) {
    const auto moved = [&](const std::string& document) {
        return isAtOrBelow(document, from) ? std::string(to) + document.substr(from.size()) : document;
    };
    const SourcePtr home = makeSource(moved(scene_.file->id().document), {});
    for (ThingId id = 1; id <= scene_.objects.size(); ++id) {
        SceneObject changed = object(id);
        for (std::string* path : {&changed.script, &changed.machine}) {
            const std::string wanted = path->empty() ? *path : moved(documentNamed(*scene_.file, *path));
            if (!path->empty() && documentNamed(*home, *path) != wanted) {
                *path = pathBetween(home->id().document, wanted);
            }
        }
        set(id, changed);
    }
}

Result<std::string> SceneDraft::text() const {
    if (refusal_ || !root_) {
        return refusal_.value_or(Refusal{&graph_messages::unreadableScene, {}});
    }
    return root_->print();
}

std::string newSceneText(const std::string& floorName, const std::string& objectName, const std::string& script) {
    const Scene empty = readScene(makeSource({}, std::format("{{\n  \"format\": {}\n}}\n", sceneFormat)));
    SceneDraft draft(empty);
    draft.add({.name = floorName, .position = {0, -0.25F, 0}, .scale = {12, 0.5F, 8}});
    draft.add({.name = objectName, .position = {0, 0.5F, 0}, .script = script});
    return *draft.text();
}

std::optional<std::string> withModuleSwitched(std::string_view projectFile, std::string_view module, bool on) {
    // It refuses a file that this version may not write, and leaves one alone that lists the module.
    if (withModule(projectFile, module) != projectFile) {
        return std::nullopt;
    }
    Diagnostics ignored;
    const std::optional<Json> json = parseJson(makeSource({}, std::string(projectFile)), ignored);
    if (!json) {
        return std::nullopt;
    }
    JsonDraft root(*json, projectFile);
    for (const auto& entry : root.find("modules")->items()) {
        const Json* file = entry->read()->find("file");
        if (file != nullptr && pathToUtf8(pathFromUtf8(file->text).lexically_normal()) == module) {
            on ? entry->remove("enabled") : void(entry->set("enabled", JsonDraft::literal("false")));
        }
    }
    return root.print();
}

} // namespace cantrip
