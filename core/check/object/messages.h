// The wording of mistakes in object shorthand.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::object_messages {

// clang-format off
inline constexpr Message noStage{"domain",
    "An object script needs the stage, and this catalogue has no domain Stage whose first parameter is Object.",
    "对象脚本需要舞台，但方法目录里没有以 Object 为第一个参数的公共域 Stage。"};
inline constexpr Message stageLacks{"unknown-method",
    "This needs the stage's {0}, which the game's catalogue leaves out or declares differently.",
    "这里需要舞台的 {0}，但游戏的方法目录没有提供它，或声明得不一样。"};
inline constexpr Message leftOver{"argument-count",
    "{0} has no free place for {1}. Its parameters are: {2}.",
    "{0} 没有空位可以放 {1}。它的参数有：{2}。"};
inline constexpr Message missing{"argument-count",
    "{0} is missing a value for {1}. The full form is {2}.",
    "{0} 缺少参数 {1}。完整的写法是 {2}。"};
inline constexpr Message nothingToFind{"type",
    "? asks whether a method found an object, and {0} gives none. Remove the ?.",
    "? 用来询问方法是否找到了对象，而 {0} 不返回对象。请删除 ?。"};
inline constexpr Message distanceApart{"type",
    "Only the direction counts here. Give the distance as an argument of its own: {0}, {1}",
    "这里只看方向。请把距离写成单独的参数：{0}, {1}"};
inline constexpr Message changesNothing{"no-effect",
    "This works out a value and changes nothing. To change {0}, write {0} {1}= … instead.",
    "这里只是算出一个值，不会改变任何东西。要改变 {0}，请写 {0} {1}= …。"};
inline constexpr Message nameNeedsQuotes{"unknown-name",
    R"(Nothing here is called {0}. For an object's name, put it in quotes: "{0}")",
    R"(这里没有叫 {0} 的东西。如果是对象的名字，请加上引号："{0}")"};
inline constexpr Message notAPlace{"type",
    "An object or a point is needed here, and this is {1}.",
    "这里需要对象或位置，而这是{1}。"};
inline constexpr Message notAScript{"type",
    "Write needs a script to write to, such as B.Script or B.Script.Loop, and this is {1}.",
    "写入的目标必须是脚本，例如 B.Script 或 B.Script.Loop，而这是{1}。"};
inline constexpr Message unclaimed{"type",
    "{1} has no parameter left that {0} could stand for. Its parameters are: {2}.",
    "{1} 没有剩余的参数可以对应 {0}。它的参数有：{2}。"};
inline constexpr Message ownDefault{"type",
    "An override of {1} gets every argument from its caller or from the stage, so it cannot change a default. Remove that of {0}.",
    "{1} 的重写函数的每个参数都来自调用者或舞台，因此不能更改默认值。请删除 {0} 的默认值。"};
inline constexpr Message noSuchScript{"unknown-name",
    "There is no script {0}.object with functions to import. Import goes by the name of the script's file.",
    "没有可供导入函数的脚本 {0}.object。导入时使用的是脚本的文件名。"};
inline constexpr Message noSuchFunction{"unknown-method",
    "{0} has no function called {1}. Its functions are: {2}.",
    "{0} 里没有叫 {1} 的函数。它的函数有：{2}。"};
inline constexpr Message twoScripts{"unknown-name",
    "{0} could mean {1} or {2}. Rename one of them, or keep the one you mean in this script's folder.",
    "{0} 既可能指 {1}，也可能指 {2}。请给其中一个改名，或把要用的那个放进本脚本所在的文件夹。"};
inline constexpr Message importHides{"redefined",
    "{0} already means something in this script, so it cannot be imported. Rename one of them.",
    "{0} 在本脚本里已有含义，不能再导入。请给其中一个改名。"};
// clang-format on

} // namespace cantrip::object_messages
