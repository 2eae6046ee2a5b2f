// A scene as its file describes it. Reading takes any bytes, and a mistake spoils only the entry that holds it.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/value.h"

namespace cantrip {

inline constexpr int sceneFormat = 1;

enum class Shape : std::uint8_t { Box, Sphere, Cylinder };

struct SceneObject {
    std::string name;
    /// One unit across before it is scaled. A cylinder stands upright.
    Shape shape = Shape::Box;
    Vector position;
    /// In degrees: about z, then x, then y.
    Vector rotation;
    Vector scale{1, 1, 1};
    Vector velocity;
    /// With 0 it does not fall or get pushed.
    float mass = 0;
    /// "#rrggbb", or empty for the theme's own.
    std::string color;
    /// As the file spells them, relative to its folder. Empty for none.
    std::string script;
    std::string machine;

    bool operator==(const SceneObject&) const = default;
};

struct Scene {
    SourcePtr file;
    Vector gravity{0, -9.81F, 0};
    /// One for each entry of the file, in its order.
    std::vector<SceneObject> objects;
    /// Where each of them stands in the file.
    std::vector<Range> places;
    Diagnostics problems;
    /// False if the file is no scene at all, or one of a newer format. It must not be edited as a picture then.
    bool readable = false;
};

Scene readScene(const SourcePtr& file);
/// The document that a scene means by an object's `script` or `machine`.
std::string documentNamed(const Source& scene, std::string_view path);

} // namespace cantrip
