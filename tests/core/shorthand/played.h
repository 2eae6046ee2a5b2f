// Plays object scripts on the real stage, and gives what happened as one text.
#pragma once

#include "core/stage/stage.h"
#include "core/syntax/object_text.h"

#include <gmock/gmock.h>

#include <format>

namespace cantrip {

struct Play {
    /// Documents and their texts. Each object script gets an object of its name, and a .pseudo file is a module.
    std::vector<std::pair<std::string, std::string>> files;
    /// More entries of the scene, each with a comma before it.
    std::string objects;
    int ticks = 1;
};

/// What was printed, with `|` between the lines. An error is "line:column code", and a failure starts with "fails".
inline std::string played(const Play& play) {
    StageFiles files;
    std::string objects;
    for (const auto& [document, text] : play.files) {
        const bool isModule = document.ends_with(".pseudo");
        (isModule ? files.modules : files.objectScripts).push_back(makeSource(document, text));
        if (!isModule) {
            objects += std::format(R"({}{{"name": "{}", "script": "{}"}})", objects.empty() ? "" : ",",
                                   scriptNameOf(document), document);
        }
    }
    std::string told;
    const auto tell = [&](std::string_view line) { told.append(told.empty() ? "" : "|").append(line); };
    const auto placeOf = [](const Diagnostic& each) {
        return std::format("{}:{} {}", each.position().line, each.position().column, each.code());
    };
    Stage stage(readScene(makeSource("a.scene.json", R"({"format": 1, "objects": [)" + objects + play.objects + "]}")),
                files, {.dt = 1, .print = tell, .report = [&](const Failure& failure, std::string_view /*object*/) {
                            tell("fails " + placeOf(failure.diagnostic));
                        }});
    for (const Diagnostic& each : stage.problems()) {
        if (each.severity == Severity::Error) {
            tell(placeOf(each));
        }
    }
    stage.start();
    for (int tick = 0; tick < play.ticks; ++tick) {
        stage.tick();
    }
    return told;
}

/// On an object called "me", with a door to its north and two lamps to its east.
inline std::string played(const std::string& script, int ticks = 1) {
    return played({{{"me.object", script}},
                   R"(, {"name": "door", "position": [0, 0, 5]}, {"name": "lamp", "position": [3, 0, 0]},
                        {"name": "lamp", "position": [6, 0, 0]})",
                   ticks});
}

} // namespace cantrip
