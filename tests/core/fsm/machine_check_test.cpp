// What the case files cannot show: the checked machine itself, and files that nobody would write.
#include "core/catalogue/catalogue_file.h"
#include "core/fsm/machine_check.h"
#include "tests/support/damage.h"

#include <gmock/gmock.h>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

CataloguePtr makeCatalogue() {
    CatalogueDraft draft;
    Diagnostics problems;
    readCatalogue(makeSource("catalogue", R"({"format": 1, "domains": [
        {"name": "Actor", "parameters": [{"name": "self", "type": "int"}]},
        {"name": "Quest", "parameters": [{"name": "stage", "type": "int"}]},
        {"name": "Escort", "extends": "Quest", "parameters": [{"name": "self", "type": "int"}]}]})"),
                  draft, problems);
    return buildCatalogue(draft, problems);
}

class MachineChecks : public testing::Test {
public:
    CheckedMachinePtr check(const std::string& text) {
        return checkMachine(makeSource("main", text), library, [&](const std::string& document) {
            ++loads;
            return files.contains(document) ? makeSource(document, files[document]) : nullptr;
        });
    }

    static std::vector<std::string_view> codes(const CheckedMachinePtr& machine) {
        std::vector<std::string_view> all;
        for (const Diagnostic& each : machine->allDiagnostics()) {
            all.push_back(each.code());
        }
        return all;
    }

    static std::string holding(const std::string& first, const std::string& second) {
        return R"({"format": 1, "start": "A", "states": [{"name": "A", "transitions": [{"to": "B"}], "machine": ")" +
               first + R"("}, {"name": "B", "machine": ")" + second + R"("}]})";
    }

    /// Machines "1" to "N", each of which uses the next twice.
    void writeChain(std::size_t length) {
        for (std::size_t level = 1; level <= length; ++level) {
            const std::string next = level < length ? std::to_string(level + 1) : "";
            files[std::to_string(level)] = holding(next, next);
        }
    }

    const Library library{makeCatalogue(), {}};
    std::map<std::string, std::string> files;
    std::size_t loads = 0;
};

TEST_F(MachineChecks, GiveEverySlotTheDomainThatServesThemAll) {
    const CheckedMachinePtr machine = check(R"~({"format": 1, "start": "A", "onStart": "Print(1)", "states": [
        {"name": "A", "enter": "Print(self)", "transitions": [{"to": "A", "when": "stage > 1"}]}]})~");
    EXPECT_THAT(codes(machine), IsEmpty());
    EXPECT_EQ(machine->domain, library.catalogue().findDomain("Escort"));
    ASSERT_EQ(machine->parts.size(), 3U);
    for (const auto& [part, slot] : machine->parts) {
        const bool isCondition = part.ends_with(".when");
        EXPECT_EQ(slot.checked.domain, machine->domain) << part;
        EXPECT_THAT(slot.options,
                    testing::FieldsAre("Escort", isCondition ? "bool" : "", machine->context, isCondition, testing::_));
    }
}

TEST_F(MachineChecks, SuggestTheStateThatWasMeant) {
    const Diagnostics found = check(R"({"format": 1, "start": "Atack", "states": [{"name": "Attack"}]})")->diagnostics;
    ASSERT_EQ(found.size(), 1U);
    EXPECT_THAT(found[0].text(Language::English), testing::EndsWith("Did you mean Attack?"));
}

TEST_F(MachineChecks, KnowTheTargetsOfGoToWhateverTheOrderOfStates) {
    const CheckedMachinePtr machine = check(R"~({"format": 1, "start": "Z", "states": [
        {"name": "Z", "enter": "GoTo(\"M\")"}, {"name": "A", "enter": "GoTo(\"Z\")"},
        {"name": "M", "enter": "GoTo(\"A\")"}]})~");
    EXPECT_THAT(codes(machine), IsEmpty());
    EXPECT_THAT(machine->context->states, ElementsAre("A", "M", "Z"));
}

TEST_F(MachineChecks, CheckEachSubMachineOnce) {
    writeChain(deepestMachines - 1);
    const CheckedMachinePtr machine = check(holding("1", "./1"));
    EXPECT_THAT(codes(machine), IsEmpty());
    EXPECT_EQ(loads, deepestMachines - 1);
    EXPECT_EQ(machine->levels, deepestMachines);
    EXPECT_EQ(machine->subMachines.at(0), machine->subMachines.at(1));
}

TEST_F(MachineChecks, RefuseNestingThatIsTooDeepWhicheverWayItIsReached) {
    writeChain(1000);
    EXPECT_THAT(codes(check(holding("1", ""))), ElementsAre("limit", "limit"));
    EXPECT_LT(loads, deepestMachines);
    writeChain(deepestMachines);
    EXPECT_THAT(codes(check(holding("2", "1"))), ElementsAre("limit", "limit"));
}

TEST_F(MachineChecks, GiveUpOnAFloodOfMistakes) {
    std::string states;
    for (std::size_t index = 1; index < mostMachineEntries; ++index) {
        states +=
            R"(, {"enter": "Nope", "transitions": [{"to": "Nowhere"}], "name": "S)" + std::to_string(index) + "\"}";
    }
    const CheckedMachinePtr machine = check(R"({"format": 1, "start": "A", "states": [{"name": "A"})" + states + "]}");
    EXPECT_TRUE(hasErrors(machine->diagnostics));
    EXPECT_LT(machine->diagnostics.size(), 2000U);
}

TEST_F(MachineChecks, FindTheCycleInTheLargestMachine) {
    std::string states;
    for (std::size_t index = 0; index < mostMachineEntries; ++index) {
        states += std::string(index == 0 ? "" : ", ") + R"({"name": ")" + std::to_string(index) +
                  R"(", "transitions": [{"mode": "stacked", "to": ")" +
                  std::to_string((index + 1) % mostMachineEntries) + "\"}]}";
    }
    EXPECT_THAT(codes(check(R"({"format": 1, "start": "0", "states": [)" + states + "]}")),
                ElementsAre("stacked-cycle"));
}

TEST_F(MachineChecks, TakeAnyBytes) {
    const std::string sound = R"~({"format": 1, "domain": "Actor", "start": "A", "onStart": "GoTo(\"C\")",
        "variables": [{"name": "hp", "type": "int", "value": 9}],
        "states": [{"name": "A", "machine": "1", "check": "manually", "update": "CheckTransitions()",
                    "transitions": [{"to": "B", "when": "hp < self", "mode": "stacked"}, {"on": "Hit", "do": "hp -= 1"}]},
                   {"name": "B", "enter": ["Wait(1)", "hp += 1"]}, {"name": "C", "final": true}],
        "anyState": [{"to": "C", "on": "Die"}], "concurrent": [{"name": "R", "run": "Wait(1)", "repeat": true}]})~";
    writeChain(1);
    ASSERT_THAT(codes(check(sound)), IsEmpty());
    Random random(1);
    int withoutErrors = 0;
    for (int round = 0; round < 10'000; ++round) {
        const std::string text = damaged(sound, random);
        const Diagnostics found = check(text)->allDiagnostics();
        for (const Diagnostic& each : found) {
            ASSERT_LE(each.range.end, each.source->text().size()) << text;
            ASSERT_THAT(render(each, Language::Chinese), testing::StartsWith("main")) << text;
        }
        withoutErrors += hasErrors(found) ? 0 : 1;
    }
    EXPECT_GT(withoutErrors, 200);
}

} // namespace
} // namespace cantrip
