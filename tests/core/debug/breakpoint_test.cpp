#include "core/check/library.h"
#include "core/debug/breakpoint_file.h"
#include "core/debug/breakpoint_history.h"
#include "tests/support/damage.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::IsEmpty;
using Kind = Breakpoint::Kind;

/// A text with `^` before the place of a breakpoint.
struct Marked {
    Marked(Kind kind, std::string text)
        : breakpoints{{kind, {"a.pseudo", {}}, static_cast<std::uint32_t>(text.find('^'))}} {
        source = makeSource("a.pseudo", text.erase(breakpoints[0].offset, 1));
    }

    /// One that is switched off is a `!`, and a line's is shown at the line's start.
    std::string shownIn(std::string text) const {
        const SourcePtr now = makeSource("a.pseudo", text);
        for (const Breakpoint& each : breakpoints) {
            text.insert(each.kind == Kind::Line ? now->lineAt(each.offset).begin : each.offset,
                        each.enabled ? "^" : "!");
        }
        return text;
    }

    Breakpoints breakpoints;
    SourcePtr source;
};

/// Replaces what stands between `[` and `]`.
std::string edited(Kind kind, std::string text, const std::string& inserted) {
    std::string plain = text;
    std::erase(plain, '^');
    const Range removed{static_cast<std::uint32_t>(plain.find('[')), static_cast<std::uint32_t>(plain.find(']') - 1)};
    std::erase_if(text, [](char each) { return each == '[' || each == ']'; });
    Marked marked(kind, text);
    followEdit(marked.breakpoints, *marked.source, removed, inserted);
    return marked.shownIn(std::string(marked.source->text()).replace(removed.begin, removed.size(), inserted));
}

std::string changed(Kind kind, const std::string& before, const std::string& after) {
    Marked marked(kind, before);
    followChange(marked.breakpoints, *marked.source, *makeSource("a.pseudo", after));
    return marked.shownIn(after);
}

TEST(BreakpointEdits, ALinesFollowsItsCode) {
    EXPECT_EQ(edited(Kind::Line, "A()[]\n^B()", "\nX()"), "A()\nX()\n^B()");
    EXPECT_EQ(edited(Kind::Line, "^  []B()", "\n"), "  \n^B()");
    EXPECT_EQ(edited(Kind::Line, "^B()[]", "\nC()"), "^B()\nC()");
    EXPECT_EQ(edited(Kind::Line, "A()\n^[B()]\nC()", ""), "A()\n^\nC()");
    EXPECT_EQ(edited(Kind::Line, "[A()\n]^B()", ""), "^B()");
    EXPECT_EQ(edited(Kind::Line, "A()\n[^B()\n]C()", ""), "A()\nC()");
    EXPECT_EQ(edited(Kind::Line, "A()[\n^B()]\nC()", ""), "A()\nC()");
    EXPECT_EQ(edited(Kind::Line, "A()\n[^B()\n]C()", "X()\nY()\n"), "A()\n^X()\nY()\nC()");
    EXPECT_EQ(edited(Kind::Line, "[A()\n^B()\nC()]", "X()\nA()\n  B()\n"), "X()\nA()\n^  B()\n");
}

TEST(BreakpointEdits, ACallsFollowsItsName) {
    EXPECT_EQ(edited(Kind::Call, "A([1], ^火球())", "100"), "A(100, ^火球())");
    EXPECT_EQ(edited(Kind::Call, "A([]^Ball())", "Fire"), "A(^FireBall())");
    EXPECT_EQ(edited(Kind::Call, "A([]^Ball())", "Abs("), "A(Abs(^Ball())");
    EXPECT_EQ(edited(Kind::Call, "A([^B]all())", "W"), "A(^Wall())");
    EXPECT_EQ(edited(Kind::Call, "A([^Ball]())", "Bolt"), "A(^Bolt())");
    EXPECT_EQ(edited(Kind::Call, "A([^Ball()])", "3"), "A(3)");
    EXPECT_EQ(edited(Kind::Call, "[A(1,^B())]", "A(1, B())"), "A(1, ^B())");
}

