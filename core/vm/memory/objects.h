// What values point to: strings, lists, objects, blocks and the homes of variables that outlive a call.
#pragma once

#include "core/catalogue/method.h"
#include "core/vm/memory/heap.h"

#include <functional>
#include <unordered_map>

namespace cantrip::vm {

struct Board;
struct Log;
struct Routine;

struct String : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::String;

    std::uint32_t size = 0;

    char* data() { return trailing<char>(this); }
};

inline std::string_view textOf(const Slot& string) {
    return {string.as<String>()->data(), string.as<String>()->size};
}

Slot makeString(Heap& heap, std::string_view text, bool isConstant = false);

/// A list is a length and one of these. Lists never change, so a longer one may share a shorter one's items, which is
/// what makes `Append` cheap.
struct ListItems : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::List;

    std::uint32_t used = 0;
    std::uint32_t capacity = 0;

    Slot* data() { return trailing<Slot>(this); }
};

inline std::span<const Slot> itemsOf(const Slot& list) {
    return {list.as<ListItems>()->data(), list.extra()};
}

/// 0 for anything but a list.
inline std::uint32_t levelsOf(const Slot& value) {
    return static_cast<std::uint32_t>(value.meta) >> 8U;
}

inline Slot listOf(ListItems& items, std::uint32_t levels) {
    Slot list = Slot::pointer(Tag::List, &items, items.used);
    list.meta |= std::uint64_t{levels} << 8U;
    return list;
}

ListItems& makeListItems(Heap& heap, std::size_t capacity);

/// Something of the game's, or a record of fields where there is no game.
struct Object : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::Object;

    TypeId type = 0;
    /// A `GameObject`, a C++ value stored after this header, or a record's fields. Null once the game destroys it.
    void* target = nullptr;
    /// For a `GameObject`: whose handle to it this is, the class it last came as, and the next runtime's handle.
    Heap* heap = nullptr;
    const char* metAs = nullptr;
    Object* nextHandle = nullptr;
    /// Never reused within a runtime.
    std::uint64_t id = 0;
    /// The last recorded run to have met it.
    std::uint64_t lastLog = 0;
    void (*destroyValue)(void*) = nullptr;
    std::uint32_t recordFields = 0;
    bool isRecord = false;

    std::span<Slot> fields() const { return {static_cast<Slot*>(target), target != nullptr ? recordFields : 0}; }
};

inline bool isNull(const Slot& value) {
    return value.is(Tag::Null) || (value.is(Tag::Object) && value.as<Object>()->target == nullptr);
}

inline bool isLiveObject(const Slot& value) {
    return value.is(Tag::Object) && value.as<Object>()->target != nullptr;
}

/// A block with what it captured. A script's top level with its common parameters has this shape too: a *context*.
struct Closure : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::Closure;

    std::uint32_t count = 0;
    const Routine* routine = nullptr;
    /// Of the recorded run that made it.
    Log* log = nullptr;

    std::span<Slot> captures() { return {trailing<Slot>(this), count}; }
};

/// Holds a variable that blocks share, or that is in a table.
struct Cell : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::Cell;

    /// Not 0 if a tracer wants to hear of its changes.
    std::uint32_t traceId = 0;
    Slot value = Slot::unset();
};

/// Variables by name: an instance, the globals, or those of a script that computes names.
struct Table : HeapObject {
    static constexpr HeapKindId heapKind = HeapKindId::Table;

    struct Hash {
        using is_transparent = void; // NOLINT(readability-identifier-naming): the standard library's name
        std::size_t operator()(std::string_view name) const { return std::hash<std::string_view>()(name); }
    };
    using Cells = std::unordered_map<std::string, Cell*, Hash, std::equal_to<>>;

    std::unique_ptr<Cells> cells = std::make_unique<Cells>();

    /// For a machine's script: the blackboard, whose variables come first.
    Table* outer = nullptr;
    /// For a blackboard: whose it is, and the variables that keep a declared type.
    Board* board = nullptr;
    std::shared_ptr<const std::vector<Parameter>> declared;

    /// Null for a variable that takes any value.
    const Parameter* declaration(std::string_view name) const;
    /// This one, or the blackboard if that has the name.
    Table& homeOf(std::string_view name) { return outer != nullptr && outer->cells->contains(name) ? *outer : *this; }
    /// Unset if there is none.
    Slot get(std::string_view name) const;
    Cell& cell(Heap& heap, std::string_view name);
};

} // namespace cantrip::vm
