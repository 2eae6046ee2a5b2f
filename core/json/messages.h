// What is said about a JSON file, whatever it stores.
#pragma once

#include "core/base/diagnostic.h"

namespace cantrip::json_messages {

inline constexpr Message empty{"json", "There is nothing here, where JSON was expected.", "这里是空的，应当是 JSON。"};
inline constexpr Message notText{"encoding", "This is not UTF-8 text. Save the file as UTF-8.",
                                 "这不是 UTF-8 文本。请将文件另存为 UTF-8。"};
inline constexpr Message mergeConflict{
    "json", "A merge conflict is still marked here. Keep one side and remove the <<<<<<<, ======= and >>>>>>> lines.",
    "这里还留有合并冲突的标记。请保留其中一方，并删除 <<<<<<<、======= 和 >>>>>>> 这几行。"};
inline constexpr Message cutShort{
    "json", "The JSON stops short: its end is missing. Finish it, or restore it from a whole copy.",
    "JSON 不完整：缺少结尾部分。请把它补全，或从完整的副本恢复。"};
inline constexpr Message spareComma{"json", "JSON allows no comma after the last item. Remove it.",
                                    "JSON 的最后一项之后不能有逗号，请删除。"};
inline constexpr Message missingComma{"json", "A comma is missing before this.", "这前面缺少逗号。"};
inline constexpr Message comment{"json", "JSON has no comments. Remove this one.", "JSON 不支持注释，请删除。"};
inline constexpr Message badEscape{
    "json", R"(This is not an escape that JSON knows. Write / in a path, or \\ for a backslash.)",
    R"(这不是 JSON 的转义写法。路径请用 /，反斜杠请写成 \\。)"};
inline constexpr Message brokenString{
    "json",
    R"(This text has no closing quote on its line, or holds a tab. Write \n for a line break and \t for a tab.)",
    R"(这段文字在本行没有结束引号，或含有制表符。换行请写 \n，制表符请写 \t。)"};
inline constexpr Message unexpected{
    "json",
    R"(JSON cannot have {0} here. Text goes in straight double quotes, and the marks {{ }} [ ] : , are half-width.)",
    R"(JSON 在这里不能出现 {0}。文字要放在半角双引号里，{{ }} [ ] : , 也都要用半角。)"};
inline constexpr Message hugeNumber{"json", "The number {0} is too large.", "数字 {0} 太大了。"};
inline constexpr Message repeatedKey{"json", R"("{0}" is given twice. Remove one of them.)",
                                     R"("{0}" 出现了两次，请删除其中一个。)"};
inline constexpr Message tooDeep{"limit", "The JSON is nested more than {0} levels deep.",
                                 "JSON 的嵌套超过了 {0} 层。"};
inline constexpr Message tooManyValues{"limit", "The JSON holds more than {0} values.", "JSON 中的值超过了 {0} 个。"};

inline constexpr Message needsBool{"json", "{0} must be true or false, with no quotes.",
                                   "{0} 必须是 true 或 false，不加引号。"};
inline constexpr Message needsNumber{"json", "{0} must be a number, with no quotes.", "{0} 必须是数字，不加引号。"};
inline constexpr Message needsString{"json", "{0} must be text in double quotes.", "{0} 必须是放在双引号里的文字。"};
inline constexpr Message needsList{"json", "{0} must be a list in [ ].", "{0} 必须是写在 [ ] 里的列表。"};
inline constexpr Message needsObject{"json", "{0} must be an object in {{ }}.", "{0} 必须是写在 {{ }} 里的对象。"};
inline constexpr Message missingKey{"json", R"(This entry needs a "{0}".)", R"(这一项缺少 "{0}"。)"};
inline constexpr Message misspeltKey{"unknown-key", R"("{0}" means nothing here and is ignored. Did you mean "{1}"?)",
                                     R"("{0}" 在这里没有意义，已被忽略。是不是想写 "{1}"？)"};

inline constexpr Message notOurFile{"format", R"(This is not a Cantrip file, which starts {{"format": {0}, …}}.)",
                                    R"(这不是 Cantrip 的文件，它应当以 {{"format": {0}, …}} 开头。)"};
inline constexpr Message missingFormat{"format", R"(The file does not give its format. Add "format": {0} at its top.)",
                                       R"(文件没有注明格式。请在开头加上 "format": {0}。)"};
inline constexpr Message badFormat{"format", R"("format" must be a whole number from 1 up, such as {0}.)",
                                   R"("format" 必须是从 1 起的整数，例如 {0}。)"};
inline constexpr Message newerFormat{
    "format", "This file has format {0}, and this Cantrip reads only up to {1}. Update Cantrip to open it.",
    "此文件的格式是 {0}，而当前的 Cantrip 最高只能读取 {1}。请升级 Cantrip 后再打开。"};

} // namespace cantrip::json_messages
