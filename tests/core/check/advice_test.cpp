#include "tests/core/check/checker_fixture.h"

namespace cantrip {
namespace {

using testing::HasSubstr;

struct Advice {
    const char* script;
    const char* english;
    const char* chinese;
};

class Adviser : public Checker {
protected:
    void expectAdvice(std::initializer_list<Advice> all) const {
        for (const Advice& advice : all) {
            SCOPED_TRACE(advice.script);
            const Diagnostics found = check(advice.script).diagnostics;
            EXPECT_EQ(found.size(), 1U);
            for (const Diagnostic& each : found) {
                EXPECT_THAT(each.text(Language::English), HasSubstr(advice.english));
                EXPECT_THAT(each.text(Language::Chinese), HasSubstr(advice.chinese));
            }
        }
    }

    Position placeOfOnlyMistake(const char* script) const {
        const Diagnostics found = check(script).diagnostics;
        EXPECT_EQ(found.size(), 1U) << script;
        return found.at(0).position();
    }
};

TEST_F(Adviser, NamesTypesInPlainWordsAndSaysWhatToWrite) {
    expectAdvice({
        {"Damage(target)", "This is a Unit, but the parameter amount needs a whole number",
         "需要整数（int），但给的是“Unit”"},
        {R"(Damage("10"))", "Remove them: write 10.", "去掉引号，写成 10"},
        {R"(Damage(1, "Fire"))", "an Element is needed here. Remove them: write Fire.", "写成 Fire"},
        {R"(Damage(1, "Water"))", "with no quotes: Fire, Ice", "不加引号：Fire, Ice"},
        {R"(Element.Ice == "Fire")", "write Fire.", "写成 Fire"},
        {R"(target.hp > "-2.5")", "write -2.5.", "写成 -2.5"},
        {R"(2 * "3")", "write 3.", "写成 3"},
        {R"("a" < "b")", "compares numbers, not text", "不能比较文本"},
        {"if (target) { }", "target != [NULL]", "target != [NULL]"},
        {"if (List()) { }", "Count(List()) > 0", "给的是列表"},
        {"Length(12)", "StringConnect(12)", "StringConnect(12)"},
        {"Damage(1, Fire, 3, 4)", "no place for 3, 4.", "多出的 3, 4"},
        {"Clamp(1)", "missing a value for low, high.", "缺少参数 low, high"},
    });
}

TEST_F(Adviser, SpellsOutAChangeThatRoundCannotWrap) {
    const Diagnostics found = check("target.hp /= 1 + 1").diagnostics;
    ASSERT_FALSE(found.empty());
    EXPECT_THAT(found.back().text(Language::English), HasSubstr("target.hp = Round(target.hp / (1 + 1))"));
}

TEST_F(Adviser, SeparatesAKeywordFromWhatItTouches) {
    expectAdvice({
        {"如果（真）｛返回1｝", ": 返回 1", "：返回 1"},
        {"返回1.5", ": 返回 1", "：返回 1"},
        {"x = 1; returnx", ": return x", "：return x"},
        {"返回Abs(1)", ": 返回 Abs", "：返回 Abs"},
        {"a = 真; Print(a且非a)", ": a 且 非 a", "：a 且 非 a"},
        {"a = 真; Print(a 或a)", ": 或 a", "：或 a"},
        {"a = 1; Print(a>1且a<3)", ": 1 且 a", "：1 且 a"},
        {"返回城镇()", "is not a method", "不是方法"},
    });
}

TEST_F(Adviser, RecognisesHabitsAndSlips) {
    expectAdvice({
        {"Print(\"伤害”)", "” is the wrong kind of quote", "改成 \""},
        {"Print(“伤害\")", "Write ” in its place", "改成 ”"},
        {"Print(\"伤害”, \"x\")", "” is the wrong kind of quote", "改成 \""},
        {"Print(\"他说“好”)", "no closing quote", "缺少结束引号"},
        {"function f() { return x } x = 1; f()", "cannot see the script's variables", "看不到脚本的变量"},
        {"for (i = 0; i < 3; i++) { Print(i) }", "for (i in Range(0, 3))", "for (i in Range(0, 3))"},
        {"for (int k = 1; k <= 5; k += 1) { }", "for (k in Range(1, 5 + 1))", "Range(1, 5 + 1)"},
        {"Damage(amount: 10)", "Arguments go by position", "按位置"},
        {"Print(1.)", "Write 1 or 1.0", "1 或 1.0"},
        {"Print(1)。", "or remove the dot", "删除这个点"},
        {"function OnHit(a) { } Print(unit)", "Give the variable a value", "请先赋值"},
    });
    EXPECT_EQ(placeOfOnlyMistake("Print(\"伤害”)").column, 10U);
}

TEST_F(Adviser, BlamesTheBraceThatWasLeftOpen) {
    EXPECT_EQ(placeOfOnlyMistake("if (true) { Print(1) else { Print(2) }").column, 11U);
    EXPECT_EQ(placeOfOnlyMistake("if (true) {\n    if (true) {\n        Print(1)\n    Print(2)\n}").line, 2U);
    EXPECT_EQ(placeOfOnlyMistake("if (true) {\n\tif (true) {\n\t\tPrint(1)\n} else {\n\tPrint(2)\n}").line, 2U);
    EXPECT_EQ(placeOfOnlyMistake("if (true) {\n    if (true and\n        true) {\n        Print(1)\n    }").line, 1U);
}

} // namespace
} // namespace cantrip
