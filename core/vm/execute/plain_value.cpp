#include "core/vm/execute/plain_value.h"

#include "core/vm/execute/operations.h"
#include "core/vm/messages.h"

#include <algorithm>

namespace cantrip::vm {
namespace {

struct Handle {
    Pin<HeapObject> object;
    Slot slot;
    const Vm* vm;
};

/// Both directions convert each list once, however often it is shared; a list of two of itself doubles with each level.
class ValueMaker {
public:
    explicit ValueMaker(const Vm& vm, const RecordedForm* form = nullptr) : vm_(vm), form_(form) {}

    Value make(const Slot& slot) {
        if (slot.tag() < Tag::Enum || (form_ == nullptr && isNull(slot))) {
            return scalarValue(slot);
        }
        if (slot.is(Tag::Enum)) {
            const TypeInfo& type = vm_.catalogue().type(static_cast<TypeId>(slot.extra()));
            return EnumValue{type.name, type.values[slot.bits]};
        }
        const auto [entry, isNew] = made_.try_emplace({slot.bits, slot.meta});
        if (isNew) {
            entry->second = makeShared(slot);
        }
        return entry->second;
    }

private:
    Value makeShared(const Slot& slot) {
        if (slot.is(Tag::String)) {
            return std::string(textOf(slot));
        }
        if (form_ != nullptr && slot.is(Tag::Block)) {
            return Record{typeNameOf(vm_, slot), {}, form_->idOf ? form_->idOf(*slot.as<Closure>()) : 0};
        }
        if (form_ != nullptr && slot.is(Tag::Object)) {
            return record(*slot.as<Object>());
        }
        if (!slot.is(Tag::List)) {
            return Value::handle(std::make_shared<const Handle>(Handle{Pin(slot.as()), slot, &vm_}));
        }
        std::vector<Value> items;
        items.reserve(slot.extra());
        for (const Slot& item : itemsOf(slot)) {
            items.push_back(make(item));
        }
        return items;
    }

    Record record(const Object& object) const {
        const TypeInfo& type = vm_.catalogue().type(object.type);
        Record made{type.name, {}, object.id};
        for (std::size_t index = 0; form_->withFields && index < object.fields().size(); ++index) {
            if (!object.fields()[index].is(Tag::Unset)) {
                made.fields.emplace_back(type.fields[index].name, toRecordedValue(vm_, object.fields()[index]));
            }
        }
        if (form_->fieldsOf) {
            form_->fieldsOf(object, made);
        }
        return made;
    }

    const Vm& vm_;
    const RecordedForm* form_;
    std::map<std::pair<std::uint64_t, std::uint64_t>, Value> made_;
};

class SlotMaker {
public:
    explicit SlotMaker(Vm& vm) : vm_(vm) {}

    Slot make(const Value& value, std::uint32_t level = 0) {
        switch (value.kind()) {
        case Value::Kind::Null: return Slot::null();
        case Value::Kind::Bool: return Slot::boolean(value.asBool());
        case Value::Kind::Int: return Slot::integer(value.asInt());
        case Value::Kind::Float: return Slot::real(finite(value.asFloat()));
        case Value::Kind::Vector:
            return Slot::vector({finite(value.asVector().x), finite(value.asVector().y), finite(value.asVector().z)});
        case Value::Kind::Enum: return enumValue(value.asEnum());
        case Value::Kind::Handle: return held(*static_cast<const Handle*>(value.identity()));
        default: break;
        }
        if (level > vm_.limits().listLevels) {
            failWithNumber(vm_messages::levelLimit, vm_.limits().listLevels);
        }
        const auto [entry, isNew] = made_.try_emplace(value.identity());
        if (isNew) {
            entry->second = makeShared(value, level + 1);
        }
        return entry->second;
    }

private:
    Slot makeShared(const Value& value, std::uint32_t level) {
        if (value.kind() == Value::Kind::String) {
            return makeText(vm_, value.asString());
        }
        if (isBlockRecord(value)) {
            // Another script's block is not in the recording, and running it would have ended what can be replayed.
            const auto found = vm_.blocksById.find(value.asRecord().id);
            return found == vm_.blocksById.end() ? Slot::null() : Slot::pointer(Tag::Block, found->second.get());
        }
        if (value.kind() == Value::Kind::Record) {
            return record(value.asRecord(), level);
        }
        ListItems& items = beginList(vm_, value.asList().size());
        for (const Value& item : value.asList()) {
            items.data()[items.used] = make(item, level);
            ++items.used;
        }
        return finishList(vm_, items);
    }

    Slot enumValue(const EnumValue& value) const {
        if (const TypeInfo* type = vm_.catalogue().findType(value.type)) {
            if (const auto found = std::ranges::find(type->values, value.name); found != type->values.end()) {
                return Slot::enumValue(type->type.id, static_cast<std::uint64_t>(found - type->values.begin()));
            }
        }
        fail(vm_messages::unregistered, {value.type});
    }

    Slot held(const Handle& handle) const {
        if (handle.object.get() == nullptr || handle.vm != &vm_) {
            fail(vm_messages::unregistered, {"any"});
        }
        return handle.slot;
    }

    Slot record(const Record& given, std::uint32_t level) {
        // A game's methods would take a record for one of their own objects.
        const TypeInfo* type = vm_.bindings ? nullptr : vm_.catalogue().findType(given.type);
        if (type == nullptr || !type->type.is(TypeKind::Object)) {
            fail(vm_messages::unregistered, {given.type});
        }
        const auto known = vm_.recordsById.find(given.id);
        Object& object = known != vm_.recordsById.end() ? *known->second.get() : newRecord(*type, given.id);
        const Slot slot = Slot::pointer(Tag::Object, &object);
        // An object that is already known keeps what the run has learnt of it since.
        for (const auto& [name, value] : given.fields) {
            const std::vector<Field>& fields = vm_.catalogue().type(object.type).fields;
            const auto index = indexOfName(fields, name);
            if (index && object.target != nullptr && object.fields()[*index].is(Tag::Unset)) {
                writeField(vm_, slot, *index, convertFromGame(vm_, make(value, level), fields[*index].type));
            }
        }
        return slot;
    }

    Object& newRecord(const TypeInfo& type, std::uint64_t id) {
        Object& object = vm_.makeObject(type.type.id, type.fields.size() * sizeof(Slot));
        object.isRecord = true;
        object.target = trailing<Slot>(&object);
        object.recordFields = static_cast<std::uint32_t>(type.fields.size());
        std::ranges::fill(object.fields(), Slot::unset());
        if (id != 0) {
            object.id = id;
            vm_.reserveObjectIds(id);
            vm_.recordsById.emplace(id, &object);
        }
        return object;
    }

    Vm& vm_;
    std::map<const void*, Slot> made_;
};

} // namespace

Value toValue(const Vm& vm, const Slot& slot) {
    return ValueMaker(vm).make(slot);
}

Value toRecordedValue(const Vm& vm, const Slot& slot, const RecordedForm& form) {
    return ValueMaker(vm, &form).make(slot);
}

bool isBlockRecord(const Value& value) {
    return value.asRecord().type == "action" || value.asRecord().type == "func";
}

Slot toSlot(Vm& vm, const Value& value) {
    return SlotMaker(vm).make(value);
}

} // namespace cantrip::vm
