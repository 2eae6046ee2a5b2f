// The cases' scripts, changed at random, are programs that nobody has seen.
#include "core/base/random.h"
#include "core/syntax/parser.h"
#include "tests/cases/case_runner.h"
#include "tests/support/damage.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace cantrip {
namespace {

class Mutations : public testing::Test {
protected:
    const Case& anyCase() { return allCases()[random.below(allCases().size())]; }

    /// The text with one expression or statement replaced by another, from the same script or any.
    std::string grafted(const std::string& text) {
        const SyntaxTree host = parse(makeSource("host", text));
        const SyntaxTree donor =
            parse(makeSource("donor", random.below(2) == 0 ? text : anyCase().section("main.pseudo")));
        const Range cut = host.range(static_cast<NodeId>(random.below(host.size())));
        const Range graft = donor.range(static_cast<NodeId>(random.below(donor.size())));
        return std::string(text).replace(cut.begin, cut.size(), donor.source()->text(graft));
    }

    /// Small limits, so that a script made endless is over quickly.
    static LibraryPtr tightLibrary() {
        const Limits limits{.steps = 2000, .stringBytes = 4096, .listItems = 1000, .heapBytes = 1U << 20U};
        const Case withCatalogue{.sections = {{"main.pseudo", ""}, {"args", "--catalogue catalogue.json"}}};
        return std::make_shared<const Library>(prepare(withCatalogue).library->sharedCatalogue(),
                                               std::vector<SourcePtr>(), LibraryOptions{limits});
    }

    /// Run with --gtest_shuffle --gtest_repeat=N for other seeds.
    Random random{GTEST_FLAG_GET(shuffle) ? static_cast<std::uint64_t>(testing::UnitTest::GetInstance()->random_seed())
                                          : 1};
    const LibraryPtr library = tightLibrary();
};

TEST_F(Mutations, AnyBytesParsePrintBackAndCheck) {
    for (int round = 0; round < 20'000; ++round) {
        std::string text = damaged(grafted(anyCase().section("main.pseudo")), random);
        if (round % 4 == 0) {
            text.resize(random.below(text.size() + 1));
        }
        const SourcePtr source = makeSource("damaged", text);
        const CheckedSource checked = checkScript(source, *library);
        ASSERT_EQ(checked.tree->print(), text);
        ASSERT_TRUE(std::ranges::is_sorted(checked.diagnostics, {}, [](const auto& each) { return each.range.begin; }));
        for (const Diagnostic& each : checked.diagnostics) {
            ASSERT_TRUE(each.range.begin <= each.range.end && each.range.end <= text.size()) << text;
            ASSERT_THAT(render(each, Language::Chinese), testing::StartsWith("damaged:")) << text;
        }
        const bool brokenModule = hasErrors(checkDisabledModule(source, *library).diagnostics);
        ASSERT_TRUE(brokenModule || checked.tree->diagnostics().empty()) << text;
    }
}

TEST_F(Mutations, TracingChangesNothingThatAScriptDoes) {
    int ran = 0;
    for (int round = 0; round < 12'000; ++round) {
        const std::string text = grafted(anyCase().section("main.pseudo"));
        Rehearsal rehearsal{.library = library, .script = makeSource("grafted", text), .dt = 1, .ticks = 12};
        rehearsal.commonParameters = {{"level", 2}, {"target", Record{"Unit", {{"hp", 9}, {"name", "Slime"}}}}};
        const Transcript plain = perform(rehearsal, false);
        if (plain.errors.empty()) {
            const Transcript traced = perform(rehearsal, true);
            ASSERT_EQ(plain.output, traced.output) << text;
            ASSERT_EQ(plain.failures, traced.failures) << text;
            ++ran;
        }
    }
    EXPECT_GT(ran, 2000);
}

} // namespace
} // namespace cantrip
