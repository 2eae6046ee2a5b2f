// The wording of runs with no game, traces, watches, comparisons and recorded tests.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::debug_messages {

// clang-format off

// Traces.
inline constexpr Message fromGame{"", "game", "游戏"};
inline constexpr Message fromRecording{"", "recorded", "录像"};
inline constexpr Message fromStaleRecording{"", "recorded, possibly stale", "录像，可能已过时"};
inline constexpr Message fromStandIn{"", "stand-in", "替身"};
inline constexpr Message fromExample{"", "example", "示例"};
inline constexpr Message fromDesigner{"", "asked", "询问"};
inline constexpr Message skipped{"", "skipped", "已跳过"};
inline constexpr Message failed{"", "failed", "失败"};
inline constexpr Message cancelled{"", "cancelled", "已取消"};
inline constexpr Message unfinished{"", "unfinished", "未结束"};
inline constexpr Message dropped{"", "nothing took it", "无人接收"};
inline constexpr Message until{"", "until {0}", "直到 {0}"};
inline constexpr Message traceFull{"",
    "The trace is full: {0} more calls and statements are left out.",
    "调用跟踪已满：另有 {0} 个调用和语句未列出。"};

// Watches. As in any failure, {0} is the text at the place.
inline constexpr Message notAnExpression{"syntax",
    "Write one expression here, such as hp < 30.",
    "这里需要一个表达式，例如 hp < 30。"};
inline constexpr Message noStep{"watch", "There is no step to work this out at.", "没有可用来求值的步骤。"};
inline constexpr Message notLearnt{"watch",
    "The run had not read or set {1} by this step, so its value is not known.",
    "到这一步为止，运行还没有读取或设置过 {1}，所以不知道它的值。"};
inline constexpr Message notAsked{"watch",
    "The run had not called {1} with these arguments by this step, so its result is not known.",
    "到这一步为止，运行还没有用这些参数调用过 {1}，所以不知道它的结果。"};
inline constexpr Message notKept{"watch",
    "{1} is a block or is very long, and the trace does not keep enough of it to work with.",
    "{1} 是代码块或者太长，调用跟踪保留的内容不足以求值。"};
inline constexpr Message watchActs{"watch",
    "A watch or a condition only looks, and {1} would change something or draw a random number.",
    "监视和条件只能查看，而 {1} 会改变状态或抽取随机数。"};
inline constexpr Message watchWaits{"cannot-wait", "A watch or a condition cannot wait.", "监视和条件不能等待。"};
inline constexpr Message watchStopped{"watch", "Working this out was stopped.", "求值已停止。"};

// Breakpoints.
inline constexpr Message badBreakpoint{"breakpoint",
    "A breakpoint cannot have {0} as its \"{1}\", so this one is left out.",
    "断点的 \"{1}\" 不能是 {0}，已略过这个断点。"};
inline constexpr Message damagedBreakpoints{"cannot-write",
    "{0} is damaged and cannot be moved aside, so breakpoints are not saved. Mend or delete that file.",
    "{0} 已损坏且无法移走，因此不保存断点。请修复或删除该文件。"};
inline constexpr Message newerBreakpoints{"cannot-write",
    "{0} was written by a newer Cantrip, so breakpoints are not saved. Update Cantrip, or delete that file.",
    "{0} 由更新的 Cantrip 写入，因此不保存断点。请升级 Cantrip，或删除该文件。"};

// Comparisons.
inline constexpr Message firstDifference{"", "The first difference is at {0} s: {1}", "第一处差异在 {0} 秒：{1}"};
inline constexpr Message retimed{"", "{0} moves from {1} s to {2} s", "{0} 从 {1} 秒移到 {2} 秒"};
inline constexpr Message added{"", "{0} is new", "新增 {0}"};
inline constexpr Message gone{"", "{0} is gone", "不再有 {0}"};
inline constexpr Message result{"", "Result", "结果"};
inline constexpr Message scriptEnds{"", "The script's end", "脚本结束"};
inline constexpr Message scriptCancelled{"", "The script's cancelling", "脚本被取消"};
inline constexpr Message entersState{"", "Entering {0}", "进入 {0}"};
inline constexpr Message dropsEvent{"", "Dropping the event {0}", "丢弃事件 {0}"};
inline constexpr Message machineStops{"", "The machine's stopping", "状态机停止"};
inline constexpr Message scriptFails{"", "The failure “{0}” [{1}]", "失败“{0}”[{1}]"};
inline constexpr Message entryGone{"catalogue",
    "This run was recorded with another catalogue: today's has no {0}.",
    "这次运行录制时用的是另一份方法目录：现在的目录中没有 {0}。"};
inline constexpr Message entryChanged{"catalogue",
    "This run was recorded with another catalogue: {1} is now {2}.",
    "这次运行录制时用的是另一份方法目录：{1} 现在是 {2}。"};
