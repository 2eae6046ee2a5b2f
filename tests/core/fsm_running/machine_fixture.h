#pragma once

#include "core/fsm/saved_game.h"
#include "tests/core/vm/game_fixture.h"

namespace cantrip {

class MachineTest : public GameTest {
protected:
    /// From the members of its file. In them `'` stands for a script's quote.
    static SourcePtr file(std::string document, std::string_view members) {
        std::string text = R"({"format": 1, "domain": "Actor", )";
        for (const char each : members) {
            text += each == '\'' ? "\\\"" : std::string(1, each);
        }
        return makeSource(std::move(document), text + '}');
    }

    Machine create(std::string_view members, std::string_view subMachine = {}) {
        const MachineType type(runtime(), file("main.fsm.json", members),
                               [&](const std::string& document) { return file(document, subMachine); });
        for (const Diagnostic& diagnostic : type.diagnostics()) {
            EXPECT_EQ(diagnostic.severity, Severity::Warning) << render(diagnostic, Language::English);
        }
        return type.create(hero);
    }

    void start(std::string_view members, std::string_view subMachine = {}) {
        machine = create(members, subMachine);
        EXPECT_TRUE(machine.start());
    }

    std::string tick(int times = 1) {
        for (int done = 0; done < times; ++done) {
            runtime().tick(1);
        }
        return takeLog();
    }

    template <class T>
    static std::string whyNot(const Result<T>& result) {
        return result ? "done" : result.refusal().text(Language::English);
    }

    Machine machine;
};

} // namespace cantrip
