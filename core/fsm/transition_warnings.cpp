// Transitions that are never taken, or that pile up on the stack.
#include "core/fsm/check_steps.h"
#include "core/fsm/machine_reporter.h"
#include "core/fsm/machine_survey.h"
#include "core/fsm/messages.h"
#include "core/syntax/tree.h"

#include <algorithm>

namespace cantrip {
namespace {

namespace say = fsm_messages;

bool waitsForFinish(const Transition& transition) {
    return transition.on.empty() && !transition.when;
}

bool isStacked(const Transition& transition) {
    return transition.mode == Transition::Mode::Stacked && !transition.to.empty();
}

/// The transitions so far in one list that are tested for one event, or for none.
struct Rivals {
    const Transition* alwaysPasses = nullptr;
    /// The first with each condition, spelt as its tokens. That of an on-finish transition is empty.
    std::map<std::string, const Transition*> byCondition;
    /// The states in which a transition from any state passes but lets the state's own be tested.
    std::set<std::string_view> givesWayIn;
};

using RivalsByEvent = std::map<std::string_view, Rivals>;

class TransitionWarner {
public:
    TransitionWarner(CheckedMachine& machine, const MachineSurvey& survey)
        : machine_(machine), definition_(machine.definition), survey_(survey), reporter_(machine) {}

    void warn() {
        fromAnyState_ = warnOfHidden(definition_.anyState, nullptr);
        for (std::size_t index = 0; index < definition_.states.size(); ++index) {
            const State& state = definition_.states[index];
            warnOfHidden(state.transitions, &state);
            warnIfNeverFinishes(state, machine_.subMachines[index].get());
        }
        warnOfStackedCycles();
        warnOfStackedCycleThroughAnyState();
    }

private:
    /// Nothing if it may give another answer each time.
    std::optional<std::string> conditionOf(const Transition& transition) const {
        std::string words;
        if (transition.when) {
            if (!survey_.effects(transition.when).isRepeatable) {
                return std::nullopt;
            }
            const SyntaxTree& tree = *machine_.parts.at(transition.when->id().part).checked.tree;
            for (TokenId id = 0; id + 1 < tree.tokens().size(); ++id) {
                words.append(tree.spelling(id)).append(tree.token(id + 1).startsLine ? "\n" : " ");
            }
        }
        return words;
    }

    bool alwaysPasses(const Transition& transition, const State* state) const {
        if (transition.when) {
            return survey_.effects(transition.when).isAlwaysTrue;
        }
        return !transition.on.empty() ||
               (state != nullptr && (state->check == State::Check::AfterFinished || survey_.finishesAtOnce(*state)));
    }

    const Transition* outrankingFromAnyState(const Transition& transition, const State& state) const {
        const auto found = fromAnyState_.find(transition.on.text);
        const bool givesWay = found == fromAnyState_.end() || found->second.givesWayIn.contains(state.name.text);
        return givesWay ? nullptr : found->second.alwaysPasses;
    }

    RivalsByEvent warnOfHidden(const std::vector<Transition>& transitions, const State* state) {
        RivalsByEvent all;
        for (const Transition& transition : transitions) {
            Rivals& rivals = all[transition.on.text];
            const Transition* earlier = state != nullptr ? outrankingFromAnyState(transition, *state) : nullptr;
            earlier = earlier != nullptr ? earlier : rivals.alwaysPasses;
            if (const std::optional<std::string> condition = conditionOf(transition); condition && earlier == nullptr) {
                const auto [first, isNew] = rivals.byCondition.emplace(*condition, &transition);
                earlier = isNew ? nullptr : first->second;
            }
            if (earlier != nullptr) {
                reporter_.warn(say::hiddenTransition, transition.range,
                               {std::to_string(definition_.file->position(earlier->range.begin).line)});
                continue;
            }
            if (alwaysPasses(transition, state)) {
                rivals.alwaysPasses = &transition;
            }
            if (state == nullptr && !transition.retrigger) {
                rivals.givesWayIn.insert(transition.to.text);
            }
        }
        return all;
    }

    bool neverStops(const CheckedMachine& subMachine) {
        const auto [entry, isNew] = neverStops_.try_emplace(&subMachine);
        if (isNew) {
            entry->second = !hasErrors(subMachine.diagnostics) && !MachineSurvey(subMachine).mayStop();
        }
        return entry->second;
    }

    void warnIfNeverFinishes(const State& state, const CheckedMachine* subMachine) {
        const auto waiting = state.check == State::Check::AfterFinished
                                 ? state.transitions.begin()
                                 : std::ranges::find_if(state.transitions, waitsForFinish);
        if (waiting == state.transitions.end()) {
            return;
        }
        if (state.update) {
            reporter_.warn(say::neverFinishesUpdate, waiting->range, {state.name.text});
        } else if ((state.enter && survey_.effects(state.enter).neverEnds) ||
                   (subMachine != nullptr && neverStops(*subMachine))) {
            reporter_.warn(say::neverFinishes, waiting->range, {state.name.text});
        }
    }

    /// A depth-first search, which warns of each transition that closes a cycle.
    void warnOfStackedCycles() {
        std::unordered_map<const State*, bool> isOnPath;
        std::vector<std::pair<const State*, std::size_t>> path;
        const auto visit = [&](const State* state) {
            if (isOnPath.emplace(state, true).second) {
                path.emplace_back(state, 0);
                return false;
            }
            return isOnPath[state];
        };
        for (const State& root : definition_.states) {
            for (visit(&root); !path.empty();) {
                const State* state = path.back().first;
                const std::size_t next = path.back().second++;
                if (next == state->transitions.size()) {
                    isOnPath[state] = false;
                    path.pop_back();
                } else if (const Transition& transition = state->transitions[next];
                           isStacked(transition) && visit(survey_.findState(transition.to.text))) {
                    reporter_.warn(say::stackedCycle, transition.range, {transition.to.text});
                }
            }
        }
    }

    /// Such a transition leads back to its target from wherever a stacked one leaves that target for.
    void warnOfStackedCycleThroughAnyState() {
        const auto stacksOnward = [&](const Transition& each) {
            return isStacked(each) && !survey_.findState(each.to.text)->isFinal;
        };
        const State* firstTarget = nullptr;
        for (const Transition& transition : definition_.anyState) {
            if (!stacksOnward(transition)) {
                continue;
            }
            const State* target = survey_.findState(transition.to.text);
            const bool leavesAgain = firstTarget != nullptr
                                         ? firstTarget != target
                                         : std::ranges::any_of(target->transitions, [&](const Transition& own) {
                                               return stacksOnward(own) && own.to.text != target->name.text;
                                           });
            if (transition.retrigger || leavesAgain) {
                reporter_.warn(say::stackedCycle, transition.range, {transition.to.text});
                return;
            }
            firstTarget = target;
        }
    }

    const CheckedMachine& machine_;
    const MachineDefinition& definition_;
    const MachineSurvey& survey_;
    MachineReporter reporter_;
    RivalsByEvent fromAnyState_;
    std::unordered_map<const CheckedMachine*, bool> neverStops_;
};

} // namespace

void warnOfTransitions(CheckedMachine& machine, const MachineSurvey& survey) {
    TransitionWarner(machine, survey).warn();
}

} // namespace cantrip
