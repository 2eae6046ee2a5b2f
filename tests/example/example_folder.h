#pragma once

#include "core/project/export.h"
#include "tests/support/scratch_folder.h"

#include <cstdlib>
#include <filesystem>
#include <stdexcept>

namespace cantrip {

inline std::filesystem::path exampleFolder() {
    const char* const root = std::getenv("CANTRIP_SOURCE_DIR");
    if (root == nullptr) {
        throw std::runtime_error("CANTRIP_SOURCE_DIR is not set: run this through ctest");
    }
    return std::filesystem::path(root) / "resources/examples/ember-keep";
}

/// Exports the project, and has the game's scripts open the bundle.
template <class Scripts>
bool openExported(Scripts& scripts, const std::filesystem::path& project = exampleFolder()) {
    const ScratchFolder folder;
    Diagnostics stale;
    return saveBundle(folder / "ember.bundle", bundleOf(**Project::open(project), stale)) && stale.empty() &&
           scripts.open(folder / "ember.bundle");
}

} // namespace cantrip
