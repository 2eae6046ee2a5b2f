// A stage whose scene and scripts a test gives as text.
#pragma once

#include "core/stage/stage.h"

#include <gmock/gmock.h>

#include <map>
#include <optional>
#include <utility>

namespace cantrip {

class StageTest : public testing::Test {
public:
    using Lines = std::vector<std::string>;

    void start(const std::string& objects, const std::map<std::string, std::string>& texts) {
        StageFiles files;
        for (const auto& [document, text] : texts) {
            (document.ends_with(".object") ? files.objectScripts : files.machines)
                .push_back(makeSource(document, text));
        }
        options.print = [this](std::string_view line) { printed_.emplace_back(line); };
        options.report = [this](const Failure& failure, std::string_view object) {
            printed_.push_back(std::string(object) + " fails: " + std::string(failure.diagnostic.code()));
        };
        stage = std::make_unique<Stage>(
            readScene(makeSource("a.scene.json", R"({"format": 1, "objects": [)" + objects + "]}")), files, options);
        for (const Diagnostic& each : stage->problems()) {
            EXPECT_NE(each.severity, Severity::Error) << render(each, Language::English);
        }
        stage->start();
    }
    /// Two objects that carry s.object.
    void startTwo(const std::string& script) {
        start(R"({"name": "a", "script": "s.object"}, {"name": "b", "script": "s.object"})", {{"s.object", script}});
    }

    void tick(int count = 1) const {
        for (; count > 0; --count) {
            stage->tick();
        }
    }
    bool submit(ThingId thing, const std::string& text, const std::string& document = "s.object") const {
        return !hasErrors(stage->submit(thing, makeSource(document, text)));
    }
    ThingView seen(ThingId thing) const { return stage->view().things.at(thing - 1); }
    /// With the failures, since the last time.
    Lines printed() { return std::exchange(printed_, {}); }

    StageOptions options{.dt = 1};
    std::unique_ptr<Stage> stage;

private:
    Lines printed_;
};

} // namespace cantrip
