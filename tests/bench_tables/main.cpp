// Times `cantrip check` on a large workbook beside openpyxl merely reading it. Both run as whole programs, in turns.
#include "core/base/random.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/workbook_maker.h"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <format>
#include <print>

namespace cantrip {
namespace {

constexpr int columns = 20;
constexpr int rounds = 3;

constexpr const char* readWithOpenpyxl = "import openpyxl, sys\n"
                                         "for row in openpyxl.load_workbook(sys.argv[1], read_only=True).active"
                                         ".iter_rows(values_only=True): pass";

std::string scriptFor(Random& random, int rows) {
    const auto number = [&](int most) { return 1 + random.below(static_cast<std::uint64_t>(most)); };
    switch (number(4)) {
    case 1: return std::format("Damage(target, {} + row.Value3 * level)", number(900));
    case 2:
        return std::format("发射(创建火球(), target, Round(row.Value4 * 1.{}), Burn({}, 20))", number(99), number(9));
    case 3: return std::format("If(target.hp < {}, NewAction(Damage(target, 5); Learn({})))", number(99), number(rows));
    default: return std::format("for (n in Range(0, {})) {{\n    Damage(target, n + {})\n}}", number(5), number(999));
    }
}

void writeProject(const ScratchFolder& folder, int rows, std::uint64_t seed) {
    Random random(seed);
    MadeRows cells{{"Id", "Name", "OnCast"}};
    for (int column = 3; column < columns; ++column) {
        cells[0].emplace_back(std::format("Value{}", column));
    }
    for (int row = 1; row <= rows; ++row) {
        std::vector<MadeCell>& line = cells.emplace_back();
        line = {row, std::format("技能 {}", row), scriptFor(random, rows)};
        for (int column = 3; column < columns; ++column) {
            const std::uint64_t number = random.below(10'000);
            line.push_back(column % 3 == 0   ? MadeCell(number)
                           : column % 3 == 1 ? MadeCell(static_cast<double>(number) / 100)
                                             : MadeCell(std::format("kind_{}", number % 8)));
        }
    }
    folder.write("Skill.xlsx", makeWorkbook({{"Skill", std::move(cells)}}));
    folder.write("cantrip.json", R"({"format": 1, "catalogues": ["catalogue.json"],
        "tables": [{"file": "Skill.xlsx", "key": "Id", "columns": {"OnCast": {"domain": "Skill"}}}]})");
    folder.write("catalogue.json", R"({"format": 1,
        "types": [{"name": "Unit", "fields": [{"name": "hp", "type": "int"}]}],
        "domains": [{"name": "Skill", "parameters": [{"name": "target", "type": "Unit"}, {"name": "level", "type": "int"}]}],
        "methods": [{"name": "Damage", "parameters": [{"name": "to", "type": "Unit"}, {"name": "hp", "type": "int"}]},
                    {"name": "Learn", "parameters": [{"name": "skill", "type": "int", "ref": "Skill"}]},
                    {"name": "发射"}, {"name": "创建火球"}, {"name": "Burn"}]})");
}

struct Cost {
    double seconds = 0;
    long megabytes = 0;

    auto operator<=>(const Cost&) const = default;
};

template <class Start>
Cost await(const std::string& what, const Start& start) {
    const auto began = std::chrono::steady_clock::now();
    const pid_t child = start();
    int status = -1;
    rusage usage{};
    if (child <= 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        throw std::runtime_error(what + " failed");
    }
    return {std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count(), usage.ru_maxrss / 1024};
}

Cost run(std::vector<std::string> words) {
    std::vector<char*> arguments;
    std::ranges::transform(words, std::back_inserter(arguments), [](std::string& word) { return word.data(); });
    arguments.push_back(nullptr);
    return await(words[0], [&] {
        pid_t child = 0;
        return posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) == 0 ? child : 0;
    });
}

/// In a process of its own, since a child's peak memory starts from its parent's.
void generate(const ScratchFolder& folder, int rows, std::uint64_t seed) {
    await("Writing the workbook", [&] {
        const pid_t child = fork();
        if (child == 0) {
            writeProject(folder, rows, seed);
            _exit(0);
        }
        return child;
    });
}

bool compare(const std::string& cantrip, const std::string& python, std::uint64_t seed) {
    const ScratchFolder small;
    const ScratchFolder large;
    generate(small, 50'000, seed);
    generate(large, 500'000, seed);
    const std::array<std::vector<std::string>, 3> commands{
        {{cantrip, "check", small.path()},
         {python, "-Wignore", "-c", readWithOpenpyxl, small / "Skill.xlsx"},
         {cantrip, "check", large.path()}}};
    std::array<std::array<Cost, rounds>, commands.size()> costs;
    for (std::size_t round = 0; round < rounds; ++round) {
        for (std::size_t index = 0; index < commands.size(); ++index) {
            costs[index][round] = run(commands[index]);
        }
    }
    const auto report = [&](std::string_view what, std::size_t index) {
        std::ranges::sort(costs[index]);
        const Cost median = costs[index][rounds / 2];
        std::println("{:<32} {:>6.2f} s {:>6} MB", what, median.seconds, median.megabytes);
        return median;
    };
    const Cost ours = report("cantrip check, 50,000 rows", 0);
    const double faster = report("openpyxl reading, 50,000 rows", 1).seconds / ours.seconds;
    const double growth = report("cantrip check, 500,000 rows", 2).seconds / ours.seconds;
    std::println("{:.1f} times as fast as openpyxl; ten times the rows take {:.1f} times as long", faster, growth);
    return faster >= 5 && growth <= 12 && ours.megabytes < 200;
}

} // namespace
} // namespace cantrip

int main(int argc, char** argv) try {
    if (argc < 2) {
        std::println(stderr, "Usage: cantrip-bench-tables PYTHON [SEED], where PYTHON has openpyxl");
        return 2;
    }
    const std::filesystem::path cantrip = std::filesystem::canonical("/proc/self/exe").replace_filename("cantrip");
    return cantrip::compare(cantrip, argv[1], argc > 2 ? std::stoull(argv[2]) : 1) ? 0 : 1;
} catch (const std::exception& exception) {
    std::println(stderr, "{}", exception.what());
    return 2;
}
