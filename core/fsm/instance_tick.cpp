// A machine's tick, and the requests and questions of its scripts.
#include "core/fsm/instance.h"
#include "core/fsm/run_messages.h"
#include "core/vm/execute/log_writer.h"

#include <algorithm>

namespace cantrip::fsm {
namespace {

namespace say = fsm_run_messages;
using Kind = Notice::Kind;

Held listOf(vm::Vm& vm, std::span<const vm::Slot> values) {
    if (values.empty()) {
        return {};
    }
    vm::ListItems& items = vm::beginList(vm, values.size());
    items.used = static_cast<std::uint32_t>(std::ranges::copy(values, items.data()).out - items.data());
    return Held(vm::listOf(items, 1));
}

} // namespace

void Instance::steady() {
    if (!observers.empty()) [[unlikely]] {
        std::erase_if(observers, [](const auto& each) { return each->isDone(); });
    }
    for (Instance* each = this; each != nullptr && each->board->log != nullptr; each = each->subMachine.get()) {
        each->board->log = vm::isOpen(vm, each->board->log) ? each->board->log : nullptr;
    }
    const bool undisturbed = running && !paused && requests.empty() && concurrent.empty() && !object && !listeners &&
                             allowsChains() && vm.options.stop == nullptr && !updateRun.isWaiting();
    board->steady = undisturbed && state->wholeTick.program != nullptr ? variantFor(state->wholeTick).program : nullptr;
}

bool Instance::allowsChains() const {
    return std::ranges::all_of(outermost.observers, [](const auto& each) { return each->allowsChains(); });
}

void Instance::tick() {
    notify({Kind::Turn});
    startConcurrent();
    const bool fired = !requests.empty() && handleRequests();
    if (!running) {
        return;
    }
    notify({Kind::Polling});
    const bool withUpdate =
        state->wholeTick.program != nullptr && !fired && !object && !outermost.listeners && !updateRun.isWaiting();
    const vm::Link& chain = withUpdate ? state->wholeTick : state->conditions;
    const bool isChained = chain.program != nullptr && allowsChains();
    finishTick(isChained ? progressOf(run(chain), withUpdate) : Progress(), fired);
}

void Instance::finishSteadyTick(const Run& chain) {
    finishTick(progressOf(chain, true), false);
}

Instance::Progress Instance::progressOf(const Run& chain, bool withUpdate) {
    if (chain.hasResult()) {
        return {static_cast<std::uint32_t>(chain.value().asInt()), true};
    }
    if (const Failure* failure = chain.failure()) {
        const auto isAt = [&](const vm::Link& each) {
            return each.program != nullptr && each.program->details->source == failure->stack.back().source;
        };
        const auto chained = std::span(state->polled).first(state->chained);
        const auto found = std::ranges::find_if(chained, isAt, &CompiledTransition::when);
        // A cleanup's failure has no stack below the cleanup, but a script with one has announced itself.
        const std::size_t failed =
            found != chained.end() || isAt(state->update) ? found - chained.begin() : board->link;
        if (failed < chained.size()) {
            return {static_cast<std::uint32_t>(failed + 1)};
        }
    } else if (chain.isWaiting()) {
        updateRun = chain;
    }
    return {state->chained, false, withUpdate};
}

void Instance::finishTick(Progress progress, bool fired) {
    fired = poll(progress) || fired;
    if (!running) {
        return;
    }
    if (!fired && !progress.updated) {
        if (subMachine && subMachine->running) {
            subMachine->tick();
        }
        if (!updateRun.isWaiting()) {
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

bool Instance::holds(const CompiledTransition& transition) {
    if (transition.when.program != nullptr) {
        return run(transition.when).isTrue();
    }
    return !transition.written->on.empty() || isFinished();
}

Trial Instance::judge(const CompiledTransition& transition, bool held) {
    Trial trial = Trial::Passed;
    if (!changes.empty() && isRemoved(transition.to)) {
        trial = Trial::TargetRemoved;
    } else if (!held) {
        trial = transition.when.program != nullptr ? Trial::ConditionFalse : Trial::NotFinished;
    } else if (transition.from == noState && transition.to == current && !transition.written->retrigger) {
        trial = Trial::TargetCurrent;
    }
    notify({.kind = Kind::Tested, .number = static_cast<std::size_t>(trial), .transition = &transition});
    return trial;
}

void Instance::startConcurrent() {
    for (std::size_t index = 0; index < concurrent.size(); ++index) {
        const CompiledConcurrent& script = type->concurrent[index];
        Concurrent& each = concurrent[index];
        if (!each.run.isWaiting() && (script.written->repeats || !each.hasRun) &&
            (script.when.program == nullptr || run(script.when).isTrue())) {
            each.hasRun = true;
            notify({Kind::Concurrent, index});
            each.run = run(script.run);
        }
    }
}

bool Instance::handleRequests() {
    handling_.swap(requests);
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

void Instance::addRequest(Request request) {
    requests.push_back(std::move(request));
    disturb();
}

Result<> Instance::requestFromGame(Request::Kind kind, std::string_view name, Held given) {
    // Whatever else is waiting, stopping cannot be refused.
    if (!hasRoomForRequest() && kind != Request::Kind::Stop) {
        return Refusal{&say::tooManyRequests, {"", std::to_string(mostRequests)}};
    }
    const std::array values{vm::Slot::integer(static_cast<std::int64_t>(kind)), given.slot};
    addRequest({kind, Held(vm::makeString(vm.heap, name)), std::move(given)});
    notify({Kind::Command, static_cast<std::size_t>(Command::Request), name, values});
    return {};
}

bool Instance::handleEvent(const Request& event) {
    const std::string_view name = vm::textOf(event.name.slot);
    const auto firstToPass = [&](const std::vector<CompiledTransition>& all) -> const CompiledTransition* {
        for (const CompiledTransition& each : all) {
            if (name.empty() || each.written->on.text != name) {
                continue;
            }
            if (const Trial trial = judge(each, !isRemoved(each.to) && holds(each));
                trial == Trial::Passed || trial == Trial::TargetCurrent) {
                return trial == Trial::Passed ? &each : nullptr;
            }
        }
        return nullptr;
    };
    notify({.kind = Kind::Event, .name = name, .values = event.arguments.items()});
    const CompiledTransition* taker = state->isFinal ? nullptr : firstToPass(type->anyState);
    if (taker == nullptr && isOpen()) {
        taker = firstToPass(state->transitions);
    } else if (taker == nullptr) {
        notify({Kind::Closed});
    }
    const bool passesDown = subMachine && subMachine->running && subMachine->hasRoomForRequest();
    const Fate otherwise = passesDown ? Fate::PassedDown : Fate::Dropped;
    const bool fires = taker != nullptr && taker->to != noState;
    if (taker != nullptr && !fires) {
        notify({.kind = Kind::Taking, .name = name, .transition = taker});
        run(taker->action);
    }
    notify({Kind::Handled, static_cast<std::size_t>(taker != nullptr ? Fate::Taken : otherwise), name});
    if (fires) {
        fire(taker->to, event.arguments, taker);
    } else if (taker == nullptr) {
        passesDown ? subMachine->addRequest(event) : tell(MachineEvent::Kind::Dropped, name);
    }
    return fires;
}

bool Instance::poll(Progress progress) {
    const CompiledTransition* passed = nullptr;
    for (std::uint32_t index = progress.next; index < state->polled.size() && passed == nullptr && !isGone();) {
        if (index == state->firstOwn && !isOpen()) {
            notify({Kind::Closed});
            break;
        }
        const CompiledTransition& tested = *state->polled[index];
        const Trial trial = judge(tested, std::exchange(progress.nextHolds, false) || holds(tested));
        passed = trial == Trial::Passed ? &tested : nullptr;
        index = trial == Trial::TargetCurrent ? state->firstOwn : index + 1;
    }
    opened_ = 0;
    if (passed != nullptr) {
        fire(passed->to, {}, passed);
    }
    return passed != nullptr;
}

/// The last step of a tick: what a finished state with nowhere to go leads to.
void Instance::settle() {
    if (!isFinished() || (!state->isFinal && (state->leadsOn || !requests.empty()))) {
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
        receiver.addRequest(std::move(request));
    }
    return vm::Slot::unset();
}

} // namespace cantrip::fsm
