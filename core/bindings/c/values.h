// Between the machine's values and those of cantrip.h. The two are laid out alike, so that numbers are just copied.
#pragma once

#include "core/bindings/c/contexts.h"
#include "core/bindings/c/handles.h"

#include <forward_list>

namespace cantrip::c {

class Session;

static_assert(sizeof(CantripValue) == sizeof(vm::Slot) && std::endian::native == std::endian::little);
static_assert(CANTRIP_NOTHING == int(vm::Tag::Unset) && CANTRIP_NULL == int(vm::Tag::Null) &&
              CANTRIP_BOOL == int(vm::Tag::Bool) && CANTRIP_INT == int(vm::Tag::Int) &&
              CANTRIP_FLOAT == int(vm::Tag::Float) && CANTRIP_VECTOR == int(vm::Tag::Vector) &&
              CANTRIP_ENUM == int(vm::Tag::Enum));

struct HeldBlock {
    vm::Pin<vm::Closure> closure;
    Context context;
};
template <>
inline constexpr const char* handleName<HeldBlock> = "CantripBlock";

/// For nothing, [NULL], a bool, a number or a vector.
inline CantripValue plainValue(const vm::Slot& slot) {
    vm::Slot copy{};
    copy.assign(slot);
    return std::bit_cast<CantripValue>(copy);
}

inline CantripValue textValue(const vm::Slot& string) {
    CantripValue value = cantrip_value(CANTRIP_STRING, 0, string.as<vm::String>()->size);
    value.as.text = string.as<vm::String>()->data();
    return value;
}

inline CantripValue objectValue(vm::Object& object) {
    return cantrip_object(object.type, idOf(object));
}

/// Fails on one that scripts cannot hold. Nothing counts as [NULL].
vm::Slot toSlot(Session& session, const CantripValue& value);
std::vector<Value> toValues(Session& session, std::span<const CantripValue> values);

/// The values of one call from the game, for the machine to convert. They must outlive it.
struct Passed {
    Session& session;
    std::span<const CantripValue> values;

    vm::Arguments arguments() const { return {values.size(), convert, this}; }
    static void convert(vm::Vm& machine, vm::Slot* places, const void* self, const vm::Program* script);
};

/// Values for the game, whose lists and blocks last as long as this does.
class Loan {
public:
    explicit Loan(Session& session) : session_(session) {}
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan();

    /// Something else must keep it from being collected, as a frame does a method's arguments.
    CantripValue of(const vm::Slot& slot);
    CantripValue pinned(const vm::Slot& slot);

private:
    const CantripValue* itemsOf(const vm::Slot& list);

    Session& session_;
    /// Each is converted once, however often it is shared: a list of two of itself doubles with each level.
    std::map<std::pair<std::uint64_t, std::uint64_t>, std::vector<CantripValue>> lists_;
    std::forward_list<CantripBlock> blocks_;
    std::forward_list<vm::Pin<vm::HeapObject>> pins_;
};

/// One of the game's values with its own text and items. It needs no runtime, so any thread may make one.
class CopiedValue {
public:
    CopiedValue(const CantripValue& value, const Limits& limits) : limits_(limits), value_(copy(value, 0)) {}
    CopiedValue(const CopiedValue&) = delete;
    CopiedValue& operator=(const CopiedValue&) = delete;

    const CantripValue& get() const { return value_; }

private:
    CantripValue copy(CantripValue value, std::uint32_t level);

    const Limits& limits_;
    std::forward_list<std::string> texts_;
    std::map<std::pair<const CantripValue*, std::uint32_t>, std::vector<CantripValue>> lists_;
    CantripValue value_;
};

} // namespace cantrip::c
