// How many steps a frame takes. A step is always as long, so speed never changes what happens.
#pragma once

#include "core/vm/completion.h"

#include <map>

namespace cantrip::stage {

class Pace {
public:
    explicit Pace(double dt) : dt_(dt) {}

    float speed() const { return speed_; }
    void setSpeed(float rate);
    void runAhead(float seconds, const Completion<>& done);

    void beginFrame();
    /// Says false when the frame has had all its steps.
    bool takeStep();
    /// Lets the scripts go on that have run far enough ahead.
    void deliver();
    bool standsStill() const { return speed_ == 0 && ahead_.empty(); }

private:
    double dt_;
    float speed_ = 1;
    double owed_ = 0;
    std::uint64_t steps_ = 0;
    /// The steps at which this frame began, and up to which it runs ahead.
    std::uint64_t frameStart_ = 0;
    std::uint64_t horizon_ = 0;
    /// By the step that each waits for.
    std::multimap<std::uint64_t, Completion<>> ahead_;
};

} // namespace cantrip::stage
