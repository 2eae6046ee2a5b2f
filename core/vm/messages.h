// The wording of failures while running, and of mistakes in a game's registrations.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::vm_messages {

// In a failure, {0} is the script's text at the failing place: a name, an operator or an argument.
// clang-format off
inline constexpr Message unsetVariable{"unset-variable",
    "{1} has no value yet. Set it before this line, or test it with HasVar.",
    "{1} 还没有值。请先给它赋值，或用 HasVar 判断。"};
inline constexpr Message unsetCommon{"unset-variable",
    "The common parameter {1} was not given. Give it a value, then run again.",
    "没有提供公共域参数 {1}。请给它一个值，再重新运行。"};
inline constexpr Message unsetField{"unset-variable",
    "The field {1} of this {2} was not given. With no game, an object has only the fields that you give it.",
    "没有提供这个 {2} 的字段 {1}。没有游戏时，对象只有你给出的字段。"};
inline constexpr Message unsetGlobal{"unset-variable",
    "The global variable {1} has no value yet. Set it first, or give GetGlobal a fallback.",
    "全局变量 {1} 还没有值。请先设置它，或给 GetGlobal 一个备用值。"};
inline constexpr Message wrongType{"type",
    "{0} turned out to be {1}, but {2} is needed here. Check where its value comes from.",
    "这里需要{2}，但 {0} 实际上是{1}。请检查这个值的来源。"};
inline constexpr Message notWhole{"type",
    "{0} turned out to be a decimal number, but a whole number (int) is needed here. Put it inside Round(…) or Floor(…); in place of x /= 2, write x = Round(x / 2).",
    "这里需要整数（int），但 {0} 实际上是小数。请用 Round(…) 或 Floor(…) 把它括起来；x /= 2 要改写成 x = Round(x / 2)。"};
inline constexpr Message wrongFromGame{"type",
    "The game gave {1} where {2} is needed.",
    "这里需要{2}，但游戏给的是{1}。"};
inline constexpr Message wrongOperands{"type",
    "{0} does not work on {1} and {2}. Give it a number on each side.",
    "{0} 不能用于{1}和{2}。请在两边都使用数字。"};
inline constexpr Message wrongOperand{"type",
    "{0} works on numbers and vectors, but this is {1}.",
    "{0} 只能用于数字和向量，但给的是{1}。"};
inline constexpr Message noSuchField{"type",
    "This is {1}, which has no field called {0}.",
    "这是{1}，它没有叫 {0} 的字段。"};
inline constexpr Message readOnlyField{"type",
    "The field {0} of {1} can be read but not set. Look for a method that changes it.",
    "{1}的字段 {0} 只能读取，不能赋值。请查找能修改它的方法。"};
inline constexpr Message fieldOfNull{"null",
    "This object is [NULL] or was destroyed, so it has no {0}. Test it first with != [NULL].",
    "这个对象是 [NULL] 或已被销毁，没有 {0}。请先用 != [NULL] 判断。"};
inline constexpr Message nullArgument{"null",
    "{0} needs a {1}, but got [NULL] or one that was destroyed. Test it first with != [NULL].",
    "{0} 需要一个 {1}，但得到的是 [NULL] 或已被销毁的对象。请先用 != [NULL] 判断。"};
inline constexpr Message divideByZero{"divide-by-zero",
    "This divides by zero. Test the right side first.",
    "这里除以了零。请先判断除数。"};
inline constexpr Message intOverflow{"overflow",
    "The result of {0} is too large for a whole number (int).",
    "{0} 的结果超出了整数（int）的范围。"};
inline constexpr Message floatOverflow{"overflow",
    "The result of {0} is too large for a decimal number (float), or is no number at all.",
    "{0} 的结果超出了小数（float）的范围，或者不是一个数。"};
inline constexpr Message doesNotFitGame{"overflow",
    "{1} does not fit: the game takes only {2} to {3} here.",
    "{1} 超出范围：游戏在这里只接受 {2} 到 {3}。"};
inline constexpr Message noSuchItem{"range",
    "There is no item {1} in a list of {2}. Items count from 0.",
    "列表只有 {2} 项，没有第 {1} 项。序号从 0 开始。"};
inline constexpr Message emptyList{"range",
    "{0} has nothing to choose from: the list is empty.",
    "列表是空的，{0} 没有可选的项。"};
inline constexpr Message noWholeNumber{"range",
    "There is no whole number between these two bounds.",
    "这两个边界之间没有整数。"};
inline constexpr Message badInterval{"range",
    "The interval of {0} must be above 0.",
    "{0} 的间隔必须大于 0。"};
inline constexpr Message assertion{"assert",
    "This condition is false.",
    "这个条件不成立。"};
