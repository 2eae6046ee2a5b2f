#include "core/vm/execute/clock.h"

#include <algorithm>

namespace cantrip::vm {

void Clock::addTimer(Fiber& fiber, double due) {
    timers_.push_back({due, timersSet_++, &fiber});
    std::ranges::push_heap(timers_, std::greater());
}

double Clock::nextWanted() const {
    if (!conditions_.empty() || !newConditions_.empty()) {
        return now_;
    }
    return timers_.empty() ? std::numeric_limits<double>::infinity() : timers_.front().due - tolerance;
}

void Clock::advanceTo(double time, double dt) {
    now_ = time;
    lastDt_ = dt;
    ++ticks_;
    due_.clear();
    resumed_ = 0;
    while (!timers_.empty() && isDue(timers_.front().due)) {
        due_.push_back(timers_.front().fiber);
        std::ranges::pop_heap(timers_, std::greater());
        timers_.pop_back();
    }
    for (std::vector<Fiber*>* waiting : {&conditions_, &newConditions_}) {
        due_.insert(due_.end(), waiting->begin(), waiting->end());
        waiting->clear();
    }
}

Fiber* Clock::nextDue() {
    while (resumed_ < due_.size()) {
        if (Fiber* fiber = due_[resumed_++]; fiber->phase == Fiber::Phase::Waiting) {
            return fiber;
        }
    }
    return nullptr;
}

void Clock::forEachWaiting(const std::function<void(Fiber&, std::uint64_t order, double due)>& visit) const {
    for (const Timer& timer : timers_) {
        visit(*timer.fiber, timer.order, timer.due);
    }
    std::uint64_t order = timersSet_;
    for (const std::vector<Fiber*>* waiting : {&conditions_, &newConditions_}) {
        std::ranges::for_each(*waiting, [&](Fiber* fiber) { visit(*fiber, order++, 0); });
    }
}

void Clock::dropEnded() {
    const auto ended = [](const Fiber* fiber) { return fiber->phase != Fiber::Phase::Waiting; };
    if (std::erase_if(timers_, [&](const Timer& timer) { return ended(timer.fiber); }) > 0) {
        std::ranges::make_heap(timers_, std::greater());
    }
    due_.erase(due_.begin(), due_.begin() + static_cast<std::ptrdiff_t>(std::exchange(resumed_, 0)));
    for (std::vector<Fiber*>* waiting : {&conditions_, &newConditions_, &due_}) {
        std::erase_if(*waiting, ended);
    }
}

} // namespace cantrip::vm
