// Arithmetic on vectors, and boxes that stand square to the axes.
#pragma once

#include "core/base/value.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace cantrip::stage {

inline constexpr std::array<float Vector::*, 3> vectorParts{&Vector::x, &Vector::y, &Vector::z};

inline Vector operator+(Vector a, Vector b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
inline Vector operator-(Vector a, Vector b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
inline Vector operator*(Vector a, float factor) {
    return {a.x * factor, a.y * factor, a.z * factor};
}
inline double dot(Vector a, Vector b) {
    return (double{a.x} * b.x) + (double{a.y} * b.y) + (double{a.z} * b.z);
}
inline double lengthOf(Vector a) {
    return std::sqrt(dot(a, a));
}
/// `a` must not be zero.
inline Vector directionOf(Vector a) {
    const double length = lengthOf(a);
    return {static_cast<float>(a.x / length), static_cast<float>(a.y / length), static_cast<float>(a.z / length)};
}
/// So that sums of a few such vectors stay finite.
inline Vector bounded(Vector a) {
    constexpr float most = 1e30F;
    return {std::clamp(a.x, -most, most), std::clamp(a.y, -most, most), std::clamp(a.z, -most, most)};
}

struct Box {
    Vector low;
    Vector high;

    Box grownBy(float margin) const {
        const Vector by{margin, margin, margin};
        return {low - by, high + by};
    }
    Box joinedWith(const Box& other) const {
        return {{std::min(low.x, other.low.x), std::min(low.y, other.low.y), std::min(low.z, other.low.z)},
                {std::max(high.x, other.high.x), std::max(high.y, other.high.y), std::max(high.z, other.high.z)}};
    }
    bool overlaps(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y &&
               low.z <= other.high.z && other.low.z <= high.z;
    }
    bool holds(const Box& other) const { return joinedWith(other) == *this; }
    bool operator==(const Box&) const = default;
};

struct Ray {
    Vector from;
    /// One unit long.
    Vector direction;
    float length = 0;

    Vector at(float distance) const { return from + (direction * distance); }

    /// The distances at which it enters and leaves the box.
    std::optional<std::pair<float, float>> spanIn(const Box& box) const {
        float enters = 0;
        float leaves = length;
        for (const auto part : vectorParts) {
            const float low = box.low.*part - from.*part;
            const float high = box.high.*part - from.*part;
            if (const float pace = direction.*part; pace != 0) {
                enters = std::max(enters, (pace > 0 ? low : high) / pace);
                leaves = std::min(leaves, (pace > 0 ? high : low) / pace);
            } else if (low > 0 || high < 0) {
                return std::nullopt;
            }
        }
        return enters <= leaves ? std::optional(std::pair(enters, leaves)) : std::nullopt;
    }
};

} // namespace cantrip::stage
