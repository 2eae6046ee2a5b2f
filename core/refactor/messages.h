// The wording of the project-wide tools.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::refactor_messages {

inline constexpr Message changedSince{"changed", "{0} has changed in the meantime, so nothing was changed.",
                                      "{0} 在此期间已被修改，因此没有做任何更改。"};
inline constexpr Message stillWriting{"", "The last change is still being written. Try again in a moment.",
                                      "上一项更改还在写入，请稍后再试。"};
inline constexpr Message definedInSeveral{
    "rename", "Both {1} and {2} have a function called {0}. Name the file that you mean after the new name.",
    "{1} 和 {2} 里都有叫 {0} 的函数。请在新名字后面指明是哪个文件。"};
inline constexpr Message notAName{
    "usage", "“{0}” cannot be a name. Use letters, digits and _, with no digit first, and no keyword.",
    "“{0}”不能用作名称。请使用文字、数字和 _，不要以数字开头，也不要用关键字。"};
inline constexpr Message libraryIncomplete{
    "rename", "The project file, a catalogue or a module cannot be read, so names cannot be trusted. Fix that first.",
    "项目文件、方法目录或模块无法读取，名称的含义无法确定。请先修正。"};
inline constexpr Message unreadable{"rename", "{0} cannot be read, and may use the name. Fix that first.",
                                    "{0} 无法读取，而它可能用到了这个名称。请先修正。"};
inline constexpr Message brokenScript{"rename", "A mistake in {0} hides what {1} means there. Fix that first.",
                                      "{0} 有错误，无法确定那里的 {1} 指什么。请先修正。"};
inline constexpr Message computedNames{
    "rename",
    "This script can reach its variables by names that it works out as it runs, so {0} is not safe to rename.",
    "这个脚本会用运行时算出的名称访问变量，因此无法安全地重命名 {0}。"};
inline constexpr Message nameTaken{"rename", "{0} already means something else in {1}.", "{0} 在 {1} 中已有别的含义。"};
inline constexpr Message methodExists{"rename", "There is already a method called {0}.", "已经有名为 {0} 的方法了。"};
inline constexpr Message usedOutside{"rename",
                                     "The function {0} also appears outside {1}. Rename it in the whole project.",
                                     "函数 {0} 在 {1} 之外也有出现。请在整个项目中重命名。"};
inline constexpr Message partOfLanguage{"rename", "{0} is part of the language.", "{0} 是语言本身的一部分。"};
inline constexpr Message namedByGame{"rename", "The game names {0}, so it cannot be renamed here.",
                                     "{0} 由游戏命名，不能在这里重命名。"};
inline constexpr Message namedByHeader{
    "rename", "{0} is a column of the table. Change its header there, then use Replace in Project.",
    "{0} 是表格的一列。请先修改表头，再在项目中替换。"};
inline constexpr Message idOfRow{"rename",
                                 "{0} is the id of a table's row, which the game may use too. Change it in the table.",
                                 "{0} 是表格中某一行的 ID，游戏也可能用到它。请在表格中修改。"};
inline constexpr Message nameOfState{"rename", "{0} is a state. Rename it in the machine's graph.",
                                     "{0} 是一个状态。请在状态图中重命名。"};
inline constexpr Message setElsewhere{"rename", "This script only reads {0}. The game or another script names it.",
                                      "这个脚本只读取 {0}，它由游戏或其他脚本命名。"};
inline constexpr Message notInCatalogue{"", "The catalogue has no {0} yet. Its uses are errors until the game adds it.",
                                        "方法目录中还没有 {0}。在游戏添加它之前，用到它的地方都会报错。"};
inline constexpr Message gameMayUseName{"", "If the game reads or sets {0} by name, it must change too.",
                                        "如果游戏按名称读写 {0}，游戏也需要修改。"};
inline constexpr Message mayBeWritten{
    "", "{0} writes text that has {1} in it. If that text is for this script, change it there too.",
    "{0} 写入的文本里有 {1}。如果那段文本是写给本脚本的，那里也要修改。"};
inline constexpr Message mayBeShared{
    "", "{0} reads a variable {1} that it never sets. If the two scripts share their variables, change it there too.",
    "{0} 读取了它自己没有设置的变量 {1}。如果这两个脚本共用变量，那里也要修改。"};
inline constexpr Message dropsArgument{"", "What the calls give for {0} is removed, and no longer runs.",
                                       "各处调用传给 {0} 的内容会被删除，不再执行。"};
inline constexpr Message reordersArguments{"", "Arguments run from left to right, so they will run in the new order.",
                                           "参数从左到右求值，因此会按新的顺序执行。"};
inline constexpr Message notAnArgument{"", "Give one value for {0}.", "请为 {0} 填写一个值。"};

inline constexpr Message isNew{"", "New.", "新增。"};
inline constexpr Message isGone{"", "Removed.", "已删除。"};
inline constexpr Message nowCalled{"", "Now called {0}.", "现在叫 {0}。"};
inline constexpr Message probablyCalled{"", "Probably renamed to {0}.", "可能已改名为 {0}。"};
inline constexpr Message becomes{"", "{0} is now {1}.", "{0} 变为 {1}。"};
inline constexpr Message domainChanged{"", "Its domain was {0}, and is now {1}.", "它的域从 {0} 变为 {1}。"};
inline constexpr Message nowWaits{"", "It may now wait.", "现在可能会等待。"};
inline constexpr Message waitsNoMore{"", "It no longer waits.", "不再等待。"};
inline constexpr Message nowDeprecated{"", "Deprecated: {0}", "已弃用：{0}"};

} // namespace cantrip::refactor_messages
