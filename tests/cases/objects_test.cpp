// Makes a test of each case in objects/, whose files are as case_file.h says. What runs is main.scene.json, or else one
// object for each `NAME.object` in the order of their names. A failure is `OBJECT CODE`, or the code alone if it has no
// object. Each case is also recorded, and the replay must print the same.
#include "core/debug/rehearsal.h"
#include "core/debug/run_comparison.h"
#include "core/debug/scene_replay.h"
#include "core/json/json.h"
#include "core/project/project_stage.h"
#include "core/record/recorder.h"
#include "core/stage/playing.h"
#include "tests/cases/case_file.h"
#include "tests/support/scratch_folder.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace cantrip {
namespace {

using testing::ElementsAreArray;

struct Played {
    std::string output;
    std::vector<std::string> errors;
    std::vector<std::string> failures;
    std::string wording;
    std::string recording;
};

ProjectPtr projectOf(const Case& given) {
    const ScratchFolder folder;
    std::string objects;
    for (const auto& [name, text] : given.sections) {
        if (name.contains('.') && name != "main.pseudo") {
            folder.write(name, text);
        }
        if (name.ends_with(".object")) {
            objects += (objects.empty() ? R"({"name": )" : R"(, {"name": )") +
                       quoteJson(name.substr(0, name.find('.'))) + R"(, "script": )" + quoteJson(name) + "}";
        }
    }
    if (!given.sections.contains("main.scene.json")) {
        folder.write("main.scene.json", R"({"format": 1, "objects": [)" + objects + "]}");
    }
    return *Project::open(folder / "main.scene.json", {.scripts = OpenOptions::Scripts::UnderPath});
}

Played play(const Case& given, const Project& project, bool recorded) {
    Played played;
    StageOptions options;
    std::optional<std::uint64_t> ticks;
    const std::vector<std::string> words = given.arguments();
    for (std::size_t index = 0; index < words.size(); index += 2) {
        if (words[index] == "--dt") {
            options.dt = std::stod(words.at(index + 1));
        } else if (words[index] == "--ticks") {
            ticks = std::stoull(words.at(index + 1));
        } else {
            throw std::invalid_argument("unknown option " + words[index]);
        }
    }
    options.print = [&](std::string_view line) { played.output.append(line).append("\n"); };
    options.report = [&](const Failure& failure, std::string_view object) {
        played.failures.push_back(std::string(object) + (object.empty() ? "" : " ") +
                                  std::string(failure.diagnostic.code()));
        played.wording += render(failure, Language::English) + failure.diagnostic.text(Language::Chinese) + '\n';
    };
    const Scene& scene = *project.findScene("main.scene.json")->scene;
    Stage stage(scene, stageFilesOf(project), options);
    for (const Diagnostic& each : stage.problems()) {
        if (each.severity == Severity::Error) {
            played.errors.push_back(each.source->id().document + ' ' + std::string(each.code()));
            played.wording += render(each, Language::English);
        }
    }
    std::optional<Recorder> recorder;
    if (recorded) {
        recorder.emplace(stage.runtime(),
                         RecorderOptions{.write = [&](std::string_view lines) { played.recording += lines; }});
    }
    if (const std::optional<Failure> endless = playThrough(stage, scene, options.dt, ticks)) {
        options.report(*endless, {});
    }
    recorder.reset();
    return played;
}

std::string replay(const std::string& text) {
    const SourcePtr file = makeSource("main.run.jsonl", text);
    const Recording recording = readRecording(file);
    EXPECT_THAT(recording.problems, testing::IsEmpty());
    std::vector<std::vector<std::string>> lines;
    for (const RecordedRunPtr& run : recording.runs) {
        Rehearsal rehearsal = asRecorded(run);
        rehearsal.recordCapacity = 1'000'000;
        rehearsal.print = [&own = lines.emplace_back()](std::string_view line, double /*time*/) {
            own.emplace_back(line);
        };
        const RehearsalResult result = rehearse(rehearsal);
        if (!result.recorded) {
            ADD_FAILURE() << render(result.diagnostics.at(0), Language::English);
        } else if (const RunComparison comparison = compareRuns(run, result.recorded);
                   !comparison.differences.empty()) {
            ADD_FAILURE() << run->script->source->label() << ": " << comparison.firstDifference(Language::English);
        }
    }
    return interleaveOutput(*file, lines);
}

class SceneTest : public testing::Test {
public:
    explicit SceneTest(const Case& given) : case_(given) {}

    void TestBody() override {
        const testing::ScopedTrace place(case_.file.c_str(), case_.line, case_.name);
        const ProjectPtr project = projectOf(case_);
        const Played played = play(case_, *project, false);
        SCOPED_TRACE(played.wording);
        EXPECT_EQ(played.output.substr(0, played.output.find_last_not_of('\n') + 1), case_.section("stdout"));
        EXPECT_THAT(played.errors, ElementsAreArray(case_.lines({"error"})));
        EXPECT_THAT(played.failures, ElementsAreArray(case_.lines({"failure"})));
        // What meets a limit is too long to record.
        if (played.errors.empty() && case_.file.stem() != "limits") {
            const Played recorded = play(case_, *project, true);
            EXPECT_EQ(recorded.output, played.output);
            EXPECT_EQ(replay(recorded.recording), played.output);
        }
    }

private:
    const Case& case_;
};

[[maybe_unused]] const bool registered = [] {
    static const std::vector<Case> cases = casesIn(casesFolder() / "objects");
    for (const Case& each : cases) {
        std::string name = each.name;
        std::ranges::replace_if(name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
        testing::RegisterTest(("objects_" + each.file.stem().string()).c_str(), name.c_str(), nullptr, nullptr,
                              each.file.string().c_str(), each.line, [&each] { return new SceneTest(each); });
    }
    return true;
}();

} // namespace
} // namespace cantrip
