// The wording of mistakes in names, types and domains.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::check_messages {

// clang-format off
inline constexpr Message unknownMethod{"unknown-method",
    "{0} is not a method. Look for the one you need in the method catalogue.",
    "{0} 不是方法。请在方法目录里查找需要的方法。"};
inline constexpr Message unknownMethodNear{"unknown-method",
    "{0} is not a method. Did you mean {1}?",
    "{0} 不是方法。是不是想写 {1}？"};
inline constexpr Message gluedMethod{"unknown-method",
    "{0} is read as one word. Put a space between the keyword and what it touches: {1}",
    "{0} 被当成了一个词。请用空格把关键字隔开：{1}"};
inline constexpr Message variableCalled{"unknown-method",
    "{0} is a variable, not a method. To run a block that it holds, write Invoke({0}).",
    "{0} 是变量，不是方法。要执行它保存的代码块，请写 Invoke({0})。"};
inline constexpr Message noBase{"unknown-method",
    "base only works in an override function that hides something.",
    "base 只能用在确实覆盖了其他方法的 override function 里。"};
inline constexpr Message standInForOther{"unknown-method",
    "{0} is not one of the game's methods, so it needs no stand-in. To change it, write override function.",
    "{0} 不是游戏提供的方法，不需要替身。要改变它，请写 override function。"};
inline constexpr Message unknownName{"unknown-name",
    "Nothing here is called {0}. Give the variable a value, or put text in quotes.",
    "这里没有叫 {0} 的东西。如果是变量，请先赋值；如果是文本，请加上引号。"};
inline constexpr Message unknownNameNear{"unknown-name",
    "Nothing here is called {0}. Did you mean {1}?",
    "这里没有叫 {0} 的东西。是不是想写 {1}？"};
inline constexpr Message gluedName{"unknown-name",
    "{0} is read as one word. Put a space between the keyword and what it touches: {1}",
    "{0} 被当成了一个词。请用空格把关键字隔开：{1}"};
inline constexpr Message scriptVariableInFunction{"unknown-name",
    "A function cannot see the script's variables, such as {0}. Pass it to the function as a parameter.",
    "函数里看不到脚本的变量，例如 {0}。请把它作为参数传给函数。"};
inline constexpr Message bareEnumValue{"unknown-name",
    "Nothing says that a value of {1} is wanted here. Write {1}.{0}.",
    "这里看不出需要的是 {1} 的值。请写 {1}.{0}。"};
inline constexpr Message unknownEnumValue{"unknown-name",
    "{0} is not a value of {1}. Its values are: {2}.",
    "{0} 不是 {1} 的值。它的值有：{2}。"};
inline constexpr Message emptySlot{"unknown-name",
    "This slot is empty. Put a value in place of the _.",
    "这个位置还空着。请把 _ 换成一个值。"};
inline constexpr Message rowOutsideTable{"unknown-name",
    "Nothing here is called row. Only a script in a table's cell has a row.",
    "这里没有叫 row 的东西。只有表格单元格中的脚本才有 row。"};
inline constexpr Message bareRow{"unknown-name",
    "Say which cell of the row, as in row.Damage.",
    "请指明是本行的哪一列，例如 row.Damage。"};
inline constexpr Message unknownColumn{"unknown-name",
    "The table has no column called {0}. Its columns are: {1}.",
    "表格没有叫 {0} 的列。它的列有：{1}。"};
inline constexpr Message unknownColumnNear{"unknown-name",
    "The table has no column called {0}. Did you mean {1}?",
    "表格没有叫 {0} 的列。是不是想写 {1}？"};
inline constexpr Message repeatedColumn{"unknown-name",
    "The table has more than one column called {0}. Give each a name of its own.",
    "表格中有不止一列叫 {0}。请给它们起不同的名字。"};
inline constexpr Message errorInCell{"type",
    "row.{0} has no value, because the cell {1} holds an error. Mend it in the spreadsheet.",
    "row.{0} 没有值：单元格 {1} 是错误值。请在表格软件中修正。"};
