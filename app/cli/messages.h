// The command line's own wording: its help, and what it says about wrong usage.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::cli_messages {

inline constexpr Message about{"", "Checks and runs the scripts of a Cantrip project.",
                               "检查并运行 Cantrip 项目中的脚本。"};
inline constexpr Message exitStatuses{"",
                                      "Exit status: 0 fine; 1 errors or failures in the content; 2 wrong usage, or a "
                                      "file that cannot be read or written.",
                                      "退出状态：0 正常；1 内容有错误或运行失败；2 用法有误，或文件无法读写。"};
inline constexpr Message helpOption{"", "Show this help", "显示此帮助"};
inline constexpr Message versionOption{"", "Show the version", "显示版本"};
inline constexpr Message languageOption{"", "The language of messages; by default the system's",
                                        "消息使用的语言，默认跟随系统"};
inline constexpr Message verboseOption{"", "Log each step and its time", "记录每个步骤及其耗时"};
inline constexpr Message newCommand{"", "Make a project", "新建项目"};
inline constexpr Message folderArgument{"", "The project's folder", "项目的文件夹"};
inline constexpr Message checkCommand{"", "Check a project, a folder or a file", "检查项目、文件夹或文件"};
inline constexpr Message pathArgument{"", "What to check; by default the project that you are in",
                                      "要检查的内容，默认是当前所在的项目"};
inline constexpr Message formatOption{"", "With json, the problems go to stdout as an array",
                                      "选 json 时，问题以数组形式写到标准输出"};
inline constexpr Message catalogueOption{"", "A catalogue besides the project's; may be repeated",
                                         "项目之外的方法目录，可重复指定"};
inline constexpr Message runCommand{"", "Check a script, machine or scene, then run it in virtual time",
                                    "检查脚本、状态机或场景，然后在虚拟时间中运行"};
inline constexpr Message fileArgument{"", "The script, machine or scene to run", "要运行的脚本、状态机或场景"};
inline constexpr Message textOption{"", "Run this text in place of a file", "运行这段文字，而不是文件"};
inline constexpr Message dtOption{"", "The length of a tick (1/60)", "每帧的时长（1/60）"};
inline constexpr Message seedOption{"", "The seed of the random numbers (0)", "随机数种子（0）"};
inline constexpr Message commonOption{"", "A common parameter; may be repeated", "公共域参数，可重复指定"};
inline constexpr Message ticksOption{"", "End the run after this many ticks", "经过这么多帧后结束运行"};
inline constexpr Message setOption{"", "Set a machine's variable just before a tick; may be repeated",
                                   "在某一帧之前设置状态机的变量，可重复指定"};
inline constexpr Message sendOption{"", "Send a machine an event just before a tick; may be repeated",
                                    "在某一帧之前向状态机发送事件，可重复指定"};
inline constexpr Message recordOption{"", "Record the run in this *.run.jsonl file",
                                      "把这次运行录制到该 *.run.jsonl 文件"};
inline constexpr Message traceOption{"", "Write every call to stderr", "把每次调用写到标准错误"};
inline constexpr Message replayCommand{"", "Replay a recording, and say where it differs", "回放录制，并指出差异"};
inline constexpr Message recordingArgument{"", "The *.run.jsonl file", "*.run.jsonl 文件"};
inline constexpr Message scriptOption{"", "Replay with this text of the script", "用这份脚本来回放"};
inline constexpr Message testCommand{"", "Replay the recordings in tests/ against today's scripts",
                                     "用现在的脚本回放 tests/ 中的录制"};
inline constexpr Message testPathArgument{
    "", "A project, or a recording or a folder of them; by default the project that you are in",
    "项目、录制或录制所在的文件夹，默认是当前所在的项目"};
inline constexpr Message renameCommand{"", "Rename a method's uses in every script, or in none",
                                       "重命名方法的所有用法，要么全改，要么不改"};
inline constexpr Message oldNameArgument{"", "The name that the scripts use now", "脚本现在使用的名称"};
inline constexpr Message newNameArgument{"", "The name that they are to use", "要改成的名称"};
inline constexpr Message renamePathArgument{
    "", "A project, or a folder or file of one; by default the project that you are in",
    "项目，或其中的文件夹或文件，默认是当前所在的项目"};
