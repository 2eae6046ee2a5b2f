// The values in a saved game, between the machine's own and JSON.
#pragma once

#include "core/fsm/saved_game.h"
#include "core/json/json.h"

namespace cantrip::fsm {

class ValueSaver {
public:
    ValueSaver(const vm::Vm& machine, ObjectIds ids) : vm_(machine), ids_(std::move(ids)) {}
    /// With objects and blocks as a recording has them.
    ValueSaver(const vm::Vm& machine, const vm::RecordedForm& form) : vm_(machine), form_(&form) {}

    /// `what` names the value, should it be one that cannot be saved.
    std::string json(const vm::Slot& value, std::string_view what);
    /// An object of those that have a value, sorted by name.
    std::string json(const vm::Table& variables);
    Result<std::string> finish(std::string text) const;

private:
    const vm::Vm& vm_;
    ObjectIds ids_;
    const vm::RecordedForm* form_ = nullptr;
    std::optional<Refusal> refusal_;
};

class ValueRestorer {
public:
    ValueRestorer(vm::Vm& machine, const ObjectIds& ids, Restored& outcome)
        : vm_(machine), ids_(ids), outcome_(outcome) {}

    /// Unset if this runtime cannot hold it.
    vm::Slot slot(const Json& json);
    void restore(vm::Table& variables, const Json* saved, std::string_view document);

private:
    Value withObjects(const Value& value);

    vm::Vm& vm_;
    const ObjectIds& ids_;
    Restored& outcome_;
};

/// The start of a save's JSON, which the caller goes on with and closes.
std::string beginSave(std::string_view kind);
Result<Json> readSave(std::string_view text, std::string_view kind);

} // namespace cantrip::fsm
