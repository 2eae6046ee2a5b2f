// Edits of a scene's file. Each touches only its own values, so layout, spelling and unknown keys survive.
#pragma once

#include "core/base/result.h"
#include "core/graph/json_draft.h"
#include "core/stage/stage.h"

#include <map>
#include <set>

namespace cantrip {

inline constexpr std::string_view sceneFileSuffix = ".scene.json";
inline constexpr std::string_view objectFileSuffix = ".object";

/// One pass over a scene's text. Ids are those of the scene that it began with, and what is added follows them. Once an
/// edit is refused, so is the whole draft.
class SceneDraft {
public:
    /// The scene must outlive it.
    explicit SceneDraft(const Scene& scene);
    SceneDraft(const SceneDraft&) = delete;
    SceneDraft& operator=(const SceneDraft&) = delete;

    const Scene& scene() const { return scene_; }
    /// With the edits so far. There must be one.
    const SceneObject& object(ThingId id) const { return objects_.at(id - 1); }

    /// Both number a name that is taken.
    ThingId add(SceneObject object);
    /// With its unknown keys too.
    ThingId duplicate(ThingId id, Vector offset);
    void remove(ThingId id);
    void move(ThingId id, Vector by);
    /// Writes what differs.
    void set(ThingId id, const SceneObject& wanted);
    void setGravity(Vector gravity);

    /// Does to the file what happened on a stage between two views of this scene.
    void follow(std::span<const ThingView> before, std::span<const ThingView> after);
    /// After a file or folder was renamed, which may have moved this scene, what it names, or both.
    void followRenamedPath(std::string_view from, std::string_view to);

    Result<std::string> text() const;

private:
    ThingId append(JsonDraft entry, SceneObject object);
    std::string freshName(const std::string& wanted);
    void setVector(JsonDraft& holder, std::string_view key, Vector was, Vector wanted);

    const Scene& scene_;
    std::optional<Json> json_;
    std::optional<JsonDraft> root_;
    std::vector<SceneObject> objects_;
    /// One for each object; null once it is removed.
    std::vector<JsonDraft*> entries_;
    std::set<std::string> names_;
    std::map<std::string, std::size_t> lastNumbers_;
    std::optional<Refusal> refusal_;
};

/// A floor, and on it an object with that name, which carries that script if one is given.
std::string newSceneText(const std::string& floorName, const std::string& objectName, const std::string& script = {});

/// The project file's text with a module that it lists switched on or off. Nothing if it does not list it.
std::optional<std::string> withModuleSwitched(std::string_view projectFile, std::string_view module, bool on);

} // namespace cantrip
