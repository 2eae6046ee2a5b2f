// What the live link and a hot reload cost a game's thread. A frame runs 100 skills, ticks a crowd of machines and
// updates the link. Times are the thread's own processor time, so other programs count for little.
#include "core/bundle/loaded_bundle.h"
#include "core/check/row.h"
#include "core/debug/link_server.h"
#include "core/link/link.h"
#include "tests/support/scratch_folder.h"

#include <algorithm>
#include <ctime>
#include <print>
#include <thread>

namespace cantrip {
namespace {

using namespace std::chrono_literals;

constexpr int skillCount = 100;

struct Unit : GameObject {
    std::string name = "Goblin";
    int hp = 100;
};

double threadMicroseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (static_cast<double>(now.tv_sec) * 1e6) + (static_cast<double>(now.tv_nsec) / 1e3);
}

Registry describeGame() {
    Registry game;
    game.type<Unit>("Unit").field("name", &Unit::name).field("hp", &Unit::hp);
    game.domain("Actor").parameter<Unit*>("self");
    game.method("Damage", [](Unit& unit, int amount) { unit.hp = 50 + ((unit.hp + amount) % 50); })
        .parameter("unit")
        .parameter("amount");
    return game;
}

Bundle scriptsOfVersion(int version) {
    const std::string number = std::to_string(version);
    Bundle bundle{.modules = {makeSource("rules.pseudo", "function Bonus() { return " + number + " }")}};
    for (int skill = 0; skill < skillCount; ++skill) {
        bundle.scripts.push_back({makeSource(std::to_string(skill) + ".pseudo",
                                             "Damage(self, Bonus()); if (self.hp > 10) { Damage(self, 2) }"),
                                  {"Actor"}});
    }
    bundle.machines = {makeSource("guard.fsm.json", R"({"format": 1, "domain": "Actor", "start": "A",
        "variables": [{"name": "n", "type": "int"}], "states": [{"name": "B"},
        {"name": "A", "update": "n = n + )" + number + R"(", "transitions": [{"to": "B", "when": "self.hp < 5"}]}]})")};
    return bundle;
}

class Game {
public:
    explicit Game(std::size_t crowd) : units_(crowd) {
        const Bundle bundle = scriptsOfVersion(1);
        runtime.setModules(bundle.modules);
        for (const BundledScript& each : bundle.scripts) {
            skills_.push_back(runtime.load(each.source, each.options));
        }
        const MachineType guard(runtime, bundle.machines[0]);
        for (Unit& unit : units_) {
            static_cast<void>(machines_.emplace_back(guard.create(unit)).start());
        }
    }

    /// With the pauses between frames that a game has, in which the caches go cold.
    void measure(std::string_view label, Link* link = nullptr) {
        std::vector<double> times(400);
        for (double& taken : times) {
            const double start = threadMicroseconds();
            for (const Script& skill : skills_) {
                skill.run(units_[0]);
            }
            runtime.tick(1.0 / 60);
            if (link != nullptr) {
                link->update();
            }
            taken = threadMicroseconds() - start;
            std::this_thread::sleep_for(8ms);
        }
        std::ranges::sort(times);
        const LinkCounts counts = link != nullptr ? link->counts() : LinkCounts();
        std::println("  {:<22} median {:7.1f} us, 99% {:7.1f}, worst {:7.1f}; runs sent {}, dropped {}", label,
                     times[times.size() / 2], times[times.size() * 99 / 100], times.back(), counts.runsSent,
                     counts.runsDropped);
    }