inline constexpr Message assertionSaying{"assert", "{1}", "{1}"};
inline constexpr Message noResult{"no-result",
    "The end was reached with no result. Return a value on every path.",
    "执行到结尾却没有返回值。请在每条路径上都返回一个值。"};
inline constexpr Message noStandIn{"no-stand-in",
    "There is no game to give the result of {1}. Write: standin {1}(…) {{ return … }}, or give it an example in the catalogue.",
    "没有游戏来给出 {1} 的结果。请写：standin {1}(…) {{ return … }}，或在目录里给它一个示例值。"};
inline constexpr Message standInDomain{"domain",
    "The stand-in for {0} needs the common parameters of {1}, which this script does not have.",
    "{0} 的替身需要 {1} 的公共域参数，但这个脚本没有。"};
inline constexpr Message missingCommons{"domain",
    "This script needs the common parameters of {1} ({2}), but the game gave only {3}.",
    "这个脚本需要 {1} 的公共域参数（{2} 个），但游戏只给了 {3} 个。"};
inline constexpr Message cannotWait{"cannot-wait",
    "{0} had to wait, which a cleanup, and a machine's when, do, exit and onStop, must not do.",
    "{0} 需要等待，而清理部分以及状态机的 when、do、exit 和 onStop 里不能等待。"};
inline constexpr Message noMachine{"domain",
    "{0} needs a state machine, and there is none here or it is gone.",
    "{0} 需要状态机，但这里没有状态机，或它已被销毁。"};
inline constexpr Message blackboardRemoved{"type",
    "{1} is one of the machine's variables, which always have a value and cannot be removed.",
    "{1} 是状态机的变量，总是有值，不能移除。"};
inline constexpr Message budget{"budget",
    "This took more than {1} steps without waiting. Is there a loop that never ends?",
    "连续执行超过了 {1} 步都没有等待。是不是有永不结束的循环？"};
inline constexpr Message neverEnds{"budget",
    "The run was still waiting here after 10 minutes of virtual time, so it was stopped. Check that what it waits for can happen, and that its loops end.",
    "虚拟时间过了 10 分钟，运行仍在这里等待，因此已被停止。请检查它等待的事情是否会发生，以及循环是否会结束。"};
inline constexpr Message depth{"depth",
    "Calls are nested more than {1} deep. Does a function call itself without end?",
    "调用层数超过了 {1}。是不是有函数在无休止地调用自己？"};
inline constexpr Message stackFull{"depth",
    "The calls under way hold more than {1} bytes of variables.",
    "正在进行的调用占用的变量超过了 {1} 字节。"};
inline constexpr Message stringLimit{"limit",
    "This text would be longer than the limit of {1} bytes.",
    "这段文本会超过 {1} 字节的上限。"};
inline constexpr Message listLimit{"limit",
    "This list would have more than the limit of {1} items.",
    "这个列表会超过 {1} 项的上限。"};
inline constexpr Message levelLimit{"limit",
    "These lists would be nested more than the limit of {1} levels.",
    "列表的嵌套会超过 {1} 层的上限。"};
inline constexpr Message heapLimit{"limit",
    "Scripts together hold more than the limit of {1} bytes.",
    "所有脚本占用的内存超过了 {1} 字节的上限。"};
inline constexpr Message gameFailed{"game",
    "The game could not do {0}: {1}",
    "游戏无法执行 {0}：{1}"};
inline constexpr Message unregistered{"game",
    "The game gave a value of {1} that it has not registered, or that belongs to another runtime.",
    "游戏给出的 {1} 值没有注册过，或者属于另一个运行时。"};
inline constexpr Message secondCallback{"second-callback",
    "{0} called back a second time, which was ignored. This is a mistake in the game's code.",
    "{0} 第二次调用了回调，已被忽略。这是游戏代码的错误。"};

inline constexpr Message unregisteredType{"catalogue",
    "{0} uses the C++ type {1}, which is not registered.",
    "{0} 使用了没有注册的 C++ 类型 {1}。"};
inline constexpr Message tooManyNames{"catalogue",
    "{0} names more parameters than its function takes.",
    "{0} 命名的参数比它的函数接收的多。"};
inline constexpr Message objectAsDefault{"catalogue",
    "{0} has an object as a default. The only default for an object is [NULL].",
    "{0} 把对象用作默认值。对象的默认值只能是 [NULL]。"};
inline constexpr Message badCommon{"catalogue",
    "{0} takes the common parameter {1}, which its domain does not have with that type.",
    "{0} 接收公共域参数 {1}，但它的公共域里没有这个类型的该参数。"};
// clang-format on

} // namespace cantrip::vm_messages
