// SplitMix64, in integer arithmetic only, so that one seed gives one sequence on every platform.
#pragma once

#include <cstdint>

namespace cantrip {

class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    /// A generator made with this goes on where this one is.
    std::uint64_t state() const { return state_; }

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        return bits ^ (bits >> 31U);
    }

    /// Uniform from 0 up to, but not including, `bound`, which must not be 0.
    std::uint64_t below(std::uint64_t bound) {
        while (true) {
            const std::uint64_t bits = next();
            const std::uint64_t value = bits % bound;
            // The last, incomplete stretch of the 64-bit range would favour small values.
            if (bits - value <= 0 - bound) {
                return value;
            }
        }
    }

    /// Uniform from 0 up to, but not including, 1.
    double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

private:
    std::uint64_t state_;
};

} // namespace cantrip
