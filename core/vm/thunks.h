// Makes an instruction of an ordinary C++ function, so that calling the game costs one indirect jump.
#pragma once

#include "core/vm/block.h"
#include "core/vm/completion.h"
#include "core/vm/variables.h"

namespace cantrip::vm {

/// A function as it was registered, before the catalogue gives its types their names.
struct NativeFunction {
    Binding binding;
    /// Without the completion and the variables.
    std::vector<TypeReference> parameters;
    std::optional<TypeReference> result;
    bool usesVariables = false;
};

template <class Function, class Result, class... Parameters>
struct Thunk {
    template <std::size_t... Index>
    static Code call(Vm& vm, Slot* frame, Code pc, std::index_sequence<Index...> /*indices*/) {
        vm.pc = pc;
        Function& function = *field<Function*>(pc, 0);
        if constexpr (std::is_void_v<Result>) {
            function(valueOf<Parameters>(vm, operandAt(frame, pc, 3 + Index))...);
        } else {
            const Slot result = slotOf(vm, function(valueOf<Parameters>(vm, operandAt(frame, pc, 3 + Index))...));
            registerAt(frame, pc, 2).assign(result);
        }
        return proceed(vm, frame, after(pc, 3 + sizeof...(Index)));
    }

    static Code run(Vm& vm, Slot* frame, Code pc) {
        return call(vm, frame, pc, std::index_sequence_for<Parameters...>());
    }
};

template <class Function, class Done, class... Parameters>
struct WaitingThunk {
    template <std::size_t... Index>
    static Code call(Vm& vm, [[maybe_unused]] Slot* frame, Code pc, std::index_sequence<Index...> /*indices*/) {
        const std::shared_ptr<PendingCall> pending = beginWaitingCall(vm, pc);
        (*field<Function*>(pc, 0))(Done(pending), valueOf<Parameters>(vm, operandAt(frame, pc, 6 + Index))...);
        return awaitCall(*pending, after(pc, 6 + sizeof...(Index)));
    }

    static Code run(Vm& vm, Slot* frame, Code pc) {
        return call(vm, frame, pc, std::index_sequence_for<Parameters...>());
    }
};

template <class T>
concept IsCompletion = std::is_base_of_v<CompletionBase, std::remove_cvref_t<T>>;
template <class T>
concept IsVariables = std::is_same_v<std::remove_cvref_t<T>, Variables>;

template <class Result, class... Parameters>
NativeFunction describeFunction(Binding binding) {
    NativeFunction described{std::move(binding), {referenceTo<Parameters>()...}};
    if constexpr (!std::is_void_v<Result>) {
        described.result = referenceTo<Result>();
    }
    if constexpr ((IsVariables<Parameters> || ...)) {
        static_assert(IsVariables<std::tuple_element_t<0, std::tuple<Parameters...>>>, "Variables must come first");
        described.parameters.erase(described.parameters.begin());
        described.usesVariables = true;
    }
    return described;
}

template <class Function, class Result, class... Parameters>
NativeFunction bindSignature(Function function, const std::function<Result(Parameters...)>* /*signature*/) {
    static_assert(!(IsCompletion<Parameters> || ...), "The completion must come first, and the function return void");
    return describeFunction<Result, Parameters...>(
        {Thunk<Function, Result, Parameters...>::run, std::make_shared<Function>(std::move(function))});
}

template <class Function, IsCompletion Given, class... Parameters>
NativeFunction bindSignature(Function function, const std::function<void(Given, Parameters...)>* /*signature*/) {
    using Done = std::remove_cvref_t<Given>;
    return describeFunction<typename Done::Result, Parameters...>(
        {WaitingThunk<Function, Done, Parameters...>::run, std::make_shared<Function>(std::move(function)), true});
}

/// Takes a function, or a lambda whose parameters have their types written out.
template <class Function>
NativeFunction bindFunction(Function function) {
    // Only for its deduction guide: no std::function is ever made.
    using Signature = decltype(std::function(function));
    return bindSignature(std::move(function), static_cast<const Signature*>(nullptr));
}

} // namespace cantrip::vm