inline constexpr Message oddCell{"type",
    "The cell {1} is unlike the rest of the column {0}, which makes the whole column text. Correct that cell.",
    "单元格 {1} 与 {0} 列的其他单元格类型不同，整列因此成了文本。请修正那个单元格。"};
inline constexpr Message ambiguousNumber{"type",
    "The cell {1} of the column {0} could be read in several ways. Write numbers as in 1250.5, or save the table as .xlsx.",
    "{0} 列的单元格 {1} 有多种读法。请把数字写成 1250.5 的形式，或把表格另存为 .xlsx。"};
inline constexpr Message rowAssigned{"type",
    "A script can read its row but not change it. Copy the value to a variable.",
    "脚本只能读取所在的行，不能修改。请先把值赋给一个变量。"};
inline constexpr Message unknownField{"unknown-name",
    "{1} has no field called {0}. Its fields are: {2}.",
    "{1} 没有叫 {0} 的字段。它的字段有：{2}。"};
inline constexpr Message unknownType{"unknown-name",
    "{0} is not a type. Use int, float, bool, string, vector, list, action, func, any or a type from the catalogue.",
    "{0} 不是类型。请使用 int、float、bool、string、vector、list、action、func、any 或目录里的类型。"};
inline constexpr Message unknownDomain{"domain",
    "The catalogue has no domain called {0}. Its domains are: {1}.",
    "目录里没有叫 {0} 的公共域。现有的公共域：{1}。"};
inline constexpr Message wrongDomain{"domain",
    "{0} needs the common parameters of {1}, but the code here has those of {2}.",
    "{0} 需要 {1} 的公共域参数，但这里的代码只有 {2} 的。"};
inline constexpr Message domainInModule{"domain",
    "A module has no @domain: each function gets its own from what it uses. Remove this line.",
    "模块没有 @domain：每个函数的公共域由它用到的内容决定。请删除这一行。"};
inline constexpr Message statementInModule{"syntax",
    "A module holds only functions and stand-ins. Move this into a function or a script.",
    "模块里只能有函数和替身。请把这条语句移到函数或脚本里。"};

// Types as a designer would name them. The Chinese needs no spaces around it.
inline constexpr Message intWords{"", "a whole number (int)", "整数（int）"};
inline constexpr Message floatWords{"", "a decimal number (float)", "小数（float）"};
inline constexpr Message numberWords{"", "a number", "数字"};
inline constexpr Message boolWords{"", "true or false", "真假值"};
inline constexpr Message stringWords{"", "text", "文本"};
inline constexpr Message vectorWords{"", "a vector", "向量"};
inline constexpr Message actionWords{"", "a block of steps (action)", "代码块（action）"};
inline constexpr Message funcWords{"", "a block that gives a value (func)", "有结果的代码块（func）"};
inline constexpr Message anyWords{"", "a value of any kind", "任意值"};
inline constexpr Message nullWords{"", "nothing ([NULL])", "空值（[NULL]）"};
inline constexpr Message listWords{"", "a list", "列表"};
inline constexpr Message typedListWords{"", "a list ({0})", "列表（{0}）"};
inline constexpr Message namedWords{"", "a {0}", "“{0}”"};
inline constexpr Message vowelNamedWords{"", "an {0}", "“{0}”"};

inline constexpr Message wrongType{"type",
    "This is {0}, but {1} is needed here.",
    "这里需要{1}，但给的是{0}。"};
inline constexpr Message wrongArgument{"type",
    "This is {0}, but the parameter {2} needs {1}.",
    "参数 {2} 需要{1}，但给的是{0}。"};
inline constexpr Message needlessQuotes{"type",
    "The quotes make this text, but {1} is needed here. Remove them: write {0}.",
    "加了引号就成了文本，但这里需要{1}。请去掉引号，写成 {0}。"};
inline constexpr Message notEnumValue{"type",
    "This is {0}, but {1} is needed here. Write one of these, with no quotes: {2}.",
    "这里需要{1}，但给的是{0}。请写以下之一，不加引号：{2}。"};
