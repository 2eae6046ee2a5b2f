// Which of the game's ids goes with the run or state machine that is calling. The machine knows nothing of contexts,
// so that a game which has none pays nothing.
#pragma once

#include "core/bindings/c/objects.h"
#include "core/fsm/machine.h"

namespace cantrip::c {

using Context = Objects::Hold;

class Contexts {
public:
    explicit Contexts(vm::Vm& machine) : vm_(machine) {}

    /// `start` starts a script or a block, which has this context until it ends.
    Run runWith(const Context& context, const std::function<Run()>& start);
    /// An empty one takes the machine's away.
    void setFor(const Machine& machine, Context context);

    /// Empty if no script is running, or it has none.
    Context current() const;

private:
    /// A run that has not waited yet, known by what it was started from.
    struct Starting {
        const vm::Activation* from = nullptr;
        Context context;
    };

    Context ofMachine(const vm::Activation& running) const;

    vm::Vm& vm_;
    const Starting* starting_ = nullptr;
    std::unordered_map<const vm::Fiber*, Context> waiting_;
    std::unordered_map<fsm::Instance*, Context> machines_;
};

} // namespace cantrip::c
