#include "core/debug/run_effect.h"

#include "core/base/random.h"

#include <algorithm>

namespace cantrip {
namespace {

using Kind = RunEffect::Kind;

std::uint64_t hashText(std::string_view text) {
    return std::hash<std::string_view>()(text);
}

std::uint64_t hashValues(std::uint64_t hash, std::span<const Value> values) {
    for (const Value& value : values) {
        hash = mixHash(hash, hashValue(value));
    }
    return hash;
}

bool changesSomething(const RecordedCall& call) {
    return call.kind == CrossingKind::Method || call.kind == CrossingKind::WriteField ||
           (call.kind == CrossingKind::BuiltIn && call.name == "SetGlobal");
}

} // namespace

std::uint64_t mixHash(std::uint64_t hash, std::uint64_t more) {
    return Random(Random(hash).next() + more).next();
}

bool isBlockValue(const Value& value) {
    return value.asRecord().type == "action" || value.asRecord().type == "func";
}

bool sameValue(const Value& one, const Value& other) {
    if (one.kind() != other.kind()) {
        return false;
    }
    if (one.kind() == Value::Kind::List) {
        return std::ranges::equal(one.asList(), other.asList(), sameValue);
    }
    if (one.kind() != Value::Kind::Record) {
        return one == other;
    }
    return isBlockValue(one) || isBlockValue(other) ? isBlockValue(one) == isBlockValue(other)
                                                    : one.asRecord().id == other.asRecord().id;
}

std::uint64_t hashValue(const Value& value) {
    const auto kind = static_cast<std::uint64_t>(value.kind());
    const std::hash<float> hashFloat;
    const Vector vector = value.asVector();
    switch (value.kind()) {
    case Value::Kind::Bool: return mixHash(kind, value.asBool() ? 1 : 0);
    case Value::Kind::Int: return mixHash(kind, static_cast<std::uint64_t>(value.asInt()));
    case Value::Kind::Float: return mixHash(kind, hashFloat(value.asFloat()));
    case Value::Kind::Vector: return mixHash(mixHash(hashFloat(vector.x), hashFloat(vector.y)), hashFloat(vector.z));
    case Value::Kind::String: return mixHash(kind, hashText(value.asString()));
    case Value::Kind::List: return hashValues(kind, value.asList());
    case Value::Kind::Enum: return mixHash(kind, hashText(value.asEnum().name));
    case Value::Kind::Record: return isBlockValue(value) ? kind : mixHash(kind, value.asRecord().id);
    default: return kind;
    }
}

std::uint64_t RunEffect::subjectHash() const {
    // However a run ends, that is one subject.
    return mixHash(static_cast<std::uint64_t>(std::min(kind, Kind::Result)), hashText(name));
}

std::uint64_t RunEffect::contentHash() const {
    return hashValues(mixHash(mixHash(static_cast<std::uint64_t>(kind), hashText(name)), hashText(text)), values);
}

bool RunEffect::hasContentOf(const RunEffect& other) const {
    return kind == other.kind && name == other.name && text == other.text &&
           std::ranges::equal(values, other.values, sameValue);
}

std::optional<RunEffect> effectOf(const RecordedRun& run, std::uint32_t event) {
    const RecordedEvent& happened = run.events[event];
    const double time = happened.time - run.startTime;
    switch (happened.kind) {
    case RecordedEvent::Kind::Call:
        if (const RecordedCall& call = run.calls[happened.number]; changesSomething(call)) {
            const Kind kind = call.kind == CrossingKind::WriteField ? Kind::SetField : Kind::Call;
            return RunEffect{kind, call.name, call.arguments, {}, call.time - run.startTime, &call};
        } else if (call.kind == CrossingKind::Machine && !call.arguments.empty() &&
                   (call.name == "enter" || call.name == "dropped")) {
            return RunEffect{
                call.name == "enter" ? Kind::Enter : Kind::Drop, {}, {}, call.arguments[0].asString(), time};
        }
        break;
    case RecordedEvent::Kind::Print: return RunEffect{Kind::Print, {}, {}, happened.text, time};
    case RecordedEvent::Kind::Failure: {
        const RecordedFailure& failure = run.failures[happened.number];
        return RunEffect{Kind::Failure, {}, {}, failure.code, time, nullptr, &failure};
    }
    case RecordedEvent::Kind::End:
        if (happened.number == 0 && run.script->isMachine) {
            return RunEffect{Kind::Stop, {}, {}, {}, time};
        }
        if (happened.number == 0 && happened.state != RunState::Failed) {
            return RunEffect{
                happened.state == RunState::Finished ? Kind::Result : Kind::Cancelled, {}, happened.values, {}, time};
        }
        break;
    default: break;
    }
    return std::nullopt;
}

} // namespace cantrip
