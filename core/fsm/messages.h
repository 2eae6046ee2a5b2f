// What is said about a state machine's file.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::fsm_messages {

// clang-format off
inline constexpr Message blankName{"machine",
    "This needs a name.",
    "这里需要一个名字。"};
inline constexpr Message badChoice{"machine",
    R"("{0}" cannot be "{1}". Use one of: {2}.)",
    R"("{0}" 不能是 "{1}"。可用的值：{2}。)"};
inline constexpr Message tooMany{"limit",
    R"(A machine can have at most {0} entries in "{1}". Move some into a sub-machine.)",
    R"(一个状态机的 "{1}" 最多只能有 {0} 项。请把一部分移到子状态机里。)"};
inline constexpr Message noStates{"machine",
    "This machine has no states. Add one, and make it the start.",
    "这个状态机没有状态。请添加一个状态，并设为起始状态。"};
inline constexpr Message noStart{"unknown-state",
    R"(This machine has no start. Give the name of its first state in "start".)",
    R"(这个状态机没有起始状态。请在 "start" 里写上第一个状态的名字。)"};
inline constexpr Message unknownState{"unknown-state",
    "This machine has no state called {0}.",
    "这个状态机没有叫 {0} 的状态。"};
inline constexpr Message unknownStateNear{"unknown-state",
    "This machine has no state called {0}. Did you mean {1}?",
    "这个状态机没有叫 {0} 的状态。是不是想写 {1}？"};
inline constexpr Message repeatedState{"redefined",
    "There is already a state called {0}. Rename one of them.",
    "已经有一个叫 {0} 的状态了。请给其中一个改名。"};
inline constexpr Message repeatedConcurrent{"redefined",
    "There is already a concurrent script called {0}. Rename one of them.",
    "已经有一个叫 {0} 的并行脚本了。请给其中一个改名。"};
inline constexpr Message repeatedVariable{"redefined",
    "There is already a variable called {0}. Rename one of them.",
    "已经有一个叫 {0} 的变量了。请给其中一个改名。"};
inline constexpr Message variableIsCommon{"redefined",
    "{0} is already a common parameter of {1}. Give the variable another name.",
    "{0} 已经是 {1} 的公共域参数。请给变量换个名字。"};
inline constexpr Message badVariableName{"machine",
    R"(A script cannot spell "{0}". Use letters, digits and _, with no digit first, and no keyword.)",
    R"(脚本里写不出 "{0}" 这个名字。请只用文字、数字和 _，不要以数字开头，也不要用关键字。)"};
inline constexpr Message unknownType{"unknown-name",
    "{0} is not a type. Use int, float, bool, string, vector, list, any or a type from the catalogue.",
    "{0} 不是类型。请使用 int、float、bool、string、vector、list、any 或目录里的类型。"};
inline constexpr Message unknownDomain{"domain",
    "The catalogue has no domain called {0}.",
    "目录里没有叫 {0} 的公共域。"};
inline constexpr Message unknownDomainNear{"domain",
    "The catalogue has no domain called {0}. Did you mean {1}?",
    "目录里没有叫 {0} 的公共域。是不是想写 {1}？"};
inline constexpr Message domainNotServed{"domain",
    "{0} needs the common parameters of {1}, but this machine has those of {2}.",
    "{0} 需要 {1} 的公共域参数，但这个状态机只有 {2} 的。"};
inline constexpr Message leadsNowhere{"machine",
    R"(This transition leads nowhere. Give it a state in "to", or an event to handle in "on".)",
    R"(这个转移没有去处。请在 "to" 里写上目标状态，或在 "on" 里写上要处理的事件。)"};
inline constexpr Message anyStateAlwaysPasses{"machine",
    R"(A transition from any state needs an event in "on" or a condition in "when".)",
    R"(任意状态的转移需要在 "on" 里写事件，或在 "when" 里写条件。)"};
inline constexpr Message leavesFinalState{"machine",
    "{0} is a final state, so it cannot have transitions.",
    "{0} 是最终状态，不能有转移。"};
inline constexpr Message missingSubMachine{"machine",
    "The sub-machine {0} cannot be found. Give the path of its .fsm.json file from this machine's folder.",
    "找不到子状态机 {0}。请写出从这个状态机所在文件夹到该 .fsm.json 文件的路径。"};
inline constexpr Message containsItself{"machine",
    "This makes {0} a sub-machine of itself.",
    "这会让 {0} 成为它自己的子状态机。"};
inline constexpr Message nestedTooDeep{"limit",
    "With {0}, machines are nested more than {1} levels deep.",
    "加上 {0} 之后，状态机的嵌套超过了 {1} 层。"};

inline constexpr Message unreachableState{"unreachable-state",
    "Nothing leads from the start to {0}. Add a transition or a GoTo, or remove the state.",
    "从起始状态到不了 {0}。请添加转移或 GoTo，或者删除这个状态。"};
inline constexpr Message hiddenTransition{"hidden-transition",
    "This transition is never taken: the one on line {0} is tested first and passes whenever this one would.",
    "这个转移永远不会发生：第 {0} 行的转移先被检查，而且只要这个能通过，它就能通过。"};
inline constexpr Message neverFinishesUpdate{"never-finishes",
    "This transition waits for {0} to finish, but a state with an update never does.",
    "这个转移在等 {0} 结束，但有 update 的状态永远不会结束。"};
inline constexpr Message neverFinishes{"never-finishes",
    "This transition waits for {0} to finish, but its enter script or its sub-machine never ends.",
    "这个转移在等 {0} 结束，但它的 enter 脚本或子状态机永远不会结束。"};
inline constexpr Message stackedCycle{"stacked-cycle",
    "Stacked transitions lead from {0} back to itself, so the stack can overflow. Make one of them normal or clean.",
    "压栈转移从 {0} 出发又回到了它自己，栈可能会溢出。请把其中一个改成 normal 或 clean。"};
inline constexpr Message neverChecked{"never-checked",
    "{0} is checked manually, but no script calls CheckTransitions() for it, so its transitions never open.",
    "{0} 是手动检查的，但没有脚本为它调用 CheckTransitions()，它的转移永远不会开放。"};
inline constexpr Message goToAfterLeaving{"dropped-goto",
    "This GoTo does nothing: its state has been left by the time it is handled. Use a transition.",
    "这个 GoTo 不起作用：轮到处理它时，所在的状态已经离开了。请改用转移。"};
inline constexpr Message goToInFinalState{"dropped-goto",
    "This GoTo does nothing: nothing leaves a final state.",
    "这个 GoTo 不起作用：最终状态是不能离开的。"};
inline constexpr Message goToWhileStopping{"dropped-goto",
    "This GoTo does nothing: the machine is stopping.",
    "这个 GoTo 不起作用：状态机正在停止。"};
inline constexpr Message goToCurrentState{"dropped-goto",
    "This GoTo does nothing: {0} is already current. To enter it again, use a transition to itself.",
    "这个 GoTo 不起作用：{0} 已经是当前状态。要重新进入，请使用指向自身的转移。"};
inline constexpr Message unusedVariable{"unused-variable",
    "No script of this machine uses {0}.",
    "这个状态机的脚本都没有用到 {0}。"};
// clang-format on

} // namespace cantrip::fsm_messages
