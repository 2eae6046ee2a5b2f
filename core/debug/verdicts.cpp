// Why each transition fired in a tick, or did not.
#include "core/debug/condition_parts.h"
#include "core/debug/machine_history_data.h"
#include "core/debug/verdict_messages.h"

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

namespace say = verdict_messages;
using Happening = MachineHistoryData::Happening;
using Reason = Verdict::Reason;

Help worded(const Message& message, const std::vector<std::string>& arguments = {}) {
    return {message.format(Language::English, arguments), message.format(Language::Chinese, arguments)};
}

void append(Help& text, const Help& line) {
    text = {text.english + '\n' + line.english, text.chinese + '\n' + line.chinese};
}

/// Goes through one machine's part of one tick. A *search* is the testing of the transitions for one event, or of those
/// with none, and the last search that concerns a transition gives its verdict, unless it has fired.
class Judge {
public:
    Judge(const MachineHistoryData& data, const Trace& trace, std::uint32_t machine)
        : data_(data), trace_(trace), machine_(data.machines[machine]->definition) {}

    void becomeCurrent(std::uint32_t name) {
        if (name == 0) {
            return;
        }
        const auto found =
            std::ranges::find(machine_.states, data_.names[name], [](const State& each) { return each.name.text; });
        current_ = found != machine_.states.end() ? std::optional<std::uint32_t>(found - machine_.states.begin())
                                                  : std::nullopt;
        event_.reset();
        for (auto& [key, verdict] : verdicts_) {
            const bool wasLeft = verdict.reason == Reason::NoTurn && key.first && key.first != current_;
            verdict.reason = wasLeft ? Reason::LeftFirst : verdict.reason;
        }
        forEachCandidate([&](const TransitionId& id, const Transition& transition) {
            const Reason unless = transition.on.empty() ? Reason::NoTurn : Reason::NoEvent;
            verdicts_.try_emplace({id.state, id.index}, Verdict{id, isFinal() ? Reason::InFinalState : unless});
        });
    }

    void follow(const Happening& happening) {
        switch (happening.kind) {
        case Happening::Kind::Entered: return becomeCurrent(happening.name);
        case Happening::Kind::Event:
        case Happening::Kind::Polling:
            event_ = data_.names[happening.name];
            tested_.clear();
            return;
        case Happening::Kind::Closed: return passOver(Reason::NotOpen, {}, false);
        case Happening::Kind::Tested: return noteTest(happening);
        }
    }

    std::vector<Verdict> finish() {
        std::vector<Verdict> all;
        for (auto& [key, verdict] : verdicts_) {
            word(verdict);
            all.push_back(std::move(verdict));
        }
        return all;
    }

private:
    bool isFinal() const { return current_ && machine_.states[*current_].isFinal; }

    const Transition& transitionAt(const TransitionId& id) const {
        return (id.state ? machine_.states[*id.state].transitions : machine_.anyState)[id.index];
    }

    template <class Visit>
    void forEachCandidate(const Visit& visit) const {
        for (std::uint32_t index = 0; index < machine_.anyState.size(); ++index) {
            visit(TransitionId{std::nullopt, index}, machine_.anyState[index]);
        }
        for (std::uint32_t index = 0; current_ && index < machine_.states[*current_].transitions.size(); ++index) {
            visit(TransitionId{current_, index}, machine_.states[*current_].transitions[index]);
        }
    }

    void decide(const Verdict& verdict) {
        Verdict& kept = verdicts_[{verdict.transition.state, verdict.transition.index}];
        if (kept.reason != Reason::Fired && kept.reason != Reason::Took) {
            kept = verdict;
        }
    }

    /// Those of this search that have not been tested: `anyState`'s, the state's own, or with a rival both.
    void passOver(Reason reason, std::optional<TransitionId> rival, bool onlyAnyState) {
        forEachCandidate([&](const TransitionId& id, const Transition& transition) {
            const bool isLeftOut = onlyAnyState ? id.state.has_value() : !rival && !id.state;
            if (!isLeftOut && transition.on.text == event_ && !tested_.contains({id.state, id.index})) {
                decide({id, reason, rival});
            }
        });
    }

