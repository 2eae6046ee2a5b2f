// Long work as a coroutine that yields wherever it may be left until the next frame.
#pragma once

#include <chrono>
#include <generator>
#include <optional>
#include <utility>
#include <variant>

// GCC gives this for every coroutine of std::generator, whose operator new it inlines and whose operator delete it does
// not. So it stays off for the files that write such coroutines.
#pragma GCC diagnostic ignored "-Wmismatched-new-delete"

namespace cantrip {

using Steps = std::generator<std::monostate>;

inline void takeAll(Steps steps) {
    for ([[maybe_unused]] const std::monostate step : steps) {
    }
}

/// Takes the steps a few at a time.
class PacedSteps {
public:
    explicit PacedSteps(Steps steps) : steps_(std::move(steps)) {}

    /// For about that long, but one step at least.
    void advance(std::chrono::steady_clock::duration time) {
        const auto start = std::chrono::steady_clock::now();
        while (!isDone()) {
            next_ ? void(++*next_) : void(next_ = steps_.begin());
            if (std::chrono::steady_clock::now() - start >= time) {
                return;
            }
        }
    }
    bool isDone() const { return next_ && *next_ == std::default_sentinel; }

private:
    Steps steps_;
    std::optional<std::ranges::iterator_t<Steps>> next_;
};

/// Freeing a project's worth of small things takes most of a frame too.
template <class Container>
Steps emptyOut(Container* container) {
    while (!container->empty()) {
        if constexpr (requires { container->pop_back(); }) {
            container->pop_back();
        } else {
            container->erase(container->begin());
        }
        co_yield {};
    }
}

} // namespace cantrip
