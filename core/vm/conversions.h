// How C++ types cross into scripts and back:
//
//   bool, integers, float, double, Vector      bool, int, float, vector
//   std::string, std::string_view              string; a view lasts until the method returns
//   a registered enum                          that enum
//   T& or T* of a registered class             that object type; only a pointer accepts [NULL]
//   T or std::optional<T> as a result          an object that the scripts own, for a class that is no GameObject
//   std::vector<T>                             list<T>
//   Rest<T>, as the last parameter             any number of arguments
//   Action<…>, Func<…>                         a block, with those parameters
//   Value                                      any
#pragma once

#include "core/vm/execute/operations.h"
#include "core/vm/execute/plain_value.h"
#include "core/vm/game_object.h"

#include <tuple>

namespace cantrip {

template <class T>
struct Rest : std::vector<T> {};

template <TypeKind Kind, class... Parameters>
class Block;
class Variables;

namespace vm {

template <class T, template <class...> class Template>
inline constexpr bool isInstanceOf = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isInstanceOf<Template<Arguments...>, Template> = true;

template <class T>
concept IsList = isInstanceOf<T, std::vector> || isInstanceOf<T, Rest>;
template <class T>
concept IsText = std::is_convertible_v<const T&, std::string_view> && !std::is_null_pointer_v<T>;
template <class T>
concept IsBlock = requires { T::blockKind; };
template <class T>
concept IsGameObject = std::is_base_of_v<GameObject, T>;

/// A C++ type as the catalogue will name it, once all types are registered.
struct TypeReference {
    TypeKind kind = TypeKind::Any;
    const std::type_info* registered = nullptr;
    int listLevels = 0;
    bool variadic = false;
    std::vector<TypeReference> blockParameters;
};

template <class Given>
TypeReference referenceTo() {
    using T = std::remove_cvref_t<Given>;
    if constexpr (std::is_arithmetic_v<T>) {
        constexpr TypeKind number = std::is_integral_v<T> ? TypeKind::Int : TypeKind::Float;
        return {std::is_same_v<T, bool> ? TypeKind::Bool : number};
    } else if constexpr (std::is_same_v<T, Value> || std::is_same_v<T, Vector>) {
        return {std::is_same_v<T, Value> ? TypeKind::Any : TypeKind::Vector};
    } else if constexpr (IsText<T>) {
        return {TypeKind::String};
    } else if constexpr (IsBlock<T>) {
        return {.kind = T::blockKind, .blockParameters = T::parameterTypes()};
    } else if constexpr (isInstanceOf<T, std::optional>) {
        return referenceTo<typename T::value_type>();
    } else if constexpr (IsList<T>) {
        TypeReference item = referenceTo<typename T::value_type>();
        item.variadic = isInstanceOf<T, Rest>;
        item.listLevels += item.variadic ? 0 : 1;
        return item;
    } else {
        return {std::is_enum_v<T> ? TypeKind::Enum : TypeKind::Object, &typeid(std::remove_pointer_t<T>)};
    }
}

std::size_t newTypeKey();

template <class T>
TypeId typeIdOf(Vm& vm) {
    static const std::size_t key = newTypeKey();
    return vm.typeIdOf(key, typeid(T));
}

/// Its address stands for the class. Not const, or a linker might fold them all into one.
template <class T>
inline char classMark = 0;

struct ObjectAccess {
    /// The handle, if this machine was the last to meet the object, and met it as this class.
    static Object* recall(const Vm& vm, const GameObject& object, const char* mark) {
        Object* handle = object.handles_;
        return handle != nullptr && handle->heap == &vm.heap && handle->metAs == mark ? handle : nullptr;
    }
    /// Finds or makes the handle. An object first met as its base may turn out to be something more, and what it
    /// actually is may be a class that is not registered.
    static Object& meet(Vm& vm, const GameObject& object, const char* mark, TypeId known, const std::type_info& actual);
};

template <class T>
[[gnu::noinline]] Object* meetObject(Vm& vm, const T& object) {
    return &ObjectAccess::meet(vm, object, &classMark<T>, typeIdOf<T>(vm), typeid(object));
}

[[noreturn]] void failNull(const Vm& vm, TypeId type);
[[noreturn]] void failDoesNotFit(std::int64_t value, std::int64_t least, std::uint64_t most);
Slot enumSlot(const Vm& vm, TypeId type, std::int64_t value);

template <class T>
[[gnu::always_inline]] inline Slot objectSlot(Vm& vm, const T* object) {
    static_assert(IsGameObject<T>, "Return other classes by value: nothing would tell scripts that one is destroyed");
    if (object == nullptr) {
        return Slot::null();
    }
    const Object* handle = ObjectAccess::recall(vm, *object, &classMark<T>);
    return Slot::pointer(Tag::Object, handle != nullptr ? handle : meetObject(vm, *object));
}

template <class Given>
Slot ownedSlot(Vm& vm, Given&& value) {
    using T = std::remove_cvref_t<Given>;
    static_assert(alignof(T) <= alignof(Object), "Objects that scripts own cannot be over-aligned");
    Object& object = vm.makeObject(typeIdOf<T>(vm), sizeof(T));
    object.target = new (trailing<T>(&object)) T(std::forward<Given>(value));
    if constexpr (!std::is_trivially_destructible_v<T>) {
        object.destroyValue = [](void* target) { static_cast<T*>(target)->~T(); };
    }
    return Slot::pointer(Tag::Object, &object);
}

template <class Given>
[[gnu::always_inline]] inline Slot slotOf(Vm& vm, Given&& value) {
    using T = std::remove_cvref_t<Given>;
    if constexpr (std::is_same_v<T, bool>) {
        return Slot::boolean(value);
    } else if constexpr (std::is_integral_v<T>) {
        if (!std::in_range<std::int64_t>(+value)) {
            failIntOverflow();
        }
        return Slot::integer(static_cast<std::int64_t>(value));
    } else if constexpr (std::is_floating_point_v<T>) {
        return Slot::real(finite(static_cast<float>(value)));
    } else if constexpr (std::is_enum_v<T>) {
        return enumSlot(vm, typeIdOf<T>(vm), static_cast<std::int64_t>(value));
    } else if constexpr (std::is_null_pointer_v<T>) {
        return Slot::null();
    } else if constexpr (std::is_same_v<T, Slot>) {
        return value;
    } else if constexpr (std::is_same_v<T, Value> || std::is_same_v<T, Vector>) {
        return toSlot(vm, value);
    } else if constexpr (IsText<T>) {
        return makeText(vm, value);
    } else if constexpr (IsBlock<T>) {
        return value.slot(vm);
    } else if constexpr (isInstanceOf<T, std::optional>) {
        static_assert(!std::is_scalar_v<typename T::value_type> && !IsText<typename T::value_type> &&
                          !IsList<typename T::value_type> && !std::is_same_v<typename T::value_type, Vector>,
                      "Only an object can be [NULL]; return a Value for anything else that may be missing");
        return value ? slotOf(vm, *std::forward<Given>(value)) : Slot::null();
    } else if constexpr (IsList<T>) {
        ListItems& items = beginList(vm, value.size());
        for (const typename T::value_type& item : value) {
            items.data()[items.used] = slotOf(vm, item);
            ++items.used;
        }
        return finishList(vm, items);
    } else if constexpr (std::is_pointer_v<T>) {
        return objectSlot(vm, value);
    } else if constexpr (IsGameObject<T>) {
        static_assert(std::is_lvalue_reference_v<Given>, "A temporary GameObject would be [NULL] at once");
        return objectSlot(vm, &value);
    } else {
        return ownedSlot(vm, std::forward<Given>(value));
    }
}

template <class T>
T* objectOf(const Slot& slot) {
    void* target = slot.is(Tag::Object) ? slot.as<Object>()->target : nullptr;
    if constexpr (IsGameObject<T>) {
        return static_cast<T*>(static_cast<GameObject*>(target));
    } else {
        return static_cast<T*>(target);
    }
}

/// The slot must have the script type that `Wanted` stands for. Gives a reference for an object, and else a value.
template <class Wanted>
decltype(auto) valueOf(Vm& vm, const Slot& slot) {
    using T = std::remove_cvref_t<Wanted>;
    if constexpr (std::is_same_v<T, bool>) {
        return slot.asBool();
    } else if constexpr (std::is_integral_v<T>) {
        if (!std::in_range<T>(slot.asInt())) [[unlikely]] {
            failDoesNotFit(slot.asInt(), std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
        }
        return static_cast<T>(slot.asInt());
    } else if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(slot.asFloat());
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(vm.bindings->types[slot.extra()].values[slot.bits]);
    } else if constexpr (std::is_same_v<T, Vector>) {
        return slot.asVector();
    } else if constexpr (std::is_same_v<T, Value>) {
        return toValue(vm, slot);
    } else if constexpr (IsText<T>) {
        static_assert(!std::is_pointer_v<T>, "Take text as std::string_view or std::string");
        return T(textOf(slot));
    } else if constexpr (IsBlock<T> || std::is_same_v<T, Variables>) {
        return T(vm, slot);
    } else if constexpr (IsList<T>) {
        T items;
        items.reserve(slot.extra());
        for (const Slot& item : itemsOf(slot)) {
            items.push_back(valueOf<typename T::value_type>(vm, item));
        }
        return items;
    } else if constexpr (std::is_pointer_v<T>) {
        return objectOf<std::remove_cv_t<std::remove_pointer_t<T>>>(slot);
    } else {
        T* object = objectOf<T>(slot);
        if (object == nullptr) [[unlikely]] {
            failNull(vm, typeIdOf<T>(vm));
        }
        return *object;
    }
}

/// Puts one of the game's values in its slot. A script's common parameter gets its type, and is kept for next time.
[[gnu::always_inline]] inline void place(Vm& vm, Slot* places, std::size_t index, Slot value, const Program* script) {
    if (script != nullptr && index < script->commonTypes.size()) {
        if (!isPlainly(value, script->commonTypes[index])) [[unlikely]] {
            places[index].assign(value);
            value = convertFromGame(vm, places[index], script->commonTypes[index]);
        }
#ifndef CANTRIP_NO_RECORDING
        script->lastCommons[index].assign(value);
#endif
    }
    places[index].assign(value);
}

/// Common parameters that are only known while running. The span itself must outlive the call.
Arguments packValues(const std::span<const std::optional<Value>>& values);

/// The values of one call from the game. They must outlive it.
template <class... Values>
class Pack {
public:
    explicit Pack(const Values&... values) : values_(values...) {}

    Arguments arguments() const {
        const auto convert = [](Vm& vm, Slot* places, const void* self, const Program* script) {
            static_cast<const Pack*>(self)->placeAll(vm, places, script, std::index_sequence_for<Values...>());
        };
        return {sizeof...(Values), convert, this};
    }

private:
    template <std::size_t... Index>
    void placeAll(Vm& vm, [[maybe_unused]] Slot* places, [[maybe_unused]] const Program* script,
                  std::index_sequence<Index...> /*indices*/) const {
        (place(vm, places, Index, slotOf(vm, std::get<Index>(values_)), script), ...);
    }

    std::tuple<const Values&...> values_;
};

} // namespace vm
} // namespace cantrip
