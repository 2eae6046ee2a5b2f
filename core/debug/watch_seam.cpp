#include "core/debug/watch_seam.h"

#include "core/debug/messages.h"
#include "core/debug/run_effect.h"
#include "core/vm/execute/operations.h"
#include "core/vm/execute/pending_call.h"
#include "core/vm/execute/plain_value.h"

#include <algorithm>

namespace cantrip {
namespace {

constexpr std::string_view getGlobal = "GetGlobal";
constexpr std::string_view setGlobal = "SetGlobal";

} // namespace

void WatchSeam::moveTo(vm::Vm& machine, StepId step, Prefer prefer) {
    machine_ = &machine;
    step_ = step;
    prefer_ = prefer;
    usedEarlierAnswer_ = passedOverAnswer_ = standsIn_ = false;
    copied_.clear();
}

Answer WatchSeam::call(const Method& method, std::span<const Value> /*arguments*/, bool /*resultNeeded*/) {
    vm::fail(debug_messages::notAsked, {method.name});
}

void WatchSeam::recall(const vm::Recall& recall) {
    const Crossing& crossing = recall.crossing;
    if (crossing.kind == CrossingKind::WriteField || crossing.result.is(TypeKind::Nothing) ||
        (crossing.kind == CrossingKind::BuiltIn && crossing.name != getGlobal)) {
        vm::fail(debug_messages::watchActs, {crossing.name});
    }
    std::vector<Value> arguments;
    for (const vm::Slot& argument : recall.arguments) {
        arguments.push_back(vm::toRecordedValue(*machine_, argument));
    }
    const std::optional<TracedValue> answer = learnt(crossing, arguments);
    if (!answer && crossing.kind == CrossingKind::Method) {
        return prepareForStandIn(arguments);
    }
    if (!answer) {
        vm::fail(debug_messages::notLearnt, {crossing.name == getGlobal ? arguments[0].asString() : crossing.name});
    }
    if (!answer->whole || isBlockValue(answer->value)) {
        vm::fail(debug_messages::notKept, {crossing.name});
    }
    if (standsIn_) {
        copyFields(answer->value);
    }
    recall.take(AnswerSource::Recorded)->finish([value = answer->value, type = crossing.result](vm::Vm& machine) {
        return vm::convertFromGame(machine, vm::toSlot(machine, value), type);
    });
}

std::optional<TracedValue> WatchSeam::learnt(const Crossing& crossing, const std::vector<Value>& arguments) {
    if (crossing.kind != CrossingKind::ReadField) {
        return lastAnswer(crossing.name, crossing.kind == CrossingKind::BuiltIn ? arguments[0] : Value(arguments));
    }
    const std::vector<TracedVariable> fields = index_.trace().fieldsAt(arguments[0].asRecord(), step_);
    const std::optional<std::uint32_t> field = indexOfName(fields, crossing.name);
    return field ? fields[*field].value : std::nullopt;
}

std::optional<TracedValue> WatchSeam::lastAnswer(const std::string& method, const Value& question) {
    const Trace& trace = index_.trace();
    const Calls& calls = callsOf(method);
    const auto found = calls.find(hashValue(question));
    if (found == calls.end()) {
        return std::nullopt;
    }
    const std::vector<RowId>& rows = found->second;
    const auto later = std::ranges::upper_bound(rows, step_, {}, [&](RowId row) { return trace.row(row).left; });
    if (later == rows.begin() || !sameValue(*questionOf(later[-1]), question)) {
        return std::nullopt;
    }
    const RowId row = later[-1];
    if (prefer_ == Prefer::StandIn && trace.row(row).answeredBy == AnswerSource::StandIn) {
        passedOverAnswer_ = true;
        return std::nullopt;
    }
    usedEarlierAnswer_ = usedEarlierAnswer_ || trace.siteOf(row).callsGame;
    return trace.siteOf(row).method == setGlobal ? trace.argument(row, 1) : trace.result(row);
}

/// A stand-in's fields and globals do not cross the seam, so they must be in place before it starts.
void WatchSeam::prepareForStandIn(const std::vector<Value>& arguments) {
    if (!std::exchange(standsIn_, true)) {
        copyGlobals();
        for (const TracedVariable& common : index_.trace().commonParameters()) {
            copyFields(common.value ? common.value->value : Value());
        }
    }
    copyFields(arguments);
}

void WatchSeam::copyFields(const Value& value) {
    for (std::vector<Value> left{value}; !left.empty();) {
        const Value next = std::move(left.back());
        left.pop_back();
        std::ranges::copy(next.asList(), std::back_inserter(left));
        if (next.kind() != Value::Kind::Record || isBlockValue(next) || !copied_.insert(next.asRecord().id).second) {
            continue;
        }
        const std::span<vm::Slot> slots = vm::toSlot(*machine_, next).as<vm::Object>()->fields();
        const std::vector<TracedVariable> fields = index_.trace().fieldsAt(next.asRecord(), step_);
        for (std::size_t at = 0; at < std::min(slots.size(), fields.size()); ++at) {
            const std::optional<TracedValue>& known = fields[at].value;
            slots[at] = vm::Slot::unset();
            if (known && known->whole) {
                slots[at] = vm::toSlot(*machine_, left.emplace_back(known->value));
            }
        }
    }
}

void WatchSeam::copyGlobals() {
    const Trace& trace = index_.trace();
    for (const auto& [name, cell] : *machine_->globals->cells) {
        cell->value = vm::Slot::unset();
    }
    for (const auto& [hash, rows] : callsOf(std::string(getGlobal))) {
        const auto later = std::ranges::upper_bound(rows, step_, {}, [&](RowId row) { return trace.row(row).left; });
        // A read with a fallback does not tell whether the global has a value.
        const auto last = std::find_if(std::reverse_iterator(later), rows.rend(), [&](RowId row) {
            return trace.siteOf(row).method == setGlobal || trace.siteOf(row).arguments.size() == 1;
        });
        if (last == rows.rend()) {
            continue;
        }
        const std::optional<TracedValue> known =
            trace.siteOf(*last).method == setGlobal ? trace.argument(*last, 1) : trace.result(*last);
        if (known && known->whole) {
            copyFields(known->value);
            const vm::Slot value = vm::toSlot(*machine_, known->value);
            machine_->globals->cell(machine_->heap, questionOf(*last)->asString()).value = value;
        }
    }
}

const WatchSeam::Calls& WatchSeam::callsOf(const std::string& method) {
    const Trace& trace = index_.trace();
    const auto [entry, isNew] = calls_.try_emplace(method);
    for (SiteId id = 0; isNew && id < trace.sites().size(); ++id) {
        const TraceSite& site = trace.sites()[id];
        const bool answers = method == getGlobal ? site.method == getGlobal || site.method == setGlobal
                                                 : site.callsGame && site.method == method;
        for (const RowId row : answers ? index_.rowsOf(id) : std::span<const RowId>()) {
            const std::optional<Value> question = questionOf(row);
            if (question && trace.row(row).outcome == TraceRow::Outcome::Finished) {
                entry->second[hashValue(*question)].push_back(row);
            }
        }
    }
    if (isNew) {
        for (auto& [hash, rows] : entry->second) {
            std::ranges::sort(rows, {}, [&](RowId row) { return trace.row(row).left; });
        }
    }
    return entry->second;
}

/// A global's name, or a method's arguments as they cross the seam. Nothing if the trace did not keep them whole.
std::optional<Value> WatchSeam::questionOf(RowId row) const {
    const Trace& trace = index_.trace();
    const TraceSite& site = trace.siteOf(row);
    std::vector<Value> arguments;
    for (std::size_t index = 0; index < (site.callsGame ? site.arguments.size() : 1); ++index) {
        const std::optional<TracedValue> argument = trace.argument(row, index);
        if (!argument || !argument->whole) {
            return std::nullopt;
        }
        arguments.push_back(argument->value);
    }
    if (!site.callsGame) {
        return arguments[0];
    }
    const std::vector<Parameter>& parameters = trace.catalogue()->findMethod(site.method)->parameters;
    while (arguments.size() < parameters.size() && parameters[arguments.size()].defaultValue) {
        arguments.push_back(*parameters[arguments.size()].defaultValue);
    }
    if (!parameters.empty() && parameters.back().variadic) {
        const auto rest = arguments.begin() + std::ssize(parameters) - 1;
        const Value packed(std::vector(rest, arguments.end()));
        arguments.erase(rest, arguments.end());
        arguments.push_back(packed);
    }
    return arguments;
}

} // namespace cantrip
