// What is said about saves that meet another program, and about changes and edits that a crash interrupted.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::saving_messages {

inline constexpr Message changedMeanwhile{"changed", "{0} has changed in the meantime, so nothing was changed.",
                                          "{0} 在此期间已被修改，因此没有做任何更改。"};
inline constexpr Message privateLink{"cannot-write", "{0} is a link, and nothing is written through it. Remove it.",
                                     "{0} 是一个链接，不会通过它写入任何内容。请删除它。"};
inline constexpr Message otherChange{"cannot-write",
                                     "Another Cantrip is changing this project's files. Try again in a moment.",
                                     "另一个 Cantrip 正在修改这个项目的文件，请稍后再试。"};
inline constexpr Message notRenamed{"cannot-write", "{0} could not be renamed: {1}.", "无法重命名 {0}：{1}。"};
inline constexpr Message notPutBack{
    "cannot-write",
    "{0} could not be written, and {1} could not be put back. The change will be finished once it can be.",
    "无法写入 {0}，而且 {1} 无法还原。这项更改会在可以写入时继续完成。"};

inline constexpr std::string_view interrupted = "interrupted";

inline constexpr Message finished{interrupted, "A change to {0} files was interrupted, and has now been finished.",
                                  "一项涉及 {0} 个文件的更改曾被中断，现已完成。"};
inline constexpr Message neverMade{interrupted, "A change to {0} files was interrupted. None of them was changed.",
                                   "一项涉及 {0} 个文件的更改曾被中断，这些文件都没有改动。"};
inline constexpr Message leftOut{
    interrupted, "{0} was left out of an interrupted change, because it has been edited since. Check it by hand.",
    "{0} 在更改中断之后又被修改过，因此没有对它应用这项更改。请手动检查。"};
inline constexpr Message notAJournal{interrupted, "{0} was damaged, and has been removed.", "{0} 已损坏，现已删除。"};
inline constexpr Message notOwnFile{
    interrupted,
    "An interrupted change lists {0}, which is not this project's file. To drop it, delete .cantrip/journal.json.",
    "一项中断的更改涉及 {0}，而它不是本项目的文件。要放弃这项更改，请删除 .cantrip/journal.json。"};
inline constexpr Message notFinished{
    interrupted,
    "An interrupted change is waiting, because {0} cannot be replaced. Make it writable, and close it elsewhere.",
    "无法替换 {0}，因此一项中断的更改尚未完成。请取消它的只读属性，并在其他程序中关闭它。"};
inline constexpr Message journalStuck{
    interrupted, "{0} tells of an interrupted change that cannot be finished here. It may be from a newer Cantrip.",
    "{0} 记录了一项中断的更改，但这里无法完成它。它可能来自更新版本的 Cantrip。"};

} // namespace cantrip::saving_messages
