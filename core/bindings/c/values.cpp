#include "core/bindings/c/values.h"

#include "core/bindings/c/messages.h"
#include "core/bindings/c/session.h"
#include "core/vm/messages.h"

#include <tuple>

namespace cantrip::c {
namespace {

using vm::Slot;
using vm::Tag;

[[noreturn]] void failBecauseOf(const char* member) {
    vm::fail(c_messages::badValue, {member});
}

std::string_view textIn(const CantripValue& value, const Limits& limits) {
    if (value.as.text == nullptr && value.with.size > 0) {
        failBecauseOf("as.text");
    }
    if (value.with.size > limits.stringBytes) {
        vm::failWithNumber(vm_messages::stringLimit, limits.stringBytes);
    }
    return {value.as.text, value.with.size};
}

/// The limit on levels also stops a list that holds itself. Any mark comes last.
std::span<const CantripValue> itemsIn(const CantripValue& value, std::uint32_t level, const Limits& limits) {
    const std::size_t size = std::size_t{value.with.size} + (value.kind == CANTRIP_MARKED_LIST ? 1 : 0);
    if (value.as.items == nullptr && size > 0) {
        failBecauseOf("as.items");
    }
    if (value.with.size > limits.listItems) {
        vm::failWithNumber(vm_messages::listLimit, limits.listItems);
    }
    if (level >= limits.listLevels) {
        vm::failWithNumber(vm_messages::levelLimit, limits.listLevels);
    }
    if (value.kind == CANTRIP_MARKED_LIST && value.as.items[value.with.size].kind != CANTRIP_OBJECT) {
        failBecauseOf("as.items[with.size]");
    }
    return {value.as.items, size};
}

/// A mark is kept beyond the list's end, where it lives as long as the list and no script looks. Lists that grow share
/// their items, so what is there may also be a longer list's; but no item is ever a raw slot, as this one's first is.
constexpr std::uint32_t slotsOfAMark = 2;

const Slot* markOf(const Slot& list) {
    vm::ListItems& items = *list.as<vm::ListItems>();
    const Slot* const beyond = items.data() + list.extra();
    return items.used == list.extra() + slotsOfAMark && beyond->is(Tag::Raw) ? beyond + 1 : nullptr;
}

class SlotMaker {
public:
    explicit SlotMaker(Session& session) : session_(session), vm_(session.vm) {}

    Slot make(const CantripValue& value, std::uint32_t level = 0) {
        switch (value.kind) {
        case CANTRIP_NOTHING:
        case CANTRIP_NULL: return Slot::null();
        case CANTRIP_BOOL: return Slot::boolean(value.as.integer != 0);
        case CANTRIP_INT: return Slot::integer(value.as.integer);
        case CANTRIP_FLOAT: return Slot::real(vm::finite(value.as.number));
        case CANTRIP_MARKED_FLOAT:
            // Scripts read only the lower half.
            static_cast<void>(vm::finite(value.as.number));
            return Slot::of(Tag::Float, static_cast<std::uint64_t>(value.as.integer));
        case CANTRIP_VECTOR:
            return Slot::vector({vm::finite(value.as.xy[0]), vm::finite(value.as.xy[1]), vm::finite(value.with.z)});
        case CANTRIP_ENUM: return vm::enumSlot(vm_, typeOf(value, TypeKind::Enum), value.as.integer);
        case CANTRIP_STRING: return vm::makeText(vm_, textIn(value, vm_.limits()));
        case CANTRIP_LIST:
        case CANTRIP_MARKED_LIST: return list(value, level);
        case CANTRIP_OBJECT: return object(value);
        case CANTRIP_BLOCK: return block(value);
        default: failBecauseOf("kind");
        }
    }

private:
    TypeId typeOf(const CantripValue& value, TypeKind kind) {
        if (value.with.type >= vm_.catalogue().types().size()) {
            session_.bindDeclarations();
        }
        const std::span<const TypeInfo> types = vm_.catalogue().types();
        if (value.with.type >= types.size() || !types[value.with.type].type.is(kind)) {
            failBecauseOf("with.type");
        }
        return static_cast<TypeId>(value.with.type);
    }

    Slot object(const CantripValue& value) {
        if (value.as.id == 0) {
            return Slot::null();
        }
        return Slot::pointer(Tag::Object, &session_.objects.meet(vm_, value.as.id, typeOf(value, TypeKind::Object)));
    }

    Slot block(const CantripValue& value) const {
        const HeldBlock* held = session_.handles.find<HeldBlock>(value.as.block);
        if (held == nullptr) {
            failBecauseOf("as.block");
        }
        return Slot::pointer(Tag::Block, held->closure.get());
    }

    Slot list(const CantripValue& value, std::uint32_t level) {
        const std::span<const CantripValue> given = itemsIn(value, level, vm_.limits());
        const std::tuple key(given.data(), value.with.size, value.kind);
        if (const auto known = made_.find(key); known != made_.end()) {
            return known->second;
        }
        const bool isMarked = value.kind == CANTRIP_MARKED_LIST;
        vm::ListItems& items = vm::makeListItems(vm_.heap, value.with.size + (isMarked ? slotsOfAMark : 0));
        for (const CantripValue& item : given.first(value.with.size)) {
            items.data()[items.used] = make(item, level + 1);
            ++items.used;
        }
        const Slot made = vm::finishList(vm_, items);
        if (isMarked) {
            items.data()[items.used] = Slot::of(Tag::Raw, 0);
            items.data()[items.used + 1] = object(given.back());
            items.used += slotsOfAMark;
        }
        return level == 0 ? made : made_[key] = made;
    }

