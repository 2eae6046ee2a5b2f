// The wording of why a transition fired or did not. {0} is its event and {1} its target; {2} is a rival's priority and
// {3} what that leads to.
#pragma once

#include "core/base/diagnostic.h"

#include <array>

namespace cantrip::verdict_messages {

struct Wording {
    Message brief;
    Message sentence;
};

// clang-format off
/// In the order of `Verdict::Reason`.
inline constexpr auto reasons = std::to_array<Wording>({
    {{"", "fired", "已触发"}, {"", "It fired.", "它触发了。"}},
    {{"", "took {0}", "接收了 {0}"}, {"", "It took the event {0}, and the state carried on.", "它接收了事件 {0}，状态继续。"}},
    {{"", "false", "为假"}, {"", "Its condition was false.", "它的条件为假。"}},
    {{"", "condition failed", "条件出错"}, {"", "Its condition failed, which counts as false.", "它的条件运行失败，按假处理。"}},
    {{"", "not finished", "尚未完成"}, {"", "It waits for its state to finish.", "它在等待所在状态完成。"}},
    {{"", "no {0}", "没有 {0}"}, {"", "The event {0} did not reach it in this tick.", "这一帧没有收到事件 {0}。"}},
    {{"", "not open", "未开放"},
     {"", "It was not open: its state checks its transitions only after it has finished.", "它未开放：所在状态完成之后才检查转换。"}},
    {{"", "outranked by {2}", "被 {2} 抢先"},
     {"", "It was not tested, because transition {2} ({3}) comes first and passed.", "它没有被检查，因为排在前面的转换 {2}（{3}）已经通过。"}},
    {{"", "already in {1}", "已在 {1}"},
     {"", "It passed, but {1} was already current and it does not retrigger.", "它通过了，但当前已经是 {1}，而它不会重复触发。"}},
    {{"", "{1} is removed", "{1} 已移除"}, {"", "The game has removed the state {1}.", "游戏已移除状态 {1}。"}},
    {{"", "final state", "最终状态"}, {"", "Nothing but stopping leaves a final state.", "最终状态只能通过停止离开。"}},
    {{"", "not tested yet", "尚未检查"},
     {"", "It had no turn in this tick: its state had just been entered.", "这一帧没有轮到它：所在状态刚刚进入。"}},
    {{"", "state left first", "状态已先离开"},
     {"", "An event or a request led out of its state before it had its turn.", "还没轮到它，事件或请求就已让状态机离开了所在状态。"}},
});
inline constexpr Wording outrankedByAnyState{{"", "outranked by Any State", "被任意状态抢先"},
    {"", "It was not tested, because Any State's transition {2} ({3}) comes first and passed.", "它没有被检查，因为任意状态的转换 {2}（{3}）排在前面并且已经通过。"}};
inline constexpr Wording notChecked{{"", "not open", "未开放"},
    {"", "It was not open: its state checks its transitions only in a tick with CheckTransitions().", "它未开放：所在状态只在处理了 CheckTransitions() 的那一帧检查转换。"}};

// The parts of a condition, each with its text as {0}.
inline constexpr Message isTrue{"", "{0} is true", "{0} 为真"};
inline constexpr Message isFalse{"", "{0} is false", "{0} 为假"};
inline constexpr Message notWorkedOut{"", "{0} was not worked out", "{0} 未求值"};
// clang-format on

} // namespace cantrip::verdict_messages