inline constexpr Message dryRunOption{"", "List the places, and write nothing", "只列出位置，不写入"};
inline constexpr Message docsCommand{"", "Write the catalogue as a static, searchable site",
                                     "把方法目录写成可搜索的静态网站"};
inline constexpr Message docsPathArgument{"", "The project; by default the one that you are in",
                                          "项目，默认是当前所在的项目"};
inline constexpr Message siteOption{"", "The folder to write the site in", "写入网站的文件夹"};

inline constexpr Message wrongUsage{"usage", "{0}. See cantrip --help.", "用法有误（{0}）。请参阅 cantrip --help。"};
inline constexpr Message unexpectedWord{"usage", "{0} was not expected. See cantrip --help.",
                                        "无法识别 {0}。请参阅 cantrip --help。"};
inline constexpr Message misspeltWord{"usage", "{0} was not expected. Did you mean {1}?",
                                      "无法识别 {0}。是不是想写 {1}？"};
inline constexpr Message needsCommand{"usage", "Give a command, such as new, check or run. See cantrip --help.",
                                      "请指定命令，例如 new、check 或 run。请参阅 cantrip --help。"};
inline constexpr Message needsOneScript{"usage", "run needs either a script's file or -e TEXT.",
                                        "run 需要一个脚本文件或 -e 文字，二者选一。"};
inline constexpr Message badCount{"usage", "{0} takes a whole number from 0 up, not {1}.",
                                  "{0} 需要从 0 起的整数，而不是 {1}。"};
inline constexpr Message badDt{"usage", "--dt takes seconds from 0.00001 up, such as 0.02 or 1/30, not {0}.",
                               "--dt 需要不小于 0.00001 的秒数，例如 0.02 或 1/30，而不是 {0}。"};
inline constexpr Message notAScript{
    "usage", "{0} is not a script. Name one .pseudo, .fsm.json, .object or .scene.json file to run.",
    "{0} 不是脚本。请指定一个要运行的 .pseudo、.fsm.json、.object 或 .scene.json 文件。"};
inline constexpr Message onlyForMachines{"usage", "{0} works for machines only. Name a .fsm.json file to run.",
                                         "{0} 只能用于状态机。请指定一个要运行的 .fsm.json 文件。"};
inline constexpr Message notForScenes{"usage", "{0} does not work for a scene, whose scripts get their own objects.",
                                      "{0} 不能用于场景：其中的脚本会得到各自的对象。"};
inline constexpr Message inObject{"", "  in the object {0}", "  发生在对象 {0}"};
inline constexpr Message noScriptInCell{"usage",
                                        "{0} is no cell with a script. Name one, as in {1}[F12] or {1}[Skill!F12].",
                                        "{0} 不是含有脚本的单元格。请写成 {1}[F12] 或 {1}[Skill!F12]。"};
inline constexpr Message isAModule{"usage",
                                   "{0} is a module, which only defines functions. Run a script that calls them.",
                                   "{0} 是模块，只定义函数。请运行调用这些函数的脚本。"};
inline constexpr Message notARecordingName{
    "usage",
    "--record takes a name that ends in .jsonl, such as fight.run.jsonl, so that it replaces no other kind of file; "
    "not {0}.",
    "--record 需要以 .jsonl 结尾的文件名，例如 fight.run.jsonl，以免覆盖其他文件；不能是 {0}。"};
inline constexpr Message recordsNoMachine{"usage",
                                          "{0} is a state machine, and the recording holds only runs of scripts.",
                                          "{0} 是状态机，而录像里只有脚本的运行。"};
inline constexpr Message recordsNoScript{"usage",
                                         "{0} is a script, and the recording holds only runs of state machines.",
                                         "{0} 是脚本，而录像里只有状态机的运行。"};
inline constexpr Message whichScript{
    "usage", "The recording has runs of several scripts, and {0} is none of them. Give one of: {1}.",
    "录制中有多个脚本的运行，而 {0} 不在其中。请指定以下之一：{1}。"};