    Session& session_;
    vm::Vm& vm_;
    std::map<std::tuple<const CantripValue*, std::uint32_t, CantripKind>, Slot> made_;
};

[[gnu::noinline]] void placeCarefully(const Passed& passed, std::size_t first, Slot* places,
                                      const vm::Program* script) {
    for (std::size_t index = first; index < passed.values.size(); ++index) {
        vm::place(passed.session.vm, places, index, toSlot(passed.session, passed.values[index]), script);
    }
}

} // namespace

Slot toSlot(Session& session, const CantripValue& value) {
    return SlotMaker(session).make(value);
}

std::vector<Value> toValues(Session& session, std::span<const CantripValue> values) {
    session.objects.mention(values);
    std::vector<Value> converted;
    converted.reserve(values.size());
    for (const CantripValue& value : values) {
        converted.push_back(vm::toValue(session.vm, toSlot(session, value)));
    }
    return converted;
}

void Passed::convert(vm::Vm& /*machine*/, Slot* places, const void* self, const vm::Program* script) {
    const Passed& passed = *static_cast<const Passed*>(self);
    const std::size_t count = passed.values.size();
    if (script == nullptr || count != script->commonTypes.size()) [[unlikely]] {
        return placeCarefully(passed, 0, places, script);
    }
    // For as long as they are exactly what the script takes.
    const Objects& objects = passed.session.objects;
    for (std::size_t index = 0; index < count; ++index) {
        const CantripValue& value = passed.values[index];
        const Type type = script->commonTypes[index];
        Slot slot = Slot::integer(value.as.integer);
        if (type.is(TypeKind::Object)) [[likely]] {
            slot = Slot::pointer(Tag::Object, objects.findExactly(value, type.id));
            if (slot.bits == 0) [[unlikely]] {
                return placeCarefully(passed, index, places, script);
            }
        } else if (!type.is(TypeKind::Int) || value.kind != CANTRIP_INT) [[unlikely]] {
            return placeCarefully(passed, index, places, script);
        }
        places[index].assign(slot);
#ifndef CANTRIP_NO_RECORDING
        script->lastCommons[index].assign(slot);
#endif
    }
}

Loan::~Loan() {
    for (const CantripBlock block : blocks_) {
        session_.handles.remove(block);
    }
}

CantripValue Loan::of(const Slot& slot) {
    switch (slot.tag()) {
    case Tag::Enum: return cantrip_enum(slot.extra(), session_.vm.bindings->types[slot.extra()].values[slot.bits]);
    case Tag::String: return textValue(slot);
    case Tag::List: return cantrip_list(itemsOf(slot), slot.extra());
    case Tag::Object: return vm::isNull(slot) ? cantrip_null() : objectValue(*slot.as<vm::Object>());
    case Tag::Block: {
        auto* const closure = slot.as<vm::Closure>();
        const HeldBlock held{vm::Pin(closure), session_.contexts.current()};
        const CantripBlock block = blocks_.emplace_front(session_.handles.addCopy(held, Tenure::Lent));
        return cantrip_value(CANTRIP_BLOCK, static_cast<std::int64_t>(block), closure->routine->givesValue ? 1 : 0);
    }
    default: return plainValue(slot);
    }
}

CantripValue Loan::pinned(const Slot& slot) {
    if (slot.isInHeap()) {
        pins_.emplace_front(slot.as());
    }
    return of(slot);
}

const CantripValue* Loan::itemsOf(const Slot& list) {
    const auto [entry, isNew] = lists_.try_emplace({list.bits, list.meta});
    if (isNew) {
        entry->second.reserve(list.extra() + 1);
        for (const Slot& item : vm::itemsOf(list)) {
            entry->second.push_back(of(item));
        }
        const Slot* const mark = markOf(list);
        entry->second.push_back(mark != nullptr ? of(*mark) : CantripValue{});
    }
    return entry->second.data();
}

CantripValue CopiedValue::copy(CantripValue value, std::uint32_t level) {
    if (value.kind == CANTRIP_STRING) {
        value.as.text = texts_.emplace_front(textIn(value, limits_)).data();
    } else if (value.kind == CANTRIP_LIST || value.kind == CANTRIP_MARKED_LIST) {
        const std::span<const CantripValue> given = itemsIn(value, level, limits_);
        const std::pair key(value.as.items, static_cast<std::uint32_t>(given.size()));
        if (!lists_.contains(key)) {
            std::vector<CantripValue> items;
            items.reserve(given.size());
            for (const CantripValue& item : given) {
                items.push_back(copy(item, level + 1));
            }
            lists_.emplace(key, std::move(items));
        }
        value.as.items = lists_.at(key).data();
    }
    return value;
}

} // namespace cantrip::c
