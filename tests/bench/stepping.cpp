#include "tests/bench/stepping.h"

#include "core/base/random.h"
#include "core/catalogue/catalogue_file.h"
#include "core/debug/rehearsal.h"
#include "core/debug/source_notes.h"
#include "core/debug/step_view.h"
#include "core/debug/stepping.h"
#include "core/debug/timeline.h"
#include "core/debug/watch.h"

#include <benchmark/benchmark.h>

#include <format>
#include <print>
#include <stdexcept>

namespace cantrip::bench {
namespace {

constexpr std::size_t callsInPass = 10;
constexpr std::size_t mostBytesACall = 300;
/// A batch jumps to this many places, and takes this many steps at each.
constexpr std::size_t places = 50;
constexpr std::size_t stepsAtAPlace = 20;

Rehearsal fightOf(std::size_t calls) {
    const SourcePtr catalogue = makeSource("catalogue.json", R"({"format": 1,
        "types": [{"name": "Unit", "fields": [{"name": "hp", "type": "int", "writable": true}]}],
        "domains": [{"name": "Skill", "parameters": [{"name": "target", "type": "Unit"}]}],
        "methods": [
          {"name": "Attack", "parameters": [], "returns": {"type": "int", "example": 20}},
          {"name": "Damage", "parameters": [{"name": "unit", "type": "Unit"}, {"name": "amount", "type": "int"}]}]})");
    CatalogueDraft draft;
    Diagnostics problems;
    readCatalogue(catalogue, draft, problems);
    const std::string script = std::format(R"(
        function Scaled(power: int, rate: float): int {{ return Round(power * rate) }}
        pass = 0
        while (pass < {}) {{
            pass += 1
            let amount = Scaled(Attack(), 1 + RandomRange(0, 10) / 10)
            if (amount > 25 and Abs(target.hp) > 0) {{ target.hp = 1000 - pass % 100 }}
            Damage(target, Max(amount, Min(Attack(), 5)))
            Wait(0)
        }})",
                                           (calls / callsInPass) + (calls / 200));
    return {.library = std::make_shared<const Library>(buildCatalogue(draft, problems), std::vector<SourcePtr>()),
            .script = makeSource("fight.pseudo", script),
            .commonParameters = {{"target", Record{"Unit", {{"hp", 1000}}}}},
            .dt = 0.001,
            .traceCapacity = calls * 4};
}

class Debugger {
public:
    Debugger(std::size_t calls, std::uint64_t seed)
        : fight_(fightOf(calls)), index_(std::make_shared<const TraceIndex>(rehearse(fight_).trace)),
          watches_(index_, fight_.library, fight_.script, fight_.options), random_(seed) {
        for (RowId row = 0; row < index_->trace().rowCount(); ++row) {
            calls_ += index_->isShown(row) ? 1 : 0;
        }
        if (calls_ < calls) {
            throw std::runtime_error(std::format("The trace has only {} of its {} calls", calls_, calls));
        }
    }

    std::size_t bytesACall() const { return (index_->bytes() + Timeline(index_->trace()).bytes()) / calls_; }

    void stepAbout() {
        for (std::size_t place = 0; place < places; ++place) {
            StepId at = index_->stops()[random_.below(index_->stops().size())];
            for (std::size_t step = 0; step < stepsAtAPlace; ++step) {
                const auto move = step % 2 == 0 ? stepInto : stepOver;
                at = move(*index_, at, place % 2 == 0 ? Direction::Forwards : Direction::Backwards).value_or(at);
                show(at);
            }
        }
    }

private:
    void show(StepId step) {
        const StepView view = viewAt(*index_, step);
        benchmark::DoNotOptimize(partsOf(index_->trace(), *view.commonParameters[0].value, step));
        benchmark::DoNotOptimize(notesAt(*index_, fight_.script->id(), step));
        benchmark::DoNotOptimize(watches_.evaluate("target.hp * 2", step));
        if (const RowId row = index_->shownRowAt(step); row != noRow) {
            benchmark::DoNotOptimize(index_->positionOf(row));
        }
    }

    Rehearsal fight_;
    TraceIndexPtr index_;
    WatchEvaluator watches_;
    Random random_;
    std::size_t calls_ = 0;
};

} // namespace

Comparison compareSteps(std::uint64_t seed) {
    const auto small = std::make_shared<Debugger>(1'000, seed);
    const auto large = std::make_shared<Debugger>(1'000'000, seed);
    const std::size_t bytes = large->bytesACall();
    std::print("A trace of 1,000,000 calls, with its index and timeline, holds {} bytes a call\n", bytes);
    if (bytes >= mostBytesACall) {
        throw std::runtime_error(std::format("A trace must stay under {} bytes a call", mostBytesACall));
    }
    return {"a step and its view, either way",
            places * stepsAtAPlace,
            {{"1,000 calls", [small] { small->stepAbout(); }}, {"1,000,000 calls", [large] { large->stepAbout(); }}}};
}

} // namespace cantrip::bench
