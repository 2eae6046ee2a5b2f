// The wording of what is wrong with a recording.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::record_messages {

// clang-format off
inline constexpr Message empty{"recording",
    "This recording is empty. The game may have stopped before it wrote anything.",
    "这个录像是空的。游戏可能在写入任何内容之前就停止了。"};
inline constexpr Message foreign{"recording",
    "This is not a Cantrip recording: its first line does not say that it is one.",
    "这不是 Cantrip 的录像：它的第一行没有录像的标记。"};
inline constexpr Message newer{"format",
    "This recording has format {0}, and this Cantrip reads up to {1}. Update Cantrip to open it.",
    "这个录像的格式版本是 {0}，而当前的 Cantrip 最高只能读取 {1}。请更新 Cantrip 后再打开。"};
inline constexpr Message tooLarge{"limit",
    "This recording is larger than the limit of {0} MB. Record fewer scripts, or a shorter time.",
    "这个录像超过了 {0} MB 的上限。请少录一些脚本，或缩短录制时间。"};
inline constexpr Message cut{"recording-cut",
    "This recording stops here without being closed, as it does after a crash. Everything before this line can be replayed.",
    "录像在这里中断，没有正常结束（游戏崩溃时会这样）。这一行之前的内容都可以回放。"};
inline constexpr Message damaged{"recording",
    "This line of the recording is damaged, so it and what follows it are left out. Everything before it can be replayed.",
    "录像的这一行已损坏，它和之后的内容都被略过。之前的内容都可以回放。"};

inline constexpr Message gapTooLong{"gap",
    "The run was too long to keep whole, so its middle is missing.",
    "这次运行太长，无法完整保留，中间的部分缺失了。"};
inline constexpr Message gapSharedBlock{"gap",
    "A block was run by another script than the one that made it, and neither run can be replayed from there on.",
    "有代码块被另一个脚本执行了，两次运行从那里起都无法回放。"};
inline constexpr Message gapStopped{"gap",
    "The run was stopped here.",
    "运行在这里被停止了。"};
inline constexpr Message gapLargeValue{"gap",
    "A value was too large to record.",
    "有一个值太大，无法录制。"};
inline constexpr Message gapContinued{"gap",
    "The run goes on as a later one of this recording.",
    "这次运行在本录像后面的另一条运行中继续。"};
inline constexpr Message gapUnknown{"gap",
    "Part of the run is missing here.",
    "运行在这里缺失了一部分。"};

inline constexpr Message checkpointPlace{"checkpoint",
    "This run is recorded from a checkpoint, when it was waiting or had a block at {0}. That place has changed too much to go on from. Undo that edit, or replay a run that is recorded from its start.",
    "这次运行是从检查点开始录制的，当时它正在 {0} 等待，或在那里有代码块。该处改动太大，无法从那里继续。请撤销该处的修改，或回放一次从头录制的运行。"};
inline constexpr Message checkpointVariable{"checkpoint",
    "This run is recorded from a checkpoint, and the value that {0} had then does not fit it now.",
    "这次运行是从检查点开始录制的，而 {0} 当时的值现在不再适用。"};
inline constexpr Message checkpointLacks{"checkpoint",
    "This run is recorded from a checkpoint, and what came before it is not run again. So the new variable {0} has no value. Set it where it is used, or replay a run that is recorded from its start.",
    "这次运行是从检查点开始录制的，检查点之前的代码不会重新运行，所以新变量 {0} 没有值。请在用到它的地方赋值，或回放一次从头录制的运行。"};
inline constexpr Message checkpointState{"checkpoint",
    "This run is recorded from a checkpoint, in a state that the machine no longer has.",
    "这次运行是从检查点开始录制的，而状态机已经没有当时所处的状态。"};
inline constexpr Message checkpointDamaged{"checkpoint",
    "This run is recorded from a checkpoint that is damaged, or that does not fit this script.",
    "这次运行是从检查点开始录制的，但检查点已损坏，或与这个脚本不符。"};
// clang-format on

} // namespace cantrip::record_messages
