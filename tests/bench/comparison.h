// Times rivals side by side with Google Benchmark, in interleaved repetitions, and prints medians and ratios.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace cantrip::bench {

struct Contender {
    std::string name;
    /// Does the work `Comparison::operations` times.
    std::function<void()> batch;
    /// In place of `batch`: a command that prints the seconds that one operation takes.
    std::string command;
};

struct Comparison {
    std::string work;
    std::size_t operations = 1;
    /// The others' times are given as multiples of the first's.
    std::vector<Contender> contenders;
};

/// Takes Google Benchmark's own flags, such as --benchmark_filter.
void measure(const std::vector<Comparison>& comparisons, std::vector<char*> arguments);

} // namespace cantrip::bench
