// Huge and odd scripts. Each takes about a second at most; work that grew with the square of the size would take
// minutes, and run into the tests' time limit.
#include "tests/core/check/checker_fixture.h"

namespace cantrip {
namespace {

using testing::IsEmpty;

constexpr std::size_t nearlyTheLimit = 4'000'000;

/// Copies of the pattern, with `#` as each one's number and `$` as the next.
std::string repeated(std::string_view pattern, std::size_t bytes) {
    std::string text;
    for (int number = 0; text.size() < bytes; ++number) {
        for (const char each : pattern) {
            text +=
                each == '#' || each == '$' ? std::to_string(each == '#' ? number : number + 1) : std::string(1, each);
        }
    }
    return text;
}

/// Each variable is given the next, so the float at the end must travel all the way back to v0.
std::string backwardChain(int variables) {
    std::string text;
    for (int number = 0; number < variables; ++number) {
        text += 'v' + std::to_string(number) + "=v" + std::to_string(number + 1) + ';';
    }
    return text + 'v' + std::to_string(variables) + "=0.5;";
}

TEST_F(Checker, TakesFlatChainsAsLongAsAScript) {
    EXPECT_THAT(check("1" + repeated(" + 1", nearlyTheLimit)).diagnostics, IsEmpty());
    EXPECT_THAT(check("true" + repeated(" and true", nearlyTheLimit)).diagnostics, IsEmpty());
    EXPECT_THAT(check("Vector(1, 0, 0)" + repeated(".direction", nearlyTheLimit)).diagnostics, IsEmpty());
    EXPECT_THAT(check("if (true) { }" + repeated(" else if (false) { }", nearlyTheLimit)).diagnostics, IsEmpty());
}

TEST_F(Checker, TakesTheDeepestNesting) {
    EXPECT_THAT(check(repeated("Abs(", 4 * 256) + "1" + std::string(256, ')')).diagnostics, IsEmpty());
    EXPECT_THAT(check(repeated("Later({", 7 * 128) + repeated("})", 2 * 128)).diagnostics, IsEmpty());
}

TEST_F(Checker, CarriesATypeBackThroughHundredsOfVariables) {
    const Diagnostics found = check("Damage(v0);" + backwardChain(500)).diagnostics;
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].code(), "type");
}

TEST_F(Checker, LeavesEndlessChainsOfVariablesToBeCheckedWhileRunning) {
    EXPECT_THAT(check(backwardChain(100'000)).diagnostics, IsEmpty());
    EXPECT_THAT(check(repeated("function F#() {" + backwardChain(1500) + "}", 3'900'000)).diagnostics, IsEmpty());
}

TEST_F(Checker, FindsWaitsThroughALongChainOfCalls) {
    const std::string chain = repeated("function F#() { F$() }", 2'000'000);
    const std::string last = chain.substr(chain.rfind('F'), chain.rfind('(') - chain.rfind('F'));
    const Diagnostics found = check("Finally({ }, F0());" + chain + "function " + last + "() { Wait(1) }").diagnostics;
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].code(), "cannot-wait");
}

TEST_F(Checker, ReportsOnlyTheFirstOfCountlessMistakes) {
    for (const std::string& text : {
             repeated("function F#() { unknown }", nearlyTheLimit),
             repeated("v# = 1;", 1'000'000) + repeated("w#;", 1'000'000),
             "function F(" + repeated("p#,", 1'000'000) + "last) { }" + repeated("function G#() { F() }", 3'000'000),
             repeated("\"\n\n", nearlyTheLimit),
         }) {
        const Diagnostics found = check(text).diagnostics;
        ASSERT_EQ(found.size(), maxDiagnosticsPerSource) << text.substr(0, 40);
        EXPECT_LT(found.back().text(Language::English).size(), 2000U);
    }
}

TEST_F(Checker, RefusesNoiseOfAnyOneToken) {
    for (const char* token : {"(", ")", "{", "if ", "if (a)\n", "[ ", "function ", "F(a: list<", "else "}) {
        EXPECT_TRUE(hasErrors(check(repeated(token, 1'000'000)).diagnostics)) << token;
    }
}

} // namespace
} // namespace cantrip
