// Generated scripts, and a game that does all it can behind their backs.
#pragma once

#include "tests/core/record/replay_fixture.h"

namespace cantrip {

/// Expands a grammar: `S` is a statement, `N` a whole number, `U` a unit and `C` a condition, each after a `$`.
class ScriptMaker {
public:
    explicit ScriptMaker(std::uint64_t seed) : random_(seed) {}

    std::string script(std::string_view middle) {
        return expand("n = 1; held = target\n" + std::string(middle) + '\n' + std::string(slow), 3);
    }

    static constexpr std::string_view slow = "function Slow(x: int): int { Wait(0.15); return x + Roll(3) }";

    std::string expand(std::string_view pattern, int depth) {
        std::string text;
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            text += pattern[at] == '$' ? expand(choose(pattern[++at], depth), depth - 1) : std::string(1, pattern[at]);
        }
        return text;
    }

private:
    /// The first three of each list nest no further.
    std::string_view choose(char symbol, int depth) {
        static const std::map<char, std::vector<std::string_view>> rules{
            {'S',
             {"Wait(0.1)",
              "Print(n, held)",
              "n += 1",
              "Hit($U, $N)",
              "n = $N",
              "$U.hp -= $N",
              "held = $U",
              "Wait(0)",
              "SetGlobal(\"g\", $N)",
              "if ($C) { $S } else { $S }",
              "For(2, { $S; $S })",
              "Parallel({ $S }, { $S; $S })",
              "Race({ $S; $S }, { $S })",
              "Finally({ $S; $S }, Hit(self, n))",
              "Loop(3, 0, 0.2, { $S })",
              "WaitUntil($C)",
              "OnHit({ n += amount; held = attacker; $S })",
              "Now({ $S })",
              "for (u in Units()) { Print(u, Pick(List(1, 2))); $S }",
              "Print($N, \" \", Time(), \" \", Ask())",
              "Meddle()",
              "Kill($U)"}},
            {'N',
             {"n", "level", "Roll(5)", "$U.hp", "RandomRange(0, 9)", "($N + $N)", "Ask()", "Slow($N)",
              "GetGlobal(\"g\", 0)", "Select($C, $N, 2)", "At(List($U), 0).hp"}},
            {'U', {"self", "target", "held", "Someone()"}},
            {'C', {"Chance(0.5)", "held == [NULL]", "target.hp < 90", "$N > $N", "($C and $C)", "not $C"}}};
        const std::vector<std::string_view>& options = rules.at(symbol);
        return options[random_.below(depth > 0 ? options.size() : 3)];
    }

    Random random_;
};

class MeddlingGame : public RecordingTest, public testing::WithParamInterface<int> {
protected:
    MeddlingGame() {
        options.garbageBytes = 2048;
        game.method("Roll", [this](int sides) { return roll(sides); });
        game.method("Someone", [this] { return &units[static_cast<std::size_t>(roll(4))]; });
        game.method("Units", [this] { return std::vector{&units[0], &units[2]}; });
        game.method("Kill", [](Unit& unit) { unit.retire(); });
        game.method("Now", [](const Action<>& block) { block(); });
        game.method("Meddle", [this](const Variables& variables) { variables.set("n", roll(50)); });
        game.method("OnHit", [this](const Action<Unit*, int>& then) { triggers.push_back(then); })
            .parameter("then")
            .passes({"attacker", "amount"});
        game.method("Ask",
                    [this](const Completion<int>& done) { roll(3) == 0 ? done(roll(9)) : asked.push_back(done); });
        game.method("Hit", [this](Unit& unit, int amount) {
            unit.hp -= amount % 10;
            if (roll(40) == 0) {
                throw std::runtime_error("missed");
            }
            if (roll(4) == 0) {
                meddle();
            }
        });
    }

    int roll(int sides) { return static_cast<int>(dice.below(static_cast<std::uint64_t>(sides))); }

    template <class Item>
    Item anyOf(const std::vector<Item>& items) {
        return items[dice.below(items.size())];
    }

    void meddle() {
        meddleMore();
        Unit& unit = units[static_cast<std::size_t>(roll(4))];
        const int choice = roll(20);
        if (choice < 4) {
            unit.hp = roll(100);
        } else if (choice < 6) {
            runtime().globals().set("g", roll(100));
        } else if (choice < 8) {
            instance.set("n", roll(100));
        } else if (choice < 14 && !asked.empty()) {
            std::swap(asked[dice.below(asked.size())], asked.back());
            const Completion<int> done = asked.back();
            asked.pop_back();
            roll(12) == 0 ? done.fail("lost") : done(roll(9));
        } else if (choice < 18 && !triggers.empty() && runs.size() < 30) {
            runs.emplace_back();
            cantrip::Run started = anyOf(triggers)(&unit, roll(9));
            runs.push_back(std::move(started));
        } else if (choice == 18 && !runs.empty()) {
            anyOf(runs).cancel();
        } else if (roll(4) == 0) {
            unit.retire();
        }
    }

    void endFight() {
        runtime().cancelAll();
        runs.clear();
        triggers.clear();
        asked.clear();
    }

    /// Everything from the start or the checkpoint to the end or the gap must happen again, traced or not.
    void expectReplays(const RecordedRunPtr& recorded, std::uint64_t seed) {
        const std::string context =
            "seed " + std::to_string(seed) + '\n' + std::string(recorded->script->source->text());
        Rehearsal untraced = asRecorded(recorded);
        untraced.recordCapacity = 100'000;
        for (const RehearsalResult& result : {replay(recorded), rehearse(untraced)}) {
            ASSERT_NE(result.recorded, nullptr) << context;
            ASSERT_EQ(transcript(*result.recorded), transcript(*recorded)) << context;
            const RehearsalResult again = replay(result.recorded);
            ASSERT_NE(again.recorded, nullptr) << context;
            ASSERT_EQ(transcript(*again.recorded), transcript(*recorded)) << "a replay's own recording, " << context;
        }
    }

    /// What more the game does behind a run's back.
    virtual void meddleMore() {}

    Random dice{0};
    std::array<Unit, 4> units;
    Variables instance;
    std::vector<Action<Unit*, int>> triggers;
    std::vector<Completion<int>> asked;
    std::vector<cantrip::Run> runs;
};

} // namespace cantrip
