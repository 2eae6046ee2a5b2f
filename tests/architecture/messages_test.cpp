// Reads every messages.h, so that no message can be left out of the test.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <regex>
#include <set>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

/// The string literals of one declaration, with adjacent ones joined.
std::vector<std::string> stringsIn(const std::string& declaration) {
    static const std::regex piece(R"re(R"\((.*?)\)"|"((?:[^"\\]|\\.)*)"|,)re");
    std::vector<std::string> strings(1);
    for (std::sregex_iterator at(declaration.begin(), declaration.end(), piece), end; at != end; ++at) {
        if (at->str() == ",") {
            strings.emplace_back();
        } else {
            strings.back() += at->str(1) + at->str(2);
        }
    }
    return strings;
}

/// Such as "{0}". A brace that is neither doubled nor part of one counts as itself.
std::set<std::string> placeholdersIn(const std::string& text) {
    static const std::regex mark(R"(\{\{|\}\}|(\{\d+\}|[{}]))");
    std::set<std::string> found(std::sregex_token_iterator(text.begin(), text.end(), mark, 1), {});
    found.erase("");
    return found;
}

void expectBothLanguages(const std::string& declaration) {
    SCOPED_TRACE(declaration);
    const std::vector<std::string> strings = stringsIn(declaration);
    ASSERT_EQ(strings.size(), 3U);
    const std::set<std::string> placeholders = placeholdersIn(strings[1]);
    EXPECT_EQ(placeholders, placeholdersIn(strings[2]));
    EXPECT_FALSE(placeholders.contains("{") || placeholders.contains("}"));
    const bool hasWords = std::ranges::any_of(strings[1], [](char each) { return each >= 'a' && each <= 'z'; });
    EXPECT_TRUE(!hasWords || strings[1] != strings[2]);
}

TEST(Messages, UseTheSamePlaceholdersInBothLanguages) {
    const char* const root = std::getenv("CANTRIP_SOURCE_DIR");
    ASSERT_NE(root, nullptr) << "run this through ctest";
    std::size_t messages = 0;
    for (const char* top : {"core", "app", "editor"}) {
        for (const fs::path& path : fs::recursive_directory_iterator(fs::path(root) / top)) {
            std::ifstream text(path.filename() == "messages.h" ? path : fs::path());
            std::string declaration;
            for (std::string line; std::getline(text, line);) {
                if (!declaration.empty() || line.starts_with("inline constexpr Message ")) {
                    declaration += line;
                }
                if (declaration.ends_with("\"};")) {
                    expectBothLanguages(declaration);
                    declaration.clear();
                    ++messages;
                }
            }
            EXPECT_EQ(declaration, "") << path;
        }
    }
    EXPECT_GT(messages, 150U);
}

} // namespace
} // namespace cantrip
