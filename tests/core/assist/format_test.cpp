#include "core/assist/format.h"
#include "core/assist/line_layout.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

std::string formatted(std::string text, std::string part = {}) {
    const SourceId id{"a.pseudo", std::move(part)};
    const Formatted once = formatScript(std::make_shared<Source>(id, std::move(text)));
    EXPECT_THAT(once.mistakes, testing::IsEmpty()) << once.text;
    EXPECT_EQ(formatScript(std::make_shared<Source>(id, once.text)).text, once.text);
    return once.text;
}

std::string repeated(std::string_view text, int times) {
    std::string result;
    while (times-- > 0) {
        result += text;
    }
    return result;
}

TEST(Format, SpacesEveryKindOfStatement) {
    EXPECT_EQ(formatted("@domain   Skill\nlet  a=-1+2*(3- -b)\n u . hp-=F( a ,!b,not(c) ).x"),
              "@domain Skill\nlet a = -1 + 2 * (3 - -b)\nu.hp -= F(a, !b, not (c)).x");
    EXPECT_EQ(formatted("if(a){b;c}else if(d){}\nelse{return 1}"), "if (a) { b; c } else if (d) {} else { return 1 }");
    EXPECT_EQ(formatted("for(x in L()){\nwhile(x>1){break}}"), "for (x in L()) {\n    while (x > 1) { break }\n}");
    EXPECT_EQ(formatted("override  function F(a:list<int>=List(),b=1):int{return}"),
              "override function F(a: list<int> = List(), b = 1): int { return }");
    EXPECT_EQ(formatted("If(NewFunc( a ;),NewAction( b;c ),{  })"), "If(NewFunc(a;), NewAction(b; c), {})");
}

TEST(Format, TurnsFullWidthMarksIntoAsciiOutsideStringsAndComments) {
    EXPECT_EQ(
        formatted("如果（甲　＞＝１。５ 且 乙＝＝【NULL】）｛说（“他说\"好\"，走！”，\"（Ａ）\"）；｝／／ 好，（是）"),
        "如果 (甲 >= 1.5 且 乙 == [NULL]) { 说(\"他说\\\"好\\\"，走！\", \"（Ａ）\"); } // 好，（是）");
    EXPECT_EQ(formatted("／＊ 好＊坏 ＊／Ｆ\u200B（）"), "/* 好＊坏 */ F()");
}

TEST(Format, CountsChineseAsTwoColumns) {
    EXPECT_EQ(columnsOf("a火，e\u0301"), 6U);
    const std::string fits = "F(" + repeated("火", 47) + ", a)";
    EXPECT_EQ(formatted(fits), fits);
    EXPECT_EQ(formatted("F(" + repeated("火", 47) + ", ab)"), "F(\n    " + repeated("火", 47) + ",\n    ab\n)");
}

TEST(Format, BreaksOuterCallsFirst) {
    EXPECT_EQ(
        formatted(
            "角色释放飞弹类法术(创建火球(), 获取当前敌人(), 计算技能伤害() * 自身攻击力, 创建燃烧负面效果(5, 200))"),
        "角色释放飞弹类法术(\n    创建火球(),\n    获取当前敌人(),\n    计算技能伤害() * 自身攻击力,\n"
        "    创建燃烧负面效果(5, 200)\n)");
    const std::string name = repeated("x", 50);
    EXPECT_EQ(formatted("if (" + name + " > 1 and " + name + ") { A() }"),
              "if (\n    " + name + " > 1\n    and " + name + "\n) { A() }");
    EXPECT_EQ(formatted("a = " + name + " + " + name + " * 2"), "a = " + name + "\n    + " + name + " * 2");
    EXPECT_EQ(formatted("List(1" + repeated(",1000", 20) + ')'),
              "List(\n    1," + repeated(" 1000,", 15) + "\n   " + repeated(" 1000,", 4) + " 1000\n)");
}

TEST(Format, OpensBlocksBeforeItBreaksTheirCall) {
    const std::string call = repeated("x", 85) + "()";
    EXPECT_EQ(formatted("Parallel(A(), Delay(1, { " + call + " }))"),
              "Parallel(A(), Delay(1, {\n    " + call + "\n}))");
    EXPECT_EQ(formatted("Finally({ A()\nB() }, C())"), "Finally({\n    A()\n    B()\n}, C())");
    EXPECT_EQ(formatted("if (a) { B() } else { " + call + " }"), "if (a) {\n    B()\n} else {\n    " + call + "\n}");
}

TEST(Format, KeepsCommentsAndSingleBlankLines) {
    EXPECT_EQ(
        formatted("\n\n// top  \n\n\n\nA()   // a\n\n\n  /// doc\nfunction F() { // f\n\nB( /* n */ 1 /* m */ ,2)\n\n"
                  "// last\n\n}\n// end\n\n"),
        "// top\n\nA() // a\n\n/// doc\nfunction F() { // f\n    B(/* n */ 1 /* m */, 2)\n\n    // last\n}\n// end\n");
    EXPECT_EQ(formatted("F(a, // one\n// two\nb // three\n)"), "F(\n    a, // one\n    // two\n    b // three\n)");
    EXPECT_EQ(formatted("if (a) {\nb } // no\nelse {\n// none\n}"), "if (a) {\n    b\n} // no\nelse {\n    // none\n}");
}

TEST(Format, KeepsLineEndsAndWhetherThereIsALastOne) {
    EXPECT_EQ(formatted("A( );B()\r\n\r\nC()\r\n"), "A();\r\nB()\r\n\r\nC()\r\n");
    EXPECT_EQ(formatted("A( )\rB()"), "A()\rB()");
    EXPECT_EQ(formatted(" \n"), "");
}

TEST(Format, KeepsASlotOnOneLine) {
    EXPECT_EQ(formatted("A( );B()", "Patrol.enter"), "A(); B()");
    EXPECT_EQ(formatted("A( );B()\nC()", "Patrol.enter"), "A();\nB()\nC()");
}

TEST(Format, LeavesAScriptWithASyntaxErrorAlone) {
    const Formatted result = formatScript(makeSource("a.pseudo", "A( 1 )\nB（1,"));
    EXPECT_EQ(result.text, "A( 1 )\nB（1,");
    ASSERT_THAT(result.mistakes, testing::Not(testing::IsEmpty()));
    EXPECT_EQ(result.mistakes[0].position().line, 2U);
}

TEST(Format, TakesTheCursorAlong) {
    const std::string before = "Ｆ（ 1，speed )";
    const std::string after = formatted(before);
    EXPECT_EQ(after.substr(followFormat(before, after, static_cast<std::uint32_t>(before.find("eed")))), "eed)");
    EXPECT_EQ(followFormat(before, after, static_cast<std::uint32_t>(before.size())), after.size());
}

} // namespace
} // namespace cantrip
