// What a game chooses when it makes a runtime.
#pragma once

#include "core/base/diagnostic.h"
#include "core/base/limits.h"

#include <atomic>
#include <functional>

namespace cantrip {

namespace vm {
class Tracer;
}

struct RuntimeOptions {
    Limits limits;
    std::uint64_t seed = 0;
    /// Gets each line that `Print` writes. By default it goes to standard output.
    std::function<void(std::string_view line)> print;
    /// Gets each failure, and warnings about how the game uses the runtime. By default they go to standard error.
    std::function<void(const Failure&)> report;
    /// Must outlive the runtime.
    vm::Tracer* tracer = nullptr;
    /// Any thread may set this flag, which cancels whatever script is running, even in the middle of a loop.
    const std::atomic<bool>* stop = nullptr;
    /// The least garbage worth a collection. 0 collects at every chance, which is for testing.
    std::size_t garbageBytes = std::size_t{256} << 10U;
};

} // namespace cantrip
