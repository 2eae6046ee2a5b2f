// What is said about a catalogue's entries, and about values that do not fit its types.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::catalogue_messages {

// In these, {0} is the entry at fault, since a game's registrations have no text to point at.
inline constexpr Message badName{
    "catalogue",
    R"(Scripts cannot spell the name "{1}". Use letters, digits and _, with no digit first, and no keyword.)",
    R"(脚本里写不出名称 "{1}"。名称只能用文字、数字和 _，不能以数字开头，也不能是关键字。)"};
inline constexpr Message repeatedName{"catalogue", "{0}: the name {1} is already taken. Rename or remove one of them.",
                                      "{0}：名称 {1} 已被占用。请重命名或删除其中一个。"};
inline constexpr Message aliasTaken{"catalogue", "{0}: the alias {1} already means {2}. Rename or remove it.",
                                    "{0}：别名 {1} 已经表示 {2}。请改名或删除。"};
inline constexpr Message builtInTypeName{"catalogue", "{0} is one of the language's own types. Choose another name.",
                                         "{0} 是语言自带的类型，请换一个名称。"};
inline constexpr Message unknownType{"catalogue", "{0}: {1} is not a type. Correct it, or declare it among the types.",
                                     "{0}：{1} 不是类型。请更正，或在类型中声明它。"};
inline constexpr Message unknownDomain{"catalogue",
                                       "{0}: {1} is not a domain. Correct it, or declare it among the domains.",
                                       "{0}：{1} 不是公共域。请更正，或在公共域中声明它。"};
inline constexpr Message misspeltType{"catalogue", "{0}: {1} is not a type. Did you mean {2}?",
                                      "{0}：{1} 不是类型。是不是想写 {2}？"};
inline constexpr Message misspeltDomain{"catalogue", "{0}: {1} is not a domain. Did you mean {2}?",
                                        "{0}：{1} 不是公共域。是不是想写 {2}？"};
inline constexpr Message extendsItself{"catalogue", R"({0} extends itself by way of {1}. Remove one "extends".)",
                                       R"({0} 经由 {1} 继承了它自己。请删除其中一个 "extends"。)"};
inline constexpr Message enumIsNoObject{
    "catalogue", "{0}: {1} is an enum, which has only values. It cannot have fields, extend or be extended.",
    "{0}：{1} 是枚举，只能有取值，不能有字段，也不能继承或被继承。"};
inline constexpr Message variadicNotLast{"catalogue", "{0}: only the last parameter can be variadic.",
                                         "{0}：只有最后一个参数可以是可变参数。"};
inline constexpr Message variadicWithDefault{
    "catalogue", "{0}: a variadic parameter may be left out anyway, and cannot have a default.",
    "{0}：可变参数本来就可以省略，不能有默认值。"};
inline constexpr Message requiredAfterOptional{
    "catalogue", "{0} follows a parameter with a default, so it needs one too. Give it one, or move it forward.",
    "{0} 排在有默认值的参数之后，所以也需要默认值。请加上默认值，或把它往前移。"};
inline constexpr Message alwaysPassed{"catalogue",
                                      "{0} is always passed by the game, so it cannot have a default or be variadic.",
                                      "{0} 总是由游戏传入，不能有默认值，也不能是可变参数。"};
inline constexpr Message parametersOfNoBlock{"catalogue",
                                             "{0}: only an action or a func can have parameters of its own.",
                                             "{0}：只有 action 或 func 才能有自己的参数。"};
inline constexpr Message nameTooLong{"limit", "{0}: a name can be at most {1} bytes long.",
                                     "{0}：名称最长只能有 {1} 字节。"};
inline constexpr Message tooManyTypes{"limit", "{0}: a catalogue can have at most {1} types.",
                                      "{0}：方法目录最多只能有 {1} 个类型。"};
inline constexpr Message tooManyDomains{"limit", "{0}: a catalogue can have at most {1} domains.",
                                        "{0}：方法目录最多只能有 {1} 个公共域。"};
inline constexpr Message tooManyParameters{"limit", "{0} has more than {1} parameters.", "{0} 的参数超过了 {1} 个。"};
inline constexpr Message extendsTooDeep{"limit", R"({0}: a chain of "extends" can be at most {1} long.)",
                                        R"({0}："extends" 最多只能有 {1} 层。)"};
inline constexpr Message inheritsTooMuch{"limit", "{0}: types and domains can inherit at most {1} MB in all.",
                                         "{0}：类型和公共域继承的内容总共不能超过 {1} MB。"};

inline constexpr Message badWaits{"catalogue", R"("waits" must be true, false or "maybe".)",
                                  R"("waits" 必须是 true、false 或 "maybe"。)"};
inline constexpr Message badHelp{"catalogue", R"("help" must be text, or text by language: {{"en": "…", "zh": "…"}}.)",
                                 R"("help" 必须是文字，或按语言给出的文字：{{"en": "…", "zh": "…"}}。)"};
inline constexpr Message numberTooLarge{"overflow", "The number {0} is too large.", "数字 {0} 太大了。"};

// In these, {0} is empty, or says whose value it is and ends in a colon.
inline constexpr Message notOfType{"type", "{0}{1} is not of type {2}.", "{0}{1} 不是 {2} 类型。"};
inline constexpr Message notAVector{"type", "{0}{1} is not a vector. Write three numbers: [x, y, z].",
                                    "{0}{1} 不是向量。请写三个数字：[x, y, z]。"};
inline constexpr Message notAnObject{"type", "{0}{1} is not a {2}. Write its fields in {{ }}, or null.",
                                     "{0}{1} 不是 {2}。请把它的字段写在 {{ }} 里，或写 null。"};
inline constexpr Message notAnEnumValue{"type", "{0}{1} is not a value of {2}, which has: {3}.",
                                        "{0}{1} 不是 {2} 的取值。可用的有：{3}。"};
inline constexpr Message noSuchField{"type", "{0}{1} is not a field of {2}, which has: {3}.",
                                     "{0}{1} 不是 {2} 的字段。可用的有：{3}。"};
inline constexpr Message objectOfNoType{
    "type", R"({0}Nothing says what type this object is. Add "$type": "its name" to its fields.)",
    R"({0}无法确定这个对象的类型。请在它的字段中加上 "$type": "类型名"。)"};
inline constexpr Message wrongObjectType{"type", "{0}{1} is not an object type that can stand for {2}.",
                                         "{0}{1} 不是可以当作 {2} 的对象类型。"};
inline constexpr Message notFinite{"overflow", "{0}The number is not finite.", "{0}这个数不是有限值。"};
inline constexpr Message valueTooDeep{"limit", "{0}The value is nested more than {1} levels deep.",
                                      "{0}值的嵌套超过了 {1} 层。"};

} // namespace cantrip::catalogue_messages
