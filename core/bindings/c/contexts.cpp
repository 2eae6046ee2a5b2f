#include "core/bindings/c/contexts.h"

#include "core/fsm/instance.h"

namespace cantrip::c {
namespace {

bool hasWaitedIn(fsm::Instance& instance, const vm::Activation& running) {
    for (std::size_t index = 0; running.root != nullptr && index < instance.runCount(); ++index) {
        if (instance.runAt(index).fiber() == running.root) {
            return true;
        }
    }
    return instance.subMachine && hasWaitedIn(*instance.subMachine, running);
}

bool isRunning(fsm::Instance& outermost, const vm::Activation& running) {
    return hasWaitedIn(outermost, running) || (running.part == vm::machinePart && outermost.isBusy());
}

} // namespace

Run Contexts::runWith(const Context& context, const std::function<Run()>& start) {
    // No other run may be resumed until this one is known by its fiber.
    const vm::Vm::Visit visit(vm_);
    const Starting starting{vm_.activation, context};
    const Starting* const outer = std::exchange(starting_, &starting);
    Run run;
    try {
        run = start();
    } catch (...) {
        starting_ = outer;
        throw;
    }
    starting_ = outer;
    if (run.isWaiting()) {
        waiting_.emplace(run.fiber(), context);
        run.onEnd([this](const Run& ended) { waiting_.erase(ended.fiber()); });
    }
    return run;
}

void Contexts::setFor(const Machine& machine, Context context) {
    if (context) {
        machines_[machine.instance()] = std::move(context);
    } else {
        machines_.erase(machine.instance());
    }
}

Context Contexts::current() const {
    const vm::Activation* running = vm_.activation;
    while (running != nullptr && running->isCleanup) {
        running = running->outer;
    }
    if (running == nullptr) {
        return {};
    }
    if (const auto found = waiting_.find(running->root); found != waiting_.end()) {
        return found->second;
    }
    if (starting_ != nullptr && starting_->from == running->outer) {
        return starting_->context;
    }
    return machines_.empty() ? Context() : ofMachine(*running);
}

Context Contexts::ofMachine(const vm::Activation& running) const {
    if (&running != vm_.activation) {
        // A cleanup may have taken the place of the script's frames.
        for (const auto& [instance, context] : machines_) {
            if (isRunning(*instance, running)) {
                return context;
            }
        }
        return {};
    }
    // A machine's script has its board after its common parameters. Any other may have one left over from earlier.
    std::span<const vm::Slot> frames(running.base, vm_.top);
    if (running.fiber != nullptr && running.fiber != running.root) {
        frames = {running.root->frames->data(), running.root->frames->used};
    }
    for (std::size_t index = 0; index < std::min<std::size_t>(frames.size(), UINT8_MAX + 1); ++index) {
        const vm::Board* board = frames[index].is(vm::Tag::Board) ? frames[index].as<vm::Board>() : nullptr;
        if (board != nullptr && board->host != nullptr && board->commonCount == index) {
            fsm::Instance& outermost = static_cast<fsm::Instance*>(board->host)->outermost;
            if (isRunning(outermost, running)) {
                const auto found = machines_.find(&outermost);
                return found != machines_.end() ? found->second : Context();
            }
        }
    }
    return {};
}

} // namespace cantrip::c