inline constexpr Message notText{"type",
    "This is {0}, but text is needed here. Put it in quotes, or turn its value into text with StringConnect({1}).",
    "这里需要文本，但给的是{0}。请加上引号，或用 StringConnect({1}) 把它的值变成文本。"};
inline constexpr Message notWhole{"type",
    "This may have a fraction, but a whole number (int) is needed here. Put it inside Round(…) or Floor(…).",
    "这个值可能带小数，但这里需要整数（int）。请用 Round(…) 或 Floor(…) 把它括起来。"};
inline constexpr Message changeNotWhole{"type",
    "{0} holds a whole number, but {1} may leave a fraction. Write: {0} = Round({2})",
    "{0} 只能是整数，但 {1} 的结果可能带小数。请写：{0} = Round({2})"};
inline constexpr Message notCondition{"type",
    "This is {0}, but a condition must be true or false. Compare it with something, as in: {1}",
    "条件必须是真或假，但给的是{0}。请把它和某个值比较，例如：{1}"};
inline constexpr Message notBlock{"type",
    "This is {0}, but Invoke needs a block. Make one with NewAction(…) or NewFunc(…).",
    "Invoke 需要代码块，但给的是{0}。请用 NewAction(…) 或 NewFunc(…) 创建。"};
inline constexpr Message wrongOperands{"type",
    "{0} does not work on {1} and {2}. Give it a number on each side.",
    "{0} 不能用于{1}和{2}。请在两边都使用数字。"};
inline constexpr Message textOrdered{"type",
    "{0} compares numbers, not text. Compare text with == or !=, or compare its Length(…).",
    "{0} 只能比较数字，不能比较文本。文本请用 == 或 != 比较，或者比较它的 Length(…)。"};
inline constexpr Message wrongOperand{"type",
    "{0} works on numbers and vectors, but this is {1}.",
    "{0} 只能用于数字和向量，但给的是{1}。"};
inline constexpr Message neverEqual{"type",
    "One side is {1} and the other is {2}, so they can never be equal. Compare two values of the same kind.",
    "一边是{1}，另一边是{2}，它们永远不会相等。请比较同一类的两个值。"};
inline constexpr Message noFields{"type",
    "This is {1}, which has no fields. Remove .{0}, or put an object before it.",
    "这是{1}，没有字段。请删除 .{0}，或在它前面写一个对象。"};
inline constexpr Message readOnlyField{"type",
    "The field {0} of {1} can be read but not set. Look for a method that changes it.",
    "{1}的字段 {0} 只能读取，不能赋值。请查找能修改它的方法。"};
inline constexpr Message commonAssigned{"type",
    "{0} is a common parameter, which cannot be set. Use a variable with another name.",
    "{0} 是公共域参数，不能赋值。请换一个变量名。"};
inline constexpr Message nameNotLiteral{"type",
    R"(The variable's name must be written here in quotes, as in "item".)",
    R"(这里必须直接写带引号的变量名，例如 "item"。)"};

inline constexpr Message missingArgument{"argument-count",
    "{0} is missing a value for {1}. Add it: the full form is {2}.",
    "{0} 缺少参数 {1}。请补上，完整的写法是 {2}。"};
inline constexpr Message spareArgument{"argument-count",
    "{0} has no place for {1}. Remove that: the full form is {2}.",
    "{0} 用不到多出的 {1}。请删除，完整的写法是 {2}。"};
inline constexpr Message standInParameters{"argument-count",
    "This stand-in has more parameters than the game's method: {0}.",
    "这个替身的参数比游戏方法的多：{0}。"};
inline constexpr Message requiredAfterDefault{"syntax",
    "{0} needs a default value, because a parameter before it has one.",
    "{0} 需要默认值，因为它前面的参数有默认值。"};
inline constexpr Message noResult{"no-result",
    "{0} has no result, so it cannot be used as a value.",
    "{0} 没有返回值，不能当作值使用。"};
inline constexpr Message blockHasNoResult{"no-result",
    "A value is needed here, so this block must end with one.",
    "这里需要一个值，所以代码块必须以一个值结尾。"};
