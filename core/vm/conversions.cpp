#include "core/vm/conversions.h"

#include "core/vm/messages.h"

#include <algorithm>

namespace cantrip::vm {

std::size_t newTypeKey() {
    static std::atomic<std::size_t> keys = 0;
    return keys++;
}

Object& ObjectAccess::meet(Vm& vm, const GameObject& object, const char* mark, TypeId known,
                           const std::type_info& actual) {
    Object** link = &object.handles_;
    while (*link != nullptr && (*link)->heap != &vm.heap) {
        link = &(*link)->nextHandle;
    }
    Object* handle = *link;
    if (handle != nullptr) {
        *link = handle->nextHandle;
        handle->type = vm.catalogue().extends(known, handle->type) ? known : handle->type;
    } else {
        const auto registered = vm.bindings->typeIds.find(actual);
        const bool refines =
            registered != vm.bindings->typeIds.end() && vm.catalogue().extends(registered->second, known);
        handle = &vm.makeObject(refines ? registered->second : known, 0);
        handle->target = const_cast<GameObject*>(&object);
        handle->heap = &vm.heap;
        handle->hold();
    }
    handle->metAs = mark;
    handle->nextHandle = std::exchange(object.handles_, handle);
    return *handle;
}

Arguments packValues(const std::span<const std::optional<Value>>& values) {
    const auto convert = [](Vm& vm, Slot* slots, const void* packed, const Program* script) {
        // With a game, compiled code counts on every common parameter having a value.
        const Slot missing = vm.bindings ? Slot::null() : Slot::unset();
        for (std::size_t index = 0;
             const std::optional<Value>& value : *static_cast<const std::span<const std::optional<Value>>*>(packed)) {
            place(vm, slots, index++, value ? toSlot(vm, *value) : missing, script);
        }
    };
    return {values.size(), convert, &values};
}

void failNull(const Vm& vm, TypeId type) {
    fail(vm_messages::nullArgument, {vm.catalogue().type(type).name});
}

void failDoesNotFit(std::int64_t value, std::int64_t least, std::uint64_t most) {
    fail(vm_messages::doesNotFitGame, {std::to_string(value), std::to_string(least), std::to_string(most)});
}

Slot enumSlot(const Vm& vm, TypeId type, std::int64_t value) {
    const std::vector<std::int64_t>& values = vm.bindings->types[type].values;
    const auto found = std::ranges::find(values, value);
    if (found == values.end()) {
        fail(vm_messages::unregistered, {vm.catalogue().type(type).name});
    }
    return Slot::enumValue(type, static_cast<std::uint64_t>(found - values.begin()));
}

} // namespace cantrip::vm
