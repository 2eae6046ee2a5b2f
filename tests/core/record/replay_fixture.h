// Records the small game's runs to a file in memory, and replays them with no game.
#pragma once

#include "core/debug/describe.h"
#include "core/debug/rehearsal.h"
#include "core/record/recorder.h"
#include "core/record/recording_file.h"
#include "tests/core/vm/game_fixture.h"
#include "tests/support/transcript.h"

namespace cantrip {

class RecordingTest : public GameTest {
protected:
    void record(RecorderOptions chosen = {}) {
        chosen.write = [this](std::string_view lines) { file += lines; };
        recorder = std::make_unique<Recorder>(runtime(), std::move(chosen));
    }

    static Recording read(std::string text) { return readRecording(makeSource("test.run.jsonl", std::move(text))); }

    std::vector<RecordedRunPtr> closeAndRead() {
        recorder.reset();
        const Recording recording = read(file);
        for (const Diagnostic& problem : recording.problems) {
            ADD_FAILURE() << render(problem, Language::English);
        }
        return recording.runs;
    }

    /// With another text, against the whole of the game's catalogue. The output goes to the log.
    RehearsalResult replay(const RecordedRunPtr& recorded, const std::string& edited = {},
                           std::map<std::string, Value> commons = {}) {
        Rehearsal rehearsal = asRecorded(recorded);
        if (!edited.empty()) {
            Diagnostics problems;
            rehearsal.library =
                std::make_shared<const Library>(game.bind(problems)->catalogue, std::vector<SourcePtr>());
            rehearsal.script = makeSource("test.pseudo", edited);
        }
        rehearsal.commonParameters = std::move(commons);
        rehearsal.recordCapacity = rehearsal.traceCapacity = 100'000;
        rehearsal.print = [this](std::string_view line, double) { log.emplace_back(line); };
        log.clear();
        RehearsalResult result = rehearse(rehearsal);
        for (const Diagnostic& diagnostic : result.diagnostics) {
            EXPECT_EQ(diagnostic.severity, Severity::Warning) << render(diagnostic, Language::English);
        }
        return result;
    }

    std::string file;
    std::unique_ptr<Recorder> recorder;
};

} // namespace cantrip
