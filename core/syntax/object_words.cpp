#include "core/syntax/object_words.h"

#include "core/syntax/lexer.h"

#include <algorithm>
#include <array>
#include <utility>

namespace cantrip {
namespace {

using enum ObjectWord;

// clang-format off
constexpr auto spellings = std::to_array<ObjectSpelling>({
    {"Now", Now}, {"立即执行", Now}, {"Once", Once}, {"初始执行", Once}, {"Loop", Loop}, {"始终执行", Loop},
    {"up", Up}, {"上", Up}, {"down", Down}, {"下", Down}, {"north", North}, {"北", North},
    {"south", South}, {"南", South}, {"east", East}, {"东", East}, {"west", West}, {"西", West},
    {"generate", Generate}, {"生成", Generate}, {"delete", Delete}, {"删除", Delete}, {"destroy", Delete},
    {"enable", Enable}, {"启用", Enable}, {"disable", Disable}, {"禁用", Disable}, {"wait", Wait}, {"等待", Wait},
    {"From", From}, {"从", From}, {"to", To}, {"到", To}, {"Find", Find}, {"查找", Find}, {"All", All}, {"全部", All},
    {"at", At}, {"在", At}, {"until", Until}, {"直到", Until}, {"Write", Write}, {"写入", Write},
    {"Function", Function}, {"函数", Function}, {"OverrideFunction", OverrideFunction}, {"重写函数", OverrideFunction},
    {"import", Import}, {"导入", Import},
});

constexpr auto chineseNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"名字", "Name"}, {"脚本", "Script"}, {"自身", "Object"}, {"本脚本", "this"}, {"时间", "Time"},
    {"瞬间", "Instant"}, {"平滑", "Smooth"}, {"缓动", "Easing"}, {"中心", "center"}, {"最近", "close"},
    {"距离", "distance"}, {"方向", "direction"},
});

constexpr auto ownFields = std::to_array<std::string_view>({"x", "y", "z", "rotate", "scale", "v", "Name", "enabled"});

constexpr auto pointerEvents = std::to_array<std::string_view>({
    "OnClickLeft", "OnClickRight", "OnHoldLeft", "OnDragLeft", "OnHoldLeftOut", "OnDragLeftOut",
    "左键点击", "右键点击", "左键按住", "左键拖动", "左键在外按住", "左键在外拖动",
});
// clang-format on

bool isAscii(std::string_view text) {
    return static_cast<unsigned char>(text.front()) < 0x80;
}

} // namespace

std::span<const ObjectSpelling> objectSpellings() {
    return spellings;
}

ObjectWord objectWordOf(std::string_view name) {
    const auto* const found = std::ranges::find(spellings, name, &ObjectSpelling::text);
    return found == spellings.end() ? None : found->word;
}

std::string_view spellingOf(ObjectWord word, Language language) {
    const auto* const found = std::ranges::find(spellings, word, &ObjectSpelling::word);
    return found == spellings.end() ? "" : found[language == Language::Chinese ? 1 : 0].text;
}

std::string_view inEnglish(std::string_view name) {
    const auto* const found = std::ranges::find(chineseNames, name, [](const auto& each) { return each.first; });
    return found == chineseNames.end() ? name : found->second;
}

bool isOwnField(std::string_view name) {
    return std::ranges::contains(ownFields, inEnglish(name));
}

bool isPointerEvent(std::string_view name) {
    return std::ranges::contains(pointerEvents, name);
}

std::size_t lengthBeforeAmount(std::string_view name) {
    if (isAscii(name)) {
        return name.size();
    }
    for (const auto& [text, word] : spellings) {
        if ((isDirection(word) || word == Wait) && name.size() > text.size() && name.starts_with(text) &&
            normalised(name.substr(text.size())).find_first_not_of("0123456789") == std::string::npos) {
            return text.size();
        }
    }
    return name.size();
}

} // namespace cantrip