TEST(BreakpointEdits, JoinedLinesKeepOneAndOtherScriptsAreLeftAlone) {
    Breakpoints breakpoints{{Kind::Line, {"a", {}}, 0}, {Kind::Line, {"a", {}}, 4}, {Kind::Line, {"a", "part"}, 4}};
    const Breakpoints expected{breakpoints[0], breakpoints[2]};
    followEdit(breakpoints, *makeSource("a", "A()\nB()"), {3, 4}, ";");
    EXPECT_EQ(breakpoints, expected);
}

TEST(BreakpointChanges, ArePlacedByTheirLineAndItsNeighbours) {
    EXPECT_EQ(changed(Kind::Line, "A()\n^B()", "X()\r\n\r\nA()\r\n\tB()\r\n"), "X()\r\n\r\nA()\r\n^\tB()\r\n");
    EXPECT_EQ(changed(Kind::Line, "A()\nHit()\nB()\n^Hit()", "X()\nY()\nA()\nHit()\nB()\nHit()"),
              "X()\nY()\nA()\nHit()\nB()\n^Hit()");
    EXPECT_EQ(changed(Kind::Line, "A()\n^Damage(30)\nC()", "X()\nA()\nDamage(45)"), "X()\nA()\n^Damage(45)");
    EXPECT_EQ(changed(Kind::Line, "A()\n^Damage(30)\nC()", "A()\nC()"), "A()\n!C()");
    EXPECT_EQ(changed(Kind::Line, "A()\nB()\n^C()", ""), "!");
    EXPECT_EQ(changed(Kind::Call, "F(1, G(), ^G(), 2)", "\nF(100, G(), G(), 200)"), "\nF(100, G(), ^G(), 200)");
    EXPECT_EQ(changed(Kind::Call, "F(G(), ^G(), 2)", "F(G(), 7, 2)"), "!F(G(), 7, 2)");
}

TEST(CallPlaces, IncludeBareNamesAndGiveTheMethodsOwnName) {
    const Library library(std::make_shared<const Catalogue>(), {});
    const CheckedSource checked = checkScript(makeSource("a", "n = 1; ToList(Time, n)"), library);
    EXPECT_EQ(callAround(checked, 15).value().method, "Time");
    EXPECT_EQ(callAround(checked, 20).value().method, "List");
    EXPECT_EQ(callAround(checked, 20).value().range, (Range{7, 22}));
    EXPECT_FALSE(callAround(checked, 0));
}

TEST(BreakpointHistory, UndoingAnyEditsPutsEveryBreakpointBack) {
    const std::string start = "A()\n  B(1, C())\nA()\n\nD(E(), 2)\n";
    const SourceId id{"a.pseudo", {}};
    const Breakpoints atFirst{{.source = id, .offset = 6, .condition = "n > 1", .serial = 1},
                              {.kind = Kind::Call, .source = id, .offset = 11, .serial = 2},
                              {.source = id, .offset = 16, .enabled = false, .serial = 3},
                              {.kind = Kind::Call, .source = id, .offset = 23, .serial = 4}};
    Random random(5);
    std::size_t lost = 0;
    for (int round = 0; round < 500; ++round) {
        BreakpointHistory history;
        Breakpoints breakpoints = atFirst;
        std::string text = start;
        const auto edit = [&](Range removed, const std::string& inserted) {
            const Source before(id, text);
            history.follow(breakpoints, before, Source(id, text.replace(removed.begin, removed.size(), inserted)),
                           removed);
        };
        std::vector<std::pair<Range, std::string>> undoing;
        for (int edits = 0; edits < 3; ++edits) {
            const auto begin = static_cast<std::uint32_t>(random.below(text.size() + 1));
            const auto size = static_cast<std::uint32_t>(random.below(text.size() - begin + 1));
            const std::string inserted = std::array{"", "x", "Z()\nY()"}[random.below(3)];
            undoing.emplace(undoing.begin(), Range{begin, begin + static_cast<std::uint32_t>(inserted.size())},
                            text.substr(begin, size));
            edit({begin, begin + size}, inserted);
        }
        lost += atFirst.size() - breakpoints.size();
        for (const auto& [range, inserted] : undoing) {
            edit(range, inserted);
        }
        ASSERT_EQ(breakpoints, atFirst) << round;
    }
    EXPECT_GT(lost, 200U);
}

