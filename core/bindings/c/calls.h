// The game's C functions as instructions of the machine.
#pragma once

#include "core/bindings/c/values.h"
#include "core/vm/completion.h"

namespace cantrip::c {

/// A method, a getter or a setter.
struct Callable {
    struct Operand {
        Type type;
        bool takesNull = false;
    };

    CantripMethod function = nullptr;
    void* user = nullptr;
    CantripRuntime runtime = 0;
    Session* session = nullptr;
    const Objects* objects = nullptr;
    Type result = TypeKind::Nothing;
    /// Without the variables. For an unknown signature it is one list, whose items are the arguments.
    std::vector<Operand> operands;
    bool spreadsLast = false;
    bool waits = false;
    bool usesVariables = false;
    bool isField = false;
};

/// A call under way of a method that has no quick thunk.
struct Call {
    const Callable& callable;
    const vm::Activation* activation = nullptr;
    vm::Code pc = nullptr;
    vm::Slot variables = vm::Slot::unset();
    /// Once it is deferred.
    std::shared_ptr<vm::PendingCall> pending;
};

vm::Binding bindMethod(Callable callable, const vm::Bindings& types);
/// The setter's function may be null.
vm::FieldBinding bindField(Callable getter, Callable setter, const vm::Bindings& types);

/// What the script gets for this result: unset if the callable has none. Fails on one that does not fit.
vm::Slot resultOf(const Callable& callable, const CantripValue& result);

[[noreturn]] void failNullOperand(const Callable& callable, std::size_t index);
[[noreturn]] void failWithStatus(const Callable& callable, CantripStatus status);

/// For a callable that never waits and takes a few numbers, strings and objects. Null for any other.
vm::Handler quickThunk(const Callable& callable, const vm::Bindings& types);

} // namespace cantrip::c
