// Simulates a machine that is written in the test.
#pragma once

#include "core/catalogue/catalogue_file.h"
#include "core/debug/row_label.h"
#include "core/debug/simulation.h"

#include <gmock/gmock.h>

namespace cantrip {

class SimulationTest : public testing::Test {
protected:
    /// From the members of its file. In them `'` stands for a script's quote.
    static SourcePtr file(std::string document, std::string_view members) {
        std::string text = R"({"format": 1, )";
        for (const char each : members) {
            text += each == '\'' ? "\\\"" : std::string(1, each);
        }
        return makeSource(std::move(document), text + '}');
    }

    Rehearsal rehearsalOf(std::string_view members, std::string_view subMachine = {}) {
        Diagnostics problems;
        CatalogueDraft draft;
        readCatalogue(
            makeSource("c", R"({"format": 1, "types": [{"name": "Unit", "fields": [{"name": "hp", "type": "int"}]}],
            "domains": [{"name": "Actor", "parameters": [{"name": "self", "type": "Unit"}]}]})"),
            draft, problems);
        Rehearsal rehearsal{
            .library = std::make_shared<const Library>(buildCatalogue(draft, problems), std::vector<SourcePtr>()),
            .script = file("main.fsm.json", members),
            .commonParameters = {{"self", Record{"Unit", {{"hp", 100}}}}},
            .dt = 1,
            .traceCapacity = 10'000,
            .recordCapacity = 10'000,
            .print = [this](std::string_view line, double /*time*/) { printed.emplace_back(line); }};
        rehearsal.machine = checkMachine(rehearsal.script, *rehearsal.library,
                                         [&](const std::string& document) { return file(document, subMachine); });
        for (const Diagnostic& each : rehearsal.machine->allDiagnostics()) {
            EXPECT_EQ(each.severity, Severity::Warning) << render(each, Language::English);
        }
        return rehearsal;
    }

    void start(std::string_view members, std::string_view subMachine = {}) {
        simulation = std::make_unique<Simulation>(rehearsalOf(members, subMachine));
        simulation->start();
    }

    void tick(int times = 1) const {
        for (int done = 0; done < times; ++done) {
            simulation->tick();
        }
    }

    /// Of the last tick: `anyState`'s, then each state's.
    std::vector<Verdict> verdicts(std::string_view document = "main.fsm.json") const {
        return simulation->history().verdicts(document, simulation->history().tickCount() - 1);
    }

    std::vector<std::string> briefs(std::string_view document = "main.fsm.json") const {
        std::vector<std::string> all;
        for (const Verdict& each : verdicts(document)) {
            all.push_back(each.brief.english);
        }
        return all;
    }

    std::unique_ptr<Simulation> simulation;
    std::vector<std::string> printed;
};

} // namespace cantrip
