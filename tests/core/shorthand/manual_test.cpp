// Plays every sample of docs/objects.md.
#include "tests/core/shorthand/played.h"

#include <filesystem>
#include <fstream>

namespace cantrip {
namespace {

TEST(ObjectManual, EverySamplePlaysWithoutAMistake) {
    const char* const root = std::getenv("CANTRIP_SOURCE_DIR");
    ASSERT_NE(root, nullptr) << "run this through ctest";
    std::ifstream page(std::filesystem::path(root) / "docs/objects.md");
    std::vector<std::string> told;
    for (std::string line; std::getline(page, line);) {
        if (line != "```object") {
            continue;
        }
        std::string sample;
        while (std::getline(page, line) && line != "```") {
            sample += line + '\n';
        }
        told.push_back(played(sample, 5));
    }
    EXPECT_THAT(told, testing::ElementsAre("", "2", "", ""));
}

} // namespace
} // namespace cantrip
