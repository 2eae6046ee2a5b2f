// Lines up two sequences, as a text diff does. The match is the longest there is unless they differ in hundreds of
// places close together; then it settles for a good one, so that time stays about linear.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace cantrip {

struct Match {
    std::size_t left = 0;
    std::size_t right = 0;

    bool operator==(const Match&) const = default;
};

/// Pairs of equal items, rising on both sides. Of equally long matches it prefers early items.
std::vector<Match> align(std::span<const std::uint64_t> left, std::span<const std::uint64_t> right);

} // namespace cantrip
