// Makes a test of each case, named after its file and itself.
#include "tests/cases/case_runner.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace cantrip {
namespace {

testing::Matcher<std::vector<std::string>> areMessages(const std::vector<std::string>& wanted) {
    std::vector<testing::Matcher<std::string>> each;
    for (const std::string& message : wanted) {
        const bool hasPlace = message.contains(' ');
        each.push_back(hasPlace ? testing::Matcher<std::string>(message) : testing::EndsWith(' ' + message));
    }
    return testing::ElementsAreArray(each);
}

class CaseTest : public testing::Test {
public:
    explicit CaseTest(const Case& given) : case_(given) {}

    void TestBody() override {
        const testing::ScopedTrace place(case_.file.c_str(), case_.line, case_.section("main.pseudo"));
        const bool isMachine = case_.sections.contains("main.fsm.json");
        const Rehearsal rehearsal = isMachine ? Rehearsal() : prepare(case_);
        for (const bool traced : {false, true}) {
            const Transcript shown = isMachine ? performMachine(case_, traced) : perform(rehearsal, traced);
            SCOPED_TRACE((traced ? "with tracing\n" : "without tracing\n") + shown.wording);
            EXPECT_EQ(shown.output, case_.section("stdout"));
            EXPECT_THAT(shown.errors, areMessages(case_.lines({"error", "later-errors"})));
            EXPECT_THAT(shown.failures, areMessages(case_.lines({"failure", "later-failures"})));
            EXPECT_THAT(shown.warnings, areMessages(case_.lines({"warnings"})));
        }
    }

private:
    const Case& case_;
};

std::string testName(const Case& given) {
    std::string name = given.name;
    std::ranges::replace_if(name, [](unsigned char each) { return std::isalnum(each) == 0; }, '_');
    return name;
}

[[maybe_unused]] const bool registered = [] {
    for (const Case& each : allCases()) {
        testing::RegisterTest(each.file.stem().string().c_str(), testName(each).c_str(), nullptr, nullptr,
                              each.file.string().c_str(), each.line, [&each] { return new CaseTest(each); });
    }
    return true;
}();

TEST(CaseFiles, AreFoundAndNameEachCaseOnce) {
    std::set<std::pair<std::filesystem::path, std::string>> names;
    for (const Case& each : allCases()) {
        EXPECT_TRUE(names.emplace(each.file, testName(each)).second) << each.file << ": " << each.name;
    }
    EXPECT_GT(names.size(), 800U);
}

} // namespace
} // namespace cantrip
