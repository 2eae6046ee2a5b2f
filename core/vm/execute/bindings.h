// A game's registrations in the form that the compiler binds into code.
#pragma once

#include "core/catalogue/catalogue.h"
#include "core/vm/execute/instruction.h"

#include <typeindex>

namespace cantrip::vm {

/// A C++ function as an instruction. Its fields are the callable, the result's register, for one that waits the live
/// bytes of the frame and its routine, and then its operands.
struct Binding {
    Handler thunk = nullptr;
    std::shared_ptr<void> callable;
    bool waits = false;
    /// The places in its domain of the common parameters that come before the script's arguments.
    std::vector<std::uint32_t> commons;
};

/// For a field that is only known while running.
struct FieldAccess {
    Slot (*get)(Vm&, void* callable, const Slot& object) = nullptr;
    void (*set)(Vm&, void* callable, const Slot& object, const Slot& value) = nullptr;
};

struct FieldBinding {
    Binding getter;
    Binding setter;
    FieldAccess access;
};

struct TypeBinding {
    std::vector<FieldBinding> fields;
    /// The C++ value of each of an enum's values.
    std::vector<std::int64_t> values;
};

/// Indexed like the catalogue.
struct Bindings {
    CataloguePtr catalogue;
    std::vector<Binding> methods;
    std::vector<TypeBinding> types;
    std::unordered_map<std::type_index, TypeId> typeIds;
};

} // namespace cantrip::vm
