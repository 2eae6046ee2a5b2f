#include "core/stage/scene.h"

#include "core/fsm/definition.h"
#include "core/json/json_reader.h"
#include "core/stage/messages.h"
#include "core/stage/stage_limits.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

namespace cantrip {
namespace {

namespace say = stage_messages;
using Kind = Json::Kind;

constexpr std::array<std::string_view, 3> shapeNames{"box", "sphere", "cylinder"};

bool endsWithInAnyCase(std::string_view text, std::string_view lowerEnding) {
    return text.size() >= lowerEnding.size() &&
           std::ranges::equal(text.substr(text.size() - lowerEnding.size()), lowerEnding,
                              [](unsigned char given, char wanted) { return std::tolower(given) == wanted; });
}

class SceneReader {
public:
    explicit SceneReader(Scene& scene) : scene_(scene), json_(scene.file, scene.problems) {}

    void read() {
        const std::optional<Json> root = json_.readDocument(sceneFormat);
        if (!root) {
            return;
        }
        json_.warnOfMisspeltKeys(*root, {"format", "gravity", "objects"});
        scene_.gravity = vector(*root, "gravity", scene_.gravity);
        const std::size_t errorsBefore = json_.errorCount();
        const Json* list = json_.member(*root, "objects", Kind::List);
        if (list != nullptr && list->items.size() > stage_limits::things) {
            json_.report(say::tooManyEntries, list->keyRange, {std::to_string(stage_limits::things)});
        }
        scene_.readable = json_.errorCount() == errorsBefore;
        if (list == nullptr || !scene_.readable) {
            return;
        }
        json_.items(*root, "objects", Kind::Object);
        for (const Json& entry : list->items) {
            scene_.objects.push_back(entry.kind == Kind::Object ? object(entry) : SceneObject{});
            scene_.places.push_back(entry.range);
        }
    }

private:
    SceneObject object(const Json& entry) {
        json_.warnOfMisspeltKeys(entry, {"name", "shape", "position", "rotation", "scale", "velocity", "mass", "color",
                                         "script", "machine"});
        return {.name = name(entry),
                .shape = shape(entry),
                .position = vector(entry, "position", {}),
                .rotation = vector(entry, "rotation", {}),
                .scale = vector(entry, "scale", {1, 1, 1}),
                .velocity = vector(entry, "velocity", {}),
                .mass = mass(entry),
                .color = color(entry),
                .script = file(entry, "script", ".object"),
                .machine = file(entry, "machine", ".fsm.json")};
    }

    std::string name(const Json& entry) {
        const Json* given = json_.required(entry, "name", Kind::String);
        if (given != nullptr && given->text.empty()) {
            json_.report(say::emptyName, given->range);
        }
        return given != nullptr ? given->text : std::string();
    }

    Shape shape(const Json& entry) {
        const Json* given = json_.member(entry, "shape", Kind::String);
        if (given == nullptr) {
            return Shape::Box;
        }
        const auto index = std::ranges::find(shapeNames, given->text) - shapeNames.begin();
        if (index == std::ssize(shapeNames)) {
            json_.report(say::unknownShape, given->range, {quoteJson(shorten(given->text, 40))});
            return Shape::Box;
        }
        return static_cast<Shape>(index);
    }

    Vector vector(const Json& entry, std::string_view key, Vector fallback) {
        const Json* given = entry.find(key);
        if (given == nullptr || given->kind == Kind::Null) {
            return fallback;
        }
        if (given->kind == Kind::List && given->items.size() == 3) {
            const std::optional<float> x = given->items[0].toFloat();
            const std::optional<float> y = given->items[1].toFloat();
            const std::optional<float> z = given->items[2].toFloat();
            if (x && y && z) {
                return {*x, *y, *z};
            }
        }
        json_.report(say::needsThreeNumbers, given->range, {std::string(key)});
        return fallback;
    }

    float mass(const Json& entry) {
        const Json* given = json_.member(entry, "mass", Kind::Number);
        if (given == nullptr) {
            return 0;
        }
        const float value = given->toFloat().value_or(-1);
        if (value != 0 && (value < 0.001F || value > 1e6F)) {
            json_.report(say::badMass, given->range);
            return 0;
        }
        return value;
    }

    std::string color(const Json& entry) {
        const Json* given = json_.member(entry, "color", Kind::String);
        if (given == nullptr || given->text.empty()) {
            return {};
        }
        const std::string& text = given->text;
        if (text.size() != 7 || text[0] != '#' || text.find_first_not_of("0123456789abcdefABCDEF", 1) != text.npos) {
            json_.report(say::badColor, given->range, {quoteJson(shorten(text, 40))});
            return {};
        }
        return text;
    }

    std::string file(const Json& entry, std::string_view key, std::string_view ending) {
        const Json* given = json_.member(entry, key, Kind::String);
        if (given == nullptr || given->text.empty()) {
            return {};
        }
        if (!endsWithInAnyCase(given->text, ending)) {
            json_.report(say::wrongEnding, given->range, {std::string(key), std::string(ending)});
            return {};
        }
        return given->text;
    }

    Scene& scene_;
    JsonReader json_;
};

} // namespace

Scene readScene(const SourcePtr& file) {
    Scene scene{.file = file};
    SceneReader(scene).read();
    return scene;
}

std::string documentNamed(const Source& scene, std::string_view path) {
    // A machine names its sub-machines by the same rule.
    return subMachineDocument({.file = makeSource(scene.id().document, {})}, {.machine = {std::string(path)}});
}

} // namespace cantrip
