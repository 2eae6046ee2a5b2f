// Between the machine's values and the plain `Value`s that the outside uses.
#pragma once

#include "core/vm/execute/vm.h"

namespace cantrip::vm {

/// For what needs no machine: nothing, [NULL], a bool, a number or a vector.
inline Value scalarValue(const Slot& slot) {
    switch (slot.tag()) {
    case Tag::Bool: return slot.asBool();
    case Tag::Int: return slot.asInt();
    case Tag::Float: return slot.asFloat();
    case Tag::Vector: return slot.asVector();
    default: return {};
    }
}

/// Objects and blocks become handles.
Value toValue(const Vm& vm, const Slot& slot);

struct RecordedForm {
    /// Whether a record comes with the fields that it has now.
    bool withFields = false;
    /// Otherwise these may give an object its fields, and a block an id.
    std::function<void(const Object&, Record&)> fieldsOf;
    std::function<std::uint64_t(Closure&)> idOf;
};

/// Objects, alive or not, and blocks become records with ids.
Value toRecordedValue(const Vm& vm, const Slot& slot, const RecordedForm& form = {});
bool isBlockRecord(const Value& value);

/// Fails on a value that this runtime cannot hold.
Slot toSlot(Vm& vm, const Value& value);

} // namespace cantrip::vm
