// Holds every #include to the rules of docs/architecture.md.
#include <gmock/gmock.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>

namespace cantrip {
namespace {

namespace fs = std::filesystem;

enum class Layer : std::uint8_t { Runtime, Tool, Editor, Panel, Program };

struct Module {
    std::string_view folder;
    Layer layer;
};

/// Each may use only those before it.
constexpr auto modules = std::to_array<Module>({
    {"core/base/", Layer::Runtime},      {"core/syntax/", Layer::Runtime},    {"core/json/", Layer::Runtime},
    {"core/catalogue/", Layer::Runtime}, {"core/check/", Layer::Runtime},     {"core/vm/", Layer::Runtime},
    {"core/fsm/", Layer::Runtime},       {"core/bundle/", Layer::Runtime},    {"core/record/", Layer::Runtime},
    {"core/link/", Layer::Runtime},      {"core/bindings/", Layer::Runtime},  {"core/stage/", Layer::Tool},
    {"core/tables/", Layer::Tool},       {"core/project/", Layer::Tool},      {"core/assist/", Layer::Tool},
    {"core/debug/", Layer::Tool},        {"core/graph/", Layer::Tool},        {"core/refactor/", Layer::Tool},
    {"core/reference/", Layer::Tool},    {"editor/common/", Layer::Editor},   {"editor/document/", Layer::Editor},
    {"editor/script/", Layer::Editor},   {"editor/catalogue/", Layer::Panel}, {"editor/graph/", Layer::Panel},
    {"editor/table/", Layer::Panel},     {"editor/debugger/", Layer::Panel},  {"editor/stage/", Layer::Panel},
    {"editor/search/", Layer::Panel},    {"editor/shell/", Layer::Editor},    {"app/cli/", Layer::Program},
    {"app/studio/", Layer::Program},
});

auto moduleOf(std::string_view file) {
    return std::ranges::find_if(modules, [&](const Module& each) { return file.starts_with(each.folder); });
}

/// Empty if the file may include that, which is spelt with its quotes or angle brackets.
std::string_view brokenRule(std::string_view file, std::string_view include) {
    const auto user = moduleOf(file);
    if (user == modules.end()) {
        return "its folder is not among the modules";
    }
    const bool headless = file.starts_with("core/") || file.starts_with("app/cli/");
    if (include.starts_with("<Qsci")) {
        return user->folder == "editor/script/" ? "" : "only editor/script uses QScintilla";
    }
    if (headless && (include.starts_with("<Q") || include.starts_with("\"editor/"))) {
        return "core and the command line need no Qt";
    }
    if (user->layer == Layer::Runtime && (include.starts_with("<unicode/") || include.starts_with("<spdlog/"))) {
        return "a game links neither ICU nor spdlog";
    }
    const auto used = moduleOf(include.substr(1));
    if (used == modules.end()) {
        return include.starts_with('<') || include.ends_with(".moc\"") || include.ends_with(".inc\"")
                   ? ""
                   : "includes start at the repository's root";
    }
    if (used != user && used->layer == user->layer && (used->layer == Layer::Panel || used->layer == Layer::Program)) {
        return "panels and programs never include each other";
    }
    return used > user ? "a module uses only those before it" : "";
}

TEST(Layering, RulesTellRightFromWrong) {
    EXPECT_EQ(brokenRule("core/vm/a.cpp", R"("core/check/b.h")"), "");
    EXPECT_EQ(brokenRule("editor/shell/a.cpp", R"("editor/table/b.h")"), "");
    EXPECT_EQ(brokenRule("editor/script/a.cpp", "<Qsci/qsciscintilla.h>"), "");
    EXPECT_NE(brokenRule("core/check/a.cpp", R"("core/vm/b.h")"), "");
    EXPECT_NE(brokenRule("core/check/a.cpp", R"("../vm/b.h")"), "");
    EXPECT_NE(brokenRule("core/debug/a.cpp", "<QString>"), "");
    EXPECT_NE(brokenRule("core/vm/a.cpp", "<unicode/ucnv.h>"), "");
    EXPECT_NE(brokenRule("editor/table/a.cpp", R"("editor/graph/b.h")"), "");
    EXPECT_NE(brokenRule("editor/shell/a.cpp", "<Qsci/qsciscintilla.h>"), "");
    EXPECT_NE(brokenRule("core/misc/a.cpp", "<string>"), "");
}

TEST(Layering, EveryIncludeKeepsTheRules) {
    const char* const root = std::getenv("CANTRIP_SOURCE_DIR");
    ASSERT_NE(root, nullptr) << "run this through ctest";
    std::size_t includes = 0;
    for (const char* top : {"core", "editor", "app"}) {
        std::error_code absent;
        for (const fs::path& path : fs::recursive_directory_iterator(fs::path(root) / top, absent)) {
            if (path.extension() != ".h" && path.extension() != ".cpp") {
                continue;
            }
            const std::string file = path.lexically_relative(root).generic_string();
            std::ifstream text(path);
            for (std::string line; std::getline(text, line);) {
                if (constexpr std::string_view directive = "#include "; line.starts_with(directive)) {
                    const std::string rest = line.substr(directive.size());
                    EXPECT_EQ(brokenRule(file, rest.substr(0, rest.find(' '))), "") << file << ": " << line;
                    ++includes;
                }
            }
        }
    }
    EXPECT_GT(includes, 100U);
}

} // namespace
} // namespace cantrip