    Runtime runtime{describeGame()};

private:
    std::vector<Unit> units_;
    std::vector<Script> skills_;
    std::vector<Machine> machines_;
};

/// Knows the token, and then never reads.
class StalledStudio final : public link::Endpoint {
public:
    void opened(link::PeerId /*peer*/) override {}
    void closed(link::PeerId /*peer*/) override {}
    void refused() override {}
    bool received(link::PeerId /*peer*/, link::Frame /*frame*/) override { return true; }
    std::optional<link::Frame> next(link::PeerId /*peer*/) override { return std::nullopt; }
    bool isFull() override { return true; }
};

void measureAttached(Game& game, const ScratchFolder& project, std::string_view label, bool untilFull) {
    Link link(game.runtime, {.project = project.path()});
    while (!link.isAttached()) {
        link.update();
        std::this_thread::sleep_for(1ms);
    }
    for (std::uint64_t sent = UINT64_MAX; std::exchange(sent, link.counts().runsSent) != link.counts().runsSent;) {
        game.measure(label, &link);
        if (!untilFull) {
            return;
        }
    }
}

void measureAll(std::size_t crowd) {
    std::println("{} skills and {} machines a frame", skillCount, crowd);
    const ScratchFolder project;
    Game game(crowd);
    game.measure("no link");
    const double start = threadMicroseconds();
    const std::size_t reloaded = hotReload(game.runtime, {scriptsOfVersion(2)})->reloaded.size();
    std::println("  reloading {} files, and so everything: {:.0f} us", reloaded, threadMicroseconds() - start);
    game.measure("after that reload");
    {
        Link link(game.runtime, {.project = project.path()});
        game.measure("link with no studio", &link);
    }
    {
        const auto studio = LinkServer::open(project.path());
        measureAttached(game, project, "attached", false);
    }
    StalledStudio stalled;
    const auto switchboard = link::Switchboard::listen(stalled, link::randomToken());
    link::writeTicket(project.path(), switchboard->ticket());
    measureAttached(game, project, "stalled studio", true);
}

Bundle tableOfCells(int cells, int firstPower, int bonus) {
    Bundle bundle{.modules = {makeSource("rules.pseudo", "function Bonus() { return " + std::to_string(bonus) + " }")}};
    for (int key = 0; key < cells; ++key) {
        const SourceId id{"Skill.xlsx", "Skill/" + std::to_string(key) + "/OnCast"};
        bundle.scripts.push_back(
            {std::make_shared<const Source>(id, "Damage(self, row.Power + Bonus())"),
             {.domain = "Actor", .row = rowOf({{"Power", key == 0 ? firstPower : key}}).value_or(TableRow())}});
    }
    return bundle;
}

/// From the studio's publishing to the game's report, and a little beyond for what the game frees afterwards.
void measureSave(std::string_view label, Link& link, LinkServer& studio, Bundle saved) {
    studio.publish(
        std::make_shared<const SavedScripts>(ReloadSet{std::move(saved), true, {}, std::vector<SourceId>()}));
    const auto isReport = [](const LinkNews& each) { return std::holds_alternative<link::Reloaded>(each.what); };
    double longest = 0;
    double total = 0;
    for (int framesLeft = -1; framesLeft != 0; --framesLeft) {
        const double start = threadMicroseconds();
        link.update();
        const double taken = threadMicroseconds() - start;
        longest = std::max(longest, taken);
        total += taken;
        framesLeft = std::ranges::any_of(studio.takeNews(), isReport) ? 100 : framesLeft;
        std::this_thread::sleep_for(4ms);
    }
    std::println("  {:<16} longest update {:5.1f} ms, {:6.1f} ms in all", label, longest / 1000, total / 1000);
}

void measureSaves(int cells, int compiled) {
    std::println("{} cells, of which the game has compiled {}", cells, compiled);
    const ScratchFolder project;
    Runtime runtime(describeGame());
    LoadedBundle bundle(runtime, tableOfCells(cells, 1, 1));
    for (int key = 0; key < compiled; ++key) {
        bundle.cell("Skill", key, "OnCast");
    }
    runtime.collectGarbage();
    const auto studio = LinkServer::open(project.path());
    Link link(runtime, {.project = project.path()});
    measureSave("attaching", link, **studio, tableOfCells(cells, 1, 1));
    measureSave("saving one cell", link, **studio, tableOfCells(cells, 2, 1));
    measureSave("deleting a row", link, **studio, tableOfCells(cells - 1, 2, 1));
    measureSave("saving a module", link, **studio, tableOfCells(cells - 1, 2, 2));
}

} // namespace
} // namespace cantrip

/// With any argument, it measures only the saves.
int main(int count, char** /*arguments*/) {
    if (count == 1) {
        cantrip::measureAll(100);
        cantrip::measureAll(10'000);
    }
    cantrip::measureSaves(50'000, 1000);
    cantrip::measureSaves(50'000, 50'000);
    return 0;
}
