// The methods that every script has, whatever the game.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace cantrip {

// clang-format off
enum class BuiltIn : std::uint8_t {
    None,
    SetVar, GetVar, HasVar, RemoveVar, SetGlobal, GetGlobal,
    NewAction, NewFunc, If, While, For, Foreach, Finally, Assert, Select, Invoke,
    Time, Wait, WaitUntil, Delay, Loop, Parallel, Race,
    And, Or, Not, IsEqualsTo, IsGreaterTo, IsGreaterOrEqualsTo, IsLessTo, IsLessOrEqualsTo,
    Add, Subtract, Multiply, Divide, Remainder, Minus, SelfAdd, SelfSubtract,
    IntDivide, Round, Floor, Ceil, Abs, Min, Max, Clamp, Pow, Sqrt, Lerp,
    Vector, Dot,
    RandomRange, Chance, Pick,
    Print, StringConnect, Length,
    List, Range, Count, At, Contains, Append,
    Send, GoTo, CheckTransitions, StopMachine, CurrentState, PreviousState, StateTime, Argument,
};
// clang-format on

struct Method;

std::span<const Method> builtInMethods();
/// By name or alias; null if there is none.
const Method* findBuiltIn(std::string_view name);

} // namespace cantrip