inline constexpr Message scriptHasNoResult{"no-result",
    "This script must give {0} as its result. End it with that value, or return one.",
    "这个脚本的结果必须是{0}。请以这个值结尾，或者用 return 返回。"};
inline constexpr Message standInHasNoResult{"no-result",
    "{0} has no result, so its stand-in cannot return one.",
    "{0} 没有返回值，它的替身也不能返回值。"};
inline constexpr Message numberTooLarge{"overflow",
    "{0} is too large for {1}. Use a smaller number.",
    "{0} 超出了{1}的范围。请使用小一些的数。"};

inline constexpr Message hidesWithoutOverride{"redefined",
    "There is already a method called {0}. Choose another name or, to replace it, write override function.",
    "已经有叫 {0} 的方法了。请换一个名字；如果要替换它，请写 override function。"};
inline constexpr Message definedTwice{"redefined",
    "{0} is defined twice here. Rename or remove one.",
    "{0} 在这里定义了两次。请改名或删除其中一个。"};
inline constexpr Message redefinesSyntax{"redefined",
    "{0} is part of the language and cannot be replaced. Choose another name.",
    "{0} 是语言的一部分，不能被替换。请换一个名字。"};
inline constexpr Message cleanupWaits{"cannot-wait",
    "{0} waits, which the cleanup of Finally must not do. Move it after the Finally.",
    "{0} 会等待，而 Finally 的清理部分不能等待。请把它移到 Finally 之后。"};

inline constexpr Message scriptWaits{"cannot-wait",
    "{0} waits, which a condition, a transition's do, exit and onStop must not do. Move it into a state's enter or update.",
    "{0} 会等待，而条件、转移的 do、exit 和 onStop 里不能等待。请把它移到某个状态的 enter 或 update 里。"};
inline constexpr Message outsideMachine{"domain",
    "{0} only works in a state machine's scripts.",
    "{0} 只能用在状态机的脚本里。"};
inline constexpr Message unknownState{"unknown-state",
    "This machine has no state called {0}. Its states are: {1}.",
    "这个状态机没有叫 {0} 的状态。它的状态有：{1}。"};
inline constexpr Message blackboardRemoved{"type",
    "{0} is one of the machine's variables, which always have a value and cannot be removed.",
    "{0} 是状态机的变量，总是有值，不能移除。"};

inline constexpr Message overridesNothing{"unused-override",
    "There is nothing called {0} to override. Check the name, or remove the word override.",
    "没有叫 {0} 的方法可以覆盖。请检查名字，或删除 override。"};
inline constexpr Message deprecated{"deprecated",
    "{0} is deprecated. {1}",
    "{0} 已弃用。{1}"};
inline constexpr Message sharedWithLoop{"loop-variable",
    "The loop may have changed {0} by the time the game runs this block. To keep each pass's value, set it with: let {0} = …",
    "等游戏执行这个代码块时，循环可能已经改变了 {0}。要保留每一轮的值，请写：let {0} = …"};
inline constexpr Message unusedVariable{"unused-variable",
    "Nothing reads {0}. Use it, or remove it.",
    "没有任何地方读取 {0}。请使用它，或者删除它。"};
inline constexpr Message unusedScriptVariable{"unused-variable",
    R"(No script reads {0}. If the game does, say so with SetVar("{0}", …).)",
    R"(没有任何脚本读取 {0}。如果它是给游戏用的，请写 SetVar("{0}", …)。)"};
inline constexpr Message unreachable{"unreachable-code",
    "This never runs, because what is before it always ends in return, break or continue.",
    "这段代码永远不会执行：它前面的代码总是以 return、break 或 continue 结束。"};
inline constexpr Message droppedComparison{"dropped-comparison",
    "Nothing uses the result of this comparison. Put it in an if, or remove it.",
    "这个比较的结果没有被使用。请把它放进 if，或者删除它。"};
inline constexpr Message droppedEquality{"dropped-comparison",
    "Nothing uses the result of this comparison. To set a variable, write one =.",
    "这个比较的结果没有被使用。要给变量赋值，请只写一个 =。"};
// clang-format on

} // namespace cantrip::check_messages
