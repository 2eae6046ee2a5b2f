// Own fields, and the phrases: From, Find, generate, wait, Write and the clock.
#include "tests/core/shorthand/played.h"

namespace cantrip {
namespace {

TEST(OwnFields, AreReadAndWrittenBare) {
    EXPECT_EQ(played("x = 100; x = 0.1; y += 2; y *= 3; z -= 1; rotate.y = 90; scale.x += 1; v.z = 4\n"
                     "Print(x, \" \", y, \" \", z, rotate, scale, v, Name, enabled)",
                     0),
              "0.1 6 -1(0, 90, 0)(2, 1, 1)(0, 0, 4)metrue");
    EXPECT_EQ(played("scale = (1, 2, 3); rotate += up 5; Name = \"you\"; Name += \"!\"; Print(scale, rotate, Name)"),
              "(1, 2, 3)(0, 5, 0)you!");
    EXPECT_EQ(played("x = \"a\""), "1:5 type");
}

TEST(OwnFields, OfAnotherObjectFollowADot) {
    EXPECT_EQ(played(R"(Find D.Name = "door"
D.x += 1; D.rotate.y = 45; D.scale.z *= 3; D.enabled = false; D.position.y = 2
Print(D.position, D.rotate.y, D.scale.z, D.enabled, x))"),
              "(1, 2, 5)453false0");
    EXPECT_EQ(played("a = (1, 2, 3)\na.x = 1"), "2:3 type");
}

TEST(OwnFields, SettingARotationStopsTheSpin) {
    EXPECT_EQ(played({{{"hand.object",
                        "Find C.Name = \"crate\"\nForce{C, north 3, close}; C.rotate.y = 0\nwait 1; Print(C.rotate)"}},
                      R"(, {"name": "crate", "position": [3, 0, 0], "mass": 1})"}),
              "(0, 0, 0)");
}

TEST(OwnFields, AreHiddenByParametersAndLet) {
    EXPECT_EQ(played("function F(x: int) { x += 1; Print(x) }\nF(1); let y = 7; y += 1; Print(x, y, Object.y)"),
              "2|080");
}

TEST(OwnFields, ThisIsTheScriptAndLeadsToAllItsCarriers) {
    EXPECT_EQ(played({{{"me.object", "Once: if (Name == \"me\") { this.Object.y += 1; Print(Count(this.Object), "
                                     "Object.Script.Name) }\nLoop: Print(y)"}},
                      R"(, {"name": "twin", "script": "me.object"})"}),
              "2me|1|1");
}

TEST(Phrases, FromGivesTheVectorBetweenObjectsOrPoints) {
    EXPECT_EQ(played(R"(Find D.Name = "door"
function Far(a, b) { return (From a to b).distance }
Print(From Object to D, From (0, 4, 2) to D, (从 D 到 自身).方向, Far(D, (0, 3, 1))))"),
              "(0, 0, 5)(0, -4, 3)(0, 0, -1)5");
    EXPECT_EQ(played("Print(From 1 to up)"), "1:12 type");
    EXPECT_EQ(played("Print(From up)"), "1:12 syntax");
}

TEST(Phrases, FindTakesTheFirstMatchOfAnyComparison) {
    EXPECT_EQ(played(R"(Find A.Name = "lamp"
Find B.x > 4
Find C.Name = "lamp" and C.x != 3
Find D.scale.y = 9
查找 E.名字 = "do" + "or"
Print(A.x, B.x, C.x, D, E.z))"),
              "366[NULL]5");
    EXPECT_EQ(played("Find A = 1"), "1:6 syntax");
    EXPECT_EQ(played("Find A.Name = \"nobody\"\nA.x = 1"), "fails 2:3 null");
}

TEST(Phrases, WhatIsDoneToAllThatWereFoundIsDoneToEach) {
    EXPECT_EQ(played(R"(Find All A.Name = "lamp"
Find All B.x > 100
A.y = A.x + 1; B.y = 1; sum = 0; sum += A.y
Print(A.y); Print(Count(A), Count(B), sum)
if (A.x > 4) { delete A }
Print(A.x))"),
              "4|7|2011|3");
}

TEST(Phrases, AllThatWereFoundMoveTogether) {
    EXPECT_EQ(played("Find All A.x > 1\nMove{A, From A to Object, 2}\nPrint(A.x, \" \", Time)", 5), "0 2|0 2");
}

TEST(Phrases, GenerateCopiesAndDeleteRemoves) {
    EXPECT_EQ(played(R"(Find D.Name = "door"
E = generate D at (1, 2, 3)
生成 D 在 Object
Find All A.Name = "door"
Print(E.position, Count(A))
delete D; destroy E; Print(D == null, E == null)
delete
Print("gone"))"),
              "(1, 2, 3)3|truetrue");
}

TEST(Phrases, DisableSuspendsAndEnableResumes) {
    EXPECT_EQ(played({{{"a.object", "Loop: { Print(Time); disable }"},
                       {"b.object", "Find A.Name = \"a\"\nwait 3\nenable A\nPrint(A.enabled)"}},
                      "",
                      4}),
              "1|true|3");
}

TEST(Phrases, WaitEndsAtWhicheverComesFirst) {
    EXPECT_EQ(played("Loop: x += 1\nOnce: { wait 1; Print(Time); wait until{x > 2}; Print(x); 等待2; Print(Time) }", 7),
              "1|3|6");
    EXPECT_EQ(
        played(
            "Wait{2, Time > 5}; Print(Time); Wait{Time > 2, 9}; Print(Time); Wait{ , Time > 3}; Wait{1}; Print(Time)",
            9),
        "2|3|5");
    EXPECT_EQ(played("Print(1); Wait{}; Print(2)", 9), "1");
    EXPECT_EQ(played("Finally(Print(1), { wait 1 })"), "1:21 cannot-wait");
}

TEST(Phrases, WriteAppendsToAScriptOrOneOfItsSections) {
    const std::string find = "Find D.Name = \"door\"\n";
    EXPECT_EQ(played(find + R"script(Write """ x = x + 2 """ to D.Script
写入 “”” up 1 ””” 到 D.脚本.立即执行
Write "Print(Name, x, y)" to D.Script.Loop
Write """Print("once")""" to this.Once)script",
                     2),
              "once|door21|door21");
    EXPECT_EQ(played("Write \"up 1\" to 5"), "1:17 type");
}

TEST(Phrases, TheClockIsChangedByStatements) {
    EXPECT_EQ(
        played("TimeSpeed * 2; Print(TimeSpeed); TimeSpeed += 1; Print(TimeSpeed); TimeSpeed = 1; Print(TimeSpeed)"),
        "2|3|1");
    EXPECT_EQ(played("Time + 60; Print(Time); Time += 2 * 5; Print(Time)", 3), "60|70");
}

} // namespace
} // namespace cantrip
