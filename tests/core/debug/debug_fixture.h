// A small game whose runs are recorded, and then replayed into a trace as the debugger does.
#pragma once

#include "core/debug/rehearsal.h"
#include "core/debug/row_label.h"
#include "core/debug/stepping.h"
#include "core/record/recorder.h"
#include "tests/core/vm/game_fixture.h"

namespace cantrip {

class DebugTest : public GameTest {
protected:
    static constexpr double tick = 0.25;
    static inline const SourceId scriptId{"test.pseudo", {}};

    DebugTest() {
        game.method("Attack", [] { return 20; });
        game.method("Hp", [](const Unit& unit) { return unit.hp; });
        game.method("Damage", [](Unit& unit, int amount) { unit.hp -= amount; })
            .parameter("unit")
            .parameter("amount")
            .alias("伤害");
        game.method("EachSecond", [this](const Action<>& block) { laterBlocks.push_back(block); });
    }

    /// Runs it in the game, which runs the blocks that it was given at each whole second.
    RecordedRunPtr record(const std::string& text, int seconds = 3) {
        const Recorder recorder(runtime(), {});
        slime.hp = 100;
        const cantrip::Run started = run(text);
        for (int ticks = 1; ticks <= seconds * 4; ++ticks) {
            runtime().tick(tick);
            for (const Action<>& block : ticks % 4 == 0 ? laterBlocks : std::vector<Action<>>()) {
                block();
            }
        }
        laterBlocks.clear();
        const RecordedRunPtr recorded = recorder.recentRuns().at(0);
        runtime().cancelAll();
        return recorded;
    }

    /// Records it and opens its trace.
    void debug(const std::string& text, int seconds = 3) {
        rehearsal = asRecorded(record(text, seconds));
        rehearsal.traceCapacity = 100'000;
        index = std::make_shared<const TraceIndex>(rehearse(rehearsal).trace);
    }

    const Trace& trace() const { return index->trace(); }
    std::string textOf(Range range) const { return std::string(rehearsal.script->text(range)); }
    std::uint32_t offsetOf(std::string_view part) const {
        const std::size_t found = rehearsal.script->text().find(part);
        EXPECT_NE(found, std::string_view::npos) << part;
        return static_cast<std::uint32_t>(found);
    }

    /// A call's name or a statement's text, after a `/` if it is ending.
    std::string nameOf(StepId step) const {
        const auto [row, leaving] = trace().step(step);
        const TraceSite& site = trace().siteOf(row);
        const bool named = site.kind == TraceSite::Kind::Call || site.kind == TraceSite::Kind::Block;
        return (leaving ? "/" : "") + (named ? site.name : std::string(site.source->text(site.range)));
    }

    /// The stop of that name, after skipping some.
    StepId stop(std::string_view name, int skipped = 0) const {
        for (const StepId step : index->stops()) {
            if (nameOf(step) == name && skipped-- == 0) {
                return step;
            }
        }
        ADD_FAILURE() << "no stop " << name;
        return 0;
    }

    std::vector<Action<>> laterBlocks;
    Rehearsal rehearsal;
    TraceIndexPtr index;
};

} // namespace cantrip
