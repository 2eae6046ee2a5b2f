#include "core/stage/pace.h"

#include "core/stage/messages.h"
#include "core/stage/stage_limits.h"

#include <algorithm>
#include <cmath>

namespace cantrip::stage {
namespace {

/// A frame that has taken this many steps leaves further running ahead to the next, so that a loop of it lets go.
constexpr std::uint64_t longFrame = 10'000;
/// The clock's.
constexpr double tolerance = 1e-4;

std::string textOf(double number) {
    std::string text;
    appendFloat(text, static_cast<float>(number));
    return text;
}

} // namespace

void Pace::setSpeed(float rate) {
    if (rate < 0 || rate > stage_limits::timeSpeed) {
        vm::fail(stage_messages::badTimeSpeed, {textOf(rate), textOf(stage_limits::timeSpeed)});
    }
    speed_ = rate;
    owed_ = rate == 0 ? 0 : owed_;
}

void Pace::runAhead(float seconds, const Completion<>& done) {
    const double steps = std::ceil((seconds - tolerance) / dt_);
    if (seconds < 0 || steps > stage_limits::stepsAhead) {
        vm::fail(stage_messages::badRunAhead, {textOf(seconds), textOf(std::floor(stage_limits::stepsAhead * dt_))});
    }
    if (steps < 1) {
        return done();
    }
    ahead_.emplace(steps_ + static_cast<std::uint64_t>(steps), done);
}

void Pace::beginFrame() {
    frameStart_ = horizon_ = steps_;
    owed_ += speed_;
}

bool Pace::takeStep() {
    while (!ahead_.empty() && ahead_.rbegin()->second.isCancelled()) {
        ahead_.erase(std::prev(ahead_.end()));
    }
    const std::uint64_t furthest = ahead_.empty() ? steps_ : ahead_.rbegin()->first;
    horizon_ = steps_ - frameStart_ < longFrame ? furthest : std::min(horizon_, furthest);
    if (steps_ >= horizon_) {
        if (owed_ < 1 - tolerance) {
            return false;
        }
        owed_ -= 1;
    }
    ++steps_;
    return true;
}

void Pace::deliver() {
    while (!ahead_.empty() && ahead_.begin()->first <= steps_) {
        ahead_.extract(ahead_.begin()).mapped()();
    }
}

} // namespace cantrip::stage