inline constexpr Message hasGap{"recording",
    "This run's recording has a gap at {0} s, so it is replayed and compared only that far. {1}",
    "这次运行的录像在 {0} 秒处有缺口，只能回放并比较到那里。{1}"};

// Recordings as tests.
inline constexpr Message passed{"", "It does what was recorded.", "与录像一致。"};
inline constexpr Message passedSoFar{"",
    "It does what was recorded, as far as the recording goes.",
    "在录像所及的范围内与录像一致。"};
inline constexpr Message testNeedsAnswer{"",
    "{0} now needs a result that the recording, the stand-ins and the examples do not give.",
    "{0} 现在需要的结果，录像、替身和示例都无法给出。"};
inline constexpr Message testHasErrors{"",
    "{0} cannot run until its errors, or the project's, are fixed.",
    "修正 {0} 或项目中的错误之后，它才能运行。"};
inline constexpr Message testUnreadable{"", "The recording cannot be read.", "无法读取录像。"};
inline constexpr Message scriptMissing{"recording",
    "{0} is not a script of this project. It may have been renamed or removed.",
    "{0} 不是本项目的脚本，可能已改名或删除。"};
inline constexpr Message noRuns{"recording", "{0} holds no run. Record it again.", "{0} 中没有任何运行。请重新录制。"};
inline constexpr Message runTooLong{"limit",
    "The run was not saved: its recording is larger than {0} MB.",
    "运行未能保存：它的录像超过了 {0} MB。"};
inline constexpr Message acceptHasErrors{"recording",
    "{0} was not changed: today's script has errors. Fix them first.",
    "{0} 未作更改：现在的脚本有错误。请先修正。"};
inline constexpr Message acceptNeedsAnswer{"recording",
    "{0} was not changed: today's script needs a result that nothing gives. Add a stand-in or an example, or record it again.",
    "{0} 未作更改：现在的脚本需要的结果无从得到。请添加替身或示例，或重新录制。"};
inline constexpr Message acceptOutdated{"recording",
    "{0} was not changed: it or its script has changed since the test ran. Run the tests again.",
    "{0} 未作更改：测试之后，它或它的脚本又有了变化。请重新运行测试。"};
inline constexpr Message acceptDamaged{"recording",
    "{0} was not changed: part of it cannot be read, and would be lost.",
    "{0} 未作更改：其中有无法读取的部分，改写会使其丢失。"};
inline constexpr Message acceptUnrepeatable{"recording",
    "{0} was not changed: what today's script does cannot be replayed in full from it. Record it again.",
    "{0} 未作更改：现在的脚本所做的事无法由它完整回放。请重新录制。"};
// clang-format on

inline constexpr Message notASetInput{"usage", "Write TICK:NAME=JSON, such as 3:hp=20. Ticks count from 1.",
                                      "请写成 帧:名称=JSON，例如 3:hp=20。帧从 1 数起。"};
inline constexpr Message notASendInput{
    "usage", "Write TICK:EVENT, such as 3:Stun or, with arguments in JSON, 3:Stun(2). Ticks count from 1.",
    "请写成 帧:事件，例如 3:Stun；参数用 JSON 写，如 3:Stun(2)。帧从 1 数起。"};
inline constexpr Message unknownMachineVariable{"usage", "The machine has no variable called {0}.",
                                                "状态机没有叫 {0} 的变量。"};
inline constexpr Message misspeltMachineVariable{"usage", "The machine has no variable called {0}. Did you mean {1}?",
                                                 "状态机没有叫 {0} 的变量。是不是想写 {1}？"};
inline constexpr Message cannotListen{"link", "Games cannot attach: the system gave the studio no port to listen on.",
                                      "游戏无法连接：系统没有分配可监听的端口。"};
inline constexpr Message cannotLink{"link", "Games cannot attach: .cantrip/link.json cannot be written ({0}).",
                                    "游戏无法连接：无法写入 .cantrip/link.json（{0}）。"};
inline constexpr Message linkNotPrivate{"link",
                                        "Games cannot attach: this disk cannot keep .cantrip/link.json private to you.",
                                        "游戏无法连接：这个磁盘无法让 .cantrip/link.json 只对你可见。"};
inline constexpr Message noCatalogueToRefresh{
    "link", "The game's methods were not taken over: list catalogue.json under \"catalogues\" in cantrip.json.",
    "没有采用游戏的方法：请在 cantrip.json 的 \"catalogues\" 中列出 catalogue.json。"};
inline constexpr Message badGameCatalogue{"link",
                                          "The game sent a catalogue that cannot be read, so {0} stays as it is.",
                                          "游戏发来的方法目录无法读取，{0} 保持不变。"};

} // namespace cantrip::debug_messages
