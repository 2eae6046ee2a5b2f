#include "core/tables/layout/words.h"

#include "core/base/text.h"
#include "core/tables/cell_text.h"

#include <algorithm>
#include <initializer_list>

namespace cantrip::tables {
namespace {

using Words = std::initializer_list<std::string_view>;

constexpr std::size_t longestLabel = 40;

bool isAmong(std::string_view word, Words words) {
    return std::ranges::contains(words, word);
}

} // namespace

bool hasCommentMark(std::string_view text) {
    return text.starts_with('#') || text.starts_with("//");
}

bool isTag(std::string_view text) {
    return text == "#" || text == "//" || (text.starts_with("##") && !text.contains(' '));
}

bool isLabel(std::string_view text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    const bool isSentence = line.contains("。") || line.contains("，") || line.contains("...") ||
                            line.ends_with("：") ||
                            ((line.ends_with('.') || line.ends_with(':')) && std::ranges::count(line, ' ') > 1);
    const bool isBullet = line.starts_with('-') || line.starts_with("•");
    return isIdentifier(text) || (countCodePoints(line) <= longestLabel && !isSentence && !isBullet);
}

bool isIdentifier(std::string_view text) {
    const auto isAllowed = [](char each) {
        return isAsciiLetter(each) || isDigit(each) || std::string_view("_.[]@*$#:,|?!").contains(each);
    };
    return text.size() <= 2 * longestLabel && std::ranges::all_of(text, isAllowed) &&
           std::ranges::any_of(text, isAsciiLetter);
}

bool isCode(std::string_view text) {
    const std::size_t bracket = text.find('(');
    const bool hasCall = bracket != std::string_view::npos && bracket > 0 && text[bracket - 1] != ' ' &&
                         text.find(')', bracket) != std::string_view::npos;
    return hasCall || text.contains(" = ") || text.contains("==") || text.ends_with('}');
}

bool isPlaceholder(std::string_view text) {
    return text.size() <= 6 && isAmong(asciiLower(text), {"-", "--", "—", "/", "?", "x", "n/a", "na", "none", "null",
                                                          "nil", "tbd", "todo", "auto", "max", "inf", "无", "待定"});
}

bool isNoteName(std::string_view text) {
    return isAmong(asciiLower(text), {"note", "notes", "comment", "comments", "remark", "remarks", "memo", "desc",
                                      "description", "备注", "策划备注", "注释", "说明", "描述"});
}

TypeWord typeWordOf(std::string_view text) {
    const std::string lower = asciiLower(text.substr(0, 2 * longestLabel));
    if (isAmong(lower,
                {"@",    "c",   "s",        "cs",       "sc",       "c,s",    "c/s",    "c|s",    "client", "server",
                 "both", "all", "required", "optional", "repeated", "客户端", "服务器", "服务端", "前端",   "后端"})) {
        return TypeWord::Flag;
    }
    if (isAmong(lower, {"整数", "整型", "浮点", "浮点数", "小数", "数字"})) {
        return TypeWord::Numeric;
    }
    if (isAmong(lower, {"字符串", "布尔", "布尔值"})) {
        return TypeWord::Other;
    }
    // The word in int32, []int, int?, list<int>, (list#sep=|),int and int#ref=Item.
    std::string_view rest = lower;
    rest.remove_prefix(std::min(rest.find_first_not_of("[](*"), rest.size()));
    const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, isAsciiLetter));
    rest.remove_prefix(std::min(rest.find_first_not_of("0123456789", word.size()), rest.size()));
    if (!rest.empty() && !std::string_view("[<,?!#&:|=;").contains(rest.front())) {
        return TypeWord::None;
    }
    if (isAmong(word, {"int", "uint", "sint", "integer", "long", "ulong", "short", "ushort", "byte", "sbyte", "float",
                       "double", "decimal", "bool", "boolean"})) {
        return TypeWord::Numeric;
    }
    if (isAmong(word, {"string", "str", "varchar", "fstring", "fname", "ftext", "vec", "vector"})) {
        return TypeWord::Other;
    }
    if (isAmong(word,
                {"list", "array",    "map",   "dict", "set",    "enum", "ref",    "text", "number",   "num", "date",
                 "time", "datetime", "table", "json", "object", "lua",  "script", "code", "function", "any"})) {
        return rest.size() > 1 ? TypeWord::Other : TypeWord::Doubtful;
    }
    return isIdentifier(text) && (text.starts_with("[]") || text.ends_with("[]")) ? TypeWord::Other : TypeWord::None;
}

KeyName keyNameOf(std::string_view text) {
    // Exporters put marks before a name and options after it.
    text.remove_prefix(std::min(text.find_first_not_of("#*$!"), text.size()));
    text = text.substr(0, std::min(text.find_first_of("@:(/|\r\n"), text.find("（")));
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    const std::string lower = asciiLower(text);
    if (isAmong(lower, {"id", "编号", "主键", "編號"})) {
        return KeyName::Id;
    }
    if (isAmong(lower, {"key", "code", "uid", "guid", "no", "no.", "index", "序号", "键", "索引"})) {
        return KeyName::Key;
    }
    for (const std::string_view ending : {"id", "key", "code", "编号", "編號"}) {
        if (lower.size() <= ending.size() || !lower.ends_with(ending)) {
            continue;
        }
        // It must be a word of its own, as it is not in "Acid" or "MONKEY".
        const std::size_t start = lower.size() - ending.size();
        const char before = text[start - 1];
        if (!isAsciiLetter(before) || !isAsciiLetter(text[start]) || (before >= 'a' && text[start] < 'a')) {
            return KeyName::Compound;
        }
    }
    return lower.starts_with("id ") ? KeyName::Compound : KeyName::None;
}

} // namespace cantrip::tables
