// A small game whose methods write what happens to a log.
#pragma once

#include "core/vm/runtime.h"

#include <gmock/gmock.h>

namespace cantrip {

enum class Element : std::uint8_t { Fire = 3, Ice = 7, Unlisted = 9 };

struct Unit : GameObject {
    std::string name;
    int hp = 100;
};

struct Boss : Unit {
    int phase = 1;
};

class GameTest : public testing::Test {
protected:
    GameTest() {
        hero.name = "hero";
        slime.name = "slime";
        game.type<Unit>("Unit").field("name", &Unit::name).writableField("hp", &Unit::hp);
        game.type<Boss, Unit>("Boss").field("phase", &Boss::phase);
        game.enumeration<Element>("Element", {{"Fire", Element::Fire}, {"Ice", Element::Ice}});
        game.domain("Actor").parameter<Unit*>("self");
        game.domain("Skill", "Actor").parameter<Unit*>("target").parameter<int>("level");
        // Collecting at every chance shows up any value that the collector cannot see.
        options.garbageBytes = 0;
        options.print = [this](std::string_view line) { log.emplace_back(line); };
        options.report = [this](const Failure& failure) {
            log.push_back('[' + std::string(failure.diagnostic.code()) + ']');
            reports.push_back(failure);
        };
    }

    /// Made on first use, so a test registers its methods before.
    Runtime& runtime() {
        if (!owned) {
            owned = std::make_unique<Runtime>(game, options);
        }
        return *owned;
    }

    Script load(std::string text, std::string domain = "Skill") {
        Script script = runtime().load("test.pseudo", std::move(text), {std::move(domain)});
        for (const Diagnostic& diagnostic : script.diagnostics()) {
            EXPECT_EQ(diagnostic.severity, Severity::Warning) << render(diagnostic, Language::English);
        }
        return script;
    }

    cantrip::Run run(std::string text) { return load(std::move(text)).run(hero, slime, 2); }

    /// The log since it was last taken, joined with `|`.
    std::string takeLog() {
        std::string text;
        for (const std::string& line : std::exchange(log, {})) {
            text += (text.empty() ? "" : "|") + line;
        }
        return text;
    }

    std::string outputOf(std::string text) {
        run(std::move(text));
        return takeLog();
    }

    Unit hero;
    Unit slime;
    Registry game;
    RuntimeOptions options;
    std::vector<std::string> log;
    std::vector<Failure> reports;
    std::unique_ptr<Runtime> owned;
};

} // namespace cantrip
