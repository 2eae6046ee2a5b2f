// What is said about a scene's file, and about what goes wrong while it plays.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::stage_messages {

// clang-format off
inline constexpr Message needsThreeNumbers{"scene",
    R"("{0}" must be three numbers in [ ], for x, y and z, such as [0, 1, 0].)",
    R"("{0}" 必须是写在 [ ] 里的三个数字，依次为 x、y、z，例如 [0, 1, 0]。)"};
inline constexpr Message emptyName{"scene",
    "An object needs a name that is not empty.",
    "对象的名字不能为空。"};
inline constexpr Message unknownShape{"scene",
    R"({0} is not a shape. Write "box", "sphere" or "cylinder".)",
    R"({0} 不是一种形状。请写 "box"、"sphere" 或 "cylinder"。)"};
inline constexpr Message badMass{"scene",
    R"("mass" must be from 0.001 to 1000000, or 0 for an object that does not fall or get pushed.)",
    R"("mass" 必须在 0.001 到 1000000 之间；不会下落也不会被推动的对象写 0。)"};
inline constexpr Message badColor{"scene",
    R"({0} is not a colour. Write # and six hexadecimal digits, such as "#c08040".)",
    R"({0} 不是颜色。请写 # 加六位十六进制数字，例如 "#c08040"。)"};
inline constexpr Message wrongEnding{"scene",
    R"("{0}" must name a file that ends in {1}.)",
    R"("{0}" 必须是以 {1} 结尾的文件。)"};
inline constexpr Message tooManyEntries{"limit",
    "A scene can hold at most {0} objects.",
    "一个场景最多只能有 {0} 个对象。"};
inline constexpr Message noSuchFile{"missing-file",
    "{0} carries {1}, and the project has no such file.",
    "{0} 挂载了 {1}，但项目里没有这个文件。"};

// In a failure, {0} is the script's text at the failing place.
inline constexpr Message errorInLine{"", "In “{0}”: {1}", "在“{0}”中：{1}"};
inline constexpr Message writtenHasErrors{"write",
    "Nothing was written to {1}, because its script would have an error. {2}",
    "没有写入 {1}，因为写入后它的脚本会有错误。{2}"};
inline constexpr Message namedHasErrors{"script",
    "The object was not renamed, because it would take the script {1}, which has an error. {2}",
    "对象没有改名，因为改名后它会挂载脚本 {1}，而那个脚本有错误。{2}"};
inline constexpr Message moduleHasErrors{"script",
    "A module overrides {1}, but cannot run on the stage. {2}",
    "有一个模块重写了 {1}，但它无法在舞台上运行。{2}"};
inline constexpr Message overrideReentered{"depth",
    "This leads back into a module's override of {1}, which is what called it. Use base(…) in the override instead.",
    "这里又回到了模块对 {1} 的重写，而正是它调用了这里。请改为在重写函数里使用 base(…)。"};
inline constexpr Message overrideFailed{"override",
    "This cannot go on, because the override of {2} for {1} has failed.",
    "无法继续，因为 {1} 的 {2} 重写函数执行失败了。"};
inline constexpr Message ownOverrideFailed{"override",
    "This cannot go on, because the object's own override of {2} has failed.",
    "无法继续，因为对象自己的 {2} 重写函数执行失败了。"};
inline constexpr Message noOverride{"override",
    "{1} does not override {2}. Test it first with HasOverride.",
    "{1} 没有重写 {2}。请先用 HasOverride 判断。"};
inline constexpr Message notForScripts{"section",
    "Scripts cannot call {0} themselves. Write a section or an override, or add one with Write.",
    "脚本不能直接调用 {0}。请直接写周期或重写函数，或用 Write 添加。"};
inline constexpr Message notForCamera{"camera",
    "The camera can be moved and turned, but not copied, deleted, renamed or given a script.",
    "镜头可以移动和旋转，但不能复制、删除、改名或挂载脚本。"};
inline constexpr Message emptyNewName{"range",
    "An object needs a name that is not empty.",
    "对象的名字不能为空。"};
inline constexpr Message nullPlace{"null",
    "An object or a point is needed here, but this is [NULL] or was deleted. Test it first with != [NULL].",
    "这里需要一个对象或位置，但它是 [NULL] 或已被删除。请先用 != [NULL] 判断。"};
inline constexpr Message notAPlace{"type",
    "An object or a point such as (1, 0, 2) is needed here.",
    "这里需要一个对象，或 (1, 0, 2) 这样的位置。"};
inline constexpr Message badTimeSpeed{"limit",
    "TimeSpeed can be from 0 to {2}, and this would make it {1}.",
    "TimeSpeed 只能在 0 到 {2} 之间，这里会把它变成 {1}。"};
inline constexpr Message badRunAhead{"limit",
    "The stage can run ahead by 0 to {2} seconds at a time, not by {1}.",
    "舞台一次只能快进 0 到 {2} 秒，不能快进 {1} 秒。"};
inline constexpr Message tooManyThings{"limit",
    "The scene has reached its limit of {1} objects. Delete those that are no longer needed.",
    "场景已达到 {1} 个对象的上限。请删除不再需要的对象。"};
inline constexpr Message tooManyBodies{"limit",
    "The scene has reached its limit of {1} objects with a mass. Delete those that are no longer needed.",
    "场景已达到 {1} 个有质量对象的上限。请删除不再需要的对象。"};
inline constexpr Message nestedTooDeep{"limit",
    "Scripts have started each other more than the limit of {1} deep. Does one generate or write itself without end?",
    "脚本互相启动的层数超过了 {1} 层的上限。是不是有脚本在无休止地生成或写入自己？"};
inline constexpr Message tooManyWrites{"limit",
    "Write was used more than the limit of {1} times in one step.",
    "一步之内使用 Write 的次数超过了 {1} 次的上限。"};
inline constexpr Message tooMuchWritten{"limit",
    "Write would take the script of {1} past the limit of {2} added bytes or {3} added sections.",
    "Write 会让 {1} 的脚本超过上限：最多增加 {2} 字节、{3} 个周期。"};
inline constexpr Message crowded{"limit",
    "More than the limit of {1} pairs of objects are touching, so some pass through each other. Spread them out.",
    "互相接触的对象超过了 {1} 对的上限，有些对象会互相穿过。请把它们分散开。"};
inline constexpr Message neverRests{"budget",
    "The scene was still not at rest after 10 minutes of virtual time, so it was stopped. Give --ticks to run a scene that goes on for ever.",
    "虚拟时间过了 10 分钟，场景仍未静止，因此已被停止。要运行不会停止的场景，请用 --ticks。"};
// clang-format on

} // namespace cantrip::stage_messages
