// The wording of what the C interface refuses.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::c_messages {

// clang-format off
inline constexpr Message badRuntime{"handle",
    "This is not a runtime, or it was destroyed.",
    "这不是一个运行时，或者它已被销毁。"};
inline constexpr Message badHandle{"handle",
    "This is not a {0} of this runtime, or it has ended or was released.",
    "这不是此运行时的 {0}，或者它已结束或已被释放。"};
inline constexpr Message lentHandle{"handle",
    "This handle is only lent, so it cannot be released.",
    "此句柄只是借用的，不能释放。"};
inline constexpr Message wrongThread{"thread",
    "This runtime belongs to another thread.",
    "此运行时属于另一个线程。"};
inline constexpr Message insideCallback{"busy",
    "This cannot be done from inside a callback.",
    "不能在回调中执行此操作。"};
inline constexpr Message badArgument{"argument",
    "The argument {0} is null or out of range.",
    "参数 {0} 为空或超出范围。"};
inline constexpr Message tooMany{"limit",
    "There can be no more than {0} of these.",
    "最多只能有 {0} 个。"};
inline constexpr Message nameTaken{"catalogue",
    "{0} has already been added.",
    "{0} 已经添加过了。"};
inline constexpr Message badDeclarations{"catalogue",
    "Some declarations had mistakes, which were reported.",
    "有些声明有错误，已经报告。"};
inline constexpr Message typeIsClosed{"catalogue",
    "{0} cannot have more fields: it is an enum, or the runtime has already used it.",
    "不能再给 {0} 添加字段：它是枚举，或者运行时已经用过它。"};
inline constexpr Message notInMethod{"method",
    "This is only for a method whose entry has {0}, while it is being called.",
    "只有声明了 {0} 的方法在被调用期间才能这样做。"};
inline constexpr Message alreadyDeferred{"method",
    "This call has already been deferred.",
    "此调用已经被推迟了。"};
inline constexpr Message declaredVariable{"type",
    "The machine declares {0}, so it keeps its type and cannot be removed.",
    "{0} 是状态机声明的变量，其类型不能改变，也不能被移除。"};
inline constexpr Message notFinite{"overflow",
    "Scripts cannot hold this number: it is infinite, too large for a float, or no number at all.",
    "脚本无法保存这个数：它是无穷大、超出了 float 的范围，或者不是一个数。"};
inline constexpr Message notSet{"argument",
    "The variable {0} was not set. {1}",
    "变量 {0} 没有被设置。{1}"};
inline constexpr Message noMachine{"machine",
    "The machine could not be made. The reason has been reported.",
    "无法创建状态机，原因已报告。"};
inline constexpr Message objectNotSaved{"save",
    "The game gave no id for an object: {0}",
    "游戏没有为某个对象给出 id：{0}"};
inline constexpr Message notInBundle{"bundle",
    "The bundle has no {0}.",
    "脚本包里没有 {0}。"};
inline constexpr Message notBuilt{"build",
    "This library was built with {0} off.",
    "构建此库时关闭了 {0}。"};
inline constexpr Message noReason{"game",
    "It gave the status {0}.",
    "它返回了状态码 {0}。"};

// These are failures, in which {0} is the script's text at the failing place.
inline constexpr Message badValue{"game",
    "The game gave a value that is not valid: look at its {1}.",
    "游戏给出的值无效：请检查它的 {1}。"};
inline constexpr Message idIsTaken{"game",
    "The game gave a {1} with the id of a {2} that has not been destroyed.",
    "游戏给出的 {1} 使用了一个尚未销毁的 {2} 的 id。"};
inline constexpr Message doesNotFit{"overflow",
    "A number is too large for {0}: {1}",
    "数值对 {0} 来说太大了：{1}"};
inline constexpr Message noResult{"game",
    "The game gave no result for {0}.",
    "游戏没有给出 {0} 的结果。"};
// clang-format on

} // namespace cantrip::c_messages