class BreakpointFile : public testing::Test {
protected:
    static constexpr std::string_view file = ".cantrip/breakpoints.json";

    DebugMarks load() { return loadDebugMarks(folder.path(), finder, problems); }

    ScratchFolder folder;
    std::string text = "A()\n  B(\"火\", C())";
    SourceFinder finder = [this](const SourceId& id) {
        return id.document == "gone" ? nullptr : std::make_shared<const Source>(id, text);
    };
    DebugMarks marks{{{Kind::Line, {"a.pseudo", {}}, 6, "", "n > \"1\"", Breakpoint::HitRule::Every, 3},
                      {Kind::Call, {"ai.fsm.json", "Patrol.update"}, 15},
                      {.kind = Kind::Method, .method = "伤害", .enabled = false}},
                     {"target.hp"}};
    Diagnostics problems;
};

TEST_F(BreakpointFile, KeepsEverythingAndFindsThePlacesAgain) {
    EXPECT_EQ(load(), DebugMarks());
    ASSERT_TRUE(saveDebugMarks(folder.path(), marks, finder));
    EXPECT_EQ(folder.read(".cantrip/.gitignore"), "*\n");
    EXPECT_EQ(load(), marks);
    text = "X()\n" + text;
    marks.breakpoints[0].offset += 4;
    marks.breakpoints[1].offset += 4;
    EXPECT_EQ(load(), marks);
    EXPECT_THAT(problems, IsEmpty());
}

TEST_F(BreakpointFile, ABadEntrySpoilsOnlyItself) {
    folder.write(file, R"({"format": 1, "breakpoints": [{"on": "moon"}, {"on": "line", "line": -1},
        {"on": "line", "document": "gone"}, {"on": "method", "method": "A"}]})");
    EXPECT_EQ(load().breakpoints, (Breakpoints{{.kind = Kind::Method, .method = "A"}}));
    EXPECT_EQ(problems.size(), 2U);
}

TEST_F(BreakpointFile, WhatCannotBeReadIsWrittenBack) {
    folder.write(file, R"({"format": 1, "breakpoints": [{"on": "moon"}, "loose", {"on": "call"}], "watches": [{}]})");
    const DebugMarks first = load();
    EXPECT_EQ(problems.size(), 4U);
    ASSERT_TRUE(saveDebugMarks(folder.path(), first, finder));
    for (const char* entry : {R"({"on": "moon"})", R"("loose")", R"({"on": "call"})", "{}"}) {
        EXPECT_THAT(folder.read(file), testing::HasSubstr(entry));
    }
    EXPECT_EQ(load(), first);
}

TEST_F(BreakpointFile, OneThatCannotBeReadAtAllIsPutAside) {
    for (const auto& [bytes, aside] : {std::pair{R"({"format": 1, "breakpoints": [{"on")", "damaged"},
                                       {R"({"format": 1, "watches": "hp"})", "damaged-2"},
                                       {"\xff\x01", "damaged-3"}}) {
        folder.write(file, bytes);
        ASSERT_TRUE(saveDebugMarks(folder.path(), marks, finder));
        EXPECT_EQ(folder.read(".cantrip/breakpoints." + std::string(aside) + ".json"), bytes);
        EXPECT_EQ(load(), marks);
    }
}

TEST_F(BreakpointFile, ANewerOneIsNeitherReadNorReplaced) {
    folder.write(file, R"({"format": 2})");
    EXPECT_EQ(load(), DebugMarks());
    EXPECT_EQ(problems.at(0).code(), "format");
    EXPECT_FALSE(saveDebugMarks(folder.path(), marks, finder));
    EXPECT_EQ(folder.read(file), R"({"format": 2})");
}

TEST_F(BreakpointFile, DamageNeverPutsOneOutsideItsText) {
    ASSERT_TRUE(saveDebugMarks(folder.path(), marks, finder));
    const std::string whole = folder.read(file);
    Random random(3);
    for (int round = 0; round < 300; ++round) {
        folder.write(file, damaged(whole, random));
        for (const Breakpoint& breakpoint : load().breakpoints) {
            EXPECT_LE(breakpoint.offset, text.size());
        }
    }
}

} // namespace
} // namespace cantrip
