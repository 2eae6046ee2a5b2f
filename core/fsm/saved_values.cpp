#include "core/fsm/saved_values.h"

#include "core/fsm/run_messages.h"
#include "core/vm/tagged_json.h"

#include <algorithm>

namespace cantrip::fsm {

namespace say = fsm_run_messages;

std::string ValueSaver::json(const vm::Slot& value, std::string_view what) {
    bool savable = true;
    const auto identify = [&](const vm::Object& object, Record& record) {
        if (object.target == nullptr) {
            record.id = 0;
            record.type.clear();
        } else if (object.heap != nullptr && ids_.idOf) {
            record.id = ids_.idOf(*static_cast<const GameObject*>(object.target));
        } else {
            savable = savable && object.isRecord;
        }
    };
    const auto refuseBlock = [&](const vm::Closure& /*block*/) { return static_cast<std::uint64_t>(savable = false); };
    std::string text;
    appendValue(text,
                form_ != nullptr
                    ? vm::toRecordedValue(vm_, value, *form_)
                    : vm::toRecordedValue(vm_, value, {.withFields = true, .fieldsOf = identify, .idOf = refuseBlock}));
    if ((!savable || text.size() > longestValueBytes) && !refusal_) {
        refusal_ = {&say::cannotSave, {std::string(what)}};
    }
    return text;
}

std::string ValueSaver::json(const vm::Table& variables) {
    std::string text;
    for (const auto& [name, cell] : std::map(variables.cells->begin(), variables.cells->end())) {
        if (!cell->value.is(vm::Tag::Unset)) {
            text.append(text.empty() ? "" : ",").append(quoteJson(name)).append(":").append(json(cell->value, name));
        }
    }
    return '{' + text + '}';
}

Result<std::string> ValueSaver::finish(std::string text) const {
    return refusal_ ? Result<std::string>(*refusal_) : std::move(text);
}

Value ValueRestorer::withObjects(const Value& value) {
    if (value.kind() == Value::Kind::List) {
        std::vector<Value> items(value.asList().size());
        std::ranges::transform(value.asList(), items.begin(), [&](const Value& item) { return withObjects(item); });
        return items;
    }
    const Record& record = value.asRecord();
    if (value.kind() != Value::Kind::Record || (!vm_.bindings && !ids_.objectWith && !record.type.empty())) {
        return value;
    }
    Value object = ids_.objectWith && !record.type.empty() ? ids_.objectWith(record.type, record.id) : Value();
    if (object.isNull() && !record.type.empty()) {
        outcome_.mismatches.push_back({&say::objectIsGone, {record.type, std::to_string(record.id)}});
    }
    return object;
}

vm::Slot ValueRestorer::slot(const Json& json) {
    const std::optional<Value> value = valueFromJson(json);
    try {
        return value ? vm::toSlot(vm_, withObjects(*value)) : vm::Slot::unset();
    } catch (const vm::Fault&) {
        return vm::Slot::unset();
    }
}

void ValueRestorer::restore(vm::Table& variables, const Json* saved, std::string_view document) {
    for (const Json& member : saved != nullptr ? std::span(saved->items) : std::span<const Json>()) {
        vm::Slot value = slot(member);
        if (const Parameter* declared = variables.declaration(member.key)) {
            value = vm::convertOutsideRun(vm_, value, declared->type);
        }
        if (value.is(vm::Tag::Unset)) {
            outcome_.mismatches.push_back({&say::partIsGone, {member.key, std::string(document)}});
        } else {
            vm_.store(variables.cell(vm_.heap, member.key), value);
        }
    }
}

std::string beginSave(std::string_view kind) {
    return R"({"format":)" + std::to_string(savedGameFormat) + R"(,"is":)" + quoteJson(kind);
}

Result<Json> readSave(std::string_view text, std::string_view kind) {
    Diagnostics problems;
    std::optional<Json> json = parseJson(makeSource("save", std::string(text)), problems);
    const Json* format = json ? json->find("format") : nullptr;
    const Json* is = json ? json->find("is") : nullptr;
    if (format == nullptr || is == nullptr || is->text != kind || format->toInt().value_or(0) < 1) {
        return Refusal{&say::notASave, {std::string(kind)}};
    }
    if (format->toInt() > savedGameFormat) {
        return Refusal{&say::newerSave, {format->text, std::to_string(savedGameFormat)}};
    }
    return std::move(*json);
}

} // namespace cantrip::fsm
