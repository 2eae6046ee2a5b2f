#include "tests/bench/comparison.h"

#include <benchmark/benchmark.h>

#include <array>
#include <cstdio>
#include <map>
#include <memory>
#include <print>

namespace cantrip::bench {
namespace {

class Medians final : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median") {
                nanoseconds[run.run_name.function_name] =
                    run.run_name.time_type.empty() ? run.GetAdjustedCPUTime() : run.GetAdjustedRealTime();
            }
        }
    }

    std::map<std::string, double> nanoseconds;
};

std::string nameOf(const Comparison& comparison, const Contender& contender) {
    return comparison.work + '/' + contender.name;
}

void timeCommand(benchmark::State& state, const std::string& command) {
    while (state.KeepRunning()) {
        std::array<char, 64> line{};
        const std::unique_ptr<FILE, int (*)(FILE*)> output(popen(command.c_str(), "r"), pclose);
        if (!output || std::fgets(line.data(), line.size(), output.get()) == nullptr) {
            return state.SkipWithError("The command printed nothing");
        }
        state.SetIterationTime(std::stod(line.data()));
    }
}

} // namespace

void measure(const std::vector<Comparison>& comparisons, std::vector<char*> arguments) {
    std::vector<std::string> defaults{"--benchmark_enable_random_interleaving=true", "--benchmark_repetitions=15",
                                      "--benchmark_min_time=0.05"};
    for (std::string& flag : defaults) {
        arguments.insert(arguments.begin() + 1, flag.data());
    }
    int count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    for (const Comparison& comparison : comparisons) {
        for (const Contender& contender : comparison.contenders) {
            if (!contender.command.empty()) {
                benchmark::RegisterBenchmark(nameOf(comparison, contender).c_str(), timeCommand, contender.command)
                    ->UseManualTime()
                    ->Iterations(1);
                continue;
            }
            benchmark::RegisterBenchmark(nameOf(comparison, contender).c_str(), [&](benchmark::State& state) {
                while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(comparison.operations))) {
                    contender.batch();
                }
            });
        }
    }
    Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);

    for (const Comparison& comparison : comparisons) {
        double first = 0;
        for (const Contender& contender : comparison.contenders) {
            if (const double time = medians.nanoseconds[nameOf(comparison, contender)]; time > 0) {
                std::print("{:<34} {:<22} {:>12.1f} ns {:>8.2f}x\n", first == 0 ? comparison.work : "", contender.name,
                           time, first == 0 ? 1 : time / first);
                first = first == 0 ? time : first;
            }
        }
    }
}

} // namespace cantrip::bench
