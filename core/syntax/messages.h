// The wording of mistakes in a script's text.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::syntax_messages {

// clang-format off
inline constexpr Message tooLarge{"limit",
    "This script is larger than the limit of {0} bytes. Split it into smaller scripts.",
    "脚本超过了 {0} 字节的上限。请拆分成几个较小的脚本。"};
inline constexpr Message tooDeep{"limit",
    "This is nested more than {0} levels deep. Move the inner part into a variable or a function.",
    "这里的嵌套超过了 {0} 层。请把内层部分放进变量或函数。"};
inline constexpr Message notUtf8{"syntax",
    "This text is not valid UTF-8. Save it as UTF-8.",
    "文本不是有效的 UTF-8 编码。请另存为 UTF-8。"};
inline constexpr Message mergeConflict{"syntax",
    "This is a merge-conflict mark. Keep one side of the conflict and delete the marks.",
    "这是合并冲突标记。请保留冲突中的一方，并删除标记。"};
inline constexpr Message strayCharacter{"syntax",
    "The character {0} means nothing here. Remove it, or put it inside quotes.",
    "字符 {0} 不能用在这里。请删除它，或把它放进引号里。"};
inline constexpr Message foreignSpelling{"syntax",
    "Scripts do not use {0}. Write {1} instead.",
    "脚本里不使用 {0}。请改写为 {1}。"};
inline constexpr Message unclosedString{"syntax",
    "This text has no closing quote. Add {0} before the end of the line.",
    "这段文本缺少结束引号。请在行尾之前加上 {0}。"};
inline constexpr Message wrongClosingQuote{"syntax",
    "{0} is the wrong kind of quote to close this text. Write {1} in its place.",
    "{0} 和开头的引号不是同一种，不能结束这段文本。请把它改成 {1}。"};
inline constexpr Message badEscape{"syntax",
    R"({0} is not an escape. Use \", \\, \n or \t; a backslash itself is written \\.)",
    R"({0} 不是有效的转义。只能使用 \"、\\、\n 或 \t；反斜杠本身要写成 \\。)"};
inline constexpr Message unclosedComment{"syntax",
    "This comment never ends. Add {0} after it.",
    "这段注释没有结束。请在它后面加上 {0}。"};
inline constexpr Message badNumber{"syntax",
    "{0} is not a number, and a name cannot start with a digit.",
    "{0} 不是数字，而名字不能以数字开头。"};
inline constexpr Message unclosedBracket{"syntax",
    "This {0} is never closed. Add {1} where it should end.",
    "这个 {0} 没有闭合。请在它该结束的地方加上 {1}。"};
inline constexpr Message strayCloser{"syntax",
    "This {0} has nothing to close. Remove it.",
    "这个 {0} 没有与之配对的左括号。请删除它。"};
inline constexpr Message unexpected{"syntax",
    "{0} cannot stand here.",
    "{0} 不能出现在这里。"};
inline constexpr Message expectedMark{"syntax",
    "{0} is missing after {1}.",
    "{1} 后面缺少 {0}。"};
inline constexpr Message expectedValue{"syntax",
    "A value is missing after {0}.",
    "{0} 后面缺少一个值。"};
inline constexpr Message expectedName{"syntax",
    "A name is missing after {0}.",
    "{0} 后面缺少一个名字。"};
inline constexpr Message expectedField{"syntax",
    "A field's name is missing after this dot. Add the name, or remove the dot.",
    "这个点后面缺少字段名。请补上字段名，或删除这个点。"};
inline constexpr Message unfinishedNumber{"syntax",
    "This number has no digits after its point. Write {0} or {0}.0 instead.",
    "这个数的小数点后面没有数字。请写 {0} 或 {0}.0。"};
inline constexpr Message keywordAsName{"syntax",
    "{0} is a keyword, so it cannot be a name. Choose another name.",
    "{0} 是关键字，不能用作名字。请换一个名字。"};
inline constexpr Message expectedSeparator{"syntax",
    "Put ; or a line break between two statements, or an operator between two values.",
    "两条语句之间要有 ; 或换行，两个值之间要有运算符。"};
inline constexpr Message expectedComma{"syntax",
    "A comma is missing before this argument.",
    "这个参数前面缺少逗号。"};
inline constexpr Message namedArgument{"syntax",
    R"(Arguments go by position, not by name. Remove "{0}:" and give the values in the order of the parameters.)",
    "参数按位置传递，不写名字。请删除“{0}:”，并按参数的顺序给出各个值。"};
inline constexpr Message emptyArgument{"syntax",
    "An argument is missing next to this comma. Add it, or remove the comma.",
    "这个逗号旁边缺少参数。请补上参数，或删除逗号。"};
inline constexpr Message statementsAsArgument{"syntax",
    "Arguments are separated by commas. To pass several statements as one argument, put them in {{ }}.",
    "参数之间用逗号分隔。要把多条语句作为一个参数，请把它们放进 {{ }}。"};
inline constexpr Message commaBetweenStatements{"syntax",
    "Statements are separated by ; and not by a comma.",
    "语句之间用 ; 分隔，而不是逗号。"};
