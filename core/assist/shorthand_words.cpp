// What completion writes for each word of object shorthand, and the help that it shows.
#include "core/assist/object_help.h"

#include <algorithm>

namespace cantrip {
namespace {

const std::vector<Shorthand>& allShorthand() {
    using enum ObjectWord;
    using enum ShorthandPlace;
    constexpr Type step = TypeKind::Nothing;
    const auto direction = [](ObjectWord word, const std::string& axis) {
        return Shorthand{word,
                         Value,
                         TypeKind::Vector,
                         {"|"},
                         {"The direction " + axis +
                              ". With a number it is that far, and as a statement it moves the object at once.",
                          "方向 " + axis + "。后面跟数字表示距离；单独作为语句时，会立即移动本对象。"}};
    };
    // clang-format off
    static const std::vector<Shorthand> all{
        {Now, TopLevel, step, {": |"},
         {"Runs once when the script is submitted, and then leaves the text. So does a statement with no heading.",
          "提交脚本时执行一次，随后从文本中移除。不带周期标题的语句也是如此。"}},
        {Once, TopLevel, step, {": { | }"},
         {"Runs when the object starts, and when this section is submitted with changes.",
          "对象启动时执行；这一段修改后再提交，也会重新执行。"}},
        {Loop, TopLevel, step, {": { | }"},
         {"Runs at every step, unless its last run is still waiting.", "每一步都执行，除非上一次执行还在等待。"}},
        {Function, TopLevel, step, {":{|, {}, {  }}"},
         {"A function: its name, its parameters as name(type), and its body. An argument that is left out is [NULL].",
          "定义函数：依次是名字、写作 名字(类型) 的参数和函数体。省略的参数为 [NULL]。"}},
        {OverrideFunction, TopLevel, step, {":{|, {}, {  }}"},
         {"Decides what happens when anyone does this to the object. Inside, its own name calls what it hid.",
          "决定任何人对本对象执行该操作时会发生什么。在函数体里调用同名方法，就是调用被重写的那个。"}},
        {Import, TopLevel, step, {" |"},
         {"Brings in a function of another object script, as in: import door.Open",
          "引入另一个对象脚本里的函数，例如：导入 门.打开"}},
        {Find, Statement, step, {R"( A.Name = "|")", R"( A.名字 = "|")"},
         {"Makes a variable stand for the first object that matches, or [NULL].",
          "让变量代表第一个符合条件的对象；没有则为 [NULL]。"}},
        {Write, Statement, step, {R"( """ | """ to )", R"( """ | """ 到 )"},
         {"Adds text to an object's running script and submits it, as in: to B.Script.Now",
          "把文本添加到对象正在运行的脚本并提交，例如：到 B.脚本.立即执行"}},
        {Wait, Statement, step, {" |"},
         {"Waits that many seconds, or with until, for a condition.", "等待若干秒；加上“直到”则等待条件成立。"}},
        {Delete, Statement, step, {"|"},
         {"Removes this object, or the one named after it.", "删除本对象，或写在它后面的对象。"}},
        {Enable, Statement, step, {"|"},
         {"Resumes this object, or the one named after it.", "启用本对象，或写在它后面的对象。"}},
        {Disable, Statement, step, {"|"},
         {"Suspends this object, or the one named after it.", "禁用本对象，或写在它后面的对象。"}},
        {Generate, Statement, step, {" | at (0, 0, 0)", " | 在 (0, 0, 0)"},
         {"Copies an object with its script, and gives the copy.", "复制一个对象及其脚本，并返回副本。"}},
        {From, Value, TypeKind::Vector, {" | to ", " | 到 "},
         {"The vector between two objects or points.", "两个对象或位置之间的向量。"}},
        {All, Value, step, {" |"},
         {"After Find: every match. What is then done to the variable is done to each.",
          "写在“查找”之后：找出全部符合条件的对象。之后对这个变量的操作会作用于每一个。"}},
        {Until, Value, step, {"{|}"},
         {"After wait: goes on once the condition is true.", "写在“等待”之后：条件成立时继续。"}},
        direction(Up, "y+"), direction(Down, "y-"), direction(North, "z+"),
        direction(South, "z-"), direction(East, "x+"), direction(West, "x-"),
        {To, AfterValue, step, {" |"}, {"Where From leads, or where Write writes.", "“从”的终点，或“写入”的目标。"}},
        {At, AfterValue, step, {" |"}, {"Where generate puts the copy.", "“生成”的副本所在的位置。"}},
    };
    // clang-format on
    return all;
}

} // namespace

CallText Shorthand::text(Language language) const {
    std::string whole = std::string(spellingOf(word, language)) + rest.in(language);
    const auto caret = static_cast<std::uint32_t>(whole.find('|'));
    return {whole.erase(caret, 1), {caret, caret}};
}

std::vector<const Shorthand*> shorthandAt(ShorthandPlace place) {
    std::vector<const Shorthand*> found;
    for (const Shorthand& each : allShorthand()) {
        if (each.place == place || (each.place > place && each.place != ShorthandPlace::AfterValue)) {
            found.push_back(&each);
        }
    }
    return found;
}

const Shorthand* findShorthand(std::string_view word) {
    const auto found = std::ranges::find(allShorthand(), objectWordOf(word), &Shorthand::word);
    return found == allShorthand().end() ? nullptr : &*found;
}

} // namespace cantrip