    void noteTest(const Happening& test) {
        const bool failed =
            test.condition != noRow && trace_.row(test.condition).outcome != TraceRow::Outcome::Finished;
        const std::array reasons{transitionAt(test.transition).to.empty() ? Reason::Took : Reason::Fired,
                                 failed ? Reason::ConditionFailed : Reason::ConditionFalse, Reason::NotFinished,
                                 Reason::TargetCurrent, Reason::TargetRemoved};
        tested_.emplace(test.transition.state, test.transition.index);
        decide({test.transition, reasons[static_cast<std::size_t>(test.trial)], {}, test.condition});
        if (test.trial == fsm::Trial::Passed || test.trial == fsm::Trial::TargetCurrent) {
            passOver(Reason::Outranked, test.transition, test.trial == fsm::Trial::TargetCurrent);
        }
    }

    void word(Verdict& verdict) const {
        const Transition& transition = transitionAt(verdict.transition);
        const Transition& rival = transitionAt(verdict.rival.value_or(verdict.transition));
        const std::vector<std::string> arguments{transition.on.text, transition.to.text,
                                                 std::to_string(verdict.rival.value_or(TransitionId()).index + 1),
                                                 rival.to.empty() ? rival.on.text : "→ " + rival.to.text};
        const say::Wording* wording = &say::reasons[static_cast<std::size_t>(verdict.reason)];
        if (verdict.rival && !verdict.rival->state && verdict.transition.state) {
            wording = &say::outrankedByAnyState;
        } else if (verdict.reason == Reason::NotOpen && verdict.transition.state &&
                   machine_.states[*verdict.transition.state].check == State::Check::Manually) {
            wording = &say::notChecked;
        }
        verdict.brief = worded(wording->brief, arguments);
        verdict.explanation = worded(wording->sentence, arguments);
        if (verdict.condition != noRow) {
            wordCondition(verdict);
        }
    }

    void wordCondition(Verdict& verdict) const {
        ConditionParts parts = partsOfCondition(trace_, verdict.condition);
        for (const ConditionPart& part : parts.all) {
            const Message& ofValue = part.value.value_or(false) ? say::isTrue : say::isFalse;
            Help line = worded(part.value ? ofValue : say::notWorkedOut, {part.written});
            if (part.workedOut != part.written) {
                line = {line.english + ":  " + part.workedOut, line.chinese + "：" + part.workedOut};
            }
            append(verdict.explanation, line);
        }
        if (verdict.reason == Reason::ConditionFalse && !parts.deciding.empty()) {
            const ConditionPart& first = parts.all[parts.deciding.front()];
            verdict.brief = worded(first.value.value_or(false) ? say::isTrue : say::isFalse, {first.workedOut});
        }
        verdict.parts = std::move(parts.all);
    }

    using Key = std::pair<std::optional<std::uint32_t>, std::uint32_t>;

    const MachineHistoryData& data_;
    const Trace& trace_;
    const MachineDefinition& machine_;
    /// Absent in a state that the game added.
    std::optional<std::uint32_t> current_;
    /// Of the search under way: empty for the one with no event.
    std::optional<std::string> event_;
    std::set<Key> tested_;
    std::map<Key, Verdict> verdicts_;
};

} // namespace

std::vector<Verdict> MachineHistory::verdicts(std::string_view document, std::size_t tick) const {
    if (tick >= tickCount()) {
        return {};
    }
    const auto found = std::ranges::find(data_->machines, document, [](const CheckedMachinePtr& each) {
        return std::string_view(each->definition.file->id().document);
    });
    if (found == data_->machines.end()) {
        return {};
    }
    const auto machine = static_cast<std::uint32_t>(found - data_->machines.begin());
    Judge judge(*data_, trace_, machine);
    if (const MachineHistoryData::Situation* before = tick > 0 ? data_->situationAfter(tick - 1) : nullptr) {
        for (const MachineHistoryData::Level& level : before->levels) {
            level.machine == machine ? judge.becomeCurrent(level.state) : void();
        }
    }
    const std::size_t end = tick + 1 < tickCount() ? data_->ticks[tick + 1].firstHappening : data_->happenings.size();
    for (std::size_t index = data_->ticks[tick].firstHappening; index < end; ++index) {
        if (data_->happenings[index].machine == machine) {
            judge.follow(data_->happenings[index]);
        }
    }
    return judge.finish();
}

} // namespace cantrip
