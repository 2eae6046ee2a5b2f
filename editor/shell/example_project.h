// The examples are built into the studio, so that the welcome page can offer them anywhere.
#pragma once

#include "core/project/files.h"

namespace cantrip {

struct Example {
    /// In resources/examples.
    std::string_view folder;
    std::string_view firstDocument;
};

inline constexpr Example emberKeep{"ember-keep", "tables/Skill.xlsx"};
inline constexpr Example puzzleRoom{"puzzle-room", "room.scene.json"};

/// Copies it into `parent`, and gives the file to start with. If a copy is there already, it is left as the designer
/// made it, and this gives its folder.
Result<Path> copyExampleProject(const Example& which, const Path& parent);

} // namespace cantrip
