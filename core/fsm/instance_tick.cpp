// A machine's tick, and the requests and questions of its scripts.
#include "core/fsm/instance.h"
#include "core/fsm/run_messages.h"

#include <algorithm>

namespace cantrip::fsm {
namespace {

namespace say = fsm_run_messages;

Held listOf(vm::Vm& vm, std::span<const vm::Slot> values) {
    if (values.empty()) {
        return {};
    }
    vm::ListItems& items = vm::beginList(vm, values.size());
    items.used = static_cast<std::uint32_t>(std::ranges::copy(values, items.data()).out - items.data());
    return Held(vm::listOf(items, 1));
}

} // namespace

void Instance::tick() {
    if (!plain) {
        startConcurrent();
    }
    bool fired = hasRequests && handleRequests();
    bool updated = false;
    updateWaits = updateWaits && updateRun.isWaiting();
    fired = (running && poll(plain && !fired && !updateWaits, updated)) || fired;
    if (updated || !running) {
        return;
    }
    if (!fired) {
        if (subMachine && subMachine->running) {
            subMachine->tick();
        }
        if (!updateWaits || !updateRun.isWaiting()) {
            runUpdate();
        }
    }
    settle();
}

bool Instance::isFinished() const {
    return state->update.program == nullptr && !object && !enterRun.isWaiting() && !(subMachine && subMachine->running);
}

bool Instance::isOpen() const {
    return state->check == State::Check::Continuously ||
           (state->check == State::Check::Manually ? opened_ == visit : isFinished());
}

bool Instance::passes(const CompiledTransition& transition) {
    return !isRemoved(transition.to) && (transition.when.program == nullptr || run(transition.when).isTrue());
}

/// An `anyState` transition to the current state does nothing at all.
bool Instance::isIdle(const CompiledTransition& anyState) const {
    return anyState.to == current && !anyState.written->retrigger;
}

void Instance::startConcurrent() {
    for (std::size_t index = 0; index < concurrent.size(); ++index) {
        const CompiledConcurrent& script = type->concurrent[index];
        Concurrent& each = concurrent[index];
        if (!each.run.isWaiting() && (script.written->repeats || !each.hasRun) &&
            (script.when.program == nullptr || run(script.when).isTrue())) {
            each.hasRun = true;
            each.run = run(script.run);
        }
    }
}

bool Instance::handleRequests() {
    handling_.swap(requests);
    hasRequests = false;
    bool fired = false;
    for (const Request& request : handling_) {
        if (!running || (request.visit != 0 && request.visit != visit)) {
            continue;
        }
        if (request.kind == Request::Kind::Send) {
            eventArguments_ = &request.arguments;
            fired = handleEvent(request) || fired;
            eventArguments_ = nullptr;
        } else if (request.kind == Request::Kind::CheckTransitions) {
            opened_ = visit;
        } else if (request.kind == Request::Kind::Stop) {
            stop();
        } else if (const StateId to = findState(vm::textOf(request.name.slot));
                   to != noState && !state->isFinal && (to != current || request.kind == Request::Kind::Reenter)) {
            fire(to, request.arguments);
            fired = true;
        }
    }
    handling_.clear();
    return fired;
}

bool Instance::handleEvent(const Request& event) {
    const std::string_view name = vm::textOf(event.name.slot);
    const auto firstToPass = [&](const std::vector<CompiledTransition>& all) {
        const auto found = std::ranges::find_if(all, [&](const CompiledTransition& each) {
            return !name.empty() && each.written->on.text == name && passes(each);
        });
        return found != all.end() ? &*found : nullptr;
    };
    const CompiledTransition* taker = state->isFinal ? nullptr : firstToPass(type->anyState);
    if (taker == nullptr || isIdle(*taker)) {
        taker = isOpen() ? firstToPass(state->transitions) : nullptr;
    }
    if (taker != nullptr) {
        taker->to != noState ? fire(taker->to, event.arguments, taker) : void(run(taker->action));
    } else if (subMachine && subMachine->running && subMachine->hasRoomForRequest()) {
        subMachine->requests.push_back(event);
        subMachine->hasRequests = true;
    } else {
        tell(MachineEvent::Kind::Dropped, name);
    }
    return taker != nullptr && taker->to != noState;
}

/// With `mayUpdate`, the last chain of conditions runs on into the update if all of them are false.
bool Instance::poll(bool mayUpdate, bool& updated) {
    const auto count = static_cast<std::uint32_t>(state->polled.size());
    const vm::Link* const links = state->links.data();
    const CompiledTransition* passed = nullptr;
    for (std::uint32_t index = 0; index < count && passed == nullptr && !isGone();) {
        if (index == state->firstOwn && !isOpen()) {
            break;
        }
        bool holds = false;
        if (links[index].program == nullptr) {
            holds = isFinished();
        } else {
            const std::uint32_t end = state->polled[index].chainEnd;
            const vm::Link* last = links + index;
            Run result =
                vm.runChain(last, links + (end == count && mayUpdate ? state->links.size() : end), *board, visit);
            index = static_cast<std::uint32_t>(last - links);
            if (index == count) {
                updated = true;
                if (result.isWaiting()) [[unlikely]] {
                    updateRun = std::move(result);
                    updateWaits = true;
                }
                break;
            }
            holds = result.isTrue();
        }
        const CompiledTransition& tested = *state->polled[index].transition;
        holds = holds && !isRemoved(tested.to);
        const bool idle = holds && index < state->firstOwn && isIdle(tested);
        passed = holds && !idle ? &tested : nullptr;
        index = idle ? state->firstOwn : index + 1;
    }
    if (state->check == State::Check::Manually) {
        opened_ = 0;
    }
    if (passed != nullptr) {
        fire(passed->to, {}, passed);
    }
    return passed != nullptr;
}

/// The last step of a tick: what a finished state with nowhere to go leads to.
void Instance::settle() {
    if (!isFinished() || (!state->isFinal && (state->leadsOn || hasRequests))) {
        return;
    }
    if (!state->isFinal && !stack.empty()) {
        StackedState popped = std::move(stack.back());
        stack.pop_back();
        return fire(popped.state, std::move(popped.arguments));
    }
    bool awaitsMore = !type->anyState.empty() || !state->transitions.empty();
    for (std::size_t index = 0; index < concurrent.size(); ++index) {
        awaitsMore = awaitsMore || concurrent[index].run.isWaiting() || type->concurrent[index].written->repeats;
    }
    if (state->isFinal || !awaitsMore) {
        stop();
    }
}

vm::Slot Instance::argumentFor(vm::Caller caller, std::int64_t index) const {
    std::span<const vm::Slot> given;
    if (caller.role == vm::Role::State && caller.visit == visit) {
        given = arguments.items();
    } else if (caller.role >= vm::Role::OwnTransition && eventArguments_ != nullptr) {
        given = eventArguments_->items();
    }
    if (static_cast<std::uint64_t>(index) >= given.size()) {
        vm::fail(say::noSuchArgument, {std::to_string(index), std::to_string(given.size())});
    }
    return given[static_cast<std::size_t>(index)];
}

vm::Slot Instance::serve(BuiltIn id, vm::Caller caller, std::span<const vm::Slot> given) {
    const bool ofVisit = caller.role == vm::Role::State || caller.role == vm::Role::OwnTransition;
    Request request{.visit = ofVisit ? caller.visit : 0};
    switch (id) {
    case BuiltIn::StateTime: return vm::Slot::real(static_cast<float>(stateTime()));
    case BuiltIn::CurrentState: return nameOf(current).slot;
    case BuiltIn::PreviousState: return nameOf(previous).slot;
    case BuiltIn::Argument: return argumentFor(caller, given[0].asInt());
    case BuiltIn::CheckTransitions: request.kind = Request::Kind::CheckTransitions; break;
    case BuiltIn::Send: request = {Request::Kind::Send, Held(given[0]), listOf(vm, given.subspan(1))}; break;
    case BuiltIn::GoTo:
        if (findState(vm::textOf(given[0])) == noState) {
            vm::fail(say::noSuchState, {std::string(vm::textOf(given[0]))});
        }
        request = {Request::Kind::GoTo, Held(given[0]), listOf(vm, given.subspan(1)), request.visit};
        break;
    default: request = {Request::Kind::Stop};
    }
    Instance& receiver = id == BuiltIn::Send ? outermost : *this;
    if (!receiver.hasRoomForRequest()) {
        vm::failWithNumber(say::tooManyRequests, mostRequests);
    }
    if (receiver.running) {
        receiver.requests.push_back(std::move(request));
        receiver.hasRequests = true;
    }
    return vm::Slot::unset();
}

} // namespace cantrip::fsm