inline constexpr Message assignmentAsValue{"syntax",
    "One = sets a variable, which cannot be done here. To compare, write ==.",
    "单个 = 是赋值，这里不能赋值。要比较，请写 ==。"};
inline constexpr Message assignmentAsArgument{"syntax",
    "One = sets a variable. To compare, write ==. To pass the statement as an argument, put it in {{ }}. Arguments go by position and take no names.",
    "单个 = 是赋值。要比较，请写 ==。要把这条语句作为参数，请放进 {{ }}。参数按位置传递，不写名字。"};
inline constexpr Message changeAsValue{"syntax",
    "{0} changes a variable, which only a statement can do. To pass it as an argument, put it in {{ }}.",
    "{0} 会修改变量，只能用在语句里。要把它作为参数，请放进 {{ }}。"};
inline constexpr Message notAssignable{"syntax",
    "Only a variable or a field can be set. To compare, write ==.",
    "只有变量或字段可以赋值。要比较，请写 ==。"};
inline constexpr Message chainedComparison{"syntax",
    "Comparisons cannot be chained. Join them with and, as in: a < b and b < c.",
    "比较不能连写。请用 and 连接，例如：a < b and b < c。"};
inline constexpr Message notNeedsParentheses{"syntax",
    "Put {0} and what follows it in ( ) here.",
    "这里要把 {0} 和它后面的内容放进 ( )。"};
inline constexpr Message strayBraces{"syntax",
    "{{ }} can only follow if, else, while, for or function, or be an argument. To keep a block, write NewAction(…).",
    "{{ }} 只能跟在 if、else、while、for 或 function 后面，或者作为参数。要保存代码块，请写 NewAction(…)。"};
inline constexpr Message keywordCase{"syntax",
    "Keywords are lower case: write {0}.",
    "关键字必须小写：请写 {0}。"};
inline constexpr Message countingLoop{"syntax",
    "A for loop goes through a list. To count, write: for ({0} in Range({1}, {2}))",
    "for 循环用来遍历列表。要计数，请写：for ({0} in Range({1}, {2}))"};
inline constexpr Message gluedKeyword{"syntax",
    "{0} is read as one word. Put a space between the keyword and what it touches: {1}",
    "{0} 被当成了一个词。请用空格把关键字隔开：{1}"};
inline constexpr Message callOnValue{"syntax",
    "Only a method's name can be followed by ( ). Pass the object as an argument, as in: Method(object).",
    "只有方法名后面可以跟 ( )。请把对象作为参数传入，例如：方法(对象)。"};
inline constexpr Message strayElse{"syntax",
    "This {0} has no if before it.",
    "这个 {0} 前面没有对应的 if。"};
inline constexpr Message outsideLoop{"syntax",
    "{0} only works inside a while or for loop.",
    "{0} 只能用在 while 或 for 循环里。"};
inline constexpr Message leavesBlock{"syntax",
    "{0} cannot leave a block. Use the keywords if, while and for around it, and not a method that takes a block.",
    "{0} 不能跳出代码块。请在它外面使用关键字 if、while 或 for，而不是接收代码块的方法。"};
inline constexpr Message nestedFunction{"syntax",
    "A function must stand at the top level of the script. Move it outside all brackets.",
    "函数必须写在脚本的最外层。请把它移到所有括号之外。"};
inline constexpr Message lateDomain{"syntax",
    "@domain must be the first line of the script.",
    "@domain 必须写在脚本的第一行。"};
inline constexpr Message unknownDirective{"syntax",
    "{0} is not known. The only such line is @domain, followed by a domain's name.",
    "无法识别 {0}。这样的行只有一种：@domain 后接公共域的名字。"};
inline constexpr Message unclosedLongString{"syntax",
    "This text never ends. Add three quotes after it, of the kind that opens it.",
    "这段文本没有结束。请在它后面加上三个与开头同样的引号。"};
inline constexpr Message nestedHeading{"syntax",
    "{0} must stand at the top level of the script: headings do not nest.",
    "{0} 必须写在脚本的最外层：周期标题不能嵌套。"};
inline constexpr Message headingTakesOne{"syntax",
    "{0} takes one statement, so this one is not under it. Put them all in {{ }}, or do not indent this one.",
    "{0} 只管一条语句，所以这一条不归它管。请把它们都放进 {{ }}，或者不要缩进这一条。"};
inline constexpr Message nestedImport{"syntax",
    "{0} must stand at the top level of the script, with no heading.",
    "{0} 必须写在脚本的最外层，且不能带周期标题。"};
inline constexpr Message notThreeParts{"syntax",
    "A vector has three parts, as in (1, 2, 3).",
    "向量由三个分量组成，例如 (1, 2, 3)。"};
inline constexpr Message findNeedsField{"syntax",
    R"(Compare a field of what is to be found, as in: {0} A.Name = "door")",
    R"(请比较要查找的对象的某个字段，例如：{0} A.Name = "door")"};
inline constexpr Message functionForm{"syntax",
    "{0} takes a name, parameters and a body, as in: {0}:{{Hop, {{height(float)}}, {{ up height }}}}",
    "{0} 需要名字、参数和函数体，例如：{0}:{{跳, {{高度(float)}}, {{ 上 高度 }}}}"};
// clang-format on

} // namespace cantrip::syntax_messages
