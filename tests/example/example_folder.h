#pragma once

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

} // namespace cantrip
