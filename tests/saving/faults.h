// Makes the file operations of this process fail, or kills it at one. The program defines the C library's file
// functions itself, so the code under test is exactly what ships.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <string>
#include <vector>

namespace cantrip {

/// Operations count from 0.
struct Faults {
    static constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

    std::vector<std::size_t> failAt;
    /// This one and all after it, as when a drive is unplugged.
    std::size_t failFrom = never;
    std::size_t dieAt = never;
    /// Called before each operation, with its name. What it does itself is not counted.
    std::function<void(const std::string&)> before;
};

/// Gives the names of the operations that the work tried.
std::vector<std::string> withFaults(const Faults& faults, const std::function<void()>& work);
/// In a copy of this process. Gives whether it was killed.
bool diesOf(const Faults& faults, const std::function<void()>& work);

} // namespace cantrip
