// What is said about a state machine while it runs, and about its saved games.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::fsm_run_messages {

// clang-format off
inline constexpr Message stackFull{"depth",
    "This stacked transition would put more than {0} states on the stack, so the machine has stopped. Is there a cycle of them?",
    "这个入栈转移会让栈里的状态超过 {0} 个，所以状态机已停止。是不是有入栈转移形成了循环？"};
inline constexpr Message tooManyRequests{"limit",
    "The machine already has {1} requests waiting for its next tick.",
    "状态机已经有 {1} 个请求在等待下一次更新。"};
inline constexpr Message noSuchArgument{"range",
    "There is no argument {1} here: there are {2}, counting from 0.",
    "这里没有第 {1} 个参数：一共有 {2} 个，从 0 开始计数。"};
inline constexpr Message noSuchState{"unknown-state",
    "This machine has no state called {1}.",
    "这个状态机没有叫 {1} 的状态。"};
inline constexpr Message gameThrew{"game",
    "The game's own code for this machine failed: {0}",
    "游戏里这个状态机的代码出错了：{0}"};
inline constexpr Message wrongCommons{"domain",
    "This machine needs the common parameters of {0}, and the game did not give those.",
    "这个状态机需要 {0} 的公共域参数，但游戏给的不是这些。"};
inline constexpr Message neverStops{"budget",
    "The machine was still running after 10 minutes of virtual time, so it was stopped.",
    "虚拟时间过了 10 分钟，状态机仍在运行，因此已被停止。"};

inline constexpr Message unusable{"machine",
    "The machine has errors, or its runtime is gone.",
    "状态机有错误，或者它的运行时已被销毁。"};
inline constexpr Message notRunning{"machine", "The machine is not running.", "状态机没有在运行。"};
inline constexpr Message alreadyRunning{"machine", "The machine is already running.", "状态机已经在运行。"};
inline constexpr Message fromInside{"machine",
    "This cannot be done from inside the machine's own scripts, states or listeners.",
    "不能在状态机自己的脚本、状态或监听器里这样做。"};
inline constexpr Message alreadyCurrent{"machine", "{0} is already the current state.", "{0} 已经是当前状态。"};
inline constexpr Message inFinalState{"machine",
    "{0} is a final state, which only stopping leaves.", "{0} 是终止状态，只有停止才能离开它。"};
inline constexpr Message duplicateState{"redefined", "There is already a state called {0}.", "已经有叫 {0} 的状态了。"};
inline constexpr Message removingCurrent{"machine",
    "{0} is the current state, so it cannot be removed.", "{0} 是当前状态，不能移除。"};
inline constexpr Message badValue{"type", "Scripts cannot hold one of these values.", "脚本无法接收其中的某个值。"};

inline constexpr Message notASave{"format",
    "This is not a saved {0}, or it is damaged.", "这不是保存的 {0}，或者它已损坏。"};
inline constexpr Message newerSave{"format",
    "This was saved in format {0} by a newer Cantrip. This one reads up to {1}.",
    "这是较新的 Cantrip 以格式 {0} 保存的。当前版本最高只能读取 {1}。"};
inline constexpr Message cannotSave{"save",
    "{0} holds a block, an object that scripts own, or too much to save.",
    "{0} 里有代码块、由脚本持有的对象，或者内容太多，无法保存。"};
inline constexpr Message stateIsGone{"save", "The state {0} is no longer in {1}.", "{1} 里已经没有状态 {0} 了。"};
inline constexpr Message partIsGone{"save",
    "{0} is no longer in {1}, or no longer takes its saved value.", "{1} 里已经没有 {0}，或者它不再接受保存的值。"};
inline constexpr Message objectIsGone{"save",
    "The game has no {0} with the id {1} any more, so it is now [NULL].", "游戏里已经没有 id 为 {1} 的 {0}，它现在是 [NULL]。"};
// clang-format on

} // namespace cantrip::fsm_run_messages
