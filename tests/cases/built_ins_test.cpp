// What the catalogue shows of each built-in.
#include "tests/cases/case_runner.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace cantrip {
namespace {

using testing::IsEmpty;

bool inBothLanguages(const Help& help) {
    const auto beyondAscii = [](char byte) { return (byte & 0x80) != 0; };
    return !help.english.empty() && std::ranges::any_of(help.chinese, beyondAscii);
}

TEST(BuiltIns, HaveHelpAndAPathInBothLanguages) {
    EXPECT_EQ(builtInMethods().size(), static_cast<std::size_t>(BuiltIn::Argument));
    for (const Method& method : builtInMethods()) {
        EXPECT_TRUE(inBothLanguages(method.help)) << method.name;
        EXPECT_TRUE(inBothLanguages(method.path)) << method.name;
    }
}

TEST(BuiltIns, HaveASampleThatUsesThemAndRuns) {
    const auto library = std::make_shared<const Library>(std::make_shared<const Catalogue>(), std::vector<SourcePtr>());
    for (const Method& method : builtInMethods()) {
        SCOPED_TRACE(method.name + ": " + method.sample);
        const SourcePtr sample = makeSource("sample", method.sample);
        const auto machine = std::make_shared<const MachineContext>(MachineContext{.states = {"Patrol"}});
        const CheckedSource checked =
            checkScript(sample, *library, {.machine = method.usesMachine ? machine : nullptr});
        EXPECT_THAT(checked.names, testing::Contains(testing::Field(&NameUse::method, &method)));
        EXPECT_FALSE(hasErrors(checked.diagnostics));
        if (!method.usesMachine) {
            EXPECT_THAT(perform({library, sample}, false).wording, IsEmpty());
        }
    }
}

TEST(BuiltIns, AreEachCalledBySomeCaseUnderEveryName) {
    for (const Method& method : builtInMethods()) {
        std::vector<std::string> names = method.aliases;
        names.push_back(method.name);
        for (const std::string& name : names) {
            const auto calls = [&](const Case& each) { return each.sections.at("main.pseudo").contains(name + '('); };
            EXPECT_TRUE(std::ranges::any_of(allCases(), calls)) << name;
        }
    }
}

} // namespace
} // namespace cantrip