inline constexpr Message needsProject{
    "usage",
    "There is no cantrip.json in or above {0}, and tests need a project's scripts. For one recording, use cantrip "
    "replay.",
    "{0} 及其上级文件夹中没有 cantrip.json，而测试需要项目中的脚本。要回放单个录制，请用 cantrip replay。"};
inline constexpr Message outputLost{"cannot-write", "The output could not be written.", "无法写入输出。"};

inline constexpr Message made{"", "Made the project {0}. Try: cantrip run \"{1}\"",
                              "已创建项目 {0}。试试：cantrip run \"{1}\""};
inline constexpr Message nothingToCheck{
    "", "There was nothing to check: {0} has no scripts and is not in a project. Make one with: cantrip new DIR",
    "没有可检查的内容：{0} 里没有脚本，也不属于任何项目。可以这样新建项目：cantrip new 文件夹"};
inline constexpr Message moreProblems{
    "", "{0}: and more may follow; only its first {1} problems are listed. Fix these, then check again.",
    "{0}：可能还有更多问题，这里只列出了前 {1} 个。请先修正这些，再重新检查。"};
inline constexpr Message neverEnds{
    "budget",
    "The run was still waiting here after 10 minutes of virtual time. If it is not meant to end, say how long to run "
    "it, as in --ticks 600.",
    "虚拟时间过了 10 分钟，运行仍在这里等待。如果它本来就不会结束，请指定运行多少帧，例如 --ticks 600。"};
inline constexpr Message neverStops{
    "budget",
    "The machine was still running after 10 minutes of virtual time. If it is not meant to stop, say how long to run "
    "it, as in --ticks 600.",
    "虚拟时间过了 10 分钟，状态机仍在运行。如果它本来就不会停止，请指定运行多少帧，例如 --ticks 600。"};
inline constexpr Message unsetCommon{
    "unset-variable", "The common parameter {1} was not given. Give it with --common '{1}=VALUE', where VALUE is JSON.",
    "没有提供公共域参数 {1}。请用 --common '{1}=值' 给出，值写成 JSON。"};
inline constexpr Message checking{"", "Checking {0} of {1}", "正在检查 {0} / {1}"};
inline constexpr Message checked{"", "Scripts: {0}, errors: {1}, warnings: {2}",
                                 "脚本 {0} 个，错误 {1} 个，警告 {2} 个"};
inline constexpr Message checkedWithMachines{"", "Scripts: {0}, machines: {3}, errors: {1}, warnings: {2}",
                                             "脚本 {0} 个，状态机 {3} 个，错误 {1} 个，警告 {2} 个"};
inline constexpr Message writingFiles{"", "Writing {0} of {1}", "正在写入 {0}/{1}"};
inline constexpr Message renamed{"", "Renamed: {0}, in files: {1}", "已重命名 {0} 处，涉及 {1} 个文件"};
inline constexpr Message wouldRename{"", "To rename: {0}, in files: {1}. Nothing was written.",
                                     "将重命名 {0} 处，涉及 {1} 个文件。没有写入任何内容。"};
inline constexpr Message nothingToRename{"", "No script uses {0}, so nothing was changed.",
                                         "没有脚本用到 {0}，因此没有做任何更改。"};
inline constexpr Message noSuchMethod{"unknown-method", "{0} is not a method, and no script uses it.",
                                      "{0} 不是方法，也没有脚本用到它。"};
inline constexpr Message wroteSite{"", "Open {0} in a browser.", "请用浏览器打开 {0}。"};
inline constexpr Message testing{"", "Testing {0} of {1}", "正在测试 {0} / {1}"};
inline constexpr Message tested{"", "Tests: {0}, failed: {1}", "测试 {0} 个，未通过 {1} 个"};
inline constexpr Message noTests{
    "", "There are no recordings in {0}. Make one with: cantrip run FILE --record tests/NAME.run.jsonl",
    "{0} 中没有录制。可以这样录制：cantrip run 文件 --record tests/名称.run.jsonl"};

} // namespace cantrip::cli_messages
