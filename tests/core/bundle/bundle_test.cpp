#include "core/bundle/cell_id.h"
#include "core/bundle/loaded_bundle.h"
#include "core/check/row.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

BundledScript cell(std::string_view key, const std::string& text, RowValues row) {
    return {std::make_shared<const Source>(SourceId{"Skill.xlsx", cellPart("Skill", key, "OnCast")}, text),
            {.row = *rowOf(std::move(row))}};
}

std::string sample() {
    return writeBundle(
        {"Keep",
         {makeSource("rules.pseudo", "function Twice(n) { return n * 2 }")},
         {cell("7", "Print(Twice(row.Damage), \" \", row.Speed / 4)", {{"Damage", 21}, {"Speed", 2.0}}),
          cell("a\\,b,2", "Print(row.Name, row.On)", {{"Name", "火\n\"球"}, {"On", true}}),
          {makeSource("a.pseudo", "Print(\"file\")")}},
         {makeSource("m.fsm.json",
                     R"({"format": 1, "start": "A", "states": [{"name": "A", "machine": "n.fsm.json"}]})"),
          makeSource("n.fsm.json",
                     R"json({"format": 1, "start": "B", "states": [{"name": "B", "enter": "Print(1)"}]})json")}});
}

TEST(Bundles, AGameFetchesScriptsByTableKeyAndColumn) {
    std::vector<std::string> printed;
    Runtime runtime(Registry(), {.print = [&](std::string_view line) { printed.emplace_back(line); }});
    LoadedBundle scripts(runtime, *readBundle(sample()));
    EXPECT_TRUE(scripts.compileAll().empty());
    scripts.cell("Skill", 7, "OnCast")->run();
    scripts.cell("Skill", {"a,b", 2}, "OnCast")->run();
    scripts.script("a.pseudo")->run();
    Machine machine = scripts.machine("m.fsm.json")->create();
    EXPECT_TRUE(machine.start());
    EXPECT_THAT(printed, ElementsAre("42 0.5", "火\n\"球true", "file", "1"));
    EXPECT_EQ(scripts.cell("Skill", "7", "OnCast"), scripts.cell("Skill", 7, "OnCast"));
    EXPECT_EQ(scripts.cell("Skill", "a,b,2", "OnCast"), nullptr);
    EXPECT_EQ(scripts.script("rules.pseudo"), nullptr);
    EXPECT_EQ(scripts.machine("a.pseudo"), nullptr);
}

TEST(Bundles, WritingWhatWasReadGivesTheSameBytesWhateverTheLineEnds) {
    std::string windows = "\xEF\xBB\xBF";
    for (const char each : sample()) {
        windows += each == '\n' ? "\r\n" : std::string(1, each);
    }
    EXPECT_EQ(writeBundle(*readBundle(windows)), sample());
}

TEST(Bundles, OneThatIsCutAnywhereIsRefused) {
    const std::string whole = sample();
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        EXPECT_FALSE(readBundle(whole.substr(0, size))) << size;
    }
}

TEST(Bundles, ARefusalNamesItsCause) {
    const auto why = [](std::string_view from, std::string_view to) {
        std::string bytes = sample();
        return readBundle(bytes.replace(bytes.find(from), from.size(), to)).refusal().text(Language::English);
    };
    EXPECT_THAT(why(R"("format":1)", R"("format":2)"), HasSubstr("Update Cantrip"));
    EXPECT_THAT(why("21", "[21]"), HasSubstr("damaged on line 3"));
    EXPECT_THAT(why("cantrip-bundle", "other"), HasSubstr("not a bundle"));
}

} // namespace
} // namespace cantrip
